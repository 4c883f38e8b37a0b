"""A many-part shape against a scan of all its parts, and the seams between them, which must never show."""

import math

import numpy as np
import pytest
import shapely

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.build import build_shape
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.parts import Part, PartWalk, load_part, next_near, out_of_frame, start_near
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import Contact, Shape, Work
from hitpoint_server.geometry.vectors import ZERO
from tests.geometry.rays.casting import AT_ORIGIN, in_space, placed, random_pose, turned
from tests.geometry.rays.oracles import figure_of, triangles_of

BUDGET = 10**9


@entry
def _find(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float, dimensions: int, work: Work) -> Contact:
    return find_contact(a, pose_a, b, pose_b, margin, dimensions, work)


@entry
def _scan(host: Shape, host_pose: Pose, guest: Shape, pose: Pose, dimensions: int, depths: Span[float]) -> None:
    walk, part, count = local(PartWalk), local(Part), 0
    start_near(walk, host, Bounds(ZERO, ZERO))
    while next_near(walk, math.inf):
        load_part(part, host, walk.index)
        part_pose = out_of_frame(host_pose, part.pose)
        depths[count] = convex_contact(part.shape, part_pose, guest, pose, math.inf, dimensions).depth
        count += 1


def build(model, dimensions):
    return build_shape(model, dimensions, LevelLimits())


def at(*position, rotation=IDENTITY, scale=1.0):
    return Pose(tuple(in_space(position)[0]), rotation, scale)


def contact(host, guest, pose, dimensions, host_pose=AT_ORIGIN, margin=0.0, work=None):
    host, guest = build(host, dimensions), build(guest, dimensions)
    return _find(host.shape, host_pose, guest.shape, pose, margin, dimensions, work or Work(remaining=BUDGET))


def mesh_of(heightfield):
    vertices = triangles_of(heightfield).reshape(-1, 3)
    return shapes.Mesh(vertices=vertices, triangles=np.arange(len(vertices)).reshape(-1, 3))


HILLS = shapes.Heightfield(cell_size=(0.7, 0.6), heights=np.random.default_rng(0).normal(0, 0.4, (10, 9)))
SURFACES = {
    "heightfield": (3, HILLS),
    "mesh": (3, mesh_of(HILLS)),
    "polyline": (2, shapes.Polyline(points=np.cumsum(np.random.default_rng(1).normal(0.03, 0.4, (150, 2)), axis=0))),
}
GUESTS = {
    2: [
        shapes.Circle(radius=0.5),
        shapes.Capsule(radius=0.2, height=1.8),
        shapes.Segment(start=(1, 0), end=(2, 1)),
        shapes.Box(size=(1, 2)),
        shapes.Polygon(points=[[1, 0], [2, 0], [1, 2]]),
    ],
    3: [
        shapes.Sphere(radius=0.5),
        shapes.Capsule(radius=0.2, height=1.8),
        shapes.Segment(start=(1, 0, 0), end=(2, 1, 1)),
        shapes.Box(size=(1, 2, 0.5)),
        shapes.Cylinder(radius=0.5, height=1),
        shapes.Hull(points=[[1, 0, 0], [2, 0, 0], [1, 2, 0], [1, 1, 1]]),
    ],
}


@pytest.mark.parametrize(("dimensions", "model"), SURFACES.values(), ids=SURFACES)
def test_the_search_finds_the_deepest_or_nearest_of_all_parts(dimensions, model):
    rng, host = np.random.default_rng(3), build(model, dimensions)
    for guest in [build(each, dimensions) for each in GUESTS[dimensions]]:
        for trial in range(60):
            host_pose = random_pose(rng, dimensions, 10, rng.uniform(0.5, 2)) if trial % 2 else AT_ORIGIN
            near = placed(host_pose, host.shape.centre + in_space(rng.normal(0, 1.5, dimensions)))[0]
            rotation = random_pose(rng, dimensions, 0, 1).rotation if trial % 3 else IDENTITY
            pose, depths = at(*near, rotation=rotation, scale=rng.choice([0.3, 1, 6])), np.full(200, -np.inf)
            _scan(host.shape, host_pose, guest.shape, pose, dimensions, Span(depths))
            for margin in (0.0, 0.5, math.inf):
                found = _find(host.shape, host_pose, guest.shape, pose, margin, dimensions, Work(remaining=BUDGET))
                assert found.depth == pytest.approx(depths.max() if depths.max() >= -margin else -np.inf, abs=1e-9)


LEVEL_GROUND = shapes.Heightfield(cell_size=(1, 1), heights=np.zeros((7, 7)))
FLOORS = {
    "heightfield": (3, LEVEL_GROUND),
    "mesh": (3, mesh_of(LEVEL_GROUND)),
    "polyline": (2, shapes.Polyline(points=[[x, 0] for x in range(7)])),
    "polygon": (2, shapes.Polygon(points=[*([x, 0] for x in range(7)), [6, -3], [3, -2], [0, -3]])),
}
STANDING = {
    "ball": lambda dimensions: (shapes.Circle if dimensions == 2 else shapes.Sphere)(radius=0.5),
    "capsule": lambda dimensions: shapes.Capsule(radius=0.3, height=1),
    "box": lambda dimensions: shapes.Box(size=(1,) * dimensions),
}


