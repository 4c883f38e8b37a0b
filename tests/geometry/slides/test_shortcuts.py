"""Patches and footings only save time. A slide that can use them gives every digit that one without them does."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide import MOST_TOUCHES, Touch, slide
from hitpoint_server.geometry.slide.nearby import MOST_PATCHES
from hitpoint_server.geometry.vectors import ZERO, Vec3
from tests.geometry.slides.figures import FIGURES, sheet
from tests.geometry.slides.scene import DRIFTER, SKIN, Placed, Scene, block, carried, walker

DECOY = Placed(shapes.Mesh(vertices=np.eye(3), triangles=[[0, 1, 2]]), (0, 0, 0))
PLENTY = 10**9


def hills(rng, cells, roughness):
    x, z = np.meshgrid(*[np.linspace(-6, 6, cells + 1)] * 2)
    return np.stack([x, roughness * rng.uniform(-1, 1, x.shape), z], axis=-1)


def kerb(rng, dimensions):
    x, z = rng.uniform(-5, 4, 2)
    return block(*[(x, x + 1), (-1, rng.choice([0.0, 0.0005, 0.2, 2.0])), (z, z + 1)][:dimensions])


def ground_of(make, rng):
    origin = (0, 0, 0)
    match make:
        case "flat mesh":
            return [Placed(sheet(hills(rng, 3, 0.0)), origin), *(kerb(rng, 3) for _ in range(6))]
        case "hills":
            return [Placed(sheet(hills(rng, 12, 0.15)), origin)]
        case "crags":
            return [Placed(sheet(hills(rng, 10, 0.8)), origin)]
        case "gravel":
            return [Placed(sheet(hills(rng, 32, 0.03)), origin)]
        case "two meshes":
            return [Placed(sheet(hills(rng, 4, 0.3)), origin) for _ in range(2)]
        case "heightfield":
            return [Placed(shapes.Heightfield(cell_size=(1, 1), heights=hills(rng, 12, 0.2)[..., 1]), (-6, 0, -6))]
    dimensions = int(make[0])
    return [block(*[(-6, 6), (-1, 0), (-6, 6)][:dimensions]), *(kerb(rng, dimensions) for _ in range(3))]


def slid(movers, obstacles, motion, rules, grounded, dimensions):
    """All that a slide answers, and the work that it took."""
    touches, work = Span.zeros(Touch, MOST_TOUCHES), Work(remaining=PLENTY)
    answer = slide(
        movers, obstacles, motion, motion, rules, grounded, SKIN, dimensions, work, touches, Span.empty(Vec3, 0)
    )
    return answer, touches.array[: answer.touches].tobytes(), PLENTY - work.remaining


def compare_walks(make, seed, moves):
    rng, dimensions = np.random.default_rng(seed), 2 if make == "2d boxes" else 3
    in_plane = np.arange(3) < dimensions
    model = FIGURES[f"{dimensions}d-{('capsule', 'circle' if dimensions == 2 else 'sphere')[seed % 3 == 2]}"][0]
    turn = Rotation.from_rotvec(rng.normal(0, 0.15, 3) * (seed % 2) * (~in_plane if dimensions == 2 else 1))
    shift, scale = rng.uniform(-1e5, 1e5, 3) * (seed % 4 == 3), (1.0, 1.3)[seed % 5 == 1]
    placed = [Placed(model, (0, 2, 0)[:dimensions]), *ground_of(make, rng)]
    mover, *ground = (carried(each, turn, shift * in_plane) for each in placed)
    rules = (walker(0.3), walker(0.3), walker(), DRIFTER)[seed % 7 % 4]
    # A mover of two pieces has no footing, and the decoys, which block nothing, take all the room for patches.
    decoys = [DECOY] * MOST_PATCHES * (dimensions == 3)
    scene = Scene(mover, [mover, *decoys, *ground])
    pieces, first = scene.pieces, 2 + len(decoys)
    pieces.array["mask"][2:first], pieces.array["pose"]["scale"][first:] = 0, scale
    positions, grounded, work = pieces.array["pose"]["position"], False, np.zeros(2, int)
    home, stride = positions[0].copy(), np.zeros(3)
    for move in range(moves):
        if move % 20 == 0:
            goal = home + rng.uniform(-5, 5, 3)
            stride = (goal - positions[0]) * (1, 0, 1) * in_plane * rng.choice([0.002, 0.02, 0.05])
            stride[1] = -rng.choice([0.0, 0.005, 0.1]) if grounded else -0.1
        rest = tuple(stride.tolist()) if move % 13 else ZERO, rules, grounded, dimensions
        *fast, fast_work = slid(pieces.part(0, 1), pieces.part(first, len(pieces)), *rest)
        *plain, plain_work = slid(pieces.part(0, 2), pieces.part(2, len(pieces)), *rest)
        assert repr(fast) == repr(plain), (seed, move)
        positions[:2] += fast[0].moved
        grounded, work = fast[0].grounded, work + np.array([fast_work, plain_work])
    return work


MAKES = ["flat mesh", "hills", "crags", "gravel", "two meshes", "heightfield", "2d boxes", "3d boxes"]


@pytest.mark.parametrize("make", MAKES)
@pytest.mark.parametrize("seeds", [8, pytest.param(200, marks=pytest.mark.long)])
def test_a_slide_gives_the_same_digits_without_its_shortcuts(make, seeds):
    fast, plain = sum(compare_walks(make, seed, 250) for seed in range(seeds))
    # Each of the two pieces is tested, so the plain slide would do twice the work even if no shortcut were taken.
    assert 2 * fast < 0.9 * plain
