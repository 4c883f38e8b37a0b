"""Each cheat that docs/shooter.md says is stopped, tried by a client that speaks the protocol by hand."""

import json
import math
import re
from pathlib import Path

import pytest

from tests.api.wire import STEP, ball, box, brief, move, spawn

PROFILES = {
    "Wall": {"collides_with": ["Bullet"]},
    "Player": {"collides_with": ["Bullet", "View"], "blocked_by": ["Wall"]},
    "Bullet": {"collides_with": ["Wall", "Player", "View"]},
    "View": {"collides_with": ["Player", "Bullet"], "sensor": True},
}
TRIED = set()


def cheat(name):
    TRIED.add(name)
    return lambda test: test


def player(name, position, view=15, **fields):
    actor = ball(name, position, 0.5, "Player", owner=name, max_speed=8, **fields)
    actor["colliders"].append({"name": "view", "channel": "View", "shape": {"type": "circle", "radius": view}})
    return actor


@pytest.fixture
def yard(site_on, keyed_server):
    others = [player("bob", (3, 0)), player("cy", (0, 40), view=50, data="hidden")]
    actors = [player("ann", (0, 0), character={}), *others, box("wall", (1, 0), (0.01, 20), "Wall")]
    return site_on(keyed_server, actors, profiles=PROFILES, tick_rate=20)


@pytest.fixture
def ann(yard, encoding):
    return yard.stream(token=yard.token("player", "ann"), encoding=encoding, poses=True, watch={"actors": ["cy"]})


def place_of(yard, name="ann"):
    return yard.get(f"/actors/{name}")["position"]


def codes(results):
    return [result.get("error", {}).get("code") for result in results]


@cheat("Walking through walls")
def test_no_move_crosses_a_wall_however_thin(yard, ann):
    for x in (0.9, 1.5, 2, 1e6):
        ann.run(move("ann", x, 0))
        yard.batch(*[STEP] * 5)
        assert place_of(yard)[0] < 0.5


@cheat("Speed hacks and teleports")
def test_more_moves_and_more_sockets_gain_no_distance(yard, ann):
    second = yard.stream(token=yard.token("player", "ann"))
    for _ in range(20):
        for wire in (ann, second):
            wire.run(*[{"op": "move", "actor": "ann", "by": [-50, 0]}] * 4)
        yard.step()
    assert codes(ann.run(move("ann", -500, 0, teleport=True))) == ["forbidden"]
    assert place_of(yard)[0] == pytest.approx(-8 * (19 / 20 + 0.25))


@cheat("Dropping out of a fight")
def test_a_fall_is_no_teleport(yard, ann):
    ann.run(move("ann", 0, -1000))
    assert place_of(yard) == [0, -8 * 10 * 0.25]


@cheat("Moving someone else, shrinking or shifting one's hitbox")
def test_only_ones_own_actor_moves_and_only_as_a_whole(yard, ann):
    before = yard.get("/export")
    results = ann.run(
        move("bob", 9, 9),
        move("ann", 0, 0, scale=0.01),
        move("ann", 0, 9, collider="body"),
        {"op": "update", "actor": "ann", "collider": "body", "set": {"enabled": False}},
    )
    assert (codes(results), yard.get("/export")) == (["not_owner", *["forbidden"] * 3], before)


@cheat("Lying flat, or turning upside down")
@pytest.mark.parametrize("can_tilt", [False, True])
@pytest.mark.parametrize("half_turn", [math.pi / 4, math.pi / 2])
def test_a_character_turns_only_about_up_unless_the_backend_allows_more(site_on, keyed_server, half_turn, can_tilt):
    hero = box("ann", (0, 0.9, 0), (0.6, 1.8, 0.6), "Player", owner="ann", character={"can_tilt": can_tilt})
    site = site_on(keyed_server, [hero], dimensions=3, profiles=PROFILES)
    wire, sine, cosine = site.stream(token=site.token("player", "ann")), math.sin(half_turn), math.cos(half_turn)
    assert wire.run(move("ann", 0, 0.9, 0, rotation=[0, sine, 0, cosine])) == [{}]
    assert wire.run(move("ann", 0, 0.9, 0, rotation=[0, 0, 0, 1])) == [{}]
    (result,) = wire.run(move("ann", 0, 0.9, 0, rotation=[sine, 0, 0, cosine]))
    stands = [sine, 0, 0, cosine] if can_tilt else [0, 0, 0, 1]
    assert site.get("/actors/ann")["rotation"] == pytest.approx(stands)
    assert result.get("correction", {}).get("rotation") == (None if can_tilt else stands)


@cheat("Claiming a hit, or shooting from somewhere else")
def test_a_shot_starts_where_the_tick_shows_the_shooter(yard, ann):
    backend, fire = yard.stream(), {"op": "signal", "actor": "ann", "data": {"position": [3, 0]}}
    results = ann.run(move("ann", 0, 0.9), fire, move("ann", 0, 0), spawn(ball("shot", (3, 0), channel="Bullet")))
    assert codes(results) == [None, None, None, "forbidden"]
    assert [signal["position"] for signal in backend.tick()["signals"]] == [[0, 0]]


@cheat("Shooting through walls")
def test_a_bullet_or_a_ray_aimed_through_a_wall_ends_there(yard):
    shot = ball("shot", (0, 0), 0.05, "Bullet", velocity=[300, 0], despawn_on_enter=True, ignore=["ann"])
    events = yard.stream().tick(spawn(shot))["events"]
    struck = [event for event in events if {"Bullet"} < {event[side]["channel"] for side in "ab"} != {"Bullet", "View"}]
    assert brief({"events": struck}) == [("enter", "shot", "wall")]
    ray = {"type": "raycast", "origin": [0, 0], "direction": [1, 0], "groups": ["Player", "Wall"], "ignore": ["ann"]}
    assert yard.call("POST", "/query", ray)["hits"][0]["actor"] == "wall"


@cheat("A radar of the whole map")
def test_nothing_out_of_view_is_told_even_of_someone_who_sees_farther(yard, ann):
    results = ann.run(
        {"op": "query", "query": {"type": "nearest", "actor": "ann", "limit": 9}},
        {"op": "watch", "groups": ["Player"]},
        {"op": "survey"},
    )
    yard.batch(STEP, STEP)
    heard = json.dumps([ann.welcome["contacts"], ann.drain(), ann.labels, ann.names])
    assert (codes(results), '"bob"' in heard, '"cy"' in heard, "hidden" in heard) == (
        ["forbidden"] * 3,
        True,
        False,
        False,
    )


def test_every_cheat_that_the_manual_says_is_stopped_is_tried_here():
    page = (Path(__file__).parents[2] / "docs/shooter.md").read_text("utf-8")
    table = page.split("## Which cheats this stops")[1].split("\n## ")[0]
    assert set(re.findall(r"^\| (.+?) \|", table, re.MULTILINE)[1:]) == TRIED
