"""Views that differ only in what they watch, such as all players', get their messages made together, from arrays."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, repeat
from operator import add

import numpy as np

from hitpoint_protocol.events import STAY
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.replication.encoding import POSES, Piece, Splitter
from hitpoint_server.runtime.replication.notices import Notices
from hitpoint_server.runtime.replication.poses import PoseReplicator
from hitpoint_server.runtime.replication.states import StateReplicator, pieces_in
from hitpoint_server.runtime.replication.view import View
from hitpoint_server.runtime.replication.watches import Records, WatchTable
from hitpoint_server.runtime.streams.message import Message


class ViewGroup:
    """A view goes by its place in the group. Until `dissolve`, the group holds the views' interest sets."""

    def __init__(self, level: Level, splitter: Splitter, views: list[View]) -> None:
        self._level, self._splitter, self._views = level, splitter, views
        self._options, self._is_lagging = views[0].options, views[0].lagging
        self._watches, self._table = [view.resolved for view in views], WatchTable()
        self._states = StateReplicator(self._watches, self._options.states == "all")
        self._poses = None
        if self._options.pose_every and not self._is_lagging:
            interest_sets = [view.interest_set for view in views]
            self._poses = PoseReplicator(level, splitter, self._options.binary, interest_sets, self._watches)

    def dissolve(self) -> None:
        if self._poses is not None:
            self._poses.write_back()

    def report(self, tick: Tick, notices: Notices | None, rewatched: dict[View, Records]) -> Iterable[Message | None]:
        """Each view's message. `rewatched` has the events of the views whose watch has just changed."""
        level, splitter, options, views = self._level, self._splitter, self._options, self._views
        pieces = {
            place: views[place].encode(level, tick, some, splitter) for place, some in self._events(tick, rewatched)
        }
        for place, told in notices.by_place(self._watches, self._table, options.signals).items() if notices else ():
            pieces.setdefault(place, []).extend(views[place].encode_notices(told, splitter))
        if notices and options.messages and tick.messages:
            for place, view in enumerate(views):
                if sent := notices.messages_for(view.options.watch_spec.owner):
                    pieces.setdefault(place, []).extend(view.encode_notices({b"messages": sent}, splitter))
        poses, ends, sections = b"", [0] * len(views), None
        if self._poses is not None and not tick.number % options.pose_every:
            poses, ends, sections = self._poses.update(tick.events[tick.exit_count :], pieces)
        if tick.packed_states is not None and options.states != "none" and not self._is_lagging:
            if options.binary:
                states = self._states.sections(tick.packed_states)
                sections = states if sections is None else list(map(add, sections, states))
            else:
                self._states.add_json(tick.packed_states, splitter, pieces)
        overload = (
            b'"overloaded":true,"overloaded_by":"%b",' % tick.overloaded_by.encode() if tick.overloaded_by else b""
        )

        def message(some: list[Piece]) -> Message:
            if options.binary:
                return Message(splitter.tick_frames(tick.number, level.dimensions, overload, some), True, tick.number)
            opening = b'{"type":"tick","tick":%d,%b' % (tick.number, overload)
            return Message(splitter.json_parts(opening, b"events", some), False, tick.number)

        needs_empty = len(pieces) < len(views) and (options.every_tick or overload) and not self._is_lagging
        empty = message([]) if needs_empty else None
        if not poses and sections is None:
            return [message(pieces[place]) if place in pieces else empty for place in range(len(views))]
        framed = splitter.pose_framer(tick.number, level.dimensions)

        def messages() -> Iterator[Message | None]:
            """Each is made just before it is sent, while its memory is still in the processor's cache."""
            start = 0
            for place, (end, more) in enumerate(zip(ends, sections or repeat(b""), strict=False)):
                own, start = poses[start:end], end
                if not (own or more or place in pieces):
                    yield empty
                elif place not in pieces and not overload and (frames := framed(own, more)):
                    yield Message(frames, True, tick.number)  # Most players' ticks have only poses and a state.
                else:
                    yield message([*pieces.get(place, ()), *[(POSES, own)] * bool(own), *pieces_in(more)])

        return messages()

    def _events(self, tick: Tick, rewatched: dict[View, Records]) -> list[tuple[int, Records]]:
        """Of the views that have any."""
        stays_are_due = self._options.stay_every and not tick.number % self._options.stay_every
        events = tick.events if stays_are_due else tick.events[: tick.change_count]
        if self._watches[0].everything or not len(events):
            told = dict.fromkeys(range(len(self._views) if len(events) else 0), events)
        else:
            rows, bounds = self._table.kept_by(events, self._watches, self._level.dimensions)
            kept = events.take(rows)
            told = {place: kept[start:end] for place, (start, end) in enumerate(pairwise(bounds)) if start < end}
        for place, view in enumerate(self._views if rewatched else ()):
            if view in rewatched:
                told[place] = rewatched[view] if stays_are_due else _without_stays(rewatched[view])
        for place, offered in told.items() if self._is_lagging else ():
            told[place] = _without_stays(offered)
            metrics.DROPPED_STAYS.inc(len(offered) - len(told[place]))
        return [(place, some) for place, some in told.items() if len(some)]


def _without_stays(events: Records) -> Records:
    return events[: np.count_nonzero(events["type"] != STAY)]
