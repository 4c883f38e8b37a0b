"""Moves stop a skin from their blockers and slide along them, and the mover is told."""

import math

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol.commands import Move
from hitpoint_server.level import Origin
from tests.level.movement.stage import (
    PROFILES,
    SKIN,
    actor,
    ask,
    ball,
    box,
    hero,
    messages,
    move,
    news,
    place_of,
    stage,
    update,
    wall,
)

WALL = wall("wall", (1, 2), (-10, 10))
FLOOR = wall("floor", (-50, 50), (-1, 0))
WITHIN_THE_SKIN = 1.001 * SKIN


def _tiles(rows, cell, at):
    return actor("tiles", {"type": "tiles", "cell_size": [cell, cell], "rows": rows}, at, "Wall")


def _moved(level, motion):
    """Where a move ends and what it hit, once a `slide` query has foretold the same and moved nothing."""
    start, foretold = place_of(level, "hero"), ask(level, "slide", actor="hero", motion=motion, groups=["Wall"])
    assert place_of(level, "hero") == start
    hits = (move(level, "hero", by=motion) or {"hits": []})["hits"]
    assert foretold["position"] == approx(place_of(level, "hero"), abs=1e-12)
    assert [hit["actor"] for hit in foretold["hits"]] == [hit["actor"] for hit in hits]
    return place_of(level, "hero"), hits


@pytest.mark.parametrize(
    "floor", [[wall(f"box-{n}", (n, n + 1), (-1, 0)) for n in range(10)], [_tiles([[1] * 10], 1, (0, -1))]]
)
def test_a_box_slides_over_seams(floor):
    end, hits = _moved(stage(*floor, box("hero", (0, 1), (0, 1), channel="Hero")), (8, -0.1))
    assert end == approx((8.5, 0.5), abs=WITHIN_THE_SKIN)
    assert {tuple(hit["normal"]) for hit in hits} == {(0, 1)}


@pytest.mark.parametrize(("motion", "end"), [((0, 3), (0.5, 3)), ((-1, 0), (-0.5, 0)), ((1, 1), (0.5, 1))])
def test_a_mover_that_touches_a_wall_goes_along_it_or_away(motion, end):
    assert _moved(stage(WALL, hero((0.5, 0))), motion)[0] == approx(end, abs=1e-9)


@pytest.mark.parametrize(("motion", "end"), [((-0.1, 0.1), (2.5, 0.6)), ((0.1, 0), (2.6, 0.5)), ((5, 0), (7.5, 0.5))])
def test_a_mover_inside_a_blocker_can_leave_and_goes_no_deeper(motion, end):
    level = stage(wall("rock", (0, 4), (-5, 5)))
    level.spawn([box("hero", (2, 3), (0, 1), channel="Hero")])
    assert _moved(level, motion)[0] == approx(end)


def test_a_circle_stops_at_a_tile():
    end, [hit] = _moved(stage(_tiles([[0, 0, 1]], 16, (0, 0)), hero((8, 8), 4)), (40, 0))
    assert (end, hit["normal"], hit["point"]) == (approx((28 - SKIN, 8)), approx([-1, 0]), approx([32, 8]))


def test_a_blocked_move_gives_a_correction_in_its_result_and_in_the_next_tick_and_no_enter():
    level = stage(WALL, hero((-3, 0)), skin=0.25)
    correction = level.apply(Move(actor="hero", position=(9, 4)), Origin(seq=7))["correction"]
    assert correction["position"] == approx([0.25, 4])
    assert (correction["actor"], correction["reason"], correction["grounded"]) == ("hero", "blocked", False)
    assert [(hit["actor"], hit["collider"], hit["channel"]) for hit in correction["hits"]] == [("wall", "body", "Wall")]
    tick = level.step()
    assert messages(tick.corrections) == [correction | {"seq": 7}]
    assert news(tick) == []
    assert not level.step().corrections


