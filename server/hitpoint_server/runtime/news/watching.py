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
from hitpoint_server.level import Level, Notice, slot_of

Records = NDArray[np.void]
Numbers = NDArray[np.int64]

NO_NUMBERS: Numbers = np.empty(0, np.int64)
_FEWEST_WORTH_A_TABLE = 32
_TURNS = np.argsort([EXIT, ENTER, STAY])
"""Where each type of event comes in a tick."""


class Focus(NamedTuple):
    """A watch at one tick, by the numbers that events go by."""

    everything: bool = False
    actors: frozenset[int] = frozenset()
    orders: frozenset[int] = frozenset()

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
            return Focus(False, frozenset(level.owned_by(self.owner)))
        orders = set()
        for group in self.groups:
            with suppress(HitpointError):  # Its profile has been deleted since.
                orders.add(level.order_of(group))
        return Focus(False, frozenset(filter(None, map(level.find, self.actors))), frozenset(orders))


def watched_actors(foci: Sequence[Focus]) -> tuple[Numbers, Numbers]:
    """The place of a focus and the handle, for each actor that each one lists."""
    actors = np.array([actor for focus in foci for actor in focus.actors], np.int64)
    return np.arange(len(foci)).repeat([len(focus.actors) for focus in foci]), actors


def watchers_of(handles: NDArray[Any], places: Numbers, actors: Numbers) -> tuple[Numbers, Numbers]:
    """The place of a focus and the row, for each of the handles that each one lists. It takes `watched_actors`."""
    if not len(actors):
        return NO_NUMBERS, NO_NUMBERS
    by_actor = actors.argsort()
    rows, matches = _join(handles, actors[by_actor])
    return places[by_actor][matches], rows


def in_focus(events: Records, foci: Sequence[Focus]) -> tuple[Numbers, Numbers]:
    """The place of a focus and the row, for each event that each one keeps, in that order.

    Hundreds of players cost little more than one.
    """
    if not len(events):
        return NO_NUMBERS, NO_NUMBERS
    keys = [NO_NUMBERS]
    watched = watched_actors(foci)
    keys += (keys_of(*watchers_of(events[side], *watched)) for side in ("actor_a", "actor_b"))
    for place, focus in enumerate(foci):
        if focus.everything:
            keys.append(keys_of(place, np.arange(len(events))))
        elif focus.orders:
            kept = np.zeros(MOST_CHANNELS, bool)
            kept[list(focus.orders)] = True
            keys.append(keys_of(place, np.flatnonzero(kept[events["channel_a"]] | kept[events["channel_b"]])))
    return split_keys(distinct(np.concatenate(keys)))


def keys_of(places: Numbers | int, rows: Numbers) -> Numbers:
    """They sort by place, and then by row."""
    return places << 32 | rows


def split_keys(keys: Numbers) -> tuple[Numbers, Numbers]:
    return keys >> 32, keys & 0xFFFFFFFF


def by_place(items: Any, places: Numbers, count: int) -> list[Any]:
    """The run of `items` that goes with each of `count` places, which are sorted."""
    bounds, nothing = places.searchsorted(np.arange(count + 1)).tolist(), items[:0]
    return [items[start:end] if start < end else nothing for start, end in pairwise(bounds)]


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


def locate(handles: NDArray[Any], ordered: Numbers) -> Numbers:
    """As `ordered.searchsorted(handles)`. A table by slot finds most of them, several times faster than a search."""
    if len(ordered) < _FEWEST_WORTH_A_TABLE:
        return ordered.searchsorted(handles)
    slots = slot_of(ordered)
    table = np.zeros(slots.max() + 1, np.int64)
    table[slots] = ordered.searchsorted(ordered)
    places: Numbers = table.take(slot_of(handles), mode="clip")
    missed = np.flatnonzero(ordered.take(places) != handles)
    places[missed] = ordered.searchsorted(handles[missed])
    return places


def _join(handles: NDArray[Any], ordered: Numbers) -> tuple[Numbers, Numbers]:
    """Every pair of places at which the two arrays hold the same handle."""
    handles = np.ascontiguousarray(handles)
    first = locate(handles, ordered)
    rows = np.flatnonzero(ordered.take(first, mode="clip") == handles)
    first = first[rows]
    counts = ordered.searchsorted(ordered, "right")[first] - first
    if (total := counts.sum()) == len(rows):
        return rows, first
    return rows.repeat(counts), (first - counts.cumsum() + counts).repeat(counts) + np.arange(total)
