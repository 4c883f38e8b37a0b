"""Walks the parts of a shape, roughly nearest first. It may give a part that is out of range, but omits none within."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined, kernel, view
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.parts.blocks import Block, children_of, nodes_of, part_in
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, Parts
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.tree import Walk, next_along, next_nearest, start_cast, start_walk
from hitpoint_server.geometry.vectors import Vec3

# Each branch has eight times the chunks of the one below, and `max_shape_parts` is less than 2**27.
_MOST_BLOCKS_DEEP = 12
# An item that lies under a block's nodes on the walk's stack, and so comes up when that block is done.
_END_OF_BLOCK = 2**31 - 1


class PartWalk(Struct):
    index: int
    """The part that the walk has come to."""
    paired: int
    """1 if each of the tree's items is two parts."""
    depth: int
    """In tiles or a heightfield: how many of `blocks` it is inside. Otherwise 0."""
    blocks: Annotated[Span[int], Inline(_MOST_BLOCKS_DEEP)]
    items: Walk


@inlined
def _start(walk: PartWalk, parts: Parts) -> None:
    walk.index, walk.paired, walk.depth = -1, parts.kind == HEIGHTFIELD, 0
    if parts.root:
        walk.depth, walk.blocks[0], walk.items.nodes = 1, parts.root, nodes_of(view(Block, parts.root))


@inlined
def start_near(walk: PartWalk, shape: Shape, bounds: Bounds) -> None:
    parts = view(Parts, shape.address)
    start_walk(walk.items, parts.tree, bounds)
    _start(walk, parts)


@inlined
def start_ahead(walk: PartWalk, shape: Shape, bounds: Bounds, direction: Vec3) -> None:
    parts = view(Parts, shape.address)
    start_cast(walk.items, parts.tree, bounds, direction)
    _start(walk, parts)


@inlined
def _is_in_chunk(walk: PartWalk) -> bool:
    """Whether the item that has come up is a part. If not, the walk goes into that block, or out of this one."""
    items, block = walk.items, view(Block, walk.blocks[walk.depth - 1])
    if items.item == _END_OF_BLOCK:
        walk.depth -= 1
    elif block.is_chunk:
        items.item = part_in(block, items.item)
        return True
    else:
        walk.blocks[walk.depth], waiting = children_of(block)[items.item], items.waiting
        items.pending[waiting], items.pending[waiting + 1] = ~_END_OF_BLOCK, 0
        items.distances[waiting] = items.distances[waiting + 1] = 0.0
        walk.depth, items.waiting = walk.depth + 1, waiting + 2
    items.nodes = nodes_of(view(Block, walk.blocks[walk.depth - 1]))
    return False


@kernel
def _nearest_in_blocks(walk: PartWalk, limit: float) -> bool:
    while next_nearest(walk.items, limit):
        if _is_in_chunk(walk):
            return True
    return False


@kernel
def _along_in_blocks(walk: PartWalk, limit: float) -> bool:
    while next_along(walk.items, limit):
        if _is_in_chunk(walk):
            return True
    return False


@inlined
def _second_of_pair(walk: PartWalk) -> bool:
    waiting = walk.paired & ~walk.index
    walk.index += waiting
    return waiting != 0


@inlined
def _first_of_item(walk: PartWalk, found: bool) -> bool:
    walk.index = walk.items.item << walk.paired if found else -1
    return found


@inlined
def next_near(walk: PartWalk, limit: float) -> bool:
    """Goes to the next part within `limit` of the bounds."""
    if walk.depth:
        return _second_of_pair(walk) or _first_of_item(walk, _nearest_in_blocks(walk, limit))
    return _first_of_item(walk, next_nearest(walk.items, limit))


@inlined
def next_ahead(walk: PartWalk, limit: float) -> bool:
    """Goes to the next part that the bounds meet on their way to `limit` times the direction."""
    if walk.depth:
        return _second_of_pair(walk) or _first_of_item(walk, _along_in_blocks(walk, limit))
    return _first_of_item(walk, next_along(walk.items, limit))
