"""Owns the memory of a level's sightings, and runs their filter after each pass."""

import math
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.contacts.buffer import ContactBuffer
from hitpoint_server.collision.contacts.outcome import Outcome
from hitpoint_server.collision.long_work import ANY_TESTS, brief_tests, has_time, offload
from hitpoint_server.collision.sight.line_of_sight import OccluderCache
from hitpoint_server.collision.sight.sightings import TESTS_A_SECOND, Sighting, Sightings, filter_events
from hitpoint_server.collision.state.tables import BULLET, SLOT_BITS, SLOT_MASK, Word
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Int32, Span

_MOST_CACHES = 8192
"""Each takes about 1 KiB."""


class Occlusion:
    def __init__(self, world: World) -> None:
        self._world, self._sightings, self._count = world, Sightings(), 0
        self._channels = self._room = 0
        self._cached: float = -1
        """How many sightings there are enough caches for."""
        self.is_on = False
        """Some sensor has occluders, or had at the last tick."""
        self._calm = 0
        """For how many ticks nothing has changed that a sighting depends on."""
        self._longest_period = 0.0
        """In ticks. A test that was put off at a higher `tick_rate` stays put off."""
        self._standing: Span[Sighting] = Span.empty(Sighting, 0)
        self._spare: Span[Sighting] = Span.empty(Sighting, 0)
        self._types: Span[Int32] = Span.empty(Int32, 0)
        self._spent: Span[int] = Span.empty(int, 0)
        self._last_shown: Span[Word] = Span.empty(Word, 0)

    def configure(self, channels: int, optics: Mapping[int, tuple[int, float, float]]) -> None:
        """`optics` has the occluders, `peek` and `linger` of each of those channels, by its order."""
        sightings = self._sightings
        sightings.channels, sightings.occluders = channels, 0
        for order, fields in optics.items():
            sightings.optics.array[order] = fields
            sightings.occluders |= fields[0]
        self._channels, self.is_on = channels, self.is_on or channels != 0
        self._calm = 0

    def note_tick_rate(self, tick_rate: float) -> None:
        self._longest_period = max(self._longest_period, tick_rate / TESTS_A_SECOND)

    def filter(self, buffer: ContactBuffer, outcome: Outcome, has_merged: bool) -> Outcome:
        events, exits, enters, limit, spent = outcome
        self._calm = 0 if has_merged else self._calm + 1
        if not len(events) <= self._room <= 8 * len(events) + 1024 or self._count > self._cached:
            self._make_room(len(events))
        words: Span[Word] = Span(np.frombuffer(events, Word.dtype))
        shown: Span[Word] = Span(np.empty_like(words.array))
        arrays = self._standing, self._count, self._spare, words, self._last_shown, shown, self._types, self._spent
        go_on = partial(filter_events, self._sightings, self._world, buffer, *arrays, exits, enters, has_merged)
        counts = go_on(brief_tests())
        while counts[0] < 0:
            counts = go_on(brief_tests()) if has_time() else offload(partial(go_on, ANY_TESTS))
        self._count, exits, enters, stays, spent_count, fits = counts
        self._standing, self._spare, self._last_shown = self._spare, self._standing, shown
        self.is_on, records = self._channels != 0, np.frombuffer(shown.array, events.dtype, exits + enters + stays)
        records.setflags(write=False)
        if spent_count:
            spent += tuple(self._spent.array[:spent_count].tolist())
        return Outcome(records, exits, enters, limit or (None if fits else "max_part_tests"), spent)

    def is_settled(self) -> bool:
        """Whether each sighting has been tested since anything changed, and none is shown only for its `linger`."""
        if not (self.is_on and self._count):
            return True
        if self._calm <= self._longest_period:
            return False
        standing = self._standing.array[: self._count]
        return bool((standing["seen_at"][standing["is_shown"]] >= self._world.history.open - self._calm).all())

    def skip(self, ticks: int) -> None:
        """For ticks that are left out of a settled level. What was in sight has been so all along."""
        if self._count:
            standing = self._standing.array[: self._count]
            standing["seen_at"] += ticks
            standing["due"] += ticks

    def hides(self, colliders: Collection[int]) -> bool:
        """Whether the last tick left out a contact of the two with these handles."""
        rows, standing = [collider & SLOT_MASK for collider in colliders], self._standing.array[: self._count]
        return not standing["is_shown"][standing["key"] == min(rows) << SLOT_BITS | max(rows)].all()

    def has_seeing_bullet(self, keys: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each pair, whether a side is a bullet's sensor with occluders. Only a sight test can use that up."""
        sides: Any = self._world.bodies.array[np.stack([keys >> SLOT_BITS, keys & SLOT_MASK])]
        sees = self._channels >> sides["channel"].astype(np.int64) & 1 != 0
        return np.asarray((sees & (sides["flags"] & BULLET != 0)).any(axis=0))

    def _make_room(self, events: int) -> None:
        self._room = room = max(events, self._count) * 5 // 4
        self._standing, self._spare = self._standing.part(0, self._count).grown(room), Span.empty(Sighting, room)
        self._types, self._spent = Span.empty(Int32, room), Span.empty(int, room)
        if self._count > self._cached:
            caches = min(4 << self._count.bit_length(), _MOST_CACHES)
            self._sightings.caches = Span.zeros(OccluderCache, caches)
            self._cached = caches // 4 if caches < _MOST_CACHES else math.inf
