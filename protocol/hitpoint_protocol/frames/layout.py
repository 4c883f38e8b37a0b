"""What every frame shares: a 16-byte header, then sections, each padded to a multiple of 8 bytes."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from hitpoint_protocol.errors import InvalidInput

MAGIC, VERSION = b"HP", 1
NO_SEQ = -1
MORE = 1
"""A tick's one flag: another part of it follows."""
NO_REPLY = 1
"""A batch's one flag: it stands for `"reply": false`."""
FLAGS_AT = 5

HEADER = struct.Struct("<2sBBBB2xq")
SECTION = struct.Struct("<HHI")
PADDING = [bytes(length) for length in range(8)]


class Kind(IntEnum):
    BATCH = 1
    TICK = 2
    REPLY = 3


class Tag(IntEnum):
    COMMANDS = 1
    MOVES = 2
    RAYS = 3
    INPUT = 4
    FIELDS = 16
    FORGET = 17
    LABELS = 18
    EVENTS = 19
    NAMES = 20
    POSES = 21
    RAY_HITS = 22
    ACK = 23
    STATE = 24
    DETAILS = 25
    RAY_PARTS = 26


class Header(NamedTuple):
    kind: int
    dimensions: int
    flags: int
    number: int
    """A batch's or a reply's `seq`, or a tick's number."""


def bad_frame(detail: str) -> InvalidInput:
    return InvalidInput.at("frame", detail, "bad_frame")


def header(kind: Kind, dimensions: int, number: int, flags: int = 0) -> bytes:
    return HEADER.pack(MAGIC, VERSION, kind, dimensions, flags, number)


def section(tag: Tag, payload: bytes, flags: int = 0) -> bytes:
    return b"".join((SECTION.pack(tag, flags, len(payload)), payload, PADDING[-len(payload) % 8]))


def read_header(frame: bytes) -> Header:
    if len(frame) < HEADER.size:
        raise bad_frame(f"it is cut off: a header has {HEADER.size} bytes, and it has {len(frame)}")
    magic, version, kind, dimensions, flags, number = HEADER.unpack_from(frame)
    if magic != MAGIC:
        raise bad_frame('it doesn\'t start with "HP"; send JSON as a text message')
    if version != VERSION:
        raise bad_frame(f"its version is {version}; use version {VERSION}")
    if dimensions not in (2, 3):
        raise bad_frame(f"its header says {dimensions} dimensions; give 2 or 3")
    if not NO_SEQ <= number < 2**53:
        raise bad_frame("its header's number has to be below 2**53, or -1 for none")
    return Header(kind, dimensions, flags, number)


def read_sections(frame: bytes) -> Iterator[tuple[int, int, memoryview]]:
    """The tag, the flags and the payload of each section."""
    whole, start = memoryview(frame), HEADER.size
    while start < len(frame):
        if start + SECTION.size > len(frame):
            raise bad_frame(f"it is cut off inside the section header at byte {start}; send the whole frame")
        tag, flags, length = SECTION.unpack_from(frame, start)
        end = start + SECTION.size + length
        if end + -length % 8 > len(frame):
            raise bad_frame(f"it is cut off inside the section at byte {start}; send all of it, padded to 8 bytes")
        yield tag, flags, whole[start + SECTION.size : end]
        start = end + -length % 8
