"""How tiles and heightfields lie in memory: as a tree of small, immutable blocks.

A chunk is a block that holds a square of cells, with a BVH over their parts. A branch is a block with one BVH node,
whose items are other blocks. An edit makes new chunks, and new branches from those up to the root. The rest is shared
with the shape as it was, which history and copies of the level go on using.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, UInt16, address_of, inlined, view
from hitpoint_server.compiled.lanes import WIDTH
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import Node

CHUNK_BITS = 4
CHUNK = 1 << CHUNK_BITS
"""Cells along a chunk's side."""
PLACE_BITS = 2 * CHUNK_BITS
PLACES = 1 << PLACE_BITS
"""A cell's place in its chunk is `row * CHUNK + column`."""
CORNERS = CHUNK + 1
"""Heights along a chunk's side. Those on its border are in the next chunk too."""

# A rectangle of tiles is kept at its first cell: its width and its height less one, its inner edges, and this bit.
RECTANGLE = 1 << PLACE_BITS + 4


class Block(Struct):
    """A block's head. Its BVH nodes follow it, and then its `Children`, `Rectangles` or `Heights`."""

    bounds: Bounds
    part_count: int
    """Of all the chunks below it."""
    node_count: int
    column: int
    row: int
    """Of its first cell."""
    is_chunk: int
    column_shift: int
    row_shift: int
    """A branch's children are 2 to these powers wide and high, in cells."""
    column_bits: int
    """And there are 2 to this power of them in a row."""
    tiles: int
    """The address of a chunk's `TileNumbers`. It is left out of what a predicting client is sent."""
    padding: int


class Children(Struct):
    addresses: Annotated[Span[int], Inline(WIDTH)]
    """0 where there is nothing."""


class Rectangles(Struct):
    by_place: Annotated[Span[UInt16], Inline(PLACES)]


class Heights(Struct):
    by_corner: Annotated[Span[float], Inline(CORNERS * CORNERS)]


class TileNumbers(Struct):
    by_place: Annotated[Span[int], Inline(PLACES)]


class _Nodes(Struct):
    nodes: Annotated[Span[Node], Inline(PLACES)]


HEAD_BYTES, NODE_BYTES = Block.dtype.itemsize, Node.dtype.itemsize


@inlined
def nodes_of(block: Block) -> Span[Node]:
    return view(_Nodes, address_of(block) + HEAD_BYTES).nodes.part(0, block.node_count)


@inlined
def contents_of(block: Block) -> int:
    return address_of(block) + HEAD_BYTES + block.node_count * NODE_BYTES


@inlined
def children_of(branch: Block) -> Span[int]:
    return view(Children, address_of(branch) + HEAD_BYTES + NODE_BYTES).addresses


@inlined
def part_in(chunk: Block, place: int) -> int:
    """The index of the rectangle that starts at a cell, or half that of a heightfield's triangles there."""
    return address_of(chunk) << PLACE_BITS | place


@inlined
def chunk_of(part: int) -> Block:
    return view(Block, part >> PLACE_BITS)


@inlined
def first_cell_of(part: int) -> tuple[int, int]:
    """Its column and its row."""
    return chunk_of(part).column + (part & CHUNK - 1), chunk_of(part).row + (part >> CHUNK_BITS & CHUNK - 1)


@inlined
def rectangle_of(part: int) -> tuple[int, int, int]:
    """Its width and its height in cells, and its inner edges."""
    packed = view(Rectangles, contents_of(chunk_of(part))).by_place[part & PLACES - 1]
    return (packed & CHUNK - 1) + 1, (packed >> CHUNK_BITS & CHUNK - 1) + 1, packed >> PLACE_BITS & 15


@inlined
def heights_from(part: int) -> Span[float]:
    """A chunk's heights from a cell's first corner on. The next row is `CORNERS` further."""
    place = part & PLACES - 1
    corners = view(Heights, contents_of(chunk_of(part))).by_corner
    return corners.part(place + (place >> CHUNK_BITS), len(corners))


@inlined
def heights_at(root: int, column: int, row: int) -> Span[float]:
    """`heights_from`, for a cell that the heightfield has."""
    block = view(Block, root)
    while not block.is_chunk:
        across, down = (column - block.column) >> block.column_shift, (row - block.row) >> block.row_shift
        block = view(Block, children_of(block)[down << block.column_bits | across])
    return heights_from(part_in(block, (row - block.row) << CHUNK_BITS | column - block.column))


@inlined
def nth_rectangle(root: int, number: int) -> int:
    """The index of one of the root's `part_count` parts."""
    block = view(Block, root)
    while not block.is_chunk:
        for lane in range(WIDTH):
            child = children_of(block)[lane]
            count = view(Block, child).part_count if child else 0
            if number < count:
                block = view(Block, child)
                break
            number -= count
    rectangles, place = view(Rectangles, contents_of(block)).by_place, -1
    while number >= 0:
        place += 1
        number -= rectangles[place] != 0
    return part_in(block, place)
