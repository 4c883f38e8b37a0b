"""One collision pass, from the rows that changed to an array of events."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER
from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.contacts import merge_contacts
from hitpoint_server.collision.edits import clear_marks
from hitpoint_server.collision.ledger import Ledger, Tie, publish
from hitpoint_server.collision.movement.bullets import Strike, list_strikes, settle_strikes
from hitpoint_server.collision.overload import Overload
from hitpoint_server.collision.pairs.candidates import Candidates
from hitpoint_server.collision.sorted_sets import distinct
from hitpoint_server.collision.tables import Word
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, entry

_NO_KEYS: Span[int] = Span.zeros(int, 0)
_ANY_WORK = 2**62
_LEAST_LEAD = 16
_SHEETS = 3
_FLOOD = 20_000


class Outcome(NamedTuple):
    events: NDArray[Any]
    exits: int
    enters: int
    overloaded_by: str | None = None
    """The name of the limit that the pass went over."""
    spent: tuple[int, ...] = ()
    """The handles of the bullets that hit."""


class _Sheet:
    """Memory for one tick's events, which is used again once nobody holds them: fresh pages cost more than the pass."""

    def __init__(self, records: int, dtype: np.dtype[Any]) -> None:
        self.records, self._dtype = records, dtype
        self.words: Span[Word] = Span.empty(Word, records * dtype.itemsize // Word.dtype.itemsize)
        self._read_only = self.words.array.view(np.uint8).data.toreadonly()
        self.lent: Callable[[], object] = lambda: None

    def lend(self, start: int, count: int) -> NDArray[Any]:
        # Every slice of this array refers to it, so it lives as long as any of them does.
        events = np.frombuffer(self._read_only, self._dtype, count, start * self._dtype.itemsize)
        self.lent = weakref.ref(events)
        return events


class Pass:
    def __init__(self, world: World, limits: LevelLimits) -> None:
        self._world, self._dimensions, self._most = world, world.dimensions, limits.max_contacts
        self._candidates = Candidates(world, limits.max_candidate_pairs)
        self._ledger, self._dtype = Ledger(), EVENT[world.dimensions]
        self._sheets: deque[_Sheet] = deque(maxlen=_SHEETS)
        self._last = Outcome(_Sheet(0, self._dtype).lend(0, 0), 0, 0)
        self._settled = True
        self._room, self._most_work = 0, limits.max_part_tests
        self.overload: Overload | None = None
        """What the last pass held back."""
        self._ties: Span[Tie] = Span.empty(Tie, 0)
        self._spare_ties: Span[Tie] = Span.empty(Tie, 0)
        """Kernels point the ledger at these and at the sheets, so it is this class that keeps them alive."""

    @property
    def contact_count(self) -> int:
        return len(self._last.events) - self._last.exits

    def contacts(self) -> NDArray[Any]:
        """The pairs that touched at the last pass, as enters."""
        contacts = np.frombuffer(bytearray(self._last.events[self._last.exits :].data), self._dtype)
        contacts["type"] = ENTER
        return contacts

    def run(self) -> Outcome:
        ledger, world, last = self._ledger, self._world, self._last
        if self._settled and not world.changed_count:
            return last
        found, standing = self._candidates.find(), len(last.events) - last.exits
        lead = min(2 * (last.exits + last.enters), standing) + _LEAST_LEAD
        sheet, self.overload = self._free_sheet(lead + standing), None
        self._ties, self._spare_ties = self._spare_ties, self._ties
        keys, key_count = found or (_NO_KEYS, -1)
        self._make_room(max(min(standing + key_count, self._most), standing) + 2)
        fits, published, exits, enters, stays = _merge(
            ledger, world, keys, key_count, self._most, standing, self._ties, sheet.words, lead
        )
        if not fits:
            self.overload = self._shed(found, standing)
        spent: tuple[int, ...] = ()
        if not published:
            spent = self._settle_bullets() if ledger.bullet_count else ()
            exits, enters, stays = ledger.exit_count, ledger.enter_count, ledger.stay_count
            if exits + enters > lead:
                sheet, lead = self._with_longer_lead(sheet, lead, exits + enters, stays), exits + enters
            publish(ledger, self._dimensions)
        events = sheet.lend(lead - exits - enters, exits + enters + stays)
        self._last = Outcome(events, exits, enters, self.overload.limit if self.overload else None, spent)
        self._settled = fits and not (exits or enters)
        return self._last

    def _shed(self, found: tuple[Span[int], int] | None, standing: int) -> Overload:
        """Merges again, holding back more for each limit that is in the way."""
        ledger, world, most, work = self._ledger, self._world, self._most, self._most_work
        limit = "max_candidate_pairs" if found is None else _limit_reached(ledger)
        overload = Overload(world, self._spare_ties.array["key"][:standing].copy(), limit)
        listed, count = found or overload.search_around_piles(self._candidates)
        keys, ledger.is_shedding = distinct(listed.array[:count]), True
        while True:
            if limit == "max_contacts":
                keys, most = overload.shed_crowded(keys, most), 2 * most
            elif limit == "max_part_tests":
                keys, work = overload.shed_costly(keys), _ANY_WORK
            self._make_room(max(min(standing + len(keys), most), standing) + 2)
            ledger.after, ledger.frozen, ledger.work.remaining = self._ties, Span(overload.frozen), work
            if merge_contacts(ledger, world, Span(keys), len(keys), most):
                break
            limit = _limit_reached(ledger)
        ledger.is_shedding = False
        clear_marks(world)
        overload.mark_for_retry()
        return overload

    def _make_room(self, most: int) -> None:
        """For that many contacts."""
        # After a flood of enters, as at a level's first tick, new lists give its pages back.
        if not most <= self._room <= 8 * most + 1024 or self._last.enters > _FLOOD:
            self._room = most * 5 // 4
            self._ledger.exits, self._ledger.enters = (_Sheet(self._room, self._dtype).words for _ in range(2))
        self._ties = self._ties.scratch(most)

    def _free_sheet(self, records: int) -> _Sheet:
        for sheet in self._sheets:
            if records <= sheet.records <= 2 * records and sheet.lent() is None:
                return sheet
        self._sheets.append(_Sheet(records * 9 // 8, self._dtype))
        return self._sheets[-1]

    def _with_longer_lead(self, sheet: _Sheet, lead: int, longer: int, stays: int) -> _Sheet:
        roomier, size = _Sheet(longer + stays, self._dtype), self._dtype.itemsize // Word.dtype.itemsize
        roomier.words.array[longer * size :] = sheet.words.array[lead * size : (lead + stays) * size]
        _point_at(self._ledger, roomier.words, longer)
        return roomier

    def _settle_bullets(self) -> tuple[int, ...]:
        strikes = Span.empty(Strike, self._ledger.bullet_count)
        list_strikes(self._ledger, self._world, strikes)
        order = np.lexsort([strikes.array[field] for field in ("younger", "elder", "fraction")])
        spent = Span.empty(int, 2 * len(strikes))
        return tuple(spent.array[: settle_strikes(self._ledger, self._world, strikes, Span(order), spent)].tolist())


def _limit_reached(ledger: Ledger) -> str:
    return "max_part_tests" if ledger.work.remaining < 0 else "max_contacts"


@entry
def _point_at(ledger: Ledger, events: Span[Word], lead: int) -> None:
    """Set from Python, the ledger would keep this sheet's memory long after it has moved on."""
    ledger.events, ledger.lead = events, lead


@entry
def _merge(
    ledger: Ledger,
    world: World,
    keys: Span[int],
    key_count: int,
    most: int,
    standing: int,
    ties: Span[Tie],
    events: Span[Word],
    lead: int,
) -> tuple[bool, bool, int, int, int]:
    """Starts from the last pass's results. A negative `key_count` says that the search was over its budget.

    Gives whether the pass kept to its budget, whether its events could be published, and its exits, enters and stays.
    """
    ledger.before, ledger.before_count = ledger.after, standing
    ledger.last_events, ledger.last_lead = ledger.events, ledger.lead
    ledger.after, ledger.work.remaining = ties, world.max_part_tests
    _point_at(ledger, events, lead)
    if key_count < 0 or not merge_contacts(ledger, world, keys, key_count, most):
        return False, False, 0, 0, 0
    clear_marks(world)
    is_ready = ledger.bullet_count == 0 and ledger.exit_count + ledger.enter_count <= lead
    if is_ready:
        publish(ledger, world.dimensions)
    return True, is_ready, ledger.exit_count, ledger.enter_count, ledger.stay_count
