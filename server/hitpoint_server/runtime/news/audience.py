"""A level's streams, grouped by view, so that a tick is filtered and encoded once for all who see it alike."""

import time
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from hitpoint_protocol.events import ENTER, EXIT, STAY
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.backlog import Parcel
from hitpoint_server.runtime.news.view import Options, View
from hitpoint_server.runtime.news.watching import Focus, Interest, Records, joined, refocused, rows_in_focus

Reader = TypeVar("Reader", bound=Hashable)


class Audience(Generic[Reader]):
    """A reader starts with a view of its own, and leaves a shared one whenever it has to differ.

    Views with the same options merge at the first tick after which they have told their readers the same.
    """

    def __init__(self, level: Level, most_bytes: int) -> None:
        self._level, self._most_bytes = level, most_bytes
        self._readers: dict[View, list[Reader]] = {}
        self._views: dict[Reader, View] = {}
        self._coming: dict[View, Focus] = {}
        self._last_seconds = 0.0

    def view_of(self, reader: Reader) -> View:
        return self._views[reader]

    def add(self, reader: Reader, options: Options) -> None:
        self._seat(reader, View(options, options.interest.focus(self._level)))
        if options.pose_every:  # Its first tick may name every actor.
            self._last_seconds += 2e-6 * self._level.counts()["actors"]

    def remove(self, reader: Reader) -> None:
        view = self._views.pop(reader)
        self._readers[view].remove(reader)
        if not self._readers[view]:
            del self._readers[view]

    def watch(self, reader: Reader, interest: Interest) -> None:
        view = self._own_view(reader)
        view.options = view.options._replace(interest=interest)

    def set_lagging(self, reader: Reader, lagging: bool) -> None:
        if self._views[reader].lagging != lagging:
            self._own_view(reader).lagging = lagging

    def before_tick(self) -> None:
        """An actor that the tick removes can be looked up only before it."""
        self._coming = {view: view.options.interest.focus(self._level) for view in self._readers}

    def cost_of(self, tick: Tick) -> float:
        """Roughly the seconds that `after_tick` will take: as many as last time, unless the tick has a rush of news."""
        if not self._readers:
            return 0.0
        return max(self._last_seconds, 1e-6 * len(tick.of_type(ENTER)), 1e-6 * len(tick.of_type(EXIT)))

    def after_tick(self, tick: Tick) -> list[tuple[Parcel, list[Reader]]]:
        started, deliveries = time.thread_time(), []
        for view, changes, stays in self._in_focus(tick):
            if view.lagging and view.stays_are_due(tick):
                metrics.DROPPED_STAYS.inc(len(stays))
            if parcel := view.report(self._level, tick, changes, stays, self._most_bytes):
                deliveries.append((parcel, self._readers[view].copy()))
        if len(self._readers) > 1:
            self._merge(tick)
        self._last_seconds = time.thread_time() - started
        return deliveries

    def _in_focus(self, tick: Tick) -> Iterator[tuple[View, Records, Records]]:
        """Moves each view on to its new focus. Gives it with its exits and enters, and its stays."""
        narrow = []
        for view, focus in self._coming.items():
            if focus.everything and view.focus.everything:
                changes = joined(tick.of_type(EXIT), tick.of_type(ENTER))
                yield view, changes, tick.of_type(STAY) if view.stays_are_due(tick) else changes[:0]
            else:
                narrow.append((view, focus))
        if not narrow:
            return
        events, first_stay = tick.events, len(tick.of_type(EXIT)) + len(tick.of_type(ENTER))
        earlier = [view.focus for view, focus in narrow if view.focus != focus]
        selected = rows_in_focus(events, [focus for _, focus in narrow] + earlier)
        selected_earlier = iter(selected[len(narrow) :])
        for (view, focus), rows in zip(narrow, selected, strict=False):
            if view.focus == focus:
                kept, changes_count = events.take(rows), rows.searchsorted(first_stay)
                yield view, kept[:changes_count], kept[changes_count:]
            else:
                view.focus = focus
                yield view, *refocused(events, next(selected_earlier), rows)

    def _merge(self, tick: Tick) -> None:
        first: dict[Options, View] = {}
        for view in list(self._readers):
            if view.lagging or (view.options.pose_every and not view.poses_are_due(tick)):
                continue
            if (twin := first.setdefault(view.options, view)) is not view:
                twin.told.merge(view.told)
                for reader in self._readers.pop(view):
                    self._seat(reader, twin)

    def _own_view(self, reader: Reader) -> View:
        view = self._views[reader]
        if len(self._readers[view]) > 1:
            self.remove(reader)
            self._seat(reader, view.copy())
        return self._views[reader]

    def _seat(self, reader: Reader, view: View) -> None:
        self._views[reader] = view
        self._readers.setdefault(view, []).append(reader)
