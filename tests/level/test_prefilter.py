"""Shots that far outnumber their targets are screened before the search. None that touches may be lost to that."""

import numpy as np
import pytest

from hitpoint_protocol.errors import HitpointError
from hitpoint_server import Level
from tests.level.making import ball, box, events, hits

SHOTS, TARGETS = 2400, 60
PROFILES = {
    "Red": {"collides_with": ["BlueShot"]},
    "Blue": {"collides_with": ["RedShot"]},
    "RedShot": {"collides_with": ["Blue"]},
    "BlueShot": {"collides_with": ["Red"]},
    "Scenery": {},
}


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("far", [0, 2**20, 2**29])
@pytest.mark.parametrize("scenery", [0, 12_000])
def test_every_shot_that_touches_a_target_is_found(dimensions, far, scenery):
    """All lengths are eighths, so many shots touch exactly, and the right answer takes no rounding."""
    rng, side = np.random.default_rng(dimensions + far), 400 if dimensions == 2 else 120
    halves, radii = (
        rng.integers(1, 9, (TARGETS, dimensions)) / 8,
        rng.choice([1, 2, 24], SHOTS, p=[0.5, 0.49, 0.01]) / 8,
    )
    teams, shooters = rng.integers(0, 2, TARGETS), rng.integers(0, 2, SHOTS)

    def scattered(count):
        return rng.integers(0, side, (count, dimensions)) / 8 + far * rng.integers(0, 2, (count, 1))

    level, centres, places, touching = Level(dimensions, PROFILES), scattered(TARGETS), scattered(SHOTS), set()
    ranges = np.stack([centres - halves, centres + halves], axis=-1).tolist()
    actors = [box(n, *ranges[n], channel=("Red", "Blue")[teams[n]], static=n % 3 == 0) for n in range(TARGETS)]
    actors += [
        ball(f"rock {n}", at, 1, "Scenery", static=True)
        for n, at in enumerate(rng.uniform(0, 1e5, (scenery, dimensions)).tolist())
    ]
    targets = level.spawn(actors)[:TARGETS]
    shots = level.spawn(
        ball(f"shot {n}", places[n].tolist(), radii[n], ("RedShot", "BlueShot")[shooters[n]]) for n in range(SHOTS)
    )
    for number in range(12):
        flying = slice({3: 0, 5: SHOTS - 1, 9: SHOTS // 2, 11: 0}.get(number, SHOTS))
        places[flying] = scattered(SHOTS)[flying]
        level.move_many(shots[flying], places[flying])
        if number % 2:
            centres[1::3] = scattered(TARGETS // 3)
            level.move_many(targets[1::3], centres[1::3])
        for kind, a, b in level.step().events[["type", "actor_a", "actor_b"]].tolist():
            (touching.remove if kind == 2 else touching.add)(frozenset((a, b)))
        outside = np.maximum(np.abs(places[:, None] - centres) - halves, 0)
        meet = ((outside**2).sum(axis=-1) <= radii[:, None] ** 2) & (shooters[:, None] != teams)
        assert touching and touching == {
            frozenset((shots[shot], targets[target])) for shot, target in np.argwhere(meet)
        }


@pytest.mark.parametrize("bad", [np.nan, 1e300])
def test_a_refused_row_takes_back_the_moves_before_it(bad):
    level = Level(2)
    handles = level.spawn([ball(name, [10 * place, 0]) for place, name in enumerate("abc")])
    for y in (1, 2):
        level.step()
        level.move_many(handles, [[0, y], [10, y], [20, y]])
    level.step()
    with pytest.raises(HitpointError, match=r"positions\[2\]"):
        level.move_many(handles, [[19, 2], [19, 3], [bad, 0]])
    assert [level.actor(name).position for name in "abc"] == [(0, 2), (10, 2), (20, 2)]
    assert events(level.step()) == []
    level.move_many(handles[:1], [[19, 2]])
    assert events(level.step()) == [("enter", "a", "c")]
    past = [
        hits(level, type="overlap", shape={"type": "point"}, position=[0, 0.5], at_tick=tick)
        for tick in (1, 2, 3, 4, 5)
    ]
    assert past == [["a"], ["a"], [], [], []]


@pytest.mark.parametrize("rotations", [None, [1.0]])
def test_a_bulk_move_finds_its_own_actor_whatever_had_its_slot_or_row(rotations):
    level, pair = Level(2), ball("pair", [0, 50])
    pair["colliders"].append({"name": "second", "shape": {"type": "point"}})
    _, old, still = level.spawn([pair, ball("old", [0, 0]), ball("still", [10, 0])])
    level.despawn("old")
    for stale in (old, -1, 0, still & 2**25 - 1, still + 2**25):
        with pytest.raises(HitpointError, match="nothing has this handle"):
            level.move_many([stale], [[9, 0]], rotations)
    new = level.spawn(ball("new", [0, 0]))
    with pytest.raises(HitpointError, match="nothing has this handle"):
        level.move_many([old], [[9, 0]], rotations)
    level.move_many(new, [[9, 0]], rotations)
    assert [level.actor(name).position for name in ("pair", "still", "new")] == [(0, 50), (10, 0), (9, 0)]
    assert [set(event) for event in events(level.step())] == [{"enter", "still", "new"}]
