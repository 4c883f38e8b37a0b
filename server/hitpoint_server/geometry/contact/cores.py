"""What the routines for each pair of shapes have in common. They measure between cores, and add the radii last."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.shape import Contact
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, greater, length, lesser

UNDECIDED = Contact(math.inf, ZERO, ZERO)
"""A closed form's answer to a case that it leaves to iteration."""


class Axis(NamedTuple):
    """How far `b` lies beyond `a` along a unit normal. The widest of all axes gives their signed distance."""

    gap: float
    normal: Vec3


NO_AXIS = Axis(-math.inf, (1.0, 0.0, 0.0))


@inlined
def wider(first: Axis, second: Axis) -> Axis:
    return second if second.gap > first.gap else first


@inlined
def middle_of_overlap(low: float, low_extent: float, high: float, high_extent: float) -> float:
    """The middle of what two intervals share, or of the gap between them. Each is a centre and half a length."""
    return 0.5 * (greater(low - low_extent, high - high_extent) + lesser(low + low_extent, high + high_extent))


@inlined
def grown_contact(axis: Axis, on_a: Vec3, across: Vec3, radius_a: float, radius_b: float) -> Contact:
    """The contact of two cores grown by their radii. `on_a` and `on_a + across` are the cores' nearest points.

    Each shape holds the ball around its nearest point, so what those two balls share is in both shapes.
    """
    distance = length(across)
    part = middle_of_overlap(0.0, radius_a, distance, radius_b) / distance if distance > 0.0 else 0.0
    return Contact(radius_a + radius_b - axis.gap, along(on_a, across, part), axis.normal)
