"""Continuous collision detection (CCD): the paths that colliders took since the last tick, and their time of impact.

A continuous actor's path goes through each of its moves, at an even speed, and it turns in step with each. Any other
goes straight, turned all the way as it is at the end.
"""

from typing import Annotated

from hitpoint_server.collision.history.frames import past_transform, start_of_tick
from hitpoint_server.collision.state.tables import (
    AXIS_ALIGNED,
    BENT,
    DISCRETE,
    JUMPED,
    OFFSET,
    SLOT_BITS,
    SWUNG,
    Transform,
    body_bounds,
)
from hitpoint_server.collision.state.world import World, actor_of, actor_position, definition_of, pose_of
from hitpoint_server.collision.swept_boxes import meets_on_way
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded, reach, shifted, union
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, inverse, rotate
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Work
from hitpoint_server.geometry.sweep import sweep
from hitpoint_server.geometry.sweep.turning import NO_IMPACT, Impact, Motion, first_impact, is_straight
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING, SEAM_SLACKS
from hitpoint_server.geometry.turning import NO_TURN, Turn, turn_between, turn_from
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    greater,
    largest,
    length,
    lesser,
    same,
    subtract,
    times,
    unit,
)


class _Traveller(Struct):
    """A collider on one leg of its path. Offsets are from where it stands now."""

    leg: int
    start: Vec3
    end: Vec3
    departure: float
    arrival: float
    actor_position: Vec3
    length: float
    drift: Vec3
    """The part of its starting offset that its actor's legs don't explain. It fades over the tick."""


class Path(Struct):
    """A walk along the legs of a collider's path. On each, `bounds` hold it as they travel by `motion`."""

    bounds: Bounds
    motion: Vec3
    row: int
    goes_on: bool
    traveller: _Traveller


class _Mounting(Struct):
    """How a collider is fixed to its actor, at the start of the tick and now."""

    offsets: Annotated[Span[Vec3], Inline(2)]
    """With the actor's scale as it is now."""
    rotations: Annotated[Span[Quat], Inline(2)]


@inlined
def _board(traveller: _Traveller, world: World, leg: int) -> None:
    taken = world.legs[leg]
    traveller.leg, traveller.departure = leg, traveller.arrival
    traveller.start = subtract(taken.start, traveller.actor_position)
    traveller.end = subtract(taken.end, traveller.actor_position)
    traveller.arrival = taken.length_so_far / traveller.length


@kernel
def _swing(world: World, now: Transform) -> Vec3:
    """How far its actor's turning and growing have carried a collider in this tick."""
    before = local(Transform)
    past_transform(world.history, now.logged, before)
    arm = rotate(before.actor_rotation, times(before.offset, before.scale))
    return subtract(rotate(now.actor_rotation, times(before.offset, now.scale)), arm)


@inlined
def _set_out(traveller: _Traveller, world: World, row: int) -> bool:
    """Says whether it travelled at all."""
    body = world.bodies[row]
    traveller.leg, traveller.start, traveller.end, traveller.drift = 0, ZERO, ZERO, ZERO
    traveller.departure, traveller.arrival = 0.0, 1.0
    if body.logged >> SLOT_BITS != world.history.open:
        return False
    straight = not world.marks[row] & JUMPED
    if straight:
        traveller.drift = subtract(start_of_tick(world.history, body), body.position)
        if body.flags & OFFSET and world.transforms[row].logged >> SLOT_BITS == world.history.open:
            traveller.drift = add(traveller.drift, _swing(world, world.transforms[row]))
    if world.marks[row] & (JUMPED | BENT | SWUNG) and not body.flags & DISCRETE:
        actor = actor_of(world, definition_of(world, row))
        rules = world.rules[actor.rules]
        if rules.legs_tick == world.history.open:
            traveller.actor_position, traveller.arrival = actor_position(world, actor), 0.0
            traveller.length = world.legs[rules.last_leg].length_so_far
            _board(traveller, world, rules.first_leg)
            traveller.drift = subtract(traveller.drift, traveller.start) if straight else ZERO
            return True
    return not same(traveller.drift, ZERO) or world.marks[row] & SWUNG != 0


@inlined
def _offset_at(traveller: _Traveller, time: float) -> Vec3:
    offset = traveller.end
    if time < traveller.arrival:
        part = (time - traveller.departure) / (traveller.arrival - traveller.departure)
        offset = along(traveller.start, subtract(traveller.end, traveller.start), part)
    return along(offset, traveller.drift, 1.0 - time)


