"""A batch of rays, which goes through a level in bundles, against the same rays asked one at a time."""

import math

import numpy as np
import pytest

from hitpoint_server import Level

RAYS = 150  # Two full bundles and part of a third.


def crate(rng, name, dimensions, static):
    shape = {"type": "box", "size": rng.uniform(1, 4, dimensions).tolist()}
    return {
        "id": name,
        "position": rng.uniform(0, 300 if dimensions == 2 else 60, dimensions).tolist(),
        "rotation": rng.normal() if dimensions == 2 else rng.normal(size=4).tolist(),
        "static": static,
        "colliders": [{"shape": shape, "channel": ("Player", "PlayerAttack")[rng.integers(2)]}],
    }


def lived_in_level(rng, dimensions):
    """It has large and small groups of statics, twins that tie, and colliders that have moved or gone."""
    level = Level(dimensions=dimensions)
    statics = [crate(rng, f"static {number}", dimensions, True) for number in range(1200)]
    handles = level.spawn(statics)
    level.step()
    level.spawn([actor | {"id": f"twin of {actor['id']}"} for actor in statics[:300]])
    level.spawn([crate(rng, f"mover {number}", dimensions, False) for number in range(30)])
    level.step()
    ids = {handle: level.id_of(handle) for handle in level.handles().tolist()}
    level.raycast_many(np.zeros((5000, dimensions)), np.ones((5000, dimensions)))
    level.move_many(handles[200:220], rng.uniform(0, 60, (20, dimensions)), None)
    for number in range(400, 500):
        level.despawn(f"static {number}")
    level.step()
    return level, ids


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize(
    "narrowed",
    [{}, {"groups": ["Player"]}, {"ignore": [f"static {number}" for number in range(150)]}, {"at_tick": 2}],
    ids=["all", "one group", "some ignored", "rewound"],
)
def test_a_batch_gives_what_each_ray_would_alone(dimensions, narrowed):
    rng = np.random.default_rng(9)
    level, ids = lived_in_level(rng, dimensions)
    origins, directions = rng.uniform(0, 60, (RAYS, dimensions)), rng.normal(size=(RAYS, dimensions))
    reaches = rng.choice([2.0, 30.0, 1000.0], RAYS)
    hits = level.raycast_many(origins, directions, reaches, **narrowed)
    assert 0 < np.isfinite(hits["distance"]).sum() < RAYS
    for hit, origin, direction, reach in zip(hits, origins.tolist(), directions.tolist(), reaches, strict=True):
        ray = {"type": "raycast", "origin": origin, "direction": direction, "max_distance": reach}
        alone = [(each.actor, each.distance) for each in level.query(ray | narrowed).hits]
        assert alone == ([(ids[hit["actor"]], hit["distance"])] if hit["distance"] < math.inf else [])
