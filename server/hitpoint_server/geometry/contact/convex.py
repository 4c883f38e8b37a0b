"""Contact between two convex shapes: puts the pair in order, and picks its routine."""

from hitpoint_server.compiled import entry, inlined, local, view
from hitpoint_server.geometry.contact.box_capsule import box_capsule_contact
from hitpoint_server.geometry.contact.boxes import box_box_contact
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.cylinders import UP, is_upright, upright_box_contact, upright_contact
from hitpoint_server.geometry.contact.general import general_contact
from hitpoint_server.geometry.contact.rounded import (
    between_aligned,
    between_box_and_ball,
    between_capsules,
    is_aligned,
    is_tied,
    out_of_frame,
    reported,
)
from hitpoint_server.geometry.contact.support import Difference
from hitpoint_server.geometry.contact.triangle_capsule import triangle_capsule_contact
from hitpoint_server.geometry.pose import IDENTITY, Pose, relative_pose, rotate, to_world
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE, CYLINDER, HULL, NO_CONTACT, Contact, Hull, Shape
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, absolute, greater, times


@entry
def _wins_tie(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    numbers_a = pose_a.position + pose_a.rotation + a.centre + a.half + (a.radius, pose_a.scale)
    numbers_b = pose_b.position + pose_b.rotation + b.centre + b.half + (b.radius, pose_b.scale)
    for index in range(len(numbers_a)):
        if numbers_a[index] != numbers_b[index]:
            return numbers_a[index] < numbers_b[index]
    if a.kind != HULL:
        return True
    # By their points, because addresses differ from run to run.
    points_a, points_b = view(Hull, a.address).points, view(Hull, b.address).points
    if len(points_a) != len(points_b):
        return len(points_a) < len(points_b)
    for index in range(3 * len(points_a)):
        of_a, of_b = points_a[index // 3][index % 3], points_b[index // 3][index % 3]
        if of_a != of_b:
            return of_a < of_b
    return True


@inlined
def _comes_first(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    """An order that depends only on the two shapes, so that a swapped pair goes through the very same arithmetic."""
    if (a.kind == b.kind) & (pose_a.position[0] == pose_b.position[0]):
        return _wins_tie(a, pose_a, b, pose_b)
    return (a.kind > b.kind) | ((a.kind == b.kind) & (pose_a.position[0] < pose_b.position[0]))


@inlined
def is_triangle(shape: Shape, flat: bool) -> bool:
    return shape.kind == HULL and not flat and len(view(Hull, shape.address).points) == 3


@inlined
def _triangle_contact_in_frame(triangle: Shape, scale: float, capsule: Shape, pose: Pose, reach: float) -> Contact:
    points, core = view(Hull, triangle.address).points, rotate(pose.rotation, times(capsule.half, pose.scale))
    corners = (times(points[0], scale), times(points[1], scale), times(points[2], scale))
    return triangle_capsule_contact(corners, to_world(pose, capsule.centre), core, capsule.radius * pose.scale, reach)


@inlined
def capsule_on_triangle(capsule: Shape, pose: Pose, triangle: Shape, scale: float, margin: float) -> Contact:
    """`convex_contact`, digit for digit, of a capsule or a ball with a triangle in whose frame it is."""
    frame = Pose(ZERO, IDENTITY, scale)
    rounding = slack(capsule, pose) + slack(triangle, frame)
    contact = _triangle_contact_in_frame(triangle, scale, capsule, relative_pose(frame, pose), margin + rounding)
    return reported(contact, -1.0, margin + rounding, rounding)


@inlined
def _contact_in_frame(
    a: Shape, scale_a: float, b: Shape, pose_b: Pose, reach: float, rounding: float, flat: bool
) -> Contact:
    """The contact in the frame of `a`, whose kind is no simpler than `b`'s."""
    half_a, half_b, radius_b = times(a.half, scale_a), times(b.half, pose_b.scale), b.radius * pose_b.scale
    contact = UNDECIDED
    if b.kind <= CAPSULE:
        centre_b, core_b = to_world(pose_b, b.centre), rotate(pose_b.rotation, half_b)
        if a.kind == BOX:
            return box_capsule_contact(half_a, centre_b, core_b, radius_b, reach, flat)
        if a.kind == CYLINDER and is_upright(core_b):
            return upright_contact(half_a, centre_b, (0.0, abs(core_b[1]), 0.0), radius_b, reach)
        if is_triangle(a, flat):
            return _triangle_contact_in_frame(a, scale_a, b, pose_b, reach)
    elif a.kind == CYLINDER and b.kind == CYLINDER and is_upright(rotate(pose_b.rotation, UP)):
        return upright_contact(half_a, pose_b.position, half_b, 0.0, reach)
    elif a.kind == CYLINDER and b.kind == BOX:
        contact = upright_box_contact(half_a, pose_b, half_b)
    elif a.kind == BOX:
        contact = box_box_contact(half_a, pose_b.position, pose_b.rotation, half_b, reach, rounding, flat)
    if contact.depth != UNDECIDED.depth:
        return contact
    difference = local(Difference)
    difference.a, difference.scale_a, difference.b, difference.pose_b = a, scale_a, b, pose_b
    return general_contact(difference, reach, flat)


@entry
def contact_within(
    a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float, rounding: float, dimensions: int
) -> Contact:
    """`convex_contact` with the tolerance given: a part has that of its whole. A negative `margin` asks for depth."""
    reach, flat, side = margin + rounding, dimensions == 2, 1.0
    if is_aligned(a, pose_a) & is_aligned(b, pose_b):
        contact = between_aligned(a, pose_a, b, pose_b, reach, flat)
        if is_tied(contact, pose_a, pose_b):
            contact = Contact(contact.depth, contact.point, absolute(contact.normal))
            side = 1.0 if _comes_first(a, pose_a, b, pose_b) else -1.0
        return reported(contact, side, reach, rounding)
    if not _comes_first(a, pose_a, b, pose_b):
        a, pose_a, b, pose_b, side = b, pose_b, a, pose_a, -1.0
    if a.kind == CAPSULE:
        # Cores that cross are apart by rounding, however deep they are.
        contact = between_capsules(a, pose_a, b, pose_b, greater(reach, rounding), flat, True)
    elif a.kind == BOX and b.kind == BALL:
        contact = between_box_and_ball(a, pose_a, b, pose_b, reach, flat)
    else:
        contact = _contact_in_frame(a, pose_a.scale, b, relative_pose(pose_a, pose_b), reach, rounding, flat)
        if contact.depth < -reach:
            return NO_CONTACT
        contact = out_of_frame(pose_a, contact)
    return reported(contact, side, reach, rounding)


@inlined
def convex_contact(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float, dimensions: int) -> Contact:
    """The contact of two convex shapes, or NO_CONTACT if their gap exceeds `margin` by more than their slacks.

    A gap or an overlap within the slacks is a depth of exactly zero. `margin` may be infinite.
    """
    return contact_within(a, pose_a, b, pose_b, margin, slack(a, pose_a) + slack(b, pose_b), dimensions)
