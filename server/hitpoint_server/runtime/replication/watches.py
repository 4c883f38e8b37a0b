"""Which of a tick's events each watch keeps."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Watch
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_protocol.events import ENTER, EXIT, FILTERED, STAY
from hitpoint_server.collision.interest.watches import PLACE_SHIFT, Watches, watched_events, watches_of
from hitpoint_server.collision.scene import EVERY_BIT
from hitpoint_server.collision.sorted_sets import Numbers, among, distinct
from hitpoint_server.level import Level, Notice
from hitpoint_server.level.channels import mask_of

Records = NDArray[np.void]

_RANK_OF_TYPE = np.argsort([EXIT, ENTER, STAY])
"""Where each type of event comes in a tick."""


class ResolvedWatch(NamedTuple):
    """A watch at one tick, by the numbers that events go by."""

    everything: bool = False
    actors: frozenset[int] = frozenset()
    orders: frozenset[int] = frozenset()
    is_player: bool = False

    def covers(self, notice: Notice) -> bool:
        if self.everything or notice.actor in self.actors:
            return True
        return any(notice.channels >> order & 1 for order in self.orders)


EVERYTHING = ResolvedWatch(everything=True)


class WatchSpec(NamedTuple):
    """A watch as it was asked for. Its actors needn't exist, and may come and go."""

    everything: bool = False
    actors: frozenset[str] = frozenset()
    groups: frozenset[str] = frozenset()
    owner: str | None = None
    stream: str | None = None
    """The id of the stream, for a player's watch."""

    @classmethod
    def of(cls, watch: Watch | None, level: Level) -> "WatchSpec":
        if watch is None or (watch.actors is None and watch.groups is None):
            return cls(everything=True)
        groups = set()
        for index, group in enumerate(watch.groups or ()):
            try:
                groups.add(level.profile(group).channel)
            except HitpointError as error:
                raise InvalidInput.at(f"groups[{index}]", error.detail, "unknown_channel") from None
        return cls(actors=frozenset(watch.actors or ()), groups=frozenset(groups))

    def resolved(self, level: Level) -> ResolvedWatch:
        if self.everything:
            return EVERYTHING
        if self.owner is not None:
            return ResolvedWatch(False, frozenset(level.owned_by(self.owner)), is_player=True)
        orders = set()
        for group in self.groups:
            with suppress(HitpointError):  # Its profile has been deleted since.
                orders.add(level.order_of(group))
        return ResolvedWatch(False, frozenset(filter(None, map(level.find, self.actors))), frozenset(orders))


class WatchTable:
    """Watches as the kernels take them. It is built again only for another list of them."""

    def __init__(self, with_everything: bool = True) -> None:
        self.wide_places: list[int] = []
        """Of the watches that have groups, or everything."""
        self.places_of: dict[int, list[int]] = {}
        """Of the watches that list each actor."""
        self._all_channels = EVERY_BIT if with_everything else 0
        self._built: tuple[list[ResolvedWatch], Watches] | None = None

    def of(self, watches: list[ResolvedWatch]) -> Watches:
        if self._built is None or self._built[0] is not watches:
            self.places_of = defaultdict(list)
            for place, watch in enumerate(watches):
                for actor in watch.actors:
                    self.places_of[actor].append(place)
            channels = [self._all_channels if resolved.everything else mask_of(resolved.orders) for resolved in watches]
            actors, are_players = (
                [resolved.actors for resolved in watches],
                [resolved.is_player for resolved in watches],
            )
            self._built = watches, watches_of(actors, channels, are_players)
            self.wide_places = [
                place for place, resolved in enumerate(watches) if resolved.everything or resolved.orders
            ]
        return self._built[1]

    def kept_by(self, events: Records, watches: list[ResolvedWatch], dimensions: int) -> tuple[Numbers, list[int]]:
        """The rows that each watch keeps, one watch after another, and where each one's rows start and end."""
        keys = distinct(watched_events(self.of(watches), events, dimensions))
        return keys & (1 << PLACE_SHIFT) - 1, keys.searchsorted(np.arange(len(watches) + 1) << PLACE_SHIFT).tolist()


def after_watch_change(events: Records, before: Numbers, now: Numbers) -> Records:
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
    by_type: Numbers = _RANK_OF_TYPE[told["type"]].argsort(kind="stable")
    return told.take(by_type)
