"""A triangle against a capsule or a ball, in closed form: the pair that characters on terrain make."""

import math

from hitpoint_server.compiled import Span, inlined
from hitpoint_server.geometry.contact.cores import UNDECIDED, Axis, grown_contact, wider
from hitpoint_server.geometry.contact.segments import nearest_on_segments
from hitpoint_server.geometry.shape import NO_CONTACT, Contact
from hitpoint_server.geometry.tolerances import CLOSE, CONVERGED, PARALLEL
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    clamp,
    cross,
    dot,
    greater,
    largest,
    negate,
    plane_normal,
    subtract,
    times,
    unit,
)

_Triangle = tuple[Vec3, Vec3, Vec3]


@inlined
def triangle_capsule_contact(
    corners: Span[Vec3], centre: Vec3, half_core: Vec3, radius: float, reach: float
) -> Contact:
    """UNDECIDED if the core all but touches an edge. It works around the capsule's centre."""
    triangle = (subtract(corners[0], centre), subtract(corners[1], centre), subtract(corners[2], centre))
    normal = plane_normal(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
    height, rise, limit = -dot(triangle[0], normal), dot(half_core, normal), radius + reach
    face = Axis(abs(height) - abs(rise), times(normal, math.copysign(1.0, height)))
    if face.gap > limit:
        return NO_CONTACT
    size = largest(triangle[0]) + largest(triangle[1]) + largest(triangle[2]) + largest(half_core)
    # Where the core crosses the plane or comes nearest to it. One that lies level does so at its middle.
    on_core = times(half_core, clamp(-height / rise, 1.0) if abs(rise) > PARALLEL * largest(half_core) else 0.0)
    if _is_over(triangle, normal, on_core, CONVERGED * size * size):
        across = times(face.normal, greater(face.gap, 0.0))
        axis = face if face.gap >= 0.0 else _widest_axis(face, triangle, half_core)
    else:
        on_core, across = _nearest_to_edges(triangle, half_core)
        axis = Axis(math.sqrt(dot(across, across)), unit(across))
        if axis.gap > greater(limit, CONVERGED * size):
            return NO_CONTACT
        if axis.gap < CLOSE * size:
            return UNDECIDED
    return grown_contact(axis, add(centre, subtract(on_core, across)), across, 0.0, radius)


@inlined
def _is_over(triangle: _Triangle, normal: Vec3, point: Vec3, clearance: float) -> bool:
    """Whether a point is over the triangle beyond doubt. A doubtful one is as near to an edge as to the face."""
    start, inside = subtract(triangle[2], point), True
    for corner in triangle:
        end = subtract(corner, point)
        inside &= dot(cross(start, end), normal) > clearance
        start = end
    return inside


@inlined
def _nearest_to_edges(triangle: _Triangle, half_core: Vec3) -> tuple[Vec3, Vec3]:
    """The point of the core that is nearest to an edge, and the way to it from that edge."""
    start, least, on_core, across = triangle[2], math.inf, ZERO, ZERO
    for end in triangle:
        point, to_edge = nearest_on_segments(half_core, times(add(start, end), 0.5), times(subtract(end, start), 0.5))
        if dot(to_edge, to_edge) < least:
            least, on_core, across = dot(to_edge, to_edge), point, negate(to_edge)
        start = end
    return on_core, across


@inlined
def _widest_axis(face: Axis, triangle: _Triangle, half_core: Vec3) -> Axis:
    """A core that pierces the triangle leaves by the face or over an edge."""
    best, opposite, start = face, triangle[1], triangle[2]
    for end in triangle:
        normal = plane_normal(half_core, subtract(end, start))
        normal = times(normal, math.copysign(1.0, dot(normal, subtract(start, opposite))))
        best = wider(best, Axis(-dot(normal, start), normal))
        opposite, start = start, end
    return best
