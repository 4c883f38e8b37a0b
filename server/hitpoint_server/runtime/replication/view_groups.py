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
        pieces: dict[int, list[Piece]] = {}
        for place, events in self._events(tick, rewatched).items():
            if len(events):
                pieces[place] = views[place].encode(level, tick, events, splitter)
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
        needs_empty = len(pieces) < len(views) and (options.every_tick or tick.overloaded_by) and not self._is_lagging
        empty = self._message(tick, []) if needs_empty else None
        if poses or sections is not None:
            return self._messages_with_poses(tick, pieces, poses, ends, sections or repeat(b""), empty)
        messages = [empty] * len(views)
        for place, some in pieces.items():
            messages[place] = self._message(tick, some)
        return messages

    def _message(self, tick: Tick, pieces: list[Piece]) -> Message:
        number, limit = tick.number, tick.overloaded_by
        overload = b'"overloaded":true,"overloaded_by":"%b",' % limit.encode() if limit else b""
        if self._options.binary:
            return Message(self._splitter.tick_frames(number, self._level.dimensions, overload, pieces), True, number)
        opening = b'{"type":"tick","tick":%d,%b' % (number, overload)
        return Message(self._splitter.json_parts(opening, b"events", pieces), False, number)

    def _messages_with_poses(
        self,
        tick: Tick,
        pieces: dict[int, list[Piece]],
        poses: bytes,
        ends: list[int],
        sections: Iterable[bytes],
        empty: Message | None,
    ) -> Iterator[Message | None]:
        """Each is made just before it is sent, while its memory is still in the processor's cache."""
        number, is_overloaded, start = tick.number, bool(tick.overloaded_by), 0
        framed = self._splitter.pose_framer(number, self._level.dimensions)
        for place, (end, more) in enumerate(zip(ends, sections, strict=False)):
            own, start = poses[start:end], end
            if not (own or more or place in pieces):
                yield empty
            elif place not in pieces and not is_overloaded and (frames := framed(own, more)):
                yield Message(frames, True, number)  # Most players' ticks have only poses and a state.
            else:
                yield self._message(tick, [*pieces.get(place, ()), *[(POSES, own)] * bool(own), *pieces_in(more)])

    def _events(self, tick: Tick, rewatched: dict[View, Records]) -> dict[int, Records]:
        """By place. A view that has none may be left out."""
        stays_are_due = self._options.stay_every and not tick.number % self._options.stay_every
        events = tick.events if stays_are_due else tick.events[: tick.change_count]
        if self._watches[0].everything or not len(events):
            told = dict.fromkeys(range(len(self._views) if len(events) else 0), events)
        else:
            rows, bounds = self._table.kept_by(events, self._watches, self._level.dimensions)
            told = _cut_at(bounds, events.take(rows))
        for place, view in enumerate(self._views) if rewatched else ():
            if view in rewatched:
                told[place] = rewatched[view] if stays_are_due else _without_stays(rewatched[view])
        for place, offered in told.items() if self._is_lagging else ():
            told[place] = _without_stays(offered)
            metrics.DROPPED_STAYS.inc(len(offered) - len(told[place]))
        return told


def _without_stays(events: Records) -> Records:
    return events[: np.count_nonzero(events["type"] != STAY)]


def _cut_at(bounds: Iterable[int], events: Records) -> dict[int, Records]:
    return {place: events[start:end] for place, (start, end) in enumerate(pairwise(bounds)) if start < end}
