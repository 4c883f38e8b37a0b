"""One collision pass, from the rows that changed to an array of events."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER
from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.collision.contacts import Ledger, merge_contacts
from hitpoint_server.collision.edits import clear_marks
from hitpoint_server.collision.movement.bullets import Strike, list_strikes, settle_strikes
from hitpoint_server.collision.pairs.candidates import Candidates
from hitpoint_server.collision.publish import write_events
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span

_NO_KEYS: Span[int] = Span.zeros(int, 0)


class Outcome(NamedTuple):
    events: NDArray[Any]
    exits: int
    enters: int
    overloaded: bool = False
    spent: tuple[int, ...] = ()
    """The handles of the bullets that hit."""


class Pass:
    def __init__(self, world: World, limits: LevelLimits) -> None:
        self._world, self._dimensions, self._most = world, world.dimensions, limits.max_contacts
        self._candidates = Candidates(world, limits.max_candidate_pairs)
        self._ledger = Ledger()
        self._last = Outcome(self._events(0), 0, 0)
        self._settled = True

    @property
    def contact_count(self) -> int:
        return len(self._last.events) - self._last.exits

    def contacts(self) -> NDArray[Any]:
        """The pairs that touched at the last pass, as enters."""
        contacts = np.frombuffer(bytearray(self._last.events[self._last.exits :].data), self._last.events.dtype)
        contacts["type"] = ENTER
        return contacts

    def run(self) -> Outcome:
        """An overloaded pass leaves the rows marked, so the next one takes up what this one couldn't."""
        if self._settled and not self._world.changed_count:
            return self._last
        ledger, standing = self._ledger, self.contact_count
        ledger.before, ledger.after, ledger.before_count = ledger.after, ledger.before, standing
        ledger.exits = ledger.exits.scratch(standing)
        found = self._candidates.find()
        ledger.after = ledger.after.scratch(min(standing + (found[1] if found else 0), self._most) + 2)
        overloaded = found is None or not merge_contacts(ledger, self._world, *found, self._most, False)
        if overloaded:
            merge_contacts(ledger, self._world, _NO_KEYS, 0, self._most, True)
        else:
            clear_marks(self._world)
        spent = self._settle_bullets() if ledger.bullet_count else ()
        exits, enters = ledger.exit_count, ledger.enter_count
        events = self._events(exits + ledger.after_count)
        self._last, self._settled = (
            Outcome(events, exits, enters, overloaded, spent),
            not (exits or enters or overloaded),
        )
        return self._last

    def _settle_bullets(self) -> tuple[int, ...]:
        strikes = Span.empty(Strike, self._ledger.bullet_count)
        list_strikes(self._ledger, self._world, strikes)
        order = np.lexsort([strikes.array[field] for field in ("younger", "elder", "fraction")])
        spent = Span.empty(int, 2 * len(strikes))
        return tuple(spent.array[: settle_strikes(self._ledger, self._world, strikes, Span(order), spent)].tolist())

    def _events(self, count: int) -> NDArray[Any]:
        events = np.empty(count, EVENT[self._dimensions])
        if count:
            write_events(self._ledger, self._dimensions, events.ctypes.data)
        events.flags.writeable = False
        return events
