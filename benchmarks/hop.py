"""A whole tick across a socket, beside pymunk's tick in process: `python -m benchmarks.hop [ROUNDS]`.

The scene is swarm2d, and the server is another process with its default kind of store. All are given the same
frames, by turns. A round trip starts with an array of positions, and ends with arrays of the enters and the exits.
A second table runs the round trip's stages one after another in this process, to show where its time goes.
"""

import asyncio
import gc
import sys
from contextlib import ExitStack
from time import perf_counter, process_time

import numpy as np
from websockets.frames import apply_mask

from benchmarks.load import stored_server
from benchmarks.peers.ours import Hitpoint, actors, profiles
from benchmarks.peers.scenes import swarm
from benchmarks.peers.theirs import Pymunk
from hitpoint_client import AsyncClient, Client
from hitpoint_client.arrays import snapshot
from hitpoint_client.session.decoder import Decoder
from hitpoint_client.session.inbox import Inbox
from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.events import ENTER, EXIT
from hitpoint_protocol.frames import decode_batch, encode_batch
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec

TICKS_A_ROUND = 20


def timed(frames, tick):
    """For each frame: seconds on the wall, this process's CPU seconds, and the counts of enters and exits."""
    rows = []
    for frame in frames:
        started, spent = perf_counter(), process_time()
        enters, exits = tick(frame)
        rows.append((perf_counter() - started, process_time() - spent, len(enters), len(exits)))
    return rows


def pymunk(scene):
    engine = Pymunk(scene)

    def tick(frame):
        engine.move(frame, slice(None), None)
        return engine.step()

    return lambda frames: timed(frames, tick)


def in_process(scene):
    engine = Hitpoint(scene)

    def tick(frame):
        engine.level.move_many(engine.handles, frame.positions)
        news = engine.level.step()
        return news.of_type(ENTER), news.of_type(EXIT)

    return lambda frames: timed(frames, tick)


def in_stages(scene, laps):
    """Adds each stage's seconds to its list in `laps`."""
    engine, decoder, inbox = Hitpoint(scene), Decoder(), Inbox()
    subscribers = Subscribers(engine.level, 2**24)
    subscribers.add("client", Options(WatchSpec(everything=True), binary=True, stay_every=0))

    def pack(frame):
        moves = MoveMany(engine.handles.copy(), snapshot("positions", frame.positions, len(engine.handles), 2))
        return apply_mask(encode_batch([moves, {"op": "step"}], 1, 2), b"mask")

    def unpack(parts):
        inbox.put([decoder.read(part) for part in parts][-1])
        inbox.finish(news := inbox.begin())
        return news.records("enter"), news.records("exit")

    stages = {
        "client: copy, pack and mask the moves": pack,
        "server: unmask and unpack them": lambda message: decode_batch(apply_mask(message, b"mask"), 2)[1][0],
        "server: apply them": engine.level.apply,
        "server: the pass": lambda _: engine.level.step(),
        "server: pack the events": lambda tick: next(subscribers.after_tick(tick))[0].parts,
        "client: unpack them, and track open contacts": unpack,
    }

    def tick(value):
        for name, stage in stages.items():
            started = perf_counter()
            value = stage(value)
            laps.setdefault(name, []).append(perf_counter() - started)
        return value

    return lambda frames: timed(frames, tick)


def level_file(scene):
    return {"dimensions": 2, "clock": "manual", "profiles": profiles(scene), "actors": [*actors(scene, scene.movers)]}


def blocking(scene, url, held):
    level = held.enter_context(Client(url)).create_level(**level_file(scene))
    stream = held.enter_context(level.stream(stay_every=0))
    handles = stream.handles(map(str, scene.movers)).result()

    def tick(frame):
        stream.move_many(handles, frame.positions)
        news = stream.advance()
        return news.records("enter"), news.records("exit")

    return lambda frames: timed(frames, tick)


def asynchronous(scene, url, held):
    run, client = held.enter_context(asyncio.Runner()).run, AsyncClient(url)
    held.callback(lambda: run(client.close()))
    stream = run(run(client.create_level(**level_file(scene))).stream(stay_every=0).__aenter__())
    held.callback(lambda: run(stream.close()))

    async def resolve():
        return await stream.handles(map(str, scene.movers))

    async def play(frames):
        rows = []
        for frame in frames:
            started, spent = perf_counter(), process_time()
            stream.move_many(handles, frame.positions)
            news = await stream.advance()
            enters, exits = news.records("enter"), news.records("exit")
            rows.append((perf_counter() - started, process_time() - spent, len(enters), len(exits)))
        return rows

    handles = run(resolve())
    return lambda frames: run(play(frames))


def race(scene, server, players, rounds):
    """Each one's rows after a round to warm up, and the server's CPU seconds during them."""
    rows, served = {name: [] for name in players}, dict.fromkeys(players, 0.0)
    gc.collect()
    gc.freeze()  # Or each would pay for a walk over the others' objects.
    for number in range(rounds + 1):
        frames = [scene.next_frame() for _ in range(TICKS_A_ROUND)]
        for name, play in players.items():
            before = server.cpu_seconds()
            played = play(frames)
            if number:
                rows[name] += played
                served[name] += server.cpu_seconds() - before
    return {name: np.array(each) for name, each in rows.items()}, served


def main(rounds="10"):
    scene, laps = swarm(np.random.default_rng(1)), {}
    with ExitStack() as held:
        server = held.enter_context(stored_server())
        players = {
            "pymunk, in process": pymunk(scene),
            "Hitpoint, in process": in_process(scene),
            "Hitpoint, blocking client": blocking(scene, server.url, held),
            "Hitpoint, async client": asynchronous(scene, server.url, held),
            "in stages": in_stages(scene, laps),
        }
        rows, served = race(scene, server, players, int(rounds))
    theirs, ours, *remote = rows.values()
    assert all(np.array_equal(each[:, 2:], ours[:, 2:]) for each in remote), "the socket changed the events"
    del rows["in stages"]
    print("| 10,000 moves | median, ms | 99%, ms | of pymunk's | caller's CPU, ms | server's CPU, ms | enters, exits |")
    print("|---|--:|--:|--:|--:|--:|---|")
    for name, table in rows.items():
        wall, spent, enters, exits = table.T
        print(
            f"| {name} | {1e3 * np.median(wall):.2f} | {1e3 * np.quantile(wall, 0.99):.2f}"
            f" | {np.median(wall) / np.median(theirs[:, 0]):.2f} | {1e3 * spent.mean():.2f}"
            f" | {f'{1e3 * served[name] / len(wall):.2f}' if 'client' in name else ''}"
            f" | {enters.mean():.0f}, {exits.mean():.0f} |"
        )
    stages = {name: np.median(seconds[TICKS_A_ROUND:]) for name, seconds in laps.items()}
    rest = np.median(rows["Hitpoint, blocking client"][:, 0]) - sum(stages.values())
    print("\n| stage, with the blocking client | median, ms |\n|---|--:|")
    for name, seconds in (*stages.items(), ("the rest: sockets, waking, the batch's step and reply", rest)):
        print(f"| {name} | {1e3 * seconds:.2f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
