"""What one step of a level gives."""

import math
import struct
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER, EVENT_TYPES, EXIT, EXIT_REASONS, STAY
from hitpoint_protocol.frames import EVENT
from hitpoint_server.collision.contacts.passes import Outcome
from hitpoint_server.level.actors.labels import Label, LabelLookup

_DESCRIBED = {
    record.itemsize: (dimensions, struct.Struct(f"<BB38xqq{2 * dimensions + 2}d"))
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


class Tick:
    """It never changes, and it keeps the names and data that it mentions, even when their actors are gone."""

    def __init__(
        self,
        number: int,
        outcome: Outcome,
        labels: LabelLookup,
        corrections: Sequence[Iterable[Notice]] = (),
        despawned: Sequence[Notice] = (),
        signals: Sequence[Notice] = (),
        crushed: Sequence[Notice] = (),
    ) -> None:
        self.number, self.overloaded = number, outcome.overloaded_by is not None
        self.overloaded_by = outcome.overloaded_by
        """The name of the limit that its pass went over."""
        self.events = outcome.events
        """A read-only record array: exits, then enters, then stays."""
        self.despawned, self.signals, self.crushed = despawned, signals, crushed
        self.exit_count, self.change_count = outcome.exits, outcome.exits + outcome.enters
        """The exits, and the exits and enters together."""
        self.has_notices = bool(corrections or despawned or signals or crushed)
        self._labels, self._corrections = labels, corrections

    @cached_property
    def corrections(self) -> Sequence[Notice]:
        return list(chain.from_iterable(self._corrections))

    def of_type(self, event_type: int) -> NDArray[Any]:
        exits, changes = self.exit_count, self.change_count
        start, stop = {EXIT: (0, exits), ENTER: (exits, changes), STAY: (changes, None)}[event_type]
        return self.events[start:stop]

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
