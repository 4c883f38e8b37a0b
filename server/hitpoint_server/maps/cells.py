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

MOST_CELLS = 50_000_000
"""In one layer. A few bytes of a file can claim any number, and each costs memory."""
_SMALL_GRID = 65_536
"""A grid of so many cells is kept whole, however few of them are solid."""
_SPARSEST = 256
"""A larger grid is split while fewer than one cell in so many is solid: infinite maps have far-flung chunks."""


class Cells(NamedTuple):
    columns: Integers
    rows: Integers

    @classmethod
    def joined(cls, sets: Sequence["Cells"]) -> "Cells":
        return cls(np.concatenate([cells.columns for cells in sets]), np.concatenate([cells.rows for cells in sets]))

    def at(self, which: NDArray[Any]) -> "Cells":
        return Cells(self.columns[which], self.rows[which])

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
    name: str, metadata: ColliderMetadata, cells: Cells, cell_size: Pair, builder: LevelBuilder
) -> list[Collider]:
    """Solid cells of a square-on grid, as one `tiles` shape where a level's limits allow."""
    pieces, colliders = list(_pieces(cells, cell_size, builder)), []
    for piece in pieces:
        left, top, width, height = piece.extent()
        rows = np.zeros((height, width), np.uint8)
        rows[piece.rows - top, piece.columns - left] = 1
        offset = left * cell_size[0], top * cell_size[1]
        builder.check_coordinates(offset)
        colliders.append(
            Collider(
                name=name if len(pieces) == 1 else f"{name}@{left},{top}",
                channel=metadata.channel,
                shape=Tiles(cell_size=cell_size, rows=rows),
                offset=offset,
                data=metadata.data,
            )
        )
    builder.report.changed["large or scattered grid(s) split into pieces"] += len(pieces) > 1
    return colliders


def _pieces(cells: Cells, cell_size: Pair, builder: LevelBuilder) -> Iterator[Cells]:
    left, top, width, height = cells.extent()
    most_cells = min(builder.limits.max_shape_parts, max(_SMALL_GRID, _SPARSEST * len(cells.rows)))
    span = width * cell_size[0], height * cell_size[1]
    if width * height == 1 or (width * height <= most_cells and max(span) <= builder.max_size):
        builder.check_size([(0, 0), span])
        yield cells
        return
    first = cells.columns < left + width // 2 if width > height else cells.rows < top + height // 2
    yield from _pieces(cells.at(first), cell_size, builder)
    yield from _pieces(cells.at(~first), cell_size, builder)