@inlined
def _go_on(traveller: _Traveller, world: World) -> bool:
    following = world.legs[traveller.leg].next
    if following:
        _board(traveller, world, following)
    return following != 0


@kernel
def _read_mounting(world: World, row: int, mounting: _Mounting) -> None:
    now, offsets, rotations = world.transforms[row], mounting.offsets, mounting.rotations
    offsets[0] = offsets[1] = times(now.offset, now.scale)
    rotations[0] = rotations[1] = world.local_transforms[row].rotation
    if now.logged >> SLOT_BITS == world.history.open and not world.marks[row] & JUMPED:
        before = local(Transform)
        past_transform(world.history, now.logged, before)
        offsets[0] = times(before.offset, now.scale)
        # Undoing the actor's rotation leaves a rounding, which must not pass for a turn.
        if (
            before.rotation != compose(before.actor_rotation, rotations[1])
            and not world.bodies[row].flags & AXIS_ALIGNED
        ):
            rotations[0] = compose(inverse(before.actor_rotation), before.rotation)


@kernel
def _actor_rotation_at(traveller: _Traveller, world: World, row: int, time: float) -> Quat:
    if not traveller.leg:
        return world.transforms[row].actor_rotation
    leg = world.legs[traveller.leg]
    if time >= traveller.arrival:
        return leg.end_rotation
    part = (time - traveller.departure) / (traveller.arrival - traveller.departure)
    return turn_between(leg.start_rotation, leg.end_rotation, part)


@entry
def _describe(motion: Motion, traveller: _Traveller, world: World, row: int, time: float, until: float) -> None:
    """A collider's movement between two times on one leg."""
    now, start, mounting = pose_of(world, row), _offset_at(traveller, time), local(_Mounting)
    motion.shape, motion.pose = definition_of(world, row).shape, Pose(add(now.position, start), now.rotation, now.scale)
    motion.pivot, motion.travel = motion.pose.position, subtract(_offset_at(traveller, until), start)
    motion.turn, motion.own_turn, motion.shift = NO_TURN, NO_TURN, ZERO
    if not world.marks[row] & SWUNG:
        return
    _read_mounting(world, row, mounting)
    shift, last = subtract(mounting.offsets[1], mounting.offsets[0]), world.transforms[row].actor_rotation
    offset, shift = along(mounting.offsets[0], shift, time), times(shift, until - time)
    first = _actor_rotation_at(traveller, world, row, time)
    # The traveller's offsets take the collider to be turned as it is at the end, and that is undone here.
    motion.pivot = subtract(motion.pivot, rotate(last, offset))
    motion.travel, motion.shift = subtract(motion.travel, rotate(last, shift)), rotate(first, shift)
    motion.turn = turn_from(first, _actor_rotation_at(traveller, world, row, until))
    own = turn_from(mounting.rotations[0], mounting.rotations[1])
    motion.own_turn = Turn(rotate(first, own.axis), own.angle * (until - time))
    rotation = compose(first, turn_between(mounting.rotations[0], mounting.rotations[1], time))
    if world.bodies[row].flags & AXIS_ALIGNED:
        rotation, motion.own_turn = IDENTITY, Turn(motion.turn.axis, -motion.turn.angle)
    motion.pose = Pose(add(motion.pivot, rotate(first, offset)), rotation, now.scale)


@kernel
def _swing_on_leg(traveller: _Traveller, world: World, row: int) -> float:
    """The farthest that any point is, on this leg, from where it would be if it were turned as it is at the end."""
    mounting, now, shape = local(_Mounting), world.transforms[row], definition_of(world, row).shape
    _read_mounting(world, row, mounting)
    core, angle = reach(shape, now.scale) - shape.radius * now.scale, 0.0
    if traveller.leg:
        leg = world.legs[traveller.leg]
        angle = turn_from(leg.start_rotation, leg.end_rotation).angle
        angle += turn_from(leg.end_rotation, now.actor_rotation).angle
    own = angle + turn_from(mounting.rotations[0], mounting.rotations[1]).angle
    arm = greater(length(mounting.offsets[0]), length(mounting.offsets[1]))
    return lesser(angle, 2.0) * arm + lesser(own, 2.0) * core


@entry
def _bounds_of_legs(world: World, row: int) -> Bounds:
    standing, traveller = body_bounds(world.bodies[row]), local(_Traveller)
    bounds, going = standing, _set_out(traveller, world, row)
    while going:
        start, end = _offset_at(traveller, traveller.departure), _offset_at(traveller, traveller.arrival)
        leg = union(shifted(standing, start), shifted(standing, end))
        leg = padded(leg, _swing_on_leg(traveller, world, row)) if world.marks[row] & SWUNG else leg
        bounds = union(bounds, padded(leg, 4.0 * POSITION_ROUNDING * (largest(start) + largest(end))))
        going = _go_on(traveller, world)
    return bounds


