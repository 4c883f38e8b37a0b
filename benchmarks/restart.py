"""What a store costs: the time from a restart to a ray's answer, a stored change, and saving many busy levels.

`python -m benchmarks.restart [postgresql]`. Each run has a store of its own, which it removes.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack

from hitpoint_server.cli.compiling import load_kernels
from tests.api.wire import Site, ball, box
from tests.postgres import Postgres
from tests.serving import ServerProcess
from tests.storage.running import running

SIZES = (10_000, 100_000)
RUNS, CHANGES, BUSY_LEVELS, WATCHED_SECONDS = 3, 200, 200, 6
RAY = {"type": "raycast", "origin": [-9, 0], "direction": [1, 0]}


def scattered(count):
    """A tenth of them can move."""
    dice = random.Random(count)
    places = ((dice.uniform(0, 5000), dice.uniform(9, 5000)) for _ in range(count))
    return [
        box(f"wall-{at}", place, (dice.uniform(1, 4), 2), static=True) if at % 10 else ball(f"orc-{at}", place)
        for at, place in enumerate(places)
    ]


def restart(server, site):
    server.kill()
    started = time.monotonic()
    server.start()
    assert site.call("POST", "/query", RAY)["hits"][0]["actor"] == "target"
    return time.monotonic() - started, server.cpu_seconds()


async def load(store):
    """The CPU time of a start's loading alone. In a whole start, that of a small level is lost in the noise."""
    started = time.process_time()
    async with running(store) as registry:
        (runner,) = registry
        await runner.read(lambda level: level.query(RAY))
        return time.process_time() - started


def restarts(store):
    loading = {}
    load_kernels()
    for size in SIZES:
        with ServerProcess(store=store) as server:
            site = Site(server, [ball("target", (0, 0)), *scattered(size)])
            wall, cpu = map(statistics.median, zip(*(restart(server, site) for _ in range(RUNS)), strict=True))
            assert site.get()["colliders"] == size + 1
            server.stop()
            loading[size] = statistics.median(asyncio.run(load(store)) for _ in range(RUNS))
            server.start()
            site.close()
        print(
            f"{size:,} colliders: serving after {wall:.2f} s, and {cpu:.2f} s of CPU time; "
            f"loading alone takes {loading[size]:.2f} s of CPU time (medians of {RUNS})"
        )
    print(f"Ten times the data takes {loading[SIZES[1]] / loading[SIZES[0]]:.1f} times as long to load")


def changes(store):
    with ServerProcess(store=store) as server:
        for stored in (False, True):
            site, seconds, before = Site(server, [ball("hero", (0, 0))], stored=stored), [], server.cpu_seconds()
            for number in range(CHANGES):
                started = time.perf_counter()
                site.call("PATCH", "/actors/hero", {"data": number})
                seconds.append(time.perf_counter() - started)
            cpu = (server.cpu_seconds() - before) / CHANGES
            print(f"A PATCH, {stored=}: {1e3 * statistics.median(seconds):.1f} ms, {1e3 * cpu:.1f} ms of CPU time")
        for stored in (False, True):
            flying = [ball(f"bird-{at}", (0, 3 * at), velocity=[1, 0]) for at in range(20)]
            sites = [Site(server, flying, clock="fixed", tick_rate=2, stored=stored) for _ in range(BUSY_LEVELS)]
            lags, before, started = [], server.cpu_seconds(), time.monotonic()
            while time.monotonic() < started + WATCHED_SECONDS:
                time.sleep(0.25)
                lags.append(server.metric("hitpoint_store_lag_seconds"))
            share = (server.cpu_seconds() - before) / (time.monotonic() - started)
            print(f"{BUSY_LEVELS} levels in motion, {stored=}: {share:.2f} of a core, lag up to {max(lags):.2f} s")
            for site in sites:
                site.close()


def main():
    with ExitStack() as held:
        if "postgresql" in sys.argv[1:]:
            store = held.enter_context(Postgres()).new_database()
        else:
            store = f"sqlite:///{held.enter_context(tempfile.TemporaryDirectory())}/levels.db"
        restarts(store)
        changes(store)


if __name__ == "__main__":
    main()
