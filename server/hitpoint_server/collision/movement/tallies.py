"""Counts the tests that players' long moves take, so that none can fill a tick and each can be charged for them."""

from hitpoint_server.collision.broadphase.index import count_scans
from hitpoint_server.collision.history.rewind import NOW
from hitpoint_server.collision.movement.scratch import MoveScratch, Tally
from hitpoint_server.collision.queries.search import Search, next_found, start_search
from hitpoint_server.collision.state.tables import DISCRETE, IN_PLAY, SLOT_MASK, Actor, body_bounds
from hitpoint_server.collision.state.world import World
from hitpoint_server.collision.swept_boxes import meets_on_way
from hitpoint_server.compiled import entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, overlap, shape_bounds, shifted
from hitpoint_server.geometry.vectors import ZERO, Vec3, largest, length, subtract, unit

_FREE_TESTS = 1000
"""For each move. An ordinary one takes fewer, so any number of those may arrive together after a stall."""
_TESTS_A_CROSSING = 40
"""A collider that CCD passes through is swept, and may give an enter and an exit."""
_FREE_LEGS = 16
"""So many in one tick aren't searched, if each is shorter than the collider."""
_WORTH_COLLECTING = 2000


@inlined
def _tally_of(world: World, scratch: MoveScratch, actor: Actor) -> Tally:
    tally = scratch.tallies[actor.handle & SLOT_MASK]
    if tally.array != scratch.array:
        tally.array, tally.sliding = scratch.array, 0
    if tally.tick != world.history.open:
        tally.tick, tally.sweeping = world.history.open, 0
    return tally


@inlined
def has_tests_left(world: World, scratch: MoveScratch, actor: Actor) -> bool:
    tally = _tally_of(world, scratch, actor)
    return tally.sliding + tally.sweeping < world.max_player_tests


@inlined
def _owe(scratch: MoveScratch, tally: Tally, tests: int) -> None:
    tally.owed += tests
    scratch.is_owed |= tally.owed >= _WORTH_COLLECTING


@inlined
def tally_slide(world: World, scratch: MoveScratch, actor: Actor, tests: int) -> None:
    if tests > _FREE_TESTS:
        tally = _tally_of(world, scratch, actor)
        tally.sliding += tests - _FREE_TESTS
        _owe(scratch, tally, tests - _FREE_TESTS)


@kernel
def _count_crossed(world: World, scratch: MoveScratch, actor: Actor, channels: int, start: Bounds, way: Vec3) -> int:
    """The colliders whose bounds these come to meet on the way."""
    search, count = local(Search), 0
    count_scans(world.index, channels, 1)
    start_search(search, world, channels, start, unit(way), NOW)
    while next_found(search, world, length(way)):
        definition = world.definitions[search.definition]
        bounds = shape_bounds(definition.shape, search.pose)
        count += definition.actor != actor.handle and meets_on_way(start, way, bounds) and not overlap(start, bounds)
        scratch.allowance -= 1
    return count


@entry
def tally_path(world: World, scratch: MoveScratch, actor: Actor, moved: Vec3, bends: int) -> None:
    """For a move that is about to be made, by way of the scratch's first `bends`."""
    rules, row, crossed = world.rules[actor.rules], actor.first, 0
    has_few_legs = rules.legs_tick != world.history.open or rules.legs < _FREE_LEGS
    while row:
        body, start = world.bodies[row], ZERO
        bounds, channels = body_bounds(body), world.meets[body.channel]
        for leg in range(bends + 1 if body.flags & (IN_PLAY | DISCRETE) == IN_PLAY and channels else 0):
            corner = scratch.bends[leg] if leg < bends else moved
            way = subtract(corner, start)
            if not has_few_legs or largest(way) > largest(subtract(bounds.high, bounds.low)):
                crossed += _count_crossed(world, scratch, actor, channels, shifted(bounds, start), way)
            start = corner
        row = world.local_transforms[row].next
    tally = _tally_of(world, scratch, actor)
    tally.sweeping += _TESTS_A_CROSSING * crossed
    _owe(scratch, tally, _TESTS_A_CROSSING * crossed)
