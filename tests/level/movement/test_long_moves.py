"""Long moves among many colliders. Their cost shows in budgets that are far too small for their bounding boxes."""

import numpy as np
import pytest

from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level import Origin
from tests.level.making import ball, box

PROFILES = {
    "Wall": {"collides_with": ["Ghost"]},
    "Nothing": {},
    "Hero": {"blocked_by": ["Wall"]},
    "Halo": {"blocked_by": ["Nothing"]},
    "Ghost": {"collides_with": ["Wall"]},
}
ANN = Origin("stream", None, "ann")


def cube(name, centre, size=1.0, **fields):
    return box(name, *[(at - size / 2, at + size / 2) for at in centre], channel="Wall", **{"static": True} | fields)


def with_halo(actor):
    """A mover as wide as the level has no long moves, so it is given every obstacle at once. Nothing blocks a halo."""
    halo = {"name": "halo", "channel": "Halo", "shape": {"type": "box", "size": [3000] * len(actor["position"])}}
    return actor | {"colliders": [*actor["colliders"], halo]}


def forest(dimensions, random):
    side = 45 if dimensions == 2 else 14
    places = 3.0 * np.indices([side] * dimensions).reshape(dimensions, -1).T
    places += random.uniform(-0.7, 0.7, places.shape)
    made = (
        cube(f"w{at}", place) if at % 3 else ball(f"w{at}", place, 0.6, "Wall", static=True)
        for at, place in enumerate(places.tolist())
    )
    return list(made), 3.0 * side


