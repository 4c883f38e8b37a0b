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


def rubble(rng, name, static):
    """A mesh of loose triangles, turned and scaled."""
    corners = (rng.uniform(-8, 8, (300, 1, 3)) + rng.normal(size=(300, 3, 3))).reshape(-1, 3)
    shape = {"type": "mesh", "vertices": corners, "triangles": np.arange(900).reshape(-1, 3)}
    pose = {"position": rng.uniform(0, 20, 3).tolist(), "rotation": rng.normal(size=4).tolist()}
    return {"id": name, **pose, "scale": rng.uniform(0.5, 2), "static": static, "colliders": [{"shape": shape}]}


@pytest.mark.parametrize("is_indexed", [False, True])
@pytest.mark.parametrize("narrowed", [{}, {"at_tick": 1}], ids=["now", "rewound"])
def test_a_batch_at_meshes_gives_what_each_ray_would_alone(is_indexed, narrowed):
    rng, level = np.random.default_rng(3), Level(dimensions=3)
    meshes = [rubble(rng, f"mesh {number}", number > 0) for number in range(5)]
    level.spawn([*meshes, meshes[1] | {"id": "twin"}, *(crate(rng, f"crate {n}", 3, True) for n in range(100))])
    level.step()
    level.move("mesh 0", by=(1, 2, 3))
    level.step()
    for _ in range(3 * is_indexed):
        level.raycast_many(np.full((20_000, 3), 1000.0), np.ones((20_000, 3)))
    origins, directions = rng.uniform(-5, 25, (RAYS, 3)), rng.normal(size=(RAYS, 3))
    reaches = rng.choice([0.0, 3.0, 1000.0], RAYS)
    hits = level.raycast_many(origins, directions, reaches, **narrowed)
    assert 20 < np.isfinite(hits["distance"]).sum() < RAYS
    for hit, origin, direction, reach in zip(hits, origins.tolist(), directions.tolist(), reaches, strict=True):
        ray = {"type": "raycast", "origin": origin, "direction": direction, "max_distance": reach}
        alone = [(each.actor, each.distance, list(each.normal)) for each in level.query(ray | narrowed).hits]
        is_hit = hit["distance"] < math.inf
        assert alone == ([(level.id_of(hit["actor"]), hit["distance"], hit["normal"].tolist())] if is_hit else [])
