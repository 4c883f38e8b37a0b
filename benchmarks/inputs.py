"""What players who send inputs cost a server, beside the floor: `python -m benchmarks.inputs [SECONDS] [PLAYERS]`.

The floor is a bare uvloop server that reads a message from each socket, and writes one to each, in every tick.
"""

import asyncio
import json
import multiprocessing
import socket
import sys
import time
from contextlib import suppress
from functools import partial

import numpy as np
import uvloop

from benchmarks.load import FRAMES, Sender, framed, paths, play, read_counters, stored_server
from hitpoint_protocol.commands import PackedInput
from hitpoint_protocol.frames import encode_batch
from tests.api.wire import Site, ball, box

PROFILES = {
    "Wall": {},
    "Player": {"collides_with": ["Sight"], "blocked_by": ["Wall"]},
    "Sight": {"collides_with": ["Player"], "sensor": True},
}
RATE = 20
"""Low enough that neither the server nor this process falls behind, which would mix ticks up."""
SPEED = 0.1 * RATE
"""Each tick takes a player as far as one at 60 Hz does at 6 units a second."""
TICK_BYTES = 900
"""About what a player who sees ten others is sent."""


def inputs_of(actor, phase):
    """It runs round and round, and turns as it goes."""
    angles = (phase + np.linspace(0, 2 * np.pi, FRAMES, endpoint=False)).tolist()
    pressed = [PackedInput(actor, None, (np.cos(yaw), np.sin(yaw)), yaw, False, False, None) for yaw in angles]
    return [encode_batch([given], None, 2) for given in pressed]


def moves_of(actor, phase):
    """The same run, as moves."""
    angles = (phase + np.linspace(0, 2 * np.pi, FRAMES, endpoint=False)).tolist()
    moves = [
        {"op": "move", "actor": actor, "by": [0.1 * np.cos(yaw), 0.1 * np.sin(yaw)], "rotation": yaw} for yaw in angles
    ]
    return [json.dumps({"commands": [move]}) for move in moves]


def walled_level(server, count, messages_of):
    """Each player sees about ten others. There is a wall round them all, and a crate within each one's reach."""
    places = paths(count, room=125)[0].tolist()
    rules = {"controller": {"speed": SPEED}} if messages_of is inputs_of else {}
    side = (count * 125) ** 0.5 + 10
    actors = [ball(index, place, 0.5, "Player", owner=index, **rules) for index, place in enumerate(places)]
    for actor in actors:
        actor["colliders"].append({"name": "eyes", "channel": "Sight", "shape": {"type": "circle", "radius": 20}})
    walls = [((x + 2, y), (2, 2)) for x, y in places]
    walls += [((side / 2 - 5, end), (side, 1)) for end in (-5, side - 5)]
    walls += [((end, side / 2 - 5), (1, side)) for end in (-5, side - 5)]
    actors += [box(f"wall {index}", *wall, "Wall", static=True) for index, wall in enumerate(walls)]
    site, hello = Site(server, actors, profiles=PROFILES), {"encoding": "binary", "stay_every": 0, "poses": True}
    return site, [
        Sender(site, messages_of(str(at), at), token=site.token("player", at), **hello) for at in range(count)
    ]


def hitpoint(seconds, count, messages_of=inputs_of):
    """CPU seconds a tick."""
    with stored_server() as server:
        site, senders = walled_level(server, count, messages_of)
        site.call("PATCH", "", {"clock": "fixed", "tick_rate": RATE})
        play(senders, 2, RATE)
        before = read_counters(server)
        play(senders, seconds, RATE)
        busy, ticks, _, _, refused = read_counters(server) - before
        assert not refused and (messages_of is moves_of or site.get("/actors/0")["n"] > RATE * seconds)
    return busy / max(ticks, RATE * seconds)


async def serve_floor(listener, pipe):
    transports, loop, message = [], asyncio.get_running_loop(), bytes(TICK_BYTES)

    class Reader(asyncio.Protocol):
        def connection_made(self, transport):
            transports.append(transport)

        def data_received(self, data):
            self.latest = data

    await loop.create_server(Reader, sock=listener, backlog=1024)
    started, ticks = loop.time(), 0
    loop.add_reader(pipe, lambda: pipe.send((time.process_time(), ticks)) if pipe.recv() else None)
    while True:
        ticks += 1
        await asyncio.sleep(started + ticks / RATE - loop.time())
        for transport in transports:
            transport.write(message)


class BareSender:
    def __init__(self, address):
        self.socket, self.frame = socket.create_connection(address), framed(inputs_of("100", 0)[0])
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def play(self):
        self.socket.sendall(self.frame)
        with suppress(BlockingIOError):
            self.socket.recv(65536, socket.MSG_DONTWAIT)


def floor(seconds, count):
    listener, (pipe, other_end) = socket.create_server(("127.0.0.1", 0), backlog=1024), multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(target=lambda: uvloop.run(serve_floor(listener, other_end)))
    process.start()
    try:
        senders, readings = [BareSender(listener.getsockname()) for _ in range(count)], []
        for length in (2, seconds):
            play(senders, length, RATE)
            pipe.send(True)
            readings.append(pipe.recv())
    finally:
        process.kill()
    busy, ticks = np.subtract(readings[1], readings[0])
    return busy / ticks


def main(seconds="10", players="500"):
    scenes = {"the floor": floor, "inputs": hitpoint, "moves": partial(hitpoint, messages_of=moves_of)}
    runs = [[measure(float(seconds), int(players)) for measure in scenes.values()] for _ in range(3)]
    costs = 1e6 * np.median(runs, axis=0) / int(players)
    for name, cost in zip(scenes, costs, strict=True):
        print(f"{name}: {cost:.1f} µs of CPU time for a player and a tick, {cost / costs[0]:.2f} times the floor")


if __name__ == "__main__":
    main(*sys.argv[1:])