@pytest.mark.parametrize("guest", STANDING)
@pytest.mark.parametrize(("dimensions", "floor"), FLOORS.values(), ids=FLOORS)
@pytest.mark.parametrize("depth", [-0.01, 0, 0.1])
def test_a_level_floor_has_one_normal_across_its_seams(dimensions, floor, guest, depth):
    floor_pose = random_pose(np.random.default_rng(4), dimensions, 100, 1.0)
    for floor_at in (AT_ORIGIN, floor_pose):
        for x in (2, 2 + 1e-9, 2.01, 2.3, 2.49, 2.5, 2.51):
            position = placed(floor_at, (x, 0.5 - depth, x * (dimensions - 2)))[0]
            pose = at(*position, rotation=floor_at.rotation)
            found = contact(floor, STANDING[guest](dimensions), pose, dimensions, floor_at, margin=0.1)
            assert found.depth == pytest.approx(depth, abs=1e-9)
            assert found.normal == pytest.approx(turned(floor_at, (0, 1, 0))[0], abs=1e-6)


def test_tiles_never_push_a_shape_through_a_seam_into_the_next_tile():
    rng = np.random.default_rng(6)
    model = shapes.Tiles(cell_size=(1, 1.5), rows=rng.random((8, 8)) < 0.7)
    figure = figure_of(model)
    for x, y in rng.uniform(0, (8, 12), (400, 2)):
        found = contact(model, shapes.Point(), at(x, y), 2)
        if figure.contains(shapely.Point(x, y)):
            way_out = shapely.Point(x + found.normal[0] * found.depth, y + found.normal[1] * found.depth)
            assert figure.boundary.distance(way_out) < 1e-9
        else:
            assert found.depth == -math.inf


def test_a_box_sunk_in_a_floor_of_tiles_leaves_upward():
    floor = shapes.Tiles(cell_size=(1, 1), rows=[[1, 0, 1, 0, 1, 1], [1] * 6])
    for x in np.arange(1, 5, 0.05):
        found = contact(floor, shapes.Box(size=(1, 1)), at(x, 2.3), 2)
        assert (found.depth, found.normal) == (pytest.approx(0.2), (0, 1, 0))


WIDE_HILLS = shapes.Heightfield(cell_size=(1, 1), heights=np.random.default_rng(7).normal(0, 0.3, (201, 201)))


@pytest.mark.parametrize(
    ("guest", "height", "turn"),
    [
        pytest.param(shapes.Capsule(radius=0.4, height=1.8), 0.3, 0, id="a character"),
        pytest.param(shapes.Sphere(radius=80), 5, 0, id="a view radius"),
        pytest.param(shapes.Box(size=(500, 50, 500)), 0, 0, id="a zone over all"),
        pytest.param(shapes.Box(size=(150, 50, 150)), 20, 0, id="a zone over part"),
        pytest.param(shapes.Cylinder(radius=90, height=40), 0, 0, id="a round zone"),
        pytest.param(shapes.Box(size=(250, 20, 0.5)), 0, 0.8, id="a diagonal wall"),
        pytest.param(shapes.Segment(start=(-90, -3, -90), end=(90, 3, 90)), 0, 0, id="a diagonal beam"),
    ],
)
def test_even_a_large_shape_is_tested_against_few_of_80000_triangles(guest, height, turn):
    work = Work(remaining=BUDGET)
    pose = at(100, height, 100, rotation=(0.0, math.sin(turn / 2), 0.0, math.cos(turn / 2)))
    assert contact(WIDE_HILLS, guest, pose, 3, work=work).depth >= 0
    assert BUDGET - work.remaining < 2000


def test_a_search_stops_when_its_budget_is_spent():
    work = Work(remaining=1)
    contact(WIDE_HILLS, shapes.Sphere(radius=5), at(100, 0, 100), 3, work=work)
    assert work.remaining == -1


def test_two_pieces_of_scenery_never_meet():
    assert contact(HILLS, mesh_of(HILLS), AT_ORIGIN, 3, margin=math.inf).depth == -math.inf


@pytest.mark.parametrize("margin", [0.0, math.inf])
def test_scenery_with_no_parts_touches_nothing(margin):
    empty = shapes.Tiles(cell_size=(1, 1), rows=[[0]])
    for guest in (shapes.Circle(radius=9), FLOORS["polygon"][1]):
        assert contact(empty, guest, AT_ORIGIN, 2, margin=margin).depth == -math.inf


@pytest.mark.parametrize("cell", [1e-3, 1.0, 1e5])
def test_a_long_slanted_shape_that_only_grazes_a_peak_touches_it(cell):
    rng, heights = np.random.default_rng(8), np.zeros((60, 60))
    heights[41, 17] = cell
    peak = shapes.Heightfield(cell_size=(cell, cell), heights=heights)
    beams = shapes.Segment(start=(-30 * cell, 0, 0), end=(20 * cell, 0, 0)), shapes.Box(size=(50 * cell, 0, 0))
    for turn in rng.uniform(0, math.pi, 20):
        pose = at(17 * cell, cell, 41 * cell, rotation=(0.0, math.sin(turn), 0.0, math.cos(turn)))
        assert [contact(peak, beam, pose, 3).depth for beam in beams] == [0, 0]
