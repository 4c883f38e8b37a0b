"""A blocked move keeps what it can of its motion, and never gains any."""

import math
from itertools import permutations

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol import shapes
from tests.geometry.slides.figures import FIGURES, dimensions_of, ground, standing
from tests.geometry.slides.scene import SKIN, Placed, Scene, block

BALL = shapes.Circle(radius=0.5)
WALL = block((1, 2), (-10, 10))


def test_a_free_move_is_made_bit_for_bit():
    assert Scene(Placed(BALL, (0, 0)), [WALL]).move((-0.1, 1 / 3)).tolist() == [-0.1, 1 / 3]


@pytest.mark.parametrize("skin", [0.0, 1e-6, 0.001, 0.25])
def test_a_move_of_any_length_ends_a_skin_from_the_wall(skin):
    for length in (0.6, 1e3, 1e9):
        assert Scene(Placed(BALL, (0, 0)), [WALL], skin=skin).move((length, 0)) == approx((0.5 - skin, 0), abs=1e-9)


def test_a_point_does_not_cross_a_line_that_it_rests_on():
    scene = Scene(Placed(shapes.Point(), (0, 0)), [Placed(shapes.Polyline(points=[(-9, 0), (9, 0)]), (0, -1))], skin=0)
    assert min(scene.move((0.01, -3))[1] for _ in range(200)) >= -1


def test_a_wall_takes_only_the_velocity_that_points_into_it():
    scene = Scene(Placed(BALL, (0, 0)), [WALL])
    scene.move((1, 1), velocity=(5, 7))
    assert scene.velocity == (0, 7)
    scene.move((1, 1), velocity=(-5, 7))
    assert scene.velocity == (-5, 7)


@pytest.mark.parametrize("degrees", [2, 20, 90, 170])
def test_a_ball_comes_to_rest_in_a_notch(degrees):
    half = math.radians(degrees / 2)
    rim = 100 * np.array([math.sin(half), math.cos(half)])
    scene = Scene(Placed(BALL, (0.1, 90)), ground([rim * [-1, 1], (0, 0), rim], 2, "polyline"))
    rest = scene.move((0, -1000))
    assert rest == approx((0, (0.5 + SKIN) / math.sin(half)), abs=1e-6)
    assert all((scene.move((0, -0.1)) == rest).all() for _ in range(20))


def test_a_ball_runs_along_the_crease_of_two_walls():
    scene = Scene(Placed(shapes.Sphere(radius=0.5), (0, 3, 0)), ground([(-9, 9), (0, 0), (9, 9)], 3, "mesh"))
    assert scene.move((1, -20, 5)) == approx((0, (0.5 + SKIN) * math.sqrt(2), 5))


def test_a_ball_runs_round_the_inside_of_a_bowl_of_many_segments():
    angles = np.linspace(np.pi, 2 * np.pi, 101)
    scene = Scene(Placed(BALL, (-4, -1)), ground(5 * np.column_stack([np.cos(angles), np.sin(angles)]), 2, "polyline"))
    assert scene.move((0, -100)) == approx((0, -4.5), abs=0.002)


@pytest.mark.parametrize("name", FIGURES)
def test_a_corridor_that_fits_exactly_can_be_walked(name):
    dimensions, height = dimensions_of(name), 2 * FIGURES[name][1]
    walls = [block(*[(x, x + 1), y, (-2, 2)][:dimensions]) for x in range(-1, 9) for y in ((-1, 0), (height, 3))]
    scene = Scene(standing(name, 0, gap=0), walls)
    for press in (0, 0.1, -0.1):
        start = scene.position
        assert (scene.move((2, press)) - start)[:2] == approx((2, 0), abs=1e-9)


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("stride", [0.0125, 0.25, 2.5995, 2.6, 13])
def test_a_corridor_that_fits_exactly_is_entered_and_walked_to_a_skin_from_its_end(name, stride):
    dimensions, height = dimensions_of(name), 2 * FIGURES[name][1]
    ranges = [((0, 9), (-1, 0)), ((0, 9), (height, 3)), ((9, 10), (-1, 3))]
    scene = Scene(standing(name, -3, gap=0), [block(*[*each, (-2, 2)][:dimensions]) for each in ranges])
    for _ in range(math.ceil(13 / stride)):
        scene.move((stride, 0))
    assert scene.position[:2] == approx((9 - 0.4 - SKIN, height / 2), abs=1e-9)


@pytest.mark.parametrize("overhang", [1e-6, 0.01])
def test_a_corner_that_reaches_into_the_path_stops_a_box(overhang):
    scene = Scene(standing("2d-box", -3, gap=-overhang), [block((0, 9), (-1, 0))])
    assert scene.move((9, 0))[0] == approx(-0.4 - SKIN)


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("depth", [0.01, 0.3, 1.5])
def test_a_mover_that_starts_in_a_blocker_can_leave_and_is_never_flung(name, depth):
    dimensions, rng = dimensions_of(name), np.random.default_rng(0)
    floor = [block(*[(-9, 9), (-9, 0), (-9, 9)][:dimensions])]
    for by in rng.normal(size=(20, dimensions)) * 0.1:
        scene = Scene(standing(name, 0, gap=-depth), floor)
        start = scene.position
        assert np.linalg.norm(scene.move(by) - start) <= np.linalg.norm(by) + 1e-12
    scene = Scene(standing(name, 0, gap=-depth), floor)
    assert scene.move((1, 3))[:2] == approx((1, FIGURES[name][1] - depth + 3))


@pytest.mark.parametrize("x", [0.6, 1.2, 1.5, 1.9])
def test_being_inside_one_blocker_opens_no_way_through_another(x):
    scene = Scene(Placed(BALL, (x, 0)), [WALL, block((-3.01, -3), (-10, 10))])
    assert scene.move((-20, 0))[0] >= -2.5 - 1e-9


def test_the_order_of_the_blockers_changes_nothing():
    blockers = [block((1, 2), (-9, 9)), block((-9, 9), (1, 2)), Placed(BALL, (0.9, 0.9))]
    ends = {tuple(Scene(Placed(BALL, (-1, -2)), each).move((5, 5))) for each in permutations(blockers)}
    assert len(ends) == 1


def test_a_move_that_runs_out_of_work_ends_somewhere_safe():
    floor = ground([(x, x % 2 / 10) for x in range(-20, 21)], 2, "polyline")
    ends = np.array([Scene(Placed(BALL, (0, 2)), floor).move((10, -10), work=work) for work in range(0, 400, 7)])
    assert (ends[:, 1] > 0.5).all()
    assert ends[0].tolist() == [0, 2]
    assert ends[-1, 0] > 5
