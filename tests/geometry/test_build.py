"""Which shapes are refused, by field and item, and which untidy ones mean the same as tidy ones."""

import math

import numpy as np
import pytest
import shapely
from pydantic import TypeAdapter, ValidationError

from hitpoint_protocol import shapes
from hitpoint_protocol.errors import InvalidInput, invalid_input
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.geometry.build import build_shape
from tests.geometry.rays.casting import cast

SHAPE = TypeAdapter(shapes.Shape)
SMALL = LevelLimits(max_coordinate=1000, max_size=100, max_shape_parts=4, max_shape_points=5)
CORNERS = [[0, 0, 0], [1, 0, 0], [0, 0, 1]]


def polygon(*points):
    return {"type": "polygon", "points": [list(point) for point in points]}


def mesh(*triangles, vertices=CORNERS):
    return {"type": "mesh", "vertices": vertices, "triangles": list(triangles)}


def tiles(*rows, cell_size=(1, 1)):
    return {"type": "tiles", "cell_size": list(cell_size), "rows": list(rows)}


def heightfield(*rows, cell_size=(1, 1)):
    return {"type": "heightfield", "cell_size": list(cell_size), "heights": list(rows)}


def refusal(shape, dimensions, limits):
    try:
        model = SHAPE.validate_python(shape)
    except ValidationError as error:
        return invalid_input(error.errors(), tagged=True)
    with pytest.raises(InvalidInput) as raised:
        build_shape(model, dimensions, limits)
    return raised.value


BAD = {
    "a bow tie": (2, polygon((0, 0), (2, 2), (2, 0), (0, 2)), "points[0]", "itself at (1, 1)"),
    "a pentagram": (2, polygon((0, 3), (2, -3), (-3, 1), (3, 1), (-2, -3)), "points[", "crosses"),
    "a square gone round twice": (2, polygon(*[(0, 0), (1, 0), (1, 1), (0, 1)] * 2), "points[", "itself"),
    "a loop after repeats": (2, polygon(*[(0, 0)] * 3, (9, 0), (9, 9), (5, 5), (5, 9), (7, 5)), "points[4]", "[5]"),
    "a polygon in a line": (2, polygon((0, 0), (0.1, 0.3), (0.3, 0.9)), "points", "no area"),
    "a polygon of two points": (2, polygon((0, 0), (1, 1), (0, 0)), "points", "no area"),
    "a polygon of one point": (2, polygon((1, 1)), "points", "no area"),
    "an empty polygon": (2, polygon(), "points", "at least"),
    "a 3D point in a polygon": (2, polygon((0, 0), (1, 0, 0), (0, 1)), "points[1]", "at most 2"),
    "NaN in a polygon": (2, polygon((0, 0), (1, 0), (0, math.nan)), "points[2][1]", "finite"),
    "an empty polyline": (2, {"type": "polyline", "points": []}, "points", "at least 2"),
    "an empty hull": (3, {"type": "hull", "points": []}, "points", "at least 1"),
    "a 2D point in a hull": (3, {"type": "hull", "points": [[0, 0, 0], [1, 1]]}, "points[1]", ""),
    "infinity in an array": (3, {"type": "hull", "points": np.array([[0, np.inf, 0]])}, "points[0][1]", "finite"),
    "ragged tiles": (2, tiles([1, 1], [1, 1], [1]), "rows", "row 2 has 1"),
    "no tiles": (2, tiles(), "rows", "at least 1"),
    "an empty row of tiles": (2, tiles([]), "rows[0]", "at least 1"),
    "tiles of no width": (2, tiles([1], cell_size=(0, 1)), "cell_size[0]", "greater than 0"),
    "ragged heights": (3, heightfield([0, 0], [0, 0, 0]), "heights", "row 1 has 3"),
    "one row of heights": (3, heightfield([0, 0]), "heights", "at least 2"),
    "one column of heights": (3, heightfield([0], [0]), "heights[0]", "at least two"),
    "an index past the end": (3, mesh([0, 1, 2], [0, 3, 1]), "triangles[1][1]", "no vertex 3"),
    "a negative index": (3, mesh([0, 1, -1]), "triangles[0][2]", "0"),
    "a negative index in an array": (3, mesh() | {"triangles": np.array([[0, -1, 2]])}, "triangles[0][1]", "-1"),
    "an index that wraps": (3, mesh() | {"triangles": np.array([[0, 1, 2**32 + 2]])}, "triangles[0][2]", "no vertex"),
    "a quad": (3, mesh([0, 1, 2, 0]), "triangles[0]", "at most 3"),
    "no triangles": (3, mesh(), "triangles", "at least 1"),
    "no vertices": (3, mesh([0, 1, 2], vertices=[]), "vertices", "at least 1"),
    "a capsule shorter than its caps": (2, {"type": "capsule", "radius": 1, "height": 1}, "height", "tip to tip"),
    "a negative radius": (2, {"type": "circle", "radius": -1}, "radius", "greater than or equal to 0"),
    "a 2D box in 3D": (3, {"type": "box", "size": [1, 1]}, "size", "needs 3 numbers"),
    "a 3D segment in 2D": (2, {"type": "segment", "start": [0, 0], "end": [1, 1, 1]}, "end", "needs 2 numbers"),
    "a circle in 3D": (3, {"type": "circle", "radius": 1}, "type", 'try "sphere"'),
    "a mesh in 2D": (2, mesh([0, 1, 2]), "type", "2D level"),
}


