"""The phase of a tick that runs inputs: it hands each controlled actor and the colliders near it to the controller."""

from hitpoint_server.collision.history.rewind import NOW, Moment, look_back
from hitpoint_server.collision.movement.blocking import add_obstacle, allows_search, ground_of, has_pieces, set_ground
from hitpoint_server.collision.movement.input_buffer import NO_N, Controlled, Controls, inputs_due, take_first
from hitpoint_server.collision.movement.paths import travel
from hitpoint_server.collision.movement.pushing import finish_moves, push_and_carry
from hitpoint_server.collision.movement.scratch import MoveScratch, begin_trial, end_trial, has_room_to_report
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.changes import touch
from hitpoint_server.collision.state.tables import AXIS_ALIGNED, CHANGED, EDITED, IN_PLAY, JUMPED, SLOT_MASK, Actor
from hitpoint_server.collision.state.world import World, actor_of, actor_pose, can_collide, definition_of, pose_of
from hitpoint_server.compiled import entry, inlined, local, view
from hitpoint_server.geometry.bounds import Bounds, overlap, shape_bounds
from hitpoint_server.geometry.controller.step import input_bounds, run_input
from hitpoint_server.geometry.controller.types import Controller, Input, State
from hitpoint_server.geometry.controller.velocity import velocity_of_ground
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, clamp, largest, same


@inlined
def _is_outdated(world: World, actor: Actor, controller: Controller, stance: int) -> bool:
    """Whether the actor's blocked colliders have been edited or moved since its controller was built."""
    colliders, row, index = controller.stances[stance].colliders, actor.first, 0
    while row if actor.enabled else 0:
        definition = definition_of(world, row)
        if definition.flags & IN_PLAY and world.blockers[definition.channel]:
            if index == len(colliders):
                return True
            known, index = colliders[index], index + 1
            if (
                known.shape != definition.shape
                or known.mask != world.blockers[definition.channel]
                or known.axis_aligned != (definition.flags & AXIS_ALIGNED != 0)
                or not same(known.offset, world.transforms[row].offset)
                or known.rotation != world.local_transforms[row].rotation
            ):
                return True
        row = world.local_transforms[row].next
    return controller.enabled != actor.enabled or (actor.enabled and index < len(colliders))


@entry
def list_outdated(world: World, controls: Controls) -> int:
    """Lists the rows whose controllers have to be built again, and counts them."""
    count = 0
    for slot in range(len(controls.rows)):
        row = controls.rows[slot]
        if row.actor:
            controls.listed[count], actor = slot, world.actors[row.actor & SLOT_MASK]
            count += _is_outdated(world, actor, view(Controller, row.controller), row.stance)
    return count


@entry
def plan_inputs(world: World, controls: Controls) -> None:
    for slot in range(len(controls.rows)):
        row = controls.rows[slot]
        if row.actor:
            rules = world.rules[world.actors[row.actor & SLOT_MASK].rules]
            falls = view(Controller, row.controller).stances[row.stance].gravity > 0.0
            row.due, row.signalled = inputs_due(controls, row.buffer, falls and not rules.grounded), NO_N
            row.caught_up = row.due > 1


@inlined
def momentum_of(row: Controlled, velocity: Vec3) -> Vec3:
    """A velocity that an edit or a push-out has set leaves it none."""
    return row.momentum if same(velocity, row.velocity) else ZERO


@inlined
def _ground_velocity(world: World, ground: int, point: Vec3) -> Vec3:
    row = ground & SLOT_MASK
    if world.marks[row] & (CHANGED | JUMPED | EDITED) != CHANGED:
        return ZERO
    if not world.rules[actor_of(world, definition_of(world, row)).rules].carries:
        return ZERO
    before = look_back(world, row, Moment(world.history.open - 1, 0.0, 0)).pose
    return velocity_of_ground(before, pose_of(world, row), point, world.tick_seconds)


@inlined
def _gather(world: World, scratch: MoveScratch, actor: Actor, channels: int, around: Bounds, count: int) -> int:
    """Gives the new count of pieces, or -1 if the scratch or the index needs attention first."""
    if count_searches(world, channels, 1):
        return -1
    search, own = local(Search), definition_of(world, actor.first)
    start_search(search, world, channels, around, ZERO, NOW)
    while next_found(search, world, 0.0):
        definition = world.definitions[search.definition]
        if overlap(around, shape_bounds(definition.shape, search.pose)) and can_collide(world, own, definition):
            count = add_obstacle(world, scratch.pieces, count, definition, search.pose)
    return count if allows_search(scratch, count) and has_pieces(scratch, count) else -1


