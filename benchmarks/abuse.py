"""What one client's abuse costs another: a 60 Hz level is watched from a process of its own while each is tried.

The server is one that this starts on loopback, with its address space capped. Linux only.
Name abuses to run only those. With `--stored`, the server keeps its levels in SQLite.
"""

import json
import multiprocessing
import resource
import socket
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import pairwise

from websockets.exceptions import ConnectionClosed

from benchmarks.costly import COSTLY
from tests.api.wire import Site, Wire, ball
from tests.serving import ServerProcess

MEMORY_CAP = 8 * 2**30
RATE = 60
MOST_SECONDS = 60


def watch(stream_url, pid, pipe):
    """A gap is also measured by the server's CPU clock, which leaves out the time that other processes had its core."""
    wire = Wire(stream_url).greet(every_tick=True)
    pipe.send("watching")
    arrivals = []
    while not pipe.poll() or len(arrivals) < RATE:
        wire.receive()
        arrivals.append((time.monotonic(), time.clock_gettime(~pid << 3 | 2)))
    gaps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(arrivals)]
    rate = len(gaps) / (arrivals[-1][0] - arrivals[0][0])
    pipe.send((rate, max(wall for wall, _ in gaps), max(map(min, gaps))))


def nothing(site):
    time.sleep(2)
    return ""


def pile_of_30_000(site):
    wire = site.stream(stay_every=0)
    site.call("PATCH", "", {"clock": "fixed"})
    body = json.dumps([ball(index, (0, 0)) for index in range(30_000)])
    sent, busy = time.monotonic(), site.server.cpu_seconds()
    with ThreadPoolExecutor() as sender:
        sender.submit(site.request, "POST", "/actors", content=body)
        assert wire.receive()["overloaded"]
        waited, busy = time.monotonic() - sent, site.server.cpu_seconds() - busy
    time.sleep(2)
    return f"overloaded, {waited:.2f} s after the request was sent ({busy:.2f} s of the server's CPU time)"


def reader_that_stops(site):
    site.call("POST", "/actors", [ball(index, (0, 0), data="x" * 1000) for index in range(20)])
    narrow = socket.create_connection(("127.0.0.1", site.server.port))
    wire = site.dial(sock=narrow, max_queue=1, ping_interval=None).greet()
    closed = 'hitpoint_refusals_total{code="fell_behind"}'
    deadline = time.monotonic() + MOST_SECONDS
    driver = site.stream(watch={"actors": []})
    while not site.server.metric(closed) and time.monotonic() < deadline:
        for enabled in (True, False):
            driver.tick(*({"op": "update", "actor": index, "set": {"enabled": enabled}} for index in range(20)))
    return wire.last_words()[0]["detail"]


def flooding_player(site):
    wire = site.stream(token=site.token("player", "ann"))
    empty_text_frames = b"\x81\x80\x00\x00\x00\x00" * 100_000
    with suppress(OSError):
        for _ in range(50):
            wire.socket.socket.sendall(empty_text_frames)
    return wire.last_words()[0]["detail"]


def player_with_costly_messages(site):
    """Each is as large as a player's may be, and has hundreds of commands to refuse."""
    wire = site.stream(token=site.token("player", "ann"))
    batch, started = json.dumps({"commands": [{"op": "move", "actor": 1}] * 540}), time.monotonic()
    for _ in range(100):
        wire.send(batch)
        assert wire.receive()["code"] == "not_owner"
    return f"slowed to {100 / (time.monotonic() - started):.0f} messages a second"


def deep_json(site):
    return site.request("POST", "/actors", content=b"[" * 100 * 2**20).json()["detail"]


def oversized_body(site):
    return site.request("POST", "/actors", content=(b" " * 2**20 for _ in range(200))).json()["detail"]


def oversized_message(site):
    wire = site.stream()
    with suppress(ConnectionClosed):
        wire.send(b" " * 17 * 2**20)
    return wire.last_words()[0]["detail"]


def mesh_of_2_000_000_triangles(site):
    side = 1000
    vertices = [[x, x * z % 7 / 4, z] for x in range(side + 1) for z in range(side + 1)]
    corners = (x * (side + 1) + z for x in range(side) for z in range(side))
    triangles = [[at, at + step, at + side + 2] for at in corners for step in (1, side + 1)]
    shape = {"type": "mesh", "vertices": vertices, "triangles": triangles}
    body = json.dumps({"id": "land", "position": [0, 0, 0], "colliders": [{"shape": shape}]})
    solid, sent = Site(site.server, dimensions=3), time.monotonic()
    solid.request("POST", "/actors", content=body).raise_for_status()
    took = time.monotonic() - sent
    solid.request("GET", "/export").raise_for_status()
    solid.close()
    return f"{len(body) >> 20} MiB loaded in {took:.1f} s, then exported"


def list_of_100_000_actors(site):
    body, sent = json.dumps([ball(index, (3 * index, 0)) for index in range(100_000)]), time.monotonic()
    site.request("POST", "/actors", content=body).raise_for_status()
    return f"loaded in {time.monotonic() - sent:.1f} s"


ABUSES = [
    nothing,
    pile_of_30_000,
    reader_that_stops,
    flooding_player,
    player_with_costly_messages,
    deep_json,
    oversized_body,
    oversized_message,
    mesh_of_2_000_000_triangles,
    list_of_100_000_actors,
]


def on_empty_level(abuse, server):
    site = Site(server)
    yield
    outcome = abuse(site)
    site.close()
    yield outcome


def main():
    named = [argument for argument in sys.argv[1:] if argument != "--stored"]
    abuses = {it.__name__: partial(on_empty_level, it) for it in ABUSES} | {it.__name__: it for it in COSTLY}
    print(f"| abuse | the other level's ticks a second, of {RATE} | its longest gap, ms | in CPU time | outcome |")
    print("|---|---|---|---|---|")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(store=f"sqlite:///{folder}/levels.db" if "--stored" in sys.argv else "memory") as server,
    ):
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        bystander = Site(server, [ball("a", (0, 0)), ball("b", (1, 0))], clock="fixed", tick_rate=RATE)
        for name in named or abuses:
            next(abuse := abuses[name](server))
            here, there = multiprocessing.Pipe()
            watcher = multiprocessing.get_context("spawn").Process(
                target=watch, args=(bystander.stream_url, server.process.pid, there), daemon=True
            )
            watcher.start()
            here.recv()
            outcome = next(abuse)
            here.send("stop")
            rate, *gaps = here.recv()
            watcher.join()
            figures = " | ".join([f"{rate:.1f}", *(f"{1000 * gap:.0f}" for gap in gaps)])
            print(f"| {name.replace('_', ' ')} | {figures} | {outcome} |", flush=True)


if __name__ == "__main__":
    main()
