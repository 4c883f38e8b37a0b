"""The part of an actor that changes from tick to tick, as arrays. Whoever saves a level reads it here."""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK
from hitpoint_server.level.engine import Engine

MOTION = {
    dimensions: np.dtype(
        [
            ("position", "<f8", dimensions),
            ("rotation", "<f8", () if dimensions == 2 else 4),
            ("scale", "<f8"),
            ("velocity", "<f8", dimensions),
            ("lifetime", "<f8"),
        ]
    )
    for dimensions in (2, 3)
}


class Motions:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._world = engine, engine.scene.world

    @property
    def has_rules(self) -> bool:
        """Without movement rules, a tick changes no actor."""
        return bool(self._engine.rulebook)

    def of(self, handles: NDArray[np.int64]) -> NDArray[Any]:
        """`velocity` and `lifetime` mean something only for an actor that has them."""
        dimensions, world = self._engine.space.dimensions, self._world
        poses, motions = self._engine.roster.poses(handles, dimensions), np.empty(len(handles), MOTION[dimensions])
        for field in ("position", "rotation", "scale"):
            motions[field] = poses[field]
        rules = world.actors.array["rules"][handles & SLOT_MASK]
        motions["velocity"] = world.rules.array["velocity"][rules, :dimensions]
        motions["lifetime"] = world.rules.array["lifetime"][rules]
        return motions

    def stirred_after(self, tick: int) -> NDArray[np.int64]:
        """The living actors that may have changed since that tick. One may be there more than once."""
        world = self._world
        rows = np.flatnonzero(world.bodies.array["logged"] >> SLOT_BITS > tick)
        handles = np.concatenate((self._actors_in(rows), world.rules.array["actor"]))
        return handles[self.are_alive(handles)]

    def count_colliders(self, handles: Collection[int]) -> int:
        return int(self._engine.roster.read(list(handles)).array["colliders"].sum())

    def are_alive(self, handles: NDArray[np.int64]) -> NDArray[np.bool_]:
        alive: NDArray[np.bool_] = (self._world.actors.array["handle"][handles & SLOT_MASK] == handles) & (handles != 0)
        return alive

    def actors_with(self, colliders: NDArray[np.int64]) -> NDArray[np.int64]:
        """A stale handle gives nothing, or the actor that has its row now."""
        rows = colliders & SLOT_MASK
        return self._actors_in(rows[rows < len(self._world.bodies)])

    def _actors_in(self, rows: NDArray[np.int64]) -> NDArray[np.int64]:
        actors: NDArray[np.int64] = self._world.forms.array["actor"][self._world.bodies.array["form"][rows]]
        return actors
