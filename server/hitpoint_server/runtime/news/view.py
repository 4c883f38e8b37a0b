"""A view: what some streams have asked to be told of each tick, and what they have been told so far."""

from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast

from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Level, Notice, Tick
from hitpoint_server.runtime.news.encoding import EVENTS, Cutter, Json, Piece, json_items
from hitpoint_server.runtime.news.labels import Told, packed
from hitpoint_server.runtime.news.sight import Sight
from hitpoint_server.runtime.news.watching import Focus, Interest, Records
from hitpoint_server.runtime.parcel import Parcel

_LABEL_A = cast(Any, EVENT[2].fields)["label_a"][1] // 8
"""Its place among an event's words. `label_b` follows it."""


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
    """Stays and empty ticks are left out, and poses wait until the reader has caught up."""

    def copy(self) -> "View":
        return View(self.options, self.focus, self.sight.copy(), self.told.copy(), self.lagging)

    def report(
        self,
        level: Level,
        tick: Tick,
        events: Records | None,
        notices: dict[bytes, list[Notice]] | None,
        seen: list[Piece] | None,
        cutter: Cutter,
    ) -> Parcel | None:
        """The tick's message, if it has one. `events` and `notices` are those in focus."""
        binary, pieces = self.options.binary, []
        if events is not None and len(events):
            if binary:
                pieces = self._packed(level, tick, events, cutter)
            else:
                pieces = cutter.cut(b"events", events, partial(_described, tick))
        if notices:
            for name, some in notices.items():
                pieces += cutter.cut(name, list(map(self._message, some)))
        if seen:
            pieces += seen
        if not (pieces or ((self.options.every_tick or tick.overloaded) and not self.lagging)):
            return None
        overload = (
            b'"overloaded":true,"overloaded_by":"%b",' % tick.overloaded_by.encode() if tick.overloaded_by else b""
        )
        if binary:
            return Parcel(cutter.tick_frames(tick.number, level.dimensions, overload, pieces), True, tick.number)
        return Parcel(cutter.json_parts(_opening(tick.number, overload), b"events", pieces), False, tick.number)

    def _message(self, notice: Notice) -> Json:
        if self.options.interest.owner in (None, notice.origin.player):
            return notice.message
        # The player would take a backend's `seq` for one of its own.
        return {name: value for name, value in notice.message.items() if name != "seq"}

    def _packed(self, level: Level, tick: Tick, events: Records, cutter: Cutter) -> list[Piece]:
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
        return [*pieces, *cutter.table(Tag.LABELS, new), (EVENTS, records)]


def _described(tick: Tick, events: Records) -> bytes:
    return json_items(tick.describe(events))


@lru_cache(1)
def _opening(number: int, overload: bytes) -> bytes:
    return b'{"type":"tick","tick":%d,%b' % (number, overload)
