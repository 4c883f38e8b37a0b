"""A blocked move: it turns and slides among the obstacles of its corridor."""

import math
from typing import Annotated

from hitpoint_server.collision.movement.blocking import (
    BlockedMove,
    complete_obstacles,
    find_ground,
    finds_more,
    has_pieces,
    is_empty,
    obstacles_in,
    open_for_actor,
    pose_pieces,
    unblocked,
)
from hitpoint_server.collision.movement.corridor import Corridor, start_corridor
from hitpoint_server.collision.movement.scratch import MoveScratch, begin_trial, end_trial
from hitpoint_server.collision.state.tables import Actor
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import shifted
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit
from hitpoint_server.geometry.slide.dropping import DEEPEST_DROP, drop
from hitpoint_server.geometry.slide.path import MOST_LEGS, slide
from hitpoint_server.geometry.slide.pieces import shift_pieces
from hitpoint_server.geometry.slide.room import Room, find_room, greatest_shift
from hitpoint_server.geometry.slide.types import (
    MOST_TOUCHES,
    NO_GROUND,
    NO_WALKER,
    Piece,
    Slid,
    Touch,
    Unreported,
    Walker,
    slide_reach,
)
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    dot,
    greater,
    largest,
    length,
    same,
    subtract,
    times,
    unit,
)

# A long slide goes on from a bend once it has this many behind it, so that its cost doesn't grow with their square.
_BENDS_A_STAGE = 4
# It waits for a bend from which it would go the same way, but not beyond this many.
_MOST_BENDS_A_STAGE = 24
_SAME_WAY = 1e-9


class _Touches(Struct):
    touches: Annotated[Span[Touch], Inline(MOST_TOUCHES + 1)]


@kernel
def _add_touches(touches: Span[Touch], count: int, stage: Span[Touch], travelled: float, farthest: float) -> int:
    """Those of a stage that started after `travelled`, up to `farthest` along it."""
    for index in range(len(stage)):
        is_new, (distance, point, normal, inside) = count < len(touches), stage[index].hit
        for known in range(count):
            is_new &= touches[known].item != stage[index].item
        if is_new and distance <= farthest:
            touches[count].item, touches[count].hit = (
                stage[index].item,
                Hit(travelled + distance, point, normal, inside),
            )
            count += 1
    return count


@kernel
def _goes_on_alike(
    world: World, scratch: MoveScratch, corridor: Corridor, movers: Span[Piece], wish: Vec3, corner: Vec3, leg: Vec3
) -> bool:
    """Whether a new slide from a bend sets out along the same leg. On a curve, it finds a slightly different normal."""
    spare, obstacles, skin = local(Unreported), obstacles_in(scratch, corridor), world.skin
    if dot(leg, wish) <= 0.0:
        return False
    tried, work = times(wish, 0.5 * dot(leg, leg) / dot(leg, wish)), scratch.work
    shift_pieces(movers, corner)
    slid = slide(
        movers, obstacles, tried, ZERO, NO_WALKER, False, skin, world.dimensions, work, spare.touches, spare.bends
    )
    shift_pieces(movers, subtract(ZERO, corner))
    return largest(subtract(unit(slid.moved), unit(leg))) <= _SAME_WAY


@entry
def _slide_in_stages(
    world: World, scratch: MoveScratch, corridor: Corridor, movers: Span[Piece], motion: Vec3, touches: Span[Touch]
) -> Slid:
    """For a mover that is no character and has no velocity. At a bend, all its state is what is left of its motion."""
    skin, wish, done, travelled, bent, touched = world.skin, motion, ZERO, 0.0, 0, 0
    met = local(_Touches).touches.part(0, len(touches))
    while True:
        bends, obstacles = scratch.bends.part(bent, len(scratch.bends)), obstacles_in(scratch, corridor)
        slid = slide(movers, obstacles, wish, ZERO, NO_WALKER, False, skin, world.dimensions, scratch.work, met, bends)
        if not finds_more(world, scratch, corridor, bends, slid):
            break
        taken = min(corridor.clear, slid.bends)
        if taken < _BENDS_A_STAGE:
            continue
        onward = subtract(bends[taken] if taken < slid.bends else slid.moved, bends[taken - 1])
        is_overdue = taken >= _MOST_BENDS_A_STAGE
        if not (is_overdue or _goes_on_alike(world, scratch, corridor, movers, wish, bends[taken - 1], onward)):
            continue
        corner, way, left = ZERO, 0.0, 1.0
        for index in range(taken):
            leg, corner = subtract(bends[index], corner), bends[index]
            left -= dot(leg, leg) / dot(leg, wish) if dot(leg, wish) > 0.0 else 0.0
            way, bends[index] = way + length(leg), add(done, corner)
        touched = _add_touches(touches, touched, met.part(0, slid.touches), travelled, way + skin)
        done, travelled, bent = add(done, corner), travelled + way, bent + taken
        wish = times(wish, greater(left, 0.0)) if bent < MOST_LEGS - _BENDS_A_STAGE else ZERO
        shift_pieces(movers, corner)
        corridor.mover = shifted(corridor.mover, corner)
        start_corridor(world, scratch, corridor)
        complete_obstacles(world, scratch, corridor, corridor.first)
        if not corridor.is_ready:
            break
    shift_pieces(movers, subtract(ZERO, done))
    touched = _add_touches(touches, touched, met.part(0, slid.touches), travelled, math.inf)
    for index in range(slid.bends if corridor.is_ready else 0):
        bends[index] = add(done, bends[index])
    return Slid(add(done, slid.moved) if bent else slid.moved, ZERO, False, touched, bent + slid.bends, NO_GROUND)


