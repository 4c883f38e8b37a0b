"""The packed records that the server sends, by the level's dimensions."""

from typing import Any

import numpy as np


def _event(dimensions: int) -> np.dtype[np.void]:
    small = [(name, "u1") for name in ("type", "reason", "channel_a", "channel_b")]
    handles = [(f"{name}_{side}", "<i8") for name in ("actor", "collider", "label") for side in "ab"]
    vectors = [(name, "<f8", (dimensions,)) for name in ("point", "normal")]
    return np.dtype([*small, ("flags", "<u4"), *handles, *vectors, ("depth", "<f8"), ("fraction", "<f8")])


def _pose(dimensions: int) -> np.dtype[np.void]:
    rotation = ("rotation", "<f8", () if dimensions == 2 else (4,))
    return np.dtype([("actor", "<i8"), ("position", "<f8", (dimensions,)), rotation, ("scale", "<f8")])


def _ray_hit(dimensions: int) -> np.dtype[np.void]:
    handles = [(name, "<i8") for name in ("actor", "collider", "label")]
    vectors = [(name, "<f8", (dimensions,)) for name in ("point", "normal")]
    return np.dtype([("distance", "<f8"), *handles, *vectors, ("started_inside", "?")], align=True)


EVENT = {dimensions: _event(dimensions) for dimensions in (2, 3)}
"""`type` and `reason` index `EVENT_TYPES` and `EXIT_REASONS`. `fraction` is NaN unless the contact was swept."""
POSE = {dimensions: _pose(dimensions) for dimensions in (2, 3)}
RAY_HIT = {dimensions: _ray_hit(dimensions) for dimensions in (2, 3)}
"""A miss has an infinite `distance`."""
PART = np.dtype([("column", "<i4"), ("row", "<i4"), ("value", "<i8")])
"""A cell; or with a `row` of -1, the triangle whose index is `column`; or with a `column` of -1, no part."""
NO_VALUE = -(2**63)
"""The `value` of a part that has none."""


def part_fields(column: int, row: int, value: int) -> dict[str, Any]:
    """A `PART` as the fields of a hit."""
    if column < 0:
        return {}
    fields: dict[str, Any] = {"triangle": column} if row < 0 else {"cell": [column, row]}
    return fields if value == NO_VALUE else fields | {"value": value}
