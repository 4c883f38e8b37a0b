"""Tells a tool that draws a level what has changed since it last asked, with or without a tick in between."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.frames import POSE
from hitpoint_server.collision.state.tables import IN_PLAY, SCENERY, SLOT_BITS, SLOT_MASK, STATIC
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.build.grids import Grid
from hitpoint_server.level.engine import Engine

# A large level is told in installments, with ticks in between. A shape is never split.
_MOST_COLLIDERS = 2000
_MOST_TABLE_NUMBERS = 500_000


class _ToldGrid(NamedTuple):
    grid: Grid
    rest: tuple[Any, ...]
    """All else that it was told of the collider."""


@dataclass
class Surveyed:
    """What one asker has been told."""

    labels: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    """For each row, the label that it knows there, or 0."""
    tick: int | None = None
    grids: dict[int, _ToldGrid] = field(default_factory=dict)
    """By row, for the tiles and heightfields that it knows."""


class Findings(NamedTuple):
    removed: list[int]
    colliders: list[dict[str, Any]]
    more: bool
    poses: NDArray[np.void]
    edited: list[dict[str, Any]]


def survey(engine: Engine, told: Surveyed) -> Findings:
    """Brings `told` up to date."""
    world = engine.scene.world
    bodies = world.bodies.array
    labels = np.where(bodies["definition"], world.definitions.array["label"][bodies["definition"]], 0)
    known = np.pad(told.labels, (0, len(labels) - len(told.labels)))
    edited, dug = _edits(engine, told, known, labels)
    known[dug] = labels[dug]
    differs = known != labels
    removed = known[differs & (known != 0)].tolist()
    known[differs] = 0
    moved = np.flatnonzero((known != 0) & (bodies["logged"] >> SLOT_BITS > (told.tick or 0)))
    waiting = np.flatnonzero(known != labels)
    colliders = _installment(engine, waiting[:_MOST_COLLIDERS])
    new = waiting[: len(colliders)]
    known[new] = labels[new]
    for row in new[bodies["flags"][new] & SCENERY != 0].tolist():
        if (now := _grid_at(engine, row)) is not None:
            told.grids[row] = now
    told.labels, told.tick = known, engine.scene.frame_store.tick
    poses = _poses(engine, np.concatenate([new, moved]), labels)
    return Findings(removed, colliders, len(new) < len(waiting), poses, edited)


def _grid_at(engine: Engine, row: int) -> _ToldGrid | None:
    slot = engine.scene.definition_of_row[row]
    if not isinstance(built := engine.labels.shapes[slot], BuiltShape) or built.grid is None:
        return None
    definition = engine.scene.world.definitions.array[slot]
    return _ToldGrid(built.grid, tuple(int(definition[name]) for name in ("collider", "flags", "channel")))


def _edits(
    engine: Engine, told: Surveyed, known: NDArray[np.int64], labels: NDArray[np.int64]
) -> tuple[list[dict[str, Any]], list[int]]:
    """The colliders in which only cells have changed, and their rows. It forgets the grids of other changed ones."""
    edited, rows = [], []
    for row in [row for row in told.grids if known[row] != labels[row]]:
        before, now = told.grids.pop(row), _grid_at(engine, row)
        if now is not None and now.rest == before.rest and now.grid.is_edit_of(before.grid):
            edited.append(
                {"label": int(labels[row]), "was": int(known[row]), "cells": now.grid.cells_since(before.grid)}
            )
            told.grids[row] = now
            rows.append(row)
    return edited, rows


def _installment(engine: Engine, rows: NDArray[np.int64]) -> list[dict[str, Any]]:
    world, described, numbers = engine.scene.world, [], 0
    definitions = world.definitions.array[world.bodies.array["definition"][rows]]
    for number, flags, order in definitions[["label", "flags", "channel"]].tolist():
        label = engine.labels.by_slot[number & SLOT_MASK]
        shape = engine.reader.shape(number, arrays=True)
        state = {"order": order, "shape": shape, "static": bool(flags & STATIC), "enabled": bool(flags & IN_PLAY)}
        described.append({"label": number, **label.side(with_data=False), **state})
        numbers += sum(map(_numbers_in, shape.values()))
        if numbers > _MOST_TABLE_NUMBERS:
            break
    return described


def _numbers_in(value: object) -> int:
    if isinstance(value, list) and isinstance(value[0], list):
        return len(value) * len(value[0])
    return math.prod(value.shape) if isinstance(value, np.ndarray) else 0


def _poses(engine: Engine, rows: NDArray[np.int64], labels: NDArray[np.int64]) -> NDArray[np.void]:
    world, dimensions = engine.scene.world, engine.space.dimensions
    rotations = world.transforms.array["rotation"][rows]
    poses = np.empty(len(rows), POSE[dimensions])
    poses["actor"], poses["scale"] = labels[rows], world.transforms.array["scale"][rows]
    poses["position"] = world.bodies.array["position"][rows, :dimensions]
    poses["rotation"] = 2.0 * np.arctan2(rotations[:, 2], rotations[:, 3]) if dimensions == 2 else rotations
    return poses
