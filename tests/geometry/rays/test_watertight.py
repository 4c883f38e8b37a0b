"""Rays aimed at the edges and corners that triangles share. None may pass between them."""

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from hitpoint_protocol import shapes
from tests.geometry.rays.casting import AT_ORIGIN, cast, placed, random_pose, unit
from tests.geometry.rays.oracles import triangles_of

PLACINGS = [None, (3, 1.0), (0, 1e-4), (1e6, 1.0), (1e8, 1e4)]


def closed_mesh(rng, count, *, dents=0.0, stretch=1.0, shift=0.0, welded=True):
    """A closed surface, all of which is seen from its middle, and points very near that middle."""
    vertices = unit(rng.normal(size=(400, 3)))
    triangles = ConvexHull(vertices).simplices
    vertices = vertices * rng.uniform(1 - dents, 1, (len(vertices), 1)) * stretch + shift
    if not welded:
        vertices, triangles = vertices[triangles.ravel()], np.arange(triangles.size).reshape(-1, 3)
    return shapes.Mesh(vertices=vertices, triangles=triangles), rng.uniform(-0.01, 0.01, (count, 3)) * stretch + shift


def cube_with_t_junctions(rng, count):
    """Each face is a grid of its own, so its corners fall on its neighbours' edges."""
    faces = []
    for face, cells in enumerate((1, 2, 3, 5, 7, 4)):
        grid = shapes.Heightfield(cell_size=(1 / cells, 1 / cells), heights=np.full((cells + 1, cells + 1), face % 2))
        faces.append(np.roll(triangles_of(grid), face // 2, axis=-1))
    vertices = np.concatenate(faces).reshape(-1, 3)
    mesh = shapes.Mesh(vertices=vertices, triangles=np.arange(len(vertices)).reshape(-1, 3))
    return mesh, rng.integers(1, 8, (count, 3)) / 8


def terrain(rng, count, *, cell_size, roughness, distance):
    heights = rng.normal(size=(24, 31)) * roughness
    above_or_below = rng.choice([-1, 1], (count, 1))
    origins = rng.uniform([0, 1, 0], [30 * cell_size[0], 2, 23 * cell_size[1]], (count, 3)) * (1, distance, 1)
    return shapes.Heightfield(cell_size=cell_size, heights=heights), np.where([0, 1, 0], above_or_below, 1) * origins


SURFACES = {
    "a ball": closed_mesh,
    "a dented ball": lambda rng, count: closed_mesh(rng, count, dents=0.5),
    "an unwelded ball": lambda rng, count: closed_mesh(rng, count, dents=0.2, welded=False),
    "a needle of slivers": lambda rng, count: closed_mesh(rng, count, stretch=np.array([100, 0.1, 0.1])),
    "a ball far from its own origin": lambda rng, count: closed_mesh(rng, count, dents=0.3, shift=1e4),
    "a cube with T-junctions": cube_with_t_junctions,
    "level ground": lambda rng, count: terrain(rng, count, cell_size=(1, 1), roughness=0, distance=0.5),
    "hills": lambda rng, count: terrain(rng, count, cell_size=(0.1, 0.7), roughness=0.2, distance=2),
    "crags": lambda rng, count: terrain(rng, count, cell_size=(1 / 3, 0.3), roughness=5, distance=30),
    "hills from orbit": lambda rng, count: terrain(rng, count, cell_size=(0.9, 1.1), roughness=1, distance=1e4),
}


def count_leaks(rng, name, placing, count):
    model, origins = SURFACES[name](rng, count)
    pose = random_pose(rng, 3, *placing) if placing else AT_ORIGIN
    triangles = triangles_of(model)
    chosen, corner = rng.integers(len(triangles), size=count), rng.integers(3, size=count)
    start, end = triangles[chosen, corner], triangles[chosen, corner - 1]
    share = np.choose(rng.integers(4, size=count), [0, 0.5, rng.random(count), 10 ** -rng.uniform(3, 17, count)])
    origins, targets = placed(pose, origins), placed(pose, start + (end - start) * share[:, None])
    hits = cast(model, 3, origins, targets - origins, pose)
    assert not hits["started_inside"].any()
    # A ray that got through would find nothing, or something farther on.
    return np.count_nonzero(hits["distance"] > np.linalg.norm(targets - origins, axis=1) + 1e-3 * pose.scale)


@pytest.mark.parametrize("name", SURFACES)
@pytest.mark.parametrize("count", [1_000, pytest.param(20_000, marks=pytest.mark.long)])
def test_no_ray_leaks_through_a_shared_edge_or_corner(name, count):
    """The long run is 10 surfaces, in 5 places, with 20,000 rays each: 1,000,000."""
    rng = np.random.default_rng(count)
    assert [count_leaks(rng, name, placing, count) for placing in PLACINGS] == [0] * len(PLACINGS)
