"""Frames that the server sends, each stream of them with the messages that it decodes to."""

import math
from typing import Any

import numpy as np
from pydantic_core import to_json

from hitpoint_protocol.events import EVENT_TYPES, EXIT_REASONS, PART_FIELDS, Side
from hitpoint_protocol.frames import controllers
from hitpoint_protocol.frames.layout import MORE, SECTION, Kind, Tag, header, section
from hitpoint_protocol.frames.records import NO_VALUE
from hitpoint_protocol.messages import TickMessage
from spec_writer import golden_messages, layouts
from spec_writer.schemas import Json

_UNKNOWN_SECTION = SECTION.pack(999, 0, 3) + b"new" + bytes(5)
"""Every tick has one, which a reader has to pass over."""
_FIRST_NUMBER = 2**32 + 1
"""Of labels and of handles, so that a reader of 32 bits is found out."""
_IN_RECORDS = ("type", "tick", "more", "events", "poses", "states", "ack")


def _flags(given: Json, *names: str) -> int:
    return sum(getattr(controllers, name.upper()) for name in names if given.get(name))


def _part_of(given: Json) -> Json:
    return {name: given[name] for name in PART_FIELDS if name in given}


class _Encoder:
    """A plain twin of the server's kernels, which write the same frames from a level's tables."""

    def __init__(self, dimensions: int) -> None:
        self._dimensions, self._records = dimensions, layouts.records(dimensions)
        self._sides: list[Json] = []
        self._told: set[int] = set()
        self._used: set[int] = set()
        self._handles: dict[str, int] = {}
        self._in_view: set[str] = set()

    def frame(self, message: Json) -> bytes:
        self._used = set()
        return self._tick(message) if message["type"] == "tick" else self._reply(message)

    def _tick(self, tick: Json) -> bytes:
        TickMessage.model_validate(tick)
        poses, fields = tick.get("poses", []), {name: tick[name] for name in tick if name not in _IN_RECORDS}
        if publics := [{"actor": pose["actor"], "public": pose["public"]} for pose in poses if "public" in pose]:
            fields["publics"] = publics
        self._in_view -= set(tick.get("gone", ()))
        names = {self._handle(it["actor"]): it["actor"] for it in poses if it["actor"] not in self._in_view}
        self._in_view |= set(names.values())
        events = b"".join(map(self._event, tick["events"]))
        sections = [
            (Tag.FIELDS, to_json(fields) if fields else b""),
            *self._labels(),
            (Tag.EVENTS, events),
            (Tag.NAMES, to_json(names) if names else b""),
            *((Tag.POSES, self._record("pose", pose, actor=self._handle(pose["actor"]))) for pose in poses),
            (Tag.DETAILS, b"".join(map(self._details, poses))),
            (Tag.ACK, tick["ack"].to_bytes(8, "little") if "ack" in tick else b""),
        ]
        opening = header(Kind.TICK, self._dimensions, tick["tick"], MORE * tick.get("more", False))
        return b"".join([opening, _UNKNOWN_SECTION, _joined(sections), *map(self._state, tick.get("states", ()))])

    def _reply(self, reply: Json) -> bytes:
        casts = [b"".join(map(self._ray_hit, result["rays"])) for result in reply["results"] if "rays" in result]
        results = [it | {"rays": len(it["rays"])} if "rays" in it else it for it in reply["results"]]
        fields = to_json({"tick": reply["tick"], "results": results})
        sections = [*self._labels(), (Tag.FIELDS, fields), *((Tag.RAY_HITS, hits) for hits in casts)]
        sections += [(Tag.RAY_PARTS, b"".join(map(self._part, it["rays"]))) for it in reply["results"] if "parts" in it]
        return header(Kind.REPLY, self._dimensions, reply["seq"]) + _joined(sections)

    def _record(self, kind: str, given: Json, **more: Any) -> bytes:
        record, values = np.zeros(1, self._records[kind]), given | more
        for name in values.keys() & set(record.dtype.names or ()):
            record[name] = values[name]
        return record.tobytes()

    def _handle(self, actor: str) -> int:
        return self._handles.setdefault(actor, _FIRST_NUMBER + len(self._handles))

    def _label(self, given: Json) -> int:
        """A stay's side has no data, and goes by the label that has."""
        side = {name: value for name, value in given.items() if name in Side.model_fields}
        fits = [known | side == known and _part_of(known) == _part_of(side) for known in self._sides]
        if not any(fits):
            self._sides.append(side)
        label = _FIRST_NUMBER + [*fits, True].index(True)
        self._used.add(label)
        return label

    def _labels(self) -> list[tuple[Tag, bytes]]:
        """Those that this frame doesn't use are forgotten at once."""
        forgotten, new, self._told = sorted(self._told - self._used), sorted(self._used - self._told), self._used
        told = to_json({label: self._sides[label - _FIRST_NUMBER] for label in new}) if new else b""
        return [(Tag.FORGET, np.array(forgotten, "<i8").tobytes()), (Tag.LABELS, told)]

    def _event(self, event: Json) -> bytes:
        numbers = {"type": EVENT_TYPES.index(event["type"]), "reason": EXIT_REASONS.index(event.get("reason"))}
        for side in "ab":
            handle = self._handle(event[side]["actor"])
            numbers |= {f"label_{side}": self._label(event[side]), f"actor_{side}": handle}
            numbers |= {f"collider_{side}": handle + _FIRST_NUMBER}
        return self._record("event", {"fraction": math.nan} | event, **numbers)

    def _ray_hit(self, hit: Json | None) -> bytes:
        if hit is None:
            return self._record("ray_hit", {"distance": math.inf})
        handle = self._handle(hit["actor"])
        label = self._label({name: hit[name] for name in hit if name not in PART_FIELDS})
        return self._record("ray_hit", hit, actor=handle, collider=handle + _FIRST_NUMBER, label=label)

    def _part(self, hit: Json | None) -> bytes:
        part = _part_of(hit or {})
        column, row = part.get("cell", (part.get("triangle", -1), -1))
        return self._record("part", {"value": NO_VALUE} | part, column=column, row=row)

    def _details(self, pose: Json) -> bytes:
        flags = _flags(pose | {"controlled": "velocity" in pose}, "teleported", "caught_up", "controlled")
        stance = pose.get("stance", "").encode()
        record = self._record("details", {}, actor=self._handle(pose["actor"]), flags=flags, stance_length=len(stance))
        velocity = np.array(pose.get("velocity", ()), "<f8").tobytes()
        return record + velocity + stance + bytes(-len(stance) % 8) if flags else b""

    def _state(self, state: Json) -> bytes:
        ground = state["ground"]
        names = ground and (ground["actor"], ground["collider"], *filter(None, [_part_of(ground)]))
        opening = controllers.state_opening(state["actor"], state["stance"], names, self._dimensions)
        flags = _flags(state, "jumping", "teleported")
        return opening + self._record("state", state, normal=ground["normal"] if ground else 0, flags=flags)


def _joined(sections: list[tuple[Tag, bytes]]) -> bytes:
    return b"".join(section(tag, payload) for tag, payload in sections if payload)


def _whole(parts: list[Json]) -> list[Json]:
    messages: list[Json] = []
    for part in parts:
        if messages and messages[-1].pop("more", False):
            lists = {name: messages[-1].get(name, []) + it for name, it in part.items() if isinstance(it, list)}
            messages[-1] |= part | lists
        else:
            messages.append(dict(part))
    return messages


def document() -> list[Json]:
    return [
        {
            "name": f"{name}, in {dimensions}D",
            "dimensions": dimensions,
            "frames": [frame.hex() for frame in map(_Encoder(dimensions).frame, parts)],
            "messages": _whole(parts),
        }
        for dimensions in (2, 3)
        for name, parts in golden_messages.streams(dimensions)
    ]
