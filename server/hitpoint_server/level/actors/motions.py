"""The part of an actor that changes from tick to tick, as arrays. Whoever saves a level reads it here."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.state.motions import refresh_motions
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.compiled import Span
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
        self._engine, self._world, self._rule_entries = engine, engine.scene.world, engine.rule_table.entries

    @property
    def has_rules(self) -> bool:
        """Without movement rules or blocking, a tick changes no actor."""
        return bool(self._rule_entries or self._world.blocking_channels)

    def of(self, handles: NDArray[np.int64]) -> NDArray[np.int64]:
        """Each one's `MOTION`, as a row of words. `velocity` and `lifetime` mean something only if it has them."""
        records = np.zeros((len(handles), 1 + MOTION[self._world.dimensions].itemsize // 8), np.int64)
        self.refresh(handles, records, np.zeros(len(handles), np.bool_), -1)
        return records[:, 1:]

    def refresh(
        self, handles: NDArray[np.int64], records: NDArray[np.int64], differed: NDArray[np.bool_], tick: int
    ) -> tuple[int, int]:
        """As `refresh_motions`, with a row of `records` for each handle."""
        return refresh_motions(self._world, Span(handles), Span(records.reshape(-1)), Span(differed), tick)

    def count_colliders(self, handles: Collection[int]) -> int:
        return int(self._engine.directory.read(list(handles)).array["colliders"].sum())

    def are_alive(self, handles: NDArray[np.int64]) -> NDArray[np.bool_]:
        alive: NDArray[np.bool_] = (self._world.actors.array["handle"][handles & SLOT_MASK] == handles) & (handles != 0)
        return alive

    def actors_with(self, colliders: NDArray[np.int64]) -> NDArray[np.int64]:
        """A stale handle gives nothing, or the actor that has its row now."""
        rows = colliders & SLOT_MASK
        definitions = self._world.bodies.array["definition"][rows[rows < len(self._world.bodies)]]
        actors: NDArray[np.int64] = self._world.definitions.array["actor"][definitions]
        return actors
