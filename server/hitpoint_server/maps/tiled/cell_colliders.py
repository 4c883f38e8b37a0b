"""The colliders of a tile layer. Neighbouring cells are joined where they can be: fewer colliders, and fewer seams."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Box, Polygon
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.cells import Cells, Integers, runs, tiles_colliders
from hitpoint_server.maps.figures import Part, upright_bounds
from hitpoint_server.maps.labels import Ids, Label
from hitpoint_server.maps.tiled.grids import Grid
from hitpoint_server.maps.tiled.placement import Labelled

_LONGEST_RUN = 256
_LONGEST_SLANTED_RUN = 16
"""The bounds of a slanted run grow as its square, and everything inside them is a candidate for contact."""
_MOST_GRIDS = 12
"""Tiles with other properties make other grids, each as large as the layer at worst. This bounds their total area."""
_SMALL_TOTAL = 2_000_000


class _Strip(NamedTuple):
    """A rectangle that crosses its cell from side to side, and so joins the same one in the next cell."""

    axis: int
    bounds: tuple[float, float, float, float]
    label_key: tuple[str, str]


class CellColliders:
    def __init__(self, grid: Grid, cells: Cells, assembly: Assembly) -> None:
        self._grid, self._cells, self._assembly = grid, cells, assembly
        self._labels: dict[tuple[str, str], Label] = {}
        self._filled: dict[tuple[str, str], list[Integers]] = {}
        self._strips: dict[_Strip, list[tuple[int, Integers]]] = {}
        self._apart: list[tuple[int, Labelled, Integers]] = []

    def fill(self, which: Integers, label: Label) -> None:
        """Makes whole cells solid. `which` are indexes into the layer's cells."""
        self._filled.setdefault(self._key(label), []).append(which)

    def stamp(self, which: Integers, parts: list[Labelled]) -> None:
        """Puts one tile's shapes, given from a cell's anchor, in these cells."""
        width, height = self._grid.tile_size
        for number, labelled in enumerate(parts, 1):
            bounds = upright_bounds(labelled.part) if self._grid.orientation == "orthogonal" else None
            spans_x, spans_y = (bounds[::2] == (0, width), bounds[1::2] == (-height, 0)) if bounds else (False, False)
            if spans_x and spans_y:
                self.fill(which, labelled.label)
            elif bounds and (spans_x or spans_y):
                strip = _Strip(int(spans_y), bounds, self._key(labelled.label))
                self._strips.setdefault(strip, []).append((number, which))
            else:
                self._apart.append((number, labelled, which))

    def colliders(self) -> list[Collider]:
        self._assembly.expect_colliders(sum(len(which) for _, _, which in self._apart))
        colliders, names = [], Ids()
        for label, cells in self._filled_by_label():
            name = names.new((label.data or {}).get("class", "cells"))
            if self._grid.orientation == "orthogonal":
                colliders += tiles_colliders(name, label, cells, self._grid.tile_size, self._assembly)
            else:
                colliders += self._slanted_runs(name, label, cells)
        for strip, uses in self._strips.items():
            colliders += self._strip_runs(strip, uses)
        for number, (part, label), which in self._apart:
            colliders += self._copies(part, label, self._cells.at(which), f"shape-{number}")
        return colliders

    def _key(self, label: Label) -> tuple[str, str]:
        key = label.key()
        self._labels[key] = label
        return key

    def _filled_by_label(self) -> list[tuple[Label, Cells]]:
        groups = [(self._labels[key], self._cells.at(np.concatenate(uses))) for key, uses in self._filled.items()]
        if len(groups) <= _MOST_GRIDS or self._grid.orientation != "orthogonal":
            return groups
        if sum(cells.area() for _, cells in groups) <= max(_SMALL_TOTAL, _MOST_GRIDS * self._cells.area()):
            return groups
        by_channel: dict[str, list[Cells]] = {}
        for label, cells in groups:
            by_channel.setdefault(label.channel, []).append(cells)
        self._assembly.report.left_out["set(s) of tile properties, too many to give each a grid"] += len(groups)
        return [(Label(channel), Cells.joined(sets)) for channel, sets in by_channel.items()]

    def _slanted_runs(self, name: str, label: Label, cells: Cells) -> list[Collider]:
        firsts, lengths = runs(*self._grid.on_lattice(cells), _LONGEST_SLANTED_RUN)
        outline, step = np.array(self._grid.outline), np.array(self._grid.lattice.x_axis)

        def joined(length: int) -> Part:
            union = shapely.union_all([shapely.Polygon(outline + step * index) for index in range(length)])
            points = shapely.get_coordinates(union.simplify(0).normalize())[:-1]
            self._assembly.check_size(points)
            return Part(Polygon(points=points.tolist()), (0, 0))

        return self._runs(joined, label, cells.at(firsts), lengths, name)

    def _strip_runs(self, strip: _Strip, uses: list[tuple[int, Integers]]) -> list[Collider]:
        cells = self._cells.at(np.concatenate([which for _, which in uses]))
        numbers = np.repeat([number for number, _ in uses], [len(which) for _, which in uses])
        firsts, lengths = runs(cells[strip.axis], cells[1 - strip.axis], _LONGEST_RUN)

        @cache
        def joined(length: int) -> Part:
            low, high = np.reshape(strip.bounds, (2, 2))
            high[strip.axis] += (length - 1) * self._grid.tile_size[strip.axis]
            self._assembly.check_size([low, high])
            return Part(Box(size=(high - low).tolist()), ((low + high) / 2).tolist())

        colliders, label = [], self._labels[strip.label_key]
        for number in np.unique(numbers).tolist():
            own = numbers[firsts] == number
            colliders += self._runs(joined, label, cells.at(firsts[own]), lengths[own], f"shape-{number}")
        return colliders

    def _runs(
        self, joined: Callable[[int], Part], label: Label, firsts: Cells, lengths: Integers, name: str
    ) -> list[Collider]:
        self._assembly.expect_colliders(len(lengths))
        colliders = []
        for length in np.unique(lengths).tolist():
            colliders += self._copies(joined(length), label, firsts.at(lengths == length), name)
        return colliders

    def _copies(self, part: Part, label: Label, cells: Cells, name: str) -> list[Collider]:
        """One collider in each cell. They share their shape."""
        offsets = (self._grid.anchors(cells) + part.position).round(9)
        self._assembly.check_reach(offsets)
        shared: dict[str, Any] = {"channel": label.channel, "shape": part.shape}
        shared |= {"rotation": part.rotation or None, "data": label.data}
        places = zip(cells.columns.tolist(), cells.rows.tolist(), *offsets.T.tolist(), strict=True)
        return [Collider(name=f"{name}@{column},{row}", offset=(x, y), **shared) for column, row, x, y in places]
