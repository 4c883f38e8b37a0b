"""The sections that carry inputs, states, and what a controller adds to a pose."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json

from hitpoint_protocol.commands import PackedInput
from hitpoint_protocol.frames.layout import SECTION, Tag, bad_frame, section

JUMP, DROP, YAW, DIRECTION = 1, 2, 4, 8
"""The flags of an input's section."""
NEXT_N = -1
JUMPING, TELEPORTED, CAUGHT_UP, CONTROLLED = 1, 2, 4, 8
"""The flags of a state, and of a pose's details."""

_INPUT = {dimensions: struct.Struct(f"<q{dimensions + 1}dH") for dimensions in (2, 3)}
_ROTATION = {2: 1, 3: 4}
STATE = {count: struct.Struct(f"<q{4 * count + _ROTATION[count] + 1}dIHH") for count in (2, 3)}
_DETAILS = struct.Struct("<qII")
_VELOCITY = {dimensions: struct.Struct(f"<{dimensions}d") for dimensions in (2, 3)}

Json = dict[str, Any]


def packed_input(command: Mapping[str, Any], dimensions: int) -> PackedInput | None:
    """From the JSON of a valid command, unless it isn't an input or has something that only JSON carries."""
    direction, fields = command.get("direction"), PackedInput.__slots__
    if command["op"] != "input" or command.keys() - {"op", *fields} or (direction and len(direction) != dimensions):
        return None
    return PackedInput(**{name: command.get(name) for name in fields})  # type: ignore[arg-type]


def write_input(given: PackedInput, dimensions: int) -> bytes:
    flags = JUMP * bool(given.jump) | DROP * bool(given.drop)
    flags |= YAW * (given.yaw is not None) | DIRECTION * (given.direction is not None)
    actor, n, yaw = given.actor.encode(), NEXT_N if given.n is None else given.n, given.yaw or 0.0
    numbers = _INPUT[dimensions].pack(n, *(given.direction or [0.0] * dimensions), yaw, len(actor))
    return section(Tag.INPUT, numbers + actor + (given.stance or "").encode(), flags)


def read_input(payload: bytes, flags: int, dimensions: int) -> PackedInput:
    layout = _INPUT[dimensions]
    try:
        numbers = layout.unpack_from(payload)
        end = layout.size + numbers[-1]
        actor, stance = payload[layout.size : end].decode(), payload[end:].decode()
    except (struct.error, UnicodeDecodeError):
        end = len(payload) + 1
    if end > len(payload):
        raise bad_frame("a section of an input has its numbers, and then its actor and its stance in UTF-8")
    return PackedInput(
        actor,
        None if numbers[0] == NEXT_N else numbers[0],
        numbers[1:-2] if flags & DIRECTION else None,
        numbers[-2] if flags & YAW else None,
        flags & JUMP != 0,
        flags & DROP != 0,
        stance or None,
    )


def state_opening(actor: str, stance: str | None, ground: Sequence[Any] | None, dimensions: int) -> bytes:
    """All of a state's section but the record that ends it. It changes far less often than the record does.

    `ground` is an actor, a collider, and if that has parts, an object of the fields that say which.
    """
    names = to_json([actor, stance, *(ground or ())])
    names += b" " * (-len(names) % 8)
    return SECTION.pack(Tag.STATE, 0, len(names) + STATE[dimensions].size) + names


def read_state(payload: bytes, dimensions: int) -> Json:
    """As a JSON stream has it."""
    layout = STATE[dimensions]
    try:
        actor, stance, *ground = from_json(payload[: -layout.size])
        n, *numbers, queued, coyote_ticks, flags = layout.unpack(payload[-layout.size :])
        position, velocity, momentum, normal = (numbers[at * dimensions : (at + 1) * dimensions] for at in range(4))
        footing = dict(zip(("actor", "collider", "normal"), (*ground[:2], normal), strict=True)) if ground else None
        footing = {**footing, **ground[2]} if footing and ground[2:] else footing
    except (struct.error, ValueError, TypeError):
        raise bad_frame("a section of a state has a JSON list of names, and then its record") from None
    return {
        "actor": actor,
        "n": n,
        "position": position,
        "rotation": numbers[-2] if dimensions == 2 else numbers[-5:-1],
        "scale": numbers[-1],
        "velocity": velocity,
        "ground": footing,
        "stance": stance,
        "momentum": momentum,
        "coyote_ticks": coyote_ticks,
        "jumping": flags & JUMPING != 0,
        "teleported": flags & TELEPORTED != 0,
        "queued": queued,
    }


def read_details(payload: bytes, start: int, dimensions: int) -> tuple[int, Json, int]:
    """One record: an actor's handle, the fields that its pose gains, and where the next record starts."""
    handle, flags, length = _DETAILS.unpack_from(payload, start)
    fields: Json = {}
    start += _DETAILS.size
    if flags & CONTROLLED:
        fields["velocity"] = list(_VELOCITY[dimensions].unpack_from(payload, start))
        start += 8 * dimensions
    if length:
        fields["stance"] = payload[start : start + length].decode()
    fields |= {name: True for name, flag in (("teleported", TELEPORTED), ("caught_up", CAUGHT_UP)) if flags & flag}
    return handle, fields, start + length + -length % 8


def each_details(payload: bytes, dimensions: int) -> Iterator[tuple[int, Json]]:
    start = 0
    while start < len(payload):
        try:
            handle, fields, start = read_details(payload, start, dimensions)
        except (struct.error, UnicodeDecodeError):
            raise bad_frame("a section of poses' details doesn't hold whole records") from None
        yield handle, fields
