"""Closed rooms around the origin, with sharp corners, stairs and seams, and a plain test of what lies inside each."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from tests.geometry.exactness.solids import dot, norm, unit
from tests.geometry.slides.figures import ground, sheet, slab
from tests.geometry.slides.scene import Placed, block

KINDS = {2: ("boxes", "polyline", "tiles"), 3: ("boxes", "mesh", "heightfield", "cave")}

_CEILING = 3.0


class Room(NamedTuple):
    blockers: list[Placed]
    holds: Callable
    """Says of each row of points whether it is inside."""


def _floor_profile(rng):
    """Flat at the origin, and then stairs, ramps, notches and seams at random, from x = -14 to 14."""
    halves = []
    for _ in range(2):
        points = [np.array([1.0, -2.0])]
        while points[-1][0] < 14:
            rise, run = rng.uniform(0.1, 0.45) * (1 if points[-1][1] < -2 else -1), rng.uniform(0.3, 1.2)
            features = [[(0, rise), (run, 0)] * 3, [(run, 3 * rise)], [(run, 0)] * 2, [(run, -1.5), (run, 1.5)]]
            points.extend(points[-1] + np.cumsum(features[rng.integers(4)], axis=0))
        halves.append(np.array(points))
    return np.vstack([halves[0][::-1] * [-1, 1], halves[1]])


def _side_view(rng, make):
    """Its roof is jagged, and comes down to the floor in a wedge at each end."""
    floor = _floor_profile(rng)
    roof = [(x, rng.uniform(1.5, 2.5) + 6 * (index % 2)) for index, x in enumerate(np.linspace(12, -12, 13))]
    outline = np.vstack([floor, floor[-1] + [20, 0], roof, floor[0] - [20, 0], floor[0]])
    blockers = [slab(*edge, 2, 0.01, 0) for edge in pairwise(outline)] if make == "boxes" else ground(outline, 2, make)
    return Room(blockers, lambda points: shapely.contains_xy(shapely.Polygon(outline), points))


def _tile_cave(rng):
    solid = np.pad(rng.random((30, 30)) < 0.1, 1, constant_values=True)
    solid[13:19, 14:18] = False
    cell = np.array([rng.choice([1.0, 0.81]), rng.choice([1.0, 0.61])])

    def holds(points):
        column, row = np.clip(np.floor(points / cell + 16), 0, 31).astype(int).T
        return ~solid[row, column]

    return Room([Placed(shapes.Tiles(cell_size=tuple(cell), rows=solid.astype(int)), tuple(-16 * cell))], holds)


def _walls(plan, make):
    if make != "boxes":
        return [Placed(sheet(np.array([[(x, y, z) for y in (-9, -1, 9)] for x, z in plan])), (0, 0, 0))]
    upright = Rotation.from_rotvec([np.pi / 2, 0, 0])
    return [
        Placed(model, tuple(upright.apply(position)), tuple((upright * Rotation.from_quat(rotation)).as_quat()))
        for model, position, rotation in (slab(*edge, 3, 0.01, 18) for edge in pairwise(plan))
    ]


def _hall(rng, make):
    """Its plan is a star."""
    angles = (np.arange(14) + rng.uniform(0, 0.9, 14)) * 2 * np.pi / 14
    radii = np.where(np.arange(14) % 2, rng.uniform(8, 13, 14), rng.uniform(2.5, 6, 14))
    plan = (np.column_stack([np.cos(angles), np.sin(angles)]) * radii[:, None])[[*range(14), 0]]
    if make == "heightfield":
        heights = np.round(rng.normal(size=(29, 29)) * 1.5) / 4 - 3
        floor = [Placed(shapes.Heightfield(cell_size=(1, 1), heights=heights), (-14, 0, -14))]
    else:
        profile = _floor_profile(rng)
        floor = ground(profile, 3, make)

    def height_at(x, z):
        if make != "heightfield":
            return np.interp(x, profile[:, 0] + np.arange(len(profile)) * 1e-12, profile[:, 1])
        (column, u), (row, v) = np.divmod(np.clip(x + 14, 0, 27.9), 1), np.divmod(np.clip(z + 14, 0, 27.9), 1)
        column, row = column.astype(int), row.astype(int)
        near, far, side = heights[row, column], heights[row + 1, column + 1], heights[row + (v > u), column + (v <= u)]
        return near + (side - near) * np.maximum(u, v) + (far - side) * np.minimum(u, v)

    def holds(points):
        x, y, z = points.T
        return shapely.contains_xy(shapely.Polygon(plan), x, z) & (y > height_at(x, z)) & (y < _CEILING)

    return Room([*floor, *_walls(plan, make), block((-14, 14), (_CEILING, _CEILING + 0.01), (-14, 14))], holds)


def _mesh_cave(rng):
    """A ball of spikes and pits, with no flat or level face."""
    rays = unit(np.vstack([rng.normal(size=(40, 3)), np.eye(3), -np.eye(3)]))
    triangles, vertices = ConvexHull(rays).simplices, rays * rng.uniform(3, 11, (len(rays), 1))
    facing = np.sign(np.linalg.det(vertices[triangles]))

    def holds(points):
        """From inside, the triangles fill the whole sky."""
        a, b, c = unit(vertices[triangles].transpose(1, 0, 2)[:, None] - points[:, None])
        angles = 2 * np.arctan2(dot(a, np.cross(b, c)), norm(a) + dot(a, b) + dot(b, c) + dot(c, a))
        return angles @ facing > 2 * np.pi

    return Room([Placed(shapes.Mesh(vertices=vertices, triangles=triangles), (0, 0, 0))], holds)


def random_room(rng, dimensions, kind):
    if kind in ("tiles", "cave"):
        return _tile_cave(rng) if kind == "tiles" else _mesh_cave(rng)
    return _side_view(rng, kind) if dimensions == 2 else _hall(rng, kind)
