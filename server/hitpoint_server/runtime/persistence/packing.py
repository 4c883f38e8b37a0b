"""Actors and commands as bytes, for stores and recordings: JSON, with each array set apart under its hash."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from pydantic_core import from_json, to_json

from hitpoint_server.level.edits import AddActors

# A shape is found by way of these fields and no others, so nothing in a user's `data` is ever taken for an array.
_HOLDERS = frozenset(("actors", "actor", "colliders", "collider", "set", "commands", "query", "spec"))
_NUMBER_TYPES = frozenset(np.dtype(code).newbyteorder("<").str for code in "?bhiqBHIQfd")


class Packed(NamedTuple):
    text: bytes
    arrays: Mapping[str, bytes | memoryview]


def pack(document: Any) -> Packed:
    arrays: dict[str, memoryview] = {}

    def set_apart(array: NDArray[Any]) -> dict[str, Any]:
        array = np.require(array, array.dtype.newbyteorder("<"), "C")
        content = array.reshape(-1).view(np.uint8).data
        arrays[key := sha256(content).hexdigest()] = content
        return {"array": key, "type": array.dtype.str, "size": array.shape}

    return Packed(to_json(document, fallback=set_apart), arrays)


def as_document(model: BaseModel) -> dict[str, Any]:
    """It leaves arrays as they are, which pydantic would warn of."""
    if isinstance(model, AddActors):  # One at a time, so that other threads get the interpreter in between.
        return {"op": model.op, "actors": list(map(as_document, model.actors))}
    return model.model_dump(exclude_none=True, warnings=False)


def unpack(packed: Packed) -> Any:
    """The document, with its shapes' arrays back in place. Damage is a ValueError."""
    document = from_json(packed.text)
    if packed.arrays:
        _put_back(document, packed.arrays)
    return document


def array_from(reference: Any, arrays: Mapping[str, bytes | memoryview]) -> NDArray[Any]:
    match reference:
        case {"array": str(key), "type": str(code), "size": [] | [_] | [_, _] as size} if (
            key in arrays and code in _NUMBER_TYPES and all(type(side) is int and 0 <= side < 2**31 for side in size)
        ):
            return np.frombuffer(arrays[key], code).reshape(size)
    raise ValueError("an array is missing")


def _put_back(value: Any, arrays: Mapping[str, bytes | memoryview]) -> None:
    if isinstance(value, list):
        for item in value:
            _put_back(item, arrays)
    elif isinstance(value, dict):
        if isinstance(shape := value.get("shape"), dict):
            shape |= {name: array_from(field, arrays) for name, field in shape.items() if isinstance(field, dict)}
        for holder in _HOLDERS.intersection(value):
            _put_back(value[holder], arrays)
