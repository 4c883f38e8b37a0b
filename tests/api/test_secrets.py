"""Every byte that a player gets is searched for what it mustn't know."""

import struct

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.frames import decode_frame
from tests.api.wire import STEP, ball, box, brief, despawn, move, spawn

PROFILES = {
    "Wall": {},
    "Gate": {"collides_with": ["View"]},
    "Body": {"collides_with": ["Body", "View"], "blocked_by": ["Wall", "Gate"]},
    "View": {"collides_with": ["Body", "Gate"], "sensor": True, "occluded_by": ["Wall"], "peek": 0.5, "linger": 0},
}
HIDING_PLACES = [(10.123456789 + step, 0.987654321) for step in range(4)]


def hero(name, position, **fields):
    actor = ball(name, position, channel="Body", data="secret data", **fields)
    actor["colliders"][0]["data"] = "secret collider data"
    eyes = ball("", position, 50)["colliders"][0] | {"name": "eyes", "channel": "View"}
    return actor | {"colliders": [*actor["colliders"], eyes]}


def play(site, subject, encoding, at):
    """Gives all the bytes of a player's sockets, and the messages that they made."""
    options = {
        "token": site.token("player", subject, predict=True),
        "encoding": encoding,
        "poses": True,
        "every_tick": True,
    }
    site.step()
    first = site.stream(**options)
    told = [first.welcome]
    mine = site.get(f"/actors/{subject}")["handle"]
    tries = [
        move(subject, *at(9, 0)),
        move(subject, *at(0, 0), teleport=True),
        move("lurker", *at(0, 0)),
        {"op": "move", "actor": subject, "position": "there"},
        {"op": "resolve", "actors": ["lurker"]},
        {"op": "query", "query": {"type": "nearest", "actor": subject}},
        {"op": "survey"},
        {"op": "watch"},
        {"op": "scenery", "actor": "lurker"},
        {"op": "scenery", "actor": "puppet"},
        {"op": "input", "actor": "lurker", "direction": at(1, 0)},
        {"op": "input", "actor": "puppet", "direction": at(1, 0)},
    ]
    told += first.exchange(*tries, *[MoveMany(np.array([mine]), np.array([at(9.0, 1.0)]))] * (encoding == "binary"))
    first.post(*tries)
    told += first.exchange()
    site.batch(move("lurker's gate", *at(HIDING_PLACES[1][0], 9)))
    site.batch(move("lurker", *at(*HIDING_PLACES[1])), {"op": "signal", "actor": "lurker", "data": "secret"}, STEP)
    site.batch(
        {"op": "send", "to": ["nobody"], "data": "secret"}, move("friend", *at(*HIDING_PLACES[2]), teleport=True), STEP
    )
    told += first.drain()
    first.cut()
    site.batch(spawn(hero("lurker 2", at(*HIDING_PLACES[3]), lifetime=0.02)), STEP, STEP, despawn("friend"), STEP)
    resumed = site.dial()
    resumed.labels, resumed.names, resumed.seq = first.labels, first.names, first.seq
    resumed.greet(**options, resume={"stream": first.welcome["stream"], "tick": 1, "seq": 0})
    assert resumed.welcome["resumed"]
    told += resumed.drain()
    fresh = site.stream(**options)
    site.step()
    told += [fresh.welcome, *fresh.drain()]
    heard = [data for wire in (first, resumed, fresh) for data in wire.heard]
    return b"".join(data.encode() if isinstance(data, str) else data for data in heard), told


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("occluded", [True, False])
def test_no_byte_tells_a_player_of_what_it_cannot_see(new_site, encoding, dimensions, occluded):
    """With no occluders the same search finds the lurker, which shows that it can."""

    def at(x, y):
        return (x, y, 0)[:dimensions]

    wall = box("wall", at(5, 0), (2, 40, 40)[:dimensions], "Wall", data="secret wall data", static=True)
    wall["colliders"][0]["data"] = "secret wall collider data"
    lurker = hero("lurker", at(*HIDING_PLACES[0]), owner="bob", public="lurker's skin")
    actors = [wall, hero("ann", at(0, 0), owner="ann"), hero("friend", at(0, 8), public="friend's skin"), lurker]
    # The player predicts the puppet, which the hidden gate could stop.
    actors += [
        ball("puppet", at(0, -5), channel="Body", owner="ann", controller={"speed": 1}),
        box("lurker's gate", at(HIDING_PLACES[0][0], 9), (1, 1, 1)[:dimensions], "Gate", data="secret gate data"),
    ]
    profiles = PROFILES | ({} if occluded else {"View": PROFILES["View"] | {"occluded_by": []}})
    site = new_site(actors, profiles=profiles, dimensions=dimensions)
    handle = site.get("/actors/lurker")["handle"]
    heard, told = play(site, "ann", encoding, at)

    assert b"secret" not in heard and b'data"' not in heard
    assert b"friend's skin" in heard and b'"wall"' in heard
    assert b'"colliders"' in heard, "it was sent no scenery"
    assert (b"lurker's gate" in heard) != occluded
    places = [form for x, _ in HIDING_PLACES for form in (repr(x)[:8].encode(), struct.pack("<d", x))]
    leaks = [b"lurker" in heard, any(place in heard for place in places)]
    frames = [decode_frame(data) for wire in site.wires for data in wire.heard if isinstance(data, bytes)]
    columns = [it for each in frames for it in (each.events["actor_a"], each.events["actor_b"], each.poses["actor"])]
    leaks += [handle in np.concatenate(columns)] if encoding == "binary" else []
    assert leaks == [not occluded] * len(leaks)
    ticks = [message for message in told if isinstance(message, dict) and message["type"] == "tick"]
    assert any(("exit", "ann", "friend", "occluded") in brief(tick) for tick in ticks) == occluded
