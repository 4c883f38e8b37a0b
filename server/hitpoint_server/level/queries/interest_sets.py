"""Works out what the streams that take poses have in view."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.interest.interest_sets import InterestChanges, interest_changes
from hitpoint_server.collision.interest.watches import PLACE_SHIFT, Watches, actors_in_view
from hitpoint_server.collision.sorted_sets import Numbers
from hitpoint_server.level.actors.slots import slot_of
from hitpoint_server.level.engine import Engine


class InterestSets:
    def __init__(self, engine: Engine) -> None:
        self._world = engine.scene.world

    def in_view(self, watches: Watches, contacts: NDArray[Any], besides: Mapping[int, Numbers]) -> Numbers:
        """Sorted keys. `besides` has more living actors' handles, by the place of their watch."""
        keys = actors_in_view(watches, self._world, contacts)
        if besides:
            keys = np.concatenate([keys, *(place << PLACE_SHIFT | slot_of(more) for place, more in besides.items())])
        keys.sort()
        return keys

    def compare(self, in_view: Numbers, before: Numbers, counts: list[int], ticks: list[int]) -> InterestChanges:
        return interest_changes(self._world, in_view, before, counts, ticks)
