"""The phase of a tick that takes actors out of the blockers that they were placed in."""

import math

from hitpoint_server.collision.history.rewind import NOW
from hitpoint_server.collision.movement.blocking import (
    add_obstacle,
    blockers_of,
    channels_of,
    definition_at,
    find_ground,
    gather_blockers,
    has_pieces,
    pose_pieces,
    set_ground,
)
from hitpoint_server.collision.movement.paths import displace
from hitpoint_server.collision.movement.penetrations import can_be_displaced, crush, slot_in
from hitpoint_server.collision.movement.pushing import finish_moves, queue_move
from hitpoint_server.collision.movement.scratch import (
    PUSHED,
    UNASKED,
    MoveScratch,
    Penetration,
    begin_trial,
    end_trial,
    has_room_to_report,
    report,
)
from hitpoint_server.collision.queries.search import Search, next_found, start_search
from hitpoint_server.collision.state.tables import SLOT_MASK, STATIC, Actor
from hitpoint_server.collision.state.world import World, actor_pose, can_collide, definition_of, is_actor
from hitpoint_server.compiled import entry, inlined, local
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shape_bounds
from hitpoint_server.geometry.shape import Hit
from hitpoint_server.geometry.slide.overlaps import Overlap, Surroundings, deepest_overlap, surround
from hitpoint_server.geometry.slide.pieces import bounds_of_pieces, is_heightfield, shift_pieces, width_of
from hitpoint_server.geometry.slide.push_out import WayOut, find_way_out
from hitpoint_server.geometry.slide.types import NO_GROUND, slide_reach
from hitpoint_server.geometry.vectors import ZERO, along, dot, greater, largest, lesser, subtract, times, unit

# The search for a way out widens by this factor, for as long as some way leads on.
_WIDER = 4.0

# In skins: the least that it starts from, for a mover that has no size.
_NEAREST = 16.0

# One actor may use this part of a tick's budget, so that one in a hopeless place doesn't hold up the rest.
_SHARE = 8


@inlined
def _gather_terrain(world: World, scratch: MoveScratch, actor: Actor, own: int, count: int, reach: float) -> int:
    """Adds the heightfields, straight above or below, that lie beyond `reach`."""
    search, (low, high) = local(Search), bounds_of_pieces(scratch.pieces.part(0, own))
    far, gathered = world.max_coordinate + world.max_size, padded(Bounds(low, high), reach)
    column = Bounds((low[0], -far, low[2]), (high[0], far, high[2]))
    start_search(search, world, blockers_of(world, actor), column, ZERO, NOW)
    while next_found(search, world, 0.0):
        definition = world.definitions[search.definition]
        if is_heightfield(definition.shape) and can_collide(world, definition_of(world, actor.first), definition):
            bounds = shape_bounds(definition.shape, search.pose)
            if overlap(column, bounds) and not overlap(gathered, bounds):
                count = add_obstacle(world, scratch.pieces, count, definition, search.pose)
    return count


@entry
def _look_around(
    world: World, scratch: MoveScratch, actor: Actor, own: int, reach: float, around: Surroundings
) -> bool:
    reach += slide_reach(ZERO, world.rules[actor.rules].walker, world.skin)
    count, channels = (
        gather_blockers(world, scratch, actor, own, blockers_of(world, actor), reach),
        channels_of(world, actor),
    )
    if count >= 0 and world.dimensions == 3:
        count = _gather_terrain(world, scratch, actor, own, count, reach)
    if count < 0 or not has_pieces(scratch, count):
        return False
    for index in range(own, count):
        other = definition_at(world, scratch.pieces[index].item)
        scratch.pieces[index].is_crowd = can_be_displaced(other.flags) and world.blockers[other.channel] & channels != 0
    surround(around, scratch.pieces.part(0, own), scratch.pieces.part(own, count), world.skin, world.dimensions)
    return True


@inlined
def _is_pinned(world: World, scratch: MoveScratch, penetration: Penetration, around: Surroundings) -> bool:
    """Whether it is still in the blocker that pushed it against something. If so, it leaves only as it was pushed."""
    obstacles, is_pinned = around.obstacles, False
    for index in range(len(obstacles) if penetration.crusher and penetration.direction != ZERO else 0):
        if definition_at(world, obstacles[index].item).actor == penetration.crusher:
            around.obstacles = obstacles.part(index, index + 1)
            is_pinned |= deepest_overlap(around, ZERO, 0.0, scratch.work).depth > 0.0
    around.obstacles = obstacles
    return is_pinned


