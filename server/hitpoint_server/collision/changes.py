"""Every write to a collider's rows goes through `touch`, which tells the pass, the index and the history."""

import math

from hitpoint_server.collision.history import Entry, log_body, log_stance, widen
from hitpoint_server.collision.index import LOOSE, loosen
from hitpoint_server.collision.tables import AXIS_ALIGNED, CHANGED, JUMPED, OFFSET, TURNED, Actor, Body
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.geometry.bounds import bounds_about_origin, reach
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat, compose, is_identity, to_world
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, greater, largest, length, same, subtract

# A quaternion this near to unit length is kept as it is, so that one that is read back and sent again doesn't drift.
_UNIT_ALREADY = 2.0**-50
_LEAST_FLOAT32 = 1e-37


@inlined
def mark(world: World, row: int, marks: int) -> None:
    """Has the next pass test the row's pairs."""
    if not world.marks[row]:
        world.changed[world.changed_count] = row
        world.changed_count += 1
    world.marks[row] |= marks


@inlined
def touch(world: World, body: Body, row: int) -> Entry:
    mark(world, row, CHANGED)
    if body.shelf > LOOSE:
        loosen(world.index, body, row)
    return log_body(world.history, body, row)


@inlined
def shift(world: World, body: Body, row: int, position: Vec3) -> None:
    """Moves a collider without turning it."""
    if not same(position, body.position):
        widen(touch(world, body, row), largest(subtract(position, body.position)))
        body.position = position


@kernel
def note_jump(world: World, row: int) -> None:
    touch(world, world.bodies[row], row)
    mark(world, row, JUMPED)
    log_stance(world.history, world.stances[row]).jumped = True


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
def same_rotation(a: Quat, b: Quat) -> bool:
    return (a[0] == b[0]) & (a[1] == b[1]) & (a[2] == b[2]) & (a[3] == b[3])


@inlined
def mounted_pose(actor: Pose, offset: Vec3, rotation: Quat, flags: int) -> Pose:
    """Where a collider stands, given its actor's pose."""
    position = actor.position if same(offset, ZERO) else to_world(actor, offset)
    if flags & AXIS_ALIGNED:
        return Pose(position, IDENTITY, actor.scale)
    return Pose(position, actor.rotation if is_identity(rotation) else compose(actor.rotation, rotation), actor.scale)


@entry
def seat(world: World, row: int, actor: Pose, offset: Vec3) -> None:
    """Works out a row's pose and bounds afresh. The caller has logged what was there."""
    body, stance, mount = world.bodies[row], world.stances[row], world.mounts[row]
    pose = mounted_pose(actor, offset, mount.rotation, body.flags)
    stance.rotation, stance.scale, stance.offset, stance.actor_rotation = pose.rotation, pose.scale, offset, actor[1]
    mount.actor_position, body.position = actor.position, pose.position
    turned = 0 if is_identity(pose.rotation) and pose.scale == 1.0 else TURNED
    body.flags = body.flags & ~(TURNED | OFFSET) | turned | (0 if same(offset, ZERO) else OFFSET)
    low, high = bounds_about_origin(world.forms[body.form].shape, pose.rotation, pose.scale)
    pad = FLOAT32_ROUNDING * greater(largest(low), largest(high)) + _LEAST_FLOAT32
    for axis in range(3):
        body.extents[axis], body.extents[axis + 3] = low[axis] - pad, high[axis] + pad


@kernel
def swing(world: World, row: int, actor: Pose, offset: Vec3) -> None:
    """Changes more of a collider's pose than its position."""
    body, stance = world.bodies[row], world.stances[row]
    logged, start = touch(world, body, row), body.position
    log_stance(world.history, stance)
    scale, arm = greater(stance.scale, actor.scale), 0.0
    if body.flags & OFFSET or not same(offset, ZERO):
        arm = scale * greater(length(offset), length(stance.offset))
    seat(world, row, actor, offset)
    # On its way it may face anywhere, and its arm may take it round the far side of the actor.
    widen(logged, largest(subtract(body.position, start)) + 4.0 * arm + reach(world.forms[body.form].shape, scale))


@entry
def place_actor(world: World, actor: Actor, pose: Pose, jumps: bool) -> None:
    """Puts all of an actor's colliders where they belong. No rule of movement applies here."""
    row, first = actor.first, world.stances[actor.first]
    swings = pose.scale != first.scale or not same_rotation(pose.rotation, first.actor_rotation)
    while row:
        body, mount = world.bodies[row], world.mounts[row]
        if jumps:
            note_jump(world, row)
            seat(world, row, pose, world.stances[row].offset)
        elif swings:
            swing(world, row, pose, world.stances[row].offset)
        elif not body.flags & OFFSET:
            shift(world, body, row, pose.position)
        elif not same(mount.actor_position, pose.position):
            touch(world, body, row)
            mount.actor_position = pose.position
            shift(world, body, row, to_world(pose, world.stances[row].offset))
        row = mount.next
