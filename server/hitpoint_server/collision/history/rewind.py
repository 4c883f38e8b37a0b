"""A collider as it was at an earlier tick, or between two."""

from typing import NamedTuple

from hitpoint_server.collision.history.frames import link_before, past_transform, position_at, transform_at
from hitpoint_server.collision.state.tables import AXIS_ALIGNED, SLOT_BITS, Transform
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Int32, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded, reach, shape_bounds, shifted, union
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, inverse, rotate
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.turning import turn_between
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, greater, largest, length, same, subtract, times


class Moment(NamedTuple):
    tick: int
    blend: float
    """How far on toward the next tick."""
    snapshot: int
    """The address of the Snapshot that searches go by."""


NOW = Moment(-1, 0.0, 0)


class Sighting(NamedTuple):
    definition: int
    """0 if the row was empty."""
    pose: Pose


class Trace(Struct):
    """A row on its way from one tick to the next."""

    definition: Int32
    """0 if the row was empty."""
    swings: bool
    """Whether `after` differs from `before`. If not, it isn't filled in."""
    start: Vec3
    end: Vec3
    before: Transform
    after: Transform


class Shortcut(NamedTuple):
    """Links into a row's past that lie after the ticks being traced, to follow from there. 0 starts from now."""

    entry: int
    transform: int


@inlined
def _trace_positions(world: World, row: int, tick: int, link: int, trace: Trace) -> None:
    start = end = world.bodies[row].position
    link = link if link else world.bodies[row].logged
    while link >> SLOT_BITS > tick:
        position = position_at(world.history, link)
        start, end = position, start if link >> SLOT_BITS == tick + 1 else position
        link = link_before(world.history, link)
    trace.start, trace.end = start, end


@inlined
def _read_transform(world: World, row: int, link: int, transform: Transform) -> None:
    """A link of 0 is the transform of now."""
    if link:
        past_transform(world.history, link, transform)
    else:
        now = world.transforms[row]
        transform.rotation, transform.scale, transform.offset = now.rotation, now.scale, now.offset
        transform.actor_rotation, transform.logged, transform.definition = (
            now.actor_rotation,
            now.logged,
            now.definition,
        )


@entry
def trace_row(world: World, row: int, tick: int, blends: bool, shortcut: Shortcut, trace: Trace) -> None:
    """Between two ticks, a collider exists, and has the shape that it had, as at the earlier."""
    _trace_positions(world, row, tick, shortcut.entry, trace)
    history, before, after = world.history, shortcut.transform, shortcut.transform
    earlier = transform_at(history, before).logged if before else world.transforms[row].logged
    while earlier >> SLOT_BITS > tick:
        after, before, earlier = before, earlier, transform_at(history, earlier).logged
    _read_transform(world, row, before, trace.before)
    definition = world.definitions[trace.before.definition]
    trace.definition = trace.before.definition if definition.since <= tick else 0
    trace.swings = blends and before != after and before >> SLOT_BITS == tick + 1
    if trace.swings:
        _read_transform(world, row, after, trace.after)
        blends = (
            not transform_at(history, before).jumped
            and world.definitions[trace.after.definition].collider == definition.collider
        )
    if not blends:
        trace.end, trace.swings = trace.start, False


@kernel
def trace_bounds(world: World, trace: Trace) -> Bounds:
    shape, before, after = world.definitions[trace.definition].shape, trace.before, trace.after
    bounds = shape_bounds(shape, Pose(trace.start, before.rotation, before.scale))
    if trace.swings:
        # On its way it may face anywhere, and its arm may take it round the far side of the actor.
        scale, arm = greater(before.scale, after.scale), greater(length(before.offset), length(after.offset))
        bounds = union(bounds, padded(Bounds(trace.start, trace.start), reach(shape, scale) + 2.0 * arm * scale))
    way = union(bounds, shifted(bounds, subtract(trace.end, trace.start)))
    return padded(way, 4.0 * POSITION_ROUNDING * (largest(way.low) + largest(way.high)))


@inlined
def _between(start: Vec3, end: Vec3, blend: float) -> Vec3:
    return along(start, subtract(end, start), blend)


@kernel
def _arm(offset: Vec3, actor_rotation: Quat, scale: float) -> Vec3:
    return rotate(actor_rotation, times(offset, scale))


@entry
def _swung(world: World, trace: Trace, blend: float) -> Pose:
    """The actor's pose and the collider's mounting are blended apart, so that a swung collider follows its arc."""
    before, after, flags = trace.before, trace.after, world.definitions[trace.definition].flags
    scale = before.scale + (after.scale - before.scale) * blend
    turn = turn_between(before.actor_rotation, after.actor_rotation, blend)
    mounted_before = compose(inverse(before.actor_rotation), before.rotation)
    mounted_after = compose(inverse(after.actor_rotation), after.rotation)
    rotation = compose(turn, turn_between(mounted_before, mounted_after, blend))
    if before.rotation == after.rotation and before.actor_rotation == after.actor_rotation:
        rotation = before.rotation
    position = _between(trace.start, trace.end, blend)
    if not (same(before.offset, ZERO) and same(after.offset, ZERO)):
        arm_before = _arm(before.offset, before.actor_rotation, before.scale)
        chord = _between(arm_before, _arm(after.offset, after.actor_rotation, after.scale), blend)
        position = add(position, subtract(_arm(_between(before.offset, after.offset, blend), turn, scale), chord))
    return Pose(position, IDENTITY if flags & AXIS_ALIGNED else rotation, scale)


@inlined
def pose_along(world: World, trace: Trace, blend: float) -> Pose:
    if trace.swings:
        return _swung(world, trace, blend)
    return Pose(_between(trace.start, trace.end, blend), trace.before.rotation, trace.before.scale)


@kernel
def look_back(world: World, row: int, moment: Moment) -> Sighting:
    trace = local(Trace)
    trace_row(world, row, moment.tick, moment.blend > 0.0, Shortcut(0, 0), trace)
    return Sighting(trace.definition, pose_along(world, trace, moment.blend))
