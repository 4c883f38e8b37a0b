"""Pushing and carrying: after a blocker has moved, the actors that ride it or were in its way are moved too.

Those may be blockers themselves, so the moves form a queue. No actor is moved by a move that it caused, so rings end.
"""

import math

from hitpoint_server.collision.history.rewind import NOW
from hitpoint_server.collision.movement.blocking import (
    blockers_of,
    channels_of,
    definition_at,
    find_ground,
    gather_blockers,
    ground_of,
    has_pieces,
    pose_obstacle,
    pose_pieces,
    set_ground,
)
from hitpoint_server.collision.movement.paths import displace
from hitpoint_server.collision.movement.penetrations import can_be_displaced, crush, queue_push_out
from hitpoint_server.collision.movement.scratch import (
    CARRIED,
    PUSHED,
    UNASKED,
    BlockerMove,
    MoveScratch,
    begin_trial,
    end_trial,
    has_room_for_actors,
    has_room_to_report,
    is_cut_short,
    report,
)
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.changes import collider_pose
from hitpoint_server.collision.state.tables import AXIS_ALIGNED, BULLET, IN_PLAY, SLOT_BITS, SLOT_MASK, Actor, Rules
from hitpoint_server.collision.state.world import World, actor_of, actor_pose, can_collide, definition_of
from hitpoint_server.collision.swept_boxes import meets_on_way
from hitpoint_server.compiled import Span, entry, inlined, kernel, local, local_copy
from hitpoint_server.geometry.bounds import Bounds, padded, reach, shape_bounds, shifted, union
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import Pose, rotate, unrotate
from hitpoint_server.geometry.slide.overlaps import Surroundings, deepest_overlap, surround
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces, width_of
from hitpoint_server.geometry.slide.pushing import WEDGING, Push, push_along
from hitpoint_server.geometry.slide.types import MOST_TOUCHES, NO_GROUND, Ground, Piece, slide_reach
from hitpoint_server.geometry.tolerances import SEAM_SLACKS, slack
from hitpoint_server.geometry.turning import turn_between, turn_from
from hitpoint_server.geometry.vectors import (
    ZERO,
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

MOST_BLOCKER_MOVES = 4096
"""That one move causes, itself included."""

# A blocker turns in steps of at most this many radians, and this part of the mover's width at the mover's corners.
_STEP_ANGLE, _STEP_WIDTH = 0.05, 0.25
_MOST_STEPS = 256

_TALLEST_STACK = 16


@kernel
def _blocked_by(world: World, actor: Actor, only_row: int) -> int:
    """The channels that an actor blocks. A bullet that pushed would never hit."""
    row, channels = only_row if only_row else actor.first, 0
    while row:
        body = world.bodies[row]
        channels |= world.blocked[body.channel] if body.flags & (IN_PLAY | BULLET) == IN_PLAY else 0
        row = 0 if only_row else world.local_transforms[row].next
    return channels


@entry
def queue_move(
    world: World, scratch: MoveScratch, actor: Actor, row: int, start: Pose, end: Pose, cause: int, was_carried: bool
) -> None:
    """Does nothing unless the actor is a blocker."""
    if actor.lone and world.bodies[actor.first].flags & AXIS_ALIGNED:
        start = Pose(start.position, end.rotation, start.scale)
    if start != end and scratch.blocker_move_count < MOST_BLOCKER_MOVES and _blocked_by(world, actor, row):
        move = scratch.blocker_moves[scratch.blocker_move_count]
        move.actor, move.row, move.start, move.end = actor.handle, row, start, end
        move.cause, move.was_carried = cause, was_carried
        scratch.blocker_move_count += 1


@inlined
def _is_moved(world: World, move: BlockerMove, item: int) -> bool:
    if item < 0:
        return False
    definition = definition_at(world, item)
    return definition.actor == move.actor and (not move.row or definition.collider & SLOT_MASK == move.row)


@kernel
def _pose_in(world: World, move: BlockerMove, row: int, frame: Pose) -> Pose:
    if move.row:
        return frame
    return collider_pose(
        frame, world.transforms[row].offset, world.local_transforms[row].rotation, world.bodies[row].flags
    )


@kernel
def _pose_blocker(world: World, move: BlockerMove, pieces: Span[Piece], frame: Pose) -> None:
    for index in range(len(pieces)):
        row = definition_at(world, pieces[index].item).collider & SLOT_MASK
        pose_obstacle(world, pieces[index], _pose_in(world, move, row, frame))


@kernel
def _swing_of(move: BlockerMove) -> float:
    """How far turning and growing take a point, for each unit that it lies from the blocker's origin."""
    growth = abs(move.end.scale - move.start.scale) / lesser(move.start.scale, move.end.scale)
    return turn_from(move.start.rotation, move.end.rotation).angle * (1.0 + growth) + growth


@inlined
def _footing(world: World, piece_slack: float) -> float:
    """A rider is at most this far from its ground, with room to spare for the slacks of other obstacles."""
    return 3.0 * greater(world.skin, 64.0 * SEAM_SLACKS * piece_slack)


@inlined
def _bounds_at_end(world: World, move: BlockerMove, blocker: Actor) -> Bounds:
    """With room for its turn, and for its riders."""
    swing = lesser(_swing_of(move), 1e9)
    row, swept = move.row if move.row else blocker.first, Bounds((1e300, 1e300, 1e300), (-1e300, -1e300, -1e300))
    while row:
        if _blocked_by(world, blocker, row):
            shape, pose = definition_of(world, row).shape, _pose_in(world, move, row, move.end)
            arm = length(subtract(pose.position, move.end.position)) + reach(shape, pose.scale)
            bounds = padded(shape_bounds(shape, pose), swing * arm + _footing(world, slack(shape, pose)))
            swept = union(swept, bounds)
        row = 0 if move.row else world.local_transforms[row].next
    return swept


@kernel
def _can_push(world: World, blocker: Actor, actor: Actor) -> bool:
    return world.rules[blocker.rules].pushes and not blockers_of(world, blocker) & channels_of(world, actor)


@inlined
def _may_ride(world: World, move: BlockerMove, rules: Rules) -> bool:
    ground = ground_of(world, rules)
    return rules.walker.up != ZERO and (ground.item < 0 or _is_moved(world, move, ground.item))


@inlined
def _add_target(scratch: MoveScratch, age_rank: int) -> None:
    targets, place = scratch.targets, scratch.target_count
    while place and targets[place - 1].age_rank > age_rank:
        place -= 1
    if place and targets[place - 1].age_rank == age_rank:
        return
    for index in range(scratch.target_count, place, -1):
        targets[index] = targets[index - 1]
    targets[place].age_rank, targets[place].waits = age_rank, False
    scratch.target_count += 1


@entry
def _list_targets(world: World, scratch: MoveScratch, move: BlockerMove) -> bool:
    """Oldest first."""
    blocker, search = world.actors[move.actor & SLOT_MASK], local(Search)
    channels, own = _blocked_by(world, blocker, move.row), definition_of(world, blocker.first)
    if not has_room_for_actors(world, scratch) or count_searches(world, channels, 1):
        return False
    scratch.has_targets, scratch.target_count, scratch.target_at = True, 0, 0
    swept, back = _bounds_at_end(world, move, blocker), subtract(move.start.position, move.end.position)
    if length(back) <= largest(subtract(swept.high, swept.low)):  # The bounds of a short move fit it well enough.
        swept, back = union(swept, shifted(swept, back)), ZERO
    start_search(search, world, channels, swept, unit(back), NOW)
    while next_found(search, world, length(back)):
        definition = world.definitions[search.definition]
        if not (can_be_displaced(definition.flags) and can_collide(world, own, definition)):
            continue
        actor = actor_of(world, definition)
        is_affected = _may_ride(world, move, world.rules[actor.rules]) or _can_push(world, blocker, actor)
        if is_affected and meets_on_way(swept, back, shape_bounds(definition.shape, search.pose)):
            _add_target(scratch, definition.birth << SLOT_BITS | actor.handle & SLOT_MASK)
    return True


@kernel
def _carrier_of(world: World, actor: int) -> int:
    """The handle of the actor that this one stands on, if that carries it. Otherwise 0."""
    ground = ground_of(world, world.rules[world.actors[actor & SLOT_MASK].rules])
    carrier = definition_at(world, ground.item).actor if ground.item >= 0 else 0
    return carrier if carrier and world.rules[world.actors[carrier & SLOT_MASK].rules].carries else 0


@inlined
def _is_moved_otherwise(world: World, scratch: MoveScratch, move: BlockerMove, actor: Actor) -> bool:
    """Whether the actor caused this move, was carried along with the blocker, or rides one of the blocker's riders."""
    carrier, cause = _carrier_of(world, actor.handle), move.cause
    if move.was_carried and carrier == scratch.blocker_moves[cause].actor:
        return True
    for _ in range(_TALLEST_STACK if carrier and carrier != move.actor and not move.row else 0):
        carrier = _carrier_of(world, carrier) if carrier else 0
        if carrier == move.actor:
            return True
    while cause >= 0 and scratch.blocker_moves[cause].actor != actor.handle:
        cause = scratch.blocker_moves[cause].cause
    return cause >= 0


@inlined
def _goes_along(world: World, scratch: MoveScratch, move: BlockerMove, other: int, actor: Actor) -> bool:
    """Whether another actor is no obstacle to this one, since the same move takes them both, one after the other.

    It rides this one, or it carried the blocker, or it has been pushed and has yet to push this one in its turn.
    """
    if _carrier_of(world, other) == actor.handle:
        return True
    while move.was_carried:
        move = scratch.blocker_moves[move.cause]
        if move.actor == other:
            return True
    for index in range(scratch.blocker_move_at + 1, scratch.blocker_move_count):
        if scratch.blocker_moves[index].actor == other and not scratch.blocker_moves[index].was_carried:
            return _can_push(world, world.actors[other & SLOT_MASK], actor)
    return False


@inlined
def _put_blocker_last(world: World, move: BlockerMove, obstacles: Span[Piece]) -> int:
    """Gives the number of the other obstacles."""
    others = 0
    for index in range(len(obstacles)):
        if not _is_moved(world, move, obstacles[index].item):
            piece = local_copy(obstacles[index])
            obstacles[index] = obstacles[others]
            obstacles[others], others = piece, others + 1
    return others


@inlined
def _ground_before(world: World, scratch: MoveScratch, push: Push, rules: Rules) -> Ground:
    """What a character stood on. Where its last move found ground, one contact shows whether that is still so."""
    known = ground_of(world, rules)
    for index in range(len(push.before)):
        floor = push.before[index]
        for own in range(len(push.movers) if floor.item == known.item else 0):
            piece, margin = push.movers[own], _footing(world, slack(floor.shape, floor.pose))
            contact = find_contact(
                piece.shape, piece.pose, floor.shape, floor.pose, margin, push.dimensions, scratch.work
            )
            if contact.depth > -math.inf:
                return known
    return find_ground(world, scratch, push.movers, push.obstacles, rules.walker)


@inlined
def _gives_way(world: World, scratch: MoveScratch, push: Push) -> bool:
    """Has a later target go first, if that stood in this one's way: it may be about to go the same way."""
    targets, at = scratch.targets, scratch.target_at
    for index in range(push.touched if push.is_hindered else 0):
        slot = definition_at(world, push.touches[index].item).actor & SLOT_MASK
        for later in range(at + 1, scratch.target_count):
            if targets[later].age_rank & SLOT_MASK == slot and not targets[later].waits:
                first, targets[at].waits = local_copy(targets[later]), True
                for place in range(later, at, -1):
                    targets[place] = targets[place - 1]
                targets[at] = first
                return True
    return False


@inlined
def _take_steps(world: World, scratch: MoveScratch, move: BlockerMove, push: Push, radius: float) -> bool:
    """Says whether they stand. If not, another target goes first."""
    swing, start, end, frame = _swing_of(move), move.start, move.end, move.start
    blocker = push.obstacles.part(len(push.obstacles) - len(push.before), len(push.obstacles))
    longest = lesser(_STEP_ANGLE, _STEP_WIDTH * width_of(push.movers, push.dimensions) / radius) if swing else 1.0
    steps = 1 + int(lesser(swing / longest, _MOST_STEPS))
    for step in range(1, steps + 1):
        part, following = step / steps, end
        if step < steps:
            position = along(start.position, subtract(end.position, start.position), part)
            scale = start.scale + (end.scale - start.scale) * part
            following = Pose(position, turn_between(start.rotation, end.rotation, part), scale)
        if step > 1:
            _pose_blocker(world, move, push.before, frame)
        _pose_blocker(world, move, blocker, following)
        push_along(push, frame, following, scratch.work)
        if is_cut_short(scratch) or _gives_way(world, scratch, push):
            return False
        frame = following
    return True


@inlined
def _is_crushed(world: World, scratch: MoveScratch, push: Push) -> bool:
    """It is in the blocker, or the blocker has gone clean through it. A one-way blocker passes it harmlessly."""
    blocker, is_solid = push.obstacles.part(len(push.obstacles) - len(push.before), len(push.obstacles)), False
    for index in range(len(blocker) if push.lack != ZERO else 0):
        is_solid |= blocker[index].one_way == ZERO
    if not is_solid:
        return False
    around = local(Surroundings)
    surround(around, push.movers, blocker, world.skin, world.dimensions)
    return length(push.lack) > 2.0 * around.skin or deepest_overlap(around, ZERO, 0.0, scratch.work).depth > 0.0


@entry
def _move_target(world: World, scratch: MoveScratch, move: BlockerMove, actor: Actor) -> bool:
    """Goes on to the next target. False if the scratch or the index needs attention first."""
    blocker, rules, pieces = world.actors[move.actor & SLOT_MASK], world.rules[actor.rules], scratch.pieces
    start, push = actor_pose(world, actor), local(Push)
    own = pose_pieces(world, actor, start, pieces, 0)
    has_queue = scratch.blocker_move_count < len(scratch.blocker_moves)
    if not (has_pieces(scratch, own) and has_queue and has_room_to_report(scratch)):
        return False
    low, high = bounds_of_pieces(pieces.part(0, own))
    radius, arm = 0.5 * length(subtract(high, low)), length(subtract(times(add(low, high), 0.5), move.start.position))
    way = length(subtract(move.end.position, move.start.position))
    way += _swing_of(move) * (arm + way + 3.0 * radius) + world.skin
    push.reach = slide_reach((WEDGING * way, 0.0, 0.0), rules.walker, world.skin)
    count = gather_blockers(world, scratch, actor, own, blockers_of(world, actor), push.reach)
    if count < 0:
        return False
    first = own + _put_blocker_last(world, move, pieces.part(own, count))
    if not has_pieces(scratch, 2 * count - first):
        return False
    for index in range(own, first):
        other = definition_at(world, pieces[index].item)
        if can_be_displaced(other.flags) and _goes_along(world, scratch, move, other.actor, actor):
            pieces[index].mask = 0
    push.movers, push.obstacles = pieces.part(0, own), pieces.part(own, count)
    push.before, push.walker = pieces.part(count, 2 * count - first), rules.walker
    push.skin, push.dimensions, push.touches = world.skin, world.dimensions, scratch.touches.part(0, MOST_TOUCHES)
    push.moved, push.lack, push.is_hindered, push.touched = ZERO, ZERO, False, 0
    _pose_blocker(world, move, pieces.part(first, count), move.start)
    for index in range(count - first):
        push.before[index] = pieces[first + index]
    begin_trial(scratch)
    ground = _ground_before(world, scratch, push, rules) if _may_ride(world, move, rules) else NO_GROUND
    stood, can_push = _is_moved(world, move, ground.item), _can_push(world, blocker, actor)
    rode = push.rides = stood and world.rules[blocker.rules].carries
    if not (rode or can_push):
        _pose_blocker(world, move, pieces.part(first, count), move.end)
    elif count > first and not _take_steps(world, scratch, move, push, radius):
        return end_trial(scratch)
    if not end_trial(scratch):
        return False
    scratch.target_at += 1
    is_moved = not same(push.moved, ZERO)
    if rode and not push.is_hindered:
        ground = Ground(ground.item, add(rotate(move.end.rotation, unrotate(move.start.rotation, ground.normal)), ZERO))
        set_ground(world, rules, ground)
    elif stood or is_moved:
        ground = find_ground(world, scratch, push.movers, push.obstacles, rules.walker)
        set_ground(world, rules, ground)
    if scratch.work.remaining < 0:
        queue_push_out(world, scratch, actor, False)
    elif _is_crushed(world, scratch, push):
        crush(world, scratch, actor, move.actor, unit(push.lack))
    if is_moved:
        end, touches = displace(world, scratch, actor, start, push.moved), push.touches.part(0, push.touched)
        report(world, scratch, actor, UNASKED, CARRIED if rode else PUSHED, ground, touches)
        queue_move(world, scratch, actor, 0, start, end, scratch.blocker_move_at, rode)
    return True


@entry
def finish_moves(world: World, scratch: MoveScratch) -> bool:
    """Empties the queue, within one move's budget of work. False if the scratch or the index needs attention first."""
    while scratch.blocker_move_at < scratch.blocker_move_count:
        move = scratch.blocker_moves[scratch.blocker_move_at]
        if not scratch.has_targets:
            if scratch.blocker_move_at == 0:
                scratch.work.remaining = world.max_part_tests
            if not _list_targets(world, scratch, move):
                return False
        while scratch.target_at < scratch.target_count:
            actor = world.actors[scratch.targets[scratch.target_at].age_rank & SLOT_MASK]
            if scratch.work.remaining < 0 or _is_moved_otherwise(world, scratch, move, actor):
                queue_push_out(world, scratch, actor, False)
                scratch.target_at += 1
            elif not _move_target(world, scratch, move, actor):
                return False
        scratch.blocker_move_at, scratch.has_targets = scratch.blocker_move_at + 1, False
    scratch.blocker_move_at = scratch.blocker_move_count = 0
    return True


@inlined
def push_and_carry(world: World, scratch: MoveScratch, actor: Actor, row: int, start: Pose, end: Pose) -> bool:
    """For a move that has just been made. If it gives False, call `finish_moves` once the scratch has had attention."""
    if (not actor.lone or world.blocked[world.bodies[actor.first].channel]) and _blocked_by(world, actor, row):
        queue_move(world, scratch, actor, row, start, end, -1, False)
    return scratch.blocker_move_count == 0 or finish_moves(world, scratch)
