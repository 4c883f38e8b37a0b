"""Actors that the server flies, ages and removes."""

import pytest
from pytest import approx

from hitpoint_protocol.limits import LevelLimits
from tests.level.movement.stage import (
    PROFILES,
    SKIN,
    ball,
    box,
    bullet,
    events,
    hero,
    messages,
    move,
    news,
    place_of,
    stage,
    update,
    wall,
)

FAST = (100, 0)


def _fired(*others, shot=None, **settings):
    level = stage(*others, **settings)
    level.spawn([shot or bullet((0, 0), FAST)])
    return level


@pytest.mark.parametrize("rate", [1, 10, 240])
def test_flight_follows_the_same_parabola_at_any_tick_rate(rate):
    level = _fired(shot=ball("stone", (0, 0), velocity=(3, 10), acceleration=(0, -8)), tick_rate=rate)
    for _ in range(2 * rate):
        level.step()
    assert place_of(level, "stone") == approx((6, 4))
    assert level.actor("stone").velocity == approx((3, -6))


def test_velocity_can_be_changed_and_taken_away():
    level = stage(ball("stone", (0, 0)))
    update(level, "stone", velocity=(10, 0))
    level.step()
    move(level, "stone", by=(0, 5))
    level.step()
    update(level, "stone", velocity=None)
    level.step()
    assert place_of(level, "stone") == approx((2, 5))


def test_a_blocker_takes_away_the_velocity_that_points_into_it():
    level = _fired(wall("wall", (1, 2), (-99, 99)), shot=hero((0, 0), velocity=(20, 10)))
    [correction] = messages(level.step().corrections)
    assert (correction["reason"], correction["hits"][0]["actor"]) == ("blocked", "wall")
    assert level.actor("hero").velocity == approx((0, 10))
    level.step()
    assert place_of(level, "hero") == approx((0.5 - SKIN, 2))


def test_a_character_falls_lands_and_lies_still():
    level = stage(wall("floor", (-9, 9), (-1, 0)), hero((0, 3), acceleration=(0, -10), character={}))
    assert not level.actor("hero").grounded
    landings = [each for _ in range(10) for each in messages(level.step().corrections)]
    assert [each["grounded"] for each in landings] == [True]
    rest = place_of(level, "hero")
    assert rest == approx((0, 0.5 + SKIN))
    for _ in range(50):
        assert not level.step().corrections
        assert (place_of(level, "hero"), level.actor("hero").velocity) == (rest, (0, 0))


@pytest.mark.parametrize(("lifetime", "ticks"), [(0.1, 1), (0.25, 3), (0.3, 3), (7, 70)])
def test_a_lifetime_ends_on_level_time(lifetime, ticks):
    level = _fired(shot=ball("spark", (0, 0), lifetime=lifetime))
    removals = [messages(level.step().despawned) for _ in range(ticks + 1)]
    assert removals == [*[[]] * (ticks - 1), [{"actor": "spark", "reason": "lifetime"}], []]
    assert level.find("spark") is None


def test_the_end_of_a_lifetime_gives_exactly_one_exit():
    distant = [box(f"zone-{n}", (100 + 3 * n, 101 + 3 * n), (0, 1)) for n in range(100)]
    level = stage(box("Z", (0, 10), (0, 10)), ball("P", (5, 5), 1, lifetime=0.5), *distant)
    later = [event for _ in range(10) for event in events(level.step()) if event["type"] != "stay"]
    assert [(event["type"], event["reason"]) for event in later] == [("exit", "removed")]


def test_a_bullet_hits_in_the_last_tick_of_its_life():
    level = _fired(wall("wall", (5, 6), (-1, 1)), shot=bullet((0, 0), FAST, lifetime=0.1))
    tick = level.step()
    assert news(tick) == [("enter", "bullet", "wall")]
    assert messages(tick.despawned) == [{"actor": "bullet", "reason": "hit"}]


def test_a_bullet_reports_only_its_earliest_contact_and_is_removed():
    level = _fired(wall("far", (7, 8), (-1, 1)), wall("near", (5, 5.01), (-1, 1)), ball("at_the_end", (10, 0)))
    tick = level.step()
    assert news(tick) == [("enter", "bullet", "near")]
    assert events(tick)[0]["fraction"] == approx(0.49)
    assert messages(tick.despawned) == [{"actor": "bullet", "reason": "hit"}]
    assert level.find("bullet") is None
    assert [(event["type"], event["reason"]) for event in events(level.step())] == [("exit", "removed")]
    assert news(level.step()) == []


