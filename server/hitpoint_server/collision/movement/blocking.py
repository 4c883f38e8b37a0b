"""Hands a mover and the blockers around it to the sliding geometry."""

from typing import NamedTuple

from hitpoint_server.collision.history.rewind import NOW, Moment
from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.changes import collider_pose
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SLOT_MASK, Actor, ColliderDef, Rules, age_rank
from hitpoint_server.collision.state.world import World, can_collide, contains, definition_of, is_collider
from hitpoint_server.compiled import Span, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import overlap, padded, shape_bounds
from hitpoint_server.geometry.pose import Pose, rotate
from hitpoint_server.geometry.slide.dropping import DEEPEST_DROP, drop
from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces, shift_pieces
from hitpoint_server.geometry.slide.room import Room, find_room, greatest_shift
from hitpoint_server.geometry.slide.types import MOST_TOUCHES, NO_GROUND, Ground, Piece, Unreported, Walker, slide_reach
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, dot, greater, largest, length, same, subtract, unit


class BlockedMove(NamedTuple):
    ready: bool
    """If not, nothing was done: the scratch or the index needs attention first."""
    pose: Pose
    velocity: Vec3
    ground: Ground
    turn_refused: bool
    touches: int
    bends: int


@inlined
def unblocked(ready: bool, pose: Pose, velocity: Vec3) -> BlockedMove:
    return BlockedMove(ready, pose, velocity, NO_GROUND, False, 0, 0)


@inlined
def blockers_of(world: World, actor: Actor) -> int:
    row, channels = actor.first, 0
    while row:
        body = world.bodies[row]
        channels |= world.blockers[body.channel] if body.flags & (IN_PLAY | BULLET) == IN_PLAY else 0
        row = world.local_transforms[row].next
    return channels


@kernel
def channels_of(world: World, actor: Actor) -> int:
    """Of its colliders that are in play."""
    row, channels = actor.first, 0
    while row:
        channels |= 1 << world.bodies[row].channel if world.bodies[row].flags & IN_PLAY else 0
        row = world.local_transforms[row].next
    return channels


@inlined
def definition_at(world: World, item: int) -> ColliderDef:
    return world.definitions[item & SLOT_MASK]


@inlined
def set_ground(world: World, rules: Rules, ground: Ground) -> None:
    rules.grounded = ground.item >= 0
    if rules.grounded:
        rules.ground, rules.ground_normal = definition_at(world, ground.item).collider, ground.normal


@kernel
def ground_of(world: World, rules: Rules) -> Ground:
    if not (rules.grounded and is_collider(world, rules.ground)):
        return NO_GROUND
    return Ground(age_rank(definition_of(world, rules.ground & SLOT_MASK)), rules.ground_normal)


@entry
def find_ground(world: World, scratch: MoveScratch, movers: Span[Piece], obstacles: Span[Piece], own: Walker) -> Ground:
    """What a character stands on, without moving it."""
    if own.up == ZERO or len(obstacles) == 0:
        return NO_GROUND
    walker, spare, skin = Walker(own.up, own.step_height, own.least_up, 0.0), local(Unreported), world.skin
    return slide(
        movers, obstacles, ZERO, ZERO, walker, False, skin, world.dimensions, scratch.work, spare.touches, spare.bends
    ).ground


@kernel
def pose_pieces(world: World, actor: Actor, pose: Pose, pieces: Span[Piece], count: int) -> int:
    """Adds the actor's blocked colliders, and gives the new count, past the end of `pieces` if need be."""
    row = actor.first
    while row:
        definition = definition_of(world, row)
        if definition.flags & IN_PLAY and world.blockers[definition.channel]:
            if count < len(pieces):
                piece = pieces[count]
                piece.shape, piece.mask = definition.shape, world.blockers[definition.channel]
                piece.item, piece.one_way, piece.is_crowd = age_rank(definition), ZERO, False
                piece.pose = collider_pose(
                    pose, world.transforms[row].offset, world.local_transforms[row].rotation, definition.flags
                )
            count += 1
        row = world.local_transforms[row].next
    return count


@inlined
def pose_obstacle(world: World, piece: Piece, pose: Pose) -> None:
    piece.pose, piece.one_way = pose, ZERO
    if definition_at(world, piece.item).is_one_way:
        x, y, z = given = world.one_ways[piece.item & SLOT_MASK]
        most = largest(given)  # So that squaring can't overflow.
        piece.one_way = rotate(pose.rotation, unit((x / most, y / most, z / most)))


