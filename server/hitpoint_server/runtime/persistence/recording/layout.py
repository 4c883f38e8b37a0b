"""A recording is a signature and a run of records, each with its own checksums. Numbers are little-endian."""

import platform
import struct
import zlib
from enum import IntEnum
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import Any

import numpy as np
from pydantic_core import to_json

from hitpoint_server.level import Tick
from hitpoint_server.level.actors.slots import COLLIDER_BIT
from hitpoint_server.runtime.persistence.packing import pack

MAGIC = b"HITPOINT\r\n"
"""Its line end shows up a transfer in text mode."""
FORMAT = 2
"""In format 1, colliders' handles lack `COLLIDER_BIT`, and moves by id are JSON and not packed."""
SIGNATURE = struct.Struct(f"<{len(MAGIC)}sH")
HEADING = struct.Struct("<BQI")
"""A record's kind, and its payload's length and CRC-32. The CRC-32 of these three follows them."""
CHECKSUM = struct.Struct("<I")
TICK = struct.Struct("<Q16s")
"""The payload of a tick: its number and its digest."""
SKIP = struct.Struct("<QI")
"""The payload of ticks that a settled level skipped: the number of the last, and their count."""
PARTS = struct.Struct("<QI")
"""Starts any other payload: the length of the JSON that follows, and the count of the arrays after that."""
ARRAY = struct.Struct("<32sQ")
"""Starts an array: its SHA-256, by which the JSON names it, and its length."""


class Kind(IntEnum):
    START = 1
    COMMANDS = 2
    TICK = 3
    END = 4
    SKIP = 5


def record(kind: int, payload: bytes) -> bytes:
    heading = HEADING.pack(kind, len(payload), zlib.crc32(payload))
    return b"".join((heading, CHECKSUM.pack(zlib.crc32(heading)), payload))


def payload_of(document: Any) -> bytes:
    text, arrays = pack(document)
    parts: list[bytes | memoryview] = [PARTS.pack(len(text), len(arrays)), text]
    for key, content in arrays.items():
        parts += ARRAY.pack(bytes.fromhex(key), len(content)), content
    return b"".join(parts)


def digest_of(tick: Tick) -> bytes:
    """Field by field, since the padding between fields holds nothing certain."""
    digest = sha256(to_json([tick.overloaded, [notice.message for notice in tick.despawned]]))
    events = tick.events_of_colliders()
    for name in (events.dtype.names or ()) if len(events) else ():
        column = events[name]
        # So that a tick has the same digest in every format.
        if name.startswith("collider"):
            column = column & ~COLLIDER_BIT
        elif name == "flags":
            column = np.zeros_like(column)
        # Adding zero turns -0.0 into 0.0. A level file leaves out a rotation or an offset of either.
        digest.update(np.ascontiguousarray(column + 0.0 if column.dtype.kind == "f" else column).data)
    return digest.digest()[:16]


@cache
def this_build() -> str:
    """Ticks are the same bit for bit only where this is."""
    return f"Hitpoint {version('hitpoint')} on {platform.system()} {platform.machine()}"