def test_a_bullet_enters_the_sensors_before_its_hit_and_none_behind_it():
    zones = [box(name, (x, x + 1), (-1, 1), channel="Zone") for name, x in (("before", 2), ("behind", 7))]
    level = _fired(wall("wall", (5, 6), (-1, 1)), *zones)
    assert sorted(news(level.step())) == [("enter", "before", "bullet"), ("enter", "bullet", "wall")]
    assert sorted(news(level.step())) == [("exit", "before", "bullet"), ("exit", "bullet", "wall")]


def test_a_bullet_that_spawns_inside_something_hits_that_first():
    level = _fired(wall("ahead", (5, 6), (-1, 1)), wall("around", (-1, 1), (-1, 1)))
    assert news(level.step()) == [("enter", "around", "bullet")]


def test_a_bullet_that_spawns_against_a_wall_and_flies_into_it_hits_it():
    level = _fired(wall("wall", (0.1, 0.2), (-1, 1)))
    assert news(level.step()) == [("enter", "bullet", "wall")]


@pytest.mark.parametrize("names", [("ann", "bob"), ("bob", "ann")])
def test_a_tie_goes_to_the_older_actor(names):
    level = stage(ball("gone", (50, 50)), wall(names[0], (5, 6), (0, 1)))
    level.despawn("gone")
    level.step()
    level.spawn([wall(names[1], (5, 6), (-1, 0)), bullet((0, 0), FAST)])
    assert news(level.step()) == [("enter", names[0], "bullet")]


def test_a_pickup_goes_to_one_of_two_that_reach_it_together():
    level = stage(ball("coin", (0, 0), despawn_on_enter=True), ball("ann", (-5, 0), 0.1), ball("bob", (5, 0), 0.1))
    move(level, "bob", position=(0.5, 0))
    move(level, "ann", position=(-0.5, 0))
    assert news(level.step()) == [("enter", "ann", "coin")]


def test_a_bullet_that_is_spent_does_not_stop_another():
    profiles = PROFILES | {"Bullet": {"collides_with": ["Wall", "Bullet"]}}
    level = _fired(wall("wall", (2, 3), (-1, 1)), profiles=profiles)
    level.spawn([bullet((5, -5), (0, 100), "crossing")])
    assert news(level.step()) == [("enter", "bullet", "wall")]
    assert level.find("crossing") is not None


def test_a_bullet_is_never_blocked():
    profiles = PROFILES | {"Bullet": {"collides_with": ["Default"], "blocked_by": ["Wall"]}}
    level = _fired(wall("wall", (5, 6), (-1, 1)), profiles=profiles)
    assert not level.step().corrections
    assert place_of(level, "bullet") == approx((10, 0))


def test_a_bullet_that_is_told_not_to_be_continuous_meets_only_what_it_lands_on():
    shot = bullet((0, 0), FAST, continuous=False)
    level = _fired(wall("skipped", (5, 6), (-1, 1)), wall("landed_on", (19, 21), (-1, 1)), shot=shot)
    assert [news(level.step()) for _ in range(2)] == [[], [("enter", "bullet", "landed_on")]]


def test_a_bullet_never_meets_those_that_it_ignores():
    shot = bullet((0, 0), FAST, ignore=["hero", "latecomer"])
    level = _fired(hero((0, 0)), wall("wall", (5, 6), (-1, 1)), shot=shot)
    level.spawn([ball("latecomer", (3, 0))])
    assert news(level.step()) == [("enter", "bullet", "wall")]


def test_a_flight_follows_the_moves_of_its_tick():
    level = stage(wall("wall", (5, 6), (4, 6)), bullet((-10, 0), FAST))
    move(level, "bullet", by=(0, 5))
    assert [event["fraction"] for event in events(level.step())] == [approx((5 + 4.9) / 15)]


def test_a_bullet_hits_on_time_while_a_pile_up_overloads_the_level():
    level = _fired(wall("wall", (5, 6), (-1, 1)), limits=LevelLimits(max_contacts=2))
    level.spawn([ball(str(number), (50, 50)) for number in range(4)])
    tick = level.step()
    assert (tick.overloaded, [event["fraction"] for event in events(tick)]) == (True, [approx(0.49)])


def test_an_actor_that_flies_out_of_the_level_is_removed():
    level = _fired(shot=ball("rocket", (0, 0), velocity=(9e8, 0)), tick_rate=1)
    assert [messages(level.step().despawned) for _ in range(2)] == [
        [],
        [{"actor": "rocket", "reason": "out_of_bounds"}],
    ]
