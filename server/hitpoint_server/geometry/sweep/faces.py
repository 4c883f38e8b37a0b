"""Planes that part a mover from a convex shape, in that shape's frame."""

import math

from hitpoint_server.compiled import kernel, view
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.pose import Pose, to_world, unrotate
from hitpoint_server.geometry.shape import BOX, CAPSULE, CYLINDER, HULL, Hull, Shape
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    dot,
    largest,
    negate,
    perpendicular,
    plane_normal,
    subtract,
    times,
    unit,
)


@kernel
def gap_along(normal: Vec3, a: Shape, pose_a: Pose, b: Shape, scale_b: float) -> float:
    """How far all of `a` lies beyond all of `b`, along a unit normal."""
    lowest = to_world(pose_a, support(a, unrotate(pose_a.rotation, negate(normal))))
    cores = dot(subtract(lowest, times(support(b, normal), scale_b)), normal)
    return cores - a.radius * pose_a.scale - b.radius * scale_b


@kernel
def face_toward(shape: Shape, normal: Vec3, dimensions: int) -> Vec3:
    """The normal of the flat face that is nearest to `normal`, or ZERO if the shape lists none."""
    face = ZERO
    if shape.kind == BOX:
        most = largest(normal)
        face = (1.0, 0.0, 0.0) if abs(normal[0]) == most else (0.0, 1.0, 0.0)
        face = (0.0, 0.0, 1.0) if abs(normal[2]) == most else face
    elif shape.kind == CYLINDER:
        face = (0.0, 1.0, 0.0)
    elif shape.kind == CAPSULE and dimensions == 2:
        face = unit(perpendicular(shape.half))
    elif shape.kind == HULL:
        points = view(Hull, shape.address).points
        if dimensions == 2:
            for index in range(len(points)):
                side = unit(perpendicular(subtract(points[index], points[index - 1 if index else len(points) - 1])))
                face = side if dot(side, normal) > dot(face, normal) else face
        elif len(points) == 3:
            face = plane_normal(subtract(points[1], points[0]), subtract(points[2], points[0]))
    return times(face, math.copysign(1.0, dot(face, normal)))
