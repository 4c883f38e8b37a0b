"""How deeply two cores overlap in 2D, where the shortest way out is at right angles to an edge of one of them."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined, kernel, local, view
from hitpoint_server.geometry.contact.cores import NO_AXIS, Axis, wider
from hitpoint_server.geometry.contact.support import Difference, difference_support, farthest_of
from hitpoint_server.geometry.pose import Pose, inverse, rotate, unrotate
from hitpoint_server.geometry.shape import BOX, HULL, Hull, Shape
from hitpoint_server.geometry.vectors import Vec3, add, dot, negate, perpendicular, subtract, unit


class _Corners(Struct):
    points: Annotated[Span[Vec3], Inline(4)]


@inlined
def widest_edge(difference: Difference) -> Axis:
    outline_a, outline_b = _outline(difference.a, local(_Corners)), _outline(difference.b, local(_Corners))
    pose_b = difference.pose_b
    pose_a = Pose(negate(unrotate(pose_b.rotation, pose_b.position)), inverse(pose_b.rotation), difference.scale_a)
    best = NO_AXIS
    for thorough in (False, True):
        of_a = _widest_edge_of(outline_a, pose_a.scale, outline_b, pose_b, thorough)
        of_b = _widest_edge_of(outline_b, pose_b.scale, outline_a, pose_a, thorough)
        best = wider(of_a, Axis(of_b.gap, negate(rotate(pose_b.rotation, of_b.normal))))
        # Climbing can only overstate a gap, so if the widest is true then it is the widest of all.
        if best.gap + dot(difference_support(difference, best.normal)[0], best.normal) <= difference.tolerance:
            break
    return best


@kernel
def _outline(shape: Shape, corners: _Corners) -> Span[Vec3]:
    if shape.kind == HULL:
        return view(Hull, shape.address).points
    points = corners.points
    points[0], points[2] = add(shape.centre, shape.half), subtract(shape.centre, shape.half)
    if shape.kind != BOX:
        points[1] = points[2]
        return points.part(0, 2)
    points[1], points[3] = (-shape.half[0], shape.half[1], 0.0), (shape.half[0], -shape.half[1], 0.0)
    return points


@kernel
def _widest_edge_of(outline: Span[Vec3], scale: float, other: Span[Vec3], pose: Pose, thorough: bool) -> Axis:
    """The edge that `other`, at `pose`, lies farthest beyond.

    As the edges turn, the deepest corner of `other` moves round with them, so climbing to it takes linear time in all.
    Corners that differ only by rounding can stop the climb short: `thorough` looks at every corner for every edge.
    """
    best, deepest = NO_AXIS, -1
    start = outline[len(outline) - 1]
    for index in range(len(outline)):
        end = outline[index]
        normal = unit(perpendicular(subtract(end, start)))
        inward = unrotate(pose.rotation, negate(normal))
        deepest = farthest_of(other, inward) if thorough or deepest < 0 else _climb(other, deepest, inward)
        own = outline[farthest_of(outline, normal)] if thorough else end
        gap = dot(normal, pose.position) - dot(inward, other[deepest]) * pose.scale - dot(normal, own) * scale
        best, start = wider(best, Axis(gap, normal)), end
    return best


@inlined
def _climb(outline: Span[Vec3], corner: int, direction: Vec3) -> int:
    for _ in range(len(outline)):
        following = corner + 1 if corner + 1 < len(outline) else 0
        if dot(subtract(outline[following], outline[corner]), direction) < 0.0:
            break
        corner = following
    return corner
