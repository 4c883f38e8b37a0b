"""From starting `hitpoint serve` to its first answers: with an empty kernel cache, and then with a warm one."""

import statistics
import tempfile
import time

from tests.api.wire import Site, ball
from tests.serving import ServerProcess

RUNS = 7


def main():
    ready, busy, played = [], [], []
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as cache, ServerProcess(cache_dir=cache) as server:
        print(f"{time.monotonic() - started:.0f} s ready, with all kernels to compile")
        for _ in range(RUNS):
            server.stop()
            started = time.monotonic()
            server.start()
            server.http.get("/readyz").raise_for_status()
            ready.append(time.monotonic() - started)
            busy.append(server.metric("process_cpu_seconds_total"))
            started = time.monotonic()
            Site(server, [ball("a", (0, 0)), ball("b", (1, 0))]).step()
            played.append(time.monotonic() - started)
    for name, seconds in (("ready", ready), ("of CPU time", busy), ("more to create and step a first level", played)):
        print(f"{statistics.median(seconds):.2f} s {name} (median of {RUNS})")


if __name__ == "__main__":
    main()
