"""What a second core gives a server with two busy levels: `python -m benchmarks.cores [SECONDS]`.

Each level has a backend that moves every actor and steps, as fast as it is answered. The backends run in this
process, on ready-made frames, and share the machine's cores with the server.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from benchmarks.load import Sender, paths
from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.frames import encode_batch
from tests.api.wire import STEP, Site, ball
from tests.serving import ServerProcess

SIZES = (20_000, 80_000)
ROUNDS = 4


def backend(server, count):
    frames = paths(count, room=16)
    site = Site(server, [ball(index, place) for index, place in enumerate(frames[0].tolist())])
    handles = np.array(site.batch({"op": "resolve", "actors": list(range(count))})[0]["handles"])
    messages = [encode_batch([MoveMany(handles, frame), STEP], None, 2) for frame in frames]
    return Sender(site, messages, encoding="binary", stay_every=0)


def count_ticks(sender, seconds):
    ticks, deadline = 0, time.monotonic() + seconds
    while time.monotonic() < deadline:
        sender.exchange()
        ticks += 1
    return ticks


def run(server, senders, seconds):
    """Ticks a second, and the cores that the server kept busy."""
    started, spent = time.monotonic(), server.cpu_seconds()
    with ThreadPoolExecutor(len(senders)) as threads:
        ticks = sum(threads.map(count_ticks, senders, [seconds] * len(senders)))
    return np.array([ticks, server.cpu_seconds() - spent]) / (time.monotonic() - started)


def main(seconds="8"):
    print("| actors a level | one level, ticks/s | two levels, ticks/s in all | gain | cores busy, with one and two |")
    print("|--:|--:|--:|--:|---|")
    share = float(seconds) / ROUNDS / 2
    for count in SIZES:
        with ServerProcess() as server:
            senders = [backend(server, count), backend(server, count)]
            run(server, senders, 1.5)
            rounds = [[run(server, some, share) for some in (senders[:1], senders)] for _ in range(ROUNDS)]
        (one, busy_one), (two, busy_two) = np.median(rounds, axis=0)
        print(f"| {count:,} | {one:.0f} | {two:.0f} | {two / one:.2f} | {busy_one:.2f}, {busy_two:.2f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
