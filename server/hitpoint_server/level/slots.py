"""Hands out handles. Which slot comes next depends only on what was taken and given back, so a replay gets the same."""

from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK

Handles = TypeVar("Handles", int, NDArray[np.int64])

_GENERATION = 1 << SLOT_BITS
_LARGEST_HANDLE = 2**53 - 1  # JavaScript's largest exact integer.
_LAST_REUSABLE = _LARGEST_HANDLE - _GENERATION


def slot_of(handle: Handles) -> Handles:
    """A small number that no two living actors share."""
    return handle & SLOT_MASK


class Slots:
    def __init__(self) -> None:
        self._free: list[int] = []
        self.length = 1
        """Of a table that holds every slot given out so far."""

    def take(self, count: int) -> list[int]:
        reused = min(count, len(self._free))
        handles = self._free[len(self._free) - reused :]
        del self._free[len(self._free) - reused :]
        handles += range(_GENERATION + self.length, _GENERATION + self.length + count - reused)
        self.length += count - reused
        return handles

    def give_back(self, handles: Iterable[int]) -> None:
        """No handle is given out twice: a slot that has run out of generations is left empty."""
        self._free += [handle + _GENERATION for handle in handles if handle <= _LAST_REUSABLE]

    def copy(self) -> "Slots":
        twin = Slots()
        twin._free, twin.length = self._free.copy(), self.length
        return twin
