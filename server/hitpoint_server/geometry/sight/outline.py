"""Points of a shape to aim rays at: around its outline as an eye sees it, less than a tenth of the way apart."""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined, kernel, local, view
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.parts.blocks import Block, nth_rectangle
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, POLYLINE, TILES, Part, Parts, load_corners
from hitpoint_server.geometry.pose import Pose, to_local, to_world
from hitpoint_server.geometry.shape import CAPSULE, PARTS, Shape
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    cross,
    dot,
    length,
    lesser,
    negate,
    perpendicular,
    subtract,
    times,
    unit,
)

# A quarter turn, as cosines and sines. Two directions close to each axis find both ends of a straight side.
_QUARTER = ((0.9994, 0.0349), (0.866, 0.5), (0.5, 0.866), (0.0349, 0.9994))
_CORNERS = 4 * len(_QUARTER)
_STEPS = 11
"""No two neighbours are farther apart than the outline's length over this."""
_INSET = 1e-3
"""Points are drawn in by this share, so that a shape which rests against a thin wall doesn't show through it."""
_MOST_TILT = 0.7


class Outline(Struct):
    points: Annotated[Span[Vec3], Inline(2 * _CORNERS + _STEPS)]
    count: int


class _Corners(Struct):
    points: Annotated[Span[Vec3], Inline(_CORNERS)]
    lengths: Annotated[Span[float], Inline(_CORNERS)]
    """From each to the next, as the eye sees it."""


@inlined
def axes_across(ahead: Vec3, upright: Vec3) -> tuple[Vec3, Vec3]:
    """Unit vectors at right angles to the unit vector `ahead` and to each other. The second is nearest to `upright`."""
    right = cross(ahead, upright)
    right = unit(right if dot(right, right) > 1e-12 * dot(upright, upright) else perpendicular(ahead))
    return right, cross(right, ahead)


@inlined
def _add(outline: Outline, point: Vec3) -> None:
    outline.points[outline.count] = point
    outline.count += 1


@inlined
def _edge_point(shape: Shape, outward: Vec3, ahead: Vec3, tilt: float) -> Vec3:
    """Where a line from the eye grazes the shape. Near an eye, that is tilted toward it."""
    tilted = along(times(outward, math.sqrt(1.0 - tilt * tilt)), ahead, -tilt)
    return along(support(shape, outward if shape.radius > 0.0 else tilted), tilted, shape.radius)


@inlined
def _trace_flat(outline: Outline, shape: Shape, ahead: Vec3, tilt: float) -> None:
    side = perpendicular(ahead)
    left, right = _edge_point(shape, side, ahead, tilt), _edge_point(shape, negate(side), ahead, tilt)
    for step in range(_STEPS + 1):
        _add(outline, along(left, subtract(right, left), _INSET + (1.0 - 2.0 * _INSET) * step / _STEPS))


@inlined
def _trace_solid(outline: Outline, shape: Shape, ahead: Vec3, tilt: float) -> None:
    right, up = axes_across(ahead, shape.half if shape.kind == CAPSULE else (0.0, 1.0, 0.0))
    polygon, middle, around = local(_Corners), ZERO, 0.0
    corners, lengths = polygon.points, polygon.lengths
    for quarter in range(4):
        for index in range(len(_QUARTER)):
            cosine, sine = _QUARTER[index]
            corner = _edge_point(shape, along(times(right, cosine), up, sine), ahead, tilt)
            corners[quarter * len(_QUARTER) + index], middle = corner, along(middle, corner, 1.0 / _CORNERS)
        right, up = up, negate(right)
    for index in range(_CORNERS):
        lengths[index] = length(cross(subtract(corners[(index + 1) % _CORNERS], corners[index]), ahead))
        around += lengths[index]
    per_unit = _STEPS / around if around > 0.0 else 0.0
    for index in range(_CORNERS):
        edge = subtract(corners[(index + 1) % _CORNERS], corners[index])
        steps = lengths[index] * per_unit
        count = int(steps) + 1 if steps > 0.15 else 0
        for step in range(count):
            point = along(corners[index], edge, step / count)
            _add(outline, along(point, subtract(middle, point), _INSET))
    for quarter in range(4):  # For what is seen through a hole.
        _add(outline, times(add(middle, corners[quarter * len(_QUARTER)]), 0.5))


@inlined
def _trace_parts(outline: Outline, shape: Shape) -> None:
    """The centres of some parts, spread evenly over them all."""
    parts, part = view(Parts, shape.address), local(Part)
    if parts.kind == HEIGHTFIELD:
        return  # Not all of its cells are parts.
    total = len(parts.indexes) // 3
    if parts.kind == TILES or parts.kind == POLYLINE:
        total = view(Block, parts.root).part_count if parts.kind == TILES else len(parts.vertices) - 1
    count = min(total, 2 * _CORNERS)
    for index in range(count):
        number = index * total // count
        load_corners(part, shape, nth_rectangle(parts.root, number) if parts.kind == TILES else number)
        centre = ZERO
        for corner in range(part.count):
            centre = along(centre, part.corners[corner], 1.0 / part.count)
        _add(outline, centre)


@kernel
def trace_outline(outline: Outline, shape: Shape, pose: Pose, eye: Vec3, dimensions: int) -> None:
    """Every point belongs to the shape, and is in the level's frame."""
    outline.count = 0
    toward = subtract(shape.centre, to_local(pose, eye))
    distance = length(toward)
    ahead = times(toward, 1.0 / distance) if distance > 0.0 else (1.0, 0.0, 0.0)
    width = shape.radius if shape.radius > 0.0 else lesser(shape.half[0], shape.half[1])
    tilt = lesser(abs(width) / distance, _MOST_TILT) if distance > 0.0 else 0.0
    if shape.kind == PARTS:
        _trace_parts(outline, shape)
    elif dimensions == 2:
        _trace_flat(outline, shape, ahead, tilt)
    else:
        _trace_solid(outline, shape, ahead, tilt)
    for index in range(outline.count):
        outline.points[index] = to_world(pose, outline.points[index])
