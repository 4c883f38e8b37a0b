"""10,000 moves and their events, there and back, from C# and from Python: `make bench-csharp`.

The scene is swarm2d. Each client has a level of its own on one server, and all are given the same frames, by turns.
A round trip starts with an array of positions, and ends when the depths of the tick's enters have been added up.
"""

import asyncio
import gc
import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import perf_counter

import numpy as np

from benchmarks.load import stored_server
from benchmarks.peers.ours import actors, profiles
from benchmarks.peers.scenes import swarm
from hitpoint_client import AsyncClient, Client

PROGRAM = Path(__file__).parents[1] / "build/csharp/bin/Hitpoint.Benchmark/release/Hitpoint.Benchmark.dll"
TICKS_A_ROUND, ROUNDS_TO_WARM_UP = 20, 10


def row_of(tick, started):
    depth = tick.records("enter")["depth"].sum()
    return perf_counter() - started, len(tick.records()), depth, np.nan


def blocking(url, level, count, stay_every, held):
    stream = held.enter_context(held.enter_context(Client(url)).level(level).stream(stay_every=stay_every))
    handles = stream.handles(map(str, range(count))).result()

    def play(positions):
        started = perf_counter()
        stream.move_many(handles, positions)
        return row_of(stream.advance(), started)

    return lambda frames: list(map(play, frames))


def asynchronous(url, level, count, stay_every, held):
    loop, client = held.enter_context(asyncio.Runner()), AsyncClient(url)

    async def start():
        stream = await client.level(level).stream(stay_every=stay_every).__aenter__()
        return stream, await stream.handles(map(str, range(count)))

    stream, handles = loop.run(start())
    held.callback(lambda: (loop.run(stream.close()), loop.run(client.close())))

    async def play(frames):
        rows = []
        for positions in frames:
            started = perf_counter()
            stream.move_many(handles, positions)
            rows.append(row_of(await stream.advance(), started))
        return rows

    return lambda frames: loop.run(play(frames))


def csharp(url, level, count, stay_every, held):
    path = Path(held.enter_context(tempfile.TemporaryDirectory()), "frames")
    command = ["dotnet", PROGRAM, url, level, str(count), str(stay_every)]
    program = held.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))

    def play(frames):
        frames.tofile(path)
        print(path, file=program.stdin, flush=True)
        return json.loads(program.stdout.readline())

    return play


def compare(url, stay_every, rounds):
    scene, kinds = (
        swarm(np.random.default_rng(1)),
        {"Python, blocking": blocking, "Python, async": asynchronous, "C#": csharp},
    )
    spec = {"dimensions": 2, "clock": "manual", "profiles": profiles(scene), "actors": [*actors(scene, scene.movers)]}
    rows = {name: [] for name in kinds}
    with Client(url) as client, ExitStack() as held:
        players = {
            name: start(url, client.create_level(**spec).id, len(scene.movers), stay_every, held)
            for name, start in kinds.items()
        }
        gc.freeze()
        for _ in range(ROUNDS_TO_WARM_UP + rounds):
            frames = np.array([scene.next_frame().positions for _ in range(TICKS_A_ROUND)])
            for name, play in players.items():
                rows[name] += play(frames)
    for name, all_rows in rows.items():
        assert np.allclose(np.array(all_rows)[:, 1:3], np.array(rows["C#"])[:, 1:3]), "the clients got other events"
        seconds, events, _, allocated = np.array(all_rows)[ROUNDS_TO_WARM_UP * TICKS_A_ROUND :].T
        median, slow = 1e3 * np.percentile(seconds, [50, 90])
        shown = f"{np.median(allocated):,.0f}" if name == "C#" else ""
        kind = f"{np.median(events):,.0f}, {'with' if stay_every else 'no'} stays"
        print(f"| {name} | {kind} | {median:.2f} | {slow:.2f} | {shown} |")


if __name__ == "__main__":
    print("| client | events a tick | median, ms | 90th percentile, ms | bytes allocated |\n|---|---|--:|--:|--:|")
    with stored_server() as server:
        for stay_every in (0, 1):
            compare(server.url, stay_every, int(sys.argv[1]) if sys.argv[1:] else 30)