@inlined
def add_obstacle(world: World, pieces: Span[Piece], count: int, definition: ColliderDef, pose: Pose) -> int:
    if count < len(pieces):
        piece = pieces[count]
        piece.shape, piece.mask = definition.shape, 1 << definition.channel
        piece.item, piece.is_crowd = age_rank(definition), False
        pose_obstacle(world, piece, pose)
    return count + 1


@entry
def gather_obstacles(
    world: World,
    scratch: MoveScratch,
    count: int,
    own: ColliderDef,
    channels: int,
    ignored: Span[int],
    reach: float,
    moment: Moment,
) -> int:
    """Adds what lies within `reach` of the first `count` pieces, and gives the new count, past the end if need be.

    A slide's rounding depends on its obstacles, so which they are must not depend on how tight the index happens to be.
    """
    search, pieces = local(Search), scratch.pieces
    around = padded(bounds_of_pieces(pieces.part(0, count)), reach)
    start_search(search, world, channels, around, ZERO, moment)
    while next_found(search, world, 0.0):
        definition = world.definitions[search.definition]
        near = overlap(around, shape_bounds(definition.shape, search.pose))
        if near and can_collide(world, own, definition) and not contains(ignored, definition.id_hash):
            count = add_obstacle(world, pieces, count, definition, search.pose)
    return count


@inlined
def has_pieces(scratch: MoveScratch, count: int) -> bool:
    scratch.pieces_wanted = count
    return count <= len(scratch.pieces)


@inlined
def gather_blockers(world: World, scratch: MoveScratch, actor: Actor, count: int, channels: int, reach: float) -> int:
    """`gather_obstacles` for an actor, now. It gives -1 if the scratch or the index needs attention first."""
    if count_searches(world, channels, 1):
        return -1
    nobody, own = world.plain_rows.part(0, 0), definition_of(world, actor.first)
    count = gather_obstacles(world, scratch, count, own, channels, nobody, reach, NOW)
    return count if has_pieces(scratch, count) else -1


@inlined
def _add_touch(scratch: MoveScratch, touched: int, room: Room) -> int:
    for index in range(touched):
        if scratch.touches[index].item == room.item:
            return touched
    if room.item < 0 or touched == MOST_TOUCHES:
        return touched
    scratch.touches[touched].item, scratch.touches[touched].hit = room.item, room.hit
    return touched + 1


@entry
def move_and_slide(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3, flow: Vec3, drops: bool
) -> BlockedMove:
    """Turns and slides an actor toward `end`. A turn that doesn't fit at the start is made at the end, with a shift."""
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
    count = gather_blockers(world, scratch, actor, movers, blockers_of(world, actor), reach)
    if count <= movers:
        return unblocked(count >= 0, end, flow)
    obstacles, work.remaining = pieces.part(movers, count), world.max_part_tests
    sunk = drop(standing, obstacles, walker, skin, dimensions, work) if drops else ZERO
    rest, grounded, is_as_asked = motion, rules.grounded, True
    if sunk != ZERO:
        # As much of the way in as the move asked for anyway is part of that move.
        shift_pieces(pieces.part(0, movers), sunk)
        down = greater(dot(motion, unit(sunk)), 0.0)
        grounded, is_as_asked = False, down >= length(sunk)
        rest = subtract(motion, sunk) if is_as_asked else along(motion, unit(sunk), -down)
    waits = turns and not find_room(standing, turned, obstacles, resizes, walker.up, ZERO, skin, dimensions, work).fits
    sliding, touches = standing if waits else turned, scratch.touches.part(0, MOST_TOUCHES)
    slid = slide(sliding, obstacles, rest, flow, walker, grounded, skin, dimensions, work, touches, scratch.bends)
    position = end.position if is_as_asked and same(slid.moved, rest) else add(start.position, add(sunk, slid.moved))
    for index in range(slid.bends if sunk != ZERO else 0):
        scratch.bends[index] = add(scratch.bends[index], sunk)
    refused, touched, ground = False, slid.touches, slid.ground
    if waits:
        shift_pieces(pieces.part(0, movers), slid.moved)
        room = find_room(standing, turned, obstacles, resizes, walker.up, leeway, skin, dimensions, work)
        refused, touched = not room.fits, _add_touch(scratch, touched, room)
        if room.shift != ZERO:
            position = add(position, room.shift)
            shift_pieces(turned, room.shift)
            ground = find_ground(world, scratch, turned, obstacles, walker)
    pose = Pose(position, start.rotation, start.scale) if refused else Pose(position, end.rotation, end.scale)
    return BlockedMove(True, pose, slid.velocity, ground, refused, touched, slid.bends)
