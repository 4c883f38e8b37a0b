"""A level that skips the ticks in which it has settled, beside a twin that runs them all."""

import math

import pytest

from hitpoint_protocol.levels import LevelPatch
from hitpoint_server import Level
from hitpoint_server.level.edits import Configure
from tests.level.making import ball, box, events, hits, update
from tests.level.movement.driving import Course
from tests.level.movement.stage import PROFILES, wall
from tests.level.sight.scenes import at, yard


def watched_step(level):
    """The next tick, and how many can be skipped after it."""
    before = level.settling.state()
    tick = level.step()
    return tick, level.settling.ticks_ahead(before, tick)


def play(level, ticks, skips):
    """Gives the news of each tick that has any, and how many ticks were run."""
    end, told, run = level.tick + ticks, {}, 0
    while level.tick < end:
        (tick, ahead), run = watched_step(level), run + 1
        notices = [notice.message for notice in (*tick.despawned, *tick.corrections, *tick.crushed)]
        if changes := events(tick)[: tick.change_count] + notices:
            told[tick.number] = changes
        if skips and (count := int(min(ahead, end - level.tick))):
            level.settling.skip(count)
    return told, run


@pytest.mark.parametrize("dimensions", [2, 3])
def test_skipping_loses_no_event_and_ends_lifetimes_on_their_own_ticks(dimensions):
    def game(skips):
        level = Level(dimensions, PROFILES, tick_rate=60)
        level.spawn(wall("floor", *[(-9, 9), (-1, 0), (-9, 9)][:dimensions]))
        level.spawn(ball("crate", at(dimensions, 0, 4), 1, "Hero", acceleration=at(dimensions, 0, -10)))
        level.spawn(
            [ball(name, at(dimensions, 0, 1), 1, "Zone", lifetime=life) for name, life in (("a", 5), ("b", 7.3))]
        )
        told, run = play(level, 600, skips)
        level.apply(update("crate", velocity=at(dimensions, 0, 5)))
        later, more = play(level, 600, skips)
        return (told | later, level.export()), run + more

    (skipping, few), (running, all_of_them) = game(True), game(False)
    assert skipping == running
    assert [number for number, told in running[0].items() if {"actor": "a", "reason": "lifetime"} in told] == [300]
    assert few < 150 < all_of_them


def test_a_level_does_not_settle_while_only_a_velocity_changes():
    level = Level(2, actors=[ball("far", (1e8, 0), acceleration=(1e-9, 0))])
    assert [watched_step(level)[1] for _ in range(5)] == [0] * 5
    assert level.actor("far").position == (1e8, 0)


def test_a_level_does_not_settle_while_an_actor_is_being_crushed():
    level = Level(2, PROFILES, actors=[wall("left", (-5, -0.5), (-99, 99)), ball("hero", (0, 0), 0.4, "Hero")])
    level.spawn(box("press", (1, 5), (-99, 99), channel="Wall"))
    level.step()
    level.move("press", by=(-1.2, 0))
    for tick, ahead in (watched_step(level) for _ in range(5)):
        assert tick.crushed and not ahead


@pytest.mark.parametrize("dimensions", [2, 3])
def test_a_controlled_actor_settles_only_once_it_has_waited_out_its_grace_and_landed(dimensions):
    courses = Course(dimensions), Course(dimensions)
    for _ in range(2):
        runs = []
        for skips, course in enumerate(courses):
            course.send(1, jump=True)
            runs.append(play(course.level, 300, skips)[1])
        assert courses[0].step() == courses[1].step()
        assert runs[1] < runs[0] / 2


@pytest.mark.parametrize("dimensions", [2, 3])
def test_what_lingers_in_sight_exits_before_the_level_settles_and_lingers_again_after(dimensions):
    told = []
    for skips in (False, True):
        level, ticks = yard(dimensions, linger=0.5), {}
        for y in (30, 0, 30, 0):
            level.move("orc", at(dimensions, 10, y), teleport=True)
            changes, run = play(level, 200, skips)
            ticks |= changes
            assert run < 60 or not skips
        told.append(ticks)
    assert told[0] == told[1] and len(told[0]) == 4


@pytest.mark.parametrize("orc", ["orc0", "orc10"])
def test_sight_tests_that_a_faster_clock_spread_out_are_all_made_before_the_level_settles(orc):
    level = yard(2)
    level.apply(Configure(set=LevelPatch(tick_rate=240)))
    level.spawn(ball(f"orc{number}", (10 + number / 100, 0), 0.5, "Body") for number in range(640))
    assert not play(level, 3, True)[0]
    level.move(orc, (10, 30))
    level.apply(Configure(set=LevelPatch(tick_rate=10)))
    assert sum(map(len, play(level, 1000, True)[0].values())) == 1


@pytest.mark.parametrize("skipped", [1, 5, 9, 10, 11, 100, 10_000])
def test_a_rewind_sees_the_same_past_after_skipped_ticks(skipped):
    def past(skips):
        level = Level(2, tick_rate=10, history_seconds=1.2, actors=[ball("P", (0, 0), 0.4), ball("Q", (0, 9))])
        for x in (1, 2, 3):
            level.move("P", (x, 0))
            level.step()
        level.despawn("Q")
        level.step()
        assert watched_step(level)[1] == math.inf
        if skips:
            level.settling.skip(skipped)
        for _ in range(0 if skips else skipped):
            level.step()
        seen = []
        for x in (4, 5):
            level.move("P", (x, 0))
            for back in range(30):
                ray = {
                    "type": "raycast",
                    "origin": (-9, 0),
                    "direction": (1, 0),
                    "at_tick": max(level.tick - back / 2, 0),
                }
                seen += level.query(ray), hits(level, **ray | {"origin": (-9, 9)})
            level.step()
        return seen

    assert past(True) == past(False)


def test_an_allowance_of_speed_fills_up_over_skipped_ticks():
    level = Level(2, tick_rate=60, actors=[ball("P", (0, 0), max_speed=4)])
    level.move("P", by=(50, 0))
    play(level, 100, True)
    level.move("P", by=(50, 0))
    assert level.actor("P").position[0] == pytest.approx(2)
