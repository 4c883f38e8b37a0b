"""The rays that chance never draws: grazes, starts on a surface, flat shapes, and great distances."""

import math

import numpy as np
import pytest

from hitpoint_protocol import shapes
from hitpoint_server.geometry.pose import IDENTITY, Pose
from tests.geometry.rays.casting import cast, in_space, placed, random_pose, turned

SQUARE = [[-1, -1], [1, -1], [1, 1], [-1, 1]]
CUBE = [[x, y, z] for x, y in SQUARE for z in (-1, 1)]
FLOOR = [[x, 0, z] for x, z in SQUARE]
ELL = [[-1, -1], [3, -1], [3, 1], [1, 1], [1, 3], [-1, 3]]

# Each is solid, reaches x = -1 on the x axis, and has its lowest y = -1 first at the x given.
SOLIDS = {
    "circle": (2, shapes.Circle(radius=1), 0),
    "2D box": (2, shapes.Box(size=(2, 2)), -1),
    "2D capsule": (2, shapes.Capsule(radius=1, height=2), 0),
    "convex polygon": (2, shapes.Polygon(points=SQUARE), -1),
    "concave polygon": (2, shapes.Polygon(points=ELL), -1),
    "sphere": (3, shapes.Sphere(radius=1), 0),
    "3D box": (3, shapes.Box(size=(2, 2, 2)), -1),
    "cylinder": (3, shapes.Cylinder(radius=1, height=2), -1),
    "hull": (3, shapes.Hull(points=CUBE), -1),
}
every_solid = pytest.mark.parametrize(("dimensions", "model", "bottom_starts"), SOLIDS.values(), ids=SOLIDS)


@every_solid
@pytest.mark.parametrize("origin", [(0, 0), (0.5, 0.5), (-1, 0), (0, -1)])
def test_a_ray_that_starts_in_or_on_a_solid_hits_it_there(dimensions, model, bottom_starts, origin):
    directions = in_space([(1, 0), (-1, 0), (0, 1), (0, -1), (0.6, 0.8)])
    for max_distance in (0.0, 0.25, math.inf):
        hits = cast(model, dimensions, origin, directions, max_distance=max_distance)
        assert hits["started_inside"].all()
        assert (hits["distance"] == 0).all()
        assert (hits["point"] == in_space(origin)).all()
        np.testing.assert_allclose(hits["normal"], -directions)


@every_solid
def test_a_graze_is_a_hit_and_a_near_miss_is_not(dimensions, model, bottom_starts):
    graze, miss = cast(model, dimensions, [(-5, -1), (-5, -1 - 1e-9)], (1, 0))["distance"]
    assert (graze, miss) == (pytest.approx(5 + bottom_starts), math.inf)


@every_solid
def test_a_ray_hits_what_it_just_reaches(dimensions, model, bottom_starts):
    assert cast(model, dimensions, (-5, 0), (1, 0), max_distance=4.0)["distance"] == pytest.approx(4, abs=1e-14)
    assert cast(model, dimensions, (-5, 0), (1, 0), max_distance=4 - 1e-9)["distance"] == math.inf


@every_solid
def test_a_ray_that_leaves_from_just_outside_misses(dimensions, model, bottom_starts):
    assert cast(model, dimensions, (-1 - 1e-9, 0), (-1, 0))["distance"] == math.inf


@every_solid
def test_a_small_shape_is_hit_truly_from_a_billion_sizes_away(dimensions, model, bottom_starts):
    small = Pose((0.0, 0.0, 0.0), IDENTITY, 1e-3)
    hit, miss = cast(model, dimensions, [(-1e6, 0), (-1e6, -1.001e-3)], (1, 0), small)
    assert (hit["distance"], miss["distance"]) == (pytest.approx(1e6 - 1e-3, abs=1e-9), math.inf)
    np.testing.assert_allclose(hit["normal"], (-1, 0, 0), atol=1e-6)


