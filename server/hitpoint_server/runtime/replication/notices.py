"""A tick's corrections, removals and signals, sorted so that each of many players finds its own at once."""

from collections import defaultdict
from functools import cached_property

from hitpoint_server.level import Notice, Tick
from hitpoint_server.runtime.replication.watches import ResolvedWatch


class Notices:
    def __init__(self, tick: Tick) -> None:
        self._tick = tick

    def for_view(self, resolved: ResolvedWatch, with_signals: bool) -> dict[bytes, list[Notice]]:
        """By the field of the tick message that they go in."""
        told: dict[bytes, list[Notice]] = {}
        if self._watchable:
            for index in self._covered_by(resolved):
                name, notice = self._watchable[index]
                told.setdefault(name, []).append(notice)
        if with_signals and self._tick.signals:
            told[b"signals"] = list(self._tick.signals)
        return told

    def _covered_by(self, resolved: ResolvedWatch) -> list[int]:
        if resolved.everything or resolved.orders:
            return [index for index, (_, notice) in enumerate(self._watchable) if resolved.covers(notice)]
        return sorted(index for actor in resolved.actors for index in self._by_actor.get(actor, ()))

    @cached_property
    def _watchable(self) -> list[tuple[bytes, Notice]]:
        tick = self._tick
        fields = {b"corrections": tick.corrections, b"crushed": tick.crushed, b"despawned": tick.despawned}
        return [(name, notice) for name, notices in fields.items() for notice in notices]

    @cached_property
    def _by_actor(self) -> dict[int, list[int]]:
        indexes = defaultdict(list)
        for index, (_, notice) in enumerate(self._watchable):
            indexes[notice.actor].append(index)
        return indexes
