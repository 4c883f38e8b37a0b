"""A shot is judged against where its target was."""

import pytest
from pytest import approx

from tests.level.movement.stage import ask, ball, move, stage


def _distances(level, x, at_tick, y=0):
    result = ask(level, "raycast", origin=(x, y), direction=(0, 1), max_distance=20, at_tick=at_tick)
    return [hit["distance"] for hit in result["hits"]]


@pytest.mark.parametrize(("x", "hit_at"), [(100, 100), (100.5, 100.5)])
def test_a_moving_target_is_hit_only_at_the_tick_when_it_was_there(x, hit_at):
    level = stage(ball("target", (1, 10), 0.4), tick_rate=60)
    for tick in range(2, 111):
        move(level, "target", position=(tick, 10))
        level.step()
    for at_tick in (99, 100, 100.5, 101):
        assert _distances(level, x, at_tick) == ([approx(9.6)] if at_tick == hit_at else [])


def test_a_target_is_absent_before_its_spawn_and_never_part_way_through_a_teleport():
    level = stage(tick_rate=60)
    for tick in range(1, 55):
        if tick == 50:
            level.spawn([ball("target", (0, 0), 1)])
        if tick == 52:
            move(level, "target", position=(100, 0), teleport=True)
        level.step()
    for at_tick, seen_at in ((48, []), (50, [0]), (51.5, [0]), (51.99, [0]), (52, [100])):
        assert [x for x in range(0, 101, 2) if _distances(level, x, at_tick, y=-5)] == seen_at
