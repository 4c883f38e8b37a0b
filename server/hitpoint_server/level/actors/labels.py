"""Labels: the names, `data` and shape of each collider definition, kept while an event or a rewind needs them."""

from array import array
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import ref

import numpy as np
from numpy.typing import NDArray
from pydantic import JsonValue

from hitpoint_protocol.events import PART_FIELDS
from hitpoint_protocol.frames.records import part_fields
from hitpoint_server.collision.contacts.part_labels import NO_PART_CONTACTS, PART_LABEL
from hitpoint_server.collision.state.tables import SLOT_MASK
from hitpoint_server.level.actors.shapes import KeptShape
from hitpoint_server.level.actors.slots import Handles, Slots

# A definition that ends in one tick can be in the next tick's exits, and those who hold that tick are given one more.
_TICKS_OF_GRACE = 3

_FREED_AT_ONCE = 1000
_NOTHING: Any = None


class Label(NamedTuple):
    actor: str
    collider: str
    channel: str
    data: JsonValue
    collider_data: JsonValue
    owner: str | None
    public: JsonValue = None

    @classmethod
    def of_side(cls, side: dict[str, Any]) -> "Label":
        """From what `side` gave."""
        label = cls._make(map(side.get, cls._fields))
        return label.on_part({name: side[name] for name in PART_FIELDS if name in side})

    def on_part(self, part: dict[str, Any]) -> "Label":
        if not part:
            return self
        label = PartLabel(*self)
        label.part = part
        return label

    def side(self, with_data: bool = True) -> dict[str, Any]:
        side: dict[str, Any] = {"actor": self.actor, "collider": self.collider, "channel": self.channel}
        if with_data and self.data is not None:
            side["data"] = self.data
        if with_data and self.collider_data is not None:
            side["collider_data"] = self.collider_data
        if with_data and self.public is not None:
            side["public"] = self.public
        return side


class PartLabel(Label):
    """Of one cell or triangle of a collider."""

    part: dict[str, Any]

    def side(self, with_data: bool = True) -> dict[str, Any]:
        return super().side(with_data) | self.part


class LabelLookup:
    """Looks up the labels that some records mention. If it outlives one of them, it is given its own copies first."""

    __slots__ = ("__weakref__", "_fields", "_own", "_part_rows", "_parts", "_records", "_shared", "tick")

    def __init__(
        self, shared: list[Label], records: NDArray[Any], fields: Sequence[str], tick: int, parts: NDArray[Any]
    ) -> None:
        self._shared, self._records, self._fields, self.tick = shared, records, fields, tick
        self._own: dict[int, Label] | None = None
        self._parts = parts
        self._part_rows: dict[int, tuple[int, tuple[int, int, int]]] | None = None

    def __call__(self, number: int) -> Label:
        if number & PART_LABEL:
            return self._of_part(number)
        # Read before the check, in case the level's thread detaches this lookup in between.
        shared = self._shared[number & SLOT_MASK]
        return shared if self._own is None else self._own[number]

    def detach(self) -> None:
        numbers = np.unique(np.concatenate([self._parts["label"], *(self._records[it] for it in self._fields)]))
        self._own = {number: self._shared[number & SLOT_MASK] for number in numbers[numbers < PART_LABEL].tolist()}

    def _of_part(self, number: int) -> Label:
        if self._part_rows is None:
            numbers, labels, names = (self._parts[field].tolist() for field in ("number", "label", "name"))
            self._part_rows = dict(zip(numbers, zip(labels, names, strict=True), strict=True))
        label, name = self._part_rows[number]
        return self(label).on_part(part_fields(*name))


class Labels:
    __slots__ = ("_lookups", "_retired", "by_slot", "shapes", "slots")

    def __init__(self) -> None:
        self.slots = Slots()
        self.by_slot: list[Label] = [_NOTHING]
        self.shapes: list[KeptShape] = [_NOTHING]
        self._retired: deque[tuple[int, array[int]]] = deque()
        self._lookups: set[ref[LabelLookup]] = set()
        """Each leaves when it dies. A `WeakSet` does the same with Python calls, which every tick would pay for."""

    def add(self, labels: list[Label], shapes: list[KeptShape]) -> Handles:
        numbers = self.slots.take(len(labels))
        by_slot, kept = self.by_slot, self.shapes
        room: list[Any] = [None] * (self.slots.length - len(by_slot))
        by_slot += room
        kept += room
        for slot, label, shape in zip((numbers & SLOT_MASK).data, labels, shapes, strict=True):
            by_slot[slot], kept[slot] = label, shape
        return numbers

    def share(
        self, records: NDArray[Any], fields: Sequence[str], tick: int = 0, parts: NDArray[Any] = NO_PART_CONTACTS
    ) -> LabelLookup:
        """With a `tick`, the records mention only definitions that its pass saw."""
        lookup = LabelLookup(self.by_slot, records, fields, tick, parts)
        if len(records):
            self._lookups.add(ref(lookup, self._lookups.discard))
        return lookup

    def retire(self, numbers: Handles, tick: int) -> None:
        """`tick` is the first that won't have the definitions."""
        if self._retired and self._retired[-1][0] == tick:
            self._retired[-1][1].frombytes(numbers.tobytes())
        elif len(numbers):
            self._retired.append((tick, array("q", numbers.tobytes())))

    def release_unseen(self, numbers: Handles) -> None:
        """For definitions that no pass has seen."""
        if len(numbers):
            self._detach_lookups(0)
            self._release(numbers)

    def release_retired(self, tick: int, oldest_tick: int) -> None:
        while self._retired and self._retired[0][0] <= min(oldest_tick, tick - _TICKS_OF_GRACE):
            retired_at, numbers = self._retired.popleft()
            self._detach_lookups(retired_at + 1)
            self._release(np.frombuffer(numbers, np.int64))

    def clear(self) -> None:
        """A few at a time. Freed all at once, by the garbage collector, they would hold up every level."""
        self._detach_lookups(2**62)
        while self.by_slot:
            del self.by_slot[-_FREED_AT_ONCE:], self.shapes[-_FREED_AT_ONCE:]

    def copy(self) -> "Labels":
        twin = Labels()
        twin.slots, twin.by_slot, twin.shapes = self.slots.copy(), self.by_slot.copy(), self.shapes.copy()
        for _, numbers in self._retired:
            twin._release(np.array(numbers, np.int64))
        return twin

    def _detach_lookups(self, up_to_tick: int) -> None:
        for link in self._lookups.copy():
            if (lookup := link()) is not None and lookup.tick <= up_to_tick:
                lookup.detach()
                self._lookups.discard(link)

    def _release(self, numbers: Handles) -> None:
        by_slot, kept = self.by_slot, self.shapes
        for slot in (numbers & SLOT_MASK).data:
            by_slot[slot] = kept[slot] = _NOTHING
        self.slots.give_back(numbers)
