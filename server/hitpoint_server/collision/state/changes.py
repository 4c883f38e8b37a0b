"""Every write to a collider's rows goes through `touch`, which tells the pass, the index and the history."""

import math
from typing import Annotated

from hitpoint_server.collision.broadphase.index import UNINDEXED, make_unindexed
from hitpoint_server.collision.history.frames import (
    link_before,
    log_body,
    log_transform,
    note_position,
    position_at,
    row_of,
    widen,
)
from hitpoint_server.collision.state.tables import (
    AXIS_ALIGNED,
    CHANGED,
    GRADE_SHIFT,
    JUMPED,
    OFFSET,
    SLOT_BITS,
    SLOT_MASK,
    TURNED,
    Actor,
    Body,
)
from hitpoint_server.collision.state.world import World, plain_row
from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined, kernel, local, prefetch, prefetch_at
from hitpoint_server.compiled.lanes import box_of, outward, splat, store_box
from hitpoint_server.geometry.bounds import bounds_about_origin, half_size, reach
from hitpoint_server.geometry.contact.columns import grade_of
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, is_identity, same_rotation, to_world
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, greater, largest, length, same, subtract

# A quaternion this near to unit length is kept as it is, so that one that is read back and sent again doesn't drift.
_UNIT_ALREADY = 2.0**-50
_LEAST_FLOAT32 = 1e-37
_CUBE_DIAGONAL = 1.7321
_BELOW_GRADE = (1 << GRADE_SHIFT) - 1
_LONGEST_RUN = 1024
_LEAD = 32


class _Run(Struct):
    rows: Annotated[Span[Int32], Inline(_LONGEST_RUN)]


@inlined
def mark(world: World, row: int, marks: int) -> None:
    """Has the next pass test the row's pairs."""
    if not world.marks[row]:
        world.changed[world.changed_count] = row
        world.changed_count += 1
    world.marks[row] |= marks


@inlined
def touch(world: World, body: Body, row: int) -> int:
    """Gives the place of the row's entry in the history's open frame."""
    mark(world, row, CHANGED)
    if body.bvh > UNINDEXED:
        make_unindexed(world.index, body, row)
    return log_body(world.history, body, row, world.radii[row])


@inlined
def shift(world: World, body: Body, row: int, position: Vec3) -> None:
    """Moves a collider without turning it."""
    if not same(position, body.position):
        widen(world.history, touch(world, body, row), largest(subtract(position, body.position)))
        body.position = position


@inlined
def _list_free_rows(world: World, handles: Span[int], rows: Span[Int32]) -> Span[Int32]:
    """Of the first handles, for as long as they are of plain actors that no rule holds."""
    bodies, blocked = world.bodies, world.blocking_channels
    for place in range(len(handles)):
        row = rows[place] = plain_row(world, handles[place])
        if not row or (blocked and blocked >> bodies[row].channel & 1):
            return rows.part(0, place)
    return rows.part(0, len(handles))


@inlined
def _shift_rows(world: World, rows: Span[Int32], positions: Span[float], dimensions: int) -> int:
    """For as long as they moved in the last tick, and haven't yet in this one. Says how many it took."""
    bodies, marks, radii = world.bodies, world.marks, world.radii
    history, farthest = world.history, world.max_coordinate
    frame, first, changed = history.latest, history.entry_count, world.changed.part(world.changed_count, len(bodies))
    entries, past_radii = frame.entries.part(first, len(bodies)), frame.radii.part(first, len(bodies))
    past_positions = frame.positions.part(first * dimensions, len(bodies) * dimensions)
    last_tick, link, count, place = history.open - 1, history.open << SLOT_BITS | first, 0, 0
    while place < len(rows):
        row, start = rows[place], place * dimensions
        prefetch(bodies[rows[min(place + _LEAD, len(rows) - 1)]])
        prefetch_at(past_positions, (count + 2 * _LEAD) * dimensions)
        prefetch_at(positions, start + 2 * _LEAD * dimensions)
        body, x, y = bodies[row], positions[start], positions[start + 1]
        z = positions[start + 2] if dimensions == 3 else 0.0
        if not abs(x) + abs(y) + abs(z) <= farthest:
            break
        step = greater(abs(x - body.position[0]), abs(y - body.position[1]))
        if dimensions == 3:
            step = greater(step, abs(z - body.position[2]))
        if step > 0.0:
            earlier = body.logged
            if marks[row] or body.bvh != UNINDEXED or earlier >> SLOT_BITS != last_tick:
                break
            logged = entries[count]
            logged.row_and_channel, logged.previous = body.channel << SLOT_BITS | row, earlier & SLOT_MASK
            note_position(past_positions, count, body.position, dimensions)
            past_radii[count] = (radii[row] + step) * (1.0 + FLOAT32_ROUNDING)
            body.position, body.logged, marks[row], changed[count] = (x, y, z), link + count, CHANGED, row
            count += 1
        place += 1
    if count:
        world.changed_count, history.entry_count = world.changed_count + count, history.entry_count + count
        frame.channels |= world.index.unindexed_channels  # Theirs are among these, and more do no harm.
        frame.oldest_link = min(frame.oldest_link, last_tick << SLOT_BITS)
    return place


