"""The tree of blocks that tiles and heightfields share, and how an edit makes a new tree from an old one.

A fresh build is an edit of an empty tree. So the blocks depend only on the cells, and not on how they came to be.
"""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.compiled import Span, entry, view
from hitpoint_server.compiled.lanes import WIDTH
from hitpoint_server.compiled.packing import Packer, layout_of
from hitpoint_server.geometry.bounds import Bounds, union
from hitpoint_server.geometry.build.checks import Floats
from hitpoint_server.geometry.parts.blocks import (
    CHUNK,
    CHUNK_BITS,
    HEAD_BYTES,
    NODE_BYTES,
    Block,
    Children,
    children_of,
    nodes_of,
)
from hitpoint_server.geometry.parts.layout import Parts
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.tree.build import Corners, build_nodes
from hitpoint_server.geometry.vectors import ZERO

Cell = tuple[int, int]
"""A column and a row."""

_BRANCH_BITS = WIDTH.bit_length() - 1
_HEAD, _BOUNDS = Packer(Block), layout_of(Block.dtype, ["bounds"])
_CORNER = layout_of(Block.dtype, ["column", "row"])
_CHILDREN = Packer(Children)
_CHILDREN_AT = HEAD_BYTES + NODE_BYTES
_TILES_AT = Block.dtype.fields["tiles"][1]  # type: ignore[index]
_NO_BOUNDS = (0.0,) * 6
# The child in each of a branch node's lanes. Of those that are as near, a walk takes the inner ones first. A subject
# that covers them all is deepest there, and once that is known most of the rest is ruled out.
_CHILD_IN_LANE = (0, 7, 3, 4, 1, 6, 2, 5)
_serials = count()


class HeldBlock:
    """Keeps a block's memory alive, and that of the blocks below it."""

    __slots__ = ("address", "children", "memory", "serial", "table", "window")

    def __init__(self, content: bytearray, children: Sequence["HeldBlock | None"] = ()) -> None:
        self.memory: NDArray[np.uint8] = np.frombuffer(content, np.uint8)
        self.address: int = self.memory.ctypes.data
        self.children, self.serial = children, next(_serials)
        self.table: Any = None
        """A chunk's tile numbers or heights."""
        self.window = b""
        """Which of a chunk's tiles, and of those around it, are solid."""

    def links(self) -> list[tuple[int, "HeldBlock"]]:
        """Each child, after the offset of the pointer to it."""
        return [(_CHILDREN_AT + 8 * lane, child) for lane, child in enumerate(self.children) if child]

    def pointers(self) -> list[int]:
        """The offset of each."""
        return [_TILES_AT, *(at for at, _ in self.links())]

    def image(self) -> bytes:
        """As `memory_image` gives one, with zeros in place of its pointers."""
        image = self.memory.copy()
        for at in self.pointers():
            image[at : at + 8] = 0
        return image.tobytes() + bytes(4)


class _Tier(NamedTuple):
    """The branches at one height in the tree."""

    column_shift: int
    row_shift: int
    column_bits: int

    def lane_of(self, column: int, row: int) -> int:
        across = column >> self.column_shift & (1 << self.column_bits) - 1
        return (row >> self.row_shift << self.column_bits | across) & WIDTH - 1

    def first_cell(self, column: int, row: int) -> Cell:
        """Of the branch that has this cell."""
        across, down = self.column_shift + self.column_bits, self.row_shift + _BRANCH_BITS - self.column_bits
        return column >> across << across, row >> down << down


def _tiers(columns: int, rows: int) -> list[_Tier]:
    """From the lowest to the root. Blocks are kept as nearly square as the grid allows."""
    tiers, across, down = [], CHUNK_BITS, CHUNK_BITS
    while (columns - 1) >> across or (rows - 1) >> down:
        before = across, down
        for _ in range(_BRANCH_BITS):
            widens = (columns - 1) >> across > 0 and (across <= down or not (rows - 1) >> down)
            across, down = across + widens, down + (not widens)
        tiers.append(_Tier(*before, across - before[0]))
    return tiers


