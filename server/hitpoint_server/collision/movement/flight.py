"""What the server does to actors by itself, each tick: it flies them, and lets them age."""

from hitpoint_server.collision.movement.blocking import (
    BlockedMove,
    blockers_of,
    finds_more,
    has_pieces,
    is_empty,
    obstacles_in,
    open_for_actor,
    pose_pieces,
    set_ground,
    unblocked,
)
from hitpoint_server.collision.movement.corridor import Corridor
from hitpoint_server.collision.movement.paths import travel
from hitpoint_server.collision.movement.pushing import finish_moves, push_and_carry
from hitpoint_server.collision.movement.scratch import (
    BLOCKED,
    BOUNCED,
    UNASKED,
    MoveScratch,
    begin_trial,
    end_trial,
    has_room_to_report,
    report,
)
from hitpoint_server.collision.movement.sliding import move_and_slide
from hitpoint_server.collision.state.changes import shift
from hitpoint_server.collision.state.tables import BULLET, SLOT_MASK, Actor, Rules
from hitpoint_server.collision.state.world import World, actor_pose
from hitpoint_server.compiled import Span, entry, inlined, local, prefetch, prefetch_at
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.slide.bouncing import Flight, bounce, bounce_reach
from hitpoint_server.geometry.slide.types import MOST_TOUCHES, slide_reach
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    largest,
    length,
    maximum,
    minimum,
    same,
    subtract,
    times,
)

# A lifetime of a whole number of ticks ends on that tick, whatever the rounding of its countdown.
_LAST_MOMENT = 1e-6

# A blocker always takes a tick's gravity from what rests on it. Only taking more than that is news.
_RESTING = 1.0 + 1e-6

_LEAD = 8


@inlined
def _note_flight(world: World, rules: Rules, end: Vec3, velocity: Vec3) -> None:
    rules.velocity = velocity
    if largest(end) > world.max_coordinate:
        rules.strayed = world.has_strays = True
    if largest(velocity) > world.max_coordinate:  # It would be refused as input, so an export wouldn't load.
        most = (world.max_coordinate, world.max_coordinate, world.max_coordinate)
        rules.velocity = maximum(minimum(velocity, most), times(most, -1.0))


@inlined
def _fetch_ahead(world: World, slot: int) -> None:
    """Rules lead to an actor, and that to a body. After some spawning and dying, none of them lie in order."""
    last = len(world.rules) - 1
    prefetch_at(world.rules, slot + 3 * _LEAD)
    prefetch(world.actors[world.rules[min(slot + 2 * _LEAD, last)].actor & SLOT_MASK])
    prefetch(world.bodies[world.actors[world.rules[min(slot + _LEAD, last)].actor & SLOT_MASK].first])


@entry
def _move_and_bounce(
    world: World, scratch: MoveScratch, actor: Actor, start: Pose, end: Pose, flow: Vec3
) -> BlockedMove:
    rules, pieces, skin = world.rules[actor.rules], scratch.pieces, world.skin
    flight = Flight(rules.velocity, rules.acceleration, world.tick_seconds, rules.restitution, rules.friction)
    own, reach = (
        pose_pieces(world, actor, start, pieces, 0),
        bounce_reach(flight, skin) + slide_reach(ZERO, rules.walker, skin),
    )
    if not has_pieces(scratch, own):
        return unblocked(False, end, flow)
    corridor = local(Corridor)
    open_for_actor(world, scratch, corridor, actor, own, reach, 0.0)
    if not corridor.is_ready or is_empty(corridor):
        return unblocked(corridor.is_ready, end, flow)
    movers, touches, bends = pieces.part(0, own), scratch.touches.part(0, MOST_TOUCHES), scratch.bends
    while True:
        obstacles = obstacles_in(scratch, corridor)
        flown = bounce(movers, obstacles, flight, rules.walker, skin, world.dimensions, scratch.work, touches, bends)
        if not finds_more(world, scratch, corridor, bends, flown):
            break
    pose = Pose(add(start.position, flown.moved), start.rotation, start.scale)
    return BlockedMove(corridor.is_ready, pose, flown.velocity, flown.ground, False, flown.touches, flown.bends)


