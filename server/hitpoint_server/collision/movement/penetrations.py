"""The list of actors that may be inside a blocker. Only they are tested by push-out, so the rest cost nothing."""

from hitpoint_server.collision.history.rewind import NOW
from hitpoint_server.collision.movement.scratch import MoveScratch, Penetration, has_room_for_actors
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.tables import (
    BULLET,
    EDITED,
    IN_PLAY,
    JUMPED,
    SLOT_BITS,
    SLOT_MASK,
    STATIC,
    Actor,
    body_bounds,
)
from hitpoint_server.collision.state.world import World, actor_of, definition_of, is_actor
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shape_bounds
from hitpoint_server.geometry.slide.pieces import is_heightfield
from hitpoint_server.geometry.vectors import ZERO, Vec3

# In a key: the actor was itself spawned, teleported or edited. It gives way first, and after that the younger does.
_NEWCOMER = 1 << 62


class Crush(Struct):
    actor: int
    by: int


@inlined
def can_be_displaced(flags: int) -> bool:
    return flags & (IN_PLAY | BULLET | STATIC) == IN_PLAY


@inlined
def slot_in(key: int) -> int:
    return -key & SLOT_MASK


@kernel
def queue_push_out(world: World, scratch: MoveScratch, actor: Actor, is_newcomer: bool) -> Penetration:
    slot = actor.handle & SLOT_MASK
    penetration = scratch.penetrations[slot]
    if not penetration.is_listed:
        age = definition_of(world, actor.first).birth << SLOT_BITS | slot
        scratch.penetrating[scratch.penetrating_count] = -(age | _NEWCOMER * is_newcomer)
        scratch.penetrating_count += 1
    if penetration.actor != actor.handle:
        penetration.actor, penetration.crusher, penetration.crushed_at = actor.handle, 0, 0
    penetration.is_listed = penetration.is_open = True
    return penetration


@kernel
def crush(world: World, scratch: MoveScratch, actor: Actor, by: int, direction: Vec3) -> None:
    penetration = queue_push_out(world, scratch, actor, False)
    penetration.crusher, penetration.crushed_at, penetration.direction = by, world.history.open, direction


@inlined
def _is_placed(world: World, row: int) -> bool:
    """Whether it came to be as it is by a spawn, a teleport or an edit, and not by a move."""
    return world.marks[row] & (EDITED | JUMPED) != 0


@inlined
def _queue_around(world: World, scratch: MoveScratch, row: int) -> None:
    search, body = local(Search), world.bodies[row]
    low, high = padded(body_bounds(body), 2.0 * world.skin)
    if is_heightfield(definition_of(world, row).shape):
        low, high = (low[0], -world.max_coordinate, low[2]), (high[0], world.max_coordinate, high[2])
    start_search(search, world, world.blocked[body.channel], Bounds(low, high), ZERO, NOW)
    while next_found(search, world, 0.0):
        definition = world.definitions[search.definition]
        if can_be_displaced(definition.flags) and overlap(
            Bounds(low, high), shape_bounds(definition.shape, search.pose)
        ):
            queue_push_out(world, scratch, actor_of(world, definition), False)


@entry
def queue_push_outs(world: World, scratch: MoveScratch) -> int:
    """Adds those that were placed since the last tick, or that a blocker was placed on or taken from under.

    Gives the length of the list, or -1 if the scratch or the index needs attention first.
    """
    if not has_room_for_actors(world, scratch):
        return -1
    blockers, channels = 0, 0
    for index in range(world.changed_count):
        row = world.changed[index]
        if _is_placed(world, row):
            body = world.bodies[row]
            if world.blockers[body.channel] and can_be_displaced(body.flags):
                queue_push_out(world, scratch, actor_of(world, definition_of(world, row)), True)
            blockers, channels = blockers + (world.blocked[body.channel] != 0), channels | world.blocked[body.channel]
    blocked = 0
    for channel in range(len(world.population) if blockers else 0):
        blocked += world.population[channel] if channels >> channel & 1 else 0
    if blockers > blocked > 0:  # As when a map is loaded: it is quicker to test everyone.
        for row in range(len(world.bodies)):
            if channels >> world.bodies[row].channel & 1 and can_be_displaced(world.bodies[row].flags):
                queue_push_out(world, scratch, actor_of(world, definition_of(world, row)), False)
    elif blocked:
        if count_searches(world, channels, blockers):
            return -1
        for index in range(world.changed_count):
            row = world.changed[index]
            if (
                _is_placed(world, row)
                and world.bodies[row].flags & IN_PLAY
                and world.blocked[world.bodies[row].channel]
            ):
                _queue_around(world, scratch, row)
        for slot in range(len(world.rules)):
            rules = world.rules[slot]
            if rules.actor and rules.grounded and _is_placed(world, rules.ground & SLOT_MASK):
                queue_push_out(world, scratch, world.actors[rules.actor & SLOT_MASK], False)
    scratch.push_out_work = world.max_part_tests
    return scratch.penetrating_count


@entry
def list_crushes(world: World, scratch: MoveScratch, crushes: Span[Crush]) -> int:
    """Counts those of this tick. It also takes the actors that are clear off the list."""
    count, kept = 0, 0
    for index in range(scratch.penetrating_count):
        key = scratch.penetrating[index]
        penetration = scratch.penetrations[slot_in(key)]
        is_alive = is_actor(world, penetration.actor)
        if is_alive and penetration.crushed_at == world.history.open and is_actor(world, penetration.crusher):
            crushes[count].actor, crushes[count].by = penetration.actor, penetration.crusher
            count += 1
        penetration.is_listed = is_alive and penetration.is_open
        if penetration.is_listed:
            scratch.penetrating[kept], kept = key, kept + 1
        else:
            penetration.actor = 0
    scratch.penetrating_count = kept
    return count
