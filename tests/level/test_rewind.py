import math

import numpy as np
import pytest

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level.edits import Configure
from tests.level.making import ball, hits, update


def ray(level, x, at_tick):
    return level.query({"type": "raycast", "origin": [x, 0], "direction": [0, 1], "at_tick": at_tick})


def random_actor(rng, name, dimensions):
    shapes = [
        {"type": "box", "size": rng.uniform(0.2, 3, dimensions).tolist()},
        {"type": "capsule", "radius": 0.4, "height": 3},
    ]
    colliders = [
        {"name": str(part), "shape": shapes[rng.integers(2)], "offset": (rng.normal(size=dimensions) * part).tolist()}
        for part in range(rng.integers(1, 3))
    ]
    position = rng.uniform(0, 20, dimensions).tolist()
    return {"id": name, "position": position, "static": bool(rng.integers(2)), "colliders": colliders}


def edit_at_random(level, rng, names):
    dimensions, name = level.dimensions, str(rng.integers(names))
    vector = rng.uniform(0, 20, dimensions).tolist()
    turn = rng.normal() if dimensions == 2 else rng.normal(size=4).tolist()
    if level.find(name) is None:
        return level.spawn([random_actor(rng, name, dimensions)])
    commands = [
        {"op": "despawn", "actor": name},
        {"op": "move", "actor": name, "by": rng.normal(size=dimensions).tolist()},
        {"op": "move", "actor": name, "rotation": turn, "scale": rng.uniform(0.5, 2)},
        {"op": "move", "actor": name, "position": vector, "teleport": True},
        {"op": "move", "actor": name, "collider": "0", "offset": rng.normal(size=dimensions).tolist()},
        update(name, "0", shape={"type": "box", "size": rng.uniform(0.2, 5, dimensions).tolist()}),
        update(name, "0", channel=int(rng.integers(3))),
        update(name, enabled=bool(rng.integers(4)), data=int(rng.integers(99))),
    ]
    return level.apply(commands[rng.integers(len(commands))])


def random_query(rng, dimensions):
    point, way = rng.uniform(0, 20, dimensions).tolist(), rng.normal(0, 8, dimensions).tolist()
    subject = {"shape": {"type": "capsule", "radius": 1, "height": 4}, "position": point}
    kinds = [
        {"type": "raycast", "origin": point, "direction": way},
        {"type": "overlap", **subject},
        {"type": "sweep", "motion": way, **subject},
        {"type": "nearest", **subject},
        {"type": "slide", "motion": way, **subject},
    ]
    return kinds[rng.integers(5)] | {"limit": int(rng.integers(1, 6)), "groups": [None, [0], [1, 2]][rng.integers(3)]}


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 100))])
def test_a_rewound_query_equals_the_same_query_asked_at_the_time(dimensions, seed):
    rng, level, asked, found = np.random.default_rng(seed), Level(dimensions, tick_rate=10), [], 0
    origins, directions = rng.uniform(0, 20, (2000, dimensions)), rng.normal(size=(2000, dimensions))
    for _ in range(40):
        for _ in range(rng.integers(60)):
            edit_at_random(level, rng, 60)
        for tick, query, answer, rays in [asked[index] for index in rng.integers(len(asked), size=12)] if asked else []:
            assert level.query(query | {"at_tick": tick}) == answer
            if rays is not None and rng.integers(4) == 0:  # Enough rays to have the frames indexed.
                assert level.raycast_many(origins, directions, 9, at_tick=tick).tobytes() == rays
            found += answer.hit
        level.step()
        rays = level.raycast_many(origins, directions, 9).tobytes() if rng.integers(3) == 0 else None
        queries = [random_query(rng, dimensions) for _ in range(4)]
        asked = asked[-40:] + [(level.tick, query, level.query(query), rays) for query in queries]
    assert found > 50


def test_a_moving_target_is_where_it_was():
    level = Level(2)
    level.spawn([ball("target", (1, 10), 0.4)])
    for tick in range(1, 111):
        level.move("target", (tick, 10))
        level.step()
    assert ray(level, 100, 100).hits[0].distance == pytest.approx(9.6)
    assert [ray(level, 100, tick).hit for tick in (99, 101)] == [False, False]
    assert [ray(level, 100.5, tick).hit for tick in (100, 100.5, 101)] == [False, True, False]


def test_nothing_is_blended_before_a_birth_or_across_a_teleport():
    level = Level(2)
    for tick in range(1, 55):
        if tick == 50:
            level.spawn([ball("ghost", (0, 0))])
        if tick == 52:
            level.move("ghost", (100, 0), teleport=True)
        level.step()
    assert [ray(level, 0, tick).hit for tick in (48, 49.5, 50, 51.5, 52)] == [False, False, True, True, False]
    assert [ray(level, x, 51.5).hit for x in (50, 100)] == [False, False]