def test_a_free_move_ends_exactly_where_it_asked_with_no_correction():
    level = stage(WALL, hero((-0.7, 0.1)))
    assert move(level, "hero", position=(0.3, 1 / 3)) is None
    assert place_of(level, "hero") == (0.3, 1 / 3)


def test_moves_in_bulk_are_blocked_too():
    level = stage(WALL)
    handles = level.spawn([ball(f"hero-{n}", (0, n), 0.4, "Hero") for n in range(-5, 5)])
    level.move_many(handles, np.array([(9.0, n) for n in range(-5, 5)]), None)
    assert level.poses(handles)["position"][:, 0] == approx(0.6 - SKIN)
    assert len(level.step().corrections) == 10


def test_each_of_a_crowd_that_slides_in_one_batch_is_swept_along_its_bend():
    level = stage(WALL, box("at_the_bend", (0.4, 0.5), (5, 5.1)))
    handles = level.spawn([ball(str(n), (-9, 0), 0.5, "Hero", continuous=True) for n in range(1000)])
    level.move_many(handles, np.full((1000, 2), 9.0), None)
    assert sorted(news(level.step())) == sorted(("enter", str(n), "at_the_bend") for n in range(1000))


def test_a_teleport_is_not_blocked():
    level = stage(WALL, hero((0, 0)))
    assert move(level, "hero", position=(5, 0), teleport=True) is None
    assert place_of(level, "hero") == (5, 0)


def test_blocking_is_one_sided_and_apart_from_colliding():
    level = stage(WALL, hero((0, 0)), profiles={"Wall": {}, "Hero": {"blocked_by": ["Wall"]}})
    assert move(level, "hero", by=(5, 0))["reason"] == "blocked"
    assert move(level, "wall", by=(-5, 0)) is None
    assert place_of(level, "hero") == approx((-4.5 - SKIN, 0))


def test_a_move_meets_a_blocker_where_the_commands_before_it_left_it():
    level = stage(WALL, hero((0, 0)))
    move(level, "wall", by=(3, 0))
    assert move(level, "hero", by=(9, 0))["position"] == approx([3.5 - SKIN, 0])


def test_movers_of_one_channel_block_each_other_and_not_themselves():
    twin = hero((0, 0))
    twin["colliders"].append(twin["colliders"][0] | {"name": "head", "offset": [0.5, 0]})
    level = stage(twin, ball("rival", (5, 0), 0.5, "Hero"), profiles={"Hero": {"blocked_by": ["Hero"]}})
    assert move(level, "hero", by=(9, 0))["position"] == approx([3.5 - SKIN, 0])


@pytest.mark.parametrize(
    ("blocker", "mover", "profile"),
    [
        ({"enabled": False}, {}, {}),
        ({}, {"ignore": ["wall"]}, {}),
        ({}, {}, {"sensor": True}),
        ({}, {}, {"enabled": False}),
    ],
)
def test_what_is_disabled_ignored_or_a_sensor_does_not_block(blocker, mover, profile):
    level = stage(WALL | blocker, hero((0, 0), **mover), profiles=PROFILES | {"Wall": profile})
    assert move(level, "hero", by=(5, 0)) is None


def test_only_the_colliders_whose_channel_is_blocked_are_stopped():
    mover = hero((0, 0))
    mover["colliders"].append({"name": "view", "shape": {"type": "circle", "radius": 30}, "channel": "Zone"})
    assert move(stage(WALL, mover), "hero", by=(5, 0))["position"] == approx([0.5 - SKIN, 0])


def test_a_turn_beside_a_blocker_shifts_the_mover_clear():
    level = stage(WALL, box("hero", (-0.1, 0.1), (-2, 2), channel="Hero"))
    correction = move(level, "hero", rotation=math.pi / 2, by=(0, 3))
    assert (correction["reason"], correction["position"]) == ("blocked", approx([-1 - SKIN, 3]))
    assert [hit["actor"] for hit in correction["hits"]] == ["wall"]
    assert level.actor("hero").rotation == math.pi / 2


