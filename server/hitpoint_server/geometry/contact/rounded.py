"""The pairs whose routines need no loop and no call, so that one pair or a column of them can go through the same code.

Each takes two placed shapes and gives a contact in the level's frame.
"""

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.aligned import aligned_contact
from hitpoint_server.geometry.contact.segments import segments_contact
from hitpoint_server.geometry.pose import Pose, rotate, unrotate
from hitpoint_server.geometry.shape import BALL, BOX, NO_CONTACT, Contact, Shape
from hitpoint_server.geometry.vectors import ZERO, add, along, dot, largest, subtract, times


@inlined
def is_aligned(shape: Shape, pose: Pose) -> bool:
    x, y, z, _ = pose.rotation
    return (shape.kind == BALL) | ((shape.kind == BOX) & (largest((x, y, z)) == 0.0))


@inlined
def between_aligned(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, reach: float, flat: bool) -> Contact:
    offset = subtract(pose_b.position, pose_a.position)
    half_a, radius_a = times(a.half, pose_a.scale), a.radius * pose_a.scale
    half_b, radius_b = times(b.half, pose_b.scale), b.radius * pose_b.scale
    depth, point, normal = aligned_contact(half_a, radius_a, offset, half_b, radius_b, reach, flat)
    return Contact(depth, along(point, add(pose_a.position, pose_b.position), 0.5), normal)


@inlined
def is_tied(aligned: Contact, pose_a: Pose, pose_b: Pose) -> bool:
    """Whether `b` could just as well leave the opposite way."""
    ahead = dot(aligned.normal, subtract(pose_b.position, pose_a.position))
    return (ahead == 0.0) & (aligned.depth != NO_CONTACT.depth)


@inlined
def out_of_frame(frame: Pose, contact: Contact) -> Contact:
    point, normal = rotate(frame.rotation, contact.point), rotate(frame.rotation, contact.normal)
    return Contact(contact.depth, add(frame.position, point), normal)


@inlined
def between_box_and_ball(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, reach: float, flat: bool) -> Contact:
    frame, half = pose_a.rotation, times(a.half, pose_a.scale)
    offset = unrotate(frame, subtract(pose_b.position, pose_a.position))
    depth, point, normal = aligned_contact(half, 0.0, offset, ZERO, b.radius * pose_b.scale, reach, flat)
    return out_of_frame(pose_a, Contact(depth, along(point, offset, 0.5), normal))


@inlined
def between_capsules(
    a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, reach: float, flat: bool, thorough: bool
) -> Contact:
    """`b` may be a ball. Unless `thorough`, cores that all but meet are UNDECIDED."""
    origin, offset = pose_a.position, subtract(pose_b.position, pose_a.position)
    if largest(a.centre) + largest(b.centre) > 0.0:
        centre_a = rotate(pose_a.rotation, times(a.centre, pose_a.scale))
        offset = add(offset, subtract(rotate(pose_b.rotation, times(b.centre, pose_b.scale)), centre_a))
        origin = add(origin, centre_a)
    half_a, radius_a = rotate(pose_a.rotation, times(a.half, pose_a.scale)), a.radius * pose_a.scale
    half_b, radius_b = rotate(pose_b.rotation, times(b.half, pose_b.scale)), b.radius * pose_b.scale
    depth, point, normal = segments_contact(half_a, radius_a, offset, half_b, radius_b, reach, flat, thorough)
    return Contact(depth, add(origin, point), normal)


@inlined
def reported(contact: Contact, side: float, reach: float, rounding: float) -> Contact:
    """A contact as callers see it. `side` is -1 if the shapes had been swapped."""
    depth, point, normal = contact
    if depth < -reach:
        return NO_CONTACT
    # Adding zero turns -0.0 into 0.0.
    return Contact(depth if abs(depth) > rounding else 0.0, add(point, ZERO), along(ZERO, normal, side))
