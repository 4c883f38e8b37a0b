"""Moves and rays by the thousand, with no Python object for each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hitpoint_client.replies import Json
from hitpoint_client.ticks import Records
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.events import Hit
from hitpoint_protocol.frames.records import part_fields


@dataclass(frozen=True, eq=False)
class Handles:
    """The numbers that binary frames address actors or colliders by. Index it as you would an array."""

    array: NDArray[np.int64]
    epoch: str
    """A restart hands the same numbers out again, so they are refused in any other epoch."""
    of_colliders: bool = False

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, rows: Any) -> "Handles":
        return Handles(np.atleast_1d(self.array[rows]), self.epoch, self.of_colliders)


@dataclass(frozen=True, eq=False)
class RayHits:
    """The nearest hit of each ray of a batch."""

    tick: float
    clamped: bool
    records: Records
    """`distance`, `point`, `normal`, `started_inside`, and the handles `actor` and `collider`."""
    _labels: Mapping[int, Json] = field(repr=False)
    parts: Records | None = None
    """If any ray hit a cell or a triangle: `column`, `row` and `value` for each ray, as in the protocol's `PART`."""

    @property
    def distances(self) -> NDArray[np.float64]:
        """Infinite for a miss."""
        return np.asarray(self.records["distance"], np.float64)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, ray: int) -> Hit | None:
        record = self.records[ray]
        if np.isinf(record["distance"]):
            return None
        where = {name: record[name].tolist() for name in ("point", "normal", "distance")}
        inside = bool(record["started_inside"]) or None
        where |= {} if self.parts is None else part_fields(*self.parts[ray].tolist())
        return Hit.model_validate({**self._labels[int(record["label"])], **where, "started_inside": inside})


def snapshot(name: str, values: ArrayLike, *shape: int) -> NDArray[np.float64]:
    """A copy, because the caller may write to its array again before the batch leaves."""
    try:
        array = np.array(values, np.float64)
    except (TypeError, ValueError):
        raise InvalidInput.at(name, f"give an array of numbers of shape {shape}") from None
    if array.shape != shape and (array.size or shape[0]):
        raise InvalidInput.at(name, f"its shape is {array.shape}; give an array of shape {shape}")
    return array
