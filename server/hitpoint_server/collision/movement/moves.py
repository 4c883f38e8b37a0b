"""Moves that are asked for: checks each, holds it to the actor's rules, and makes it."""

import math
import sys
from typing import Annotated

from hitpoint_server.collision.movement.blocking import blockers_of, set_ground, unblocked
from hitpoint_server.collision.movement.limits import (
    fall_in,
    has_speed_limit,
    pay_for,
    slid_too_far,
    within_speed,
    without_tilt,
)
from hitpoint_server.collision.movement.paths import travel
from hitpoint_server.collision.movement.pushing import finish_moves, push_and_carry
from hitpoint_server.collision.movement.resizing import measure_room, shift_clear
from hitpoint_server.collision.movement.scratch import BLOCKED, TOO_FAST, MoveScratch, has_room_to_report, report
from hitpoint_server.collision.movement.sliding import move_and_slide
from hitpoint_server.collision.movement.tallies import has_tests_left, tally_path, tally_slide
from hitpoint_server.collision.state.changes import (
    change_transform,
    mark,
    normalised,
    note_jump,
    place_actor,
    turn_by_angle,
)
from hitpoint_server.collision.state.edits import ColliderDesc, review
from hitpoint_server.collision.state.tables import DISCRETE, SLOT_MASK, SWUNG, Actor
from hitpoint_server.collision.state.world import (
    World,
    actor_of,
    actor_pose,
    definition_of,
    is_actor,
    is_collider,
    pose_of,
)
from hitpoint_server.compiled import Inline, Span, Struct, UInt8, entry, inlined, kernel, local
from hitpoint_server.geometry.pose import Pose, Quat, same_rotation
from hitpoint_server.geometry.slide.room import AMPLE_ROOM
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    greater,
    largest,
    same,
    subtract,
)

# What a request gives, and how it is meant.
POSITION, ROTATION, SCALE, RELATIVE, TELEPORT, COLLIDER, DROP = (1 << bit for bit in range(7))

# How it fared.
DONE, STALE, NOT_FINITE, TOO_FAR, BAD_ROTATION, BAD_SCALE, TOO_LARGE, NOT_READY, NO_ROOM, TOO_COSTLY = range(10)

_BISECTIONS = 10
_ROWS_A_TEST = 8
_LARGEST_NUMBER = sys.float_info.max


class Request(Struct):
    """One move of any kind. Recordings hold these, so a new layout needs a new format of recording."""

    handle: int
    parts: int
    position: Vec3
    rotation: Annotated[Span[float], Inline(4)]
    """In 2D, only the first counts."""
    scale: float


class _Remounted(Struct):
    descs: Annotated[Span[ColliderDesc], Inline(1)]


@inlined
def _within(position: Vec3, limit: float) -> bool:
    """False for NaN."""
    return (abs(position[0]) <= limit) & (abs(position[1]) <= limit) & (abs(position[2]) <= limit)


@inlined
def _target(request: Request, now: Vec3) -> Vec3:
    if not request.parts & POSITION:
        return now
    return add(now, request.position) if request.parts & RELATIVE else request.position


@inlined
def _rotation(request: Request, now: Quat, dimensions: int) -> Quat:
    given = request.rotation
    if not request.parts & ROTATION:
        return now
    return turn_by_angle(given[0]) if dimensions == 2 else normalised((given[0], given[1], given[2], given[3]))


@kernel
def _widest(world: World, actor: Actor) -> float:
    row, widest = actor.first, 0.0
    while row:
        shape = definition_of(world, row).shape
        widest = greater(widest, 2.0 * (largest(shape.half) + shape.radius))
        row = world.local_transforms[row].next
    return widest


