"""The frames that the server sends: ticks, and replies that hold ray hits."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from hitpoint_protocol.frames.controllers import each_details, read_state
from hitpoint_protocol.frames.layout import MORE, Kind, Tag, bad_frame, read_header, read_sections
from hitpoint_protocol.frames.records import EVENT, PART, POSE, RAY_HIT

_HANDLE = np.dtype("<i8")


@dataclass(frozen=True, slots=True)
class Frame:
    """Apply `forget`, then `labels` and `names`, and then read the rest. The tables last as long as the stream."""

    message: dict[str, Any]
    """The `tick` or `reply` as JSON has it, without `events` and `poses`. `rays` and `parts` are records."""
    forget: list[int]
    """Labels that won't be used again unless they are told again."""
    labels: dict[int, dict[str, Any]]
    """Each label that is new to this stream, as the JSON of a `Side`."""
    names: dict[int, str]
    """The id of each actor that comes into view, by its handle. It holds until the id is `gone`, or named again."""
    events: NDArray[np.void]
    poses: NDArray[np.void]
    details: dict[int, dict[str, Any]]
    """The fields that some of the poses gain, by handle."""


def decode_frame(frame: bytes) -> Frame:
    """Its arrays are read-only, and views of `frame` where they can be. Raises `InvalidInput` and nothing else."""
    kind, dimensions, flags, number = read_header(frame)
    if kind not in (Kind.TICK, Kind.REPLY):
        raise bad_frame(f"the server sends no frames of kind {kind}")
    # Sections of an unknown tag are passed over, so that a client outlives an upgrade.
    payloads: dict[int, list[memoryview]] = {}
    for tag, _, payload in read_sections(frame):
        payloads.setdefault(tag, []).append(payload)
    message = _objects(payloads.get(Tag.FIELDS, []))
    if kind == Kind.TICK:
        message |= {"type": "tick", "tick": number, "more": bool(flags & MORE)}
        if Tag.STATE in payloads:
            message["states"] = [read_state(bytes(payload), dimensions) for payload in payloads[Tag.STATE]]
        if Tag.ACK in payloads:
            message["ack"] = int.from_bytes(payloads[Tag.ACK][0], "little")
    else:
        message |= {"type": "reply", "seq": number}
        _attach(message, "rays", [_records([hits], RAY_HIT[dimensions]) for hits in payloads.get(Tag.RAY_HITS, [])])
        _attach(message, "parts", [_records([parts], PART) for parts in payloads.get(Tag.RAY_PARTS, [])])
    return Frame(
        message,
        _records(payloads[Tag.FORGET], _HANDLE).tolist() if Tag.FORGET in payloads else [],
        _table(payloads.get(Tag.LABELS, [])),
        _table(payloads.get(Tag.NAMES, [])),
        _records(payloads.get(Tag.EVENTS, []), EVENT[dimensions]),
        _records(payloads.get(Tag.POSES, []), POSE[dimensions]),
        dict(each for some in payloads.get(Tag.DETAILS, []) for each in each_details(bytes(some), dimensions)),
    )


def _records(payloads: list[memoryview], record: np.dtype[Any]) -> NDArray[Any]:
    if any(len(payload) % record.itemsize for payload in payloads):
        raise bad_frame(f"a section doesn't hold a whole number of {record.itemsize}-byte records")
    return np.frombuffer(payloads[0] if len(payloads) == 1 else b"".join(payloads), record)


def _objects(payloads: list[memoryview]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for payload in payloads:
        try:
            value = from_json(bytes(payload))
        except ValueError as error:
            raise bad_frame(f"a section isn't JSON: {error}") from None
        if not isinstance(value, dict):
            raise bad_frame("a section isn't a JSON object")
        merged |= value
    return merged


def _table(payloads: list[memoryview]) -> dict[int, Any]:
    entries = _objects(payloads)
    try:
        return dict(zip(map(int, entries), entries.values(), strict=True))
    except ValueError:
        raise bad_frame("the keys of a table of names aren't integers") from None


def _attach(reply: dict[str, Any], field: str, batches: list[NDArray[np.void]]) -> None:
    results = reply.get("results")
    if not isinstance(results, list):
        raise bad_frame("a reply has no results")
    waiting = [result for result in results if isinstance(result, dict) and field in result]
    if len(waiting) != len(batches):
        raise bad_frame(f"a reply has {len(waiting)} results with {field}, and {len(batches)} sections of them")
    for result, hits in zip(waiting, batches, strict=True):
        result[field] = hits
