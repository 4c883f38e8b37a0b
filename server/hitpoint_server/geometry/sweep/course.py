"""The straight path of a sweep, and the gap at which it stops."""

import math

from hitpoint_server.compiled import Struct, inlined
from hitpoint_server.geometry.shape import Hit
from hitpoint_server.geometry.tolerances import GRAZING
from hitpoint_server.geometry.vectors import ZERO, Vec3, dot


class Course(Struct):
    """Many parts act as one surface, with no seams, as long as the mover starts with a gap above `level` to them all.

    So a mover that rests on something is swept to a level just under the gap that it has, even if that is negative.
    """

    offset: Vec3
    """Where the path starts, from the mover's pose. Apart from the pose, it keeps its digits far from the origin."""
    direction: Vec3
    length: float
    level: float
    rounding: float
    """A gap within this of `level` has reached it."""
    ridden: Vec3
    """The normal of a surface that the mover starts on and doesn't go into, or ZERO."""
    ridden_gap: float
    """Parts that lie at least this far behind the mover, along `ridden`, are more of that surface."""
    dimensions: int


@inlined
def heads_into(direction: Vec3, normal: Vec3) -> bool:
    return dot(direction, normal) < -GRAZING


@inlined
def ride(course: Course, normal: Vec3, gap: float) -> None:
    course.ridden, course.ridden_gap = ZERO if heads_into(course.direction, normal) else normal, gap


@inlined
def precedence(course: Course, hit: Hit) -> float:
    """Orders hits. Of two at one place, the surface was the nearer just before, and the seam's edge came on faster."""
    return hit.distance - course.rounding * dot(course.direction, hit.normal)


@inlined
def distance_at_gap(course: Course, hit: Hit, gap: float) -> float:
    """Where the mover was `gap` from the plane that it hit. Negative if it started nearer than that."""
    if hit.distance == math.inf or gap == course.level:
        return hit.distance
    return hit.distance + (gap - course.level) / dot(course.direction, hit.normal)