@entry
def fault_in(world: World, request: Request) -> int:
    slot, given = request.handle & SLOT_MASK, request.rotation
    if not (is_collider(world, request.handle) if request.parts & COLLIDER else is_actor(world, request.handle)):
        return STALE
    now = world.transforms[slot].offset if request.parts & COLLIDER else actor_pose(world, world.actors[slot]).position
    if request.parts & POSITION and not _within(_target(request, now), world.max_coordinate):
        return TOO_FAR if _within(request.position, _LARGEST_NUMBER) else NOT_FINITE
    if request.parts & ROTATION:
        size = abs(given[0])
        if world.dimensions == 3:
            size = 0.25 * size + 0.25 * abs(given[1]) + 0.25 * abs(given[2]) + 0.25 * abs(given[3])
        if not size < math.inf or (size == 0.0 and world.dimensions == 3):
            return BAD_ROTATION
    if request.parts & SCALE:
        if not 0.0 < request.scale < math.inf or request.parts & COLLIDER:
            return BAD_SCALE
        if not scale_fits(request.scale, _widest(world, world.actors[slot]), world.max_size):
            return TOO_LARGE
    return DONE


@inlined
def scale_fits(scale: float, width: float, max_size: float) -> bool:
    """The scale itself is bounded too, or it could take a point's offset, or its own reciprocal, to infinity."""
    return scale * greater(width, 1e-9) <= max_size and scale >= 1e-12


@entry
def _move_collider(world: World, scratch: MoveScratch, request: Request, place: int) -> int:
    row, descs, room = request.handle & SLOT_MASK, local(_Remounted).descs, AMPLE_ROOM
    definition, local_transform, transform = (
        definition_of(world, row),
        world.local_transforms[row],
        world.transforms[row],
    )
    actor, desc, teleports = actor_of(world, definition), descs[0], request.parts & TELEPORT != 0
    desc.offset = _target(request, transform.offset)
    desc.rotation = _rotation(request, local_transform.rotation, world.dimensions)
    turns = not same_rotation(desc.rotation, local_transform.rotation)
    changes = turns or not same(desc.offset, transform.offset)
    if changes and not teleports and world.blockers[definition.channel]:
        desc.shape, desc.flags, desc.channel = definition.shape, definition.flags, definition.channel
        ready, room = measure_room(world, scratch, actor.handle & SLOT_MASK, transform.scale, row, descs)
        if not (ready and room.fits):
            return NO_ROOM if ready else NOT_READY
    local_transform.angle = request.rotation[0] if request.parts & ROTATION else local_transform.angle
    if not changes:
        return DONE
    start, local_transform.rotation = pose_of(world, row), desc.rotation
    change_transform(world, row, actor_pose(world, actor), desc.offset)
    review(world, actor)
    if teleports:
        note_jump(world, row)
        return DONE
    if turns and not definition.flags & DISCRETE:
        mark(world, row, SWUNG)
    if room.shift != ZERO:
        shift_clear(world, scratch, actor.handle & SLOT_MASK, room, place)
    return DONE if push_and_carry(world, scratch, actor, row, start, pose_of(world, row)) else NOT_READY


@kernel
def _shorten_fall(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3, drops: bool
) -> tuple[bool, Vec3]:
    """Whether it is ready, and the move with as much of its fall as keeps the slide down a slope within `max_speed`."""
    rules = world.rules[actor.rules]
    fall, too_little, enough = fall_in(rules, motion), 0.0, 1.0
    for _ in range(_BISECTIONS):
        cut = 0.5 * (too_little + enough)
        tried = along(motion, rules.walker.up, fall * cut)
        goal = Pose(add(start.position, tried), end.rotation, end.scale)
        outcome = move_and_slide(world, scratch, actor, start, goal, tried, ZERO, drops)
        if not outcome.ready:
            return False, motion
        reached = outcome.pose.position
        too_little, enough = (cut, enough) if slid_too_far(world, rules, start.position, reached) else (too_little, cut)
    return True, along(motion, rules.walker.up, fall * enough)


@inlined
def _count_rows(world: World, actor: Actor) -> int:
    row, count = actor.first, 0
    while row:
        row, count = world.local_transforms[row].next, count + 1
    return count


@inlined
def _travel_as_asked(world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, bends: int) -> None:
    if scratch.by_player and not world.bodies[actor.first].flags & DISCRETE:
        tally_path(world, scratch, actor, subtract(end.position, start.position), bends)
    travel(world, scratch, actor, start, end, bends)


