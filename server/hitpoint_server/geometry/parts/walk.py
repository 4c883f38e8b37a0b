"""Walks the parts of a shape, roughly nearest first. It may give a part that is out of range, but omits none within."""

from hitpoint_server.compiled import Struct, inlined, view
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, Parts
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.tree import Walk, next_along, next_nearest, next_overlap, start_cast, start_walk
from hitpoint_server.geometry.vectors import Vec3


class PartWalk(Struct):
    index: int
    """The part that the walk has come to."""
    paired: int
    """1 if each of the tree's items is two parts."""
    items: Walk


@inlined
def start_near(walk: PartWalk, shape: Shape, bounds: Bounds) -> None:
    parts = view(Parts, shape.address)
    walk.index, walk.paired = -1, parts.kind == HEIGHTFIELD
    start_walk(walk.items, parts.tree, bounds)


@inlined
def start_ahead(walk: PartWalk, shape: Shape, bounds: Bounds, direction: Vec3) -> None:
    parts = view(Parts, shape.address)
    walk.index, walk.paired = -1, parts.kind == HEIGHTFIELD
    start_cast(walk.items, parts.tree, bounds, direction)


@inlined
def next_near(walk: PartWalk, limit: float) -> bool:
    """Goes to the next part within `limit` of the bounds."""
    return _second_of_pair(walk) or _first_of_item(walk, next_nearest(walk.items, limit))


@inlined
def next_within(walk: PartWalk) -> bool:
    """Goes to the next part that meets the bounds, in no useful order, which is several times faster."""
    return _second_of_pair(walk) or _first_of_item(walk, next_overlap(walk.items))


@inlined
def next_ahead(walk: PartWalk, limit: float) -> bool:
    """Goes to the next part that the bounds meet on their way to `limit` times the direction."""
    return _second_of_pair(walk) or _first_of_item(walk, next_along(walk.items, limit))


@inlined
def _second_of_pair(walk: PartWalk) -> bool:
    waiting = walk.paired & ~walk.index
    walk.index += waiting
    return waiting != 0


@inlined
def _first_of_item(walk: PartWalk, found: bool) -> bool:
    walk.index = walk.items.item << walk.paired if found else -1
    return found