@entry
def _run_next(world: World, scratch: MoveScratch, row: Controlled) -> bool:
    """False if the scratch or the index needs attention first."""
    actor, controller, buffer = world.actors[row.actor & SLOT_MASK], view(Controller, row.controller), row.buffer
    rules, start, state, pressed = world.rules[actor.rules], actor_pose(world, actor), local(State), local(Input)
    if buffer.count:
        pressed = buffer.ring[buffer.first].pressed
    else:
        pressed.direction, pressed.yaw, pressed.stance = ZERO, 0.0, 0
        pressed.turns = pressed.jump = pressed.drop = False
    state.pose, state.angle, state.ground = start, actor.angle, ground_of(world, rules)
    state.velocity, state.momentum = rules.velocity, momentum_of(row, rules.velocity)
    state.stance, state.coyote_ticks, state.jumping = row.stance, row.coyote_ticks, row.jumping
    spare = 2 * controller.most_colliders
    count = _gather(world, scratch, actor, controller.channels, input_bounds(controller, state, pressed), spare)
    if count < 0 or not has_room_to_report(scratch):
        return False
    carried = _ground_velocity(world, rules.ground, start.position) if pressed.jump and state.ground.item >= 0 else ZERO
    room, nearby = scratch.pieces.part(0, spare), scratch.pieces.part(spare, count)
    scratch.work.remaining = controller.max_part_tests
    begin_trial(scratch)
    bends = run_input(controller, state, pressed, carried, room, nearby, scratch.bends, scratch.work)
    if not end_trial(scratch):
        return False

    row.due -= 1
    if buffer.count:
        row.n = buffer.ring[buffer.first].n
        row.signalled = row.n if buffer.ring[buffer.first].has_data else row.signalled
        take_first(buffer)
    if state.stance != row.stance or not same(state.velocity, row.velocity):
        touch(world, world.bodies[actor.first], actor.first)  # Its pose carries these, so it has to be sent again.
    most, (x, y, z) = world.max_coordinate, state.velocity
    rules.velocity = row.velocity = (clamp(x, most), clamp(y, most), clamp(z, most))
    row.momentum, row.stance, row.coyote_ticks, row.jumping = (
        state.momentum,
        state.stance,
        state.coyote_ticks,
        state.jumping,
    )
    actor.angle, rules.strayed = state.angle, largest(state.pose.position) > most
    travel(world, scratch, actor, start, state.pose, bends)
    set_ground(world, rules, state.ground)
    return push_and_carry(world, scratch, actor, 0, start, state.pose)


@entry
def run_inputs(world: World, scratch: MoveScratch, controls: Controls, start: int) -> int:
    """Gives the row at which it had to stop."""
    if scratch.blocker_move_count and not finish_moves(world, scratch):
        return start
    for slot in range(start, len(controls.rows)):
        row = controls.rows[slot]
        while row.actor and row.due:
            if not _run_next(world, scratch, row):
                return slot
    return len(controls.rows)


@entry
def list_unfinished(controls: Controls) -> int:
    """Lists the rows that have a new stance to apply or a signal to send, and counts them."""
    count = 0
    for slot in range(len(controls.rows)):
        row, controls.listed[count] = controls.rows[slot], slot
        count += row.actor != 0 and (row.stance != row.applied_stance or row.signalled != NO_N)
    return count


@entry
def add_impulse(world: World, controls: Controls, slot: int, impulse: Vec3) -> bool:
    """Says whether the velocity is still within the limit on coordinates. If not, nothing has changed."""
    row = controls.rows[slot]
    actor = world.actors[row.actor & SLOT_MASK]
    rules = world.rules[actor.rules]
    if not largest(add(rules.velocity, impulse)) <= world.max_coordinate:
        return False
    row.momentum, row.jumping = add(momentum_of(row, rules.velocity), impulse), False
    rules.velocity = row.velocity = add(rules.velocity, impulse)
    touch(world, world.bodies[actor.first], actor.first)
    return True
