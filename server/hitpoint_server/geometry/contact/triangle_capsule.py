"""A triangle against a capsule or a ball: what walking on a mesh comes down to."""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, address_of, entry, inlined, kernel, local
from hitpoint_server.geometry.contact.cores import UNDECIDED, Axis, grown_contact, wider
from hitpoint_server.geometry.contact.general import general_contact
from hitpoint_server.geometry.contact.segments import nearest_on_segments
from hitpoint_server.geometry.contact.support import Difference
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import CAPSULE, HULL, NO_CONTACT, Contact, Hull, Shape
from hitpoint_server.geometry.tolerances import CLOSE, CONVERGED
from hitpoint_server.geometry.vectors import (
    VANISHING,
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    cross,
    dot,
    greater,
    maximum,
    negate,
    subtract,
    times,
    unit,
)

Triangle = tuple[Vec3, Vec3, Vec3]


class _Corners(Struct):
    hull: Hull
    points: Annotated[Span[Vec3], Inline(3)]


@entry
def triangle_capsule_contact(corners: Triangle, centre: Vec3, half_core: Vec3, radius: float, reach: float) -> Contact:
    """The contact, whose normal leads to the capsule, or NO_CONTACT past `reach`, which may be negative."""
    around = (subtract(corners[0], centre), subtract(corners[1], centre), subtract(corners[2], centre))
    contact = _by_features(around, half_core, radius, radius + reach)
    if contact.depth == UNDECIDED.depth:
        contact = _by_iteration(around, half_core, radius, reach)
    if contact.depth < -reach:
        return NO_CONTACT
    return Contact(contact.depth, add(contact.point, centre), contact.normal)


@inlined
def _by_features(corners: Triangle, half_core: Vec3, radius: float, limit: float) -> Contact:
    """The core runs from `-half_core` to `half_core`. Slivers, and cores that graze an edge, are left undecided."""
    a, b, c = corners
    ab, bc, ca = subtract(b, a), subtract(c, b), subtract(a, c)
    area = cross(ab, bc)
    longest = greater(dot(ab, ab), greater(dot(bc, bc), dot(ca, ca)))
    if dot(area, area) <= CLOSE * CLOSE * longest * longest + VANISHING:
        return UNDECIDED
    up = unit(area)
    normal = times(up, math.copysign(1.0, -dot(up, a)))
    height, rise = -dot(normal, a), dot(normal, half_core)
    face = Axis(height - abs(rise), normal)
    if face.gap > limit:
        return NO_CONTACT
    # The lower end of the core, or where it goes through the plane.
    lowest = times(half_core, -height / rise if face.gap < 0.0 else -math.copysign(1.0, rise))
    inside = True
    for corner, edge in ((a, ab), (b, bc), (c, ca)):
        outward = cross(edge, up)
        beyond = -dot(outward, corner) - abs(dot(outward, half_core))
        if beyond * abs(beyond) > limit * abs(limit) * dot(edge, edge):
            return NO_CONTACT
        inside &= dot(outward, subtract(lowest, corner)) <= 0.0
    if not inside:
        return _by_edges(corners, half_core, radius, math.sqrt(longest + dot(half_core, half_core)))
    if face.gap < 0.0:
        gap, normal = _way_out(face, corners, half_core)
        return Contact(radius - gap, lowest, normal)
    return grown_contact(face, along(lowest, normal, -face.gap), times(normal, face.gap), 0.0, radius)


@inlined
def _by_edges(corners: Triangle, half_core: Vec3, radius: float, size: float) -> Contact:
    """For a core whose nearest point of the triangle is on its border."""
    a, b, c = corners
    least, on_triangle, across = math.inf, ZERO, ZERO
    for start, end in ((a, b), (b, c), (c, a)):
        on_core, to_edge = nearest_on_segments(half_core, times(add(start, end), 0.5), times(subtract(end, start), 0.5))
        if dot(to_edge, to_edge) < least:
            least, on_triangle, across = dot(to_edge, to_edge), add(on_core, to_edge), negate(to_edge)
    axis = _measured(unit(across), corners, half_core)
    # The normal has too few digits if the core grazes the edge, or if rounding chose between two edges at a corner.
    if least <= VANISHING or math.sqrt(least) - axis.gap > CONVERGED * (size + axis.gap):
        return UNDECIDED
    return grown_contact(axis, on_triangle, across, 0.0, radius)


@inlined
def _measured(normal: Vec3, corners: Triangle, half_core: Vec3) -> Axis:
    highest = greater(dot(normal, corners[0]), greater(dot(normal, corners[1]), dot(normal, corners[2])))
    return Axis(-highest - abs(dot(normal, half_core)), normal)


@inlined
def _way_out(face: Axis, corners: Triangle, half_core: Vec3) -> Axis:
    """For a core that goes through the triangle: off the face, or past an edge."""
    a, b, c = corners
    best = face
    for start, end, opposite in ((a, b, c), (b, c, a), (c, a, b)):
        normal = unit(cross(subtract(end, start), half_core))
        if dot(normal, normal) > 0.0:
            outward = times(normal, math.copysign(1.0, dot(normal, subtract(start, opposite))))
            best = wider(best, _measured(outward, corners, half_core))
    return best


@kernel
def _by_iteration(corners: Triangle, half_core: Vec3, radius: float, reach: float) -> Contact:
    triangle, difference = local(_Corners), local(Difference)
    triangle.points[0], triangle.points[1], triangle.points[2] = corners
    triangle.hull.points = triangle.points
    half = maximum(absolute(corners[0]), maximum(absolute(corners[1]), absolute(corners[2])))
    difference.a, difference.scale_a = Shape(HULL, ZERO, half, 0.0, address_of(triangle.hull)), 1.0
    difference.b, difference.pose_b = Shape(CAPSULE, ZERO, half_core, radius, 0), Pose(ZERO, IDENTITY, 1.0)
    return general_contact(difference, reach, False)