def chunk_corner(column: int, row: int) -> Cell:
    """The first cell of the chunk that has this one."""
    return column & -CHUNK, row & -CHUNK


def new_chunk(corner: Cell, boxes: Floats, places: NDArray[np.int32], contents: bytes, tiles: int = 0) -> HeldBlock:
    """From the bounds and the place of each of its items."""
    nodes, bounds = build_nodes(boxes, places, ZERO), _bounds_of(Span(boxes)) if len(boxes) else (ZERO, ZERO)
    head = _HEAD.pack(*bounds[0], *bounds[1], len(boxes), len(nodes), *corner, True, 0, 0, 0, tiles, 0)
    return HeldBlock(bytearray().join((head, nodes.data, contents)))


def _new_branch(corner: Cell, tier: _Tier, children: list[HeldBlock | None]) -> HeldBlock:
    addresses = _CHILDREN.pack(*[child.address if child else 0 for child in children])
    head = _HEAD.pack(*_NO_BOUNDS, 0, 1, *corner, False, *tier, 0, 0)
    branch = HeldBlock(bytearray().join((head, bytes(NODE_BYTES), addresses)), children)
    _fit_branch(branch.address)
    return branch


@entry
def _bounds_of(boxes: Span[Corners]) -> Bounds:
    bounds = Bounds((math.inf, math.inf, math.inf), (-math.inf, -math.inf, -math.inf))
    for index in range(len(boxes)):
        box = boxes[index]
        bounds = union(bounds, Bounds((box[0], box[1], box[2]), (box[3], box[4], box[5])))
    return bounds


@entry
def _fit_branch(address: int) -> None:
    """Fills in its bounds, its count and its node."""
    branch = view(Block, address)
    node, nothing = nodes_of(branch)[0], Bounds((math.inf, math.inf, math.inf), (-math.inf, -math.inf, -math.inf))
    branch.bounds = nothing
    for lane in range(WIDTH):
        child, node.children[lane] = children_of(branch)[_CHILD_IN_LANE[lane]], ~_CHILD_IN_LANE[lane]
        bounds = view(Block, child).bounds if child else nothing
        for axis in range(3):
            low, high = bounds.low[axis], bounds.high[axis]
            node.planes[axis * WIDTH + lane] = low - abs(low) * FLOAT32_ROUNDING if child else low
            node.planes[(axis + 3) * WIDTH + lane] = high + abs(high) * FLOAT32_ROUNDING if child else high
        branch.bounds = union(branch.bounds, bounds)
        branch.part_count += view(Block, child).part_count if child else 0


