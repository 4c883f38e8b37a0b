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
from hitpoint_server.collision.pairs.candidates import Candidates
from hitpoint_server.collision.tables import Word
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, entry

_NO_KEYS: Span[int] = Span.zeros(int, 0)
_LEAST_LEAD = 16
_SHEETS = 3
_FLOOD = 20_000


class Outcome(NamedTuple):
    events: NDArray[Any]
    exits: int
    enters: int
    overloaded: bool = False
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
        self._room = 0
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
        """An overloaded pass leaves the rows marked, so the next one takes up what this one couldn't."""
        ledger, world, last = self._ledger, self._world, self._last
        if self._settled and not world.changed_count:
            return last
        found, standing = self._candidates.find(), len(last.events) - last.exits
        keys, key_count = found or (_NO_KEYS, -1)
        lead = min(2 * (last.exits + last.enters), standing) + _LEAST_LEAD
        sheet = self._free_sheet(lead + standing)
        self._make_room(min(standing + (key_count if found else 0), self._most) + 2)
        overloaded, published, exits, enters, stays = _merge(
            ledger, world, keys, key_count, self._most, standing, self._ties, sheet.words, lead
        )
        spent: tuple[int, ...] = ()
        if not published:
            spent = self._settle_bullets() if ledger.bullet_count else ()
            exits, enters, stays = ledger.exit_count, ledger.enter_count, ledger.stay_count
            if exits + enters > lead:
                sheet, lead = self._with_longer_lead(sheet, lead, exits + enters, stays), exits + enters
            publish(ledger, self._dimensions)
        events = sheet.lend(lead - exits - enters, exits + enters + stays)
        self._last = Outcome(events, exits, enters, overloaded, spent)
        self._settled = not (exits or enters or overloaded)
        return self._last

    def _make_room(self, most: int) -> None:
        """For that many contacts."""
        # After a flood of enters, as at a level's first tick, new lists give its pages back.
        if not most <= self._room <= 8 * most + 1024 or self._last.enters > _FLOOD:
            self._room = most * 5 // 4
            self._ledger.exits, self._ledger.enters = (_Sheet(self._room, self._dtype).words for _ in range(2))
        self._ties, self._spare_ties = self._spare_ties.scratch(most), self._ties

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

    Gives whether the pass is overloaded, whether its events could be published, and its exits, enters and stays.
    """
    ledger.before, ledger.before_count = ledger.after, standing
    ledger.last_events, ledger.last_lead = ledger.events, ledger.lead
    ledger.after = ties
    _point_at(ledger, events, lead)
    overloaded = key_count < 0 or not merge_contacts(ledger, world, keys, key_count, most, False)
    if overloaded:
        merge_contacts(ledger, world, keys, 0, most, True)
    else:
        clear_marks(world)
    is_ready = ledger.bullet_count == 0 and ledger.exit_count + ledger.enter_count <= lead
    if is_ready:
        publish(ledger, world.dimensions)
    return overloaded, is_ready, ledger.exit_count, ledger.enter_count, ledger.stay_count
