"""Hands a mover and the blockers around it to the sliding geometry, and reports what that changed."""

from typing import NamedTuple

from hitpoint_server.collision.history.rewind import NOW, Moment
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.changes import collider_pose
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SLOT_MASK, Actor, ColliderDef, age_rank
from hitpoint_server.collision.state.world import World, can_collide, contains, definition_of
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shape_bounds, union
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide import MOST_BENDS, MOST_TOUCHES, Piece, Touch, slide, slide_reach, turn_is_blocked
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, same


class Correction(Struct):
    place: int
    """Of the move among those that were asked for together."""
    actor: int
    label: int
    """Of the actor's first collider."""
    channels: int
    pose: Pose
    angle: float
    blocked: bool
    too_fast: bool
    turn_refused: bool
    grounded: bool
    hit_count: int


class BlockerHit(Struct):
    label: int
    hit: Hit


class MoveScratch(Struct):
    """Scratch memory for blocked moves, and their corrections. A kernel that finds it too small stops and says so."""

    pieces: Span[Piece]
    """The mover as it stands, the mover turned, and then the obstacles."""
    pieces_wanted: int
    touches: Span[Touch]
    bends: Span[Vec3]
    spare_legs: int
    """How many of the world's legs are not set aside for the moves to come, and so can take bends."""
    corrections: Span[Correction]
    correction_count: int
    blocker_hits: Span[BlockerHit]
    """The hits of each correction in turn."""
    blocker_hit_count: int
    refusals: int
    by_player: bool
    """A player asked for the moves that are being made."""
    work: Work


class BlockedMove(NamedTuple):
    ready: bool
    """If not, nothing was done: the scratch or the index needs attention first."""
    pose: Pose
    velocity: Vec3
    grounded: bool
    turn_refused: bool
    touches: int
    bends: int


@inlined
def blockers_of(world: World, actor: Actor) -> int:
    row, channels = actor.first, 0
    while row:
        body = world.bodies[row]
        channels |= world.blockers[body.channel] if body.flags & (IN_PLAY | BULLET) == IN_PLAY else 0
        row = world.local_transforms[row].next
    return channels


@kernel
def _pose_pieces(world: World, actor: Actor, pose: Pose, pieces: Span[Piece], count: int) -> int:
    """Counts on past the end of `pieces`."""
    row = actor.first
    while row:
        definition = definition_of(world, row)
        if definition.flags & IN_PLAY and world.blockers[definition.channel]:
            if count < len(pieces):
                piece = pieces[count]
                piece.shape, piece.mask, piece.item = (
                    definition.shape,
                    world.blockers[definition.channel],
                    age_rank(definition),
                )
                piece.pose = collider_pose(
                    pose, world.transforms[row].offset, world.local_transforms[row].rotation, definition.flags
                )
            count += 1
        row = world.local_transforms[row].next
    return count


@entry
def bounds_of_pieces(pieces: Span[Piece]) -> Bounds:
    bounds = Bounds((1e300, 1e300, 1e300), (-1e300, -1e300, -1e300))
    for index in range(len(pieces)):
        bounds = union(bounds, shape_bounds(pieces[index].shape, pieces[index].pose))
    return bounds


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
            if count < len(pieces):
                piece = pieces[count]
                piece.shape, piece.pose, piece.mask = definition.shape, search.pose, 1 << definition.channel
                piece.item = age_rank(definition)
            count += 1
    return count


@entry
def move_and_slide(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, motion: Vec3, flow: Vec3
) -> BlockedMove:
    """Turns and slides an actor toward `end`. A turn that has no room at the start is tried again at the end."""
    rules, channels, pieces, work = world.rules[actor.rules], blockers_of(world, actor), scratch.pieces, scratch.work
    turns = start.rotation != end.rotation or start.scale != end.scale
    own = _pose_pieces(world, actor, start, pieces, 0)
    count = _pose_pieces(world, actor, Pose(start.position, end.rotation, end.scale), pieces, own) if turns else own
    movers, scratch.pieces_wanted = count, count
    if count > len(pieces) or count_searches(world, channels, 1):
        return BlockedMove(False, start, flow, False, False, 0, 0)
    reach, nobody = slide_reach(motion, rules.walker, world.skin), rules.ignored.part(0, 0)
    count = gather_obstacles(world, scratch, count, definition_of(world, actor.first), channels, nobody, reach, NOW)
    scratch.pieces_wanted, work.remaining = count, world.max_part_tests
    if count > len(pieces):
        return BlockedMove(False, start, flow, False, False, 0, 0)
    if count == movers:
        return BlockedMove(True, end, flow, False, False, 0, 0)
    standing, turned, obstacles = pieces.part(0, own), pieces.part(movers - own, movers), pieces.part(movers, count)
    dimensions, touches = world.dimensions, scratch.touches
    refused = turns and turn_is_blocked(standing, turned, obstacles, dimensions, work, touches)
    sliding, slid_touches = standing if refused else turned, touches.part(0, MOST_TOUCHES)
    slid = slide(
        sliding,
        obstacles,
        motion,
        flow,
        rules.walker,
        rules.grounded,
        world.skin,
        dimensions,
        work,
        slid_touches,
        scratch.bends,
    )
    position, touched = end.position if same(slid.moved, motion) else add(start.position, slid.moved), slid.touches
    if refused:
        for index in range(movers):
            pose = pieces[index].pose
            pieces[index].pose = Pose(add(pose.position, slid.moved), pose.rotation, pose.scale)
        refused = turn_is_blocked(standing, turned, obstacles, dimensions, work, touches.part(touched, touched + 1))
        known = False
        for index in range(touched):
            known |= touches[index].item == touches[touched].item
        touched += refused and not known
    pose = Pose(position, start.rotation, start.scale) if refused else Pose(position, end.rotation, end.scale)
    return BlockedMove(True, pose, slid.velocity, slid.grounded, refused, touched, slid.bends)


@inlined
def has_room_to_report(scratch: MoveScratch) -> bool:
    has_room = scratch.correction_count < len(scratch.corrections) and scratch.blocker_hit_count + MOST_TOUCHES < len(
        scratch.blocker_hits
    )
    return has_room and scratch.spare_legs >= MOST_BENDS


@kernel
def report(
    world: World, scratch: MoveScratch, actor: Actor, place: int, outcome: BlockedMove, blocked: bool, too_fast: bool
) -> None:
    correction, row = scratch.corrections[scratch.correction_count], actor.first
    correction.place, correction.actor, correction.channels = place, actor.handle, 0
    correction.label = definition_of(world, row).label
    while row:
        correction.channels |= 1 << world.bodies[row].channel
        row = world.local_transforms[row].next
    correction.pose, correction.angle, correction.blocked = outcome.pose, actor.angle, blocked
    correction.turn_refused, correction.grounded = outcome.turn_refused, outcome.grounded
    correction.too_fast, correction.hit_count = too_fast, outcome.touches
    for index in range(outcome.touches):
        blocker_hit, touch = scratch.blocker_hits[scratch.blocker_hit_count + index], scratch.touches[index]
        blocker_hit.label, blocker_hit.hit = world.definitions[touch.item & SLOT_MASK].label, touch.hit
    scratch.correction_count += 1
    scratch.blocker_hit_count += outcome.touches