def test_a_swung_collider_is_blended_along_its_arc():
    level = Level(2)
    level.spawn([{"id": "flail", "position": [0, 0], "colliders": [{"shape": {"type": "point"}, "offset": [10, 0]}]}])
    level.step()
    level.move("flail", rotation=2.0)
    level.step()
    asked = {"type": "nearest", "shape": {"type": "point"}, "position": [0, 0], "at_tick": 1.25}
    assert level.query(asked).hits[0].point == pytest.approx((10 * math.cos(0.5), 10 * math.sin(0.5)))


@pytest.mark.parametrize("height", [-7.3, 0.1, 1234.5])
def test_an_offset_is_remembered_though_the_level_grows_in_the_tick_that_turns_it(height):
    level = Level(3)
    head = {"shape": {"type": "point"}, "offset": [10, 0, height]}
    level.spawn([{"id": "flail", "position": [0, 0, 0], "colliders": [head]}])
    level.step()
    level.move("flail", rotation=[math.sin(0.5), 0, 0, math.cos(0.5)])
    level.spawn([ball(number, (1e5, 3 * number, 0)) for number in range(2000)])
    level.step()
    asked = {"type": "nearest", "shape": {"type": "point"}, "position": [0, 0, 0], "at_tick": 1.5}
    assert level.query(asked).hits[0].point == pytest.approx((10, -height * math.sin(0.5), height * math.cos(0.5)))


def test_an_actor_that_asks_stays_where_it_is_now():
    level = Level(2)
    level.spawn([ball("hunter", (50, 0)), ball("prey", (0, 0))])
    level.step()
    level.move("hunter", (0, 0))
    level.move("prey", (90, 0))
    level.step()
    assert hits(level, type="overlap", actor="hunter", at_tick=1) == ["prey"]


def test_a_tick_outside_the_history_is_clamped():
    level = Level(2, tick_rate=10)
    for _ in range(25):
        level.step()
    answers = [ray(level, 0, tick) for tick in (-3, 14.5, 15, 25, 25.5)]
    assert [(it.tick, it.clamped) for it in answers] == [(15, True), (15, True), (15, None), (25, None), (25, True)]
    level.apply(Configure(set={"history_seconds": 0}))
    level.step()
    assert ray(level, 0, 20).tick == 26


def test_history_gets_shorter_past_its_limit():
    level = Level(2, limits=LevelLimits(max_history_changes=5))
    level.spawn([ball("target", (0, 10), 0.4)])
    for tick in range(1, 21):
        level.move("target", (tick, 10))
        level.step()
    answer = ray(level, 15, 1)
    assert (answer.tick, answer.clamped, answer.hit) == (15, True, True)


def test_an_actor_that_was_made_again_does_not_meet_its_former_self():
    level = Level(2)
    level.spawn([ball("hero", (5, 0))])
    level.step()
    level.despawn("hero")
    level.spawn([ball("hero", (4, 0))])
    level.step()
    for query in ({"type": "overlap"}, {"type": "nearest"}, {"type": "slide", "motion": [9, 0]}):
        assert hits(level, actor="hero", at_tick=1, **query) == []


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("count", [40, 150])
def test_a_crowd_is_remembered_whether_or_not_the_same_ones_move_in_the_same_order(dimensions, count):
    rng, depth = np.random.default_rng(count), 6
    level, places = Level(dimensions, tick_rate=depth), np.zeros((count, dimensions))
    places[:, 0] = 10 * np.arange(count)
    origins, upward = places.copy(), np.tile(np.eye(dimensions)[1], (count, 1))
    handles = level.spawn([ball(str(index), place.tolist()) for index, place in enumerate(places)])
    movers, heights = np.arange(count), {}
    for tick in range(1, 400):
        if tick % 130 < 50 and rng.random() < 0.5:
            movers = rng.permutation(count)[: rng.choice([count, count, count // 2])]
        places[movers, 1] = rng.uniform(5, 50, len(movers))
        level.move_many(handles[movers], places[movers])
        if tick % 70 == 0:
            far = [[-10.0 * (index + 1)] * (dimensions - 1) + [-tick] for index in range(level.counts()["actors"])]
            level.spawn([ball(f"{tick}-{index}", place) for index, place in enumerate(far)])
        level.step()
        # Memory that the history let go too early would still read well, unless something wrote over it.
        litter = [np.zeros(length, np.int64) for length in range(count, 100 * count, count)]
        heights[tick] = places[:, 1].copy()
        del litter
        for then in range(max(tick - depth, 1), tick):
            distances = level.raycast_many(origins, upward, at_tick=then)["distance"]
            assert distances == pytest.approx(np.maximum(heights[then] - 1, 0), abs=1e-9), (tick, then)
