"""Prometheus metrics. No label holds anything that a user chose, so their number is fixed."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, ProcessCollector
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)


class _LoopHistogram(Collector):
    """Only the event loop adds to it, so it needs none of the library's locks, which cost a twentieth of a tick."""

    def __init__(self, name: str, description: str, bounds: tuple[float, ...]) -> None:
        self._name, self._description, self._bounds = name, description, bounds
        self._counts, self._sum = [0] * (len(bounds) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, value: float) -> None:
        self._counts[bisect_left(self._bounds, value)] += 1
        self._sum += value

    def collect(self) -> Iterator[HistogramMetricFamily]:
        buckets = zip([*map(floatToGoString, self._bounds), "+Inf"], accumulate(self._counts), strict=True)
        yield HistogramMetricFamily(self._name, self._description, list(buckets), self._sum)


TICK_SECONDS = _LoopHistogram(
    "hitpoint_tick_seconds",
    "Time to run a tick and hand it to its streams",
    (0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.25, 1, 4),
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
SETTLED_LEVELS = Gauge("hitpoint_settled_levels", "Levels whose ticks are only counted", registry=REGISTRY)
COLLIDERS = Gauge("hitpoint_colliders", "Colliders in all levels", registry=REGISTRY)
# A series that first appears at 1 shows no rise, so an alert would miss the first failure.
for _code in (
    "internal_error",
    "fell_behind",
    "limit_exceeded",
    "store_unavailable",
    "invalid_input",
    "unauthorized",
    "invalid_token",
    "token_expired",
    "forbidden",
    "not_owner",
):
    REFUSALS.labels(_code)
for _outcome in ("resumed", "fresh"):
    RESUMES.labels(_outcome)
for _role in ("backend", "viewer", "player"):
    STREAMS.labels(_role)
CONTACTS = Gauge("hitpoint_contacts", "Contacts in all levels, at their last ticks", registry=REGISTRY)
