"""The frame that a client sends: JSON commands, and packed inputs, moves and rays, in the order that they apply."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from hitpoint_protocol.commands import (
    COLLIDERS,
    POSITIONS,
    RELATIVE,
    ROTATIONS,
    SCALES,
    TELEPORT,
    AnyCommand,
    Command,
    InvalidCommand,
    MoveMany,
    PackedInput,
    RaycastMany,
    read_documents,
    validate_each,
)
from hitpoint_protocol.errors import InvalidInput, invalid_input
from hitpoint_protocol.frames.controllers import DIRECTION, read_input, write_input
from hitpoint_protocol.frames.layout import (
    FLAGS_AT,
    NO_REPLY,
    NO_SEQ,
    SECTION,
    Kind,
    Tag,
    bad_frame,
    header,
    read_header,
    read_sections,
    section,
)
from hitpoint_protocol.nesting import MAX_JSON_DEPTH, check_nesting
from hitpoint_protocol.queries import Filter

ONE_DISTANCE = 1
MOST_SECTIONS = 4096
"""Each section costs Python time, so a frame of many empty ones is refused."""

_BATCH, _MOVES, _INPUT = int(Kind.BATCH), int(Tag.MOVES), int(Tag.INPUT)
"""Every frame of moves needs them, and an enumeration is slow to look in."""
_OPENING = struct.Struct("<5sB2xqHHI")
"""A header, whose start is the same in all of a level's batches, and then the first section's."""
_STARTS = {dimensions: header(Kind.BATCH, dimensions, 0)[:5] for dimensions in (2, 3)}
_MOVES_AT = _OPENING.size
_RAYS = struct.Struct("<II")
_HANDLE, _NUMBER = np.dtype("<i8"), np.dtype("<f8")


def encode_batch(
    commands: Iterable[AnyCommand | Mapping[str, Any]], seq: int | None, dimensions: int, reply: bool = True
) -> bytes:
    """Commands are models, their JSON objects, `MoveMany`, `RaycastMany` or `PackedInput`. Each gets one result."""
    parts: list[Any] = [header(Kind.BATCH, dimensions, NO_SEQ if seq is None else seq, 0 if reply else NO_REPLY)]
    for packed, run in groupby(commands, lambda command: isinstance(command, MoveMany | RaycastMany | PackedInput)):
        if packed:
            for command in run:
                parts += _pack(command, dimensions)
        else:
            parts.append(section(Tag.COMMANDS, to_json(list(run), exclude_none=True)))
    return b"".join(parts)


def decode_batch(
    frame: bytes, dimensions: int, max_json_depth: int = MAX_JSON_DEPTH
) -> tuple[int | None, list[AnyCommand]]:
    """The `seq` and the commands, whose arrays are views of `frame`. Raises `InvalidInput` and nothing else."""
    if (
        len(frame) >= _MOVES_AT
    ):  # Most frames are one input, or one section of moves. Any doubt goes to the checks below.
        start, options, seq, tag, flags, length = _OPENING.unpack_from(frame)
        is_lone = len(frame) == _MOVES_AT + length + -length % 8
        if is_lone and start == _STARTS[dimensions] and options <= NO_REPLY and NO_SEQ <= seq < 2**53:
            seq = None if seq == NO_SEQ else seq
            if tag == _INPUT and flags < 2 * DIRECTION:
                return seq, [read_input(frame[_MOVES_AT : _MOVES_AT + length], flags, dimensions)]
            if tag == _MOVES and flags < 2 * COLLIDERS and not length % 8:
                return seq, [_read_moves(memoryview(frame)[_MOVES_AT:], flags, dimensions)]
    kind, framed_for, flags, seq = read_header(frame)
    if kind != _BATCH or flags > NO_REPLY:
        raise bad_frame(f"a client sends frames of kind {Kind.BATCH:d}, with no flag but {NO_REPLY}")
    if framed_for != dimensions:
        raise bad_frame(f"its header says {framed_for} dimensions, and the level has {dimensions}")
    commands: list[AnyCommand] = []
    for count, (tag, flags, payload) in enumerate(read_sections(frame)):
        if count == MOST_SECTIONS:
            raise bad_frame(f"it has more than {MOST_SECTIONS} sections; put more rows in each")
        if tag == _MOVES and flags < 2 * COLLIDERS:
            commands.append(_read_moves(payload, flags, dimensions))
        elif tag == _INPUT and flags < 2 * DIRECTION:
            commands.append(read_input(bytes(payload), flags, dimensions))
        elif tag == Tag.RAYS and flags <= ONE_DISTANCE:
            commands.append(_read_rays(payload, flags, dimensions))
        elif tag == Tag.COMMANDS and not flags:
            commands += _read_commands(bytes(payload), max_json_depth)
        else:
            raise bad_frame(f"a batch has no section with tag {tag} and flags {flags}")
    return None if seq == NO_SEQ else seq, commands


def wants_reply(batch: bytes) -> bool:
    """Of a frame that `decode_batch` has taken."""
    return batch[FLAGS_AT] != NO_REPLY


def seq_of(frame: bytes) -> int | None:
    """The `seq` of a frame that was refused, if its header can be read."""
    try:
        seq = read_header(frame).number
    except InvalidInput:
        return None
    return None if seq == NO_SEQ else seq


def _pack(command: Any, dimensions: int) -> list[Any]:
    """Buffers, to be joined."""
    if isinstance(command, PackedInput):
        return [write_input(command, dimensions)]
    return _pack_moves(command, dimensions) if isinstance(command, MoveMany) else [_pack_rays(command, dimensions)]


def _column(name: str, values: Any, shape: tuple[int, ...], dtype: str = "<f8") -> Any:
    array = np.asarray(values, dtype, "C")
    if array.shape != shape and (array.size or shape[0]):
        raise InvalidInput.at(name, f"its shape is {array.shape}; give an array of shape {shape}")
    return array


def _pack_moves(moves: MoveMany, dimensions: int) -> list[Any]:
    count = len(moves.handles)
    columns = [_column("handles", moves.handles, (count,), "<i8")]
    for name, values, shape in (
        ("positions", moves.positions, (count, dimensions)),
        ("rotations", moves.rotations, (count,) if dimensions == 2 else (count, 4)),
        ("scales", moves.scales, (count,)),
    ):
        if values is not None:
            columns.append(_column(name, values, shape))
    return [SECTION.pack(Tag.MOVES, moves.flags, sum(column.nbytes for column in columns)), *columns]


def _read_moves(payload: memoryview, flags: int, dimensions: int) -> MoveMany:
    position_width = dimensions if flags & POSITIONS else 0
    rotation_width = (1 if dimensions == 2 else 4) if flags & ROTATIONS else 0
    row_bytes = 8 * (1 + position_width + rotation_width + bool(flags & SCALES))
    count, spare = divmod(len(payload), row_bytes)
    if spare:
        raise bad_frame(f"a section of moves has {len(payload)} bytes, and by its flags each move has {row_bytes}")
    if flags & SCALES and flags & COLLIDERS:
        raise bad_frame("scales belong to actors; leave them out of a section that moves colliders")
    rotations_at = 8 * count * (1 + position_width)
    scales_at = rotations_at + 8 * count * rotation_width
    return MoveMany(
        np.ndarray(count, _HANDLE, payload),
        np.ndarray((count, dimensions), _NUMBER, payload, 8 * count) if position_width else None,
        np.ndarray(count if dimensions == 2 else (count, 4), _NUMBER, payload, rotations_at)
        if rotation_width
        else None,
        np.ndarray(count, _NUMBER, payload, scales_at) if flags & SCALES else None,
        bool(flags & RELATIVE),
        bool(flags & TELEPORT),
        bool(flags & COLLIDERS),
    )


def _pack_rays(rays: RaycastMany, dimensions: int) -> bytes:
    count, distances = len(rays.origins), np.atleast_1d(rays.max_distances)
    one_distance = len(distances) == 1
    narrowed = rays.filter.model_dump_json(exclude_defaults=True).encode()
    columns = (
        _RAYS.pack(count, len(narrowed)),
        _column("origins", rays.origins, (count, dimensions)),
        _column("directions", rays.directions, (count, dimensions)),
        _column("max_distances", distances, (1 if one_distance else count,)),
        narrowed,
    )
    return section(Tag.RAYS, b"".join(columns), ONE_DISTANCE * one_distance)


def _read_rays(payload: memoryview, flags: int, dimensions: int) -> RaycastMany | InvalidCommand:
    if len(payload) < _RAYS.size:
        raise bad_frame("a section of rays starts with its count and its filter's length")
    count, filter_bytes = _RAYS.unpack_from(payload)
    filter_at = _RAYS.size + 8 * (2 * count * dimensions + (1 if flags & ONE_DISTANCE else count))
    if filter_at + filter_bytes != len(payload):
        raise bad_frame(f"a section of rays has {len(payload)} bytes, and its counts need {filter_at + filter_bytes}")
    numbers: NDArray[np.float64] = np.frombuffer(payload[_RAYS.size : filter_at], "<f8")
    origins, directions = numbers[: 2 * count * dimensions].reshape(2, count, dimensions)
    try:
        narrowed = Filter.model_validate_json(bytes(payload[filter_at:]) or b"{}")
    except ValidationError as error:
        return InvalidCommand(invalid_input(error.errors(include_input=False)).within("filter"))
    return RaycastMany(origins, directions, numbers[2 * count * dimensions :], narrowed)


@cache
def _commands() -> TypeAdapter[list[Command]]:
    return TypeAdapter(Annotated[list[Command], Field(fail_fast=True)])


def _read_commands(text: bytes, max_json_depth: int) -> Sequence[AnyCommand]:
    check_nesting(text, max_json_depth)
    try:
        return _commands().validate_json(text)
    except ValidationError as error:
        faults = error.errors(include_input=False)
    if not isinstance(documents := read_documents(text), list):
        raise invalid_input(faults).within("commands")
    return validate_each(documents)
