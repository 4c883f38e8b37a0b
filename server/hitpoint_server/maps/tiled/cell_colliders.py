"""The colliders of a tile layer. Neighbouring cells are joined where they can be: fewer colliders, and fewer seams."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Box, Polygon
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.cells import MOST_GRIDS, Cells, Integers, Size, runs, tiles_colliders
from hitpoint_server.maps.metadata import ColliderMetadata, UniqueIds
from hitpoint_server.maps.shapes2d import PlacedShape, upright_bounds
from hitpoint_server.maps.tiled.grids import Grid
from hitpoint_server.maps.tiled.placement import ShapeWithMetadata

_LONGEST_RUN = 256
_LONGEST_SLANTED_RUN = 16
"""The bounds of a slanted run grow as its square, and everything inside them is a candidate for contact."""
_SMALL_TOTAL = 2_000_000


class _Strip(NamedTuple):
    """A rectangle that crosses its cell from side to side, and so joins the same one in the next cell."""

    axis: int
    bounds: tuple[float, float, float, float]
    metadata_key: tuple[str, str]


class CellColliders:
    def __init__(self, grid: Grid, cells: Cells, size: Size, builder: LevelBuilder) -> None:
        self._grid, self._cells, self._size, self._builder = grid, cells, size, builder
        self._metadata: dict[tuple[str, str], ColliderMetadata] = {}
        self._filled: dict[tuple[str, str], list[Integers]] = {}
        self._strips: dict[_Strip, list[tuple[int, Integers]]] = {}
        self._apart: list[tuple[int, ShapeWithMetadata, Integers]] = []

    def fill(self, which: Integers, metadata: ColliderMetadata) -> None:
        """Makes whole cells solid. `which` are indexes into the layer's cells."""
        self._filled.setdefault(self._key(metadata), []).append(which)

    def add_shapes(self, which: Integers, shapes: list[ShapeWithMetadata]) -> None:
        """Puts one tile's shapes, given from a cell's anchor, in these cells."""
        width, height = self._grid.tile_size
        for number, entry in enumerate(shapes, 1):
            bounds = upright_bounds(entry.placed) if self._grid.orientation == "orthogonal" else None
            spans_x, spans_y = (bounds[::2] == (0, width), bounds[1::2] == (-height, 0)) if bounds else (False, False)
            if spans_x and spans_y:
                self.fill(which, entry.metadata)
            elif bounds and (spans_x or spans_y):
                strip = _Strip(int(spans_y), bounds, self._key(entry.metadata))
                self._strips.setdefault(strip, []).append((number, which))
            else:
                self._apart.append((number, entry, which))

    def colliders(self) -> list[Collider]:
        self._builder.expect_colliders(sum(len(which) for _, _, which in self._apart))
        colliders, names, groups = [], UniqueIds(), self._filled_by_metadata()
        size = self._size if len(groups) <= MOST_GRIDS else None
        for metadata, cells in groups:
            name = names.new((metadata.data or {}).get("class", "cells"))
            if self._grid.orientation == "orthogonal":
                colliders += tiles_colliders(name, metadata, cells, self._grid.tile_size, self._builder, size)
            else:
                colliders += self._slanted_runs(name, metadata, cells)
        for strip, uses in self._strips.items():
            colliders += self._strip_runs(strip, uses)
        for number, (placed, metadata), which in self._apart:
            colliders += self._copies(placed, metadata, self._cells.at(which), f"shape-{number}")
        return colliders

    def _key(self, metadata: ColliderMetadata) -> tuple[str, str]:
        key = metadata.key()
        self._metadata[key] = metadata
        return key

    def _filled_by_metadata(self) -> list[tuple[ColliderMetadata, Cells]]:
        groups = [(self._metadata[key], self._cells.at(np.concatenate(uses))) for key, uses in self._filled.items()]
        if len(groups) <= MOST_GRIDS or self._grid.orientation != "orthogonal":
            return groups
        if sum(cells.area() for _, cells in groups) <= max(_SMALL_TOTAL, MOST_GRIDS * self._cells.area()):
            return groups
        by_channel: dict[ColliderMetadata, list[Cells]] = {}
        for metadata, cells in groups:
            by_channel.setdefault(metadata._replace(data=None), []).append(cells)
        self._builder.report.left_out["set(s) of tile properties, too many to give each a grid"] += len(groups)
        return [(metadata, Cells.joined(sets)) for metadata, sets in by_channel.items()]

    def _slanted_runs(self, name: str, metadata: ColliderMetadata, cells: Cells) -> list[Collider]:
        firsts, lengths = runs(*self._grid.on_lattice(cells)[:2], _LONGEST_SLANTED_RUN)
        outline, step = np.array(self._grid.outline), np.array(self._grid.lattice.x_axis)

        def joined(length: int) -> PlacedShape:
            union = shapely.union_all([shapely.Polygon(outline + step * index) for index in range(length)])
            points = shapely.get_coordinates(union.simplify(0).normalize())[:-1]
            self._builder.check_size(points)
            return PlacedShape(Polygon(points=points.tolist()), (0, 0))

        return self._runs(joined, metadata, cells.at(firsts), lengths, name)

    def _strip_runs(self, strip: _Strip, uses: list[tuple[int, Integers]]) -> list[Collider]:
        cells = self._cells.at(np.concatenate([which for _, which in uses]))
        numbers = np.repeat([number for number, _ in uses], [len(which) for _, which in uses])
        firsts, lengths = runs(cells[:2][strip.axis], cells[:2][1 - strip.axis], _LONGEST_RUN)

        @cache
        def joined(length: int) -> PlacedShape:
            low, high = np.reshape(strip.bounds, (2, 2))
            high[strip.axis] += (length - 1) * self._grid.tile_size[strip.axis]
            self._builder.check_size([low, high])
            return PlacedShape(Box(size=(high - low).tolist()), ((low + high) / 2).tolist())

        colliders, metadata = [], self._metadata[strip.metadata_key]
        for number in np.unique(numbers).tolist():
            own = numbers[firsts] == number
            colliders += self._runs(joined, metadata, cells.at(firsts[own]), lengths[own], f"shape-{number}")
        return colliders

    def _runs(
        self,
        joined: Callable[[int], PlacedShape],
        metadata: ColliderMetadata,
        firsts: Cells,
        lengths: Integers,
        name: str,
    ) -> list[Collider]:
        self._builder.expect_colliders(len(lengths))
        colliders = []
        for length in np.unique(lengths).tolist():
            colliders += self._copies(joined(length), metadata, firsts.at(lengths == length), name)
        return colliders

    def _copies(self, placed: PlacedShape, metadata: ColliderMetadata, cells: Cells, name: str) -> list[Collider]:
        """One collider in each cell. They share their shape."""
        offsets = (self._grid.anchors(cells) + placed.position).round(9)
        self._builder.check_coordinates(offsets)
        shared: dict[str, Any] = {"channel": metadata.channel, "shape": placed.shape}
        shared |= {"rotation": placed.rotation or None, "data": metadata.data, "one_way": metadata.one_way}
        places = zip(cells.columns.tolist(), cells.rows.tolist(), *offsets.T.tolist(), strict=True)
        return [Collider(name=f"{name}@{column},{row}", offset=(x, y), **shared) for column, row, x, y in places]
