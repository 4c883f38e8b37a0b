"""Levels whose ticks are only counted. Each test has the server to itself, so that its gauge tells when."""

import time
from functools import partial

import pytest

from tests.api.wire import ZONE_AND_BALL, ball, box, brief, eventually, move, spawn
from tests.level.parts.scenes import PROFILES, map_of, tiles
from tests.recording.replaying import printed, replay

RATE = 100
FAR_APART = [box("Z", (5, 5), (10, 10)), ball("P", (50, 5))]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("settled")


@pytest.fixture(scope="module")
def own_server(start_server, folder):
    return start_server(recordings=folder, store=f"sqlite:///{folder}/levels.db")


@pytest.fixture
def fixed(site_on, own_server):
    return lambda actors, **spec: site_on(own_server, actors, clock="fixed", tick_rate=RATE, **spec)


def sleeps(site, ticks=5):
    """Waits until it has gone through that many ticks without running one."""

    def has_slept():
        if not site.server.metric("hitpoint_settled_levels"):
            return False
        run, first = site.server.metric("hitpoint_tick_seconds_count"), site.get()["tick"]
        eventually(lambda: site.get()["tick"] >= first + ticks)
        return site.server.metric("hitpoint_tick_seconds_count") == run

    eventually(has_slept)


def test_tick_numbers_go_on_by_the_clock_while_no_tick_is_run(fixed):
    site = fixed(ZONE_AND_BALL, stored=False)  # A save would wake it, and a level that is awake can be late.
    sleeps(site)
    asked, first, answered = time.monotonic(), site.get()["tick"], time.monotonic()
    sleeps(site, 20)
    asked_again, last, answered_again = time.monotonic(), site.get()["tick"], time.monotonic()
    assert RATE * (asked_again - answered) - 1 <= last - first <= RATE * (answered_again - asked) + 1
    assert site.call("POST", "/query", {"type": "nearest", "actor": "P"})["tick"] >= last
    sleeps(site)


def test_a_command_has_its_events_on_the_very_next_tick(fixed, encoding):
    site = fixed(FAR_APART)
    wire = site.stream(encoding=encoding, stay_every=0)
    for x, change in ((5, ("enter", "P", "Z")), (50, ("exit", "P", "Z", "separated"))):
        sleeps(site)
        before = site.get()["tick"]
        applied = wire.exchange(move("P", x, 5))[1]["tick"]
        tick = wire.receive()
        assert (tick["tick"] - 1, brief(tick)) == (applied, [change]) and applied >= before


def test_a_move_that_asks_for_no_reply_wakes_it_too(fixed):
    site = fixed([FAR_APART[0], ball("P", (50, 5), owner="ann")])
    wire = site.stream(token=site.token("player", "ann"))
    sleeps(site)
    wire.post(move("P", 5, 5))
    assert brief(wire.receive()) == [("enter", "P", "Z")]


def test_signals_messages_and_arrivals_wake_it(fixed):
    site = fixed([ball("P", (0, 0), owner="ann")])
    backend = site.stream()
    sleeps(site)
    ann = site.stream(token=site.token("player", "ann"))
    assert backend.receive()["players"] == [{"subject": "ann", "connected": True}]
    sleeps(site)
    ann.post({"op": "signal", "actor": "P", "data": 1})
    assert backend.receive()["signals"][0]["data"] == 1
    sleeps(site)
    site.batch({"op": "send", "data": 2})
    assert ann.receive()["messages"] == [{"data": 2}]


@pytest.mark.parametrize(
    ("hello", "period"), [({"stay_every": 0, "every_tick": True}, 1), ({}, 1), ({"stay_every": 7}, 7)]
)
def test_a_stream_that_is_due_stays_or_every_tick_misses_none(fixed, hello, period):
    site = fixed(ZONE_AND_BALL)
    sleeps(site)
    wire = site.stream(**hello)
    first = wire.welcome["tick"] // period + 1
    assert [wire.receive()["tick"] for _ in range(6)] == [period * count for count in range(first, first + 6)]


def test_poses_that_are_due_only_now_and_then_are_sent_and_then_it_settles(fixed):
    site = fixed(FAR_APART)
    sleeps(site)
    wire = site.stream(poses=True, pose_every=20)
    assert len(wire.receive()["poses"]) == 2
    sleeps(site)
    site.batch(move("P", 60, 5))
    tick = wire.receive()
    assert (tick["tick"] % 20, tick["poses"][0]["position"]) == (0, [60, 5])


