"""The time of impact of two shapes that turn as they move, by conservative advancement.

Each step goes on for as long as no point of either shape could close the gap between them, so it never passes a hit.
"""

import math
from typing import NamedTuple

from hitpoint_server.compiled import Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded, reach, shape_bounds, shifted, union
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.convex_parts import ConvexParts, next_part, start_parts
from hitpoint_server.geometry.parts import is_scenery, out_of_frame
from hitpoint_server.geometry.pose import Pose, compose, rotate, to_world
from hitpoint_server.geometry.shape import CAPSULE, CYLINDER, NO_CONTACT, Contact, Shape, Work
from hitpoint_server.geometry.turning import Turn, part_of_turn
from hitpoint_server.geometry.vectors import Vec3, add, along, cross, dot, greater, length, subtract

# Shapes meet when their gap is this part of the arc that their farthest points turn through.
_TOLERANCE = 2.0**-20

# Shapes that turn past each other very closely take short steps. After this many, a wider tolerance bounds the rest.
_PATIENT_STEPS = 256
_WIDE_TOLERANCE = 2.0**-10


class Motion(Struct):
    """A shape's movement from time 0 to time 1, with each part of it at an even rate."""

    shape: Shape
    pose: Pose
    """At time 0."""
    pivot: Vec3
    travel: Vec3
    """Of the pivot."""
    turn: Turn
    """About the pivot."""
    shift: Vec3
    """Of the shape from the pivot, before `turn`."""
    own_turn: Turn
    """About the shape's own origin, before `turn`."""


class Impact(NamedTuple):
    fraction: float
    contact: Contact


NO_IMPACT = Impact(1.0, NO_CONTACT)


class _Arcs(NamedTuple):
    """The most that turning moves any point of a shape's surface."""

    around: float
    """At right angles to the axis of the turn."""
    anywhere: float


@entry
def _pose_at(motion: Motion, time: float) -> Pose:
    turn, pose = part_of_turn(motion.turn, time), motion.pose
    arm = rotate(turn, along(subtract(pose.position, motion.pivot), motion.shift, time))
    rotation = compose(turn, compose(part_of_turn(motion.own_turn, time), pose.rotation))
    return Pose(add(along(motion.pivot, motion.travel, time), arm), rotation, pose.scale)


@inlined
def _from_axis(motion: Motion, point: Vec3) -> float:
    return length(cross(subtract(point, motion.pivot), motion.turn.axis))


@entry
def _arcs_of(motion: Motion, shape: Shape, pose: Pose) -> _Arcs:
    """Of the moving shape, or of one of its parts. Only the core counts, since a ball looks the same from all sides."""
    (axis, angle), (x, y, z), shifts = motion.turn, shape.half, length(motion.shift)
    if motion.own_turn.angle != 0.0:
        core = reach(shape, pose.scale) - shape.radius * pose.scale
        core += length(subtract(pose.position, motion.pose.position))
        around = angle * (_from_axis(motion, motion.pose.position) + core + shifts)
        return _Arcs(around, abs(motion.own_turn.angle) * core + shifts)
    radius, rim = 0.0, 0.0
    if shape.kind == CYLINDER:
        rim = x * pose.scale * length(cross(rotate(pose.rotation, (0.0, 1.0, 0.0)), axis))
        x = z = 0.0
    for corner in range(8):
        offset = (x if corner & 1 else -x, y if corner & 2 else -y, z if corner & 4 else -z)
        if shape.kind != CAPSULE or corner == 0 or corner == 7:
            radius = greater(radius, _from_axis(motion, to_world(pose, add(shape.centre, offset))))
    return _Arcs(angle * (radius + shifts), angle * rim + shifts)


@kernel
def is_straight(motion: Motion) -> bool:
    """Whether a sweep along `travel` says all that there is to say, as for a capsule that turns about its own axis."""
    around, anywhere = _arcs_of(motion, motion.shape, motion.pose)
    return around + anywhere == 0.0


@kernel
def _reached_by(guest: Motion, shape: Shape, pose: Pose, host: Motion) -> Bounds:
    """Where, at time 0, those parts of the host lie that a part of the guest can meet."""
    (around, anywhere), travel = _arcs_of(guest, shape, pose), subtract(guest.travel, host.travel)
    arm = length(subtract(pose.position, host.pivot)) + reach(shape, pose.scale) + length(travel) + around + anywhere
    arm += length(subtract(host.pose.position, host.pivot)) + length(host.shift)
    swing = (host.turn.angle + abs(host.own_turn.angle)) * arm + length(host.shift)
    bounds = shape_bounds(shape, pose)
    return padded(union(bounds, shifted(bounds, travel)), around + anywhere + swing)


@inlined
def _advance(
    a: Motion, of_a: ConvexParts, b: Motion, of_b: ConvexParts, until: float, dimensions: int, work: Work
) -> Impact:
    arcs_a, arcs_b = _arcs_of(a, of_a.shape, of_a.pose), _arcs_of(b, of_b.shape, of_b.pose)
    travel, anywhere = subtract(a.travel, b.travel), arcs_a.anywhere + arcs_b.anywhere
    arc = arcs_a.around + arcs_b.around + anywhere
    time, tolerance, steps = 0.0, _TOLERANCE * arc, 0
    while time <= until and work.remaining >= 0:
        work.remaining, steps = work.remaining - 1, steps + 1
        pose_a, pose_b = (
            out_of_frame(_pose_at(a, time), of_a.local_pose),
            out_of_frame(_pose_at(b, time), of_b.local_pose),
        )
        margin = (length(travel) + arc) * (until - time) + tolerance
        depth, point, normal = convex_contact(of_a.shape, pose_a, of_b.shape, pose_b, margin, dimensions)
        if depth == NO_CONTACT.depth:
            break
        if steps == 1 and 0.0 < -depth <= tolerance:
            tolerance = -0.5 * depth  # Shapes that start this near have not met unless they come nearer.
        elif steps == _PATIENT_STEPS:
            tolerance = _WIDE_TOLERANCE * (arc + length(travel))
        if -depth <= tolerance:
            return Impact(time, Contact(0.0, point, normal))
        closing = dot(travel, normal) + anywhere + arcs_a.around * length(cross(a.turn.axis, normal))
        closing += arcs_b.around * length(cross(b.turn.axis, normal))
        time = time - depth / closing if closing > 0.0 else math.inf
    return NO_IMPACT


@entry
def first_impact(a: Motion, b: Motion, dimensions: int, work: Work) -> Impact:
    """Its contact is NO_CONTACT if the two don't meet. Shapes that touch at the start meet at 0."""
    first, of_a, of_b = NO_IMPACT, local(ConvexParts), local(ConvexParts)
    if is_scenery(a.shape) and is_scenery(b.shape):
        return first
    start_parts(of_a, a.shape, a.pose, _reached_by(b, b.shape, b.pose, a))
    while work.remaining >= 0 and next_part(of_a):
        start_parts(of_b, b.shape, b.pose, _reached_by(a, of_a.shape, of_a.pose, b))
        while work.remaining >= 0 and next_part(of_b):
            impact = _advance(a, of_a, b, of_b, first.fraction, dimensions, work)
            if impact.contact.depth != NO_CONTACT.depth:
                first = impact
    return first
