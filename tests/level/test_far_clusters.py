"""Crowds that lie far apart are searched about origins of their own. No contact may be lost to that, or invented."""

import numpy as np
import pytest
from scipy.spatial import cKDTree

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from tests.level.making import ball, box, events, hits

COUNT = 3000
TIGHT_BUDGET = LevelLimits(max_candidate_pairs=100_000)
"""Many times what the contacts need, and far less than every pair of a crowd."""


def touching(level):
    return {tuple(sorted(pair)) for _, *pair in events(level.contacts())}


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("crowds", [2, 5])
@pytest.mark.parametrize("continuous", [False, True])
def test_far_crowds_have_their_own_contacts_and_no_overload(dimensions, crowds, continuous):
    rng, side = np.random.default_rng(crowds), (8 * COUNT / crowds) ** (1 / dimensions)
    homes = rng.uniform(-2e8, 2e8, (crowds, dimensions))[rng.integers(0, crowds, COUNT)]
    places, movers = homes + rng.uniform(0, side, (COUNT, dimensions)), COUNT // 2
    level = Level(dimensions, limits=TIGHT_BUDGET)
    handles = level.spawn(
        ball(str(n), at, 0.5, static=n >= movers, continuous=continuous and n % 2 == 0 and n < movers)
        for n, at in enumerate(places.tolist())
    )
    for number in range(30):
        moving = movers if number % 10 < 3 else 200
        places[:moving] += rng.normal(0, 0.05, (moving, dimensions))
        level.move_many(handles[:moving], places[:moving])
        assert not level.step().overloaded
        if continuous:
            level.step()  # What was only brushed on the way has then exited.
        near = cKDTree(places).query_pairs(1.0)
        assert touching(level) == {tuple(sorted((str(a), str(b)))) for a, b in near if a < movers}
    for n in range(0, COUNT, 97):
        assert str(n) in hits(level, type="overlap", shape={"type": "point"}, position=places[n].tolist())


def test_a_beam_from_one_crowd_to_another_meets_both_and_what_lies_between():
    spots = [(home + 3.0 * (n % 20), 3.0 * (n // 20)) for home in (0, 2**19) for n in range(400)] + [(2**18, 0.0)]
    level = Level(2)
    handles = level.spawn([*(ball(str(n), at) for n, at in enumerate(spots)), box("beam", (-9, 2**19 + 99), (-1, 1))])
    for lift in (0.25, 0.5):
        level.move_many(handles[:-1], np.add(spots, (0, lift)))
        level.step()
        assert touching(level) == {(str(n), "beam") for n, (_, y) in enumerate(spots) if y == 0}


def test_a_shot_from_a_far_crowd_hits_what_it_passes_on_leaving():
    spots = [(home + 3.0 * (n % 20), 3.0 * (n // 20)) for home in (0, 1e8) for n in range(400)]
    level = Level(2)
    crowd = level.spawn(ball(str(n), at, continuous=True) for n, at in enumerate(spots))
    level.spawn([ball("shot", (1e8 + 90, 0), 0.1, continuous=True), ball("back", (-30, 3), 0.1, continuous=True)])
    level.step()
    level.move_many(crowd, np.add(spots, (0, 0.125)))
    level.move("shot", position=(5e7, 0))
    level.move("back", position=(5e7, 3))
    entered = {tuple(sorted(pair)) for kind, *pair in events(level.step()) if kind == "enter"}
    assert entered == {(str(n), "shot") for n in range(400, 420)} | {(str(n), "back") for n in range(20, 40)}
