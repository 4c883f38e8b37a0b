"""What kept spawns and subscriptions cost: `python -m benchmarks.subscriptions [bullets [SECONDS]|ticks]`."""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.api.wire import STEP, Site, ball, box, move, spawn
from tests.serving import ServerProcess

BULLETS_A_BATCH, BATCHES_A_SECOND, SAMPLES = 500, 20, 10


def bullets(seconds="150"):
    """10,000 a second from REST batches with keys, into a level that SQLite stores. Each lives half a second."""
    shots = [
        spawn(ball(f"#-{index}", (3 * index, 0), 0.1, "Player", velocity=[0, 20], lifetime=0.5))
        for index in range(BULLETS_A_BATCH)
    ]
    body, count = json.dumps({"commands": shots}), int(seconds) * BATCHES_A_SECOND
    with tempfile.TemporaryDirectory() as folder, ServerProcess(store=f"sqlite:///{folder}/levels.db") as server:
        site, started = Site(server, [box("wall", (0, -50), (9, 9))], clock="fixed"), time.monotonic()
        print("| seconds | bullets a second | store | resident |\n|---|---|---|---|")
        for done in range(1, count + 1):
            time.sleep(max(started + done / BATCHES_A_SECOND - time.monotonic(), 0))
            request = {"content": body.replace("#", str(done)), "headers": {"Idempotency-Key": str(done)}}
            assert b"error" not in server.http.post(f"{site.path}/batch", **request).content
            if done % (count // SAMPLES) == 0:
                took, store = time.monotonic() - started, sum(file.stat().st_size for file in Path(folder).iterdir())
                memory = server.metric("process_resident_memory_bytes") / 2**20
                rate = done * BULLETS_A_BATCH / took
                print(f"| {took:.0f} | {rate:,.0f} | {store / 2**10:,.0f} KiB | {memory:.0f} MiB |", flush=True)


def ticks():
    """The server's CPU time for a tick in which ten actors enter or leave a zone."""
    actors = [box("zone", (0, 0), (100, 2)), *(ball(index, (4 * index, 9)) for index in range(10))]
    commands = [it for y in (0, 9) for it in (*(move(index, 4 * index, y) for index in range(10)), STEP)] * 250
    with ServerProcess() as server:

        def microseconds(is_subscribed):
            site = Site(server, actors)
            if is_subscribed:
                site.call("PUT", "/subscriptions/zone")
            wire, started = site.stream(encoding="binary"), server.cpu_seconds()
            for turn in range(1, 11):
                wire.seq += 1
                wire.post(*commands, seq=wire.seq)
                for _ in range(501):
                    wire.socket.recv()
                if is_subscribed:
                    site.get(f"/subscriptions/zone/ticks?after={500 * turn}")
            took = server.cpu_seconds() - started
            site.close()
            return took / 5000 * 1e6

        microseconds(False)
        runs = [(microseconds(False), microseconds(True)) for _ in range(3)]
    for name, times in zip(("a stream", "a stream and a subscription"), zip(*runs, strict=True), strict=True):
        print(f"{name}: {statistics.median(times):.0f} µs a tick")


if __name__ == "__main__":
    {"bullets": bullets, "ticks": ticks}[sys.argv[1] if sys.argv[1:] else "bullets"](*sys.argv[2:])