@inlined
def shift_many(world: World, handles: Span[int], positions: Span[float], place: int, dimensions: int) -> int:
    """`shift`, written out for the commonest move, in two loops whose values fit in registers. That halves its cost.

    It gives the place of the first other move. Runs start short, since that may well be the next one.
    """
    room, run = local(_Run).rows, 1
    while place < len(handles):
        stop = min(place + run, len(handles))
        rows = _list_free_rows(world, handles.part(place, stop), room)
        place += _shift_rows(world, rows, positions.part(place * dimensions, stop * dimensions), dimensions)
        if place < stop:
            break
        run = min(2 * run, _LONGEST_RUN)
    return place


@kernel
def take_back_shifts(world: World, entry_count: int) -> None:
    """Undoes `shift_many`, which is all that has happened since the history had that many entries."""
    history = world.history
    for place in range(entry_count, history.entry_count):
        row = row_of(history.latest.entries[place])
        body, world.marks[row] = world.bodies[row], 0
        body.position, body.logged = position_at(history, body.logged), link_before(history, body.logged)
    world.changed_count, history.entry_count = world.changed_count - (history.entry_count - entry_count), entry_count


@kernel
def note_jump(world: World, row: int) -> None:
    touch(world, world.bodies[row], row)
    mark(world, row, JUMPED)
    log_transform(world.history, world.transforms[row]).jumped = True


@inlined
def turn_by_angle(angle: float) -> Quat:
    return (0.0, 0.0, math.sin(0.5 * angle), math.cos(0.5 * angle))


@inlined
def normalised(rotation: Quat) -> Quat:
    x, y, z, w = rotation
    if abs(x * x + y * y + z * z + w * w - 1.0) <= _UNIT_ALREADY:
        return rotation
    most = greater(greater(abs(x), abs(y)), greater(abs(z), abs(w)))  # So that squaring can't overflow.
    x, y, z, w = x / most, y / most, z / most, w / most
    size = math.sqrt(x * x + y * y + z * z + w * w)
    return (x / size, y / size, z / size, w / size)


@inlined
def collider_pose(actor: Pose, offset: Vec3, rotation: Quat, flags: int) -> Pose:
    """Where a collider stands, given its actor's pose."""
    position = actor.position if same(offset, ZERO) else to_world(actor, offset)
    if flags & AXIS_ALIGNED:
        return Pose(position, IDENTITY, actor.scale)
    return Pose(position, actor.rotation if is_identity(rotation) else compose(actor.rotation, rotation), actor.scale)


@inlined
def _fit_bounds(world: World, row: int, rotation: Quat, scale: float) -> float:
    """Gives their radius."""
    body = world.bodies[row]
    shape = world.definitions[body.definition].shape
    if largest(shape.centre) > 0.0:
        low, high = bounds_about_origin(shape, rotation, scale)
        radius, box = greater(largest(low), largest(high)), box_of(low, high)
    else:
        half = half_size(shape, rotation, scale)
        radius, box = greater(greater(half[0], half[1]), half[2]), box_of(half, half) * outward()
    pad = FLOAT32_ROUNDING * radius + _LEAST_FLOAT32
    store_box(body.extents, box + splat(pad) * outward())
    kept, grade = body.flags & ~TURNED & _BELOW_GRADE, grade_of(shape, Pose(ZERO, rotation, scale))
    body.flags = kept | (0 if is_identity(rotation) and scale == 1.0 else TURNED) | grade << GRADE_SHIFT
    world.radii[row] = radius + pad
    return radius


