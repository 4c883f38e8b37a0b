"""Forms that random models seldom take, each in many awkward poses."""

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from hitpoint_protocol.shapes import Box, Capsule, Cylinder, Hull, Point, Polygon, Segment, Sphere
from tests.geometry.exactness.axes import gaps_along
from tests.geometry.exactness.engine import contacts
from tests.geometry.exactness.oracles import shapely_gaps
from tests.geometry.exactness.promises import allowed_error, check_promises
from tests.geometry.exactness.solids import Poses, Solid, dot, unit
from tests.geometry.exactness.trials import Body, Trial, random_turns, trial_of

DRUM, COIN, DISC = (Cylinder(radius=1, height=height) for height in (3, 1e-5, 0))
NEEDLE = Segment(start=(0, -4, 0), end=(0, 4, 0))
TRIANGLE = Hull(points=[(0, 0, 0), (3, 0, 0), (0, 0, 2)])
CUBE_WITH_SPARE_POINTS = Hull(points=[(x, y, z) for x in (-1, 0, 1) for y in (-1, 1) for z in (-1, 1, 1)])

HARD_PAIRS = {
    "rim to rim and face to face": (DRUM, Cylinder(radius=1, height=3)),
    "a pin in a drum": (DRUM, Cylinder(radius=1e-3, height=1)),
    "a speck in a drum": (DRUM, Box(size=(1e-6, 2e-6, 3e-6))),
    "a needle in a drum": (DRUM, NEEDLE),
    "a needle through a coin": (COIN, NEEDLE),
    "a faceted needle through a washer": (
        Cylinder(radius=0.34, height=0.013),
        Hull(points=np.random.default_rng(4).uniform(-1, 1, (12, 3)) * (5e-6, 1, 5e-6)),
    ),
    "a point on a disc": (DISC, Hull(points=[(0, 0, 0)])),
    "two coins": (COIN, COIN),
    "a coin on a floor": (COIN, Box(size=(1e3, 1e-6, 1e3))),
    "a needle by a speck": (NEEDLE, Box(size=(1e-6, 1e-6, 0))),
    "a capsule on a triangle": (TRIANGLE, Capsule(radius=0.4, height=1.8)),
    "a needle through a triangle": (TRIANGLE, NEEDLE),
    "a capsule on a sliver": (Hull(points=[(0, 0, 0), (9, 0, 0), (4, 0, 1e-7)]), Capsule(radius=0.4, height=1.8)),
    "a capsule on a collinear hull": (Hull(points=[(0, 0, 0), (1, 1, 1), (3, 3, 3)]), Capsule(radius=1, height=3)),
    "triangles in one plane": (TRIANGLE, TRIANGLE),
    "a hull with coplanar and repeated points": (CUBE_WITH_SPARE_POINTS, Box(size=(2, 2, 2))),
}


@pytest.mark.parametrize("name", HARD_PAIRS)
def test_hard_pairs_keep_every_promise(name):
    check_promises(trial_of(np.random.default_rng(1), *HARD_PAIRS[name], 3, 500))


@pytest.mark.parametrize(
    "other", [Point(), Box(size=(0.5, 3)), Capsule(radius=0.1, height=5)], ids=lambda each: each.type
)
def test_a_polygon_of_ten_thousand_points_agrees_with_shapely(other):
    angles = np.linspace(0, 2 * np.pi, 10_000, endpoint=False)
    wheel = Polygon(points=np.column_stack([np.cos(angles), np.sin(angles)]))
    trial = trial_of(np.random.default_rng(2), wheel, other, 2, 12)
    found = contacts(trial.a, trial.b)
    trial.require(abs(shapely_gaps(trial)[0] + found.depth) - allowed_error(trial, found), "Shapely agrees")


def test_a_long_wall_through_a_concave_polygon_is_not_left_by_its_far_end():
    fork = Polygon(points=[(0, 0), (3, 0), (3, 2), (2, 2), (2, 1), (1, 1), (1, 2), (0, 2)])
    trial = trial_of(np.random.default_rng(5), fork, Segment(start=(-500, 0), end=(500, 0)), 2, 500)
    trial.require(contacts(trial.a, trial.b).depth - np.hypot(3, 2), "no deeper than the polygon is wide")


def _inside_a_globe(model, offsets):
    """A shape inside a hull of 10,000 points on a sphere, with the depth that Qhull gives for their difference."""
    rng = np.random.default_rng(3)
    globe, count = unit(rng.normal(size=(10_000, 3))), len(offsets)
    a = Body(Hull(points=globe), Poses(np.zeros((count, 3)), np.tile([0.0, 0, 0, 1], (count, 1)), 1.0), 3)
    vars(a)["solids"] = [Solid(globe, np.empty((0, 2), int), np.empty((0, 3), int))]
    turn = np.tile(random_turns(rng, 1, 3).as_quat(), (count, 1))
    b = Body(model, Poses(unit(rng.normal(size=(count, 3))) * offsets[:, None], turn, 1.0), 3)
    placed_a, placed_b = a.solids[0].placed(a.poses, 0.0), b.solids[0].placed(b.poses, 0.0)
    planes = ConvexHull((globe[:, None] - (placed_b.corners[0] - b.poses.position[0])).reshape(-1, 3)).equations
    depths = (-planes[:, 3] - dot(planes[:, :3], b.poses.position[:, None])).min(axis=1) + placed_b.radius
    trial, found = Trial(a, b), contacts(a, b)
    along_normal = gaps_along(placed_a, placed_b, found.normal[:, None])[:, 0]
    trial.require(abs(along_normal + found.depth) - allowed_error(trial, found), "the move parts them")
    return trial, found, depths


@pytest.mark.parametrize("model", [Sphere(radius=0.3), Box(size=(0.2, 0.5, 0.9))], ids=lambda each: each.type)
def test_a_hull_of_ten_thousand_points_agrees_with_qhull(model):
    trial, found, depths = _inside_a_globe(model, np.linspace(0.1, 0.99, 30))
    trial.require(abs(found.depth - depths) - allowed_error(trial, found), "Qhull agrees")


def test_at_the_centre_of_a_large_round_hull_the_way_out_is_within_a_thousandth_of_the_shortest():
    trial, found, depths = _inside_a_globe(Sphere(radius=0.3), np.linspace(0, 0.1, 10))
    trial.require(abs(found.depth - depths) - 1e-3, "Qhull nearly agrees")
