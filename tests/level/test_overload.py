"""A pass over its budget holds back the pile-up alone, ends by itself, and keeps events in balance."""

import math

import numpy as np
import pytest

from hitpoint_protocol.events import ENTER, EXIT
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from tests.level.making import ball, box, events


def pairs_of(tick, kind):
    return set(tick.of_type(kind)[["collider_a", "collider_b"]].tolist())


def test_an_explosion_parts_by_itself_while_the_rest_of_the_level_goes_on():
    level = Level(2)
    headings = [(math.cos(turn), math.sin(turn)) for turn in np.linspace(0, math.tau, 720, endpoint=False)]
    level.spawn([ball(f"debris-{at}", (0, 0), 0.5, velocity=(10 * x, 10 * y)) for at, (x, y) in enumerate(headings)])
    level.spawn([ball("hero", (5000, 0)), ball("coin", (5001, 0)), ball("arrow", (9000, 0), velocity=(60, 0))])
    tick = level.step()
    assert (tick.overloaded_by, events(tick)) == ("max_contacts", [("enter", "hero", "coin")])
    assert level.actor("arrow").position == (9001, 0)
    assert [level.step().overloaded for _ in range(10)][-1] is False
    assert level.actor("debris-0").position == pytest.approx((11 / 6, 0))


def test_contacts_that_stand_go_on_and_end_as_usual_during_an_overload():
    level = Level(2, limits=LevelLimits(max_contacts=10))
    level.spawn([box("pond", (0, 10), (0, 10)), ball("duck", (5, 5)), ball("gull", (9, 9))])
    level.step()
    level.spawn([ball(f"crowd-{number}", (50, 50)) for number in range(10)] + [ball("late", (1, 1))])
    level.move("duck", (20, 20))
    level.despawn("gull")
    tick = level.step()
    assert tick.overloaded
    assert events(tick) == [
        ("exit", "pond", "duck", "separated"),
        ("exit", "pond", "gull", "removed"),
        ("enter", "pond", "late"),
    ]
    level.despawn([f"crowd-{number}" for number in range(2, 10)])
    tick = level.step()
    assert not tick.overloaded
    assert events(tick) == [("enter", "crowd-0", "crowd-1"), ("stay", "pond", "late")]


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("limits", [{"max_contacts": 60}, {"max_candidate_pairs": 1000}])
def test_events_balance_and_catch_up_as_a_pile_forms_and_parts(dimensions, limits):
    random, level = np.random.default_rng(5), Level(dimensions, limits=LevelLimits(**limits))
    rest = [0] * (dimensions - 1)
    handles = level.spawn([ball(str(number), (10 * number, *rest)) for number in range(100)])
    level.spawn([ball("hero", (-900, *rest)), ball("coin", (-500, *rest))])
    standing, reasons = set(), set()
    for number, spread in enumerate([300, 3, 0.1, 0.1, 300, 0.1, 300, 200]):
        level.move_many(handles, places := random.uniform(0, spread, (100, dimensions)))
        level.move("hero", (-501 if number % 2 else -900, *rest))
        tick = level.step()
        assert pairs_of(tick, EXIT) <= standing
        assert not pairs_of(tick, ENTER) & (standing - pairs_of(tick, EXIT))
        assert (("enter", "hero", "coin") in events(tick)) == bool(number % 2)
        standing = standing - pairs_of(tick, EXIT) | pairs_of(tick, ENTER)
        reasons.add(tick.overloaded_by)
    assert reasons == {None, *limits}
    gaps = np.linalg.norm(places[:, None] - places, axis=2)
    assert len(standing) == np.triu(gaps <= 2, 1).sum() + 1


def test_a_pair_that_needs_too_many_part_tests_holds_up_no_other():
    level = Level(2, limits=LevelLimits(max_part_tests=200))
    ring = {"type": "polyline", "points": [[math.cos(turn / 500), math.sin(turn / 500)] for turn in range(3000)]}
    level.spawn([{"id": "fence", "position": [0, 0], "colliders": [{"shape": ring}]}, ball("giant", (0, 0), 0.99999)])
    level.spawn([ball("hero", (500, 0)), ball("coin", (501, 0))])
    tick = level.step()
    assert (tick.overloaded_by, events(tick)) == ("max_part_tests", [("enter", "hero", "coin")])
    level.move("giant", (0, 100))
    assert not level.step().overloaded
