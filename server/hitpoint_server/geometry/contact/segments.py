"""Capsules, balls, segments and points against each other. `a`'s core runs from `-half_a` to `half_a`."""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.contact.cores import NO_AXIS, UNDECIDED, Axis, grown_contact, wider
from hitpoint_server.geometry.shape import NO_CONTACT, Contact
from hitpoint_server.geometry.tolerances import CLOSE, PARALLEL
from hitpoint_server.geometry.vectors import (
    VANISHING,
    Vec3,
    along,
    clamp,
    cross,
    dot,
    perpendicular,
    reciprocal,
    reject,
    subtract,
    times,
    unit,
)


@inlined
def nearest_on_segments(half_a: Vec3, centre_b: Vec3, half_b: Vec3) -> tuple[Vec3, Vec3]:
    """The point of `a` that is nearest to `b`, and the way from there to `b`."""
    squared_b, both = dot(half_b, half_b), dot(half_a, half_b)
    per_a, per_b = reciprocal(dot(half_a, half_a)), reciprocal(squared_b)
    # Seen along `a`. The usual determinant loses twice as many digits when the two are nearly parallel.
    slant = along(half_b, half_a, -both * per_a)
    aside = along(centre_b, half_a, -dot(centre_b, half_a) * per_a)
    if dot(slant, slant) > PARALLEL * PARALLEL * squared_b:
        on_b = clamp(-dot(aside, slant) / dot(slant, slant), 1.0)
    else:
        level = -dot(centre_b, half_b)
        on_b = 0.5 * (clamp((level - both) * per_b, 1.0) + clamp((level + both) * per_b, 1.0))
    on_a = clamp((dot(centre_b, half_a) + on_b * both) * per_a, 1.0)
    from_a = along(centre_b, half_a, -on_a)
    return times(half_a, on_a), along(from_a, half_b, clamp(-dot(from_a, half_b) * per_b, 1.0))


@inlined
def segments_contact(
    half_a: Vec3,
    radius_a: float,
    centre_b: Vec3,
    half_b: Vec3,
    radius_b: float,
    reach: float,
    flat: bool,
    thorough: bool,
) -> Contact:
    """Unless `thorough`, cores that all but meet are UNDECIDED."""
    if dot(half_b, half_b) == 0.0:
        on_a = times(half_a, clamp(dot(centre_b, half_a) * reciprocal(dot(half_a, half_a)), 1.0))
        across = subtract(centre_b, on_a)
    else:
        on_a, across = nearest_on_segments(half_a, centre_b, half_b)
    limit = radius_a + radius_b + reach
    squared = dot(across, across)
    if squared > limit * limit:
        return NO_CONTACT
    if squared > CLOSE * CLOSE * (dot(half_a, half_a) + dot(half_b, half_b)) + VANISHING:
        axis = Axis(math.sqrt(squared), unit(across))
    elif thorough:
        axis = _axis_when_close(half_a, centre_b, half_b, across, flat)
    else:
        return UNDECIDED
    return grown_contact(axis, on_a, across, radius_a, radius_b)


@kernel
def _axis_when_close(half_a: Vec3, centre_b: Vec3, half_b: Vec3, across: Vec3, flat: bool) -> Axis:
    """Tries the normal of each pair of features, since `across` is mostly rounding. It is nothing where they cross."""
    common = across if flat else cross(half_a, reject(half_b, half_a))
    sides = (reject(across, half_a), reject(across, half_b), perpendicular(half_a), perpendicular(half_b))
    best = NO_AXIS
    for direction in (common, sides[0], sides[1], sides[2], sides[3], across):
        normal = unit(direction)
        ahead = dot(normal, centre_b)
        if dot(normal, normal) > 0.0:
            gap = abs(ahead) - abs(dot(normal, half_a)) - abs(dot(normal, half_b))
            best = wider(best, Axis(gap, times(normal, math.copysign(1.0, ahead))))
    return best