@pytest.mark.parametrize(("dimensions", "shape", "field", "words"), BAD.values(), ids=BAD)
def test_a_shape_that_makes_no_sense_is_refused_by_field_and_item(dimensions, shape, field, words):
    refused = refusal(shape, dimensions, LevelLimits())
    assert refused.code == "invalid_input"
    assert refused.errors[0].field.startswith(field)
    assert words in refused.errors[0].message


PAST_A_LIMIT = [
    (2, {"type": "circle", "radius": 51}, "radius", "max_size"),
    (3, {"type": "box", "size": [1, 101, 1]}, "size", "max_size"),
    (2, {"type": "capsule", "radius": 1, "height": 101}, "height", "max_size"),
    (3, {"type": "cylinder", "radius": 51, "height": 1}, "radius", "max_size"),
    (2, {"type": "segment", "start": [0, 0], "end": [0, 101]}, "end", "max_size"),
    (2, {"type": "segment", "start": [-1001, 0], "end": [-1000, 0]}, "start", "max_coordinate"),
    (2, polygon((0, 0), (101, 0), (0, 1)), "points", "max_size"),
    (2, polygon((999, 0), (1001, 0), (999, 1)), "points[1][0]", "max_coordinate"),
    (2, polygon(*((x, x * x) for x in range(6))), "points", "max_shape_points"),
    (3, {"type": "hull", "points": CORNERS * 2}, "points", "max_shape_points"),
    (2, {"type": "polyline", "points": [[x, 0] for x in range(6)]}, "points", "max_shape_parts"),
    (2, tiles([1] * 5), "rows", "max_shape_parts"),
    (2, tiles([1, 1], cell_size=(51, 1)), "cell_size", "max_size"),
    (2, tiles([1, 1], cell_size=(1e308, 1)), "cell_size", "max_size"),
    (3, mesh(*[[0, 1, 2]] * 5), "triangles", "max_shape_parts"),
    (3, mesh([0, 1, 2], vertices=[[0, 0, 0], [1, 0, 0], [0, 0, -1e300]]), "vertices[2][2]", "max_coordinate"),
    (3, heightfield([0] * 6, [0] * 6), "heights", "max_shape_parts"),
    (3, heightfield([0, 0], [0, 101]), "heights", "max_size"),
]


@pytest.mark.parametrize(("dimensions", "shape", "field", "limit"), PAST_A_LIMIT)
def test_a_shape_past_a_limit_is_refused_with_the_limits_name(dimensions, shape, field, limit):
    refused = refusal(shape, dimensions, SMALL)
    assert (refused.code, refused.errors[0].field) == ("limit_exceeded", field)
    assert limit in refused.detail


AT_THE_LIMITS = [
    (2, {"type": "circle", "radius": 50}),
    (2, {"type": "segment", "start": [900, 0], "end": [1000, 0]}),
    (3, {"type": "box", "size": [100, 0, 1], "axis_aligned": True}),
    (2, polygon((0, 0), (100, 0), (50, 1), (50, 50), (0, 0))),
    (2, {"type": "polyline", "points": [[x, 0] for x in range(5)]}),
    (2, tiles([0, 7], [-1, 2**31 + 5], cell_size=(50, 50))),
    (3, mesh(*[[0, 1, 2]] * 3, [0, 0, 0])),
    (3, heightfield([0] * 5, [100] * 5)),
]


@pytest.mark.parametrize(("dimensions", "shape"), AT_THE_LIMITS)
def test_a_shape_at_the_limits_is_accepted_and_described_as_it_was_given(dimensions, shape):
    built = build_shape(SHAPE.validate_python(shape), dimensions, SMALL)
    assert built.describe() == built.model().to_json() == shape


