"""Hands out handles. Which slot comes next depends only on what was taken and given back, so a replay gets the same."""

from array import array
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK

Handles = NDArray[np.int64]
"""Many handles. In a list each would be an object of its own, seldom in the cache. `.data` gives them as `int`s."""
OneOrMany = TypeVar("OneOrMany", int, Handles)

_GENERATION = 1 << SLOT_BITS
_LARGEST_HANDLE = 2**53 - 1  # JavaScript's largest exact integer.
_LAST_REUSABLE = _LARGEST_HANDLE - _GENERATION


def slot_of(handle: OneOrMany) -> OneOrMany:
    """A small number that no two living actors share."""
    return handle & SLOT_MASK


class Slots:
    def __init__(self) -> None:
        self._free = array("q")
        self.length = 1
        """Of a table that holds every slot given out so far."""

    def take(self, count: int) -> Handles:
        if (lacking := count - len(self._free)) > 0:
            self._free.extend(range(_GENERATION + self.length, _GENERATION + self.length + lacking))
            self.length += lacking
        start = len(self._free) - count
        handles = np.frombuffer(self._free[start:], np.int64)
        del self._free[start:]
        return handles

    def give_back(self, handles: Handles) -> None:
        """No handle is given out twice: a slot that has run out of generations is left empty."""
        self._free.frombytes((handles[handles <= _LAST_REUSABLE] + _GENERATION).tobytes())

    def copy(self) -> "Slots":
        twin = Slots()
        twin._free, twin.length = self._free[:], self.length
        return twin
