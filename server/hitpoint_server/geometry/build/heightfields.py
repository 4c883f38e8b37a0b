"""Heightfields. Each cell is two triangles between four heights."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol import shapes
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Int32, Span, entry
from hitpoint_server.geometry.build.assembly import Assembly, assemble_grid
from hitpoint_server.geometry.build.checks import Floats, check_count, check_width, coordinates, part_values
from hitpoint_server.geometry.build.grids import Cell, Grid, HeldBlock, chunk_corner, new_chunk
from hitpoint_server.geometry.parts.blocks import CHUNK, CHUNK_BITS, CORNERS
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD
from hitpoint_server.geometry.tree.build import Corners
from hitpoint_server.geometry.vectors import greater, lesser


def build_heightfield(field: shapes.Heightfield, dimensions: int, limits: LevelLimits) -> Assembly:
    rows, columns = len(field.heights) - 1, len(field.heights[0]) - 1
    if columns < 1:
        raise InvalidInput.at("heights[0]", "a row needs at least two heights, since they are the corners of cells")
    check_count("heights", rows * columns, "cells", limits.max_shape_parts, "max_shape_parts")
    check_width("cell_size", max(field.cell_size[0] * columns, field.cell_size[1] * rows), limits)
    values, heights = part_values(field.values, "cell", rows, columns), coordinates("heights", field.heights, limits)
    return assemble_grid(HeightGrid(columns, rows, field.cell_size, values).filled(heights), limits)


class HeightGrid(Grid):
    kind, field, border = HEIGHTFIELD, "heights", 1

    def filled(self, given: Floats) -> Self:
        heights = np.pad(given, ((0, -self.rows % CHUNK), (0, -self.columns % CHUNK)))
        return self._with_chunks(
            {
                (column, row): self._chunk((column, row), heights[row : row + CORNERS, column : column + CORNERS])
                for column, row in self._corners()
            }
        )

    def edited(self, cells: Mapping[Cell, float]) -> Self:
        changed = dict[Cell, Floats]()
        for (column, row), height in cells.items():
            columns = max(column - 1, 0), min(column, self.columns - 1)
            rows = max(row - 1, 0), min(row, self.rows - 1)
            for corner in {chunk_corner(across, down) for across in columns for down in rows}:
                place = row - corner[1], column - corner[0]
                if corner not in changed:
                    chunk = self.chunk_at(*corner)
                    assert chunk is not None
                    if chunk.table[place] == height:
                        continue
                    changed[corner] = chunk.table.copy()
                changed[corner][place] = height
        return self._with_chunks({it: self._chunk(it, new) for it, new in changed.items()}) if changed else self

    def table(self) -> NDArray[Any]:
        return self._fill(np.empty((self.rows + 1, self.columns + 1)))

    def _chunk(self, corner: Cell, heights: Floats) -> HeldBlock:
        columns, rows = min(CHUNK, self.columns - corner[0]), min(CHUNK, self.rows - corner[1])
        boxes, places, listed = Span.empty(Corners, columns * rows), Span.empty(Int32, columns * rows), heights.ravel()
        _bound_cells(Span(listed), *corner, columns, *self.cell_size, boxes, places)
        chunk = new_chunk(corner, boxes.array, places.array, listed.tobytes())
        chunk.table = chunk.memory[-listed.nbytes :].view(np.float64).reshape(CORNERS, CORNERS)
        return chunk


@entry
def _bound_cells(
    heights: Span[float],
    first_column: int,
    first_row: int,
    columns: int,
    width: float,
    depth: float,
    boxes: Span[Corners],
    places: Span[Int32],
) -> None:
    for item in range(len(places)):
        column, row = item % columns, item // columns
        at, x, z = row * CORNERS + column, first_column + column, first_row + row
        a, b, c, d = heights[at], heights[at + 1], heights[at + CORNERS], heights[at + CORNERS + 1]
        low, high = lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d))
        boxes[item] = (x * width, low, z * depth, (x + 1) * width, high, (z + 1) * depth)
        places[item] = row << CHUNK_BITS | column
