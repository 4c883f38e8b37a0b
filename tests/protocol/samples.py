"""Well-formed frames with every kind of section, for fuzzers to start from."""

from contextlib import suppress

import numpy as np

from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.frames import EVENT, POSE, RAY_HIT, decode_batch, decode_frame, encode_batch, seq_of
from hitpoint_protocol.frames.layout import Kind, Tag, header, section
from hitpoint_protocol.queries import Filter

TILES = {"type": "tiles", "cell_size": [1, 1], "rows": [[1, 0]]}
COMMANDS = [
    {"op": "spawn", "actor": {"id": 1, "position": [0, 0], "data": [{"a": None}], "colliders": [{"shape": TILES}]}},
    {"op": "move", "actor": "a", "by": [1, 2, 3], "rotation": [0, 0, 0, 1]},
    {"op": "update", "actor": "a", "collider": "b", "set": {"shape": {"type": "capsule", "radius": 1, "height": 3}}},
    {"op": "query", "query": {"type": "sweep", "actor": "a", "motion": [1, 0], "groups": [1]}},
    {"op": "step"},
]


def _samples(dimensions):
    vectors, rotations = np.ones((2, dimensions)), np.ones(2 if dimensions == 2 else (2, 4))
    packed = [
        MoveMany(np.array([1, 2]), vectors, rotations, np.ones(2)),
        RaycastMany(vectors, vectors, np.ones(2), Filter(groups=["Wall"], at_tick=1.5)),
    ]
    tick = {
        Tag.FIELDS: b'{"gone":["a"]}',
        Tag.FORGET: bytes(8),
        Tag.LABELS: b'{"1":{"actor":"a"}}',
        Tag.EVENTS: bytes(EVENT[dimensions].itemsize),
        Tag.NAMES: b'{"2":"b"}',
        Tag.POSES: bytes(POSE[dimensions].itemsize),
    }
    reply = {Tag.FIELDS: b'{"results":[{"rays":1}]}', Tag.RAY_HITS: bytes(RAY_HIT[dimensions].itemsize)}
    yield encode_batch(packed, None, dimensions)
    yield encode_batch(COMMANDS, 7, dimensions)
    for kind, sections in ((Kind.TICK, tick), (Kind.REPLY, reply)):
        yield header(kind, dimensions, 1) + b"".join(section(*pair) for pair in sections.items())


SAMPLES = [*_samples(2), *_samples(3)]


def decode_every_way(frame):
    """How many of the decoders took it. Any error but their documented one is raised."""
    seq_of(frame)
    taken = 0
    for decode in (decode_frame, lambda data: decode_batch(data, 2), lambda data: decode_batch(data, 3)):
        with suppress(InvalidInput):
            decode(frame)
            taken += 1
    return taken
