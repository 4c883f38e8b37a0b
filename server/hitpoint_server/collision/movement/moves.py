"""Moves that are asked for: checks each, holds it to the actor's rules, and makes it."""

import math
import sys
from typing import Annotated

from hitpoint_server.collision.movement.blocking import (
    BlockedMove,
    MoveScratch,
    blockers_of,
    has_room_to_report,
    move_and_slide,
    report,
)
from hitpoint_server.collision.movement.ccd import add_leg
from hitpoint_server.collision.movement.limits import (
    fall_in,
    has_speed_limit,
    pay_for,
    slid_too_far,
    within_speed,
    without_tilt,
)
from hitpoint_server.collision.state.changes import (
    change_transform,
    mark,
    normalised,
    note_jump,
    place_actor,
    turn_by_angle,
)
from hitpoint_server.collision.state.edits import review
from hitpoint_server.collision.state.tables import BENT, DISCRETE, SLOT_MASK, Actor
from hitpoint_server.collision.state.world import World, actor_of, actor_pose, definition_of, is_actor, is_collider
from hitpoint_server.compiled import Inline, Span, Struct, UInt8, entry, inlined, kernel
from hitpoint_server.geometry.pose import Pose, Quat, same_rotation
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

# What a request gives, and how it is meant: the protocol's flags of packed moves.
POSITION, ROTATION, SCALE, RELATIVE, TELEPORT, COLLIDER = (1 << bit for bit in range(6))

# How it fared.
DONE, STALE, NOT_FINITE, TOO_FAR, BAD_ROTATION, BAD_SCALE, TOO_LARGE, NOT_READY = range(8)

_BISECTIONS = 10
_LARGEST_NUMBER = sys.float_info.max


class Request(Struct):
    """One move of any kind. Recordings hold these, so a new layout needs a new format of recording."""

    handle: int
    parts: int
    position: Vec3
    rotation: Annotated[Span[float], Inline(4)]
    """In 2D, only the first counts."""
    scale: float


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


@kernel
def _move_collider(world: World, request: Request) -> None:
    row = request.handle & SLOT_MASK
    actor, local_transform, transform = (
        actor_of(world, definition_of(world, row)),
        world.local_transforms[row],
        world.transforms[row],
    )
    offset, rotation = (
        _target(request, transform.offset),
        _rotation(request, local_transform.rotation, world.dimensions),
    )
    local_transform.angle = request.rotation[0] if request.parts & ROTATION else local_transform.angle
    if not (same(offset, transform.offset) and same_rotation(rotation, local_transform.rotation)):
        local_transform.rotation = rotation
        change_transform(world, row, actor_pose(world, actor), offset)
        review(world, actor)
        if request.parts & TELEPORT:
            note_jump(world, row)


@kernel
def _shorten_fall(world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3) -> Vec3:
    """The move with as much of its fall as keeps the slide down a slope within `max_speed`."""
    rules = world.rules[actor.rules]
    fall, too_little, enough = fall_in(rules, motion), 0.0, 1.0
    for _ in range(_BISECTIONS):
        cut = 0.5 * (too_little + enough)
        tried = along(motion, rules.walker.up, fall * cut)
        goal = Pose(add(start.position, tried), end.rotation, end.scale)
        reached = move_and_slide(world, scratch, actor, start, goal, tried, ZERO).pose.position
        too_little, enough = (cut, enough) if slid_too_far(world, rules, start.position, reached) else (too_little, cut)
    return along(motion, rules.walker.up, fall * enough)


@kernel
def travel(world: World, scratch: MoveScratch, actor: Actor, start: Vec3, pose: Pose, bends: int) -> None:
    """Makes a move that the rules have allowed, by way of the scratch's first `bends`."""
    if actor.enabled and not world.bodies[actor.first].flags & DISCRETE:
        corner = start
        for index in range(bends + 1):
            following = add(start, scratch.bends[index]) if index < bends else pose.position
            add_leg(world, world.rules[actor.rules], corner, following)
            corner = following
        scratch.spare_legs -= bends
        row = actor.first if world.rules[actor.rules].legs > 1 else 0
        while row:
            mark(world, row, BENT)
            row = world.local_transforms[row].next
    place_actor(world, actor, pose, False)


@entry
def make_move(world: World, scratch: MoveScratch, request: Request, place: int) -> int:
    fault = fault_in(world, request)
    if fault or request.parts & COLLIDER:
        if not fault:
            _move_collider(world, request)
        return fault
    actor = world.actors[request.handle & SLOT_MASK]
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
        travel(world, scratch, actor, start.position, end, 0)
        return DONE
    if not has_room_to_report(scratch):
        return NOT_READY
    asked = subtract(end.position, start.position)
    motion = within_speed(world, rules, asked) if limited else asked
    if not same(motion, asked):
        end = Pose(add(start.position, motion), end.rotation, end.scale)
    outcome = BlockedMove(True, end, ZERO, False, False, 0, 0)
    if blockable:
        outcome = move_and_slide(world, scratch, actor, start, end, motion, ZERO)
        falls = limited and outcome.ready and fall_in(rules, motion) > 0.0
        if falls and slid_too_far(world, rules, start.position, outcome.pose.position):
            motion = _shorten_fall(world, scratch, actor, start, end, motion)
            end = Pose(add(start.position, motion), end.rotation, end.scale)
            outcome = move_and_slide(world, scratch, actor, start, end, motion, ZERO)
        if not outcome.ready:
            return NOT_READY
        if not _within(outcome.pose.position, world.max_coordinate):
            return TOO_FAR
    if limited:
        pay_for(world, rules, motion, start.position, outcome.pose.position)
    actor.angle = actor.angle if outcome.turn_refused else angle
    travel(world, scratch, actor, start.position, outcome.pose, outcome.bends)
    blocked = tilted or outcome.turn_refused or not same(outcome.pose.position, end.position)
    if blocked or not same(motion, asked):
        report(world, scratch, actor, place, outcome, blocked, not same(motion, asked))
        scratch.corrections[scratch.correction_count - 1].turn_refused |= tilted
    rules.grounded = outcome.grounded
    return DONE


@entry
def make_moves(world: World, scratch: MoveScratch, requests: Span[Request], faults: Span[UInt8], start: int) -> int:
    """Gives the place at which it had to stop."""
    for place in range(start, len(requests)):
        faults[place] = make_move(world, scratch, requests[place], place)
        if faults[place] == NOT_READY:
            return place
    return len(requests)
