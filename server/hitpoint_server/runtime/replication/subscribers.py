"""A level's subscribers, grouped by view, so that a tick is filtered and encoded once for all who see it alike."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import chain, pairwise
from typing import Generic, TypeVar

from hitpoint_server.level import Label, Level, Tick
from hitpoint_server.runtime.replication.carried import after_move
from hitpoint_server.runtime.replication.encoding import Splitter
from hitpoint_server.runtime.replication.notices import Notices
from hitpoint_server.runtime.replication.view import Options, View
from hitpoint_server.runtime.replication.view_groups import ViewGroup
from hitpoint_server.runtime.replication.watches import (
    Records,
    ResolvedWatch,
    WatchSpec,
    WatchTable,
    after_watch_change,
)
from hitpoint_server.runtime.streams.message import Message

Reader = TypeVar("Reader", bound=Hashable)
Deliveries = Iterator[tuple[Message | None, list[Reader]]]


class Subscribers(Generic[Reader]):
    """A reader starts with a view of its own, and leaves a shared one whenever it has to differ.

    Views with the same options merge at the first tick after which they have told their readers the same.
    """

    def __init__(self, level: Level, most_bytes: int) -> None:
        self._level, self._splitter = level, Splitter(most_bytes)
        self._readers: dict[View, list[Reader]] = {}
        self._views: dict[Reader, View] = {}
        self._coming: dict[View, ResolvedWatch] = {}
        """The views whose watch changes at this tick."""
        self._names_version: object = None
        """The level's, when the watches were last resolved."""
        self._changed_owners: set[str] = set()
        level.note_owners_in(self._changed_owners)
        self.laggards: set[Reader] = set()
        self.seconds = 0.0
        """What `after_tick` last took. Whoever calls it keeps the time."""
        self._carried_labels: dict[int, Label] = {}
        """Of the views' `carried` contacts."""
        self._may_merge = False
        self._groups: list[tuple[ViewGroup, list[list[Reader]]]] | None = None
        """Each with its views' readers. They are made again after any view has come, gone or changed."""
        self._grouped_at = 0

    def view_of(self, reader: Reader) -> View:
        return self._views[reader]

    def add(self, reader: Reader, options: Options) -> None:
        self._ungroup()
        self._join(reader, View(options, options.watch_spec.resolved(self._level)))
        self._may_merge = True
        if options.pose_every:  # Its first tick may name every actor.
            self.seconds += 2e-6 * self._level.counts()["actors"]

    def add_beside(self, reader: Reader, options: Options, other: Reader) -> None:
        """Adds a reader that has seen the same contacts enter as another, and has the same watch."""
        self.add(reader, options)
        view, others = self._views[reader], self._views[other]
        view.resolved, view.carried, self._names_version = others.resolved, others.carried, None

    def carry_over(self, reader: Reader, contacts: Records, labels: dict[int, Label]) -> None:
        """Before the level's first tick on this host: the contacts that a reader holds open from the last."""
        self._own_view(reader).carried = contacts
        self._carried_labels |= labels

    def remove(self, reader: Reader) -> None:
        self._ungroup()
        self.laggards.discard(reader)
        self._leave(reader)

    def watch(self, reader: Reader, watch_spec: WatchSpec) -> None:
        view = self._own_view(reader)
        view.options, self._names_version = view.options._replace(watch_spec=watch_spec), None

    def set_laggards(self, laggards: set[Reader]) -> None:
        """The readers that go without stays and poses for now."""
        for reader in laggards ^ self.laggards:
            self._own_view(reader).lagging = reader in laggards
        self.laggards = laggards

    def before_tick(self) -> None:
        """Resolves the watches that may have changed. An actor that the tick removes can be found only before it."""
        version, owners = self._level.names_version, self._changed_owners
        if owners or version != self._names_version:
            for view in self._readers:
                spec = view.options.watch_spec
                if (spec.owner is None or spec.owner in owners) and (
                    now := spec.resolved(self._level)
                ) != view.resolved:
                    self._coming[view] = now
            self._names_version = version
            owners.clear()

    def cost_of(self, tick: Tick) -> float:
        """Roughly the seconds that `after_tick` will take: as many as last time, unless the tick has a rush of news."""
        # It counts for half: a thread would hold the interpreter throughout, so it is worth one only when it is long.
        rush = 2e-6 * tick.change_count
        return (rush if rush > self.seconds else self.seconds) / 2 if self._readers else 0.0

    def after_tick(self, tick: Tick) -> Deliveries[Reader]:
        """Each view's message, if it has one, and its readers."""
        rewatched = self._change_watches_now(tick) if self._coming else {}
        if self._carried_labels:
            tick = self._carry_on(tick, rewatched)
        notices = Notices(tick) if tick.has_notices else None
        if self._groups is None:
            self._groups, self._grouped_at = self._grouped(), tick.number
        deliveries = [
            zip(group.report(tick, notices, rewatched), readers, strict=True) for group, readers in self._groups
        ]
        if self._may_merge:
            self._merge(tick)
        return chain.from_iterable(deliveries)

    def silent_ticks(self, since: int, latest: int) -> float:
        """How many more ticks are sure to send nothing, if nothing changes, and none from `since` on has sent any.

        Stays and poses are due only on some ticks. If one of those has sent nothing, so will the rest.
        """
        if self._groups is None or self.laggards:
            return 0
        since = max(since, self._grouped_at)
        periods = {period for view in self._readers for period in (view.options.stay_every, view.options.pose_every)}
        untried = (period for period in periods if period and latest - latest % period < since)
        return min((period - 1 - latest % period for period in untried), default=math.inf)

    def _grouped(self) -> list[tuple[ViewGroup, list[list[Reader]]]]:
        alike: dict[object, list[View]] = defaultdict(list)
        for view in self._readers:
            alike[view.options[1:], view.lagging, view.resolved.everything].append(view)
        return [
            (ViewGroup(self._level, self._splitter, views), [self._readers[view].copy() for view in views])
            for views in alike.values()
        ]

    def _ungroup(self) -> None:
        for group, _ in self._groups or ():
            group.dissolve()
        self._groups = None

    def _change_watches_now(self, tick: Tick) -> dict[View, Records]:
        self._ungroup()
        coming, self._coming, told = self._coming, {}, {}
        watches = [resolved for view, new in coming.items() for resolved in (view.resolved, new)]
        rows, bounds = WatchTable().kept_by(tick.events, watches, self._level.dimensions)
        runs = [rows[start:end] for start, end in pairwise(bounds)]
        for (view, new), before, now in zip(coming.items(), runs[::2], runs[1::2], strict=True):
            view.resolved, told[view] = new, after_watch_change(tick.events, before, now)
        return told

    def _carry_on(self, tick: Tick, told: dict[View, Records]) -> Tick:
        labels, self._carried_labels = self._carried_labels, {}
        for view in self._readers:
            if view.carried is not None:
                rows = WatchTable().kept_by(tick.events, [view.resolved], self._level.dimensions)[0]
                told[view], view.carried = after_move(self._level, view.carried, tick.events, tick.events[rows]), None
        return tick.with_labels(labels)

    def _merge(self, tick: Tick) -> None:
        first: dict[Options, View] = {}
        self._may_merge = False
        for view in list(self._readers):
            if view.lagging or (view.options.pose_every and tick.number % view.options.pose_every):
                self._may_merge = True
            elif (twin := first.setdefault(view.options, view)) is not view:
                self._ungroup()
                twin.sent_labels.merge(view.sent_labels)
                for reader in self._readers.pop(view):
                    self._join(reader, twin)

    def _own_view(self, reader: Reader) -> View:
        self._ungroup()
        view, self._may_merge = self._views[reader], True
        if len(self._readers[view]) > 1:
            self._leave(reader)
            self._join(reader, view.copy())
        return self._views[reader]

    def _join(self, reader: Reader, view: View) -> None:
        self._views[reader] = view
        self._readers.setdefault(view, []).append(reader)

    def _leave(self, reader: Reader) -> None:
        view = self._views.pop(reader)
        self._readers[view].remove(reader)
        if not self._readers[view]:
            del self._readers[view]
