"""Tells when a level has settled, so that its ticks would do nothing but count, and skips them."""

import math

import numpy as np

from hitpoint_server.collision.state.tables import Rules
from hitpoint_server.level.engine import Engine
from hitpoint_server.level.tick import Tick

State = tuple[bytes, bytes]


class Settling:
    """A tick that starts from the same state as the last one, with no command in between, does the same."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._scene, self._world = engine, engine.scene, engine.scene.world
        self._collision_pass = engine.scene.collision_pass

    @property
    def is_idle(self) -> bool:
        """No collider changed in the last tick, or has since."""
        return self._collision_pass.is_idle and not self._world.changed_count

    @property
    def shortest_lifetime(self) -> float:
        if not self._engine.rule_table.entries:
            return math.inf
        rules = self._world.rules.array
        return float(rules["lifetime"][rules["actor"] != 0].min())

    def state(self) -> State:
        """All that a tick can change apart from colliders and lifetimes: velocities, ground and inputs."""
        if not self._engine.rule_table.entries:
            return b"", b""
        rules = self._world.rules.array.view(np.uint8).copy()
        rules.view(Rules.dtype)["lifetime"] = 0.0
        return rules.tobytes(), self._engine.controllers.controls.rows.array.view(np.uint8).tobytes()

    def ticks_ahead(self, before: State, tick: Tick) -> float:
        """How many ticks can be skipped after the latest, which started from `before`. It may be infinite."""
        if tick.has_notices or tick.change_count or tick.overloaded or not self.is_idle:
            return 0
        if self._scene.scratch.penetrating_count or self._engine.scenery.due:
            return 0
        if not self._collision_pass.occlusion.is_settled() or self.state() != before:
            return 0
        # The tick in which a lifetime ends has to be run, however it is rounded.
        return max(self.shortest_lifetime / self._world.tick_seconds - 2, 0)

    def skip(self, ticks: int) -> None:
        """At most as many as `ticks_ahead` gave, with no command in between."""
        seconds = ticks * self._world.tick_seconds
        self._world.time += seconds
        if self._engine.rule_table.entries:
            self._world.rules.array["lifetime"] -= seconds
        self._collision_pass.occlusion.skip(ticks)
        self._engine.skip_history(ticks)
