"""One collision pass, from the rows that changed to an array of events."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER
from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.broadphase.candidates import Candidates
from hitpoint_server.collision.contacts.buffer import ContactBuffer, ContactPair, publish
from hitpoint_server.collision.contacts.merge import merge_contacts
from hitpoint_server.collision.contacts.outcome import Outcome
from hitpoint_server.collision.contacts.overload import Overload
from hitpoint_server.collision.long_work import ANY_TESTS, brief_tests, offload
from hitpoint_server.collision.movement.bullets import BulletHit, list_bullet_hits, settle_bullet_hits
from hitpoint_server.collision.sight.occlusion import Occlusion
from hitpoint_server.collision.sorted_sets import distinct
from hitpoint_server.collision.state.edits import clear_marks
from hitpoint_server.collision.state.tables import Word
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, entry

_NO_KEYS: Span[int] = Span.zeros(int, 0)
_LEAST_LEAD = 16
_BLOCKS = 3
_FLOOD = 20_000
_MANY_NEW_SIGHTINGS = 500


class _EventBlock:
    """Memory for one tick's events, which is used again once nobody holds them: fresh pages cost more than the pass."""

    def __init__(self, records: int, dtype: np.dtype[Any]) -> None:
        self.records, self._dtype = records, dtype
        self.words: Span[Word] = Span.empty(Word, records * dtype.itemsize // Word.dtype.itemsize)
        self._read_only = self.words.array.view(np.uint8).data.toreadonly()
        self.shared: Callable[[], object] = lambda: None

    def share(self, start: int, count: int) -> NDArray[Any]:
        # Every slice of this array refers to it, so it lives as long as any of them does.
        events = np.frombuffer(self._read_only, self._dtype, count, start * self._dtype.itemsize)
        self.shared = weakref.ref(events)
        return events


class Pass:
    def __init__(self, world: World, limits: LevelLimits) -> None:
        self._world, self._dimensions, self._most = world, world.dimensions, limits.max_contacts
        self._candidates = Candidates(world, limits.max_candidate_pairs)
        self._buffer, self._dtype = ContactBuffer(), EVENT[world.dimensions]
        self._blocks: deque[_EventBlock] = deque(maxlen=_BLOCKS)
        self._last = Outcome(_EventBlock(0, self._dtype).share(0, 0), 0, 0)
        self._shown = self._last
        """The same, without what sensors can't see."""
        self.occlusion = Occlusion(world)
        self._settled = True
        self.is_idle = False
        """The last pass had nothing to test."""
        self._last_tests = 0
        self._room, self._most_work = 0, limits.max_part_tests
        self.overload: Overload | None = None
        """What the last pass held back."""
        self._pairs: Span[ContactPair] = Span.empty(ContactPair, 0)
        self._spare_pairs: Span[ContactPair] = Span.empty(ContactPair, 0)
        """Kernels point the contact buffer at these and at the blocks, so it is this class that keeps them alive."""

    @property
    def contact_count(self) -> int:
        return len(self._shown.events) - self._shown.exits

    @property
    def overloaded_by(self) -> str | None:
        return self._shown.overloaded_by

    def contacts(self) -> NDArray[Any]:
        """The pairs that touched at the last pass, as enters."""
        contacts = np.frombuffer(bytearray(self._shown.events[self._shown.exits :].data), self._dtype)
        contacts["type"] = ENTER
        return contacts

    def run(self) -> Outcome:
        is_needed = not self._settled or self._world.changed_count > 0
        self._shown = outcome = self._find_contacts() if is_needed else self._last
        self.is_idle, self._last_tests = not is_needed, self._last_tests if is_needed else 0
        if self.occlusion.is_on:
            self._shown = offload(
                lambda: self.occlusion.filter(self._buffer, outcome, is_needed), outcome.enters > _MANY_NEW_SIGHTINGS
            )
        return self._shown

    def _find_contacts(self) -> Outcome:
        buffer, world, last = self._buffer, self._world, self._last
        found, standing = self._candidates.find(), len(last.events) - last.exits
        lead = min(2 * (last.exits + last.enters), standing) + _LEAST_LEAD
        block, self.overload = self._free_block(lead + standing), None
        self._pairs, self._spare_pairs = self._spare_pairs, self._pairs
        keys, key_count = found or (_NO_KEYS, -1)
        self._make_room(max(min(standing + key_count, self._most), standing) + 2)
        _start_merge(buffer, standing, self._pairs, block.words, lead)
        # The last pass was short, or this one wouldn't be on the event loop. Each pair is at least one test.
        work = min(brief_tests() + 2 * self._last_tests - key_count, self._most_work)
        fits, published, exits, enters, stays, tests = _merge(buffer, world, keys, key_count, self._most, work)
        if not fits and work < self._most_work and tests > work:
            fits, published, exits, enters, stays, tests = offload(
                lambda: _merge(buffer, world, keys, key_count, self._most, self._most_work)
            )
        self._last_tests = key_count + tests if fits else 0
        if not fits:
            self.overload = offload(lambda: self._shed(found, standing))
        spent: tuple[int, ...] = ()
        if not published:
            spent = self._settle_bullets() if buffer.bullet_count else ()
            exits, enters, stays = buffer.exit_count, buffer.enter_count, buffer.stay_count
            if exits + enters > lead:
                block, lead = self._with_longer_lead(block, lead, exits + enters, stays), exits + enters
            publish(buffer, self._dimensions)
        events = block.share(lead - exits - enters, exits + enters + stays)
        self._last = Outcome(events, exits, enters, self.overload.limit if self.overload else None, spent)
        self._settled = fits and not (exits or enters)
        return self._last

    def _shed(self, found: tuple[Span[int], int] | None, standing: int) -> Overload:
        """Merges again, holding back more for each limit that is in the way."""
        buffer, world, most, work = self._buffer, self._world, self._most, self._most_work
        limit = "max_candidate_pairs" if found is None else _limit_reached(buffer)
        overload = Overload(world, self._spare_pairs.array["key"][:standing].copy(), limit)
        listed, count = found or overload.search_around_piles(self._candidates)
        keys, buffer.is_shedding = distinct(listed.array[:count]), True
        while True:
            if limit == "max_contacts":
                keys, most = overload.shed_crowded(keys, most), 2 * most
            elif limit == "max_part_tests":
                keys, work = overload.shed_costly(keys), ANY_TESTS
            self._make_room(max(min(standing + len(keys), most), standing) + 2)
            buffer.after, buffer.frozen, buffer.work.remaining = self._pairs, Span(overload.frozen), work
            if merge_contacts(buffer, world, Span(keys), len(keys), most):
                break
            limit = _limit_reached(buffer)
        buffer.is_shedding = False
        clear_marks(world)
        overload.mark_for_retry()
        return overload

    def _make_room(self, most: int) -> None:
        """For that many contacts."""
        # After a flood of enters, as at a level's first tick, new lists give its pages back.
        if not most <= self._room <= 8 * most + 1024 or self._last.enters > _FLOOD:
            self._room = most * 5 // 4
            self._buffer.exits, self._buffer.enters = (_EventBlock(self._room, self._dtype).words for _ in range(2))
        self._pairs = self._pairs.scratch(most)

    def _free_block(self, records: int) -> _EventBlock:
        for block in self._blocks:
            if records <= block.records <= 2 * records and block.shared() is None:
                return block
        self._blocks.append(_EventBlock(records * 9 // 8, self._dtype))
        return self._blocks[-1]

    def _with_longer_lead(self, block: _EventBlock, lead: int, longer: int, stays: int) -> _EventBlock:
        roomier, size = _EventBlock(longer + stays, self._dtype), self._dtype.itemsize // Word.dtype.itemsize
        roomier.words.array[longer * size :] = block.words.array[lead * size : (lead + stays) * size]
        _point_at(self._buffer, roomier.words, longer)
        return roomier

    def _settle_bullets(self) -> tuple[int, ...]:
        bullet_hits = Span.empty(BulletHit, self._buffer.bullet_count)
        list_bullet_hits(self._buffer, self._world, bullet_hits)
        order = np.lexsort([bullet_hits.array[field] for field in ("younger", "elder", "fraction")])
        if self.occlusion.is_on:
            keys = self._pairs.array["key"][bullet_hits.array["place"][order]]
            order = order[~self.occlusion.has_seeing_bullet(keys)]
        spent = Span.empty(int, 2 * len(bullet_hits))
        return tuple(
            spent.array[: settle_bullet_hits(self._buffer, self._world, bullet_hits, Span(order), spent)].tolist()
        )


def _limit_reached(buffer: ContactBuffer) -> str:
    return "max_part_tests" if buffer.work.remaining < 0 else "max_contacts"


@entry
def _point_at(buffer: ContactBuffer, events: Span[Word], lead: int) -> None:
    """Set from Python, the contact buffer would keep this block's memory long after it has moved on."""
    buffer.events, buffer.lead = events, lead


@entry
def _start_merge(buffer: ContactBuffer, standing: int, pairs: Span[ContactPair], events: Span[Word], lead: int) -> None:
    """From the last pass's results."""
    buffer.before, buffer.before_count, buffer.after = buffer.after, standing, pairs
    buffer.last_events, buffer.last_lead = buffer.events, buffer.lead
    _point_at(buffer, events, lead)


@entry
def _merge(
    buffer: ContactBuffer, world: World, keys: Span[int], key_count: int, most: int, work: int
) -> tuple[bool, bool, int, int, int, int]:
    """A negative `key_count` says that the search was over its budget. `work` may be less than the pass's budget.

    Gives whether it kept to those, whether its events could be published, its exits, enters and stays, and its tests.
    """
    buffer.work.remaining = work
    fits = key_count >= 0 and work >= 0 and merge_contacts(buffer, world, keys, key_count, most)
    tests = work - buffer.work.remaining
    buffer.work.remaining = world.max_part_tests - tests
    if not fits:
        return False, False, 0, 0, 0, tests
    clear_marks(world)
    is_ready = buffer.bullet_count == 0 and buffer.exit_count + buffer.enter_count <= buffer.lead
    if is_ready:
        publish(buffer, world.dimensions)
    return True, is_ready, buffer.exit_count, buffer.enter_count, buffer.stay_count, tests
