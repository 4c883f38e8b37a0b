"""Reads a recording, a record at a time. Whatever the bytes, the only error is `BadRecording`."""

import io
import struct
import zlib
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, BinaryIO, Literal, NamedTuple

import numpy as np
from pydantic import Field, ValidationError

from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.errors import invalid_input
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.queries import Filter
from hitpoint_protocol.values import Answer, Flag, Id, Model
from hitpoint_server.level import Origin
from hitpoint_server.level.actors.slots import COLLIDER_BIT
from hitpoint_server.level.edits import read_command
from hitpoint_server.level.movement.inputs import PackedInputs
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.runtime.persistence.packing import Packed, array_from, unpack
from hitpoint_server.runtime.persistence.recording import layout
from hitpoint_server.runtime.persistence.recording.layout import Kind

Arrays = Mapping[str, bytes | memoryview]


class BadRecording(Exception):
    """The file isn't a recording, is of a newer format, or is damaged."""


class Start(Answer):
    level: Id
    time: str
    build: str
    limits: LevelLimits
    spec: LevelSpec
    tick: Annotated[int, Field(ge=0, lt=2**37)] = 0
    """The level's ticks are numbered on from this one."""


class Commands(NamedTuple):
    origin: Origin
    commands: list[Any]


class Ticked(NamedTuple):
    number: int
    digest: bytes


class Skipped(NamedTuple):
    last_tick: int
    ticks: int


class End(Answer):
    reason: Literal["closed", "full", "cut"]


class _Commands(Model):
    origin: Origin
    commands: list[dict[str, Any]]


class _PackedMoves(Model):
    op: Literal["moves"]
    records: Any
    origins: list[Origin]


class _PackedInputs(Model):
    op: Literal["inputs"]
    records: Any
    origins: list[Origin]
    data: list[tuple[int, dict[str, Any]]]


class _Moves(Model):
    op: Literal["move_many"]
    handles: Any
    positions: Any
    rotations: Any
    scales: Any
    relative: Flag
    teleport: Flag
    colliders: Flag


def read_recording(file: BinaryIO) -> tuple[Start, Iterator[Commands | Ticked | Skipped | End]]:
    """The last entry is always an `End`."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    signature = file.read(layout.SIGNATURE.size)
    if len(signature) < layout.SIGNATURE.size or not signature.startswith(layout.MAGIC):
        if signature.startswith(layout.MAGIC.rstrip()) and not layout.MAGIC.startswith(signature[:10]):
            raise BadRecording("it has been copied or saved as text, which changed it; copy it again as binary")
        raise BadRecording("it isn't a Hitpoint recording" if signature else "it is empty")
    if (found := layout.SIGNATURE.unpack(signature)[1]) not in range(1, layout.FORMAT + 1):
        raise BadRecording(f"its format is {found}, and this Hitpoint reads up to {layout.FORMAT}; upgrade it")
    entries = _entries(file, size) if found > 1 else map(_from_format_1, _entries(file, size))
    if not isinstance(start := next(entries), Start):
        raise BadRecording("it is cut off before the end of its level, so there is nothing to replay")
    return start, entries


def _from_format_1(entry: Any) -> Any:
    for command in entry.commands if isinstance(entry, Commands) else ():
        if isinstance(command, MoveMany) and command.colliders:
            # A number that already had the bit was nobody's handle, and this keeps it so.
            command.handles = command.handles.astype(np.int64) ^ COLLIDER_BIT
    return entry


def _entries(file: BinaryIO, size: int) -> Iterator[Any]:
    while True:
        at = file.tell()
        try:
            entry = _read_entry(file, size)
            if isinstance(entry, Start) != (at == layout.SIGNATURE.size) and not isinstance(entry, End):
                raise ValueError("a record is out of place")
        except ValidationError as error:
            raise BadRecording(f"it is damaged at byte {at:,}: {invalid_input(error.errors()[:1])}") from None
        except (ValueError, struct.error) as error:
            raise BadRecording(f"it is damaged at byte {at:,}: {error}") from None
        yield entry
        if isinstance(entry, End):
            return


def _read_entry(file: BinaryIO, size: int) -> Start | Commands | Ticked | Skipped | End:
    heading, checksum = file.read(layout.HEADING.size), file.read(layout.CHECKSUM.size)
    if len(checksum) < layout.CHECKSUM.size:
        return End(reason="cut")
    if checksum != layout.CHECKSUM.pack(zlib.crc32(heading)):
        return _cut_or_damaged(file, checksum)
    kind, length, expected = layout.HEADING.unpack(heading)
    if length > size - file.tell():
        return End(reason="cut")
    if zlib.crc32(payload := file.read(length)) != expected:
        return _cut_or_damaged(file, payload)
    if kind == Kind.TICK:
        return Ticked(*layout.TICK.unpack(payload))
    if kind == Kind.SKIP:
        return Skipped(*layout.SKIP.unpack(payload))
    packed = _split(payload)
    match Kind(kind):
        case Kind.START:
            return Start.model_validate(unpack(packed))
        case Kind.END:
            return End.model_validate(unpack(packed))
    given = _Commands.model_validate(unpack(packed))
    return Commands(given.origin, [_command(document, packed.arrays) for document in given.commands])


def _cut_or_damaged(file: BinaryIO, last_read: bytes) -> End:
    """A power cut can leave a file's length on the disk, and zeros in place of its last bytes."""
    if last_read.endswith(b"\0") and not any(any(block) for block in iter(lambda: file.read(1 << 16), b"")):
        return End(reason="cut")
    raise ValueError("a checksum is wrong")


def _split(payload: bytes) -> Packed:
    length, count = layout.PARTS.unpack_from(payload)
    at, arrays = layout.PARTS.size + length, {}
    text = payload[layout.PARTS.size : at]
    for _ in range(count):
        key, length = layout.ARRAY.unpack(payload[at : at + layout.ARRAY.size])
        at += layout.ARRAY.size + length
        arrays[key.hex()] = payload[at - length : at]
    return Packed(text, arrays)


def _command(document: dict[str, Any], arrays: Arrays) -> Any:
    if document.get("op") == "raycast_many":
        origins, directions, reach = (
            array_from(document.get(name), arrays) for name in ("origins", "directions", "max_distances")
        )
        return RaycastMany(origins, directions, reach, Filter.model_validate(document.get("filter")))
    if document.get("op") == "moves":
        given = _PackedMoves.model_validate(document)
        packed = PackedMoves.of([array_from(given.records, arrays).tobytes()], given.origins)
        if len(packed.records) != len(packed.origins):
            raise ValueError("some moves have no origin")
        return packed
    if document.get("op") == "inputs":
        listed = _PackedInputs.model_validate(document)
        inputs = PackedInputs.of([array_from(listed.records, arrays).tobytes()], listed.origins, dict(listed.data))
        if len(inputs.records) != len(inputs.origins) or not inputs.data.keys() <= set(range(len(inputs.records))):
            raise ValueError("some inputs have no origin, or some data has no input")
        return inputs
    if document.get("op") != "move_many":
        return read_command(document)
    moves = _Moves.model_validate(document)
    handles = array_from(moves.handles, arrays)
    if handles.ndim != 1 or handles.dtype.kind not in "iu":
        raise ValueError("handles aren't a row of integers")
    positions, rotations, scales = (
        None if column is None else array_from(column, arrays)
        for column in (moves.positions, moves.rotations, moves.scales)
    )
    return MoveMany(handles, positions, rotations, scales, moves.relative, moves.teleport, moves.colliders)
