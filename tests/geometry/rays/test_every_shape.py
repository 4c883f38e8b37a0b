"""Random rays at every shape that has a side to hit, under any position, rotation and scale."""

import numpy as np
import pytest

from hitpoint_protocol import shapes
from hitpoint_server import Level
from tests.geometry.rays.casting import AT_ORIGIN, cast, in_space, placed, random_pose, turned, unit
from tests.geometry.rays.oracles import first_hits

RAYS = 250


def outline(rng, count, least_radius):
    angles = (np.arange(count) + rng.uniform(0, 0.5, count)) * 2 * np.pi / count
    return np.column_stack([np.cos(angles), np.sin(angles)]) * rng.uniform(least_radius, 2, (count, 1)) + 0.3


MODELS = {
    (2, "segment"): lambda rng: shapes.Segment(start=(-1.5, rng.normal()), end=(2, rng.normal())),
    (2, "circle"): lambda rng: shapes.Circle(radius=rng.uniform(1, 2)),
    (2, "box"): lambda rng: shapes.Box(size=tuple(rng.uniform(1, 3, 2))),
    (2, "capsule"): lambda rng: shapes.Capsule(radius=rng.uniform(0.3, 1), height=rng.uniform(2, 4)),
    (2, "convex polygon"): lambda rng: shapes.Polygon(points=outline(rng, 7, 2)),
    (2, "concave polygon"): lambda rng: shapes.Polygon(points=outline(rng, 25, 0.5)[::-1]),
    (2, "polyline"): lambda rng: shapes.Polyline(points=rng.uniform(-2, 2, (20, 2))),
    (2, "tiles"): lambda rng: shapes.Tiles(cell_size=(0.3, 0.4), rows=rng.random((6, 8)) < 0.6),
    (3, "sphere"): lambda rng: shapes.Sphere(radius=rng.uniform(1, 2)),
    (3, "box"): lambda rng: shapes.Box(size=tuple(rng.uniform(1, 3, 3))),
    (3, "capsule"): lambda rng: shapes.Capsule(radius=rng.uniform(0.6, 1), height=rng.uniform(2, 4)),
    (3, "cylinder"): lambda rng: shapes.Cylinder(radius=rng.uniform(0.6, 2), height=rng.uniform(1, 4)),
    (3, "hull"): lambda rng: shapes.Hull(points=rng.normal(0.3, 1, (20, 3))),
    (3, "mesh"): lambda rng: shapes.Mesh(vertices=rng.normal(size=(90, 3)), triangles=np.arange(90).reshape(-1, 3)),
    (3, "heightfield"): lambda rng: shapes.Heightfield(cell_size=(0.4, 0.6), heights=rng.normal(size=(4, 6))),
}

# How far from the origin the shape stands, and its scale.
PLACINGS = [None, (5, 1.0), (1e-3, 1e-4), (1e6, 3.0), (1e5, 1e5)]


def check_rays(rng, dimensions, name, placing):
    model = MODELS[dimensions, name](rng)
    pose = random_pose(rng, dimensions, *placing) if placing else AT_ORIGIN
    origins = in_space(rng.normal(size=(RAYS, dimensions)) * rng.choice([1, 4], (RAYS, 1)))
    directions = unit(in_space(rng.normal(0.4, 1, (RAYS, dimensions))) - origins)
    limit = rng.choice([4, np.inf])
    distances, normals = first_hits(model, dimensions, origins, directions)
    hit, inside = (distances < np.inf) & (distances <= limit), distances == 0
    assert 0 < hit.sum() < RAYS

    starts, headings = placed(pose, origins), turned(pose, directions)
    found = cast(model, dimensions, starts, headings, pose, limit * pose.scale)
    np.testing.assert_array_equal(found["distance"] < np.inf, hit)
    np.testing.assert_array_equal(found["started_inside"], inside)
    # An error across the surface is larger along a ray that meets it at a slant.
    slant = np.where(inside, 1, np.abs((normals * directions).sum(axis=1)))[hit]
    allowed = (1e-10 * pose.scale + 2e-15 * np.abs(pose.position).max()) / slant
    assert (np.abs(found["distance"][hit] - distances[hit] * pose.scale) <= allowed).all()
    points = placed(pose, origins[hit] + directions[hit] * distances[hit, None])
    assert (np.linalg.norm(found["point"][hit] - points, axis=1) <= 2 * allowed).all()
    expected_normals = turned(pose, np.where(inside[:, None], -directions, normals))
    np.testing.assert_allclose(found["normal"][hit], expected_normals[hit], atol=1e-5)


@pytest.mark.parametrize(("dimensions", "name"), MODELS)
def test_rays_hit_where_an_independent_method_says(dimensions, name):
    rng = np.random.default_rng(11)
    for placing in PLACINGS:
        check_rays(rng, dimensions, name, placing)


@pytest.mark.long
@pytest.mark.parametrize(("dimensions", "name"), MODELS)
def test_many_more_rays_hit_where_an_independent_method_says(dimensions, name):
    rng = np.random.default_rng(12)
    for placing in PLACINGS * 10:
        check_rays(rng, dimensions, name, placing)


def as_rotation(pose, dimensions):
    return pose.rotation if dimensions == 3 else 2 * np.arctan2(*pose.rotation[2:])


@pytest.mark.parametrize(("dimensions", "name"), MODELS)
def test_a_level_places_a_shape_by_its_collider_and_then_by_its_actor(dimensions, name):
    rng, level = np.random.default_rng(13), Level(dimensions=dimensions)
    model = MODELS[dimensions, name](rng)
    inner, outer = random_pose(rng, dimensions, 5, 1.0), random_pose(rng, dimensions, 100, 2.5)
    collider = {"shape": model, "offset": inner.position[:dimensions], "rotation": as_rotation(inner, dimensions)}
    actor = {"position": outer.position[:dimensions], "rotation": as_rotation(outer, dimensions), "scale": outer.scale}
    level.spawn([actor | {"id": name, "colliders": [collider]}])
    origins = in_space(rng.normal(0, 3, (RAYS, dimensions)))
    directions = unit(in_space(rng.normal(0.4, 1, (RAYS, dimensions))) - origins)
    starts, headings = placed(outer, placed(inner, origins)), turned(outer, turned(inner, directions))
    found = level.raycast_many(starts[:, :dimensions], headings[:, :dimensions], 1000)["distance"]
    np.testing.assert_allclose(found, first_hits(model, dimensions, origins, directions)[0] * outer.scale, atol=1e-8)
