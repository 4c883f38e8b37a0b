"""A rewound query sees the same, whether it reads the history or an index of it, and however late it is asked."""

import numpy as np
import pytest

from tests.level.movement.stage import ask, ball, box, stage

COUNT, HISTORY = 300, 10


def _member(rng, number):
    x, y = rng.uniform(-20, 20, 2).tolist()
    channel = ["Default", "Wall"][number % 2]
    member = box(str(number), (x, x + 1), (y, y + 0.2), channel=channel) if number % 3 else ball(str(number), (x, y))
    member["colliders"][0]["offset"] = [0.0 if number % 5 else 2.0, 0.0]
    return member


def _stir(rng, level, born):
    """Some move, some turn, some jump, some are replaced, and the rest stand still."""
    for share, turns, teleport in ((0.4, False, False), (0.1, True, False), (0.02, False, True)):
        chosen = level.handles()[rng.random(COUNT) < share]
        positions = level.poses(chosen)["position"] + rng.normal(size=(len(chosen), 2))
        level.move_many(chosen, positions, rng.uniform(-3, 3, len(chosen)) if turns else None, teleport=teleport)
    for handle in rng.choice(level.handles(), 3, replace=False):
        level.despawn(int(handle))
    level.spawn([_member(rng, next(born)) for _ in range(3)])


@pytest.mark.parametrize("groups", [None, ["Wall"]])
def test_an_index_of_the_past_stays_right_as_the_level_goes_on(groups):
    rng, born = np.random.default_rng(0), iter(range(10**6))
    level = stage(*(_member(rng, next(born)) for _ in range(COUNT)), history_seconds=HISTORY / 10)
    origins, directions, seen = rng.uniform(-20, 20, (400, 2)), rng.normal(size=(400, 2)), {}

    def cast(rays, **when):
        return level.raycast_many(origins[:rays], directions[:rays], 30, groups=groups, **when)[
            ["actor", "distance"]
        ].tolist()

    def crowd(**when):
        disc = {"shape": {"type": "circle", "radius": 9}, "position": (0, 0)}
        return [(hit["actor"], hit["depth"]) for hit in ask(level, "overlap", groups=groups, **disc, **when)["hits"]]

    for _ in range(40):
        _stir(rng, level, born)
        now = level.step().number
        # The first query of a moment reads the history, and only a large batch pays for an index.
        seen[now - 0.25] = cast(20, at_tick=now - 0.25), crowd(at_tick=now - 0.25)
        seen[now] = cast(400), crowd()
        _stir(rng, level, born)
        for at_tick in rng.choice([each for each in seen if each >= now - HISTORY], 4).tolist():
            hits, members = seen[at_tick]
            rays = rng.choice([5, 400])
            assert cast(rays, at_tick=at_tick)[: len(hits)] == hits[:rays]
            assert crowd(at_tick=at_tick) == members
