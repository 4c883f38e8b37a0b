"""The gaps between all of one actor's colliders and all of another's."""

import math

from hitpoint_server.collision.history.rewind import Moment
from hitpoint_server.collision.queries.single import extra_tests
from hitpoint_server.collision.state.readings import Placed, gap_between, place_collider
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, entry
from hitpoint_server.geometry.shape import Work


@entry
def place_colliders(world: World, actor: int, rows: Span[int], moment: Moment, placed: Span[Placed]) -> int:
    """Those that the actor had at that moment. Counts them."""
    count = 0
    for index in range(len(rows)):
        place_collider(world, rows[index], moment, placed[count])
        count += placed[count].definition.actor == actor
    return count


@entry
def measure_gaps(world: World, a: Span[Placed], b: Span[Placed], channels: int, gaps: Span[float], work: Work) -> None:
    """A row for each of `a`. A pair with neither side in one of the channels gets NaN."""
    for place in range(len(gaps)):
        own, other = a[place // len(b)], b[place % len(b)]
        gaps[place] = math.nan
        if (channels >> own.definition.channel | channels >> other.definition.channel) & 1 and work.remaining >= 0:
            work.remaining -= 1 + extra_tests(own.definition.shape) + extra_tests(other.definition.shape)
            gaps[place] = gap_between(own, other, world.dimensions, work)