@entry
def set_transform(world: World, row: int, actor: Pose, offset: Vec3) -> None:
    """Works out a row's pose and bounds afresh. The caller has logged what was there."""
    body, transform, local_transform = world.bodies[row], world.transforms[row], world.local_transforms[row]
    pose = collider_pose(actor, offset, local_transform.rotation, body.flags)
    transform.rotation, transform.scale, transform.offset = pose.rotation, pose.scale, offset
    transform.actor_rotation, local_transform.actor_position, body.position = (
        actor.rotation,
        actor.position,
        pose.position,
    )
    body.flags = body.flags & ~OFFSET | (0 if same(offset, ZERO) else OFFSET)
    _fit_bounds(world, row, pose.rotation, pose.scale)


@inlined
def prepare_to_turn(world: World, soon: int, later: int, lead: int) -> None:
    """Fetches what `turn_plainly` will need for the row that comes `lead` calls on, and a later one's body."""
    history = world.history
    prefetch(world.bodies[later])
    prefetch(world.transforms[soon])
    prefetch(world.definitions[world.bodies[soon].definition])
    prefetch_at(history.latest.positions, (history.entry_count + lead) * history.dimensions)
    prefetch_at(history.latest.transforms, history.transform_count + lead)


@inlined
def turn_plainly(world: World, row: int, position: Vec3, rotation: Quat) -> None:
    """`place_actor`, for a plain actor."""
    body, transform = world.bodies[row], world.transforms[row]
    if same_rotation(rotation, transform.actor_rotation):
        shift(world, body, row, position)
        return
    logged, step = touch(world, body, row), largest(subtract(position, body.position))
    log_transform(world.history, transform)
    body.position, transform.actor_rotation = position, rotation
    transform.rotation = IDENTITY if body.flags & AXIS_ALIGNED else rotation
    # On its way it may face anywhere, and no point of it is farther out than a corner of its bounds.
    widen(world.history, logged, step + _CUBE_DIAGONAL * _fit_bounds(world, row, transform.rotation, transform.scale))


@kernel
def change_transform(world: World, row: int, actor: Pose, offset: Vec3) -> None:
    """Changes more of a collider's pose than its position."""
    body, transform = world.bodies[row], world.transforms[row]
    logged, start = touch(world, body, row), body.position
    log_transform(world.history, transform)
    scale, arm = greater(transform.scale, actor.scale), 0.0
    if body.flags & OFFSET or not same(offset, ZERO):
        arm = scale * greater(length(offset), length(transform.offset))
    set_transform(world, row, actor, offset)
    # On its way it may face anywhere, and its arm may take it round the far side of the actor.
    step = largest(subtract(body.position, start))
    widen(world.history, logged, step + 4.0 * arm + reach(world.definitions[body.definition].shape, scale))


@entry
def place_actor(world: World, actor: Actor, pose: Pose, jumps: bool) -> None:
    """Puts all of an actor's colliders where they belong. No rule of movement applies here."""
    row, first = actor.first, world.transforms[actor.first]
    swings = pose.scale != first.scale or not same_rotation(pose.rotation, first.actor_rotation)
    if jumps:
        actor.teleported_at = world.teleported_at = world.history.open
    while row:
        body, local_transform = world.bodies[row], world.local_transforms[row]
        if jumps:
            note_jump(world, row)
            set_transform(world, row, pose, world.transforms[row].offset)
        elif swings:
            change_transform(world, row, pose, world.transforms[row].offset)
        elif not body.flags & OFFSET:
            shift(world, body, row, pose.position)
        elif not same(local_transform.actor_position, pose.position):
            touch(world, body, row)
            local_transform.actor_position = pose.position
            shift(world, body, row, to_world(pose, world.transforms[row].offset))
        row = local_transform.next
