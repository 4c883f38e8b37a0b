"""Convex cores, known only by their farthest point in each direction."""

import math

from hitpoint_server.compiled import Span, Struct, inlined, kernel, view
from hitpoint_server.geometry.pose import Pose, to_world, unrotate
from hitpoint_server.geometry.shape import BOX, CYLINDER, HULL, Hull, Shape
from hitpoint_server.geometry.vectors import Vec3, along, dot, negate, subtract, times, unit


class Difference(Struct):
    """Every point of `a`'s core less every point of `b`'s. It holds the origin if the two meet.

    It is in `a`'s frame, with `a`'s scale applied.
    """

    a: Shape
    scale_a: float
    b: Shape
    pose_b: Pose
    tolerance: float


@inlined
def farthest_of(points: Span[Vec3], direction: Vec3) -> int:
    farthest, extent = 0, -math.inf
    for index in range(len(points)):
        height = dot(points[index], direction)
        if height > extent:
            farthest, extent = index, height
    return farthest


@kernel
def support(shape: Shape, direction: Vec3) -> Vec3:
    """A point of the shape's core that lies farthest in a direction, in the shape's own frame."""
    x, y, z = shape.half
    if shape.kind == HULL:
        points = view(Hull, shape.address).points
        return points[farthest_of(points, direction)]
    if shape.kind == BOX:
        return (math.copysign(x, direction[0]), math.copysign(y, direction[1]), math.copysign(z, direction[2]))
    if shape.kind == CYLINDER:
        outward = unit((direction[0], 0.0, direction[2]))
        return (outward[0] * x, math.copysign(y, direction[1]), outward[2] * x)
    return along(shape.centre, shape.half, math.copysign(1.0, dot(shape.half, direction)))


@kernel
def difference_support(difference: Difference, direction: Vec3) -> tuple[Vec3, Vec3]:
    """The farthest point of the difference, and the point of `a` that gives it."""
    on_a = times(support(difference.a, direction), difference.scale_a)
    pose = difference.pose_b
    on_b = to_world(pose, support(difference.b, unrotate(pose.rotation, negate(direction))))
    return subtract(on_a, on_b), on_a
