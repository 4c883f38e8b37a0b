"""Ticks, from when they arrive until the game has had them."""

import logging
from collections import deque
from collections.abc import Iterable

from hitpoint_client.replies import Json
from hitpoint_client.session.contacts import HANDLED, OpenContacts
from hitpoint_client.session.handlers import Handler, Handlers, OnTouch, Selection
from hitpoint_client.ticks import IN_ORDER, Tick
from hitpoint_protocol.events import ENTER, EXIT

MOST_WAITING = 1024
"""A program that waits for replies and never takes a tick mustn't fill its memory with ticks."""
MOST_WAITING_SUBSCRIBED = 32_768
"""A subscription may replay minutes of ticks before the first reply."""

_NOTICES, _MOST_CARRIED = ("signals", "despawned", "crushed", "corrections", "messages", "players"), 100_000

_log = logging.getLogger("hitpoint_client")


class Gap(Tick):
    """What a welcome says, in the place of the ticks that were missed. Its events are worked out in its turn."""

    def __init__(self, welcome: Json, gone: list[str]) -> None:
        super().__init__({"tick": welcome["tick"], "events": [], "gone": gone}, resynced=True)
        self._standing, self.lapsed = welcome["contacts"], welcome.get("lapsed", False)

    def bridge(self, contacts: OpenContacts) -> None:
        self.message["events"] = contacts.replace(self._standing)


class Inbox:
    """Contacts and handlers follow the ticks that the game has taken, however far ahead the socket has been read."""

    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self.finished: int | None = None
        """The last tick whose handlers have run, unless its subscription has lapsed since."""
        self._lapse: Tick | None = None
        self.waiting: deque[Tick] = deque()
        self.contacts = OpenContacts()
        self.handlers = Handlers()
        self.number = 0
        self._dispatched: Tick | None = None
        self._begun: Tick | None = None
        self._carried: dict[str, deque[Json]] = {}
        self._has_overflowed = False

    def start(self, welcome: Json) -> None:
        """The first welcome is no tick, but its contacts count as entered."""
        is_handled = welcome.get("acknowledged", False)
        for contact in welcome["contacts"]:
            contact[HANDLED] = is_handled
        self._dispatch(Gap(welcome, []), () if is_handled else IN_ORDER)

    def put(self, tick: Tick) -> None:
        self.waiting.append(tick)
        if tick.lapsed:
            self.finished, self._lapse = None, tick
        if len(self.waiting) > self._most_waiting:
            self._dispatch(oldest := self.waiting.popleft(), (EXIT, ENTER))
            if oldest is not self._begun:  # Its handlers may be waiting for a reply, and it is taken when they return.
                self._carry_notices(oldest)
            if not self._has_overflowed:
                self._has_overflowed = True
                _log.warning(
                    "%d ticks are waiting to be taken, so older ones' events reach only handlers", self._most_waiting
                )

    def begin(self) -> Tick:
        """The oldest tick, with its handlers' calls made due. It stays the oldest until `finish`."""
        self._begun = tick = self.waiting[0]
        self._dispatch(tick, IN_ORDER)
        while self._carried:
            name, notices = self._carried.popitem()
            tick.message[name] = [*notices, *tick.message.get(name, ())]
        return tick

    def finish(self, tick: Tick) -> None:
        if self.waiting and self.waiting[0] is tick:
            self.waiting.popleft()
            if self._lapse is None:
                self.finished = tick.number

    def register(self, selection: Selection, functions: dict[int, OnTouch]) -> Handler:
        handler = self.handlers.add(selection, functions)
        if ENTER in functions:
            unhandled = (event for event in self.contacts.enters() if not event.get(HANDLED))
            self.handlers.catch_up(handler, unhandled, self.number)
        return handler

    def _carry_notices(self, dropped: Tick) -> None:
        """No handler gets these, so the next tick that is taken has them."""
        for name in _NOTICES:
            if notices := dropped.message.get(name):
                self._carried.setdefault(name, deque(maxlen=_MOST_CARRIED)).extend(notices)

    def _dispatch(self, tick: Tick, kinds: Iterable[int]) -> None:
        if tick is self._dispatched:
            return
        self._dispatched, self.number = tick, tick.number
        if isinstance(tick, Gap):
            tick.bridge(self.contacts)
            self._lapse = None if tick is self._lapse else self._lapse
        else:
            self.contacts.apply(tick)
        self.handlers.dispatch(tick, kinds)
