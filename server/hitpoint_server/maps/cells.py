"""Sets of grid cells, as few colliders as cover them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Tiles
from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.metadata import ColliderMetadata

Integers = NDArray[np.integer[Any]]

Size = tuple[int, int]
"""Columns and rows."""

MOST_GRIDS = 12
"""A layer has a grid for each kind of tile, each as large as the layer at worst. This bounds their total area."""
MOST_CELLS = 50_000_000
"""In one layer. A few bytes of a file can claim any number, and each costs memory."""
_SMALL_GRID = 65_536
"""A grid of so many cells is kept whole, however few of them are solid."""
_SPARSEST = 256
"""A larger grid is split while fewer than one cell in so many is solid: infinite maps have far-flung chunks."""


class Cells(NamedTuple):
    columns: Integers
    rows: Integers
    numbers: Integers | None = None
    """What each has in a `tiles` shape, if not 1."""

    @classmethod
    def joined(cls, sets: Sequence["Cells"]) -> "Cells":
        return cls._make(None if each[0] is None else np.concatenate(each) for each in zip(*sets, strict=True))

    def at(self, which: NDArray[Any]) -> "Cells":
        return Cells(self.columns[which], self.rows[which], None if self.numbers is None else self.numbers[which])

    def extent(self) -> tuple[int, int, int, int]:
        """The first column and row, and how many of each the cells span."""
        left, top = int(self.columns.min()), int(self.rows.min())
        return left, top, int(self.columns.max()) - left + 1, int(self.rows.max()) - top + 1

    def area(self) -> int:
        _, _, width, height = self.extent()
        return width * height


def occupied(grid: Integers, width: int, left: int = 0, top: int = 0) -> tuple[Cells, Integers]:
    """The cells that aren't zero in a grid given row by row, and their values."""
    places = np.flatnonzero(grid).astype(np.int32)
    rows, columns = np.divmod(places, max(width, 1))
    return Cells(columns + left, rows + top), grid[places]


def indexes_by_value(values: Integers) -> Iterator[tuple[int, Integers]]:
    distinct = np.unique(values)
    # NumPy sorts integers of up to 16 bits by radix, in linear time.
    ranks = np.searchsorted(distinct, values).astype(np.min_scalar_type(len(distinct)))
    ends = np.cumsum(np.bincount(ranks, minlength=len(distinct)))
    return zip(distinct.tolist(), np.split(np.argsort(ranks, kind="stable"), ends), strict=False)


def runs(along: Integers, across: Integers, longest: int) -> tuple[Integers, Integers]:
    """Finds the unbroken runs of cells that share `across`. Gives the index of each run's first cell and its length."""
    order = np.lexsort((along, across))
    along, across = along[order], across[order]
    breaks = (np.diff(along) != 1) | (np.diff(across) != 0) | (along[1:] % longest == 0)
    starts = np.flatnonzero(np.append(True, breaks))
    return order[starts], np.diff(starts, append=len(order))


def tiles_colliders(
    name: str,
    metadata: ColliderMetadata,
    cells: Cells,
    cell_size: Pair,
    builder: LevelBuilder,
    layer: Size | None = None,
) -> list[Collider]:
    """Solid cells of a square-on grid, as one `tiles` shape where a level's limits allow.

    Where it can, the shape covers the whole `layer`, so that a cell has the column and row that the editor shows.
    """
    pieces, colliders = list(_pieces(cells, cell_size, builder)), []
    for piece in pieces:
        left, top, width, height = piece.extent()
        is_within = layer and len(pieces) == 1 and 0 <= left <= layer[0] - width and 0 <= top <= layer[1] - height
        if layer and is_within and _fits(*layer, piece, cell_size, builder):
            left, top, width, height = 0, 0, *layer
        numbers = 1 if piece.numbers is None else piece.numbers
        rows = np.zeros((height, width), np.uint8 if 0 <= np.min(numbers) <= np.max(numbers) < 256 else np.int64)
        rows[piece.rows - top, piece.columns - left] = numbers
        offset = left * cell_size[0], top * cell_size[1]
        builder.check_coordinates(offset)
        colliders.append(
            Collider(
                name=name if len(pieces) == 1 else f"{name}@{left},{top}",
                channel=metadata.channel,
                shape=Tiles(cell_size=cell_size, rows=rows),
                offset=offset,
                data=metadata.data,
                one_way=metadata.one_way,
            )
        )
    builder.report.changed["large or scattered grid(s) split into pieces"] += len(pieces) > 1
    return colliders


def _fits(width: int, height: int, cells: Cells, cell_size: Pair, builder: LevelBuilder) -> bool:
    most_cells = min(builder.limits.max_shape_parts, max(_SMALL_GRID, _SPARSEST * len(cells.rows)))
    return width * height <= most_cells and max(width * cell_size[0], height * cell_size[1]) <= builder.max_size


def _pieces(cells: Cells, cell_size: Pair, builder: LevelBuilder) -> Iterator[Cells]:
    left, top, width, height = cells.extent()
    if width * height == 1 or _fits(width, height, cells, cell_size, builder):
        builder.check_size([(0, 0), (width * cell_size[0], height * cell_size[1])])
        yield cells
        return
    first = cells.columns < left + width // 2 if width > height else cells.rows < top + height // 2
    yield from _pieces(cells.at(first), cell_size, builder)
    yield from _pieces(cells.at(~first), cell_size, builder)
