import numpy as np
import pytest

from hitpoint_server.collision.tables import SLOT_BITS
from hitpoint_server.runtime.news.watching import Focus, in_focus, locate


def handles(chance, count):
    """Some share a slot, as an actor does with the one that it replaced."""
    return chance.integers(1, 3, count) << SLOT_BITS | chance.integers(1, 200, count)


@pytest.mark.parametrize("count", [1, 31, 32, 500])
def test_locating_handles_is_a_binary_search(count):
    chance = np.random.default_rng(count)
    ordered, sought = np.sort(handles(chance, count)), handles(chance, 1000)
    assert locate(sought, ordered).tolist() == np.searchsorted(ordered, sought).tolist()


@pytest.mark.parametrize("count", [1, 5, 200])
def test_each_watch_keeps_the_events_of_its_actors(count):
    chance = np.random.default_rng(count)
    events = np.rec.fromarrays([handles(chance, 300), handles(chance, 300)], names="actor_a,actor_b")
    foci = [Focus(actors=frozenset(handles(chance, 3).tolist())) for _ in range(count)]
    expected = [
        (place, row)
        for place, focus in enumerate(foci)
        for row, sides in enumerate(events.tolist())
        if focus.actors.intersection(sides)
    ]
    assert list(zip(*in_focus(events, foci), strict=True)) == expected
