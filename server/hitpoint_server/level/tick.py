"""What one step of a level gives."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER, EVENT_TYPES, EXIT, EXIT_REASONS, STAY
from hitpoint_protocol.frames import EVENT
from hitpoint_protocol.frames.controllers import read_state
from hitpoint_protocol.frames.layout import SECTION
from hitpoint_server.collision.contacts.outcome import Outcome
from hitpoint_server.collision.contacts.part_labels import NO_PART_CONTACTS, PART_LABEL
from hitpoint_server.compiled.packing import layout_of
from hitpoint_server.level.actors.labels import Label

_DESCRIBED = {
    record.itemsize: (
        dimensions,
        layout_of(record, ("type", "reason", "label_a", "label_b", "point", "normal", "depth", "fraction")),
    )
    for dimensions, record in EVENT.items()
}
"""An event's type, reason, labels and numbers, by its size. For a few events, NumPy's fields take far longer."""


class Origin(NamedTuple):
    """Who sent a command."""

    stream: str | None = None
    seq: int | None = None
    player: str | None = None


NOBODY = Origin()


class Notice(NamedTuple):
    """A correction, crush, removal or signal for one actor, with what is needed to tell who gets it."""

    actor: int
    channels: int
    """A bit for the order of each of its colliders' channels."""
    owner: str | None
    origin: Origin
    message: dict[str, Any]


class PackedStates(NamedTuple):
    """The controlled actors at the end of a tick, each as its section of a binary frame."""

    dimensions: int
    slots: Mapping[int, int]
    """Where each actor's section is, by its handle."""
    sections: Sequence[bytes]

    def describe(self, handles: Iterable[int]) -> list[dict[str, Any]]:
        return [read_state(self.sections[self.slots[handle]][SECTION.size :], self.dimensions) for handle in handles]


class Addressed(NamedTuple):
    """A backend's message for some players."""

    subjects: frozenset[str] | None
    """None is all of them."""
    notice: Notice


class Tick:
    """It never changes, and it keeps the names and data that it mentions, even when their actors are gone."""

    packed_states: PackedStates | None = None
    part_contacts = NO_PART_CONTACTS

    def __init__(
        self,
        number: int,
        outcome: Outcome,
        labels: Callable[[int], Label],
        corrections: Sequence[Iterable[Notice]] = (),
        despawned: Sequence[Notice] = (),
        signals: Sequence[Notice] = (),
        crushed: Sequence[Notice] = (),
        messages: Sequence[Addressed] = (),
        players: Sequence[Notice] = (),
    ) -> None:
        self.number, self.overloaded = number, outcome.overloaded_by is not None
        self.overloaded_by = outcome.overloaded_by
        """The name of the limit that its pass went over."""
        self.events = outcome.events
        """A read-only record array: exits, then enters, then stays."""
        self.despawned, self.signals, self.crushed = despawned, signals, crushed
        self.messages, self.players = messages, players
        self.exit_count, self.change_count = outcome.exits, outcome.exits + outcome.enters
        """The exits, and the exits and enters together."""
        self.has_notices = bool(corrections or despawned or signals or crushed or messages or players)
        self._labels, self._corrections = labels, corrections

    @classmethod
    def of_events(cls, number: int, events: NDArray[Any], labels: Mapping[int, Label]) -> "Tick":
        """From exits and enters that were kept apart from their level."""
        exits = int((events["type"] == EXIT).sum())
        return cls(number, Outcome(events, exits, len(events) - exits), labels.__getitem__)

    def with_labels(self, others: Mapping[int, Label]) -> "Tick":
        """A copy that can also name labels which aren't its level's."""
        tick = copy(self)
        tick._labels = lambda number: others.get(number) or self._labels(number)
        return tick

    @cached_property
    def corrections(self) -> Sequence[Notice]:
        return list(chain.from_iterable(self._corrections))

    @cached_property
    def states(self) -> list[dict[str, Any]]:
        """Of every controlled actor, as the stream's JSON has them."""
        return self.packed_states.describe(self.packed_states.slots) if self.packed_states else []

    def of_type(self, event_type: int) -> NDArray[Any]:
        exits, changes = self.exit_count, self.change_count
        start, stop = {EXIT: (0, exits), ENTER: (exits, changes), STAY: (changes, None)}[event_type]
        return self.events[start:stop]

    def events_of_colliders(self) -> NDArray[Any]:
        """The events with each collider's own label in place of any part's."""
        if not len(parts := self.part_contacts):
            return self.events
        events, order = np.frombuffer(bytearray(self.events.data), self.events.dtype), np.argsort(parts["number"])
        for labels in (events["label_a"], events["label_b"]):
            on_part = labels >= PART_LABEL
            labels[on_part] = parts["label"][order[parts["number"].searchsorted(labels[on_part], sorter=order)]]
        return events

    def label(self, number: int) -> Label:
        """The names behind an event's `label_a` or `label_b`."""
        return self._labels(int(number))

    def describe(self, records: NDArray[Any] | None = None) -> list[dict[str, Any]]:
        """Events as the stream's JSON has them: all of this tick's, or those given."""
        records, label, described = self.events if records is None else records, self._labels, []
        dimensions, layout = _DESCRIBED[records.itemsize]
        for event_type, reason, a, b, *numbers, depth, fraction in layout.iter_unpack(records.tobytes()):
            with_data = event_type != STAY
            event = {
                "type": EVENT_TYPES[event_type],
                "a": label(a).side(with_data),
                "b": label(b).side(with_data),
                "point": numbers[:dimensions],
                "normal": numbers[dimensions:],
                "depth": depth,
            }
            if event_type == EXIT:
                event["reason"] = EXIT_REASONS[reason]
            elif event_type == ENTER and not math.isnan(fraction):
                event["fraction"] = fraction
            described.append(event)
        return described
