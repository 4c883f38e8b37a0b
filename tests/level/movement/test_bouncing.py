"""An actor with `bounce` rebounds from its blockers, flies the rest of the tick, and comes to rest."""

import math

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol.errors import InvalidInput
from hitpoint_server import Level
from tests.level.movement.platformer import Game, in_every_variant
from tests.level.movement.stage import SKIN, actor, box, hero, messages, news, place_of, stage, update, wall

FLOOR = wall("floor", (-99, 99), (-1, 0))


def _after(level, ticks):
    corrections = [correction for _ in range(ticks) for correction in messages(level.step().corrections)]
    return level.actor("hero"), corrections


def _throw(game, at, velocity, **fields):
    shape = {"type": "circle" if game.variant.dimensions == 2 else "sphere", "radius": 0.5 * game.scale}
    game.add("hero", shape, at, "Hero", velocity=game.vector(*velocity), **fields)


@in_every_variant
def test_the_rest_of_the_tick_is_flown_after_a_bounce(variant):
    for rate in (1, variant.rate):
        game = Game(variant._replace(rate=rate), floor=False)
        game.block("wall", (4.5, 5), (-9, 9))
        _throw(game, (0, 0), (10, 0), bounce={})
        ball, [correction] = _after(game.level, rate)
        assert (game.x, ball.velocity) == (approx(1, abs=game.near), approx(game.vector(-5, 0), abs=1e-6))
        assert (correction["reason"], correction["hits"][0]["actor"]) == ("bounced", "wall")


@in_every_variant
def test_a_dropped_ball_comes_to_rest(variant):
    game = Game(variant)
    _throw(game, (0, 1.5), (2, 0), acceleration=game.vector(0, -20), bounce={"restitution": 0.6, "friction": 0.3})
    ball, corrections = _after(game.level, 2 * variant.rate)
    assert len(corrections) > 5
    assert (game.position[1], ball.velocity) == (approx(0.5, abs=game.near), approx(game.vector(0, 0)))
    assert _after(game.level, 10) == (ball, [])


@pytest.mark.parametrize("rate", [1, 7, 120])
def test_bounces_under_gravity_follow_the_same_parabolas_at_any_tick_rate(rate):
    level = stage(FLOOR, tick_rate=rate)
    level.spawn([hero((0, 2.3 + SKIN), velocity=(3, 0), acceleration=(0, -10), bounce={"restitution": 0.5})])
    ball, corrections = _after(level, 1 * rate)
    # It lands after 0.6 s at 6 a second, and leaves at 3.
    assert (ball.position, ball.velocity) == (approx((3, 0.5 + SKIN + 3 * 0.4 - 5 * 0.4**2)), approx((3, -1)))
    assert corrections[0]["hits"][0]["point"] == approx([1.8, 0], abs=SKIN)


@pytest.mark.parametrize(("friction", "left"), [(0, 8), (0.2, 5), (5, 0)])
def test_friction_takes_its_share_of_the_change_and_never_turns_it_back(friction, left):
    level = stage(FLOOR, hero((0, 2), velocity=(8, -10), bounce={"friction": friction}))
    assert _after(level, 2)[0].velocity == approx((left, 5))


@pytest.mark.parametrize(("friction", "distance"), [(0, 3), (0.5, 1), (0.8, 0)])
def test_on_a_slope_it_slides_or_rests_as_friction_has_it(friction, distance):
    slope = actor("slope", {"type": "segment", "start": [-40, 30], "end": [40, -30]}, (0, 0), "Wall")
    start = (0.6 * (0.5 + SKIN), 0.8 * (0.5 + SKIN))
    level = stage(slope)
    level.spawn([hero(start, acceleration=(0, -10), bounce={"friction": friction})])
    ball, corrections = _after(level, 10)
    assert (math.dist(ball.position, start), corrections) == (approx(distance, abs=1e-9), [])


def test_each_bounce_of_a_tick_is_a_correction():
    level = stage(wall("left", (-2, -1), (-9, 9)), wall("right", (1, 2), (-9, 9)))
    level.spawn([hero((0, 0), velocity=(30, 0), bounce={"restitution": 1})])
    assert [correction["hits"][0]["actor"] for correction in _after(level, 1)[1]] == ["right", "left", "right"]


@pytest.mark.parametrize("gap", [0, SKIN, 0.01])
def test_a_ball_in_a_narrow_crack_goes_along_it_and_keeps_its_speed(gap):
    level = stage(wall("left", (-2, -0.5 - gap), (-99, 99)), wall("right", (0.5 + gap, 2), (-99, 99)))
    level.spawn([hero((0, 0), velocity=(1000, 10), bounce={"restitution": 1})])
    ball, corrections = _after(level, 3)
    assert (ball.position, np.abs(ball.velocity)) == (approx((0, 3), abs=gap + 1e-9), approx((1000, 10)))
    assert len(corrections) == 3 * 16


def test_a_continuous_ball_is_swept_out_to_the_wall_and_back():
    level = stage(wall("wall", (5, 6), (-9, 9)), box("coin", (4, 4.1), (-1, 1)))
    level.spawn([hero((0, 0), velocity=(90, 0), bounce={"restitution": 1}, continuous=True)])
    assert news(level.step()) == [("enter", "coin", "hero")]
    assert place_of(level, "hero") == approx((-2 * SKIN, 0))


def test_it_is_edited_copied_and_exported():
    level = stage(FLOOR, hero((0, 2), velocity=(0, -10)))
    update(level, "hero", bounce={"restitution": 0.25})
    for twin in (Level.from_spec({}, original=level), Level.from_spec(level.export())):
        assert _after(twin, 1)[0].velocity == approx((0, 2.5))
    update(level, "hero", bounce=None)
    assert _after(level, 1)[0].velocity == (0, 0)


@pytest.mark.parametrize(("field", "value"), [("restitution", -0.1), ("restitution", 1.1), ("friction", -1)])
def test_a_bad_number_is_refused_by_name(field, value):
    with pytest.raises(InvalidInput, match=rf"bounce\.{field}"):
        stage(hero((0, 0), bounce={field: value}))