def test_a_turn_with_no_room_is_refused_and_the_rest_of_the_move_stands():
    level = stage(WALL, wall("other", (-3, -2.5), (-10, 10)), box("hero", (-0.1, 0.1), (-2, 2), channel="Hero"))
    correction = move(level, "hero", rotation=math.pi / 2, by=(0, 3))
    assert (correction["reason"], correction["rotation"], correction["position"]) == ("blocked", 0, approx([0, 3]))
    assert [hit["actor"] for hit in correction["hits"]] == ["wall"]
    assert level.actor("hero").rotation == 0
    assert move(level, "hero", rotation=math.pi / 2, by=(0, 12)) is None
    assert level.actor("hero").rotation == math.pi / 2


def test_a_turn_does_not_swing_an_offset_collider_over_a_wall():
    mover = hero((0, 0))
    mover["colliders"][0]["offset"] = [-4, 0]
    level = stage(WALL, mover)
    assert move(level, "hero", rotation=math.pi)["reason"] == "blocked"
    assert move(level, "hero", rotation=0.5) is None


def test_a_round_mover_turns_freely_against_a_wall():
    assert move(stage(WALL, hero((0.5, 0))), "hero", rotation=1.0) is None


def test_growing_beside_a_blocker_shifts_the_mover_clear():
    level = stage(WALL, hero((0, 0)))
    assert move(level, "hero", scale=4)["reason"] == "blocked"
    assert (level.actor("hero").scale, place_of(level, "hero")) == (4, approx((-1 - SKIN, 0)))


@pytest.mark.parametrize("up", [1, -1])
def test_a_character_walks_up_a_step_and_is_told_that_it_is_grounded(up):
    floor, step = wall("floor", (-9, 9), sorted((0, -up))), wall("step", (2, 9), sorted((0, 0.3 * up)))
    level = stage(floor, step, hero((0, 0.5 * up), character={"up": [0, 3 * up], "step_height": 0.3}))
    assert ask(level, "slide", actor="hero", motion=(5, 0))["grounded"]
    correction = move(level, "hero", by=(5, 0))
    assert (correction["position"], correction["grounded"]) == (approx([5, (0.8 + SKIN) * up]), True)
    move(level, "hero", by=(0, up))
    assert level.actor("hero").grounded is False


def test_a_slide_query_takes_a_shape_and_a_character():
    level = stage(FLOOR, wall("step", (2, 9), (0, 0.3)))
    subject = {"shape": {"type": "box", "size": [1, 2]}, "position": (0, 1), "motion": (5, -0.1)}
    assert ask(level, "slide", **subject)["position"] == approx([1.5, 1], abs=WITHIN_THE_SKIN)
    walked = ask(level, "slide", **subject, character={"step_height": 0.5})
    assert (walked["position"], walked["grounded"]) == (approx([5, 1.3], abs=WITHIN_THE_SKIN), True)
    assert [hit["actor"] for hit in walked["hits"]] == ["floor", "step"]


def test_a_character_that_is_made_one_later_walks():
    level = stage(FLOOR, wall("step", (2, 9), (0, 0.3)), box("hero", (0, 1), (0, 1), channel="Hero"))
    update(level, "hero", character={"step_height": 0.5})
    assert _moved(level, (5, 0))[0] == approx((5.5, 0.8 + SKIN))


@pytest.mark.parametrize("shape", [{"type": "box", "size": [16, 16]}, {"type": "circle", "radius": 8}])
def test_a_mover_the_size_of_a_tile_passes_the_tiles_beside_its_row(shape):
    maze = _tiles([[0, 0, 1, 0, 1, 0, 0], [0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 1, 1, 0, 0]], 16, (0, 0))
    level = stage(maze, actor("hero", shape, (8, 24), "Hero"))
    end, [hit] = _moved(level, (200, 0))
    assert (end, hit["normal"]) == (approx((88 - SKIN, 24), abs=1e-9), approx([-1, 0]))
