"""A cylinder against a ball, or against a capsule, a cylinder or a box that stands parallel to it, and its way
past a triangle."""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.contact.aligned import aligned_contact
from hitpoint_server.geometry.contact.cores import UNDECIDED, middle_of_overlap
from hitpoint_server.geometry.pose import Pose, rotate, unrotate
from hitpoint_server.geometry.shape import Contact, Shape
from hitpoint_server.geometry.tolerances import PARALLEL
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    absolute,
    along,
    cross,
    dot,
    greater,
    largest,
    length,
    lesser,
    negate,
    reciprocal,
    subtract,
    times,
    unit,
)

UP: Vec3 = (0.0, 1.0, 0.0)


@inlined
def is_upright(direction: Vec3) -> bool:
    return abs(direction[0]) + abs(direction[2]) <= PARALLEL * abs(direction[1])


@kernel
def upright_contact(half_a: Vec3, centre_b: Vec3, half_b: Vec3, radius_b: float, reach: float) -> Contact:
    """In the plane through both axes the two are aligned boxes, and `b` may be a rounded one."""
    outward = unit((centre_b[0], 0.0, centre_b[2]))
    if dot(outward, outward) == 0.0:
        outward = (1.0, 0.0, 0.0)
    offset = (dot(outward, centre_b), centre_b[1], 0.0)
    section_a, section_b = (half_a[0], half_a[1], 0.0), (half_b[0], half_b[1], 0.0)
    depth, point, normal = aligned_contact(section_a, 0.0, offset, section_b, radius_b, reach, True)
    return Contact(depth, along(_in_space(point, outward), centre_b, 0.5), _in_space(normal, outward))


@kernel
def upright_box_contact(half_a: Vec3, pose_b: Pose, half_b: Vec3) -> Contact:
    """From above, the two are a circle and a rectangle. UNDECIDED if no edge of the box stands upright."""
    x, y, z = absolute(unrotate(pose_b.rotation, UP))
    up = (1.0 if x > 0.5 else 0.0, 1.0 if y > 0.5 else 0.0, 1.0 if z > 0.5 else 0.0)
    if largest(subtract((x, y, z), up)) > PARALLEL:
        return UNDECIDED
    offset = unrotate(pose_b.rotation, pose_b.position)
    height = dot(offset, up)
    level = along(offset, up, -height)
    # Made so tall that the way out is never through its top.
    tower = along(half_b, up, 2.0 * (largest(half_a) + largest(half_b)))
    depth, point, normal = aligned_contact(ZERO, half_a[0], level, tower, 0.0, math.inf, False)
    point = along(along(point, level, 0.5), up, middle_of_overlap(0.0, half_a[1], height, dot(half_b, up)))
    rise, upward = abs(height) - half_a[1] - dot(half_b, up), times(up, math.copysign(1.0, height))
    if depth < 0.0 and rise > 0.0:
        across = along(times(normal, -depth), upward, rise)
        depth, normal = -length(across), unit(across)
    elif rise > -depth:
        depth, normal = -rise, upward
    return Contact(depth, rotate(pose_b.rotation, point), rotate(pose_b.rotation, normal))


@kernel
def way_through_side(corners: tuple[Vec3, Vec3, Vec3], cylinder: Shape, pose: Pose) -> tuple[Vec3, float]:
    """The shortest way for a cylinder to leave a triangle at right angles to its axis, or ZERO if it has no one way.

    It comes with their depth if no other way can be shorter, and otherwise with -inf.
    """
    axis, least, nearest, height, turns = rotate(pose.rotation, UP), math.inf, ZERO, 0.0, 0
    end = subtract(corners[2], pose.position)
    for corner in corners:
        start, end = end, subtract(corner, pose.position)
        run = subtract(end, start)
        across = along(run, axis, -dot(run, axis))
        point = along(start, run, greater(0.0, lesser(-dot(start, across) * reciprocal(dot(across, across)), 1.0)))
        aside = along(point, axis, -dot(point, axis))
        turns += dot(cross(start, end), axis) > 0.0
        if dot(aside, aside) < least:
            least, nearest, height = dot(aside, aside), aside, dot(point, axis)
    if turns % 3 == 0:  # The axis goes through it.
        return unit(nearest), -math.inf
    depth, to_cap = cylinder.half[0] * pose.scale - math.sqrt(least), cylinder.half[1] * pose.scale - abs(height)
    return unit(negate(nearest)), depth if depth <= to_cap else -math.inf


@inlined
def _in_space(in_plane: Vec3, outward: Vec3) -> Vec3:
    return (in_plane[0] * outward[0], in_plane[1], in_plane[0] * outward[2])