OUTLINES = {
    "a square": [(0, 0), (4, 0), (4, 4), (0, 4)],
    "a comb": [(0, 0), (4, 0), (4, 4), (3, 4), (3, 1), (2, 1), (2, 4), (1.5, 1), (0, 4)],
    "a slanted dart": [(0.1, 0.3), (3.7, 1.1), (1.3, 1.7), (0.7, 3.9)],
}
HABITS = {
    "the other winding": lambda points: points[::-1],
    "a closing point": lambda points: np.vstack([points, points[0]]),
    "a closing point from a sine": lambda points: np.vstack([points, points[0] + (0, math.sin(math.tau))]),
    "every point twice": lambda points: np.repeat(points, 2, axis=0),
    "points along the edges": lambda points: np.linspace(points, np.roll(points, -1, 0), 8, axis=1).reshape(-1, 2),
    "a stroke out and back": lambda points: np.vstack([points[:2], (points[0] + points[1]) / 2, points[1:]]),
    "a whisker": lambda points: np.vstack([points[:2], (6, 0), (7, -1), (6, 0), points[1:]]),
    "a whisker at the start": lambda points: np.vstack([(-3, -2), (-1, -1), points, points[0], (-1, -1)]),
    "a slit at the end": lambda points: np.vstack([points, points[0], (0.5, 0.5)]),
    "float32": lambda points: points.astype(np.float32),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("outline", OUTLINES)
def test_a_polygon_as_editors_save_it_covers_the_same_ground(outline, habit):
    tidy, probes = np.array(OUTLINES[outline], float), np.random.default_rng(1).uniform(-1, 5, (2000, 2))
    covered = cast(shapes.Polygon(points=HABITS[habit](tidy)), 2, probes, (1, 0))["started_inside"]
    np.testing.assert_array_equal(covered, shapely.contains_xy(shapely.Polygon(tidy), *probes.T))


def spiral(count):
    angles = np.linspace(1, count / 50, count // 2)
    spokes = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.vstack([spokes * (angles[:, None] + 4), (spokes * angles[:, None])[::-1]])


LONG_OUTLINES = {
    "a spiral corridor": spiral(10_000),
    "a staircase": np.array([*((step // 2, (step + 1) // 2) for step in range(3999)), (1999, 0)], float),
    "a dent over points in a line": np.array([*((x, 0) for x in range(4000)), (4000, 900), (2000, 5), (0, 900)], float),
}


@pytest.mark.parametrize("points", LONG_OUTLINES.values(), ids=LONG_OUTLINES)
def test_a_long_outline_covers_the_ground_that_shapely_says(points):
    probes = np.random.default_rng(2).uniform(points.min(axis=0), points.max(axis=0), (5000, 2))
    covered = cast(shapes.Polygon(points=points), 2, probes, (1, 0))["started_inside"]
    np.testing.assert_array_equal(covered, shapely.contains_xy(shapely.Polygon(points), *probes.T))


def test_degenerate_triangles_and_unused_vertices_are_skipped():
    vertices = [*CORNERS, [0, 5, 0], [0.1, 5, 0.1], [0.3, 5, 0.3], [9e8, 0, 0]]
    model = SHAPE.validate_python(mesh([3, 4, 5], [0, 1, 2], [3, 3, 5], [4, 4, 4], vertices=vertices))
    assert cast(model, 3, (0.1, 9, 0.1), (0, -1, 0))["distance"] == 9
    assert build_shape(model, 3, LevelLimits()).width == 1


@pytest.mark.parametrize(("dimensions", "shape"), [(2, tiles([0, 0], [0, 0])), (3, mesh([0, 1, 1]))])
def test_scenery_with_no_parts_is_accepted_and_never_hit(dimensions, shape):
    assert (cast(SHAPE.validate_python(shape), dimensions, [(0, 0), (-1, 0)], (1, 0))["distance"] == math.inf).all()


def test_a_built_shape_does_not_change_with_the_callers_array():
    heights = np.zeros((2, 2))
    built = build_shape(shapes.Heightfield(cell_size=(1, 1), heights=heights), 3, LevelLimits())
    heights += 1
    assert built.describe()["heights"] == [[0, 0], [0, 0]]


def test_a_level_names_the_whole_path_to_a_bad_item_and_keeps_nothing():
    level = Level(dimensions=3)
    colliders = [{"name": "floor", "shape": mesh([0, 1, 2])}, {"name": "roof", "shape": mesh([0, 1, 2], [0, 3, 1])}]
    with pytest.raises(InvalidInput, match=r"colliders\[1\]\.shape\.triangles\[1\]\[1\]: there is no vertex 3"):
        level.spawn([{"id": "house", "position": [0, 0, 0], "colliders": colliders}])
    assert level.counts()["colliders"] == 0
