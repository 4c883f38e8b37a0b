"""Tile maps. In each chunk, solid cells are merged into rectangles, each side of which is all outline or all seam."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, UInt16, entry, inlined, local
from hitpoint_server.geometry.build.assembly import Assembly, assemble_grid
from hitpoint_server.geometry.build.checks import check_count, check_width
from hitpoint_server.geometry.build.grids import Cell, Grid, HeldBlock, chunk_corner, new_chunk
from hitpoint_server.geometry.parts.blocks import CHUNK, CHUNK_BITS, PLACE_BITS, PLACES, RECTANGLE
from hitpoint_server.geometry.parts.layout import TILES
from hitpoint_server.geometry.tree.build import Corners

_WINDOW = CHUNK + 2
"""A chunk's side with the cells around it, which decide its seams."""
_BELOW, _RIGHT, _ABOVE, _LEFT = (1 << edge for edge in range(4))
_NO_TILES: NDArray[np.int64] = np.zeros((CHUNK, CHUNK), np.int64)


def build_tiles(tiles: shapes.Tiles, dimensions: int, limits: LevelLimits) -> Assembly:
    rows, columns = len(tiles.rows), len(tiles.rows[0])
    width, height = tiles.cell_size
    check_count("rows", rows * columns, "cells", limits.max_shape_parts, "max_shape_parts")
    check_width("cell_size", max(width * columns, height * rows), limits)
    return assemble_grid(TileGrid(columns, rows, tiles.cell_size).filled(np.asarray(tiles.rows)), limits)


class TileGrid(Grid):
    kind, field, border = TILES, "rows", 0

    def filled(self, given: NDArray[Any]) -> Self:
        numbers = np.pad(given, ((0, -self.rows % CHUNK), (0, -self.columns % CHUNK)))
        solid = np.pad(numbers != 0, 1).view(np.uint8)
        return self._with_chunks(
            {
                (column, row): self._chunk(
                    (column, row),
                    numbers[row : row + CHUNK, column : column + CHUNK].astype(np.int64, order="C"),
                    bytearray(solid[row : row + _WINDOW, column : column + _WINDOW].tobytes()),
                )
                for column, row in self._corners()
            }
        )

    def edited(self, cells: Mapping[Cell, float]) -> Self:
        drafts: dict[Cell, tuple[NDArray[np.int64], bytearray]] = {}

        def draft(corner: Cell) -> tuple[NDArray[np.int64], bytearray]:
            if corner not in drafts:
                chunk = self.chunk_at(*corner)
                numbers, window = (chunk.table, chunk.window) if chunk else (_NO_TILES, self._empty_window(corner))
                drafts[corner] = numbers.copy(), bytearray(window)
            return drafts[corner]

        changed: set[Cell] = set()
        for (column, row), value in cells.items():
            own, place = chunk_corner(column, row), (row % CHUNK, column % CHUNK)
            numbers = draft(own)[0]
            if (old := numbers.item(place)) == value:
                continue
            numbers[place] = value
            beside = (
                () if old and value else ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
            )
            for corner in filter(self._has, {own, *(chunk_corner(*cell) for cell in beside)}):
                draft(corner)[1][(row - corner[1] + 1) * _WINDOW + column - corner[0] + 1] = value != 0
                changed.add(corner)
        return self._with_chunks({it: self._chunk(it, *drafts[it]) for it in changed}) if changed else self

    def table(self) -> NDArray[Any]:
        table = self._fill(np.zeros((self.rows, self.columns), np.int64))
        return table.astype(np.uint8) if table.min() >= 0 and table.max() < 256 else table

    def _has(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def _numbers_at(self, corner: Cell) -> NDArray[np.int64]:
        chunk = self.chunk_at(*corner) if self._has(corner) else None
        return chunk.table if chunk else _NO_TILES

    def _empty_window(self, corner: Cell) -> bytes:
        """For where there is no chunk."""
        (column, row), solid = corner, np.zeros((_WINDOW, _WINDOW), np.bool_)
        solid[0, 1:-1] = self._numbers_at((column, row - CHUNK))[-1]
        solid[-1, 1:-1] = self._numbers_at((column, row + CHUNK))[0]
        solid[1:-1, 0] = self._numbers_at((column - CHUNK, row))[:, -1]
        solid[1:-1, -1] = self._numbers_at((column + CHUNK, row))[:, 0]
        return solid.tobytes()

    def _chunk(self, corner: Cell, numbers: NDArray[np.int64], window: bytearray) -> HeldBlock | None:
        rectangles, boxes, places = Span.zeros(UInt16, PLACES), Span.empty(Corners, PLACES), Span.empty(Int32, PLACES)
        if not (
            count := _merge(Span(np.frombuffer(window, np.uint8)), *corner, *self.cell_size, rectangles, boxes, places)
        ):
            return None
        contents = rectangles.array.tobytes()
        chunk = new_chunk(corner, boxes.array[:count], places.array[:count], contents, numbers.ctypes.data)
        chunk.table, chunk.window = numbers, bytes(window)
        return chunk


class _Runs(Struct):
    stacked_on: Annotated[Span[int], Inline(CHUNK)]
    """By its first column, the last rectangle that was started or made higher, or -1."""


@inlined
def _neighbours(solid: Span[UInt8], column: int, row: int) -> int:
    """A bit for each edge of a cell that lies against a solid one, or -1 if it isn't solid itself."""
    at = (row + 1) * _WINDOW + column + 1
    edges = _BELOW * solid[at - _WINDOW] | _RIGHT * solid[at + 1] | _ABOVE * solid[at + _WINDOW] | _LEFT * solid[at - 1]
    return edges if solid[at] else -1


@entry
def _merge(
    solid: Span[UInt8],
    first_column: int,
    first_row: int,
    width: float,
    height: float,
    rectangles: Span[UInt16],
    boxes: Span[Corners],
    places: Span[Int32],
) -> int:
    """Fills in a chunk's rectangles, lists their bounds and places, and counts them."""
    stacked_on, count = local(_Runs).stacked_on, 0
    for column in range(CHUNK):
        stacked_on[column] = -1
    for row in range(CHUNK):
        end = 0
        while end < CHUNK:
            start, end, edges = end, end + 1, _neighbours(solid, end, row)
            if edges < 0:
                continue
            # A run along a row goes on while the cells before and after that row stay as they are.
            while end < CHUNK:
                onward = _neighbours(solid, end, row)
                if onward < 0 or (onward ^ edges) & (_BELOW | _ABOVE):
                    break
                end, edges = end + 1, edges & ~_RIGHT | onward & _RIGHT
            # Runs in successive rows are stacked if they start and end alike.
            item, low = stacked_on[start], row
            if item >= 0:
                packed, below = rectangles[places[item]], places[item] >> CHUNK_BITS
                is_alike = packed & CHUNK - 1 == end - start - 1 and not (packed >> PLACE_BITS ^ edges) & (
                    _LEFT | _RIGHT
                )
                if is_alike and below + (packed >> CHUNK_BITS & CHUNK - 1) == row - 1:
                    low, edges = below, edges & ~_BELOW | packed >> PLACE_BITS & _BELOW
            if low == row:
                item, count = count, count + 1
            stacked_on[start], places[item] = item, low << CHUNK_BITS | start
            rectangles[places[item]] = RECTANGLE | edges << PLACE_BITS | (row - low) << CHUNK_BITS | end - start - 1
            left, right = (first_column + start) * width, (first_column + end) * width
            boxes[item] = (left, (first_row + low) * height, 0.0, right, (first_row + row + 1) * height, 0.0)
    return count
