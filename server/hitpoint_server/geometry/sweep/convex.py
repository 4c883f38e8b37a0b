"""One convex shape swept against another.

Their gap is a convex function of the distance travelled. So Newton's method, which steps to the plane that parts
them, comes up to the first hit from before it and never passes it.
"""

import math

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.convex import capsule_on_triangle, convex_contact, is_triangle
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import CAPSULE, NO_HIT, Hit, Shape
from hitpoint_server.geometry.sweep.course import Course, heads_into
from hitpoint_server.geometry.sweep.faces import face_toward, gap_along
from hitpoint_server.geometry.tolerances import GRAZING, LEANING
from hitpoint_server.geometry.vectors import ZERO, along, dot, greater, lesser, subtract

# Flat faces take two or three steps. A path that only just touches a curve halves what is left with each.
MOST_STEPS = 64

# Two normals that agree this well are of one smooth surface, not of the faces on either side of an edge.
_SMOOTH = 1.0 - 1e-8

# From this angle up, a last step along the normal is as short as the gap that it closes, near enough.
_STEEP = 2.0**-3


@inlined
def sweep_convex(a: Shape, pose_a: Pose, b: Shape, scale_b: float, course: Course, level: float, limit: float) -> Hit:
    """The first hit within `limit`, in `b`'s frame. Shapes that start within `level` hit only if `a` goes deeper."""
    direction, rounding = course.direction, course.rounding
    if course.ridden != ZERO and gap_along(course.ridden, a, pose_a, b, scale_b) >= course.ridden_gap:
        return NO_HIT
    # Where two sharp shapes touch, many normals fit. The plane that last parted them is the one that `a` came by.
    sharp = abs(a.radius * pose_a.scale + b.radius * scale_b + level) <= 2.0 * rounding
    travelled, parting = 0.0, ZERO
    for step in range(MOST_STEPS):
        moved = Pose(along(pose_a.position, direction, travelled), pose_a.rotation, pose_a.scale)
        margin = limit - travelled + greater(level, 0.0) + rounding
        if a.kind <= CAPSULE and is_triangle(b, course.dimensions == 2):
            contact = capsule_on_triangle(a, moved, b, scale_b, margin)
        else:
            contact = convex_contact(a, moved, b, Pose(ZERO, IDENTITY, scale_b), margin, course.dimensions)
        depth, point, normal = contact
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
            point, normal = along(point, normal, -0.5 * depth), subtract(ZERO, normal)
            # Right beside a seam, rounding decides whether the edge is met or the face, and an edge's normal leans.
            face = face_toward(b, normal, course.dimensions)
            if face != normal and dot(face, normal) > LEANING and heads_into(direction, face):
                normal = face if gap_along(face, a, moved, b, scale_b) >= -depth - 2.0 * rounding else normal
            return Hit(travelled, point, normal, False)
        if closing <= GRAZING or gap - closing * (limit - travelled) > rounding:
            break
        travelled, parting = lesser(travelled + gap / closing, limit), normal
    return NO_HIT


@inlined
def reachable_level(shape: Shape, pose: Pose, course: Course) -> float:
    """The course's level, or zero for a shape so thin that it could cross a surface and never be that deep in it."""
    if course.level >= 0.0:
        return course.level
    # The shortest move that parts a shape from itself is its least width.
    width = convex_contact(shape, pose, shape, pose, 0.0, course.dimensions).depth
    return course.level if width > -8.0 * course.level else 0.0
