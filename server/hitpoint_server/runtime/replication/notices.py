"""A tick's corrections, removals, signals and messages, sorted so that each of many players finds its own at once."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from hitpoint_server.level import Notice, Tick
from hitpoint_server.runtime.replication.watches import ResolvedWatch, WatchTable

Told = dict[bytes, list[Notice]]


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
        if with_signals and self._tick.players:
            told[b"players"] = list(self._tick.players)
        return told

    def by_place(self, watches: list[ResolvedWatch], table: WatchTable, with_signals: bool) -> dict[int, Told]:
        """For those of the watches that get any. `table` is theirs."""
        places: Iterable[int] = range(len(watches))
        if not (with_signals and (self._tick.signals or self._tick.players)):
            table.of(watches)
            places = {
                *table.wide_places,
                *(place for actor in self._by_actor for place in table.places_of.get(actor, ())),
            }
        return {place: told for place in places if (told := self.for_view(watches[place], with_signals))}

    def messages_for(self, subject: str | None) -> list[Notice]:
        """In the order that they were sent."""
        indexes = sorted(self._by_subject.get(None, []) + self._by_subject.get(subject, []))
        return [self._tick.messages[index].notice for index in indexes]

    @cached_property
    def _by_subject(self) -> dict[str | None, list[int]]:
        """None has the messages for all."""
        indexes: dict[str | None, list[int]] = defaultdict(list)
        for index, (subjects, _) in enumerate(self._tick.messages):
            for subject in (None,) if subjects is None else subjects:
                indexes[subject].append(index)
        return indexes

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
