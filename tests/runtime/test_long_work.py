"""Work that was expected to be short and proves long leaves the event loop, and gives the same answers."""

import asyncio
import math
import threading
import time

import numpy as np
import pytest

from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.collision import long_work
from hitpoint_server.collision.long_work import offload
from hitpoint_server.runtime.scheduling import offloading
from hitpoint_server.runtime.scheduling.offloading import perform, timed
from tests.level import test_pinned_hash
from tests.level.making import ball, update
from tests.level.movement.driving import WALKER
from tests.level.movement.stage import PROFILES, wall
from tests.level.sight.scenes import yard

TRIANGLES, COLLIDERS = 12_000, 5000
DOWN = {"origin": (0, 2, 0), "direction": (0, -1, 0)}


def cone():
    """All of its triangles meet at (0, 1, 0)."""
    rim = [[math.cos(turn), 0, math.sin(turn)] for turn in np.linspace(0, math.tau, TRIANGLES, endpoint=False)]
    triangles = [[TRIANGLES, at, (at + 1) % TRIANGLES] for at in range(TRIANGLES)]
    shape = {"type": "mesh", "vertices": [*rim, [0, 1, 0]], "triangles": triangles}
    return {"id": "cone", "position": [0, 0, 0], "static": True, "colliders": [{"shape": shape, "channel": "Wall"}]}


