"""Which of a tick's events each watch keeps."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Watch
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_protocol.events import ENTER, EXIT, FILTERED, STAY
from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.level import Level, Notice

Records = NDArray[np.void]
Numbers = NDArray[np.int64]

NO_NUMBERS: Numbers = np.empty(0, np.int64)


class Focus(NamedTuple):
    """A watch at one tick, by the numbers that events go by."""

    everything: bool = False
    actors: frozenset[int] = frozenset()
    orders: frozenset[int] = frozenset()

    def covers(self, notice: Notice) -> bool:
        if self.everything or notice.actor in self.actors:
            return True
        return any(notice.channels >> order & 1 for order in self.orders)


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
        if self.owner is not None:
            return Focus(actors=frozenset(map(int, level.owned_by(self.owner))))
        orders = set()
        for group in self.groups:
            with suppress(HitpointError):  # Its profile has been deleted since.
                orders.add(level.order_of(group))
        return Focus(self.everything, frozenset(filter(None, map(level.find, self.actors))), frozenset(orders))


def rows_in_focus(events: Records, foci: Sequence[Focus]) -> list[Numbers]:
    """For each focus, the rows that it keeps, in order. Hundreds of players cost little more than one."""
    count = max(len(events), 1)
    watched = sorted((actor, place) for place, focus in enumerate(foci) for actor in focus.actors)
    actors, places = np.array(watched, np.int64).reshape(-1, 2).T
    keys = [NO_NUMBERS]
    for side in ("actor_a", "actor_b") if watched else ():
        rows, matches = _join(events[side], actors)
        keys.append(places[matches] * count + rows)
    for place, focus in enumerate(foci):
        if focus.everything:
            keys.append(place * count + np.arange(len(events)))
        elif focus.orders:
            kept = np.zeros(MOST_CHANNELS, bool)
            kept[list(focus.orders)] = True
            keys.append(place * count + np.flatnonzero(kept[events["channel_a"]] | kept[events["channel_b"]]))
    merged = distinct(np.concatenate(keys))
    bounds = merged.searchsorted(np.arange(len(foci) + 1) * count).tolist()
    rows = merged % count
    return [rows[start:end] for start, end in pairwise(bounds)]


def refocused(events: Records, before: Numbers, now: Numbers) -> tuple[Records, Records]:
    """The exits and enters, and the stays, for a watch that kept the rows `before` and keeps the rows `now`.

    A stay that it has lost becomes an exit, and one that it has gained an enter, so its events still balance.
    """
    was, kept = np.zeros((2, len(events)), bool)
    was[before] = kept[now] = True
    kind = events["type"]
    exits = events.take(np.flatnonzero(was & ((kind == EXIT) | (kind == STAY) & ~kept)))
    exits["reason"][exits["type"] == STAY] = FILTERED
    exits["type"] = EXIT
    enters = events.take(np.flatnonzero(kept & ((kind == ENTER) | (kind == STAY) & ~was)))
    enters["type"] = ENTER
    return joined(exits, enters), events.take(np.flatnonzero(was & kept & (kind == STAY)))


def joined(*records: Records) -> Records:
    filled = [part for part in records if len(part)] or [records[0]]
    return filled[0] if len(filled) == 1 else np.frombuffer(b"".join(part.data for part in filled), filled[0].dtype)


def distinct(numbers: Numbers) -> Numbers:
    """As `np.unique`, in a fraction of its time."""
    numbers = np.sort(numbers)
    keep = np.ones(len(numbers), bool)
    np.not_equal(numbers[1:], numbers[:-1], out=keep[1:])
    return numbers[keep]


def among(numbers: NDArray[Any], ordered: Numbers) -> NDArray[np.bool_]:
    """As `np.isin`, for a sorted `ordered`."""
    if not len(ordered):
        return np.zeros(len(numbers), bool)
    found: NDArray[np.bool_] = ordered.take(ordered.searchsorted(numbers), mode="clip") == numbers
    return found


def _join(numbers: NDArray[Any], ordered: Numbers) -> tuple[Numbers, Numbers]:
    """Every pair of places at which the two arrays hold the same number."""
    rows = np.flatnonzero(among(numbers, ordered))
    first = ordered.searchsorted(numbers[rows])
    counts = ordered.searchsorted(numbers[rows], "right") - first
    return rows.repeat(counts), (first - counts.cumsum() + counts).repeat(counts) + np.arange(counts.sum())
