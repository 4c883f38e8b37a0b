"""Characters climb and descend steps, rest on the slopes that they can walk, and know when they stand on ground."""

import math

import numpy as np
import pytest
from pytest import approx

from tests.geometry.slides.figures import ON_EVERY_MAKE, dimensions_of, feet, ground, stairs, standing
from tests.geometry.slides.scene import SKIN, Scene, block, walker

pytestmark = pytest.mark.parametrize(("name", "make"), ON_EVERY_MAKE)

NEAR = 2 * SKIN
GAITS = [(0.01, 0.003), (0.1, 0.0), (0.1, 0.16), (0.7, 0.01), (6.0, 0.0)]
"""How far each move goes across, and how hard it presses down."""


def _scene(name, make, profile, x, y=0.0, gap=SKIN, **rules):
    return Scene(standing(name, x, y, gap), ground(profile, dimensions_of(name), make), walker(**rules))


def _walk(scene, distance, pace, fall, sideways=0.0):
    for _ in range(round(abs(distance) / pace)):
        yield scene.move((math.copysign(pace, distance), -fall, sideways * pace)[: scene.dimensions])


def _slope(degrees):
    return [(-30, 0), (0, 0), (20, 20 * math.tan(math.radians(degrees)))]


def _dropped_on(name, make, degrees):
    scene = _scene(name, make, _slope(degrees), 5, 5 * math.tan(math.radians(degrees)) + 2, step_height=0.3)
    scene.move((0, -2.1))
    return scene


@pytest.mark.parametrize("rise", [0.1, 0.3])
def test_stairs_are_climbed_and_descended_at_full_speed_without_leaving_the_ground(name, make, rise):
    for (pace, fall), sideways in zip(GAITS * 2, [0.0] * 5 + [0.7] * 5, strict=True):
        scene = _scene(name, make, stairs(rise, 0.45, 6), -2, step_height=0.3)
        for distance, x, y in ((6, 4, 6 * rise), (-6, -2, 0)):
            assert all(scene.grounded for _ in _walk(scene, distance, pace, fall, sideways)), (pace, fall, distance)
            assert scene.position[0] == approx(x, abs=pace / 2 if pace == 0.7 else NEAR), (pace, fall)
            assert feet(name, scene.position) == approx(y, abs=NEAR), (pace, fall)


@pytest.mark.parametrize("rise", [0.31, 0.39, 1.0])
def test_a_step_that_is_too_high_is_a_wall(name, make, rise):
    for pace, fall in GAITS:
        scene = _scene(name, make, stairs(rise, 1, 1), -2, step_height=0.3)
        assert max(feet(name, position) for position in _walk(scene, 6, pace, fall)) <= NEAR, (pace, fall)
        assert -0.4 - NEAR <= scene.position[0] < -0.38
        assert scene.grounded


def test_a_step_under_a_low_ceiling_is_not_climbed(name, make):
    mover, dimensions = standing(name, -2), dimensions_of(name)
    ceiling = block(*[(-9, 9), (2 * mover.position[1] + 0.1, 5), (-9, 9)][:dimensions])
    scene = Scene(mover, [*ground(stairs(0.25, 1, 1), dimensions, make), ceiling], walker(0.3))
    assert max(position[0] for position in _walk(scene, 4, 0.1, 0.01)) < -0.2


def test_a_character_leaves_the_ground_at_a_cliff(name, make):
    for pace in (0.05, 0.5, 4):
        scene = _scene(name, make, stairs(1.0, 1, 1), 2, 1.0, step_height=0.3)
        *_, end = _walk(scene, -4, pace, 0.0)
        assert not scene.grounded
        assert end[0] == approx(-2)
        assert feet(name, end) > 0.65


def test_a_jump_is_not_pulled_back_to_the_ground(name, make):
    scene = _scene(name, make, _slope(0), -5, step_height=0.3)
    assert feet(name, scene.move((0.1, 0.05))) == approx(0.05 + SKIN)
    assert not scene.grounded
    assert feet(name, scene.move((0.1, -0.01))) == approx(0.04 + SKIN)
    assert not scene.grounded
    assert feet(name, scene.move((0.1, -1), velocity=(3, -5))) == approx(SKIN)
    assert scene.grounded
    assert scene.velocity[:2] == approx((3, 0))


@pytest.mark.parametrize("degrees", [10, 30, 45])
def test_a_character_rests_on_a_slope_that_it_can_walk(name, make, degrees):
    scene = _dropped_on(name, make, degrees)
    rest = scene.position
    assert rest[0] == approx(5, abs=1e-9)
    for _ in range(50):
        assert scene.move((0, -0.1), velocity=(0, -6)).tolist() == rest.tolist()
        assert scene.grounded
        assert scene.velocity[:2] == approx((0, 0))


@pytest.mark.parametrize("degrees", [10, 30, 45])
def test_a_slope_is_walked_up_and_down_on_the_ground(name, make, degrees):
    for pace, fall in GAITS:
        scene = _scene(name, make, _slope(degrees), -2, step_height=0.3)
        distance = round(6 / pace) * pace
        for way in (distance, -distance):
            start = scene.position[0]
            assert all(scene.grounded for _ in _walk(scene, way, pace, fall)), (pace, fall, way)
            assert scene.position[0] == approx(start + way, abs=NEAR), (pace, fall)
        assert feet(name, scene.position) == approx(0, abs=NEAR)


@pytest.mark.parametrize("degrees", [47, 60, 80])
def test_a_steep_slope_is_not_walked_up(name, make, degrees):
    for pace, fall in GAITS:
        scene = _scene(name, make, _slope(degrees), -2, step_height=0.3)
        assert max(feet(name, position) for position in _walk(scene, 6, pace, fall)) <= NEAR, (pace, fall)
        assert scene.grounded


def test_a_character_slides_down_a_steep_slope(name, make):
    scene = _dropped_on(name, make, 55)
    assert not scene.grounded
    heights = [feet(name, scene.move((0, -0.2))) for _ in range(100)]
    assert (np.diff(heights) <= 0).all()
    assert heights[-1] == approx(0, abs=NEAR)
    assert scene.grounded


@pytest.mark.parametrize("gap", [0.0, 1e-9, -1e-7, -0.05])
def test_a_character_that_was_placed_on_or_a_little_in_the_ground_walks(name, make, gap):
    profile = [(-9, 0), (-3, 0), (-2, 0), *stairs(0.2, 1, 2)[1:]]
    scene = _scene(name, make, profile, -4, gap=gap, step_height=0.3)
    *_, end = _walk(scene, 8, 0.1, 0.02)
    assert (end[0], feet(name, end)) == approx((4, 0.4), abs=NEAR)