class Grid(ABC):
    """The cells of tiles or of a heightfield. It never changes: `edited` gives another."""

    kind: ClassVar[int]
    field: ClassVar[str]
    """The shape's field that has its table."""
    border: ClassVar[int]
    """How many more rows and columns the table has than the grid."""

    def __init__(
        self, columns: int, rows: int, cell_size: tuple[float, float], values: NDArray[np.int64] | None = None
    ) -> None:
        self.columns, self.rows, self.cell_size, self.values = columns, rows, cell_size, values
        self.parts = np.zeros(1, Parts.dtype)
        """The struct that its shape points at. A `Parts` object would take longer to make than the rest of an edit."""
        for name, value in (("kind", self.kind), ("columns", columns), ("rows", rows), ("cell_size", cell_size)):
            self.parts[name] = value
        self.parts["values"] = (0, 0) if values is None else (values.ctypes.data, values.size)
        self._tiers = _tiers(columns, rows)
        """The grids that edits have made from one another share this list."""
        self._top: HeldBlock | None = None

    @property
    def root(self) -> HeldBlock:
        return self._top or _empty_chunk()

    @property
    def bounds(self) -> tuple[float, ...]:
        """The low corner, and then the high one."""
        return _BOUNDS.unpack_from(self._top.memory.data) if self._top else _NO_BOUNDS

    @abstractmethod
    def edited(self, cells: Mapping[Cell, float]) -> Self:
        """It gives itself if they change nothing."""

    @abstractmethod
    def table(self) -> NDArray[Any]:
        """All of `rows` or `heights`."""

    def patch(self, corner: Cell) -> NDArray[Any]:
        """Up to `CHUNK` rows and columns of the table, from a corner that `chunk_corner` gave."""
        column, row = corner
        own = chunk_corner(min(column, self.columns - 1), min(row, self.rows - 1))
        width, height = (
            min(CHUNK, self.columns + self.border - column),
            min(CHUNK, self.rows + self.border - row),
        )
        if (chunk := self.chunk_at(*own)) is None:
            return np.zeros((height, width), np.int64)
        patch: NDArray[Any] = chunk.table[row - own[1] :, column - own[0] :][:height, :width]
        return patch

    def chunk_at(self, column: int, row: int) -> HeldBlock | None:
        block = self._top
        for tier in reversed(self._tiers):
            if block is None:
                break
            block = block.children[tier.lane_of(column, row)]
        return block

    def is_edit_of(self, other: "Grid") -> bool:
        return self._tiers is other._tiers

    def cells_since(self, earlier: "Grid") -> list[tuple[int, int, float]]:
        """The edit that leads here from a grid that this one `is_edit_of`."""
        cells = {}
        for (column, row), old, new in _differing(earlier._top, self._top):
            before, after = np.broadcast_arrays(*(chunk.table if chunk else 0 for chunk in (old, new)))
            for down, across in np.argwhere(before != after).tolist():
                cells[column + across, row + down] = after[down, across].item()
        return [(*cell, value) for cell, value in cells.items()]

    def _fill(self, table: NDArray[Any]) -> NDArray[Any]:
        for (column, row), _, chunk in _differing(None, self._top):
            assert chunk is not None
            own = table[row : row + len(chunk.table), column : column + len(chunk.table)]
            own[:] = chunk.table[: own.shape[0], : own.shape[1]]
        return table

    def _corners(self) -> Iterator[Cell]:
        return ((column, row) for row in range(0, self.rows, CHUNK) for column in range(0, self.columns, CHUNK))

    def _with_chunks(self, chunks: Mapping[Cell, HeldBlock | None]) -> Self:
        grid = object.__new__(type(self))
        vars(grid).update(vars(self))
        grid._top = self._replaced(self._top, len(self._tiers), chunks)
        grid.parts = np.frombuffer(bytearray(self.parts.data), Parts.dtype)
        grid.parts["root"] = grid.root.address
        return grid

    def _replaced(
        self, block: HeldBlock | None, height: int, chunks: Mapping[Cell, HeldBlock | None]
    ) -> HeldBlock | None:
        if not height:
            return next(iter(chunks.values()))
        tier = self._tiers[height - 1]
        by_lane: dict[int, dict[Cell, HeldBlock | None]] = defaultdict(dict)
        for corner, chunk in chunks.items():
            by_lane[tier.lane_of(*corner)][corner] = chunk
        children: list[HeldBlock | None] = list(block.children) if block else [None] * WIDTH
        for lane, below in by_lane.items():
            children[lane] = self._replaced(children[lane], height - 1, below)
        return _new_branch(tier.first_cell(*corner), tier, children) if any(children) else None


@cache
def _empty_chunk() -> HeldBlock:
    """The root of tiles of which none is solid."""
    return new_chunk((0, 0), np.empty((0, 6)), np.empty(0, np.int32), b"")


def _differing(
    old: HeldBlock | None, new: HeldBlock | None
) -> Iterator[tuple[Cell, HeldBlock | None, HeldBlock | None]]:
    """The chunks that two trees don't share, each after its corner."""
    if old is new or (either := new or old) is None:
        return
    if not either.children:
        column, row = _CORNER.unpack_from(either.memory.data)
        yield (column, row), old, new
    for lane in range(len(either.children)):
        yield from _differing(old and old.children[lane], new and new.children[lane])
