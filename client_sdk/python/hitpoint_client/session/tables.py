"""The names behind the numbers of a binary stream."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

Entry = TypeVar("Entry")

_FEWEST_WORTH_A_COPY = 1024


class Table(Generic[Entry]):
    """A number never changes its meaning, so a tick can keep `entries` and be read at any later time.

    That is why nothing is deleted from it. Once half of it is forgotten, the rest moves to a new dict.
    """

    def __init__(self) -> None:
        self.entries: dict[int, Entry] = {}
        self._forgotten: set[int] = set()

    def update(self, forget: Iterable[int], learn: Mapping[int, Entry]) -> None:
        self._forgotten.update(forget)
        self._forgotten.difference_update(learn)
        self.entries.update(learn)

    def tidy(self) -> None:
        """Call it between messages: a part of a tick may forget what the part before it used."""
        if len(self._forgotten) > max(_FEWEST_WORTH_A_COPY, len(self.entries) // 2):
            self.entries = {number: entry for number, entry in self.entries.items() if number not in self._forgotten}
            self._forgotten = set()