def field(side, limits, *actors, **fields):
    """Boxes on a grid of 4, with a free lane along its diagonal."""
    boxes = [cube(f"{x},{y}", (4 * x, 4 * y), **fields) for x in range(side) for y in range(side) if x != y]
    level = Level(2, PROFILES, limits=LevelLimits(**limits), actors=[*boxes, *actors])
    level.step()
    return level


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("kind", ["move", "query", "flight", "bounce"])
def test_a_long_move_ends_where_it_would_if_it_were_given_every_obstacle(dimensions, kind):
    random = np.random.default_rng(dimensions)
    walls, width = forest(dimensions, random)
    hero = ball("hero", [-5] * dimensions, 0.5, "Hero", **({"bounce": {"restitution": 1}} if kind == "bounce" else {}))
    levels = [Level(dimensions, PROFILES, tick_rate=1, actors=[*walls, it]) for it in (hero, with_halo(hero))]
    most_hits = 0
    for _ in range(25):
        start, way = random.uniform(0, width, dimensions), random.uniform(0.3, 1, dimensions) * width
        start[0], ends, way = -5, [], way * (0.12 if kind == "bounce" else 1)
        for level in levels:
            level.move("hero", start.tolist(), teleport=True)
            if kind == "query" and level is levels[0]:  # To a query, a halo is as solid as the rest.
                slid = level.query({"type": "slide", "actor": "hero", "motion": way.tolist(), "groups": ["Wall"]})
                ends.append((slid.position, [hit.actor for hit in slid.hits[:16]]))
                continue
            if kind in ("move", "query"):
                hits = level.move("hero", by=way.tolist()).get("correction", {}).get("hits", [])
            else:
                level.apply({"op": "update", "actor": "hero", "set": {"velocity": way.tolist()}})
                hits = [hit for notice in level.step().corrections for hit in notice.message["hits"]]
            ends.append((level.actor("hero").position, [hit["actor"] for hit in hits]))
        assert ends[0][0] == pytest.approx(ends[1][0], abs=0.01)
        assert ends[0][1] == ends[1][1]
        most_hits = max(most_hits, len(ends[0][1]))
    assert most_hits > (0 if kind == "bounce" else 5)


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("step_height", [0, 0.3])
def test_a_character_follows_the_ground_over_a_long_move(dimensions, step_height):
    """The ground is 400 tiles that go down in steps, which a character with no step walks off."""
    depth = [(-5, 5)][: dimensions - 2]
    tops = [-0.2 * (x // 10) for x in range(400)]
    tiles = [
        box(f"t{x}", (x, x + 1), (top - 1, top), *depth, channel="Wall", static=True) for x, top in enumerate(tops)
    ]
    hero = box("hero", (1, 1.6), (0.001, 1.801), *[(0, 0.6)][: dimensions - 2], channel="Hero")
    hero["character"] = {"step_height": step_height}
    ends = []
    for actor in (hero, with_halo(hero)):
        level = Level(dimensions, PROFILES, actors=[*tiles, actor])
        level.step()
        level.move("hero", by=[204, 0, 0][:dimensions])
        ends.append(level.actor("hero"))
    assert ends[0].position == pytest.approx(ends[1].position, abs=0.01)
    assert ends[0].position[:2] == pytest.approx((205.3, -4 + 0.9 if step_height else 0.9), abs=0.01)
    assert ends[0].grounded == ends[1].grounded == bool(step_height)


def test_a_long_move_along_a_free_lane_is_not_charged_for_what_lies_beside_it():
    level = field(80, {"max_part_tests": 300}, ball("hero", (0, 0), 0.5, "Hero"))
    assert level.query({"type": "slide", "actor": "hero", "motion": (316, 316)}).position == (316, 316)
    assert level.move("hero", (316, 316)) == {}


def test_a_long_move_that_runs_out_of_tests_stops_short_and_passes_through_nothing():
    posts = [cube(f"p{x}", (2 * x, 1.01)) for x in range(400)]
    actors = [*posts, box("end", (799.5, 800.5), (-99, 99), channel="Wall"), ball("hero", (-2, 0), 0.5, "Hero")]
    for tests, is_whole in ((200, False), (400, False), (2_000_000, True)):
        level = Level(2, PROFILES, limits=LevelLimits(max_part_tests=tests), actors=actors)
        x = level.move("hero", (900, 0))["correction"]["position"][0]
        assert x <= 799 and (x > 798.99) == is_whole


@pytest.mark.parametrize("static", [True, False])
def test_a_continuous_zigzag_meets_what_lies_on_its_legs(static):
    limits = {"max_candidate_pairs": 1500} if static else {}
    level = field(60, limits, ball("ghost", (0, 0), 0.4, "Ghost", continuous=True), static=static)
    for corner in ((236, 236), (236, 0), (0, 0), (0, 40)):
        level.move("ghost", corner)
    tick = level.step()
    met = {event[side]["actor"] for event in tick.describe() for side in "ab"} - {"ghost"}
    assert not tick.overloaded
    assert met == {
        *(f"59,{y}" for y in range(59)),
        *(f"{x},0" for x in range(1, 60)),
        *(f"0,{y}" for y in range(1, 11)),
    }


def test_a_blocker_that_goes_a_long_way_pushes_what_is_in_its_way_alone():
    heroes = [ball("in", (50, 50), 0.5, "Hero"), ball("out", (80, 20), 0.5, "Hero")]
    level = Level(2, PROFILES, actors=[cube("ram", (0, 0), 2, static=False), *heroes])
    level.move("ram", (100, 100))
    assert level.actor("in").position != (50, 50) and level.actor("out").position == (80, 20)


def test_a_player_is_refused_once_its_paths_have_crossed_too_much_in_one_tick_and_owes_for_them():
    level = field(60, {"max_player_tests": 5000}, ball("ghost", (-4, 4), 0.4, "Ghost", continuous=True, owner="ann"))
    across = [{"op": "move", "actor": "ghost", "position": [x, 4]} for x in (240, -4, 240, -4)]
    for move in across[:3]:
        level.apply(move, ANN)
    with pytest.raises(HitpointError, match="max_player_tests"):
        level.apply(across[3], ANN)
    assert level.owed_tests["ann"] > 5000
    level.apply(across[3])
    level.step()
    level.apply(across[2], ANN)


def test_any_number_of_a_players_ordinary_moves_may_come_at_once():
    hero = ball("hero", (0, 0), 0.5, "Hero", continuous=True, owner="ann")
    level = field(30, {"max_player_tests": 1000}, hero)
    for _ in range(2000):
        level.apply({"op": "move", "actor": "hero", "by": [0.05, 0.05]}, ANN)
    assert level.actor("hero").position == pytest.approx((100, 100)) and not level.owed_tests
