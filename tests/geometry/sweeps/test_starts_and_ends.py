"""How a sweep treats a shape that it starts on, ends on, or can't finish with."""

import math

import pytest
from pytest import approx

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.geometry.build import build_shape
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.sweep import convex, sweep
from hitpoint_server.geometry.sweep.course import Course
from hitpoint_server.geometry.vectors import ZERO

CIRCLE, SQUARE = shapes.Circle(radius=1), shapes.Box(size=(2, 2))
RIGHT, UP, DOWN = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, -1.0, 0.0)

CORNERS = [
    shapes.Tiles(cell_size=(1, 1), rows=[[1] * 9, [1, 0] * 4 + [1], *[[0] * 8 + [1]] * 4]),
    shapes.Polyline(points=[(0, 2), (3, 2), (4, 2), (8, 2), (8, 6)]),
    shapes.Polygon(points=[(0, 0), (9, 0), (9, 6), (8, 6), (8, 2), (4, 2), (0, 2)]),
]
"""Each is a floor at y = 2, and a wall at x = 8."""


def _built(model):
    return build_shape(model, 2, LevelLimits())


def _at(x, y):
    return Pose((float(x), float(y), 0.0), IDENTITY, 1.0)


def _sweep(mover, start, direction, distance, target):
    a, b = _built(mover), _built(target)
    work = Work(remaining=1000)
    return sweep(a.shape, _at(*start), direction, float(distance), b.shape, _at(0, 0), 0.0, ZERO, 2, work)


@pytest.mark.parametrize("mover", [CIRCLE, SQUARE])
@pytest.mark.parametrize("target", CORNERS)
def test_a_sweep_that_starts_on_a_floor_hits_only_what_it_moves_into(mover, target):
    assert _sweep(mover, (2.5, 3), UP, 9, target).distance == math.inf
    assert _sweep(mover, (2.5, 3), RIGHT, 4, target).distance == math.inf
    assert _sweep(mover, (2.5, 3), DOWN, 0, target).distance == math.inf
    down, onward = _sweep(mover, (2.5, 3), DOWN, 9, target), _sweep(mover, (2.5, 3), RIGHT, 9, target)
    assert (down.distance, down.normal, down.started_inside) == (0, UP, False)
    assert (onward.distance, onward.normal) == (approx(4.5, abs=1e-12), (-1, 0, 0))


@pytest.mark.parametrize("mover", [CIRCLE, SQUARE])
def test_a_sweep_that_ends_in_exact_touch_hits(mover):
    assert _sweep(mover, (-5, 0), RIGHT, 3, SQUARE).distance == 3
    assert _sweep(mover, (-5, 0), RIGHT, 3 - 1e-9, SQUARE).distance == math.inf


def test_a_sweep_that_runs_out_of_steps_stops_short_of_the_hit(monkeypatch):
    monkeypatch.setattr(convex, "MOST_STEPS", 2)  # Called from Python, the kernel runs as Python.
    ball, course = _built(CIRCLE).shape, Course(direction=RIGHT, rounding=1e-12, dimensions=2)
    hit = convex.sweep_convex(ball, _at(-10, 1.9), ball, 1.0, course, 0.0, 20.0)
    assert 5 < hit.distance < 10 - math.sqrt(4 - 1.9**2) - 0.1
