"""One convex shape swept against another.

Their gap is a convex function of the distance travelled. So Newton's method, which steps to the plane that parts
them, comes up to the first hit from before it and never passes it.
"""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.pose import Pose, to_world, unrotate
from hitpoint_server.geometry.shape import NO_HIT, Hit, Shape
from hitpoint_server.geometry.sweep.course import Course
from hitpoint_server.geometry.tolerances import GRAZING
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, greater, lesser, negate, subtract

# Flat faces take two or three steps. A path that only just touches a curve halves what is left with each.
MOST_STEPS = 64

# Two normals that agree this well are of one smooth surface, not of the faces on either side of an edge.
_SMOOTH = 1.0 - 1e-8

# From this angle up, a last step along the normal is as short as the gap that it closes, near enough.
_STEEP = 2.0**-6


@inlined
def sweep_convex(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, course: Course, level: float, limit: float) -> Hit:
    """The first hit within `limit`. Shapes that start within `level` hit only if `a` goes deeper."""
    direction, rounding = course.direction, course.rounding
    if course.ridden != ZERO and -_extent(a, pose_a, negate(course.ridden)) >= (
        _extent(b, pose_b, course.ridden) + course.ridden_gap
    ):
        return NO_HIT
    # Where two sharp shapes touch, many normals fit. The plane that last parted them is the one that `a` came by.
    sharp = abs(a.radius * pose_a.scale + b.radius * pose_b.scale + level) <= 2.0 * rounding
    travelled, parting = 0.0, ZERO
    for step in range(MOST_STEPS):
        moved = Pose(along(pose_a.position, direction, travelled), pose_a.rotation, pose_a.scale)
        margin = limit - travelled + greater(level, 0.0) + rounding
        depth, point, normal = convex_contact(a, moved, b, pose_b, margin, course.dimensions)
        if depth == -math.inf:
            break
        gap, closing = -depth - level, dot(direction, normal)
        if gap <= rounding or step == MOST_STEPS - 1:
            if step > 0 and (closing <= GRAZING or (sharp and dot(normal, parting) < _SMOOTH)):
                normal, closing = parting, dot(direction, parting)
            if closing <= GRAZING:
                break
            if closing > _STEEP and abs(gap) <= rounding:
                travelled = greater(travelled + gap / closing, 0.0)
            return Hit(travelled, along(point, normal, -0.5 * depth), subtract(ZERO, normal), False)
        if closing <= GRAZING or gap - closing * (limit - travelled) > rounding:
            break
        travelled, parting = lesser(travelled + gap / closing, limit), normal
    return NO_HIT


@kernel
def _extent(shape: Shape, pose: Pose, direction: Vec3) -> float:
    farthest = to_world(pose, support(shape, unrotate(pose.rotation, direction)))
    return dot(farthest, direction) + shape.radius * pose.scale


@inlined
def reachable_level(shape: Shape, pose: Pose, course: Course) -> float:
    """The course's level, or zero for a shape so thin that it could cross a surface and never be that deep in it."""
    if course.level >= 0.0:
        return course.level
    # The shortest move that parts a shape from itself is its least width.
    width = convex_contact(shape, pose, shape, pose, 0.0, course.dimensions).depth
    return course.level if width > -8.0 * course.level else 0.0
