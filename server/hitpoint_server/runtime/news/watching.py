"""Which of a tick's events each watch keeps."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Watch
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_protocol.events import ENTER, EXIT, FILTERED, STAY
from hitpoint_server.collision.scene import EVERY_BIT
from hitpoint_server.collision.sorted_sets import Numbers, among, distinct
from hitpoint_server.collision.watches import PLACE_SHIFT, Watches, watched_events, watches_of
from hitpoint_server.level import Level, Notice
from hitpoint_server.level.channels import mask_of

Records = NDArray[np.void]

_TURNS = np.argsort([EXIT, ENTER, STAY])
"""Where each type of event comes in a tick."""


class Focus(NamedTuple):
    """A watch at one tick, by the numbers that events go by."""

    everything: bool = False
    actors: frozenset[int] = frozenset()
    orders: frozenset[int] = frozenset()
    is_player: bool = False

    def covers(self, notice: Notice) -> bool:
        if self.everything or notice.actor in self.actors:
            return True
        return any(notice.channels >> order & 1 for order in self.orders)


EVERYTHING = Focus(everything=True)


class Interest(NamedTuple):
    """A watch as it was asked for. Its actors needn't exist, and may come and go."""

    everything: bool = False
    actors: frozenset[str] = frozenset()
    groups: frozenset[str] = frozenset()
    owner: str | None = None

    @classmethod
    def of(cls, watch: Watch | None, level: Level) -> "Interest":
        if watch is None or (watch.actors is None and watch.groups is None):
            return cls(everything=True)
        groups = set()
        for index, group in enumerate(watch.groups or ()):
            try:
                groups.add(level.profile(group).channel)
            except HitpointError as error:
                raise InvalidInput.at(f"groups[{index}]", error.detail, "unknown_channel") from None
        return cls(actors=frozenset(watch.actors or ()), groups=frozenset(groups))

    def focus(self, level: Level) -> Focus:
        if self.everything:
            return EVERYTHING
        if self.owner is not None:
            return Focus(False, frozenset(level.owned_by(self.owner)), is_player=True)
        orders = set()
        for group in self.groups:
            with suppress(HitpointError):  # Its profile has been deleted since.
                orders.add(level.order_of(group))
        return Focus(False, frozenset(filter(None, map(level.find, self.actors))), frozenset(orders))


class WatchTable:
    """Foci as the kernels take them. It is built again only when they have changed."""

    def __init__(self, with_everything: bool = True) -> None:
        self.wide_places: list[int] = []
        """Of the foci that have groups, or everything."""
        self._all_channels = EVERY_BIT if with_everything else 0
        self._built: tuple[list[Focus], Watches] | None = None

    def of(self, foci: list[Focus]) -> Watches:
        if self._built is None or self._built[0] != foci:
            channels = [self._all_channels if focus.everything else mask_of(focus.orders) for focus in foci]
            actors, are_players = [focus.actors for focus in foci], [focus.is_player for focus in foci]
            self._built = foci, watches_of(actors, channels, are_players)
            self.wide_places = [place for place, focus in enumerate(foci) if focus.everything or focus.orders]
        return self._built[1]

    def in_focus(self, events: Records, foci: list[Focus], dimensions: int) -> tuple[Numbers, list[int]]:
        """The rows that each focus keeps, one focus after another, and where each one's rows start and end."""
        keys = distinct(watched_events(self.of(foci), events, dimensions))
        return keys & (1 << PLACE_SHIFT) - 1, keys.searchsorted(np.arange(len(foci) + 1) << PLACE_SHIFT).tolist()


def refocused(events: Records, before: Numbers, now: Numbers) -> Records:
    """The events for a watch that kept the rows `before` and keeps the rows `now`.

    A stay that it has lost becomes an exit, and one that it has gained an enter, so its events still balance.
    """
    lost, gained = before[~among(before, now)], now[~among(now, before)]
    kinds = events["type"]
    rows = distinct(np.concatenate([now[~among(now, gained[kinds[gained] == EXIT])], lost[kinds[lost] != ENTER]]))
    told: Records = events.take(rows)
    is_stay = told["type"] == STAY
    told["type"][is_stay & among(rows, gained)] = ENTER
    filtered = is_stay & among(rows, lost)
    told["type"][filtered], told["reason"][filtered] = EXIT, FILTERED
    in_turn: Numbers = _TURNS[told["type"]].argsort(kind="stable")
    return told.take(in_turn)