def test_a_lifetime_ends_on_its_own_tick_and_a_subscription_is_told(fixed):
    site = fixed(FAR_APART, stored=False)
    site.call("PUT", "/subscriptions/game", {})
    spawned = site.call("POST", "/batch", {"commands": [spawn(ball("spark", (99, 0), lifetime=0.6))]})["tick"]
    (tick,) = site.get("/subscriptions/game/ticks?wait=25")["ticks"]
    assert (tick["tick"], tick["despawned"]) == (spawned + 60, [{"actor": "spark", "reason": "lifetime"}])


@pytest.mark.parametrize(
    "rules", [{"character": {}, "acceleration": [0, -20]}, {"controller": {"speed": 6, "gravity": 20}}]
)
def test_a_character_at_rest_falls_when_its_ground_is_dug_away(fixed, rules):
    walker = box("ann", (1.5, 2.501), (0.8, 1), "Player", **rules)
    site = fixed([map_of(tiles([[1, 2, 3], [4, 5, 6]])), walker], profiles=PROFILES)
    for value, height, ground in ((0, 1.5, ([1, 0], 2)), (9, 2.5, ([1, 1], 9))):
        sleeps(site)
        site.batch({"op": "set_cells", "actor": "map", "cells": [[1, 1, value]]})
        sleeps(site)
        ann = site.get("/actors/ann")
        assert ann["position"] == pytest.approx([1.5, height], abs=0.003)
        assert (ann["ground"]["cell"], ann["ground"]["value"]) == ground


def test_a_guard_at_rest_sees_through_a_wall_that_is_dug_away(fixed):
    sight = {"collides_with": ["Body"], "sensor": True, "occluded_by": ["Wall"]}
    actors = [map_of(tiles([[1]] * 9)), ball("guard", (-3, 4.5), 9, "View"), ball("thief", (3, 4.5), 0.2, "Body")]
    site = fixed(actors, profiles={"Wall": {}, "Body": {"collides_with": ["View"]}, "View": sight})
    wire = site.stream(stay_every=0)
    for value, change in ((0, ("enter", "guard", "thief")), (1, ("exit", "guard", "thief", "occluded"))):
        sleeps(site)
        site.batch({"op": "set_cells", "actor": "map", "cells": [[0, 4, value]]})
        assert brief(wire.receive()) == [change]


def test_a_settled_level_that_is_paused_stands_still(fixed):
    site = fixed(FAR_APART)
    sleeps(site)
    before = site.get()["tick"]
    paused_at = site.call("PATCH", "", {"paused": True})["tick"]
    assert paused_at >= before and site.step()["tick"] == paused_at + 1
    assert not site.server.metric("hitpoint_settled_levels")


def test_a_recording_has_the_ticks_that_were_skipped(fixed, folder):
    site = fixed([*ZONE_AND_BALL, ball("spark", (99, 0), lifetime=1000)], record=True, stored=False)
    file = folder / site.get()["recording"]
    sleeps(site)
    skipped = site.get()["tick"] - 1
    site.batch(move("P", 50, 5))
    sleeps(site)
    last = site.call("PATCH", "", {"paused": True})["tick"]
    site.close()
    code, output = replay(file, "--tick", skipped, "--around", 0)
    assert (code, output.splitlines()[-1]) == (0, f"{last:,} ticks replayed, and all match.")
    assert [(tick, event["type"]) for tick, event in printed(output, "event")] == [(skipped, "stay")]


def test_a_restart_goes_on_from_the_ticks_that_were_skipped_and_the_lifetime_that_they_took(fixed):
    site = fixed([ball("spark", (0, 0), lifetime=1000)])
    # It wakes to be saved, so on a busy machine there may never be a whole wait in which it runs no tick.
    run = partial(site.server.metric, "hitpoint_tick_seconds_count")
    already = run()
    eventually(lambda: site.get()["tick"] - (run() - already) > 50)
    before = site.get()["tick"]
    site.server.stop()
    site.server.start()
    tick = site.call("PATCH", "", {"paused": True})["tick"]
    assert before <= tick < 100_000
    assert site.get("/actors/spark")["lifetime"] == pytest.approx(1000 - tick / RATE)
