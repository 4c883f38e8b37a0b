"""Tells a tool that draws a level what has changed since it last asked, with or without a tick in between."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.frames import POSE
from hitpoint_server.collision.state.tables import IN_PLAY, SLOT_BITS, SLOT_MASK, STATIC
from hitpoint_server.level.engine import Engine

# A large level is told in installments, with ticks in between. A shape is never split.
_MOST_COLLIDERS = 2000
_MOST_TABLE_NUMBERS = 500_000


@dataclass
class Surveyed:
    """What one asker has been told."""

    labels: NDArray[np.int64] = field(default_factory=lambda: np.empty(0, np.int64))
    """For each row, the label that it knows there, or 0."""
    tick: int | None = None


class Findings(NamedTuple):
    removed: list[int]
    colliders: list[dict[str, Any]]
    more: bool
    poses: NDArray[np.void]


def survey(engine: Engine, told: Surveyed) -> Findings:
    """Brings `told` up to date."""
    world = engine.scene.world
    bodies = world.bodies.array
    labels = np.where(bodies["definition"], world.definitions.array["label"][bodies["definition"]], 0)
    known = np.pad(told.labels, (0, len(labels) - len(told.labels)))
    differs = known != labels
    removed = known[differs & (known != 0)].tolist()
    known[differs] = 0
    moved = np.flatnonzero((known != 0) & (bodies["logged"] >> SLOT_BITS > (told.tick or 0)))
    waiting = np.flatnonzero(known != labels)
    colliders = _installment(engine, waiting[:_MOST_COLLIDERS])
    new = waiting[: len(colliders)]
    known[new] = labels[new]
    told.labels, told.tick = known, engine.scene.frame_store.tick
    return Findings(removed, colliders, len(new) < len(waiting), _poses(engine, np.concatenate([new, moved]), labels))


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
