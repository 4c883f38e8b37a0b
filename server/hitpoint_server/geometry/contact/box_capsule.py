"""A box from `-half` to `half` against a capsule in its frame, whose core is `centre` plus or minus `half_core`."""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.contact.boxes import clip_to_box, steepness, widest_face
from hitpoint_server.geometry.contact.cores import Axis, grown_contact, wider
from hitpoint_server.geometry.shape import NO_CONTACT, Contact
from hitpoint_server.geometry.tolerances import CLOSE, CONVERGED, PARALLEL
from hitpoint_server.geometry.vectors import (
    VANISHING,
    Vec3,
    absolute,
    add,
    along,
    clamp,
    dot,
    greater,
    largest,
    length,
    lesser,
    reject,
    subtract,
    times,
    unit,
)


@kernel
def box_capsule_contact(half: Vec3, centre: Vec3, half_core: Vec3, radius: float, reach: float, flat: bool) -> Contact:
    limit = radius + reach
    gaps = subtract(absolute(centre), add(half, absolute(half_core)))
    if greater(greater(gaps[0], gaps[1]), gaps[2]) > abs(limit):
        return NO_CONTACT
    rounding = CONVERGED * (largest(half) + largest(half_core))
    axis = widest = _widest_axis(widest_face(gaps, centre, flat), half, centre, half_core, rounding, flat)
    if axis.gap > limit:
        return NO_CONTACT
    steep = steepness(half_core)
    enters, leaves = clip_to_box(add(half, (rounding, rounding, rounding)), centre, steep)
    place = 0.5 * (enters + leaves) if enters <= leaves else _nearest_place(half, centre, half_core, steep)
    on_core = along(centre, half_core, place)
    on_box = _nearest_in_box(half, on_core)
    across = subtract(on_core, on_box)
    # Where a face or an edge gives the whole distance, its normal has more digits than `across`.
    if length(across) > greater(axis.gap, rounding) + rounding:
        axis = Axis(length(across), unit(across))
        if axis.gap < CLOSE * (largest(half) + largest(half_core)):
            axis = _axis_when_close(widest, half, centre, half_core, across)
    return grown_contact(axis, on_box, across, 0.0, radius)


@inlined
def _widest_axis(face: Axis, half: Vec3, centre: Vec3, half_core: Vec3, rounding: float, flat: bool) -> Axis:
    """The widest of the faces, which win a tie, and the normals that the core shares with each edge."""
    x, y, z = half_core
    widest, direction = face.gap + rounding, face.normal
    for across in ((0.0, -z, y), (z, 0.0, -x), (-y, x, 0.0)):
        squared = dot(across, across)
        gap = (abs(dot(across, centre)) - dot(absolute(across), half)) / math.sqrt(squared)
        if (gap > widest) & (squared > VANISHING) & ((across[2] == 0.0) | (not flat)):
            widest, direction = gap, across
    if widest == face.gap + rounding:
        return face
    return Axis(widest, times(unit(direction), math.copysign(1.0, dot(direction, centre))))


@kernel
def _axis_when_close(best: Axis, half: Vec3, centre: Vec3, half_core: Vec3, across: Vec3) -> Axis:
    """Rounding tilts a short `across`, and a long core magnifies that. So it is also tried square to the core."""
    for direction in (across, reject(across, half_core)):
        normal = unit(direction)
        if dot(normal, normal) > 0.0:
            gap = dot(normal, centre) - abs(dot(normal, half_core)) - dot(absolute(normal), half)
            best = wider(best, Axis(gap, normal))
    return best


@inlined
def _nearest_place(half: Vec3, centre: Vec3, half_core: Vec3, steep: Vec3) -> float:
    """Where the core, from -1 to 1, comes nearest to the box; the middle of the stretch, if it runs parallel.

    The slope of the squared distance only rises, and is straight between the places where the core crosses the plane
    of a face. So its zero lies between the last such place where it falls and the first where it climbs.
    """
    falls, fall, climbs, climb = -2.0, 0.0, 2.0, 0.0
    level_from, level_to = 2.0, -2.0
    low, high = subtract(times(half, -1.0), centre), subtract(half, centre)
    x, y, z = steep
    for crossing in (-1.0, 1.0, low[0] * x, high[0] * x, low[1] * y, high[1] * y, low[2] * z, high[2] * z):
        place = clamp(crossing, 1.0)
        point = along(centre, half_core, place)
        outside = subtract(point, _nearest_in_box(half, point))
        slope = dot(outside, half_core)
        if abs(slope) <= PARALLEL * largest(outside) * largest(half_core):
            level_from, level_to = lesser(level_from, place), greater(level_to, place)
        if (slope < 0.0) & (place > falls):
            falls, fall = place, slope
        if (slope > 0.0) & (place < climbs):
            climbs, climb = place, slope
    if level_from <= level_to:
        return 0.5 * (level_from + level_to)
    if fall == 0.0 or climb == 0.0:
        return -1.0 if fall == 0.0 else 1.0
    return falls + (climbs - falls) * fall / (fall - climb)


@inlined
def _nearest_in_box(half: Vec3, point: Vec3) -> Vec3:
    return (clamp(point[0], half[0]), clamp(point[1], half[1]), clamp(point[2], half[2]))
