"""Tile maps. Solid cells are merged into rectangles, each side of which is either all outline or all seam."""

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.build.assembly import Assembly, assemble_parts, extent_of
from hitpoint_server.geometry.build.checks import check_count, check_width, own_table
from hitpoint_server.geometry.parts.layout import TILES, Parts

_Flags = NDArray[np.bool_]
_Numbers = NDArray[np.intp]


def build_tiles(tiles: shapes.Tiles, dimensions: int, limits: LevelLimits) -> Assembly:
    rows, columns = len(tiles.rows), len(tiles.rows[0])
    width, height = tiles.cell_size
    check_count("rows", rows * columns, "cells", limits.max_shape_parts, "max_shape_parts")
    check_width("cell_size", max(width * columns, height * rows), limits)
    given = np.asarray(tiles.rows)
    solid = np.pad(given != 0, 1)
    left, right, low, high = _rectangles(solid)
    # `solid` has an empty border, so its numbers are one more than the cells'.
    inner = solid[low - 1, left] + 2 * solid[low, right + 1] + 4 * solid[high + 1, left] + 8 * solid[low, left - 1]
    boxes = np.zeros((len(left), 6))
    boxes[:, 0], boxes[:, 3] = (left - 1) * width, right * width
    boxes[:, 1], boxes[:, 4] = (low - 1) * height, high * height
    parts = Parts(kind=TILES, vertices=Span(boxes.reshape(-1, 3)), inner_edges=Span(inner.astype(np.uint8)))
    kept = own_table(given, np.uint8 if given.min() >= 0 and given.max() < 256 else np.int64)
    return assemble_parts(parts, extent_of("rows", boxes[:, :3], boxes[:, 3:], limits), boxes, {"rows": kept})


def _rectangles(solid: _Flags) -> tuple[_Numbers, _Numbers, _Numbers, _Numbers]:
    """The first and last column and the first and last row of each."""
    # A run along a row goes on while the cells before and after that row stay as they are.
    kind = solid[1:-1] * (1 + 2 * solid[:-2].view(np.uint8) + 4 * solid[2:].view(np.uint8))
    changes = kind[:, :-1] != kind[:, 1:]
    row, before = np.nonzero(changes & solid[1:-1, 1:])
    row, left, right = row + 1, before + 1, np.nonzero(changes & solid[1:-1, :-1])[1]
    # Runs in successive rows are stacked if they start and end alike.
    likeness = (left * solid.shape[1] + right) * 4 + 2 * solid[row, left - 1] + solid[row, right + 1]
    order = np.argsort(likeness, kind="stable")
    row, likeness = row[order], likeness[order]
    starts = np.ones(len(row), np.bool_)
    starts[1:] = (likeness[1:] != likeness[:-1]) | (row[1:] != row[:-1] + 1)
    return left[order][starts], right[order][starts], row[starts], row[np.roll(starts, -1)]
