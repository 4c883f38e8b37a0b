"""A flat surface is as smooth in many parts as in one, at any angle and anywhere in the level."""

from itertools import product

import numpy as np
import pytest

from hitpoint_protocol import shapes
from tests.geometry.exactness.solids import in_space
from tests.geometry.exactness.trials import random_turns
from tests.geometry.slides.figures import FIGURES, MAKES, dimensions_of, ground, sheet, standing
from tests.geometry.slides.scene import DRIFTER, SKIN, Placed, Scene, block, carried, walker

FLOORS = {2: (*MAKES[2], "tiles"), 3: ("boxes", "mesh", "heightfield")}
ON_EVERY_FLOOR = [(name, make) for name in FIGURES for make in FLOORS[dimensions_of(name)]]


def _floor(dimensions, make):
    """Unit cells whose tops lie at y = 0, from -6 to 6."""
    cells = range(-6, 6)
    match make:
        case "boxes":
            ranges = [[(x, x + 1), (-1, 0), (z, z + 1)] for x, z in product(cells, cells if dimensions == 3 else [0])]
            return [block(*each[:dimensions]) for each in ranges]
        case "tiles":
            return [Placed(shapes.Tiles(cell_size=(1, 1), rows=[[1, 0] * 6, [1] * 12]), (-6, -2))]
        case "heightfield":
            return [Placed(shapes.Heightfield(cell_size=(1, 1), heights=np.zeros((13, 13))), (-6, 0, -6))]
        case "mesh":
            return [Placed(sheet(np.array([[(x, 0.0, z) for z in range(-6, 7)] for x in range(-6, 7)])), (0, 0, 0))]
    return ground([(x, 0) for x in range(-6, 7)], dimensions, make)


def _wander(name, make, seed, moves):
    rng, dimensions = np.random.default_rng(seed), dimensions_of(name)
    turn = random_turns(rng, 1, dimensions, angle=2.0 * (seed % 2))[0]
    shift = in_space(rng.normal(size=dimensions)) * [0, 10, 1e6][seed % 3]
    up, gap = turn.apply([0, 1, 0]), rng.choice([0, SKIN / 2, SKIN, 0.01])
    placed = [carried(each, turn, shift) for each in (standing(name, 0, gap=gap), *_floor(dimensions, make))]
    scene = Scene(placed[0], placed[1:], walker(0.3, up=up) if rng.random() < 0.5 else DRIFTER)
    here = np.zeros(3)
    for move in range(moves):
        # Some moves end with the mover's centre or its side exactly over a seam.
        goal = np.round(rng.uniform(-4, 4, 3)) + rng.choice([0, 0.4, rng.random()]) * rng.choice([-1, 1], 3)
        across = (goal - here) * [1, 0, dimensions == 3] * rng.choice([1, 1, 0.1, 1e-3])
        press = rng.choice([0, 1e-6, 0.01, 0.2, 30])
        end = scene.move(turn.apply(across - [0, press, 0])[:dimensions])
        before, here = here, turn.apply(in_space(end) - shift, inverse=True)
        case = f"seed {seed}, move {move}, by {across}, {press} down"
        assert abs((here - before - across)[[0, 2]]).max() < 1e-6, case
        assert min(gap, 0.9 * SKIN) - 1e-6 <= here[1] - FIGURES[name][1] <= max(gap, SKIN) + 1e-6, case
        assert abs(scene.normals - up[:dimensions]).max(initial=0) < 1e-6, case


@pytest.mark.parametrize(("name", "make"), ON_EVERY_FLOOR)
def test_nothing_snags_on_a_flat_seam(name, make):
    for seed in range(6):
        _wander(name, make, seed, 25)


@pytest.mark.parametrize("name", [name for name in FIGURES if dimensions_of(name) == 3])
@pytest.mark.parametrize("make", ["mesh", "hulls"])
@pytest.mark.parametrize("rules", [DRIFTER, walker(0.0), walker(0.3)])
def test_a_floor_whose_corners_were_rounded_by_an_exporter_is_still_smooth(name, make, rules):
    rng = np.random.default_rng(0)
    cells = [
        np.array(list(product((x, x + 1), (0, -1), (z, z + 1))), float) for x, z in product(range(-3, 3), repeat=2)
    ]
    cells = [corners + rng.uniform(-1e-5, 1e-5, corners.shape) for corners in cells]
    models = [shapes.Hull(points=each) if make == "hulls" else sheet(each.reshape(2, 2, 2, 3)[:, 0]) for each in cells]
    scene = Scene(standing(name, 0), [Placed(model, (0, 0, 0)) for model in models], rules)
    for x, z in rng.uniform(-2, 2, (10, 2)):
        stride = (np.array([x, 0, z]) - scene.position) * [0.1, 0, 0.1]
        for _ in range(10):
            start = scene.position
            assert abs(scene.move(stride - [0, 0.02, 0]) - start - stride).max() < 5 * SKIN


@pytest.mark.long
@pytest.mark.parametrize(("name", "make"), ON_EVERY_FLOOR)
def test_nothing_snags_in_a_long_wander(name, make):
    for seed in range(100, 130):
        _wander(name, make, seed, 120)


def test_a_box_that_skims_a_floor_from_within_its_skin_sinks_no_deeper():
    _wander("3d-box", "boxes", 100, 30)
