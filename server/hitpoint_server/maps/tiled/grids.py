"""Where Tiled draws a map's cells and objects, for each orientation."""

from typing import NamedTuple

import numpy as np

from hitpoint_server.maps.affine import Affine, Pair, Points
from hitpoint_server.maps.cells import Cells
from hitpoint_server.maps.tiled.documents import Map


class Grid(NamedTuple):
    """Every orientation is a lattice. A staggered one only numbers its cells in a zigzag."""

    tile_size: Pair
    lattice: Affine
    """From lattice coordinates to a cell's anchor: the point on which its tile's bottom-left corner stands."""
    outline: list[Pair]
    """Of a cell, from its anchor."""
    projection: Affine
    """From the coordinates of objects to the screen."""
    orientation: str
    stagger_axis: str | None = None
    stagger_even: bool = False

    def on_lattice(self, cells: Cells) -> Cells:
        """Coordinates in which the next column is always a neighbour across an edge."""
        if self.stagger_axis is None:
            return cells
        zigzag, straight = cells[:2] if self.stagger_axis == "x" else (cells.rows, cells.columns)
        return Cells(zigzag, straight - (zigzag + self.stagger_even) // 2)

    def anchors(self, cells: Cells) -> Points:
        return self.lattice.vectors(np.column_stack(self.on_lattice(cells)[:2])) + self.lattice.origin


def grid_of(tiled_map: Map) -> Grid:
    size = width, height = tiled_map.tilewidth, tiled_map.tileheight
    if tiled_map.orientation in ("staggered", "hexagonal"):
        return _staggered(tiled_map)
    if tiled_map.orientation == "isometric":
        projection = isometric_projection(size, tiled_map.height)
        lattice = Affine((width / 2, height / 2), (-width / 2, height / 2), (projection.origin[0] - width / 2, height))
        diamond = [(0.0, -height / 2), (width / 2, -height), (width, -height / 2), (width / 2, 0.0)]
        return Grid(size, lattice, diamond, projection, "isometric")
    skew_x, skew_y = (tiled_map.skewx, tiled_map.skewy) if tiled_map.orientation == "oblique" else (0.0, 0.0)
    lattice = Affine((width, skew_y), (skew_x, height), (skew_x, height))
    outline = [lattice.vector(*corner) for corner in ((0, -1), (1, -1), (1, 0), (0, 0))]
    projection = Affine((1, skew_y / width), (skew_x / height, 1))
    return Grid(size, lattice, outline, projection, "oblique" if skew_x or skew_y else "orthogonal")


def isometric_projection(tile_size: Pair, rows: int) -> Affine:
    """Objects on an isometric grid measure both axes in tile heights."""
    width, height = tile_size
    return Affine((width / height / 2, 0.5), (-width / height / 2, 0.5), (rows * width / 2, 0))


def _staggered(tiled_map: Map) -> Grid:
    """A staggered diamond is a hexagon with two sides of no length. Tiled rounds the slanted sides to whole pixels."""
    along_x, even = tiled_map.staggeraxis == "x", tiled_map.staggerindex == "even"
    side = tiled_map.hexsidelength if tiled_map.orientation == "hexagonal" else 0.0
    side_x, side_y = (side, 0.0) if along_x else (0.0, side)
    slant_x, slant_y = (tiled_map.tilewidth - side_x) // 2, (tiled_map.tileheight - side_y) // 2
    step_x, step_y = slant_x + side_x, slant_y + side_y
    width, height = step_x + slant_x, step_y + slant_y
    if along_x:
        lattice = Affine((step_x, step_y), (0, height), (0, height + step_y * even))
    else:
        lattice = Affine((step_x, step_y), (width, 0), (step_x * even, height))
    corners = [(0.0, -slant_y), (0.0, -step_y), (slant_x, -height), (step_x, -height)]
    corners += [(width, -step_y), (width, -slant_y), (step_x, 0.0), (slant_x, 0.0)]
    size, outline = (tiled_map.tilewidth, tiled_map.tileheight), list(dict.fromkeys(corners))
    return Grid(size, lattice, outline, Affine(), tiled_map.orientation, "x" if along_x else "y", even)
