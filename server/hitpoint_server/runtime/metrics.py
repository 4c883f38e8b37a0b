"""Prometheus metrics. No label holds anything that a user chose, so their number is fixed."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

TICK_SECONDS = Histogram(
    "hitpoint_tick_seconds",
    "Time to run a tick and hand it to its streams",
    buckets=(0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.25, 1, 4),
    registry=REGISTRY,
)
LATE_TICKS = Counter("hitpoint_late_ticks", "Ticks that ended after the next one was due", registry=REGISTRY)
DROPPED_TICKS = Counter("hitpoint_dropped_ticks", "Ticks' worth of time that clocks gave up", registry=REGISTRY)
OVERLOADED_TICKS = Counter("hitpoint_overloaded_ticks", "Ticks whose pass went over its budget", registry=REGISTRY)
DROPPED_STAYS = Counter("hitpoint_dropped_stays", "Stays left out for slow readers", registry=REGISTRY)
REFUSALS = Counter("hitpoint_refusals", "Refused requests, messages and commands", ["code"], registry=REGISTRY)
RESUMES = Counter("hitpoint_resumes", "Hellos that asked to resume", ["outcome"], registry=REGISTRY)
STREAMS = Gauge("hitpoint_streams", "Streams that have a socket", ["role"], registry=REGISTRY)
STORE_LAG = Gauge("hitpoint_store_lag_seconds", "The longest that a change has waited to be saved", registry=REGISTRY)
STORE_FAILURES = Counter("hitpoint_store_failures", "Transactions that the store didn't take", registry=REGISTRY)
LEVELS = Gauge("hitpoint_levels", "Levels", registry=REGISTRY)
COLLIDERS = Gauge("hitpoint_colliders", "Colliders in all levels", registry=REGISTRY)
CONTACTS = Gauge("hitpoint_contacts", "Contacts in all levels, at their last ticks", registry=REGISTRY)
