"""The parts that another shape touches, and the one that it stands on."""

import math

from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import padded, shape_bounds
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.naming.feet import sole_of
from hitpoint_server.geometry.naming.names import NO_PART, NamedWalk, PartName, next_named, start_named
from hitpoint_server.geometry.naming.points import distance_to_triangle, part_at
from hitpoint_server.geometry.parts import into_frame, out_of_frame
from hitpoint_server.geometry.parts.seams import face_normal
from hitpoint_server.geometry.pose import Pose, to_local, unrotate
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Shape, Work
from hitpoint_server.geometry.slide.types import LOOKAHEAD
from hitpoint_server.geometry.tolerances import LEVEL, SEAM_SLACKS, SKIMMING, slack
from hitpoint_server.geometry.vectors import Vec3, dot, length, subtract

# A character that is far wider than the parts under it gets the best of this many.
_MOST_UNDERFOOT = 4096


class TouchedPart(Struct):
    name: PartName
    contact: Contact
    """From the subject to that part alone."""


@kernel
def _start_around(named: NamedWalk, shape: Shape, pose: Pose, other: Shape, other_pose: Pose, margin: float) -> None:
    pad = (margin + SEAM_SLACKS * (slack(shape, pose) + slack(other, other_pose))) / pose.scale
    start_named(named, shape, padded(shape_bounds(other, into_frame(pose, other_pose)), pad))


@entry
def list_touched(
    shape: Shape,
    pose: Pose,
    subject: Shape,
    subject_pose: Pose,
    dimensions: int,
    touched: Span[TouchedPart],
    count: int,
    work: Work,
) -> int:
    """Adds to the first `count`, and gives the new count, past the end if need be. A name may come twice."""
    named = local(NamedWalk)
    _start_around(named, shape, pose, subject, subject_pose, 0.0)
    rounding = slack(shape, pose)  # The whole has more than one part does, and what touches it must touch a part.
    while work.remaining >= 0 and next_named(named):
        work.remaining -= 1
        placed = out_of_frame(pose, named.part.pose)
        depth, point, normal = find_contact(subject, subject_pose, named.part.shape, placed, rounding, dimensions, work)
        if depth != NO_CONTACT.depth:
            if count < len(touched):
                touched[count].name = named.name
                touched[count].contact = Contact(depth if depth > rounding else 0.0, point, normal)
            count += 1
    return count


@inlined
def _part_at_edge(
    shape: Shape, pose: Pose, foot: Shape, foot_pose: Pose, normal: Vec3, margin: float, dimensions: int
) -> PartName:
    """Of the parts that hold the foot up, the one that faces most along the normal, and then the nearest."""
    named, work, name, most_facing, least = local(NamedWalk), local(Work), NO_PART, -math.inf, math.inf
    sole, up, part = to_local(pose, sole_of(foot, foot_pose, normal)), unrotate(pose.rotation, normal), named.part
    _start_around(named, shape, pose, foot, foot_pose, margin)
    work.remaining = _MOST_UNDERFOOT
    while work.remaining >= 0 and next_named(named):
        work.remaining -= 1
        contact = find_contact(part.shape, out_of_frame(pose, part.pose), foot, foot_pose, margin, dimensions, work)
        if contact.depth == NO_CONTACT.depth or dot(contact.normal, normal) < SKIMMING:
            continue
        facing, distance = 1.0, length(subtract(part.pose.position, sole))
        if dimensions == 3:
            facing, distance = dot(face_normal(shape, part, up), up), distance_to_triangle(part, sole)
        if facing > most_facing + LEVEL or (facing >= most_facing - LEVEL and distance < least):
            name, most_facing, least = named.name, facing, distance
    return name


@entry
def part_under(
    shape: Shape, pose: Pose, foot: Shape, foot_pose: Pose, normal: Vec3, skin: float, dimensions: int
) -> PartName:
    """The part that a character stands on: the one under its middle, unless it is over an edge."""
    margin = LOOKAHEAD * skin + SEAM_SLACKS * (slack(shape, pose) + slack(foot, foot_pose))
    name = part_at(shape, pose, sole_of(foot, foot_pose, normal), normal, margin)
    return name if name.column >= 0 else _part_at_edge(shape, pose, foot, foot_pose, normal, margin, dimensions)