@pytest.fixture(scope="module")
def original():
    shape = {"type": "sphere", "radius": 0.4}
    colliders = [{"name": f"c{at}", "shape": shape, "offset": [at % 70, 0, at // 70]} for at in range(COLLIDERS)]
    giant = {"id": "giant", "position": [50, 0, 0], "colliders": colliders}
    crowd = [ball(f"n{at}", (-9 - 3 * at, 0, 0)) for at in range(800)]
    return Level(
        3,
        PROFILES,
        limits=LevelLimits(max_contacts=5000),
        actors=[cone(), giant, *crowd, ball("ann", (0, 3, 0), 0.5, "Hero")],
    )


def then_step(*commands):
    def work(level):
        level.apply_all(commands)
        tick = level.step()
        return tick.describe(), tick.overloaded_by, level.actor("ann")

    return work


def pile_up(level):
    level.apply(MoveMany(level.handles()[2:-1], np.full((800, 3), -50.0), teleport=True))
    return level.step().overloaded_by


LONG = {
    "rays": lambda level: level.raycast_many([DOWN["origin"]] * 50, [DOWN["direction"]] * 50)["distance"].tolist(),
    "ray": lambda level: level.query({"type": "raycast", **DOWN}),
    "sweep": lambda level: level.query({"type": "sweep", "actor": "ann", "motion": (0, -3, 0)}),
    "slide": lambda level: level.query({"type": "slide", "actor": "ann", "motion": (0, -3, 0), "groups": ["Wall"]}),
    "hits": lambda level: level.query({"type": "nearest", "actor": "ann", "limit": 4000}),
    "explain": lambda level: level.query({"type": "explain", "a": "ann", "b": "giant"}),
    "move": lambda level: level.move("ann", (0, 0, 0)),
    "flight": then_step(update("ann", velocity=(0, -600, 0))),
    "bounce": then_step(update("ann", velocity=(0, -600, 0), bounce={"restitution": 0.5})),
    "push-out": then_step(update("ann", position=(0, 1.45, 0))),
    "contact": then_step(update("n0", position=(0, 1.9, 0)), update("n0", "body", channel="Bullet")),
    "pile-up": pile_up,
    "update": lambda level: level.apply(update("giant", data=1)),
    "read": lambda level: level.actor("giant"),
}


async def leaves_the_loop(work):
    """Its value, and whether something else ran before it ended."""
    others = []
    asyncio.get_running_loop().call_soon(others.append, 1)
    return await perform(work, 0.0), bool(others)


def copies(original, count):
    levels = [Level.from_spec({}, original=original) for _ in range(count)]
    for level in levels:
        level.step()
        level.move("n1", by=(0, 0.1, 0))
        level.step()
    return levels


@pytest.mark.parametrize("name", LONG)
async def test_long_work_lets_others_run_and_gives_what_it_would_have_with_no_server(original, name):
    served, alone = copies(original, 2)
    assert await leaves_the_loop(lambda: LONG[name](served)) == (LONG[name](alone), True)


async def test_short_work_beside_large_actors_stays_on_the_loop(original):
    (level,) = copies(original, 1)
    for work in (
        lambda: level.query({"type": "raycast", "origin": (-9, 5, 0), "direction": (0, -1, 0)}),
        lambda: level.move("ann", by=(0, 0.1, 0)),
        lambda: level.apply(update("giant", "c7", data=1)),
        level.step,
    ):
        assert not (await leaves_the_loop(work))[1]


async def test_an_input_that_lands_on_a_dense_mesh_leaves_the_loop():
    ann = ball("ann", (0, 3, 0), 0.5, "Player", controller=WALKER)
    level = Level(3, {"Wall": {}, "Player": {"blocked_by": ["Wall"]}}, actors=[cone(), ann])
    level.step()
    level.apply({"op": "impulse", "actor": "ann", "velocity": (0, -120, 0)})
    level.input("ann")
    assert (await leaves_the_loop(level.step))[1]
    assert level.actor("ann").position == pytest.approx((0, 1.5, 0), abs=0.01)


async def test_a_long_pass_leaves_the_loop_again_after_an_idle_tick(original):
    (level,) = copies(original, 1)
    level.apply_all([update("n0", position=(0, 1.9, 0)), update("n0", "body", channel="Bullet")])
    for _ in range(3):
        level.step()
    for _ in range(2):
        level.move("n0", by=(0, -0.01, 0))
        assert (await leaves_the_loop(level.step))[1]
        level.step()


async def test_sight_tests_leave_the_loop_once_they_have_had_it_for_long(monkeypatch):
    monkeypatch.setattr(offloading, "SHORT_SECONDS", 1e-9)
    monkeypatch.setattr(long_work, "BRIEF_TESTS", 10)
    level = yard(3)
    level.spawn(ball(f"at{y}", (10, y, 0), 0.4, "Body") for y in range(-20, 21, 5))
    for _ in range(2):  # After these, the pass itself has nothing to do.
        level.step()
    tick, others_ran = await leaves_the_loop(level.step)
    # From the origin, the wall's near edge at (4, 5) hides all that is within 12.5 of the axis at x = 10.
    seen = {event[side]["actor"] for event in tick.describe() for side in "ab"}
    assert others_ran and seen == {"eye", "at-20", "at-15", "at15", "at20"}


async def test_many_short_moves_stay_on_the_loop_while_it_has_time_for_them(monkeypatch):
    monkeypatch.setattr(offloading, "SHORT_SECONDS", 1e9)
    crates = [ball(f"n{at}", (3 * at, 1.001), 1, "Hero", acceleration=(0, -10)) for at in range(2000)]
    level = Level(2, PROFILES, actors=[wall("floor", (-9, 7000), (-1, 0)), *crates])
    level.step()
    assert not (await leaves_the_loop(level.step))[1]


@pytest.mark.parametrize("expected", [0.0, 0.002])
async def test_the_estimate_for_next_time_includes_what_was_done_in_a_thread(expected):
    def spin():
        end = time.thread_time() + 0.01
        while time.thread_time() < end:
            pass

    assert (await perform(lambda: timed(offload, expected, spin), expected))[1] >= 0.01


async def test_a_failure_in_the_thread_is_raised_where_the_work_left_the_loop():
    def work():
        with pytest.raises(ZeroDivisionError):
            offload(lambda: 1 / 0)
        return offload(threading.current_thread), threading.current_thread()

    there, here = await perform(work, 0.0)
    assert there is not here is threading.current_thread()


async def test_work_that_is_cancelled_partway_is_finished_first():
    may_end, done = threading.Event(), []
    task = asyncio.create_task(perform(lambda: done.extend([offload(may_end.wait), offload(lambda: 2)]), 0.0))
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.sleep(0)
    may_end.set()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert done == [True, 2]


def test_rays_are_within_a_budget_that_grows_with_their_number():
    level = Level(3, PROFILES, limits=LevelLimits(max_part_tests=5000), actors=[cone()])
    with pytest.raises(HitpointError, match="max_part_tests"):
        level.query({"type": "raycast", **DOWN})
    with pytest.raises(HitpointError, match="max_part_tests"):
        level.raycast_many([DOWN["origin"]] * 50, [DOWN["direction"]] * 50)
    assert np.isinf(level.raycast_many([(5, 2, 0)] * 9000, [DOWN["direction"]] * 9000)["distance"]).all()


@pytest.mark.parametrize("dimensions", [2, 3])
async def test_a_game_whose_every_search_is_cut_short_and_made_again_is_the_same_game(monkeypatch, dimensions):
    monkeypatch.setattr(test_pinned_hash, "TICKS", 120)
    monkeypatch.setattr(long_work, "BRIEF_TESTS", 10)
    games = [test_pinned_hash.Game(dimensions, is_blocked=True) for _ in range(2)]
    assert await leaves_the_loop(games[0].play) == (games[1].play(), True)
