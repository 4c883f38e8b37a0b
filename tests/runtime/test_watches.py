from itertools import pairwise

import numpy as np
import pytest

from hitpoint_protocol.frames import EVENT
from hitpoint_server.collision.state.tables import SLOT_BITS
from hitpoint_server.runtime.replication.watches import EVERYTHING, ResolvedWatch, WatchTable


def handles(chance, count):
    """Some share a slot, as an actor does with the one that it replaced."""
    return chance.integers(1, 3, count) << SLOT_BITS | chance.integers(1, 200, count)


def random_focus(chance):
    if chance.random() < 0.05:
        return EVERYTHING
    orders = chance.choice([0, 1, 31, 32, 63], chance.integers(0, 3))
    return ResolvedWatch(actors=frozenset(handles(chance, 3).tolist()), orders=frozenset(orders.tolist()))


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("count", [1, 5, 200])
def test_each_watch_keeps_the_events_of_its_actors_and_groups(count, dimensions):
    chance, table = np.random.default_rng(count), WatchTable()
    for length in (300, 0, 3000, 7):
        events = np.zeros(length, EVENT[dimensions])
        for side in "ab":
            events[f"actor_{side}"] = handles(chance, length)
            events[f"channel_{side}"] = chance.integers(0, 64, length)
        watches = [random_focus(chance) for _ in range(count)]
        sides = events[["actor_a", "actor_b", "channel_a", "channel_b"]].tolist()
        rows, bounds = table.kept_by(events, watches, dimensions)
        assert [rows[start:end].tolist() for start, end in pairwise(bounds)] == [
            [
                row
                for row, (a, b, *channels) in enumerate(sides)
                if resolved.everything or resolved.actors & {a, b} or resolved.orders.intersection(channels)
            ]
            for resolved in watches
        ]
