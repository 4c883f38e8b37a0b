"""The working memory of blocked moves, and the corrections that they leave in it."""

from hitpoint_server.collision.movement.feet import foot_of
from hitpoint_server.collision.state.tables import SCENERY, SLOT_MASK, Actor, ColliderDef
from hitpoint_server.collision.state.world import World, actor_pose, definition_of, pose_of
from hitpoint_server.compiled import Span, Struct, entry, inlined
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit, Shape, Work
from hitpoint_server.geometry.slide.types import MOST_BENDS, MOST_TOUCHES, Ground, Piece, Touch
from hitpoint_server.geometry.vectors import Vec3

REASONS = ("blocked", "too_fast", "pushed", "carried", "bounced")
BLOCKED, TOO_FAST, PUSHED, CARRIED, BOUNCED = range(len(REASONS))

UNASKED = -1
"""The place of a correction that answers no move of that actor."""


class Posed(Struct):
    """A collider as it was at a move, kept in case someone asks which cell or triangle was met."""

    label: int
    """0 if the rest hasn't been filled in."""
    shape: Shape
    pose: Pose


class Correction(Struct):
    place: int
    """Of the move among those that were asked for together."""
    actor: int
    label: int
    """Of the actor's first collider."""
    channels: int
    pose: Pose
    angle: float
    ground: int
    """The label of the collider that it stands on, or 0."""
    ground_normal: Vec3
    reason: int
    too_fast: bool
    turn_refused: bool
    hit_count: int
    floor: Posed
    """The ground, if that is scenery."""
    foot: Posed


class BlockerHit(Struct):
    label: int
    hit: Hit
    blocker: Posed
    """If it is scenery."""


class BlockerMove(Struct):
    """A move that has been made, and that has yet to push or carry the actors in its way."""

    actor: int
    row: int
    """Of the one collider that moved, whose poses these then are. 0 if the whole actor did."""
    start: Pose
    end: Pose
    cause: int
    """The place of the move that pushed or carried this blocker, or -1."""
    was_carried: bool


class Target(Struct):
    """An actor that a blocker's move may push or carry."""

    age_rank: int
    """Its low bits are the actor's slot."""
    waits: bool
    """Another target stood in its way, and goes first."""


class Penetration(Struct):
    """What is known of an actor that may be inside a blocker."""

    actor: int
    is_listed: bool
    is_open: bool
    """Push-out has yet to find it clear."""
    crusher: int
    """The handle of an actor, or 0."""
    crushed_at: int
    """The last tick in which it was crushed."""
    direction: Vec3
    """In which the crusher pushed it, or ZERO if it didn't get there by a push."""


class Tally(Struct):
    """The tests that a player's moves of one actor have taken."""

    array: int
    sliding: int
    """In that array of moves."""
    tick: int
    sweeping: int
    """What CCD will take in that tick."""
    owed: int
    """Both kinds, since they were last collected."""


class MoveScratch(Struct):
    """A kernel that finds any of it too small stops and says so, and is called again with the same arguments."""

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
    array: int
    """Counts the arrays of players' moves."""
    tallies: Span[Tally]
    """By the slot of an actor, once a player has made a move."""
    is_owed: bool
    """Some tally is worth collecting."""
    work: Work
    allowance: int
    """Tests that are left before a kernel stops, so that the rest of its job can leave the event loop."""
    granted: int
    withheld: int
    """The parts of `work` that a trial has and hasn't been given."""
    gathered_by: Span[int]
    """By definition: the last corridor that took it."""
    corridors: int

    blocker_moves: Span[BlockerMove]
    """A queue: one move, and those that it has caused. It is empty unless a kernel has stopped partway through it."""
    blocker_move_count: int
    blocker_move_at: int
    targets: Span[Target]
    """Of the move at `blocker_move_at`, if `has_targets`."""
    has_targets: bool
    target_count: int
    target_at: int

    penetrations: Span[Penetration]
    """By the slot of an actor."""
    penetrating: Span[int]
    """Keys of the listed ones, which sort into the order of their push-out."""
    penetrating_count: int
    push_out_work: int
    """What is left of this tick's budget."""


@inlined
def has_room_to_report(scratch: MoveScratch) -> bool:
    return (
        scratch.correction_count + MOST_TOUCHES < len(scratch.corrections)
        and scratch.blocker_hit_count + MOST_TOUCHES < len(scratch.blocker_hits)
        and scratch.spare_legs > MOST_BENDS
    )


@inlined
def has_room_for_actors(world: World, scratch: MoveScratch) -> bool:
    return len(scratch.penetrations) >= len(world.actors)


@inlined
def _keep_if(is_wanted: bool, posed: Posed, world: World, definition: ColliderDef) -> None:
    posed.label = definition.label if is_wanted else 0
    if is_wanted:
        posed.shape, posed.pose = definition.shape, pose_of(world, definition.collider & SLOT_MASK)


@inlined
def begin_trial(scratch: MoveScratch) -> None:
    """Cuts `work` to the allowance, for a search that changes nothing and so can be made again."""
    scratch.granted = min(scratch.work.remaining, scratch.allowance)
    scratch.withheld, scratch.work.remaining = scratch.work.remaining - scratch.granted, scratch.granted


@inlined
def is_cut_short(scratch: MoveScratch) -> bool:
    return scratch.work.remaining < 0 and scratch.withheld > 0


@inlined
def end_trial(scratch: MoveScratch) -> bool:
    """False if the allowance ran out. The search's answer is then void, and `work` is as it was before it."""
    stands = not is_cut_short(scratch)
    scratch.allowance -= scratch.granted - scratch.work.remaining
    scratch.work.remaining = (scratch.work.remaining if stands else scratch.granted) + scratch.withheld
    scratch.withheld = 0
    return stands


@entry
def report(
    world: World, scratch: MoveScratch, actor: Actor, place: int, reason: int, ground: Ground, touches: Span[Touch]
) -> None:
    """Adds a correction that says where the actor is now."""
    correction, row = scratch.corrections[scratch.correction_count], actor.first
    correction.place, correction.actor, correction.channels = place, actor.handle, 0
    correction.label = definition_of(world, row).label
    while row:
        correction.channels |= 1 << world.bodies[row].channel
        row = world.local_transforms[row].next
    correction.pose, correction.angle, correction.reason = actor_pose(world, actor), actor.angle, reason
    correction.ground = world.definitions[ground.item & SLOT_MASK].label if ground.item >= 0 else 0
    correction.ground_normal, correction.hit_count = ground.normal, len(touches)
    correction.too_fast = correction.turn_refused = False
    floor = world.definitions[correction.ground & SLOT_MASK]
    has_parts = correction.ground != 0 and floor.flags & SCENERY != 0
    foot = foot_of(world, actor, floor.channel, ground.normal) if has_parts else 0
    _keep_if(has_parts, correction.floor, world, floor)
    _keep_if(has_parts, correction.foot, world, definition_of(world, foot))
    for index in range(len(touches)):
        blocker_hit, touch = scratch.blocker_hits[scratch.blocker_hit_count + index], touches[index]
        blocker = world.definitions[touch.item & SLOT_MASK]
        blocker_hit.label, blocker_hit.hit = blocker.label, touch.hit
        _keep_if(blocker.flags & SCENERY != 0, blocker_hit.blocker, world, blocker)
    scratch.correction_count += 1
    scratch.blocker_hit_count += len(touches)