@entry
def _fly_by_the_rules(world: World, scratch: MoveScratch, actor: Actor, motion: Vec3, velocity: Vec3) -> bool:
    """False if the scratch or the index needs attention first."""
    rules, start, is_blocked = world.rules[actor.rules], actor_pose(world, actor), blockers_of(world, actor) != 0
    outcome = unblocked(True, Pose(add(start.position, motion), start.rotation, start.scale), velocity)
    if is_blocked:
        scratch.work.remaining = world.max_part_tests
        if rules.bounces:
            begin_trial(scratch)
            outcome = _move_and_bounce(world, scratch, actor, start, outcome.pose, velocity)
            if not end_trial(scratch):
                return False
        else:
            outcome = move_and_slide(world, scratch, actor, start, outcome.pose, motion, velocity, False)
        if not (outcome.ready and has_room_to_report(scratch)):
            return False
    _note_flight(world, rules, outcome.pose.position, outcome.velocity)
    travel(world, scratch, actor, start, outcome.pose, outcome.bends)
    ground, touches = outcome.ground, scratch.touches.part(0, outcome.touches)
    if rules.bounces:
        for index in range(len(touches)):
            report(world, scratch, actor, UNASKED, BOUNCED, ground, touches.part(index, index + 1))
    elif len(touches):
        taken = length(subtract(velocity, outcome.velocity))
        if taken > length(rules.acceleration) * world.tick_seconds * _RESTING or (ground.item >= 0) != rules.grounded:
            report(world, scratch, actor, UNASKED, BLOCKED, ground, touches)
    set_ground(world, rules, ground)
    return push_and_carry(world, scratch, actor, 0, start, outcome.pose)


@inlined
def _flies_first(world: World, rules: Rules, actor: Actor) -> bool:
    may_block = world.blocking_channels and not world.bodies[actor.first].flags & BULLET
    row = actor.first if may_block and rules.flies_first else 0
    while row and not world.blocked[world.bodies[row].channel]:
        row = world.local_transforms[row].next
    return row != 0


@entry
def fly(world: World, scratch: MoveScratch, blockers: bool, start: int) -> int:
    """Flies the blockers, or all the rest, each on its exact parabola. Gives the slot of the rules where it stopped."""
    seconds = world.tick_seconds
    if scratch.blocker_move_count:
        if not finish_moves(world, scratch):
            return start
        start += 1
    for slot in range(start, len(world.rules)):
        rules = world.rules[slot]
        if not blockers:
            _fetch_ahead(world, slot)
        if not rules.actor or rules.is_controlled or (same(rules.velocity, ZERO) and same(rules.acceleration, ZERO)):
            continue
        actor = world.actors[rules.actor & SLOT_MASK]
        if _flies_first(world, rules, actor) != blockers or not actor.enabled:
            continue
        velocity = along(rules.velocity, rules.acceleration, seconds)
        motion = times(along(rules.velocity, rules.acceleration, 0.5 * seconds), seconds)
        body = world.bodies[actor.first]
        is_free = body.flags & BULLET or not world.blocking_channels >> body.channel & 1
        if actor.lone and not world.marks[actor.first] and is_free:
            # The commonest flight. It is the whole of the tick's path, so it needs no leg.
            _note_flight(world, rules, add(body.position, motion), velocity)
            shift(world, body, actor.first, add(body.position, motion))
        elif not _fly_by_the_rules(world, scratch, actor, motion, velocity):
            return slot
    return len(world.rules)


@entry
def age(world: World, ended: Span[int]) -> int:
    """Lists the actors whose time is up, and, as negative handles, those that flew out of bounds. Counts them."""
    count, has_strays, world.has_strays = 0, world.has_strays, False
    for slot in range(len(world.rules)):
        rules = world.rules[slot]
        prefetch_at(world.rules, slot + 3 * _LEAD)
        if rules.actor:
            rules.lifetime -= world.tick_seconds
            if rules.lifetime < world.tick_seconds * _LAST_MOMENT:
                ended[count] = rules.actor
                count += 1
            elif has_strays and rules.strayed:
                ended[count] = -rules.actor
                count += 1
    return count
