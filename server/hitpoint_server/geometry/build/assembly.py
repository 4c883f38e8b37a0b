"""Puts checked arrays together as the structs that kernels read."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span, Struct
from hitpoint_server.geometry.build.checks import Floats, check_width
from hitpoint_server.geometry.build.grids import Grid
from hitpoint_server.geometry.parts.layout import Parts
from hitpoint_server.geometry.shape import HULL, PARTS, Hull, Shape
from hitpoint_server.geometry.tree import build_tree
from hitpoint_server.geometry.vectors import ZERO, Vec3


class Assembly(NamedTuple):
    shape: Shape
    struct: Struct | None = None
    """What `shape.address` points at, unless it has a `grid`."""
    tables: dict[str, Any] | None = None
    """Arrays to keep in place of the model's lists."""
    grid: Grid | None = None


class Extent(NamedTuple):
    centre: Vec3
    half: Vec3


def extent_of(field: str, low: Floats, high: Floats, limits: LevelLimits) -> Extent:
    """The bounds of boxes or points, which must be within the limit of size."""
    if not len(low):
        return Extent(ZERO, ZERO)
    # A column at a time, since NumPy is slow to reduce many short rows.
    x, y, z = ((float(low[:, axis].min()), float(high[:, axis].max())) for axis in range(3))
    return _extent_between(field, x, y, z, limits)


def _extent_between(
    field: str, x: Sequence[float], y: Sequence[float], z: Sequence[float], limits: LevelLimits
) -> Extent:
    check_width(field, max(x[1] - x[0], y[1] - y[0], z[1] - z[0]), limits)
    centre = (0.5 * (x[0] + x[1]), 0.5 * (y[0] + y[1]), 0.5 * (z[0] + z[1]))
    return Extent(centre, (0.5 * (x[1] - x[0]), 0.5 * (y[1] - y[0]), 0.5 * (z[1] - z[0])))


def in_space(points: Floats) -> Floats:
    """2D points in the plane z = 0."""
    placed = np.zeros((len(points), 3))
    placed[:, :2] = points
    return placed


def boxes_around(*corners: Floats) -> Floats:
    """Rows of low x, y, z and high x, y, z, given each part's first corner, each part's second, and so on."""
    low = high = corners[0]
    for corner in corners[1:]:
        low, high = np.minimum(low, corner), np.maximum(high, corner)
    return np.hstack((low, high))


def assemble_hull(points: Floats, extent: Extent, given: Floats) -> Assembly:
    hull = Hull(points=Span(points))
    return Assembly(Shape(HULL, *extent, 0.0, hull.address), hull, {"points": given})


def assemble_parts(
    parts: Parts, extent: Extent, boxes: Floats, tables: dict[str, Any], items: NDArray[np.int32] | None = None
) -> Assembly:
    tree = build_tree(boxes, items)
    parts.tree.nodes, parts.tree.origin = tree.nodes, tree.origin
    return Assembly(Shape(PARTS, *extent, 0.0, parts.address), parts, tables)


def assemble_grid(grid: Grid, limits: LevelLimits) -> Assembly:
    bounds, values = grid.bounds, {} if grid.values is None else {"values": grid.values}
    extent = _extent_between(grid.field, bounds[0::3], bounds[1::3], bounds[2::3], limits)
    return Assembly(Shape(PARTS, *extent, 0.0, grid.parts.ctypes.data), None, {grid.field: None, **values}, grid)
