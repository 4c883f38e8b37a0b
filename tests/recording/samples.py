"""Records of each kind, and a way to read any bytes as recordings."""

import io
from contextlib import suppress

import numpy as np

from hitpoint_server.runtime.persistence.recording import layout
from hitpoint_server.runtime.persistence.recording.layout import Kind, payload_of, record
from hitpoint_server.runtime.persistence.recording.reader import BadRecording, read_recording

_GROUND = {"id": "ground", "position": [0, 0]}
_TILES = {"type": "tiles", "cell_size": [1, 1], "rows": np.eye(2, dtype=np.uint8)}
_FLAGS = {"relative": False, "teleport": False, "colliders": False, "rotations": None, "scales": None}
_COMMANDS = [
    {"op": "move", "actor": "ground", "by": [1, 0]},
    {"op": "update", "actor": "ground", "collider": "body", "set": {"shape": _TILES}},
    {"op": "set_profiles", "profiles": {"Wall": {"sensor": True}}},
    {"op": "query", "query": {"type": "overlap", "shape": _TILES, "position": [0, 0]}},
    {"op": "move_many", "handles": np.arange(2), "positions": np.eye(2), **_FLAGS},
    {"op": "raycast_many", "origins": np.eye(2), "directions": np.eye(2), "max_distances": np.ones(2), "filter": {}},
]
_SPEC = {"dimensions": 2, "actors": [_GROUND | {"colliders": [{"shape": _TILES}]}]}

PAYLOADS = [
    (Kind.START, payload_of({"level": "a", "time": "", "build": "", "limits": {"max_size": 9}, "spec": _SPEC})),
    *((Kind.COMMANDS, payload_of({"origin": ["s", 1, None], "commands": [command]})) for command in _COMMANDS),
    (Kind.TICK, layout.TICK.pack(1, bytes(range(1, 17)))),
    (Kind.END, payload_of({"reason": "closed"})),
]
SIGNATURE = layout.SIGNATURE.pack(layout.MAGIC, layout.FORMAT)
RECORDS = [record(kind, payload) for kind, payload in PAYLOADS]
WHOLE = SIGNATURE + b"".join(RECORDS)


def entries_of(data):
    start, entries = read_recording(io.BytesIO(data))
    return [start, *entries]


def read_every_way(data):
    """As a file, and as one record's kind and payload with the right checksums, which chance would never find."""
    framed = record(data[0], data[1:]) if data else b""
    for file in (data, SIGNATURE + framed, SIGNATURE + RECORDS[0] + framed):
        with suppress(BadRecording):
            entries_of(file)