THIN = {
    "2D point": (2, shapes.Point(), 0),
    "3D point": (3, shapes.Point(), 0),
    "circle of no radius": (2, shapes.Circle(radius=0), 0),
    "2D segment": (2, shapes.Segment(start=(1, 0), end=(-1, 0)), -1),
    "3D segment": (3, shapes.Segment(start=(-1, 0, 0), end=(1, 0, 0)), -1),
    "segment of no length": (2, shapes.Segment(start=(0, 0), end=(0, 0)), 0),
    "polyline": (2, shapes.Polyline(points=[[1, 0], [0, 0], [0, 0], [-1, 0]]), -1),
    "polyline of no length": (2, shapes.Polyline(points=[[0, 0], [0, 0]]), 0),
    "flat box": (3, shapes.Box(size=(2, 0, 2)), -1),
    "disc": (3, shapes.Cylinder(radius=1, height=0), -1),
    "flat hull": (3, shapes.Hull(points=FLOOR), -1),
    "hull in a line": (3, shapes.Hull(points=[[-1, 0, 0], [0, 0, 0], [1, 0, 0]]), -1),
    "hull of one point": (3, shapes.Hull(points=[[0, 0, 0]]), 0),
    "mesh": (3, shapes.Mesh(vertices=FLOOR, triangles=[[0, 1, 2], [0, 2, 3]]), -1),
}


@pytest.mark.parametrize(("dimensions", "model", "starts"), THIN.values(), ids=THIN)
def test_a_shape_with_no_thickness_is_hit_from_either_side_and_edge_on(dimensions, model, starts):
    rng = np.random.default_rng(2)
    origins, directions = [(0, 3), (0, -3), (-3, 0), (0, 0), (-3, 1e-6)], [(0, -1), (0, 1), (1, 0), (0, 1), (1, 0)]
    for pose in [random_pose(rng, dimensions, 10, 2.0) for _ in range(20)]:
        hits = cast(model, dimensions, placed(pose, origins), turned(pose, directions), pose)
        np.testing.assert_allclose(hits["distance"], [6, 6, 6 + 2 * starts, 0, math.inf], atol=1e-9)
        assert hits["started_inside"].tolist() == [False, False, False, True, False]
        np.testing.assert_allclose(hits["normal"][:4], -turned(pose, directions[:4]), atol=1e-6)


def test_a_closed_mesh_has_no_inside():
    mesh = shapes.Mesh(vertices=np.vstack([np.eye(3), np.zeros(3)]), triangles=(np.arange(12) % 4).reshape(4, 3))
    (hit,) = cast(mesh, 3, (0.2, 0.2, 0.2), (0, -1, 0))
    assert (hit["distance"], tuple(hit["normal"]), hit["started_inside"]) == (pytest.approx(0.2), (0, 1, 0), False)


def test_a_heightfield_is_cut_from_each_cells_first_corner_to_its_last():
    ridge = shapes.Heightfield(cell_size=(2, 4), heights=[[1, 0], [0, 1]])
    assert cast(ridge, 3, [(1, 3, 2), (2, 3, 0)], (0, -1, 0))["distance"].tolist() == [2, 3]


def test_a_ray_along_a_seam_between_tiles_meets_their_outline():
    tiles = shapes.Tiles(cell_size=(1, 1), rows=[[1, 1, 1], [1, 1, 0], [0, 1, 0]])
    hits = cast(tiles, 2, [(1, -2), (2, -2), (-2, 1), (1, 1)], [(0, 1), (0, 1), (1, 0), (1, 0)])
    assert hits["distance"].tolist() == [2, 2, 2, 0]
    assert hits["normal"][:3, :2].tolist() == [[0, -1], [0, -1], [-1, 0]]


def test_tiles_that_meet_only_at_a_corner_let_no_ray_through():
    tiles = shapes.Tiles(cell_size=(0.1, 0.3), rows=[[1, 0], [0, 1]])
    origins = np.random.default_rng(0).uniform((0.2, -5), (5, 0), (1000, 2))
    hits = cast(tiles, 2, origins, (0.1, 0.3) - origins)
    np.testing.assert_allclose(hits["point"][:, :2], [(0.1, 0.3)] * 1000, atol=1e-9)
