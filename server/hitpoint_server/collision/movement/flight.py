"""What the server does to actors by itself, each tick: it flies them, and lets them age."""

from hitpoint_server.collision.movement.blocking import (
    MoveScratch,
    blockers_of,
    has_room_to_report,
    move_and_slide,
    report,
)
from hitpoint_server.collision.movement.moves import travel
from hitpoint_server.collision.state.changes import shift
from hitpoint_server.collision.state.tables import BULLET, SLOT_MASK, Rules
from hitpoint_server.collision.state.world import World, actor_pose
from hitpoint_server.compiled import Span, entry, inlined, prefetch
from hitpoint_server.geometry.pose import Pose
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
    rules.strayed, rules.velocity = largest(end) > world.max_coordinate, velocity
    if largest(velocity) > world.max_coordinate:  # It would be refused as input, so an export wouldn't load.
        most = (world.max_coordinate, world.max_coordinate, world.max_coordinate)
        rules.velocity = maximum(minimum(velocity, most), times(most, -1.0))


@inlined
def _fetch_ahead(world: World, slot: int) -> None:
    """Rules lead to an actor, and that to a body. After some spawning and dying, none of them lie in order."""
    last = len(world.rules) - 1
    prefetch(world.rules[min(slot + 3 * _LEAD, last)])
    prefetch(world.actors[world.rules[min(slot + 2 * _LEAD, last)].actor & SLOT_MASK])
    prefetch(world.bodies[world.actors[world.rules[min(slot + _LEAD, last)].actor & SLOT_MASK].first])


@entry
def fly(world: World, scratch: MoveScratch, start: int) -> int:
    """Follows each parabola exactly. Gives the slot of the rules at which it had to stop."""
    seconds = world.tick_seconds
    for slot in range(start, len(world.rules)):
        rules = world.rules[slot]
        _fetch_ahead(world, slot)
        if not rules.actor or (same(rules.velocity, ZERO) and same(rules.acceleration, ZERO)):
            continue
        actor = world.actors[rules.actor & SLOT_MASK]
        if not actor.enabled:
            continue
        velocity = along(rules.velocity, rules.acceleration, seconds)
        motion = times(along(rules.velocity, rules.acceleration, 0.5 * seconds), seconds)
        body = world.bodies[actor.first]
        if actor.lone and not world.marks[actor.first] and (body.flags & BULLET or not world.blockers[body.channel]):
            # The commonest flight. It is the whole of the tick's path, so it needs no leg.
            _note_flight(world, rules, add(body.position, motion), velocity)
            shift(world, body, actor.first, add(body.position, motion))
            continue
        now = actor_pose(world, actor)
        pose, bends = Pose(add(now.position, motion), now.rotation, now.scale), 0
        if blockers_of(world, actor):
            outcome = move_and_slide(world, scratch, actor, now, pose, motion, velocity)
            if not (outcome.ready and has_room_to_report(scratch)):
                return slot
            struck = length(subtract(velocity, outcome.velocity)) > length(rules.acceleration) * seconds * _RESTING
            if outcome.touches and (struck or outcome.grounded != rules.grounded):
                report(world, scratch, actor, slot, outcome, True, False)
            pose, velocity, rules.grounded, bends = outcome.pose, outcome.velocity, outcome.grounded, outcome.bends
        _note_flight(world, rules, pose.position, velocity)
        travel(world, scratch, actor, now.position, pose, bends)
    return len(world.rules)


@entry
def age(world: World, ended: Span[int]) -> int:
    """Lists the actors whose time is up, and, as negative handles, those that flew out of bounds. Counts them."""
    count = 0
    for slot in range(len(world.rules)):
        rules = world.rules[slot]
        if rules.actor:
            rules.lifetime -= world.tick_seconds
            if rules.lifetime < world.tick_seconds * _LAST_MOMENT:
                ended[count] = rules.actor
                count += 1
            elif rules.strayed:
                ended[count] = -rules.actor
                count += 1
    return count
