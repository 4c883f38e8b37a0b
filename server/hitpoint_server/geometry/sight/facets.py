"""Any-hit rays against many-part shapes. Each gives the facet that stopped it, which is likely to stop the next too."""

from hitpoint_server.compiled import Struct, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.parts.layout import Part, edge_end, load_corners
from hitpoint_server.geometry.parts.walk import PartWalk, next_ahead, start_ahead
from hitpoint_server.geometry.pose import Pose, rotate, to_local, to_world, unrotate
from hitpoint_server.geometry.shape import Shape, Work
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, cross, dot, largest, subtract, times

_OVERHANG = 1e-9
"""Facets count as larger by this share, so that no ray fits between two."""


class Facet(Struct):
    """A triangle, as a corner and the two edges from it. In 2D it is a segment, and `second` is unused."""

    corner: Vec3
    first: Vec3
    second: Vec3


@inlined
def _area(a: Vec3, b: Vec3) -> float:
    return a[0] * b[1] - a[1] * b[0]


@inlined
def crosses(facet: Facet, start: Vec3, run: Vec3, dimensions: int) -> bool:
    """Whether the line from `start` to `start + run` goes through it: Möller and Trumbore's test, with no division."""
    offset = subtract(start, facet.corner)
    if dimensions == 2:
        whole, u, v, way = _area(facet.first, run), _area(offset, run), 0.0, _area(offset, facet.first)
    else:
        p, q = cross(run, facet.second), cross(offset, facet.first)
        whole, u, v, way = dot(facet.first, p), dot(offset, p), dot(run, q), dot(facet.second, q)
    sign = 1.0 if whole > 0.0 else -1.0
    whole, u, v, way = whole * sign, u * sign, v * sign, way * sign
    overhang = whole * _OVERHANG
    return (u >= -overhang) & (v >= -overhang) & (u + v <= whole + overhang) & (way > 0.0) & (way < whole - overhang)


@inlined
def _stops(part: Part, facet: Facet, start: Vec3, run: Vec3, dimensions: int) -> bool:
    corners = part.corners
    if dimensions == 3:
        facet.corner, facet.first = corners[0], subtract(corners[1], corners[0])
        facet.second = subtract(corners[2], corners[0])
        return crosses(facet, start, run, 3)
    is_inside = part.count > 2
    for edge in range(part.count if is_inside else 1):
        facet.corner, facet.first, facet.second = corners[edge], subtract(edge_end(part, edge), corners[edge]), ZERO
        if crosses(facet, start, run, 2):
            return True
        is_inside &= _area(facet.first, subtract(start, facet.corner)) >= 0.0
    return is_inside


@kernel
def find_facet(
    shape: Shape, pose: Pose, origin: Vec3, direction: Vec3, distance: float, dimensions: int, facet: Facet, work: Work
) -> bool:
    """Whether a part is in the ray's way. If so, `facet` is one of that part's, in the level's frame."""
    start, heading, limit = to_local(pose, origin), unrotate(pose.rotation, direction), distance / pose.scale
    walk, part, run = local(PartWalk), local(Part), times(heading, limit)
    start_ahead(walk, shape, padded(Bounds(start, start), 4.0 * POSITION_ROUNDING * largest(start)), heading)
    while work.remaining >= 0 and next_ahead(walk, limit):
        work.remaining -= 1
        load_corners(part, shape, walk.index)
        if _stops(part, facet, start, run, dimensions):
            facet.corner = to_world(pose, facet.corner)
            facet.first = rotate(pose.rotation, times(facet.first, pose.scale))
            facet.second = rotate(pose.rotation, times(facet.second, pose.scale))
            return True
    return False
