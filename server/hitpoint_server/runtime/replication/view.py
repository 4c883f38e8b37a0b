"""A view: what some streams have asked to be told of each tick, and what they have been told so far."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple, cast

from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Level, Notice, Tick
from hitpoint_server.runtime.replication.encoding import EVENTS, Json, Piece, Splitter, json_items
from hitpoint_server.runtime.replication.labels import SentLabels, packed
from hitpoint_server.runtime.replication.poses import InterestSet
from hitpoint_server.runtime.replication.redaction import redacted_events, redacted_notice
from hitpoint_server.runtime.replication.watches import Records, ResolvedWatch, WatchSpec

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
    """It gets signals, and players' comings and goings."""
    messages: bool = False
    """It gets what backends send to the owner that it watches."""
    states: Literal["none", "listed", "all"] = "none"
    """The controlled actors whose states it gets. The listed are those that it owns, or watches by id."""


@dataclass(eq=False, slots=True)
class View:
    options: Options
    resolved: ResolvedWatch
    """As it was at the last tick, so it covers exactly the contacts that the view's readers have seen enter."""
    interest_set: InterestSet = field(default_factory=InterestSet)
    sent_labels: SentLabels = field(default_factory=SentLabels)
    lagging: bool = False
    """Stays and empty ticks are left out, and poses wait until the reader has caught up."""
    carried: Records | None = None
    """The contacts that its readers saw enter on the level's last host, until its first tick on this one."""

    @property
    def redacts(self) -> bool:
        """It is a player's, or is told what one is."""
        return self.options.watch_spec.owner is not None

    def copy(self) -> "View":
        return View(
            self.options, self.resolved, self.interest_set.copy(), self.sent_labels.copy(), self.lagging, self.carried
        )

    def encode(self, level: Level, tick: Tick, events: Records, splitter: Splitter) -> list[Piece]:
        if self.options.binary:
            return self._packed(level, tick, events, splitter)
        return splitter.cut(b"events", events, partial(_described, tick, self.redacts))

    def encode_notices(self, notices: dict[bytes, list[Notice]], splitter: Splitter) -> list[Piece]:
        return [piece for name, some in notices.items() for piece in splitter.cut(name, list(map(self._message, some)))]

    def _message(self, notice: Notice) -> Json:
        message = redacted_notice(notice.message) if self.redacts else notice.message
        if self.options.watch_spec.stream in (None, notice.origin.stream):
            return message
        # The player would take another stream's `seq` for one of its own.
        return {name: value for name, value in message.items() if name != "seq"}

    def _packed(self, level: Level, tick: Tick, events: Records, splitter: Splitter) -> list[Piece]:
        """The events, after the labels that are new."""
        records, sent, stride = events.tobytes(), self.sent_labels, events.itemsize // 8
        words = memoryview(records).cast("q")  # For a few events, far quicker than NumPy's fields.
        used = words[_LABEL_A::stride].tolist() + words[_LABEL_A + 1 :: stride].tolist()
        if sent.known.issuperset(used):
            return [(EVENTS, records)]
        new = sent.tell(used, tick.label, self.redacts)
        pieces: list[Piece] = []
        if sent.is_stale(level.counts()["colliders"] + len(events)):
            pieces.append((Tag.FORGET, packed(sent.forget()).tobytes()))
            new = sent.tell(used, tick.label, self.redacts)
        return [*pieces, *splitter.table(Tag.LABELS, new), (EVENTS, records)]


def _described(tick: Tick, redacts: bool, events: Records) -> bytes:
    described = tick.describe(events)
    return json_items(redacted_events(described) if redacts else described)
