"""The moves that a tick makes by itself, in their fixed order: flying blockers, push-out, inputs, and other flight."""

from collections.abc import Callable, Sequence

from hitpoint_server.collision.movement.flight import fly
from hitpoint_server.collision.movement.penetrations import Crush, list_crushes, queue_push_outs
from hitpoint_server.collision.movement.push_out import push_out
from hitpoint_server.collision.scene import Scene
from hitpoint_server.compiled import Span
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.movement.corrections import Corrections
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY


class Dynamics:
    __slots__ = ("_labels", "_rule_table", "_scene", "_scratch", "_space", "_world")

    def __init__(self, scene: Scene, space: Space, labels: Labels, rule_table: RuleTable) -> None:
        self._scene, self._space, self._labels, self._rule_table = scene, space, labels, rule_table
        self._world, self._scratch = scene.world, scene.scratch

    def advance(self, run_inputs: Callable[[], None] | None) -> tuple[Corrections | None, Sequence[tuple[int, int]]]:
        """Gives the corrections, and the handles of each actor that is crushed in this tick and of its crusher."""
        scratch = self._scratch
        if self._world.blocking_channels:
            if self._rule_table.flying_first:
                self._fly(blockers=True)
            self._push_out()
        if run_inputs is not None:
            run_inputs()
        if self._rule_table.entries:
            self._fly(blockers=False)
        corrections = Corrections(self._scene, self._labels, self._space, NOBODY) if scratch.correction_count else None
        return corrections, self._crushes() if scratch.penetrating_count else ()

    def _fly(self, blockers: bool) -> None:
        count = len(self._world.rules)
        self._scene.expect_moves(count)
        self._scene.run_moves(fly, 1, count, blockers)

    def _push_out(self) -> None:
        while (count := queue_push_outs(self._world, self._scratch)) < 0:
            self._scene.grow_move_scratch()
        if count:
            self._scratch.penetrating.array[:count].sort()
            self._scene.run_moves(push_out, 0, count, count)

    def _crushes(self) -> list[tuple[int, int]]:
        crushes = Span.empty(Crush, self._scratch.penetrating_count)
        listed: list[tuple[int, int]] = crushes.array[: list_crushes(self._world, self._scratch, crushes)].tolist()
        return listed
