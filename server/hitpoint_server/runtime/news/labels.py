"""The labels that the reader of a binary stream has been told, so that each is sent once and not kept for ever."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hitpoint_server.level import Label
from hitpoint_server.runtime.news.watching import NO_NUMBERS, Numbers, among, distinct

_FEWEST_WORTH_FORGETTING = 1024


@dataclass
class Told:
    known: Numbers = field(default_factory=lambda: NO_NUMBERS)
    """What every one of its readers has."""
    spare: Numbers = field(default_factory=lambda: NO_NUMBERS)
    """What only some of them may have."""
    era: object = field(default_factory=object)
    """Changes whenever labels are forgotten."""

    def copy(self) -> "Told":
        return Told(self.known, self.spare, self.era)

    def merge(self, other: "Told") -> None:
        held = distinct(np.concatenate([self.known, self.spare, other.known, other.spare]))
        self.known = self.known[among(self.known, other.known)]
        self.spare = held[~among(held, self.known)]

    def is_stale(self, colliders: int) -> bool:
        """Each collider has one label, so by now at least half of them are out of use."""
        return len(self.known) + len(self.spare) > 2 * colliders + _FEWEST_WORTH_FORGETTING

    def forget(self) -> Numbers:
        forgotten = np.concatenate([self.known, self.spare])
        self.known, self.spare, self.era = NO_NUMBERS, NO_NUMBERS, object()
        return forgotten

    def tell(self, used: Numbers, label: Callable[[int], Label]) -> list[tuple[int, dict[str, Any]]]:
        """The sides of those labels that are new."""
        is_known = among(used, self.known)
        if is_known.all():
            return []
        new = distinct(used[~is_known])
        self.known = np.insert(self.known, self.known.searchsorted(new), new)
        return [(number, label(number).side(True)) for number in new.tolist()]
