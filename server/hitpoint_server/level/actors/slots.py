"""Hands out handles. Which slot comes next depends only on what was taken and given back, so a replay gets the same."""

from array import array
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK

Handles = NDArray[np.int64]
"""Many handles. In a list each would be an object of its own, seldom in the cache. `.data` gives them as `int`s."""
OneOrMany = TypeVar("OneOrMany", int, Handles)

COLLIDER_BIT = 1 << 52
"""Set in every collider's handle and in no actor's. Both kinds stay below 2**53, which JavaScript holds exactly."""

_GENERATION = 1 << SLOT_BITS
_LAST_GENERATION = COLLIDER_BIT - _GENERATION


def slot_of(handle: OneOrMany) -> OneOrMany:
    """A small number that no two living actors share."""
    return handle & SLOT_MASK


class Slots:
    def __init__(self, tag: int = 0) -> None:
        """`tag` is set in every handle."""
        self._tag, self._free = tag, array("q")
        self.length = 1
        """Of a table that holds every slot given out so far."""

    def take(self, count: int) -> Handles:
        if (lacking := count - len(self._free)) > 0:
            first = self._tag | _GENERATION | self.length
            self._free.extend(range(first, first + lacking))
            self.length += lacking
        start = len(self._free) - count
        handles = np.frombuffer(self._free[start:], np.int64)
        del self._free[start:]
        return handles

    def give_back(self, handles: Handles) -> None:
        """No handle is given out twice: a slot that has run out of generations is left empty."""
        self._free.frombytes((handles[handles < self._tag | _LAST_GENERATION] + _GENERATION).tobytes())

    def copy(self) -> "Slots":
        twin = Slots(self._tag)
        twin._free, twin.length = self._free[:], self.length
        return twin
