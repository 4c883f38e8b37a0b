"""Hands a mover and the blockers around it to the sliding geometry, and reports what that changed."""

from typing import NamedTuple

from hitpoint_server.collision.changes import mounted_pose
from hitpoint_server.collision.rewind import NOW, Moment
from hitpoint_server.collision.search import Search, charge_searches, next_found, start_search
from hitpoint_server.collision.tables import BULLET, IN_PLAY, SLOT_MASK, Actor, Form, seniority
from hitpoint_server.collision.world import World, are_strangers, contains, form_of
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


class Bump(Struct):
    label: int
    hit: Hit


class Yard(Struct):
    """Room for blocked moves to work in, and what they report. A kernel that finds it too small stops and says so."""

    pieces: Span[Piece]
    """The mover as it stands, the mover turned, and then the obstacles."""
    pieces_wanted: int
    touches: Span[Touch]
    bends: Span[Vec3]
    spare_legs: int
    """How many of the world's legs are not set aside for the moves to come, and so can take bends."""
    corrections: Span[Correction]
    correction_count: int
    bumps: Span[Bump]
    """The hits of each correction in turn."""
    bump_count: int
    refusals: int
    by_player: bool
    """A player asked for the moves that are being made."""
    work: Work


class Passage(NamedTuple):
    ready: bool
    """If not, nothing was done: the yard or the index needs attention first."""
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
        row = world.mounts[row].next
    return channels


@kernel
def _pose_pieces(world: World, actor: Actor, pose: Pose, pieces: Span[Piece], count: int) -> int:
    """Counts on past the end of `pieces`."""
    row = actor.first
    while row:
        form = form_of(world, row)
        if form.flags & IN_PLAY and world.blockers[form.channel]:
            if count < len(pieces):
                piece = pieces[count]
                piece.shape, piece.mask, piece.item = form.shape, world.blockers[form.channel], seniority(form)
                piece.pose = mounted_pose(pose, world.stances[row].offset, world.mounts[row].rotation, form.flags)
            count += 1
        row = world.mounts[row].next
    return count


@entry
def bounds_of_pieces(pieces: Span[Piece]) -> Bounds:
    bounds = Bounds((1e300, 1e300, 1e300), (-1e300, -1e300, -1e300))
    for index in range(len(pieces)):
        bounds = union(bounds, shape_bounds(pieces[index].shape, pieces[index].pose))
    return bounds


@entry
def gather_obstacles(
    world: World, yard: Yard, count: int, own: Form, channels: int, ignored: Span[int], reach: float, moment: Moment
) -> int:
    """Adds what lies within `reach` of the first `count` pieces, and gives the new count, past the end if need be.

    A slide's rounding depends on its obstacles, so which they are must not depend on how tight the index happens to be.
    """
    search, pieces = local(Search), yard.pieces
    around = padded(bounds_of_pieces(pieces.part(0, count)), reach)
    start_search(search, world, channels, around, ZERO, moment)
    while next_found(search, world, 0.0):
        form = world.forms[search.form]
        near = overlap(around, shape_bounds(form.shape, search.pose))
        if near and are_strangers(world, own, form) and not contains(ignored, form.id_hash):
            if count < len(pieces):
                piece = pieces[count]
                piece.shape, piece.pose, piece.mask = form.shape, search.pose, 1 << form.channel
                piece.item = seniority(form)
            count += 1
    return count


@entry
def pass_blockers(world: World, yard: Yard, actor: Actor, start: Pose, end: Pose, motion: Vec3, flow: Vec3) -> Passage:
    """Turns and slides an actor toward `end`. A turn that has no room at the start is tried again at the end."""
    rules, channels, pieces, work = world.rules[actor.rules], blockers_of(world, actor), yard.pieces, yard.work
    turns = start.rotation != end.rotation or start.scale != end.scale
    own = _pose_pieces(world, actor, start, pieces, 0)
    count = _pose_pieces(world, actor, Pose(start.position, end.rotation, end.scale), pieces, own) if turns else own
    movers, yard.pieces_wanted = count, count
    if count > len(pieces) or charge_searches(world, channels, 1):
        return Passage(False, start, flow, False, False, 0, 0)
    reach, nobody = slide_reach(motion, rules.walker, world.skin), rules.ignored.part(0, 0)
    count = gather_obstacles(world, yard, count, form_of(world, actor.first), channels, nobody, reach, NOW)
    yard.pieces_wanted, work.remaining = count, world.max_part_tests
    if count > len(pieces):
        return Passage(False, start, flow, False, False, 0, 0)
    if count == movers:
        return Passage(True, end, flow, False, False, 0, 0)
    standing, turned, obstacles = pieces.part(0, own), pieces.part(movers - own, movers), pieces.part(movers, count)
    dimensions, touches = world.dimensions, yard.touches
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
        yard.bends,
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
    return Passage(True, pose, slid.velocity, slid.grounded, refused, touched, slid.bends)


@inlined
def has_room_to_report(yard: Yard) -> bool:
    has_room = yard.correction_count < len(yard.corrections) and yard.bump_count + MOST_TOUCHES < len(yard.bumps)
    return has_room and yard.spare_legs >= MOST_BENDS


@kernel
def report(world: World, yard: Yard, actor: Actor, place: int, passage: Passage, blocked: bool, too_fast: bool) -> None:
    correction, row = yard.corrections[yard.correction_count], actor.first
    correction.place, correction.actor, correction.channels = place, actor.handle, 0
    correction.label = form_of(world, row).label
    while row:
        correction.channels |= 1 << world.bodies[row].channel
        row = world.mounts[row].next
    correction.pose, correction.angle, correction.blocked = passage.pose, actor.angle, blocked
    correction.turn_refused, correction.grounded = passage.turn_refused, passage.grounded
    correction.too_fast, correction.hit_count = too_fast, passage.touches
    for index in range(passage.touches):
        bump, touch = yard.bumps[yard.bump_count + index], yard.touches[index]
        bump.label, bump.hit = world.forms[touch.item & SLOT_MASK].label, touch.hit
    yard.correction_count += 1
    yard.bump_count += passage.touches