@entry
def make_move(world: World, scratch: MoveScratch, request: Request, place: int) -> int:
    """After NOT_READY, give the scratch attention and ask for the same move: it goes on from where it stopped."""
    if scratch.blocker_move_count:
        return DONE if finish_moves(world, scratch) else NOT_READY
    if scratch.allowance < 0:
        return NOT_READY
    fault = fault_in(world, request)
    if fault or request.parts & COLLIDER:
        return fault if fault else _move_collider(world, scratch, request, place)
    actor = world.actors[request.handle & SLOT_MASK]
    if scratch.by_player and not has_tests_left(world, scratch, actor):
        return TOO_COSTLY
    scratch.allowance -= 0 if actor.lone else _count_rows(world, actor) // _ROWS_A_TEST
    rules, start = world.rules[actor.rules], actor_pose(world, actor)
    scale = request.scale if request.parts & SCALE else start.scale
    end = Pose(_target(request, start.position), _rotation(request, start.rotation, world.dimensions), scale)
    angle = request.rotation[0] if request.parts & ROTATION else actor.angle
    if request.parts & TELEPORT:
        actor.angle, rules.grounded = angle, False
        place_actor(world, actor, end, True)
        return DONE
    blockable, limited, tilted = blockers_of(world, actor) != 0, has_speed_limit(rules), False
    if scratch.by_player and not (rules.can_tilt or same(rules.walker.up, ZERO)):
        rotation, tilted = without_tilt(rules.walker.up, start.rotation, end.rotation)
        end, angle = Pose(end.position, rotation, scale), angle if rotation == end.rotation else actor.angle
    if not (blockable or limited or tilted):
        actor.angle = angle
        _travel_as_asked(world, scratch, actor, start, end, 0)
        return DONE if push_and_carry(world, scratch, actor, 0, start, end) else NOT_READY
    if not has_room_to_report(scratch):
        return NOT_READY
    asked = subtract(end.position, start.position)
    motion = within_speed(world, rules, asked) if limited else asked
    if not same(motion, asked):
        end = Pose(add(start.position, motion), end.rotation, end.scale)
    outcome, drops = unblocked(True, end, ZERO), request.parts & DROP != 0
    if blockable:
        budget = min(world.max_player_tests, world.max_part_tests) if scratch.by_player else world.max_part_tests
        scratch.work.remaining = budget
        outcome = move_and_slide(world, scratch, actor, start, end, motion, ZERO, drops)
        falls = limited and outcome.ready and fall_in(rules, motion) > 0.0
        if falls and slid_too_far(world, rules, start.position, outcome.pose.position):
            is_ready, motion = _shorten_fall(world, scratch, actor, start, end, motion, drops)
            if not is_ready:
                return NOT_READY
            end = Pose(add(start.position, motion), end.rotation, end.scale)
            outcome = move_and_slide(world, scratch, actor, start, end, motion, ZERO, drops)
        if not outcome.ready:
            return NOT_READY
        if scratch.by_player:
            tally_slide(world, scratch, actor, budget - scratch.work.remaining)
        if not _within(outcome.pose.position, world.max_coordinate):
            return TOO_FAR
        if outcome.turn_refused and scale != start.scale:
            return NO_ROOM
    if limited:
        pay_for(world, rules, motion, start.position, outcome.pose.position)
    actor.angle = actor.angle if outcome.turn_refused else angle
    _travel_as_asked(world, scratch, actor, start, outcome.pose, outcome.bends)
    blocked = tilted or outcome.turn_refused or not same(outcome.pose.position, end.position)
    if blocked or not same(motion, asked):
        touches = scratch.touches.part(0, outcome.touches)
        report(world, scratch, actor, place, BLOCKED if blocked else TOO_FAST, outcome.ground, touches)
        correction = scratch.corrections[scratch.correction_count - 1]
        correction.too_fast, correction.turn_refused = not same(motion, asked), tilted or outcome.turn_refused
    set_ground(world, rules, outcome.ground)
    return DONE if push_and_carry(world, scratch, actor, 0, start, outcome.pose) else NOT_READY


@entry
def make_moves(world: World, scratch: MoveScratch, requests: Span[Request], faults: Span[UInt8], start: int) -> int:
    """Gives the place at which it had to stop."""
    for place in range(start, len(requests)):
        faults[place] = make_move(world, scratch, requests[place], place)
        if faults[place] == NOT_READY:
            return place
    return len(requests)
