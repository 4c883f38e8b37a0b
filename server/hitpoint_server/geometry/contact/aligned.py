"""Balls and boxes that share their axes. A ball is a box of no size with a radius, so one routine serves all."""

import math

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.cores import Axis, middle_of_overlap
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
def widest_face(gaps: Vec3, offset: Vec3, flat: bool) -> Axis:
    """The widest of a box's own axes, given the gap along each, turned toward `offset`."""
    gap = greater(greater(gaps[0], gaps[1]), -math.inf if flat else gaps[2])
    by_x = 1.0 if gaps[0] == gap else 0.0
    by_y = 1.0 - by_x if gaps[1] == gap else 0.0
    return Axis(gap, _toward((by_x, by_y, 1.0 - by_x - by_y), offset))


@inlined
def aligned_contact(
    half_a: Vec3, radius_a: float, offset: Vec3, half_b: Vec3, radius_b: float, reach: float, flat: bool
) -> Contact:
    """The contact, with its point measured from halfway between the centres. `offset` leads from `a` to `b`.

    Swapping the shapes changes no digit, but for the sign of a normal at right angles to `offset`.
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
    # Whether the cores meet is a toss-up in a crowd, so both cases go through the same sums, with no branch.
    meet, gap, face = 0.0 if squared > VANISHING else 1.0, math.sqrt(squared), widest_face(gaps, offset, flat)
    x, y, z = along(_toward(outside, offset), face.normal, meet)
    normal = (x / (gap + meet), y / (gap + meet), z / (gap + meet))
    shift = middle_of_overlap(-0.5 * gap, radius_a, 0.5 * gap, radius_b)
    return Contact(radii - gap - face.gap * meet, along(point, normal, shift), normal)


@inlined
def _toward(sizes: Vec3, way: Vec3) -> Vec3:
    return (math.copysign(sizes[0], way[0]), math.copysign(sizes[1], way[1]), math.copysign(sizes[2], way[2]))
