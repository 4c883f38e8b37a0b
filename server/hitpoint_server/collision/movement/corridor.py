"""The corridor of a long move: the obstacles along its path, in place of all those within its reach.

A slide may bend any way, so its path is known only once it has been made. So it is made among the obstacles found so
far, its path is searched for more, and it is made again until there are none. Each search stops at the first few, since
the path beyond them is likely to change.

Which obstacles are taken depends only on their bounds, and never on the order in which the index gives them.
"""

from typing import Annotated

from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.movement.scratch import MoveScratch
from hitpoint_server.collision.queries.search import Search, count_searches, next_found, start_search
from hitpoint_server.collision.state.tables import age_rank
from hitpoint_server.collision.state.world import World, can_collide, contains
from hitpoint_server.collision.swept_boxes import meets_on_way
from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, shape_bounds, shifted
from hitpoint_server.geometry.slide.types import MOST_BENDS
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, largest, length, lesser, subtract, times, unit

_FIRST_QUOTA = 2
# In widths of the mover. A leg is searched in stretches, each as long as all before it.
_FIRST_STRETCH = 8.0


class Corridor(Struct):
    own: int
    """The slot of one of the mover's definitions."""
    channels: int
    ignored: Span[int]
    moment: Moment
    first: int
    count: int
    """The obstacles are the scratch's pieces from `first` up to here."""
    reach: float
    is_long: bool
    """If not, it has all that is within `reach`, and the fields after the next are unused."""
    is_ready: bool
    """If not, the scratch or the index needs attention first."""
    mover: Bounds
    """At the path's start, with a margin for all that a slide looks at beside its path."""
    below: Vec3
    """How far down a character looks for ground, for each unit that it has gone. Otherwise ZERO."""
    quota: int
    end: Vec3
    clear: int
    """How many of the last path's legs met nothing new, from its start."""
    searched: int
    corners: Annotated[Span[Vec3], Inline(MOST_BENDS + 1)]
    """The ends of the `searched` legs."""


@kernel
def _search_stretch(world: World, scratch: MoveScratch, corridor: Corridor, start: Vec3, motion: Vec3) -> None:
    """Gives each new piece only its `item` and its `pose`."""
    search, bounds, own = local(Search), shifted(corridor.mover, start), world.definitions[corridor.own]
    corridor.is_ready &= not count_searches(world, corridor.channels, 1)
    scratch.work.remaining -= 1
    start_search(search, world, corridor.channels, bounds, unit(motion), corridor.moment)
    while next_found(search, world, length(motion)):
        if scratch.gathered_by[search.definition] == scratch.corridors:
            continue
        definition = world.definitions[search.definition]
        near = meets_on_way(bounds, motion, shape_bounds(definition.shape, search.pose))
        if near and can_collide(world, own, definition) and not contains(corridor.ignored, definition.id_hash):
            if corridor.count < len(scratch.pieces):
                piece = scratch.pieces[corridor.count]
                piece.item, piece.pose = age_rank(definition), search.pose
            scratch.gathered_by[search.definition] = scratch.corridors
            corridor.count += 1
            scratch.work.remaining -= 1


@kernel
def _search_leg(world: World, scratch: MoveScratch, corridor: Corridor, start: Vec3, motion: Vec3, most: int) -> bool:
    """False if it stopped short, with `most` pieces or more."""
    whole, done = length(motion), 0.0
    width = largest(subtract(corridor.mover.high, corridor.mover.low))
    stop = lesser(_FIRST_STRETCH * width / whole, 1.0) if width > 0.0 and whole > 0.0 else 1.0
    while done < 1.0:
        if corridor.count >= most or not corridor.is_ready:
            return False
        at = along(start, motion, done)
        _search_stretch(world, scratch, corridor, at, times(motion, stop - done))
        done, stop = stop, lesser(2.0 * stop, 1.0)
    return True


@entry
def start_corridor(world: World, scratch: MoveScratch, corridor: Corridor) -> None:
    """Drops the obstacles that it has, and takes those around the mover."""
    corridor.count, corridor.quota, corridor.end = corridor.first, _FIRST_QUOTA, ZERO
    corridor.clear = corridor.searched = 0
    scratch.corridors += 1
    corridor.is_ready &= len(scratch.gathered_by) >= len(world.definitions)
    if corridor.is_ready:
        _search_stretch(world, scratch, corridor, ZERO, ZERO)


@inlined
def _is_searched(world: World, corridor: Corridor, leg: int, corner: Vec3) -> bool:
    return leg < corridor.searched and largest(subtract(corner, corridor.corners[leg])) <= world.skin


@entry
def search_path(world: World, scratch: MoveScratch, corridor: Corridor, bends: Span[Vec3], end: Vec3) -> None:
    # What was last found made no difference, as the tiles beside a path make none. So more is taken at a time.
    is_unchanged = largest(subtract(end, corridor.end)) <= world.skin
    corridor.quota, corridor.end = 2 * corridor.quota if is_unchanged else _FIRST_QUOTA, end
    before, start, last_run = corridor.count, ZERO, 0.0
    most, corridor.clear = before + corridor.quota, 0
    for leg in range(len(bends) + 1):
        corner = bends[leg] if leg < len(bends) else end
        run = length(subtract(corner, start))
        if not _is_searched(world, corridor, leg, corner):
            corridor.searched = leg
            if not _search_leg(world, scratch, corridor, start, subtract(corner, start), most):
                return
            down = times(corridor.below, run + last_run)
            if down != ZERO and not _search_leg(world, scratch, corridor, corner, down, most):
                return
            corridor.corners[leg], corridor.searched = corner, leg + 1
        corridor.clear += corridor.count == before
        start, last_run = corner, run
