"""Which of a project's levels are imported, and where each lies."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.affine import Pair
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.ldtk.documents import Level, Project, World
from hitpoint_server.maps.selection import normalized_name

_WORLD_GAP = 1024
"""In pixels, between two worlds."""


class PlacedLevel(NamedTuple):
    """An LDtk level, with its world and its position."""

    level: Level
    world: str
    """Empty in a project of one world."""
    origin: Pair

    @property
    def name(self) -> str:
        return f"{self.world}/{self.level.identifier}" if self.world else self.level.identifier


def selected_levels(project: Project, wanted: str | None, notes: list[str]) -> list[PlacedLevel]:
    worlds = project.worlds or [project]
    levels = [placed for world in worlds for placed in _laid_out(world, world.identifier if len(worlds) > 1 else "")]
    if wanted is not None:
        name = normalized_name(wanted)
        for spelt in (lambda placed: (placed.name, placed.level.iid or ""), lambda placed: (placed.level.identifier,)):
            found = [placed for placed in levels if name in map(normalized_name, spelt(placed))]
            if len(found) == 1:
                return [found[0]._replace(origin=(0, 0))]
            if found:
                raise map_error(
                    f"several levels are called {quoted(wanted)}: {listed(placed.name for placed in found)}"
                )
        whole = [world for world in worlds if name and normalized_name(world.identifier) == name]
        if not whole:
            there = listed(placed.name for placed in levels)
            raise map_error(f"there is no level {quoted(wanted)}; there are: {there}", "map_level_not_found")
        levels = list(_laid_out(whole[0], whole[0].identifier if len(worlds) > 1 else ""))
    levels = _side_by_side(levels, notes)
    if len({placed.level.world_depth for placed in levels}) > 1:
        notes.append("levels of different depths share one plane and may overlap; --map-level takes one level")
    return levels


def _side_by_side(levels: list[PlacedLevel], notes: list[str]) -> list[PlacedLevel]:
    """Each world has coordinates of its own. One that would overlap an earlier world moves to the right of them all."""
    moved: list[PlacedLevel] = []
    taken: list[shapely.Polygon] = []
    for world, group in groupby(levels, lambda placed: placed.world):
        members, shift = list(group), 0.0
        bounds = _bounds(members)
        if any(bounds.intersects(earlier) for earlier in taken):
            shift = max(earlier.bounds[2] for earlier in taken) + _WORLD_GAP - bounds.bounds[0]
            place = f"the world {quoted(world)} is moved by {shift:.10g} along x, clear of the others"
            notes.append(f"{place}; --map-level takes one world in its own place")
        members = [placed._replace(origin=(placed.origin[0] + shift, placed.origin[1])) for placed in members]
        taken.append(_bounds(members))
        moved += members
    return moved


def _bounds(levels: list[PlacedLevel]) -> shapely.Polygon:
    origins = np.array([placed.origin for placed in levels])
    far_corners = origins + np.array([(placed.level.px_wid, placed.level.px_hei) for placed in levels])
    (left, top), (right, bottom) = origins.min(axis=0).tolist(), far_corners.max(axis=0).tolist()
    return shapely.box(float(left), float(top), float(right), float(bottom))


def _laid_out(world: World, name: str) -> Iterator[PlacedLevel]:
    """A linear layout saves an order, and -1 for places. Its levels go edge to edge."""
    unplaced = all((level.world_x, level.world_y) == (-1, -1) for level in world.levels)
    linear = unplaced and world.world_layout not in ("Free", "GridVania")
    x = y = 0.0
    for level in world.levels:
        yield PlacedLevel(level, name, (x, y) if linear else (level.world_x, level.world_y))
        if world.world_layout == "LinearVertical":
            y += level.px_hei
        else:
            x += level.px_wid
