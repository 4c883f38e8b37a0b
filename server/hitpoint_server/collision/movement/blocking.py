"""Gathers a mover and the blockers around it, as pieces for the sliding geometry."""

from typing import NamedTuple

from hitpoint_server.collision.history.rewind import NOW, Moment
from hitpoint_server.collision.movement.corridor import Corridor, search_path, start_corridor
from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.changes import collider_pose
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SLOT_MASK, Actor, ColliderDef, Rules, age_rank
from hitpoint_server.collision.state.world import World, can_collide, contains, definition_of, is_collider
from hitpoint_server.compiled import Span, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import overlap, padded, shape_bounds
from hitpoint_server.geometry.pose import Pose, rotate
from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces
from hitpoint_server.geometry.slide.types import (
    LOOKAHEAD,
    NO_GROUND,
    Ground,
    Piece,
    Slid,
    Unreported,
    Walker,
    slide_reach,
    steepest_descent,
)
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    largest,
    same,
    subtract,
    times,
    unit,
)

# A move that is longer than its mover, and has more obstacles than this within its reach, gets a corridor.
_FEW_OBSTACLES = 128
# What a search costs in tests, beside one for each obstacle. A cast passes over this many obstacles in one test's time.
_TESTS_A_SEARCH, _GLANCES_A_TEST = 8, 32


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
    most: int,
) -> int:
    """Adds what lies within `reach` of the first `count` pieces, and gives the new count, past the end if need be.
    It stops once it has added more than `most`.

    A slide's rounding depends on its obstacles, so which they are must not depend on how tight the index happens to be.
    """
    search, pieces, last = local(Search), scratch.pieces, count + max(most, 0)
    around = padded(bounds_of_pieces(pieces.part(0, count)), reach)
    start_search(search, world, channels, around, ZERO, moment)
    while count <= last and next_found(search, world, 0.0):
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
def allows_search(scratch: MoveScratch, found: int) -> bool:
    """Takes a search from the allowance, and says whether any is left."""
    scratch.allowance -= _TESTS_A_SEARCH + found
    return scratch.allowance >= 0


@inlined
def gather_blockers(world: World, scratch: MoveScratch, actor: Actor, count: int, channels: int, reach: float) -> int:
    """`gather_obstacles` for an actor, now. It gives -1 if the scratch or the index needs attention first."""
    if count_searches(world, channels, 1):
        return -1
    nobody, own = world.plain_rows.part(0, 0), definition_of(world, actor.first)
    total = gather_obstacles(world, scratch, count, own, channels, nobody, reach, NOW, scratch.allowance)
    return total if allows_search(scratch, total - count) and has_pieces(scratch, total) else -1


@kernel
def complete_obstacles(world: World, scratch: MoveScratch, corridor: Corridor, start: int) -> None:
    corridor.is_ready &= has_pieces(scratch, corridor.count)
    for index in range(start, corridor.count if corridor.is_ready else 0):
        piece = scratch.pieces[index]
        add_obstacle(world, scratch.pieces, index, definition_at(world, piece.item), piece.pose)


@kernel
def _gather_within_reach(world: World, scratch: MoveScratch, corridor: Corridor, most: int) -> int:
    """Counts the obstacles. If there are more than the work allows, that runs out, and a slide then goes nowhere."""
    own, channels, first = world.definitions[corridor.own], corridor.channels, corridor.first
    most = min(most, scratch.work.remaining)
    corridor.count = gather_obstacles(
        world, scratch, first, own, channels, corridor.ignored, corridor.reach, corridor.moment, most
    )
    scratch.work.remaining -= corridor.count - first
    return corridor.count - first


@entry
def open_corridor(world: World, scratch: MoveScratch, corridor: Corridor, walker: Walker, leeway: float) -> None:
    """Gathers for a move of the pieces before `first`. The corridor's fields up to `reach` are set, but for `count`.

    `leeway` is how far the move may look beside its path, apart from what a slide does.
    """
    bounds, skin = bounds_of_pieces(scratch.pieces.part(0, corridor.first)), world.skin
    margin = leeway + 2.0 * slide_reach(ZERO, walker, skin) + LOOKAHEAD * skin
    may_be_long = corridor.reach > margin + largest(subtract(bounds.high, bounds.low))
    found = _gather_within_reach(world, scratch, corridor, _FEW_OBSTACLES if may_be_long else scratch.work.remaining)
    corridor.is_long, corridor.is_ready = may_be_long and found > _FEW_OBSTACLES, True
    if not corridor.is_long:
        corridor.is_ready = has_pieces(scratch, corridor.count)
        return
    corridor.mover, corridor.below = padded(bounds, margin), ZERO
    if walker.up != ZERO and walker.snap_distance < 0.0:
        corridor.below = times(walker.up, -1.0 - steepest_descent(walker))
    start_corridor(world, scratch, corridor)
    complete_obstacles(world, scratch, corridor, corridor.first)


@inlined
def open_for_actor(
    world: World, scratch: MoveScratch, corridor: Corridor, actor: Actor, movers: int, reach: float, leeway: float
) -> None:
    corridor.own, corridor.channels = world.bodies[actor.first].definition, blockers_of(world, actor)
    corridor.ignored, corridor.moment = world.plain_rows.part(0, 0), NOW
    corridor.first, corridor.count, corridor.reach, corridor.is_long = movers, movers, reach, False
    corridor.is_ready = not count_searches(world, corridor.channels, 1) and allows_search(scratch, 0)
    if corridor.is_ready:
        open_corridor(world, scratch, corridor, world.rules[actor.rules].walker, leeway)


@inlined
def is_empty(corridor: Corridor) -> bool:
    """Nothing lies within reach."""
    return corridor.count == corridor.first and not corridor.is_long


@inlined
def obstacles_in(scratch: MoveScratch, corridor: Corridor) -> Span[Piece]:
    return scratch.pieces.part(corridor.first, corridor.count)


@entry
def finds_more(world: World, scratch: MoveScratch, corridor: Corridor, bends: Span[Vec3], slid: Slid) -> bool:
    """Whether a long move has to be made again, since there were more obstacles along its path."""
    before = corridor.count
    if not corridor.is_long or (scratch.work.remaining < 0 and same(slid.moved, ZERO)):
        return False
    scratch.work.remaining -= (before - corridor.first) * (slid.bends + 1) // _GLANCES_A_TEST
    if slid.bends == len(bends):  # The rest of its path is unknown.
        _gather_within_reach(world, scratch, corridor, scratch.work.remaining)
        corridor.is_long, corridor.is_ready, corridor.clear = False, has_pieces(scratch, corridor.count), 0
        return corridor.is_ready
    search_path(world, scratch, corridor, bends.part(0, slid.bends), slid.moved)
    complete_obstacles(world, scratch, corridor, before)
    return corridor.is_ready and corridor.count > before
