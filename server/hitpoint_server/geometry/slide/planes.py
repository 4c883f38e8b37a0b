"""The surfaces that a mover is up against, and the motion that they leave to it."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined, kernel, local
from hitpoint_server.geometry.slide.types import STEEPEST, Walker
from hitpoint_server.geometry.tolerances import GRAZING
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, greater, length, plane_normal, reject, times, unit

_MOST_PLANES = 6

# A slope of exactly `max_slope` is walked on, even if its corners were rounded to float32.
_SLOPE_ROUNDING = 1e-6


class Planes(Struct):
    normals: Annotated[Span[Vec3], Inline(_MOST_PLANES)]
    added: int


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


@kernel
def allowed(planes: Planes, walker: Walker, wish: Vec3) -> Vec3:
    """What is left of a motion. To a character a steep slope is a wall, and ground sets its height but not its way."""
    normals, up = _normals(planes), walker.up
    if len(normals) == 0:
        return wish
    if up != ZERO:
        walls = local(Planes)
        walls.added = 0
        for index in range(len(normals)):
            if dot(normals[index], up) >= -GRAZING and not is_walkable(walker, normals[index]):
                add_plane(walls, flattened(normals[index], up))
        across, rise = _nearest_outside(_normals(walls), reject(wish, up)), dot(wish, up)
        for index in range(len(normals)):
            if is_walkable(walker, normals[index]):
                needed = -dot(across, normals[index]) / dot(up, normals[index])
                if needed > greater(rise, STEEPEST * length(across)):
                    across, needed = times(across, STEEPEST * length(across) / needed), STEEPEST * length(across)
                rise = greater(rise, needed)
        wish = along(across, up, rise)
    return _nearest_outside(normals, wish)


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
