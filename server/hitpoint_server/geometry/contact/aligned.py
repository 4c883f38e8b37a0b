"""Balls and boxes that share their axes. A ball is a box of no size with a radius, so one routine serves all."""

import math

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.cores import middle_of_overlap
from hitpoint_server.geometry.shape import NO_CONTACT, Contact
from hitpoint_server.geometry.vectors import (
    VANISHING,
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    dot,
    greater,
    maximum,
    subtract,
    times,
)


@inlined
def aligned_contact(
    half_a: Vec3, radius_a: float, offset: Vec3, half_b: Vec3, radius_b: float, reach: float, flat: bool, side: float
) -> Contact:
    """The contact, with its point measured from halfway between the centres. `offset` leads from `a` to `b`.

    Swapping the shapes changes no digit. `side`, 1 or -1, is the way that `b` leaves when both ways are as short.
    """
    gaps = subtract(absolute(offset), add(half_a, half_b))
    outside = maximum(gaps, ZERO)
    squared, radii = dot(outside, outside), radius_a + radius_b
    if squared > (radii + reach) * (radii + reach):
        return NO_CONTACT
    x, y, z = times(offset, 0.5)
    point = (
        middle_of_overlap(-x, half_a[0], x, half_b[0]),
        middle_of_overlap(-y, half_a[1], y, half_b[1]),
        middle_of_overlap(-z, half_a[2], z, half_b[2]),
    )
    signs = (_sign(x, side), _sign(y, side), _sign(z, side))
    if squared > VANISHING:
        gap = math.sqrt(squared)
        normal = (signs[0] * outside[0] / gap, signs[1] * outside[1] / gap, signs[2] * outside[2] / gap)
        shift = middle_of_overlap(-0.5 * gap, radius_a, 0.5 * gap, radius_b)
        return Contact(radii - gap, along(point, normal, shift), normal)
    gap = greater(greater(gaps[0], gaps[1]), -math.inf if flat else gaps[2])
    by_x = gaps[0] == gap
    by_y = (gaps[1] == gap) & (not by_x)
    return Contact(radii - gap, point, (signs[0] * by_x, signs[1] * by_y, signs[2] * (not (by_x | by_y))))


@inlined
def _sign(value: float, of_zero: float) -> float:
    return math.copysign(1.0, of_zero if value == 0.0 else value)
