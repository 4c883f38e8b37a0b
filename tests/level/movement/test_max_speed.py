"""Moves are cut to an actor's speed, with a quarter of a second saved up against jitter."""

import math

import pytest
from pytest import approx

from tests.level.movement.stage import SKIN, hero, messages, move, place_of, stage, wall


def test_a_move_is_cut_along_its_line_to_a_quarter_of_a_second():
    level = stage(hero((0, 0), max_speed=20))
    for _ in range(100):
        level.step()
    correction = move(level, "hero", position=(30, 40))
    assert (correction["reason"], correction["position"], correction["hits"]) == ("too_fast", approx([3, 4]), [])
    assert [each["reason"] for each in messages(level.step().corrections)] == ["too_fast"]


@pytest.mark.parametrize("rate", [1, 3, 10, 60])
def test_a_mover_at_exactly_its_speed_is_never_corrected(rate):
    level = stage(hero((1e6, 0), max_speed=7), tick_rate=rate)
    for _ in range(300):
        assert move(level, "hero", by=(0.6 * 7 / rate, 0.8 * 7 / rate)) is None
        level.step()


def test_moves_that_arrive_in_bursts_are_not_corrected():
    level = stage(hero((0, 0), max_speed=6), tick_rate=60)
    for _ in range(10):
        assert [move(level, "hero", by=(0.1, 0)) for _ in range(12)] == [None] * 12
        for _ in range(12):
            level.step()


@pytest.mark.parametrize("moves_a_tick", [1, 8])
def test_more_moves_gain_no_more_distance(moves_a_tick):
    level = stage(hero((0, 0), max_speed=10))
    for _ in range(21):
        for _ in range(moves_a_tick):
            move(level, "hero", by=(100, 0))
        level.step()
    assert place_of(level, "hero") == approx((10 * (2 + 0.25), 0))


def test_a_speed_of_zero_roots_an_actor_and_lets_it_turn():
    level = stage(hero((0, 0), max_speed=0))
    assert move(level, "hero", by=(1, 0), rotation=2.0)["position"] == approx([0, 0])
    assert level.actor("hero").rotation == 2


def test_a_teleport_has_no_limit_and_spends_nothing():
    level = stage(hero((0, 0), max_speed=4))
    assert move(level, "hero", position=(100, 0), teleport=True) is None
    assert move(level, "hero", by=(1, 0)) is None


@pytest.mark.parametrize(("character", "fallen"), [({}, 10), ({"max_fall_speed": 8}, 2), ({"max_fall_speed": 0}, 0)])
def test_a_characters_fall_has_a_limit_of_its_own(character, fallen):
    level = stage(hero((0, 0), max_speed=4, character=character))
    correction = move(level, "hero", by=(5, -1000))
    assert (correction["position"], correction["reason"]) == (approx([1, -fallen]), "too_fast")
    level.step()
    assert move(level, "hero", by=(0, 50))["position"] == approx([1, 0.4 - fallen])
    assert move(stage(hero((0, 0), max_speed=4)), "hero", by=(0, -50))["position"] == approx([0, -1])


def test_falling_into_the_floor_buys_no_speed_along_it():
    level = stage(wall("floor", (-99, 99), (-1, 0)), hero((0, 0.5 + SKIN), max_speed=4, character={}))
    assert move(level, "hero", by=(5, -1000))["position"] == approx([1, 0.5 + SKIN])


@pytest.mark.parametrize("degrees", [46, 60, 80])
def test_sliding_down_a_slope_is_no_faster_sideways_than_walking(degrees):
    angle = math.radians(degrees)
    slope = wall("slope", (-999, 999), (-1, 1)) | {"rotation": -angle}
    start = [(1.5 + SKIN) * part for part in (math.sin(angle), math.cos(angle))]
    level = stage(slope, hero(start, max_speed=5, character={}))
    for _ in range(20):
        move(level, "hero", by=(0, -1000))
        level.step()
    assert 8 < place_of(level, "hero")[0] - start[0] <= 5 * (1.9 + 0.25) + 1e-6


def test_a_blocked_move_says_whether_it_was_too_fast_as_well():
    level = stage(wall("floor", (-99, 99), (-1, 0)), hero((0, 0.5 + SKIN), max_speed=5))
    slow, fast = move(level, "hero", by=(0.1, -0.1)), move(level, "hero", by=(50, -0.1))
    assert [(it["reason"], it.get("too_fast")) for it in (slow, fast)] == [("blocked", None), ("blocked", True)]


def test_a_move_that_is_both_too_fast_and_blocked_is_cut_and_then_slid():
    level = stage(wall("wall", (1, 2), (-99, 99)), hero((0, 0), max_speed=20))
    correction = move(level, "hero", position=(30, 40))
    assert (correction["reason"], correction["position"]) == ("blocked", approx([0.5 - SKIN, 4]))


def test_the_speed_limit_leaves_flight_alone():
    level = stage(hero((0, 0), max_speed=1, velocity=(100, 0)))
    assert place_of(level, "hero") == approx((10, 0))
