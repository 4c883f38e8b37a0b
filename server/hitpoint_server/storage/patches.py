"""Patches: small rectangles of a shape's table, saved apart from its actor, so that digging doesn't rewrite the map."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json, to_json


class Place(NamedTuple):
    """Where a patch belongs."""

    number: int
    """Of its actor."""
    collider: str
    first_column: int
    first_row: int


def pack_patch(table: NDArray[Any]) -> bytes:
    return to_json(table.tolist())


def apply_patches(documents: dict[int, dict[str, Any]], patches: dict[Place, bytes]) -> None:
    """Changes the actors' documents in place. Damage is a ValueError."""
    tables: dict[tuple[int, str], NDArray[Any]] = {}
    for (number, collider, column, row), content in patches.items():
        try:
            if (table := tables.get((number, collider))) is None:
                [shape] = [it["shape"] for it in documents[number]["colliders"] if it["name"] == collider]
                field, kind = ("rows", np.int64) if shape["type"] == "tiles" else ("heights", np.float64)
                table = tables[number, collider] = shape[field] = np.array(shape[field], kind)
            patch = np.array(from_json(content), table.dtype)
            table[row : row + patch.shape[0], column : column + patch.shape[1]] = patch
        except (LookupError, TypeError) as error:
            raise ValueError("an edit of cells fits none of its shapes") from error
