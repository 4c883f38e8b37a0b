"""A ball swept against a triangle, in closed form unless it comes near an edge: the pair that bullets make."""

import math

from hitpoint_server.compiled import Span, inlined
from hitpoint_server.geometry.shape import NO_HIT, Hit
from hitpoint_server.geometry.sweep.course import Course
from hitpoint_server.geometry.tolerances import GRAZING
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    cross,
    dot,
    length,
    lesser,
    plane_normal,
    subtract,
    times,
)

UNDECIDED = Hit(-1.0, ZERO, ZERO, False)


@inlined
def ball_on_triangle(
    centre: Vec3, radius: float, corners: Span[Vec3], scale: float, course: Course, level: float, limit: float
) -> Hit:
    direction, rounding, reach = course.direction, course.rounding, radius + level
    first, second, third = times(corners[0], scale), times(corners[1], scale), times(corners[2], scale)
    face = plane_normal(subtract(second, first), subtract(third, first))
    height = dot(subtract(centre, first), face)
    normal = times(face, math.copysign(1.0, height))
    gap, closing = abs(height) - reach, -dot(direction, normal)
    if gap <= rounding:
        return UNDECIDED
    if closing <= GRAZING or gap - closing * limit > rounding:
        return NO_HIT
    # The ball is within reach of the plane from `enters` to `leaves`.
    enters, leaves = lesser(gap / closing, limit), lesser((gap + 2.0 * reach + rounding) / closing, limit)
    earliest = (gap - rounding) / closing
    start, over = third, True
    for end in (first, second, third):
        outward = cross(subtract(end, start), face)
        beside, drift = dot(subtract(centre, start), outward), dot(direction, outward)
        if beside + lesser(drift * earliest, drift * leaves) > (reach + rounding) * length(outward):
            return NO_HIT
        over &= beside + drift * enters <= 0.0
        start = end
    if not over or face == ZERO:
        return UNDECIDED
    return Hit(enters, along(along(centre, direction, enters), normal, -reach), normal, False)
