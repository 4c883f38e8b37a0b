"""Movers that are 0.8 wide and at most 1.8 tall, and ground of every make."""

from itertools import pairwise, product

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from tests.geometry.slides.scene import SKIN, Placed

RADIUS = 0.4

_RING = [(RADIUS * np.cos(angle), RADIUS * np.sin(angle)) for angle in np.arange(6) * np.pi / 3]

FIGURES = {
    "2d-circle": (shapes.Circle(radius=RADIUS), RADIUS),
    "2d-box": (shapes.Box(size=(0.8, 1.8)), 0.9),
    "2d-capsule": (shapes.Capsule(radius=RADIUS, height=1.8), 0.9),
    "2d-polygon": (shapes.Polygon(points=[(-0.4, -0.9), (0.4, -0.9), (0.4, 0.9), (0, 0.5), (-0.4, 0.9)]), 0.9),
    "3d-sphere": (shapes.Sphere(radius=RADIUS), RADIUS),
    "3d-box": (shapes.Box(size=(0.8, 1.8, 0.8)), 0.9),
    "3d-capsule": (shapes.Capsule(radius=RADIUS, height=1.8), 0.9),
    "3d-cylinder": (shapes.Cylinder(radius=RADIUS, height=1.8), 0.9),
    "3d-hull": (shapes.Hull(points=[(x, y, z) for (x, z), y in product(_RING, (-0.9, 0.9))]), 0.9),
}
"""Each with the height of its centre above its feet."""

MAKES = {2: ("boxes", "polyline", "polygon"), 3: ("boxes", "mesh")}
ON_EVERY_MAKE = [(name, make) for name in FIGURES for make in MAKES[int(name[0])]]


def dimensions_of(name):
    return int(name[0])


def standing(name, x, y=0.0, gap=SKIN):
    model, height = FIGURES[name]
    return Placed(model, (x, y + height + gap, 0.0)[: dimensions_of(name)])


def feet(name, position):
    return position[1] - FIGURES[name][1]


def slab(start, end, dimensions, thickness, depth):
    """A box whose top runs from `start` to `end`, left to right."""
    start, end = np.array(start, float), np.array(end, float)
    (dx, dy), length = end - start, np.linalg.norm(end - start)
    centre = (start + end) / 2 + np.array([dy, -dx]) / length * thickness / 2
    turn = Rotation.from_rotvec([0, 0, np.arctan2(dy, dx)]).as_quat()
    return Placed(shapes.Box(size=(length, thickness, depth)[:dimensions]), (*centre, 0.0)[:dimensions], tuple(turn))


def sheet(grid):
    """The mesh through a grid of points."""
    index = np.arange(grid.shape[0] * grid.shape[1]).reshape(grid.shape[:2])
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    return shapes.Mesh(vertices=grid.reshape(-1, 3), triangles=np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3))


def ground(profile, dimensions, make, depth=40.0):
    """Blockers whose top, seen from the side, is a line of points from left to right."""
    profile, origin = np.array(profile, float), (0.0,) * dimensions
    match make:
        case "boxes":
            return [slab(start, end, dimensions, 0.05, depth) for start, end in pairwise(profile)]
        case "polyline":
            return [Placed(shapes.Polyline(points=profile), origin)]
        case "polygon":
            base = [(x, profile[:, 1].min() - 1) for x in profile[[-1, 0], 0]]
            return [Placed(shapes.Polygon(points=np.vstack([profile, base])), origin)]
    grid = np.array([[(x, y, z) for z in np.linspace(-depth / 2, depth / 2, 5)] for x, y in profile])
    return [Placed(sheet(grid), origin)]


def stairs(rise, tread, count):
    """A profile that climbs from x = 0, with a landing at each end."""
    corners = [(step * tread, (step + top) * rise) for step in range(count) for top in (0, 1)]
    return [(-30, 0), *corners, (30, count * rise)]
