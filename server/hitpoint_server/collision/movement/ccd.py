"""Continuous collision detection (CCD): the paths that colliders took since the last tick, and their time of impact.

A continuous actor's path goes through each of its moves, at an even speed. Any other goes straight. Turning is not
swept: a collider travels the whole way as it is turned at the end.
"""

from typing import NamedTuple

from hitpoint_server.collision.history.frames import past_transform, start_of_tick
from hitpoint_server.collision.state.tables import (
    BENT,
    DISCRETE,
    JUMPED,
    OFFSET,
    SLOT_BITS,
    Rules,
    Transform,
    body_bounds,
)
from hitpoint_server.collision.state.world import World, actor_of, actor_position, definition_of, pose_of
from hitpoint_server.compiled import Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded, shifted, union
from hitpoint_server.geometry.pose import Pose, rotate
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Work
from hitpoint_server.geometry.sweep import sweep
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    largest,
    length,
    lesser,
    same,
    subtract,
    times,
    unit,
)

# Past this many moves in one tick, the last leg is stretched. A paused level would otherwise gather them without end.
MOST_LEGS = 1024


class Impact(NamedTuple):
    fraction: float
    contact: Contact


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


@kernel
def add_leg(world: World, rules: Rules, start: Vec3, end: Vec3) -> None:
    distance = length(subtract(end, start))
    if distance == 0.0:
        return
    if rules.legs_tick != world.history.open:
        rules.legs_tick, rules.legs = world.history.open, 0
    last = world.legs[rules.last_leg if rules.legs else 0]
    so_far = last.length_so_far + distance
    if rules.legs == MOST_LEGS:
        last.end, last.length_so_far = end, so_far
        return
    world.leg_count += 1
    leg = world.legs[world.leg_count]
    leg.start, leg.end, leg.length_so_far, leg.next = start, end, so_far, 0
    if rules.legs:
        last.next = world.leg_count
    else:
        rules.first_leg = world.leg_count
    rules.last_leg, rules.legs = world.leg_count, rules.legs + 1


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
    if world.marks[row] & (JUMPED | BENT) and not body.flags & DISCRETE:
        actor = actor_of(world, definition_of(world, row))
        rules = world.rules[actor.rules]
        if rules.legs_tick == world.history.open:
            traveller.actor_position, traveller.arrival = actor_position(world, actor), 0.0
            traveller.length = world.legs[rules.last_leg].length_so_far
            _board(traveller, world, rules.first_leg)
            traveller.drift = subtract(traveller.drift, traveller.start) if straight else ZERO
            return True
    return not same(traveller.drift, ZERO)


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


@entry
def _bounds_of_legs(world: World, row: int) -> Bounds:
    standing, traveller = body_bounds(world.bodies[row]), local(_Traveller)
    bounds, going = standing, _set_out(traveller, world, row)
    while going:
        start, end = _offset_at(traveller, traveller.departure), _offset_at(traveller, traveller.arrival)
        leg = union(shifted(standing, start), shifted(standing, end))
        bounds = union(bounds, padded(leg, 4.0 * POSITION_ROUNDING * (largest(start) + largest(end))))
        going = _go_on(traveller, world)
    return bounds


@inlined
def swept_bounds(world: World, row: int) -> Bounds:
    body, now = world.bodies[row], world.history.open
    if world.marks[row] & (JUMPED | BENT) or body.flags & OFFSET or body.logged >> SLOT_BITS != now:
        return _bounds_of_legs(world, row)
    standing, start = body_bounds(body), start_of_tick(world.history, body)
    back = subtract(start, body.position)
    return padded(union(standing, shifted(standing, back)), 4.0 * POSITION_ROUNDING * largest(back))


@entry
def time_of_impact(world: World, row_a: int, row_b: int, work: Work) -> Impact:
    """Its contact is NO_CONTACT if neither travelled, or if they didn't run into each other on the way."""
    a, b, time = local(_Traveller), local(_Traveller), 0.0
    if not _set_out(a, world, row_a) | _set_out(b, world, row_b):
        return Impact(1.0, NO_CONTACT)
    shape_a, shape_b = definition_of(world, row_a).shape, definition_of(world, row_b).shape
    now_a, now_b = pose_of(world, row_a), pose_of(world, row_b)
    while time < 1.0 and work.remaining >= 0:
        until = lesser(a.arrival, b.arrival)
        from_a, from_b = _offset_at(a, time), _offset_at(b, time)
        motion_b = subtract(_offset_at(b, until), from_b)
        motion = subtract(subtract(_offset_at(a, until), from_a), motion_b)
        pose_a = Pose(add(now_a.position, from_a), now_a.rotation, now_a.scale)
        pose_b = Pose(add(now_b.position, from_b), now_b.rotation, now_b.scale)
        distance = length(motion)
        hit = sweep(shape_a, pose_a, unit(motion), distance, shape_b, pose_b, 0.0, ZERO, world.dimensions, work)
        if hit.distance <= distance:
            part = hit.distance / distance if hit.distance > 0.0 else 0.0
            contact = Contact(0.0, along(hit.point, motion_b, part), subtract(ZERO, hit.normal))
            return Impact(time + (until - time) * part, contact)
        time = until
        if a.arrival == until:
            _go_on(a, world)
        if b.arrival == until:
            _go_on(b, world)
        work.remaining -= until < 1.0
    return Impact(1.0, NO_CONTACT)