@inlined
def swept_bounds(world: World, row: int) -> Bounds:
    body, now = world.bodies[row], world.history.open
    if world.marks[row] & (JUMPED | BENT | SWUNG) or body.flags & OFFSET or body.logged >> SLOT_BITS != now:
        return _bounds_of_legs(world, row)
    standing, start = body_bounds(body), start_of_tick(world.history, body)
    back = subtract(start, body.position)
    return padded(union(standing, shifted(standing, back)), 4.0 * POSITION_ROUNDING * largest(back))


@inlined
def _bounds_on_leg(traveller: _Traveller, world: World, row: int, offset: Vec3, motion: Vec3) -> Bounds:
    """At that offset, with room for its turn and for all that rounding may add to a sweep by `motion`."""
    pad = FLOAT32_ROUNDING * (largest(offset) + largest(motion))
    pad += SEAM_SLACKS * POSITION_ROUNDING * largest(world.bodies[row].position)
    pad += _swing_on_leg(traveller, world, row) if world.marks[row] & SWUNG else 0.0
    return padded(shifted(body_bounds(world.bodies[row]), offset), pad)


@entry
def start_path(path: Path, world: World, row: int) -> None:
    _set_out(path.traveller, world, row)
    path.row, path.goes_on = row, True


@entry
def next_leg(path: Path, world: World) -> bool:
    if not path.goes_on:
        return False
    traveller = path.traveller
    start = _offset_at(traveller, traveller.departure)
    path.motion = subtract(_offset_at(traveller, traveller.arrival), start)
    path.bounds = _bounds_on_leg(traveller, world, path.row, start, path.motion)
    path.goes_on = _go_on(traveller, world)
    return True


@entry
def time_of_impact(world: World, row_a: int, row_b: int, work: Work) -> Impact:
    """Its contact is NO_CONTACT if neither travelled, or if they didn't run into each other on the way."""
    a, b, time = local(_Traveller), local(_Traveller), 0.0
    if not _set_out(a, world, row_a) | _set_out(b, world, row_b):
        return NO_IMPACT
    shape_a, shape_b = definition_of(world, row_a).shape, definition_of(world, row_b).shape
    now_a, now_b = pose_of(world, row_a), pose_of(world, row_b)
    while time < 1.0 and work.remaining >= 0:
        until = lesser(a.arrival, b.arrival)
        from_a, from_b = _offset_at(a, time), _offset_at(b, time)
        motion_b = subtract(_offset_at(b, until), from_b)
        motion = subtract(subtract(_offset_at(a, until), from_a), motion_b)
        pose_a = Pose(add(now_a.position, from_a), now_a.rotation, now_a.scale)
        pose_b = Pose(add(now_b.position, from_b), now_b.rotation, now_b.scale)
        impact, turns = NO_IMPACT, False
        around_a = _bounds_on_leg(a, world, row_a, from_a, motion)
        is_near = meets_on_way(around_a, motion, _bounds_on_leg(b, world, row_b, from_b, motion_b))
        if is_near and (world.marks[row_a] | world.marks[row_b]) & SWUNG:
            of_a, of_b = local(Motion), local(Motion)
            _describe(of_a, a, world, row_a, time, until)
            _describe(of_b, b, world, row_b, time, until)
            pose_a, pose_b, turns = of_a.pose, of_b.pose, not (is_straight(of_a) and is_straight(of_b))
            impact = first_impact(of_a, of_b, world.dimensions, work) if turns else impact
        if is_near and not turns:
            distance = length(motion)
            hit = sweep(shape_a, pose_a, unit(motion), distance, shape_b, pose_b, 0.0, ZERO, world.dimensions, work)
            if hit.distance <= distance:
                part = hit.distance / distance if hit.distance > 0.0 else 0.0
                impact = Impact(part, Contact(0.0, along(hit.point, motion_b, part), subtract(ZERO, hit.normal)))
        if impact.contact.depth != NO_CONTACT.depth:
            return Impact(time + (until - time) * impact.fraction, impact.contact)
        time = until
        if a.arrival == until:
            _go_on(a, world)
        if b.arrival == until:
            _go_on(b, world)
        work.remaining -= until < 1.0
    return NO_IMPACT
