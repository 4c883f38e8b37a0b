"""A continuous actor meets whatever lies on its path between two ticks."""

import math

import pytest
from pytest import approx

from tests.level.movement.stage import actor, ball, box, events, hero, move, news, stage, update, wall

ZONE = box("zone", (4.9, 5.1), (-1, 1))
DART = ball("dart", (0, 0), 0.1, continuous=True)


def _fractions(tick):
    return [event["fraction"] for event in events(tick)]


def test_passing_through_gives_an_enter_with_its_fraction_and_an_exit_on_the_next_tick():
    level = stage(ZONE, DART)
    move(level, "dart", position=(10, 0))
    [enter] = events(level.step())
    assert (enter["type"], enter["fraction"], enter["point"]) == ("enter", approx(0.48), approx([4.9, 0]))
    assert enter["normal"] == approx([1 if enter["a"]["actor"] == "dart" else -1, 0])
    [leave] = events(level.step())
    assert (leave["type"], leave["reason"], leave["point"]) == ("exit", "separated", approx([4.9, 0]))
    assert news(level.step()) == []


def test_a_teleport_is_not_swept():
    level = stage(ZONE, DART)
    move(level, "dart", position=(10, 0), teleport=True)
    assert news(level.step()) == news(level.step()) == []


def test_an_actor_that_is_not_continuous_is_not_swept_until_it_is_made_so():
    level = stage(ZONE, ball("dart", (0, 0), 0.1))
    move(level, "dart", position=(10, 0))
    assert news(level.step()) == []
    update(level, "dart", continuous=True)
    move(level, "dart", position=(0, 0))
    assert news(level.step()) == [("enter", "dart", "zone")]


def test_a_path_that_ends_inside_enters_once_and_stays():
    level = stage(ZONE, DART)
    move(level, "dart", position=(5, 0))
    assert _fractions(level.step()) == [approx(0.96)]
    assert news(level.step()) == [("stay", "dart", "zone")]
    move(level, "dart", position=(10, 0))
    assert news(level.step()) == [("exit", "dart", "zone")]
    assert news(level.step()) == []


def test_a_path_goes_through_each_move_of_the_tick():
    level = stage(ZONE, DART)
    for corner in ((0, 5), (10, 5), (10, 0)):
        move(level, "dart", position=corner)
    assert news(level.step()) == []
    move(level, "dart", position=(0, 0))
    move(level, "dart", position=(10, 0))
    assert _fractions(level.step()) == [approx(0.24)]


def test_moves_on_either_side_of_a_teleport_are_swept_and_the_jump_is_not():
    level = stage(ZONE, box("before", (-1, 1), (2, 2.1)), box("after", (9, 11), (2, 2.1)), DART)
    move(level, "dart", position=(0, 4))
    move(level, "dart", position=(0, 0))
    move(level, "dart", position=(10, 0), teleport=True)
    move(level, "dart", position=(10, 4))
    assert sorted(news(level.step())) == [("enter", "after", "dart"), ("enter", "before", "dart")]


def test_a_move_in_the_tick_of_the_spawn_is_swept_from_where_it_spawned():
    level = stage(ZONE, box("behind", (-3, -2), (-1, 1)))
    level.spawn([ball("dart", (1, 0), 0.1, continuous=True)])
    move(level, "dart", position=(11, 0))
    assert _fractions(level.step()) == [approx(0.38)]


def test_crossing_to_and_fro_on_every_tick_keeps_events_balanced():
    level, inside = stage(ZONE, DART), False
    for x in (10, 0, 10, 0, 0, 0):
        move(level, "dart", position=(x, 0))
        for kind, *_ in news(level.step()):
            assert inside == (kind != "enter")
            inside = kind != "exit"
    assert not inside


@pytest.mark.parametrize("continuous", [False, True])
def test_a_target_that_crosses_the_path_is_met_only_if_both_are_there_at_once(continuous):
    for start, fractions in ((-5, [approx(0.5 - 0.6 / 200**0.5)]), (-1, [])):
        level = stage(DART, ball("duck", (5, start), continuous=continuous))
        move(level, "dart", position=(10, 0))
        move(level, "duck", by=(0, 10))
        assert _fractions(level.step()) == fractions


def test_a_target_that_runs_over_a_continuous_actor_at_rest_meets_it():
    level = stage(DART, ball("duck", (-5, 0)))
    move(level, "duck", position=(5, 0))
    assert _fractions(level.step()) == [approx(0.44)]


def test_a_target_that_teleports_over_a_continuous_actor_does_not():
    level = stage(DART, ball("duck", (-5, 0)))
    move(level, "duck", position=(5, 0), teleport=True)
    assert news(level.step()) == []


def test_two_that_keep_pace_never_meet_though_their_paths_overlap():
    level = stage(DART, ball("duck", (1, 0)))
    move(level, "dart", by=(10, 0))
    move(level, "duck", by=(10, 0))
    assert news(level.step()) == []


def test_a_collider_that_is_moved_within_its_actor_is_swept():
    level = stage(ZONE, DART)
    move(level, "dart", collider="body", offset=(10, 0))
    assert _fractions(level.step()) == [approx(0.48)]


def test_a_collider_is_swept_at_its_offset():
    level = stage(ZONE, DART | {"position": [0, 7], "colliders": [DART["colliders"][0] | {"offset": [0, -7]}]})
    move(level, "dart", by=(10, 0))
    assert _fractions(level.step()) == [approx(0.48)]


@pytest.mark.parametrize(("scale", "rotation", "at"), [(1, 0, (4, -1)), (4, 0, (1, -4)), (0.5, math.pi, (5.5, 0.5))])
def test_a_map_is_met_wherever_it_stands(scale, rotation, at):
    line = actor("line", {"type": "polyline", "points": [[1, 0], [1, 2], [1, 3]]}, at, scale=scale, rotation=rotation)
    level = stage(DART, line)
    move(level, "dart", position=(4.8, 0))
    assert news(level.step()) == []
    move(level, "dart", position=(5.8, 0))
    assert _fractions(level.step()) == [approx(0.1)]


def test_only_the_part_of_a_blocked_move_that_was_made_is_swept():
    level = stage(wall("wall", (3, 4), (-9, 9)), ZONE, hero((0, 0), continuous=True))
    move(level, "hero", by=(10, 0))
    assert news(level.step()) == []


def test_a_slide_is_swept_along_its_bends():
    zones = box("on_the_way", (2, 3), (2.4, 2.6)), box("on_the_chord", (1, 1.1), (4.3, 4.4))
    level = stage(wall("wall", (3, 4), (-20, 20)), *zones, hero((0, 0), 0.1, continuous=True))
    move(level, "hero", by=(12, 12))
    assert news(level.step()) == [("enter", "hero", "on_the_way")]


def test_exit_margin_keeps_a_contact_that_was_passed_through_and_left_within_it():
    level = stage(ZONE, DART, exit_margin=1)
    move(level, "dart", position=(5.5, 0))
    assert news(level.step()) == [("enter", "dart", "zone")]
    assert [(event["type"], event["depth"]) for event in events(level.step())] == [("stay", approx(-0.3))]
    move(level, "dart", position=(6.3, 0))
    assert news(level.step()) == [("exit", "dart", "zone")]