@inlined
def slide_through(
    world: World,
    scratch: MoveScratch,
    corridor: Corridor,
    movers: Span[Piece],
    motion: Vec3,
    flow: Vec3,
    walker: Walker,
    grounded: bool,
    touches: Span[Touch],
) -> Slid:
    """`slide`, with the scratch's bends. Its answer is void unless the corridor is still ready."""
    if corridor.is_long and walker.up == ZERO and flow == ZERO:
        return _slide_in_stages(world, scratch, corridor, movers, motion, touches)
    skin, dimensions, work, bends = world.skin, world.dimensions, scratch.work, scratch.bends
    while True:
        obstacles = obstacles_in(scratch, corridor)
        slid = slide(movers, obstacles, motion, flow, walker, grounded, skin, dimensions, work, touches, bends)
        if not (corridor.is_long and finds_more(world, scratch, corridor, bends, slid)):
            return slid


@inlined
def _add_touch(scratch: MoveScratch, touched: int, room: Room) -> int:
    for index in range(touched):
        if scratch.touches[index].item == room.item:
            return touched
    if room.item < 0 or touched == MOST_TOUCHES:
        return touched
    scratch.touches[touched].item, scratch.touches[touched].hit = room.item, room.hit
    return touched + 1


@inlined
def _turn_and_slide(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3, flow: Vec3, drops: bool
) -> BlockedMove:
    rules, pieces, work, skin, dimensions = (
        world.rules[actor.rules],
        scratch.pieces,
        scratch.work,
        world.skin,
        world.dimensions,
    )
    resizes, walker = start.scale != end.scale, rules.walker
    turns = resizes or start.rotation != end.rotation
    own = pose_pieces(world, actor, start, pieces, 0)
    movers = pose_pieces(world, actor, Pose(start.position, end.rotation, end.scale), pieces, own) if turns else own
    if not has_pieces(scratch, movers):
        return unblocked(False, start, flow)
    standing, turned = pieces.part(0, own), pieces.part(movers - own, movers)
    leeway = greatest_shift(standing, turned, resizes, skin, dimensions) if turns else ZERO
    reach = slide_reach(motion, walker, skin) + largest(leeway) + drops * DEEPEST_DROP * skin
    corridor = local(Corridor)
    open_for_actor(world, scratch, corridor, actor, movers, reach, largest(leeway) + drops * DEEPEST_DROP * skin)
    if not corridor.is_ready or is_empty(corridor):
        return unblocked(corridor.is_ready, end, flow)
    obstacles = obstacles_in(scratch, corridor)
    sunk = drop(standing, obstacles, walker, skin, dimensions, work) if drops else ZERO
    rest, grounded, is_as_asked = motion, rules.grounded, True
    if sunk != ZERO:
        # As much of the way in as the move asked for anyway is part of that move.
        shift_pieces(pieces.part(0, movers), sunk)
        down = greater(dot(motion, unit(sunk)), 0.0)
        grounded, is_as_asked = False, down >= length(sunk)
        rest = subtract(motion, sunk) if is_as_asked else along(motion, unit(sunk), -down)
    waits = turns and not find_room(standing, turned, obstacles, resizes, walker.up, ZERO, skin, dimensions, work).fits
    waits |= turns and work.remaining < 0
    sliding, touches = standing if waits else turned, scratch.touches.part(0, MOST_TOUCHES)
    slid = slide_through(world, scratch, corridor, sliding, rest, flow, walker, grounded, touches)
    if not corridor.is_ready:
        return unblocked(False, start, flow)
    position = end.position if is_as_asked and same(slid.moved, rest) else add(start.position, add(sunk, slid.moved))
    for index in range(slid.bends if sunk != ZERO else 0):
        scratch.bends[index] = add(scratch.bends[index], sunk)
    refused, touched, ground = False, slid.touches, slid.ground
    if waits:
        obstacles = obstacles_in(scratch, corridor)
        shift_pieces(pieces.part(0, movers), slid.moved)
        room = find_room(standing, turned, obstacles, resizes, walker.up, leeway, skin, dimensions, work)
        refused, touched = not room.fits or work.remaining < 0, _add_touch(scratch, touched, room)
        if room.shift != ZERO and work.remaining >= 0:
            position = add(position, room.shift)
            shift_pieces(turned, room.shift)
            ground = find_ground(world, scratch, turned, obstacles, walker)
    pose = Pose(position, start.rotation, start.scale) if refused else Pose(position, end.rotation, end.scale)
    return BlockedMove(True, pose, slid.velocity, ground, refused, touched, slid.bends)


@entry
def move_and_slide(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3, flow: Vec3, drops: bool
) -> BlockedMove:
    """Turns and slides an actor toward `end`. A turn that doesn't fit at the start is made at the end, with a shift.

    It spends the scratch's `work`. If that runs out, the move ends at the last place that is known to be safe.
    """
    begin_trial(scratch)
    outcome = _turn_and_slide(world, scratch, actor, start, end, motion, flow, drops)
    return outcome if end_trial(scratch) else unblocked(False, start, flow)
