"""Walks many casts through a tree by turns, so that each one's wait for memory is spent on the others.

    bundle.count = 0
    for cast in range(casts):
        add_cast(bundle, cast, tree, bounds, direction, limit)
    while advance(bundle):
        for place in range(bundle.count):
            cast = bundle.casts[place]
            bundle.limits[cast] = use(cast, bundle.walks[cast].item)

A caller that has waits of its own to hide can drive `open_nodes` and `take_next` in place of `advance`.
Each cast comes to the same items, in the same order, as it would alone.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined, kernel, prefetch
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree.nodes import Tree
from hitpoint_server.geometry.tree.walk import Walk, open_along, start_cast, widened
from hitpoint_server.geometry.vectors import Vec3

BUNDLE_SIZE = 64


class Bundle(Struct):
    count: int
    casts: Annotated[Span[int], Inline(BUNDLE_SIZE)]
    """The numbers of those that are still under way."""
    descending: Annotated[Span[int], Inline(BUNDLE_SIZE)]
    limits: Annotated[Span[float], Inline(BUNDLE_SIZE)]
    """By a cast's number. A negative limit ends it."""
    walks: Annotated[Span[Walk], Inline(BUNDLE_SIZE)]


@inlined
def add_cast(bundle: Bundle, cast: int, tree: Tree, bounds: Bounds, direction: Vec3, limit: float) -> None:
    """`cast` is any number below BUNDLE_SIZE that isn't under way."""
    start_cast(bundle.walks[cast], tree, bounds, direction)
    bundle.casts[bundle.count], bundle.limits[cast] = cast, limit
    bundle.count += 1


@kernel
def advance(bundle: Bundle) -> bool:
    """Takes each cast to its next item, and drops those that have none. Says whether any is left."""
    arrived = descending = 0
    for place in range(bundle.count):
        cast = bundle.casts[place]
        arrived, descending = take_next(bundle, cast, bundle.walks[cast].waiting, arrived, descending)
    while descending:
        arrived, descending = open_nodes(bundle, arrived, descending)
    bundle.count = arrived
    return arrived > 0


@inlined
def open_nodes(bundle: Bundle, arrived: int, turns: int) -> tuple[int, int]:
    """Gives each of the descending casts one turn. Counts those that have come to an item, and those that go on."""
    descending = 0
    for place in range(turns):
        cast = bundle.descending[place]
        walk = bundle.walks[cast]
        waiting = open_along(walk, walk.nodes[~walk.item], widened(bundle.limits[cast]), walk.waiting)
        arrived, descending = take_next(bundle, cast, waiting, arrived, descending)
    return arrived, descending


@inlined
def take_next(bundle: Bundle, cast: int, waiting: int, arrived: int, descending: int) -> tuple[int, int]:
    """Takes the nearest child that is waiting, and lists the cast by whether that is an item or a node."""
    walk, limit = bundle.walks[cast], widened(bundle.limits[cast])
    while waiting > 0 and walk.distances[waiting - 1] > limit:
        waiting -= 1
    goes_on = waiting > 0
    child = walk.pending[waiting - goes_on]
    walk.item, walk.waiting = ~child, waiting - goes_on
    prefetch(walk.nodes[child if goes_on & (child > 0) else 0])
    # Writing to both lists and counting in one avoids a branch that would be a coin toss.
    bundle.casts[arrived] = bundle.descending[descending] = cast
    return arrived + (goes_on & (child < 0)), descending + (goes_on & (child >= 0))
