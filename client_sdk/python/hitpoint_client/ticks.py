"""What a tick brought. It stays as it arrived, JSON or arrays, until someone asks for objects."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_client.replies import Json
from hitpoint_protocol.events import (
    ENTER,
    EVENT_TYPES,
    EXIT,
    EXIT_REASONS,
    STAY,
    Correction,
    Crushed,
    Despawned,
    Event,
    PlayerMessage,
    Pose,
    Presence,
    Signalled,
    State,
)

Records = NDArray[np.void]
IN_ORDER = (EXIT, ENTER, STAY)
_PLACE = {kind: place for place, kind in enumerate(IN_ORDER)}


class Tick:
    def __init__(self, message: Json, *, resynced: bool = False) -> None:
        self.number: int = message["tick"]
        self.overloaded: bool = message.get("overloaded", False)
        """The pass went over its budget, and held back the enters of a pile-up."""
        self.overloaded_by: str | None = message.get("overloaded_by")
        """The name of that limit."""
        self.resynced = resynced
        """The client made this tick, after a gap that the server couldn't replay. Its exits have no `reason`."""
        self.lapsed = False
        """It is `resynced` because the stream's subscription lapsed, so the ticks before it are lost."""
        self.message = message

    def __repr__(self) -> str:
        return f"<Tick {self.number}>"

    @cached_property
    def exits(self) -> list[Event]:
        return [Event.model_validate(event) for event in self.described(EXIT)]

    @cached_property
    def enters(self) -> list[Event]:
        return [Event.model_validate(event) for event in self.described(ENTER)]

    @cached_property
    def stays(self) -> list[Event]:
        return [Event.model_validate(event) for event in self.described(STAY)]

    @property
    def events(self) -> list[Event]:
        return self.exits + self.enters + self.stays

    @cached_property
    def poses(self) -> list[Pose]:
        """The actors that came into view or moved, on a stream with `poses`."""
        return [Pose.model_validate(pose) for pose in self._poses()]

    @property
    def gone(self) -> list[str]:
        """The actors that left the view."""
        return list(self.message.get("gone", ()))

    @cached_property
    def corrections(self) -> list[Correction]:
        return [Correction.model_validate(item) for item in self.message.get("corrections", ())]

    @cached_property
    def crushed(self) -> list[Crushed]:
        return [Crushed.model_validate(item) for item in self.message.get("crushed", ())]

    @cached_property
    def despawned(self) -> list[Despawned]:
        return [Despawned.model_validate(item) for item in self.message.get("despawned", ())]

    @cached_property
    def signals(self) -> list[Signalled]:
        return [Signalled.model_validate(item) for item in self.message.get("signals", ())]

    @cached_property
    def states(self) -> list[State]:
        """Of the controlled actors that a player owns, or that the watch lists by id."""
        return [State.model_validate(item) for item in self.message.get("states", ())]

    @cached_property
    def messages(self) -> list[PlayerMessage]:
        """For a player: what backends have sent it."""
        return [PlayerMessage.model_validate(item) for item in self.message.get("messages", ())]

    @cached_property
    def players(self) -> list[Presence]:
        """For a backend: the players who have come and gone."""
        return [Presence.model_validate(item) for item in self.message.get("players", ())]

    def records(self, type: str | None = None) -> Records:
        """The events, or those of one type, as a read-only record array with handles in place of names."""
        raise self._not_packed()

    def pose_records(self) -> Records:
        raise self._not_packed()

    def _not_packed(self) -> Exception:
        advice = "a resynced tick has objects only" if self.resynced else 'open a stream with encoding="binary"'
        return TypeError(f"this tick didn't come as arrays: {advice}")

    def _poses(self) -> Iterable[Json]:
        return list(self.message.get("poses", ()))

    def sides(self, kind: int) -> Iterable[tuple[Json, Json]]:
        """Who is in each event of a kind, which is far cheaper than the events."""
        return ((event["a"], event["b"]) for event in self.described(kind))

    def described(self, kind: int, rows: list[int] | None = None) -> list[Json]:
        events = [event for event in self.message["events"] if event["type"] == EVENT_TYPES[kind]]
        return events if rows is None else [events[row] for row in rows]


class PackedTick(Tick):
    """A tick of a binary stream. Entries are never taken out of the tables that it is given."""

    def __init__(
        self,
        message: Json,
        events: Records,
        poses: Records,
        labels: Mapping[int, Json],
        names: Mapping[int, str],
        details: Mapping[int, Json],
    ) -> None:
        super().__init__(message)
        self.labels, self._details = labels, details
        self._events, self._pose_records, self._names = events, poses, names

    def records(self, type: str | None = None) -> Records:
        if type not in (None, *EVENT_TYPES):
            raise ValueError(f"the type of an event is one of {EVENT_TYPES}")
        return self._events if type is None else self._of_kind(EVENT_TYPES.index(type))

    def pose_records(self) -> Records:
        return self._pose_records

    @cached_property
    def changes(self) -> Records:
        """The exits and the enters."""
        return self._events[: self._starts[_PLACE[STAY]]]

    @cached_property
    def _starts(self) -> list[int]:
        kinds: Any = self._events["type"]
        place = _PLACE.__getitem__
        return [0, bisect_left(kinds, 1, key=place), bisect_left(kinds, 2, key=place), len(kinds)]

    def _of_kind(self, kind: int) -> Records:
        return self._events[self._starts[_PLACE[kind]] : self._starts[_PLACE[kind] + 1]]

    def _poses(self) -> Iterable[Json]:
        publics = {told["actor"]: told for told in self.message.get("publics", ())}
        for handle, position, rotation, scale in columns(self._pose_records, "actor", "position", "rotation", "scale"):
            actor = self._names[handle]
            pose = {"actor": actor, "position": position, "rotation": rotation, "scale": scale}
            yield pose | self._details.get(handle, {}) | publics.get(actor, {})

    def sides(self, kind: int) -> Iterable[tuple[Json, Json]]:
        return ((self.labels[a], self.labels[b]) for a, b in columns(self._of_kind(kind), "label_a", "label_b"))

    def described(self, kind: int, rows: list[int] | None = None) -> list[Json]:
        return describe(self._of_kind(kind) if rows is None else self._of_kind(kind)[rows], self.labels)


def columns(records: Records, *names: str) -> Iterable[tuple[Any, ...]]:
    return zip(*(records[name].tolist() for name in names), strict=True)


def describe(records: Records, labels: Mapping[int, Json]) -> list[Json]:
    """Packed events as a JSON stream has them."""
    fields = ("type", "reason", "label_a", "label_b", "point", "normal", "depth", "fraction")
    return [
        {
            "type": EVENT_TYPES[kind],
            "reason": EXIT_REASONS[reason],
            "a": _without_data(labels[a]) if kind == STAY else labels[a],
            "b": _without_data(labels[b]) if kind == STAY else labels[b],
            "point": point,
            "normal": normal,
            "depth": depth,
            "fraction": None if math.isnan(fraction) else fraction,
        }
        for kind, reason, a, b, point, normal, depth, fraction in columns(records, *fields)
    ]


def _without_data(side: Json) -> Json:
    return {name: value for name, value in side.items() if name not in ("data", "collider_data", "public")}
