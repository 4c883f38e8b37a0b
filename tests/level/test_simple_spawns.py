"""Plain dicts take a short cut into a level. Whatever they hold, they must fare as models do."""

import numpy as np
import pytest

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.errors import HitpointError
from hitpoint_server import Level
from hitpoint_server.level.actors.simple_spawns import pack_simple_actors


def simple_actor(rng, dimensions, number):
    radius = rng.uniform(0.1, 1)
    shapes = [
        {"type": "circle" if dimensions == 2 else "sphere", "radius": radius},
        {"type": "box", "size": rng.uniform(0, 2, dimensions).tolist()},
        {"type": "capsule", "height": 2 * radius + rng.uniform(0, 2), "radius": radius},
        {"type": "capsule", "radius": 1, "height": 2},
    ]
    collider = {"shape": shapes[number % 4]} | ({"channel": "Player"} if number % 3 else {})
    actor = {"id": f"a{number}", "position": rng.uniform(0, 20, dimensions).tolist(), "colliders": [collider]}
    if number % 5:
        actor["rotation"] = rng.uniform(-9, 9) if dimensions == 2 else rng.normal(size=4).tolist()
    return actor | ({"static": number % 2 == 0} if number % 7 else {})


@pytest.mark.parametrize("dimensions", [2, 3])
def test_dicts_and_models_make_the_same_level(dimensions):
    rng = np.random.default_rng(dimensions)
    actors = [simple_actor(rng, dimensions, number) for number in range(1100)]
    short, long = Level(dimensions), Level(dimensions)
    assert pack_simple_actors(actors, short._engine.scene.world, short._engine.channels)
    assert short.spawn(actors).tolist() == long.spawn(map(Actor.model_validate, actors)).tolist()
    assert short.export() == long.export()
    events = short.step().events
    assert len(events) > 100
    assert events.tobytes() == long.step().events.tobytes()


@pytest.mark.parametrize(
    ("dimensions", "fields", "shape", "field"),
    [
        (2, {"position": [1, 2, 3]}, {}, "position"),
        (2, {"position": [2e9, 0]}, {}, "position"),
        (2, {"position": [float("nan"), 0]}, {}, "position"),
        (2, {"rotation": [0, 0, 0, 1]}, {}, "rotation"),
        (3, {"rotation": 1.0}, {}, "rotation"),
        (3, {"rotation": [0, 0, 0, 0]}, {}, "rotation"),
        (2, {"position": [True, 0]}, {}, "position"),
        (2, {"position": ["1", 0]}, {}, "position"),
        (2, {"position": [10**400, 0]}, {}, "position"),
        (2, {"position": "12"}, {}, "position"),
        (2, {"rotation": float("inf")}, {}, "rotation"),
        (3, {"rotation": [float("inf"), 0, 0, 1]}, {}, "rotation"),
        (3, {"rotation": [float("nan"), 0, 0, 1]}, {}, "rotation"),
        (2, {"static": 1}, {}, "static"),
        (2, {"colour": "red"}, {}, "colour"),
        (2, {"id": "a0"}, {}, "id"),
        (2, {"id": "a/b"}, {}, "id"),
        (2, {"id": ""}, {}, "id"),
        (2, {"id": "a\n"}, {}, "id"),
        (2, {"id": "a" * 129}, {}, "id"),
        (2, {"colliders": []}, {}, "colliders"),
        (2, {}, {"type": "circle"}, "radius"),
        (2, {}, {"type": "circle", "radius": -1}, "radius"),
        (2, {}, {"type": "circle", "radius": float("nan")}, "radius"),
        (2, {}, {"type": "circle", "radius": 1, "height": 2}, "height"),
        (2, {}, {"type": "box", "size": [-1, 1]}, "size"),
        (2, {}, {"type": "box", "size": [1, 1], "radius": 1}, "radius"),
        (2, {}, {"type": "capsule", "radius": 1, "size": [1, 1]}, "height"),
        (2, {"colliders": [{"shape": {"type": "circle", "radius": 1}, "channel": "Nobody"}]}, {}, "channel"),
        (2, {}, {"type": "sphere", "radius": 1}, "shape"),
        (3, {}, {"type": "box", "size": [1, 1]}, "size"),
        (2, {}, {"type": "box", "size": [1, 1e12]}, "size"),
        (2, {}, {"type": "circle", "radius": 1e12}, "radius"),
        (2, {}, {"type": "capsule", "radius": 1, "height": 1e12}, "height"),
        (2, {}, {"type": "capsule", "radius": 1, "height": 1.9}, "height"),
    ],
)
def test_one_wrong_actor_is_named_and_none_is_added(dimensions, fields, shape, field):
    rng, level = np.random.default_rng(0), Level(dimensions)
    actors = [simple_actor(rng, dimensions, number) for number in range(600)]
    actors[555] |= fields | ({"colliders": [{"shape": shape}]} if shape else {})
    with pytest.raises(HitpointError, match=rf"\[555\].*{field}"):
        level.spawn(actors)
    assert level.counts()["actors"] == 0
