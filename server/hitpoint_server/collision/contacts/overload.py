"""Load shedding: picks the pairs that a pass over its budget holds back, so that only the pile-up loses its enters.

A pair that is held back starts no contact. Contacts that already stand go on and end as usual, so events still balance.
One side of each such pair stays marked, which makes the next pass try it again.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.broadphase.candidates import Candidates
from hitpoint_server.collision.broadphase.piles import count_neighbours
from hitpoint_server.collision.contacts.merge import measure_alone
from hitpoint_server.collision.movement.ccd import time_of_impact
from hitpoint_server.collision.sorted_sets import among, merged
from hitpoint_server.collision.state.changes import mark
from hitpoint_server.collision.state.tables import (
    CHANGED,
    DISCRETE,
    IN_PLAY,
    REVISED,
    SCENERY,
    SLOT_BITS,
    SLOT_MASK,
    STATIC,
    STILL,
)
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.shape import Work

Keys = NDArray[np.int64]
"""Pairs of rows, each as the lower above the higher. They are sorted, and none is repeated."""

_GOLDEN = 0x9E3779B1
_MOST_TALLIES = 1 << 22


class Overload:
    """What one overloaded pass holds back."""

    def __init__(self, world: World, standing: Keys, limit: str) -> None:
        self.limit = limit
        """The name of the first limit that the pass went over."""
        self._held_rows = np.zeros(len(world.bodies), np.bool_)
        self.frozen: Keys = standing[:0]
        """Standing contacts that there is no budget to measure."""
        self._world, self._standing = world, standing
        self._retried = np.zeros(len(world.bodies), np.bool_)

    def search_around_piles(self, candidates: Candidates) -> tuple[Span[int], int]:
        """For `max_candidate_pairs`: finds all pairs but those with both sides in a pile.

        The broad phase never pairs two STILL colliders. So the piles get that trait, and all other rows are marked.
        """
        world, flags = self._world, self._world.bodies.array["flags"]
        neighbours, was_marked = count_neighbours(world), world.marks.array != 0
        least = int(neighbours.max()) + 1
        while True:
            least //= 2
            piled = neighbours > least
            _mark_rows(world, Span(np.flatnonzero((flags & IN_PLAY != 0) & ~piled)), CHANGED)
            flags[piled] |= STILL
            found = candidates.find(has_piles=True)
            flags[piled] ^= STILL
            if found is not None:
                self._held_rows |= piled
                self._retried |= piled & was_marked
                return found

    def shed_crowded(self, keys: Keys, most: int) -> Keys:
        """For `max_contacts`: keeps the least crowded pairs, and drops those that are equally crowded together."""
        pairs = merged(keys, self._standing)
        crowding, is_new = self._crowding(pairs), ~among(pairs, self._standing)
        if len(pairs) <= most:
            return keys
        cut = np.partition(crowding, most)[most]
        # With no pile to blame, it is first come, first served.
        is_admitted = crowding < cut if cut > _crowding_of(1, 1) else crowding == cut
        room = most - len(self._standing) if cut == _crowding_of(1, 1) else min(2 * most - len(self._standing), most)
        is_held = is_new & ~(is_admitted & (np.cumsum(is_admitted & is_new) <= room))
        return self._hold(keys, pairs[is_held])

    def shed_costly(self, keys: Keys) -> Keys:
        """For `max_part_tests`: each pair gets an equal share, and then the dearer ones take turns at what is left."""
        world, marks, standing = self._world, self._world.marks.array, self._standing
        pairs = merged(keys, standing[marks[standing >> SLOT_BITS] | marks[standing & SLOT_MASK] != 0])
        budget, is_held = world.max_part_tests, np.ones(len(pairs), np.bool_)
        _admit_affordable(world, Span(pairs), Span(is_held), 0, 0, budget)
        share = budget // max(int(is_held.sum()), 1)
        budget -= _admit_affordable(world, Span(pairs), Span(is_held), 0, share, budget)
        dear = pairs[is_held]
        is_held, first = np.ones(len(dear), np.bool_), world.history.open * _GOLDEN % max(len(dear), 1)
        _admit_affordable(world, Span(dear), Span(is_held), first, budget, budget)
        self.frozen = dear[is_held & among(dear, standing)]
        return self._hold(keys, dear[is_held])

    def holds(self, colliders: Iterable[int]) -> bool:
        """Whether all of these handles were in pairs that were held back."""
        rows = [collider & SLOT_MASK for collider in colliders]
        return max(rows) < len(self._held_rows) and bool(self._held_rows[rows].all())

    def mark_for_retry(self) -> None:
        """After the pass has cleared the marks."""
        _mark_rows(self._world, Span(np.flatnonzero(self._retried)), REVISED)

    def _hold(self, keys: Keys, held: Keys) -> Keys:
        a, b = held >> SLOT_BITS, held & SLOT_MASK
        self._held_rows[a] = self._held_rows[b] = True
        # Marking a floor would retest all that stands on it.
        self._retried[np.where(self._world.bodies.array["flags"][a] & (STATIC | SCENERY), b, a)] = True
        return keys[~among(keys, held)]

    def _crowding(self, pairs: Keys) -> NDArray[np.int64]:
        """Each side counts its partners that are of the other's kind: on the same channel, and as static or not.

        So a player amid 500 others isn't in a pile with the coin that it steps on, or a bullet with the wall.
        """
        bodies = self._world.bodies.array
        present, kinds = np.unique(2 * bodies["channel"] + (bodies["flags"] & STATIC != 0), return_inverse=True)
        a, b = pairs >> SLOT_BITS, pairs & SLOT_MASK
        tallies = np.stack([a * len(present) + kinds[b], b * len(present) + kinds[a]]) & _MOST_TALLIES - 1
        partners = np.bincount(tallies.ravel())[tallies]
        return np.asarray(_crowding_of(partners.min(axis=0), partners.max(axis=0)))


def _crowding_of(fewer: Any, more: Any) -> Any:
    """Orders pairs by the side with fewer partners first, so that all who stand on one floor are no pile."""
    return fewer << 32 | more


@entry
def _mark_rows(world: World, rows: Span[int], marks: int) -> None:
    for index in range(len(rows)):
        mark(world, rows[index], marks)


@entry
def _admit_affordable(world: World, pairs: Span[int], is_held: Span[bool], first: int, each: int, budget: int) -> int:
    """Tries the held pairs from `first` on, with up to `each` part tests apiece. Gives what those admitted cost."""
    work, tried, admitted = local(Work), 0, 0
    for step in range(len(pairs)):
        index = (first + step) % len(pairs)
        if is_held[index]:
            key = pairs[index]
            work.remaining = allowed = min(each, budget - tried)
            measure_alone(world, key, world.exit_margin, work)
            if not world.bodies[key >> SLOT_BITS].flags & world.bodies[key & SLOT_MASK].flags & DISCRETE:
                time_of_impact(world, key >> SLOT_BITS, key & SLOT_MASK, work)
            is_held[index], cost = work.remaining < 0, allowed - max(work.remaining, 0)
            tried, admitted = tried + cost, admitted + (0 if is_held[index] else cost)
    return admitted
