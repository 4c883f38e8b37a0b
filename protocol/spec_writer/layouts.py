"""The binary frames as data: their numbers, flags and records."""

import re
import struct
from typing import Any

import numpy as np

from hitpoint_protocol import commands
from hitpoint_protocol.events import EVENT_TYPES, EXIT_REASONS
from hitpoint_protocol.frames import EVENT, PART, POSE, RAY_HIT, batches, controllers, layout
from hitpoint_protocol.frames.layout import Kind, Tag
from spec_writer.schemas import Json

_HOLDS = {
    Tag.COMMANDS: "A JSON array of commands",
    Tag.MOVES: "Columns: i64 handles, and then the f64 positions, rotations and scales that its flags name",
    Tag.RAYS: "A `rays` record, f64 origins, directions and maximum distances, and the filter as JSON",
    Tag.INPUT: "An `input` record, and then the actor's id and any stance in UTF-8",
    Tag.FIELDS: "A JSON object: the rest of the tick or reply",
    Tag.FORGET: "i64 labels",
    Tag.LABELS: "A JSON object from label to side",
    Tag.EVENTS: "`event` records",
    Tag.NAMES: "A JSON object from handle to id",
    Tag.POSES: "`pose` records",
    Tag.RAY_HITS: "`ray_hit` records",
    Tag.ACK: "An i64",
    Tag.STATE: "A JSON list of names, padded with spaces, and then a `state` record",
    Tag.DETAILS: "For each pose: a `details` record, its f64 velocity if controlled, and its stance, padded to 8 bytes",
    Tag.RAY_PARTS: "`part` records. A column of -1 is no part, a row of -1 a triangle, and a value of -2^63 none",
}


def _named(packed: struct.Struct, **counts: int) -> np.dtype[np.void]:
    """The same record with a name for each run of its numbers."""
    codes = "".join(code * int(count or 1) for count, code in re.findall(r"(\d*)(\w)", packed.format))
    places = [(struct.calcsize(f"<{codes[:at]}"), code) for at, code in enumerate(codes) if code != "x"]
    if sum(counts.values()) != len(places):
        raise ValueError(f"the names {list(counts)} don't cover {packed.format}")
    fields = {}
    for name, count in counts.items():
        (offset, code), places = places[0], places[count:]
        fields[name] = (np.dtype((f"<{code.replace('s', 'B')}", (count,) if count > 1 else ())), offset)
    formats, offsets = zip(*fields.values(), strict=True)
    return np.dtype({"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": packed.size})


def records(dimensions: int) -> dict[str, np.dtype[np.void]]:
    vectors = dict.fromkeys(("position", "velocity", "momentum", "normal"), dimensions)
    turns = 1 if dimensions == 2 else 4
    return {
        "header": _named(layout.HEADER, magic=2, version=1, kind=1, dimensions=1, flags=1, number=1),
        "section": _named(layout.SECTION, tag=1, flags=1, length=1),
        "rays": _named(batches._RAYS, count=1, filter_length=1),
        "input": _named(controllers._INPUT[dimensions], n=1, direction=dimensions, yaw=1, actor_length=1),
        "event": EVENT[dimensions],
        "pose": POSE[dimensions],
        "ray_hit": RAY_HIT[dimensions],
        "part": PART,
        "state": _named(
            controllers.STATE[dimensions], n=1, **vectors, rotation=turns, scale=1, queued=1, coyote_ticks=1, flags=1
        ),
        "details": _named(controllers._DETAILS, actor=1, flags=1, stance_length=1),
    }


def _described(record: Any) -> Json:
    fields = {
        name: {
            "offset": offset,
            "type": f"{kind.base.kind.replace('b', 'u')}{8 * kind.base.itemsize}",
            "count": kind.itemsize // kind.base.itemsize,
        }
        for name, (kind, offset) in record.fields.items()
    }
    return {"size": record.itemsize, "fields": fields}


def _flags(module: Any, names: str) -> dict[str, int]:
    return {name.lower(): getattr(module, name) for name in names.split()}


def document() -> Json:
    return {
        "description": "A frame is a `header`, and then sections. Each is a `section`, its payload, and zeros up to "
        "the alignment. Numbers are little-endian. Records are given for levels of 2 and of 3 dimensions.",
        "magic": layout.MAGIC.decode(),
        "version": layout.VERSION,
        "alignment": len(layout.PADDING),
        "most_sections": batches.MOST_SECTIONS,
        "kinds": {kind.name.lower(): kind.value for kind in Kind},
        "sections": {tag.name.lower(): {"tag": tag.value, "holds": _HOLDS[tag]} for tag in Tag},
        "flags": {
            "batch": _flags(layout, "NO_REPLY"),
            "tick": _flags(layout, "MORE"),
            "moves": _flags(commands, "POSITIONS ROTATIONS SCALES RELATIVE TELEPORT COLLIDERS"),
            "rays": _flags(batches, "ONE_DISTANCE"),
            "input": _flags(controllers, "JUMP DROP YAW DIRECTION"),
            "state": _flags(controllers, "JUMPING TELEPORTED"),
            "details": _flags(controllers, "TELEPORTED CAUGHT_UP CONTROLLED"),
        },
        "enumerations": {"event_types": EVENT_TYPES, "exit_reasons": EXIT_REASONS},
        "records": {name: {count: _described(records(count)[name]) for count in (2, 3)} for name in records(2)},
    }