@inlined
def _come_out(
    world: World, scratch: MoveScratch, actor: Actor, around: Surroundings, deepest: Overlap, way: WayOut
) -> bool:
    """Says whether it is all the way out."""
    rules, start = world.rules[actor.rules], actor_pose(world, actor)
    distance = lesser(way.distance, width_of(around.pieces, world.dimensions))
    end = displace(world, scratch, actor, start, times(way.direction, distance))
    shift_pieces(around.pieces, times(way.direction, distance))
    ground = NO_GROUND
    if distance == way.distance:
        ground = find_ground(world, scratch, around.pieces, around.obstacles, rules.walker)
    set_ground(world, rules, ground)
    # A character loses only its fall or its rise, since a slanted way out would turn that into a glide.
    against = (
        way.direction if rules.walker.up == ZERO else unit(times(rules.walker.up, dot(rules.walker.up, way.direction)))
    )
    rules.velocity = along(rules.velocity, against, greater(-dot(rules.velocity, against), 0.0))
    touch = scratch.touches[0]
    touch.item, touch.hit = around.obstacles[deepest.obstacle].item, Hit(0.0, deepest.point, deepest.normal, True)
    report(world, scratch, actor, UNASKED, PUSHED, ground, scratch.touches.part(0, 1))
    queue_move(world, scratch, actor, 0, start, end, -1, False)
    return distance == way.distance


@entry
def _push_out_actor(world: World, scratch: MoveScratch, actor: Actor, penetration: Penetration) -> bool:
    """False if the scratch or the index needs attention first."""
    rules, around, work = world.rules[actor.rules], local(Surroundings), scratch.work
    own = pose_pieces(world, actor, actor_pose(world, actor), scratch.pieces, 0)
    if not (has_pieces(scratch, own) and has_room_to_report(scratch)):
        return False
    low, high = bounds_of_pieces(scratch.pieces.part(0, own))
    nearest = greater(largest(subtract(high, low)), _NEAREST * world.skin)
    reach, solid_heightfields = nearest, True
    while work.remaining >= 0:
        if not _look_around(world, scratch, actor, own, reach, around):
            return False
        around.solid_heightfields = solid_heightfields
        begin_trial(scratch)
        deepest, is_pinned = deepest_overlap(around, ZERO, 0.0, work), _is_pinned(world, scratch, penetration, around)
        if not end_trial(scratch):
            return False
        if deepest.depth <= around.tolerance:
            if work.remaining >= 0:
                set_ground(world, rules, find_ground(world, scratch, around.pieces, around.obstacles, rules.walker))
                penetration.is_open = False
            break
        only = penetration.direction if is_pinned else ZERO
        begin_trial(scratch)
        way = find_way_out(around, around.pieces, deepest, rules.walker.up, only, (reach, reach, reach), work)
        if not end_trial(scratch):
            return False
        other = around.obstacles[deepest.obstacle]
        if way.distance < math.inf:
            penetration.is_open = not _come_out(world, scratch, actor, around, deepest, way)
            break
        if is_pinned:
            crush(world, scratch, actor, penetration.crusher, only)
            break
        if way.is_out_of_reach and reach < world.max_size:
            reach *= _WIDER
        elif solid_heightfields and is_heightfield(other.shape):
            reach, solid_heightfields = nearest, False  # It is in a cellar, with a ceiling between it and the ground.
        else:
            crush(world, scratch, actor, definition_at(world, other.item).actor, ZERO)
            break
    return True


@entry
def push_out(world: World, scratch: MoveScratch, count: int, start: int) -> int:
    """Of the first `count` on the list. Gives the place at which it had to stop. Past the budget, the rest wait."""
    for place in range(start, count):
        penetration = scratch.penetrations[slot_in(scratch.penetrating[place])]
        if not scratch.blocker_move_count and is_actor(world, penetration.actor) and scratch.push_out_work > 0:
            actor = world.actors[penetration.actor & SLOT_MASK]
            if not blockers_of(world, actor) or world.bodies[actor.first].flags & STATIC:
                penetration.is_open = False
                if not blockers_of(world, actor):
                    world.rules[actor.rules].grounded = False
                continue
            share = scratch.work.remaining = 1 + world.max_part_tests // _SHARE
            if not _push_out_actor(world, scratch, actor, penetration):
                return place
            scratch.push_out_work -= share - scratch.work.remaining
        if scratch.blocker_move_count and not finish_moves(world, scratch):
            return place
    return count
