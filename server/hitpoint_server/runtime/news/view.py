"""A view: what some streams have asked to be told of each tick, and what they have been told so far."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Level, Notice, Tick
from hitpoint_server.runtime.backlog import Parcel
from hitpoint_server.runtime.news.encoding import Cutter, Json, Piece, json_items
from hitpoint_server.runtime.news.labels import Told, packed
from hitpoint_server.runtime.news.sight import Sight, Sighting
from hitpoint_server.runtime.news.watching import Focus, Interest, Records


class Options(NamedTuple):
    interest: Interest
    binary: bool = False
    stay_every: int = 1
    every_tick: bool = True
    pose_every: int = 0
    """0 for no poses."""
    signals: bool = True


@dataclass(eq=False, slots=True)
class View:
    options: Options
    focus: Focus
    """As it was at the last tick, so it covers exactly the contacts that the view's readers have seen enter."""
    sight: Sight = field(default_factory=Sight)
    told: Told = field(default_factory=Told)
    lagging: bool = False
    """Stays are left out, and poses wait until the reader has caught up."""

    def copy(self) -> "View":
        return View(self.options, self.focus, self.sight.copy(), self.told.copy(), self.lagging)

    def stays_are_due(self, tick: Tick) -> bool:
        return self.options.stay_every > 0 and tick.number % self.options.stay_every == 0

    def poses_are_due(self, tick: Tick) -> bool:
        return self.options.pose_every > 0 and tick.number % self.options.pose_every == 0 and not self.lagging

    def report(
        self,
        level: Level,
        tick: Tick,
        events: Records,
        notices: dict[bytes, list[Notice]],
        seen: Sighting | None,
        cutter: Cutter,
    ) -> Parcel | None:
        """The tick's message, if it has one. `events` and `notices` are those in focus."""
        binary, pieces = self.options.binary, []
        if len(events) and binary:
            pieces = self._labels(level, tick, events, cutter) + cutter.records(Tag.EVENTS, events)
        elif len(events):
            pieces = cutter.cut(b"events", events, lambda some: json_items(tick.describe(some)))
        for name, some in notices.items():
            pieces += cutter.cut(name, list(map(self._message, some)))
        if seen is not None:
            if seen.gone:
                pieces += cutter.cut(b"gone", seen.gone)
            if seen.named and binary:
                pieces += cutter.table(Tag.NAMES, seen.named)
            pieces += cutter.records(Tag.POSES, seen.poses) if binary else cutter.cut(b"poses", seen.poses, b",".join)
        if not (pieces or self.options.every_tick or tick.overloaded):
            return None
        if binary:
            return Parcel(cutter.tick_frames(tick.number, level.dimensions, tick.overloaded, pieces), True, tick.number)
        opening = b'{"type":"tick","tick":%d%b' % (tick.number, b',"overloaded":true' * tick.overloaded)
        return Parcel(cutter.json_parts(opening, b"events", pieces), False, tick.number)

    def _message(self, notice: Notice) -> Json:
        if self.options.interest.owner in (None, notice.origin.player):
            return notice.message
        # The player would take a backend's `seq` for one of its own.
        return {name: value for name, value in notice.message.items() if name != "seq"}

    def _labels(self, level: Level, tick: Tick, events: Records, cutter: Cutter) -> list[Piece]:
        used = events["label_a"].tolist() + events["label_b"].tolist()
        if not (new := self.told.tell(used, tick.label)):
            return []
        if not self.told.is_stale(level.counts()["colliders"] + len(events)):
            return cutter.table(Tag.LABELS, new)
        forgotten = cutter.records(Tag.FORGET, packed(self.told.forget()))
        return forgotten + cutter.table(Tag.LABELS, self.told.tell(used, tick.label))
