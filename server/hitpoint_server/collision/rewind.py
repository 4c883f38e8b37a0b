"""A collider as it was at an earlier tick, or between two."""

import math
from typing import NamedTuple

from hitpoint_server.collision.history import entry_at, stance_at
from hitpoint_server.collision.tables import AXIS_ALIGNED, SLOT_BITS, Stance
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, inverse, rotate
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, length, same, subtract, times


class Moment(NamedTuple):
    tick: int
    blend: float
    """How far on toward the next tick."""


NOW = Moment(-1, 0.0)


class Sighting(NamedTuple):
    form: int
    """0 if the row was empty."""
    pose: Pose


@kernel
def _position_at(world: World, row: int, tick: int) -> Vec3:
    position, link = world.bodies[row].position, world.bodies[row].logged
    while link >> SLOT_BITS > tick:
        earlier = entry_at(world.history, link)
        position, link = earlier.position, earlier.logged
    return position


@kernel
def _stance_at(world: World, row: int, tick: int) -> Stance:
    stance = world.stances[row]
    while stance.logged >> SLOT_BITS > tick:
        stance = stance_at(world.history, stance.logged)
    return stance


@inlined
def _between(start: Vec3, end: Vec3, blend: float) -> Vec3:
    return along(start, subtract(end, start), blend)


@kernel
def _turn_between(start: Quat, end: Quat, blend: float) -> Quat:
    """At an even rate, the short way round."""
    x, y, z, w = compose(end, inverse(start))
    sine = length((x, y, z))
    if sine == 0.0 or start == end:
        return start
    half_angle = blend * math.atan2(sine, abs(w))
    x, y, z = times((x, y, z), math.copysign(math.sin(half_angle) / sine, w))
    return compose((x, y, z, math.cos(half_angle)), start)


@kernel
def _arm(offset: Vec3, actor_rotation: Quat, scale: float) -> Vec3:
    return rotate(actor_rotation, times(offset, scale))


@kernel
def _blended(start: Vec3, before: Stance, end: Vec3, after: Stance, blend: float, flags: int) -> Pose:
    """The actor's pose and the collider's mounting are blended apart, so that a swung collider follows its arc."""
    scale = before.scale + (after.scale - before.scale) * blend
    turn = _turn_between(before.actor_rotation, after.actor_rotation, blend)
    mounted_before = compose(inverse(before.actor_rotation), before.rotation)
    mounted_after = compose(inverse(after.actor_rotation), after.rotation)
    rotation = compose(turn, _turn_between(mounted_before, mounted_after, blend))
    if before.rotation == after.rotation and before.actor_rotation == after.actor_rotation:
        rotation = before.rotation
    position = _between(start, end, blend)
    if not (same(before.offset, ZERO) and same(after.offset, ZERO)):
        arm_before = _arm(before.offset, before.actor_rotation, before.scale)
        chord = _between(arm_before, _arm(after.offset, after.actor_rotation, after.scale), blend)
        position = add(position, subtract(_arm(_between(before.offset, after.offset, blend), turn, scale), chord))
    return Pose(position, IDENTITY if flags & AXIS_ALIGNED else rotation, scale)


@entry
def look_back(world: World, row: int, moment: Moment) -> Sighting:
    """Between two ticks, a collider exists, and has the shape that it had, as at the earlier."""
    start, before = _position_at(world, row, moment.tick), _stance_at(world, row, moment.tick)
    form, pose = world.forms[before.form], Pose(start, before.rotation, before.scale)
    if form.since > moment.tick:
        return Sighting(0, pose)
    if moment.blend > 0.0:
        after = _stance_at(world, row, moment.tick + 1)
        jumped = before.jumped and after.logged >> SLOT_BITS == moment.tick + 1
        if not jumped and world.forms[after.form].collider == form.collider:
            pose = _blended(start, before, _position_at(world, row, moment.tick + 1), after, moment.blend, form.flags)
    return Sighting(before.form, pose)
