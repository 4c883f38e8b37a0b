"""More abuses for `benchmarks.abuse`: small requests that ask for much work, and levels that ask for none.

Each is a generator. It builds its level, yields once so that the watching starts, and then yields its outcome.
"""

import json
import math
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import numpy as np
from websockets.exceptions import ConnectionClosed

from hitpoint_protocol.commands import RaycastMany
from hitpoint_protocol.queries import Filter
from tests.api.wire import Site, ball, box, eventually, move

SECONDS = 6
SPACING = 4
PROFILES = {
    "Wall": {"collides_with": ["Ghost"]},
    "Player": {"blocked_by": ["Wall"]},
    "Ghost": {"collides_with": ["Wall"]},
}


def timed(work):
    started = time.monotonic()
    return work(), f"{1000 * (time.monotonic() - started):.0f} ms"


def with_giant(server):
    """An actor of 20,000 colliders, and a ball beside it."""
    shape = {"type": "circle", "radius": 0.4}
    colliders = [{"name": f"c{at}", "shape": shape, "offset": [at % 200, at // 200]} for at in range(20_000)]
    actors = [{"id": "giant", "position": [0, 0], "colliders": colliders}, ball("ann", (-5, 0))]
    return Site(server, actors, clock="fixed", tick_rate=60)


def with_boxes(server, count, *actors):
    """A square field of scattered boxes, and its width."""
    side, jitter = math.isqrt(count - 1) + 1, random.Random(1).uniform
    places = ((SPACING * (at % side) + jitter(-1, 1), SPACING * (at // side) + jitter(-1, 1)) for at in range(count))
    boxes = [box(at, place, (1, 1), "Wall", static=True) for at, place in enumerate(places)]
    site = Site(server, [*boxes, *actors], profiles=PROFILES, clock="fixed", tick_rate=60)
    return site, SPACING * side


def with_cone(server):
    """All of its 20,000 triangles meet at (0, 1, 0)."""
    rim = [[math.cos(turn), 0, math.sin(turn)] for turn in np.linspace(0, math.tau, 20_000, endpoint=False).tolist()]
    triangles = [[20_000, at, (at + 1) % 20_000] for at in range(20_000)]
    shape = {"type": "mesh", "vertices": [*rim, [0, 1, 0]], "triangles": triangles}
    cone = {"id": "cone", "position": [0, 0, 0], "static": True, "colliders": [{"shape": shape, "channel": "Wall"}]}
    return Site(server, [cone, ball("ann", (0, 3, 0), 0.5, "Player")], dimensions=3, profiles=PROFILES)


def meanwhile(site, *abusers):
    """Runs each with an event that ends it. Gives the outcome."""
    ending = threading.Event()
    with ThreadPoolExecutor(len(abusers)) as threads:
        first, started, busy = site.get()["tick"], time.monotonic(), site.server.cpu_seconds()
        running = [threads.submit(abuser, ending) for abuser in abusers]
        time.sleep(SECONDS)
        ticks, took = site.get()["tick"] - first, time.monotonic() - started
        load = (site.server.cpu_seconds() - busy) / took
        ending.set()
        site.close()
        for each in running:
            each.result()
    return f"its own level keeps {ticks / took:.1f} ticks a second, and the server takes {load:.0%} of a core"


def mover(site, token, actor, width, moves_a_socket=math.inf):
    """It sends 240 moves a second, each to anywhere in the field, and reads what it is sent."""

    def read(wire):
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                wire.socket.recv(timeout=60)

    def abuse(ending):
        anywhere = random.Random().uniform
        with suppress(ConnectionClosed, OSError):
            while not ending.is_set():
                wire, sent = site.stream(token=token), 0
                threading.Thread(target=read, args=(wire,), daemon=True).start()
                while sent < moves_a_socket and not ending.wait(1 / 60):
                    wire.post(*(move(actor, anywhere(0, width), anywhere(0, width)) for _ in range(4)))
                    sent += 4
                wire.cut()

    return abuse


def patch_of_an_actor_of_20_000_colliders(server):
    site = with_giant(server)
    yield
    _, over_rest = timed(lambda: site.request("PATCH", "/actors/giant", {"data": {"health": 1}}).raise_for_status())
    _, in_batch = timed(lambda: site.batch({"op": "update", "actor": "giant", "set": {"data": {"health": 2}}}))
    time.sleep(2)
    site.close()
    yield f"{over_rest} with the whole actor as its answer, and {in_batch} in a batch"


def explain_against_that_actor(server):
    site = with_giant(server)
    yield
    _, took = timed(lambda: site.call("POST", "/query", {"type": "explain", "a": "ann", "b": "giant"}))
    site.close()
    yield f"answered in {took}"


def rays_at_a_cone_of_20_000_triangles(server):
    site = with_cone(server)
    wire = site.stream(encoding="binary")
    yield
    rays = RaycastMany(np.tile([0.0, 2, 0], (5000, 1)), np.tile([0.0, -1, 0], (5000, 1)), np.array([9.0]), Filter())
    (result,), took = timed(lambda: wire.run(rays))
    site.close()
    yield f"{result.get('error', {}).get('detail', 'answered')}, after {took}"


def move_on_to_that_cone(server):
    site = with_cone(server)
    yield
    _, took = timed(lambda: site.batch(move("ann", 0.001, 0, 0)))
    site.close()
    yield f"made in {took}"


def query_with_100_000_hits(server):
    site, width = with_boxes(server, 100_000)
    yield
    query = {"type": "overlap", "shape": {"type": "circle", "radius": 2 * width}, "position": [0, 0], "limit": 100_000}
    _, took = timed(lambda: site.request("POST", "/query", query).raise_for_status())
    site.close()
    yield f"answered in {took}"


def long_moves_among_100_000_boxes_on_8_sockets(server):
    site, width = with_boxes(server, 100_000, ball("ann", (-5, -5), 0.5, "Player", owner="ann"))
    token = site.token("player", "ann")
    yield
    yield meanwhile(site, *[mover(site, token, "ann", width)] * 8)


def the_same_with_a_new_socket_every_20_moves(server):
    site, width = with_boxes(server, 100_000, ball("ann", (-5, -5), 0.5, "Player", owner="ann"))
    token = site.token("player", "ann")
    yield
    yield meanwhile(site, *[mover(site, token, "ann", width, 20)] * 4)


def continuous_zigzags_among_30_000_boxes(server):
    site, width = with_boxes(server, 30_000, ball("ann", (-5, -5), 0.5, "Ghost", owner="ann", continuous=True))
    token = site.token("player", "ann")
    yield
    yield meanwhile(site, mover(site, token, "ann", width))


def viewer_with_costly_queries_on_4_sockets(server):
    site, width = with_boxes(server, 100_000)
    token, shape = site.token("viewer"), {"type": "circle", "radius": 2 * width}
    queries = [{"op": "query", "query": {"type": "overlap", "shape": shape, "position": [0, 0]}}] * 100
    yield

    def ask(ending):
        with suppress(ConnectionClosed):
            wire = site.stream(token=token)
            while not ending.is_set():
                wire.post(*queries, seq=(seq := wire.seq + 1))
                wire.seq, _ = seq, wire.receive()

    yield meanwhile(site, *[ask] * 4)


def hellos_with_a_long_watch_and_no_valid_token(server):
    site = Site(server, clock="fixed", tick_rate=60)
    hello = json.dumps({"type": "hello", "token": "wrong", "watch": {"actors": [f"{at}" for at in range(25_000)]}})
    yield
    count, busy = 200, server.cpu_seconds()
    for _ in range(count):
        wire = site.dial()
        wire.send(hello)
        assert wire.receive()["code"] == "invalid_token"
        wire.socket.close()
    busy = server.cpu_seconds() - busy
    site.close()
    yield f"each refused for {1000 * busy / count:.1f} ms of the server's CPU time"


def idle_levels_5_000(server):
    """They are measured while nobody watches. It comes last, since they stay."""

    def share_of_a_core():
        busy = server.cpu_seconds()
        time.sleep(SECONDS)
        return (server.cpu_seconds() - busy) / SECONDS

    crate = ball("crate", (0, 1.501), 1, "Player", acceleration=[0, -10])
    actors = [box("floor", (0, 0), (20, 1), "Wall", static=True), crate, ball("ghost", (3, 0), 1, "Ghost")]
    sites = [Site(server, actors, profiles=PROFILES, clock="fixed", tick_rate=60) for _ in range(5000)]
    eventually(lambda: server.metric("hitpoint_settled_levels") >= len(sites))
    time.sleep(2)
    share = share_of_a_core()
    yield
    time.sleep(2)
    yield f"with them all settled, the server takes {share:.1%} of a core"


COSTLY = [
    patch_of_an_actor_of_20_000_colliders,
    explain_against_that_actor,
    rays_at_a_cone_of_20_000_triangles,
    move_on_to_that_cone,
    query_with_100_000_hits,
    long_moves_among_100_000_boxes_on_8_sockets,
    the_same_with_a_new_socket_every_20_moves,
    continuous_zigzags_among_30_000_boxes,
    viewer_with_costly_queries_on_4_sockets,
    hellos_with_a_long_watch_and_no_valid_token,
    idle_levels_5_000,
]
