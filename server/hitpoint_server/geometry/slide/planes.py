"""The surfaces that a mover is up against, and the motion that they leave to it."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.slide.types import STEEPEST, Walker
from hitpoint_server.geometry.tolerances import GRAZING
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    dot,
    greater,
    length,
    lesser,
    negate,
    plane_normal,
    reject,
    subtract,
    times,
    unit,
)

_MOST_PLANES = 6

# A slope of exactly `max_slope` is walked on, even if its corners were rounded to float32.
_SLOPE_ROUNDING = 1e-6


class Planes(Struct):
    normals: Annotated[Span[Vec3], Inline(_MOST_PLANES)]
    added: int


class _Limits(Struct):
    normals: Annotated[Span[Vec3], Inline(2 * _MOST_PLANES)]


@inlined
def add_plane(planes: Planes, normal: Vec3) -> None:
    """Past the most that are kept, it takes the place of the oldest."""
    planes.normals[planes.added % _MOST_PLANES] = normal
    planes.added += 1


@inlined
def _normals(planes: Planes) -> Span[Vec3]:
    return planes.normals.part(0, planes.added if planes.added < _MOST_PLANES else _MOST_PLANES)


@inlined
def is_walkable(walker: Walker, normal: Vec3) -> bool:
    return dot(normal, walker.up) > greater(walker.least_up - _SLOPE_ROUNDING, _SLOPE_ROUNDING)


@kernel
def flattened(vector: Vec3, up: Vec3) -> Vec3:
    """The direction of a vector across the ground, or ZERO."""
    return unit(reject(vector, up))


@entry
def outside_planes(planes: Planes, wish: Vec3) -> Vec3:
    """What is left of a motion, for a mover that doesn't walk."""
    return _nearest_outside(_normals(planes), wish)


@kernel
def crevice_normal(planes: Planes, walker: Walker) -> Vec3:
    """The normal of the ground that steep planes make by bearing a character's weight together, or ZERO."""
    normals = _normals(planes)
    for index in range(len(normals)):
        if is_walkable(walker, normals[index]):
            return ZERO
    down = negate(walker.up)
    borne = subtract(outside_planes(planes, down), down)
    return unit(borne) if length(borne) > _SLOPE_ROUNDING and is_walkable(walker, unit(borne)) else ZERO


@entry
def allowed(planes: Planes, walker: Walker, wish: Vec3) -> Vec3:
    """What is left of a motion. To a character a steep slope is a wall, and ground sets its height but not its way."""
    normals = _normals(planes)
    if len(normals) == 0 or walker.up == ZERO:
        return _nearest_outside(normals, wish)
    airborne = _past_walls(normals, walker, wish)
    if _clears(normals, airborne):
        return airborne
    best, best_pace = ZERO, 0.0
    for index in range(len(normals)):
        if is_walkable(walker, normals[index]):
            across = _across_ground(normals, index, walker.up, wish)
            rise, pace = -dot(across, normals[index]) / dot(walker.up, normals[index]), length(across)
            if pace > best_pace:
                best, best_pace = times(along(across, walker.up, rise), lesser(STEEPEST * pace / abs(rise), 1.0)), pace
    # Going by way of the horizontal leaves it a rounding off the ground.
    return _nearest_outside(normals, best)


@inlined
def _past_walls(normals: Span[Vec3], walker: Walker, wish: Vec3) -> Vec3:
    """A character's motion, ground aside. It can't push its way up a steep slope, nor hold itself there by pushing."""
    limits, count, up = local(_Limits).normals, 0, walker.up
    for index in range(len(normals)):
        if dot(normals[index], up) >= -GRAZING and not is_walkable(walker, normals[index]):
            limits[count], count = flattened(normals[index], up), count + 1
    if dot(wish, up) < 0.0:
        wish = along(_nearest_outside(limits.part(0, count), reject(wish, up)), up, dot(wish, up))
    for index in range(len(normals)):
        if not is_walkable(walker, normals[index]):
            limits[count], count = normals[index], count + 1
    return _nearest_outside(limits.part(0, count), wish)


@inlined
def _across_ground(normals: Span[Vec3], ground: int, up: Vec3, wish: Vec3) -> Vec3:
    """The level part of a motion that keeps to one plane. Every other is a wall along the line where the two meet."""
    limits, floor = local(_Limits).normals, normals[ground]
    for index in range(len(normals)):
        wall = along(normals[index], floor, -dot(normals[index], up) / dot(floor, up))
        limits[index] = flattened(wall, up) if length(wall) > GRAZING else ZERO
    return _nearest_outside(limits.part(0, len(normals)), reject(wish, up))


@kernel
def _nearest_outside(normals: Span[Vec3], wish: Vec3) -> Vec3:
    """The nearest motion that goes into no plane: the wish itself, or its part along one plane or along one crease."""
    if _clears(normals, wish):
        return wish
    best = ZERO
    for first in range(len(normals)):
        for second in range(first + 1):
            if first == second:
                left = reject(wish, normals[first])
            else:
                crease = plane_normal(normals[first], normals[second])
                left = times(crease, dot(wish, crease))
            if dot(left, left) > dot(best, best) and _clears(normals, left):
                best = left
    return best


@kernel
def _clears(normals: Span[Vec3], motion: Vec3) -> bool:
    deepest = 0.0
    for index in range(len(normals)):
        deepest = greater(deepest, -dot(motion, normals[index]))
    return deepest <= 0.5 * GRAZING * length(motion)
