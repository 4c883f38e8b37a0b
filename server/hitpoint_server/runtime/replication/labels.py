"""The labels that the reader of a binary stream has been told, so that each is sent once and not kept for ever."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hitpoint_server.collision.sorted_sets import Numbers
from hitpoint_server.level import Label
from hitpoint_server.runtime.replication.redaction import redacted_side

_FEWEST_WORTH_FORGETTING = 1024


@dataclass
class SentLabels:
    known: set[int] = field(default_factory=set)
    """What every one of its readers has."""
    spare: set[int] = field(default_factory=set)
    """What only some of them may have."""
    era: object = field(default_factory=object)
    """Changes whenever labels are forgotten."""

    def copy(self) -> "SentLabels":
        return SentLabels(self.known.copy(), self.spare.copy(), self.era)

    def merge(self, other: "SentLabels") -> None:
        self.spare |= other.spare | (self.known ^ other.known)
        self.known &= other.known
        self.spare -= self.known

    def is_stale(self, colliders: int) -> bool:
        """Each collider has one label, so by now at least half of them are out of use."""
        return len(self.known) + len(self.spare) > 2 * colliders + _FEWEST_WORTH_FORGETTING

    def forget(self) -> set[int]:
        forgotten = self.known | self.spare
        self.known, self.spare, self.era = set(), set(), object()
        return forgotten

    def tell(
        self, used: list[int], label: Callable[[int], Label], redacts: bool = False
    ) -> list[tuple[int, dict[str, Any]]]:
        """The sides of those labels that are new."""
        new = set(used) - self.known
        self.known |= new
        sides = [(number, label(number).side(True)) for number in sorted(new)]
        return [(number, redacted_side(side)) for number, side in sides] if redacts else sides


def packed(labels: set[int]) -> Numbers:
    return np.array(sorted(labels), np.int64)
