"""A subscription's log: the contacts at the last acknowledged tick, and each tick with news since.

The ticks wait as the frames of a binary stream, so a tick costs it no more than it costs a stream with no socket. They
are decoded only to be read or acknowledged.
"""

from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from pydantic_core import to_json

from hitpoint_protocol.events import EXIT
from hitpoint_protocol.frames import EVENT, decode_frame
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.level import Label, Tick
from hitpoint_server.runtime.replication.encoding import EVENTS, Json, Splitter, json_items
from hitpoint_server.runtime.replication.watches import Records
from hitpoint_server.runtime.streams.backlog import Backlog
from hitpoint_server.runtime.streams.message import Message

SECONDS_A_BYTE = 1e-7
"""To decode a log and put it into JSON."""

_Contacts = dict[tuple[int, int], tuple[bytes, Json, Json]]
"""By the two colliders' handles: the record of the enter, and its two sides."""


class LoggedTick(NamedTuple):
    """A tick that needs no other to be understood."""

    number: int
    events: Records
    sides: Mapping[int, Json]
    """By label, for those in `events`."""
    fields: Json
    """The rest of its message, whatever that holds."""

    @classmethod
    def of(cls, tick: Tick, events: Records) -> "LoggedTick":
        return cls(tick.number, events, {number: tick.label(number).side() for number in _labels_in(events)}, {})

    def as_tick(self) -> Tick:
        """With its events alone."""
        return Tick.of_events(self.number, self.events, {it: Label.of_side(side) for it, side in self.sides.items()})

    def encode(self, binary: bool, dimensions: int, splitter: Splitter) -> Message:
        lists = {name: value for name, value in self.fields.items() if isinstance(value, list)}
        notices = [piece for name, items in lists.items() for piece in splitter.cut(name.encode(), items)]
        flags = b"".join(to_json({name: it})[1:-1] + b"," for name, it in self.fields.items() if name not in lists)
        if binary:
            pieces = [*splitter.table(Tag.LABELS, list(self.sides.items())), (EVENTS, self.events.tobytes()), *notices]
            return Message(splitter.tick_frames(self.number, dimensions, flags, pieces), True, self.number)
        tick, opening = self.as_tick(), b'{"type":"tick","tick":%d,%b' % (self.number, flags)
        events = splitter.cut(b"events", self.events, lambda some: json_items(tick.describe(some)))
        return Message(splitter.json_parts(opening, b"events", events + notices), False, self.number)


class Log:
    def __init__(self, contacts: LoggedTick, dimensions: int, most_bytes: int) -> None:
        self.tick = contacts.number
        """The last one acknowledged."""
        self.backlog = Backlog(most_bytes)
        self._dimensions = dimensions
        self._contacts: _Contacts = {}
        self._sides: dict[int, Json] = {}
        """The labels told up to `tick`. A reader may be using them on a thread, so none is ever deleted from it."""
        _follow(self._contacts, contacts)

    def acknowledge(self, tick: int) -> None:
        while self.backlog.waiting_bytes and (self.backlog.first_waiting.tick or 0) <= tick:
            logged, forgotten = _decode(self.backlog.take(), self._sides)
            _follow(self._contacts, logged)
            if forgotten:
                self._sides = {label: side for label, side in self._sides.items() if label not in forgotten}
        self.tick = max(self.tick, tick)

    def ticks(self, most_bytes: float = np.inf) -> tuple[Iterator[LoggedTick], int]:
        """The oldest that fit, and at least one; and their size. They can be read after the level's lock is let go."""
        messages, size = list[Message](), 0
        for message in self.backlog:
            if messages and size + message.size > most_bytes:
                break
            messages.append(message)
            size += message.size
        sides = ChainMap(dict[int, Json](), self._sides)
        return (_decode(message, sides)[0] for message in messages), size

    def contacts_at(self, tick: int) -> LoggedTick:
        """As enters, for the acknowledged tick or a later one."""
        contacts = self._contacts.copy()
        for logged in takewhile(lambda it: it.number <= tick, self.ticks()[0]) if tick > self.tick else ():
            _follow(contacts, logged)
        events = np.frombuffer(b"".join(record for record, _, _ in contacts.values()), EVENT[self._dimensions])
        sides: dict[int, Json] = {}
        for a, b, (_, side_a, side_b) in zip(*_columns(events, "label"), contacts.values(), strict=True):
            sides[a], sides[b] = side_a, side_b
        return LoggedTick(tick, events, sides, {})

    @property
    def seconds_to_read(self) -> float:
        return SECONDS_A_BYTE * self.backlog.waiting_bytes + 1e-5 * len(self._contacts)


def _decode(message: Message, sides: MutableMapping[int, Json]) -> tuple[LoggedTick, set[int]]:
    """Adds the labels that it tells to `sides`. Also gives those that no later tick uses without telling them."""
    frames, fields, forgotten = list(map(decode_frame, message.parts)), dict[str, Any](), set[int]()
    for frame in frames:
        sides.update(frame.labels)
        forgotten = forgotten.union(frame.forget).difference(frame.labels)
        for name, value in frame.message.items():
            fields[name] = fields.get(name, []) + value if isinstance(value, list) else value
    number = fields.pop("tick")
    del fields["type"], fields["more"]
    events = np.frombuffer(b"".join(frame.events.tobytes() for frame in frames), frames[0].events.dtype)
    return LoggedTick(number, events, {label: sides[label] for label in _labels_in(events)}, fields), forgotten


def _follow(contacts: _Contacts, logged: LoggedTick) -> None:
    events, sides = logged.events, logged.sides
    records, size = events.tobytes(), events.itemsize
    rows = zip(events["type"].tolist(), *_columns(events, "collider"), *_columns(events, "label"), strict=True)
    for row, (kind, a, b, label_a, label_b) in enumerate(rows):
        if kind == EXIT:
            contacts.pop((a, b), None)
        else:
            contacts[a, b] = records[row * size : (row + 1) * size], sides[label_a], sides[label_b]


def _columns(events: Records, name: str) -> tuple[list[int], list[int]]:
    return events[f"{name}_a"].tolist(), events[f"{name}_b"].tolist()


def _labels_in(events: Records) -> Iterable[int]:
    return {label for column in _columns(events, "label") for label in column}
