"""A level's streams, grouped by view, so that a tick is filtered and encoded once for all who see it alike."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

import numpy as np

from hitpoint_protocol.events import STAY
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.backlog import Parcel
from hitpoint_server.runtime.effort import seconds_since, stopwatch
from hitpoint_server.runtime.news.encoding import Cutter
from hitpoint_server.runtime.news.notices import Notices
from hitpoint_server.runtime.news.sight import Sighting, look
from hitpoint_server.runtime.news.view import Options, View
from hitpoint_server.runtime.news.watching import Focus, Interest, Records, by_place, in_focus, refocused

Reader = TypeVar("Reader", bound=Hashable)


class Audience(Generic[Reader]):
    """A reader starts with a view of its own, and leaves a shared one whenever it has to differ.

    Views with the same options merge at the first tick after which they have told their readers the same.
    """

    def __init__(self, level: Level, most_bytes: int) -> None:
        self._level, self._cutter = level, Cutter(most_bytes)
        self._readers: dict[View, list[Reader]] = {}
        self._views: dict[Reader, View] = {}
        self._coming: dict[View, Focus] = {}
        """The views whose focus changes at this tick."""
        self._has_new_watch = False
        self._laggards: set[Reader] = set()
        self._last_seconds = 0.0
        self._may_merge = False

    def view_of(self, reader: Reader) -> View:
        return self._views[reader]

    def add(self, reader: Reader, options: Options) -> None:
        self._seat(reader, View(options, options.interest.focus(self._level)))
        self._may_merge = True
        if options.pose_every:  # Its first tick may name every actor.
            self._last_seconds += 2e-6 * self._level.counts()["actors"]

    def remove(self, reader: Reader) -> None:
        self._laggards.discard(reader)
        self._unseat(reader)

    def watch(self, reader: Reader, interest: Interest) -> None:
        view = self._own_view(reader)
        view.options, self._has_new_watch = view.options._replace(interest=interest), True

    def set_laggards(self, laggards: set[Reader]) -> None:
        """The readers that go without stays and poses for now."""
        if not (laggards or self._laggards):
            return
        for reader in laggards ^ self._laggards:
            self._own_view(reader).lagging = reader in laggards
        self._laggards = laggards

    def before_tick(self, only_moved: bool = False) -> None:
        """An actor that the tick removes can be looked up only before it. Moves alone change no focus."""
        self._coming = {}
        if self._has_new_watch or not only_moved:
            foci = ((view, view.options.interest.focus(self._level)) for view in self._readers)
            self._coming, self._has_new_watch = {view: focus for view, focus in foci if focus != view.focus}, False

    def cost_of(self, tick: Tick) -> float:
        """Roughly the seconds that `after_tick` will take: as many as last time, unless the tick has a rush of news."""
        # It counts for half: a thread would hold the interpreter throughout, so it is worth one only when it is long.
        return max(self._last_seconds, 2e-6 * tick.change_count) / 2 if self._readers else 0.0

    def after_tick(self, tick: Tick) -> list[tuple[Parcel, list[Reader]]]:
        clock = stopwatch(self._last_seconds)
        started, deliveries = clock(), []
        events, seen = self._in_focus(tick), self._look(tick)
        notices = Notices(tick) if tick.has_notices else None
        for view, readers in self._readers.items():
            told = notices.for_view(view.focus, view.options.signals) if notices else {}
            if parcel := view.report(self._level, tick, events[view], told, seen.get(view), self._cutter):
                deliveries.append((parcel, readers.copy()))
        if self._may_merge:
            self._merge(tick)
        self._last_seconds = seconds_since(started, clock)
        return deliveries

    def _in_focus(self, tick: Tick) -> dict[View, Records]:
        """The events that each view is to be told."""
        changes = tick.events[: tick.change_count]
        told = self._refocus(tick) if self._coming else {}
        with_stays: list[View] = []
        without: list[View] = []
        for view in self._readers:
            if view in told:
                continue
            if view.focus.everything:
                told[view] = tick.events if view.stays_are_due(tick) else changes
            else:
                (with_stays if view.stays_are_due(tick) else without).append(view)
        if with_stays:
            told.update(_share_out(tick.events, with_stays))
        if without:
            told.update(_share_out(changes, without))
        for view in told if self._laggards else ():
            if view.lagging:
                offered, told[view] = len(told[view]), _without_stays(told[view])
                metrics.DROPPED_STAYS.inc(offered - len(told[view]))
        return told

    def _refocus(self, tick: Tick) -> dict[View, Records]:
        foci = [focus for view, coming in self._coming.items() for focus in (view.focus, coming)]
        places, rows = in_focus(tick.events, foci)
        runs, told = by_place(rows, places, len(foci)), {}
        for (view, coming), before, now in zip(self._coming.items(), runs[::2], runs[1::2], strict=True):
            view.focus, events = coming, refocused(tick.events, before, now)
            told[view] = events if view.stays_are_due(tick) else _without_stays(events)
        return told

    def _look(self, tick: Tick) -> dict[View, Sighting]:
        seen: dict[View, Sighting] = {}
        if due := [view for view in self._readers if view.poses_are_due(tick)]:
            contacts = tick.events[tick.exit_count :]
            for binary in (True, False):
                if views := [view for view in due if view.options.binary is binary]:
                    sights, foci = [view.sight for view in views], [view.focus for view in views]
                    seen.update(zip(views, look(self._level, contacts, sights, foci, binary), strict=True))
        return seen

    def _merge(self, tick: Tick) -> None:
        first: dict[Options, View] = {}
        self._may_merge = False
        for view in list(self._readers):
            if view.lagging or (view.options.pose_every and not view.poses_are_due(tick)):
                self._may_merge = True
            elif (twin := first.setdefault(view.options, view)) is not view:
                twin.told.merge(view.told)
                for reader in self._readers.pop(view):
                    self._seat(reader, twin)

    def _own_view(self, reader: Reader) -> View:
        view, self._may_merge = self._views[reader], True
        if len(self._readers[view]) > 1:
            self._unseat(reader)
            self._seat(reader, view.copy())
        return self._views[reader]

    def _seat(self, reader: Reader, view: View) -> None:
        self._views[reader] = view
        self._readers.setdefault(view, []).append(reader)

    def _unseat(self, reader: Reader) -> None:
        view = self._views.pop(reader)
        self._readers[view].remove(reader)
        if not self._readers[view]:
            del self._readers[view]


def _share_out(events: Records, views: list[View]) -> Iterable[tuple[View, Records]]:
    places, rows = in_focus(events, [view.focus for view in views])
    return zip(views, by_place(events.take(rows), places, len(views)), strict=True)


def _without_stays(events: Records) -> Records:
    return events[: np.count_nonzero(events["type"] != STAY)]
