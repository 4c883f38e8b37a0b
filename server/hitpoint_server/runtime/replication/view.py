"""A view: what some streams have asked to be told of each tick, and what they have been told so far."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast

from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Level, Notice, Tick
from hitpoint_server.runtime.replication.encoding import EVENTS, Json, Piece, Splitter, json_items
from hitpoint_server.runtime.replication.labels import SentLabels, packed
from hitpoint_server.runtime.replication.poses import InterestSet
from hitpoint_server.runtime.replication.watches import Records, ResolvedWatch, WatchSpec
from hitpoint_server.runtime.streams.message import Message

_LABEL_A = cast(Any, EVENT[2].fields)["label_a"][1] // 8
"""Its place among an event's words. `label_b` follows it."""


class Options(NamedTuple):
    watch_spec: WatchSpec
    binary: bool = False
    stay_every: int = 1
    every_tick: bool = True
    pose_every: int = 0
    """0 for no poses."""
    signals: bool = True


@dataclass(eq=False, slots=True)
class View:
    options: Options
    resolved: ResolvedWatch
    """As it was at the last tick, so it covers exactly the contacts that the view's readers have seen enter."""
    interest_set: InterestSet = field(default_factory=InterestSet)
    told: SentLabels = field(default_factory=SentLabels)
    lagging: bool = False
    """Stays and empty ticks are left out, and poses wait until the reader has caught up."""

    def copy(self) -> "View":
        return View(self.options, self.resolved, self.interest_set.copy(), self.told.copy(), self.lagging)

    def report(
        self,
        level: Level,
        tick: Tick,
        events: Records | None,
        notices: dict[bytes, list[Notice]] | None,
        seen: list[Piece] | None,
        splitter: Splitter,
    ) -> Message | None:
        """The tick's message, if it has one. `events` and `notices` are those in watch."""
        binary, pieces = self.options.binary, []
        if events is not None and len(events):
            if binary:
                pieces = self._packed(level, tick, events, splitter)
            else:
                pieces = splitter.cut(b"events", events, partial(_described, tick))
        if notices:
            for name, some in notices.items():
                pieces += splitter.cut(name, list(map(self._message, some)))
        if seen:
            pieces += seen
        if not (pieces or ((self.options.every_tick or tick.overloaded) and not self.lagging)):
            return None
        overload = (
            b'"overloaded":true,"overloaded_by":"%b",' % tick.overloaded_by.encode() if tick.overloaded_by else b""
        )
        if binary:
            return Message(splitter.tick_frames(tick.number, level.dimensions, overload, pieces), True, tick.number)
        return Message(splitter.json_parts(_opening(tick.number, overload), b"events", pieces), False, tick.number)

    def _message(self, notice: Notice) -> Json:
        if self.options.watch_spec.owner in (None, notice.origin.player):
            return notice.message
        # The player would take a backend's `seq` for one of its own.
        return {name: value for name, value in notice.message.items() if name != "seq"}

    def _packed(self, level: Level, tick: Tick, events: Records, splitter: Splitter) -> list[Piece]:
        """The events, after the labels that are new."""
        records, told, stride = events.tobytes(), self.told, events.itemsize // 8
        words = memoryview(records).cast("q")  # For a few events, far quicker than NumPy's fields.
        used = words[_LABEL_A::stride].tolist() + words[_LABEL_A + 1 :: stride].tolist()
        if told.known.issuperset(used):
            return [(EVENTS, records)]
        new, pieces = told.tell(used, tick.label), list[Piece]()
        if told.is_stale(level.counts()["colliders"] + len(events)):
            pieces.append((Tag.FORGET, packed(told.forget()).tobytes()))
            new = told.tell(used, tick.label)
        return [*pieces, *splitter.table(Tag.LABELS, new), (EVENTS, records)]


def _described(tick: Tick, events: Records) -> bytes:
    return json_items(tick.describe(events))


@lru_cache(1)
def _opening(number: int, overload: bytes) -> bytes:
    return b'{"type":"tick","tick":%d,%b' % (number, overload)
