"""A box from `-half` to `half` against a capsule in its frame, whose core is `centre` plus or minus `half_core`."""

import math

from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.compiled.quads import (
    Quad,
    each_greater,
    each_lesser,
    each_sqrt,
    greatest_of,
    least_of,
    quad,
    where,
)
from hitpoint_server.geometry.contact.aligned import widest_face
from hitpoint_server.geometry.contact.boxes import clip_to_box, face_or_edge, steepness
from hitpoint_server.geometry.contact.cores import Axis, grown_contact, wider
from hitpoint_server.geometry.contact.fours import (
    four_absolute,
    four_along,
    four_clamp,
    four_dot,
    four_of,
    four_squared,
)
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
    negate,
    reject,
    subtract,
    unit,
)


@entry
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
    clipped = clip_to_box(add(half, (rounding, rounding, rounding)), four_of(centre), steep)
    enters, leaves = greatest_of(clipped[0]), least_of(clipped[1])
    place = 0.5 * (enters + leaves) if enters <= leaves else _nearest_place(half, centre, half_core, steep, rounding)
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
    """The widest of the faces, and the normals that the core shares with each edge."""
    x, y, z = half_core
    # In the plane, only the edges along z have a normal.
    in_space = 0.0 if flat else 1.0
    across = (quad(0.0, z, -y, 0.0), quad(-z, 0.0, x, 0.0), quad(y, -x, 0.0, 0.0) * in_space)
    squared = four_squared(across)
    gaps = (abs(four_dot(across, centre)) - four_dot(four_absolute(across), half)) / each_sqrt(squared)
    return face_or_edge(face, where(squared > VANISHING, gaps, -math.inf), across, centre, rounding)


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
def _nearest_place(half: Vec3, centre: Vec3, half_core: Vec3, steep: Vec3, rounding: float) -> float:
    """Where the core, from -1 to 1, comes nearest to the box; the middle of the stretch, if it runs parallel.

    The slope of the squared distance only rises, and is straight between the places where the core crosses the plane
    of a face. So its zero lies between the last such place where it falls and the first where it climbs.
    """
    low, high = subtract(negate(half), centre), subtract(half, centre)
    steeps = quad(steep[0], steep[1], steep[2], 1.0)
    early = four_clamp(quad(low[0], low[1], low[2], -1.0) * steeps, 1.0)
    late = four_clamp(quad(high[0], high[1], high[2], 1.0) * steeps, 1.0)
    at_early = _slopes(half, centre, half_core, early, rounding)
    at_late = _slopes(half, centre, half_core, late, rounding)
    # The last place where it doesn't climb and the first where it doesn't fall: out of order if it runs level.
    before = greatest_of(each_greater(where(at_early <= 0.0, early, -1.0), where(at_late <= 0.0, late, -1.0)))
    after = least_of(each_lesser(where(at_early >= 0.0, early, 1.0), where(at_late >= 0.0, late, 1.0)))
    if before >= after:
        return 0.5 * (before + after)
    fall = greatest_of(
        each_greater(where(early <= before, at_early, -math.inf), where(late <= before, at_late, -math.inf))
    )
    climb = least_of(each_lesser(where(early >= after, at_early, math.inf), where(late >= after, at_late, math.inf)))
    return before + (after - before) * fall / (fall - climb)


@inlined
def _slopes(half: Vec3, centre: Vec3, half_core: Vec3, places: Quad, rounding: float) -> Quad:
    """Exactly zero where the core runs parallel to the box."""
    x, y, z = four_along(four_of(centre), half_core, places)
    outside = (_beyond(x, half[0], rounding), _beyond(y, half[1], rounding), _beyond(z, half[2], rounding))
    slopes = four_dot(outside, half_core)
    level = four_squared(outside) * (PARALLEL * PARALLEL * dot(half_core, half_core))
    return where(slopes * slopes <= level, 0.0, slopes)


@inlined
def _beyond(values: Quad, limit: float, rounding: float) -> Quad:
    """Exactly zero on the plane of a face, where rounding would drown the slope of a core that is all but parallel."""
    return where(abs(values) > limit + rounding, values - four_clamp(values, limit), 0.0)


@inlined
def _nearest_in_box(half: Vec3, point: Vec3) -> Vec3:
    return (clamp(point[0], half[0]), clamp(point[1], half[1]), clamp(point[2], half[2]))
