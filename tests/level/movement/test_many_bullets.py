"""No bullet passes through anything unreported, and each first hit is the one that algebra gives."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from hitpoint_protocol import shapes
from hitpoint_protocol.events import ENTER, EXIT
from tests.geometry.exactness.solids import box_corners, in_space, triangles_of, unit
from tests.geometry.exactness.trials import random_turns, random_vectors
from tests.geometry.slides.figures import sheet
from tests.level.movement.ballistics import time_to_segments, time_to_triangles
from tests.level.movement.stage import actor, ball, move, stage

KINDS = {2: ("box", "polyline", "tiles", "capsule"), 3: ("box", "mesh", "heightfield", "capsule")}
TICKS = 4


class Target(NamedTuple):
    actor: dict
    facets: np.ndarray
    """Its segments or triangles, where they are when the bullets start."""
    radius: float
    motion: np.ndarray


def _segments(points):
    return np.array(list(pairwise(in_space(points))))


def _shape(rng, kind, dimensions):
    """A model, and the segments or triangles of its surface or its core."""
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])
    match kind:
        case "box":
            size = np.array([10 ** -rng.uniform(1, 6), 5, 5])[:dimensions]
            corners = box_corners(size / 2)
            facets = _segments((square - 0.5) * size) if dimensions == 2 else corners[ConvexHull(corners).simplices]
            return shapes.Box(size=tuple(size)), facets
        case "polyline":
            points = rng.uniform(-2, 2, (6, 2))
            return shapes.Polyline(points=points), _segments(points)
        case "tiles":
            rows = np.maximum(rng.random((5, 5)) < 0.2, np.eye(5)).astype(int)
            cells = [_segments((square + cell[::-1]) * (0.5, 0.1)) for cell in np.argwhere(rows)]
            return shapes.Tiles(cell_size=(0.5, 0.1), rows=rows), np.concatenate(cells)
        case "capsule":
            return shapes.Capsule(radius=0.5, height=3), _segments([(0, -1), (0, 1)])
        case "mesh":
            model = sheet(np.indices((4, 4, 1)).reshape(3, 4, 4).T * 1.5 - 2 + rng.normal(size=(4, 4, 3)) * 0.3)
        case _:
            model = shapes.Heightfield(cell_size=(1, 1), heights=rng.normal(size=(4, 4)) * 0.3)
    return model, triangles_of(model)


def _target(rng, number, dimensions, centre):
    """It stands still, is flown by the server, or is moved by commands."""
    kind, way = KINDS[dimensions][number % 4], ("still", "flown", "moved")[number % 3]
    model, facets = _shape(rng, kind, dimensions)
    turn, at = random_turns(rng, 1, dimensions)[0], unit(random_vectors(rng, 1, dimensions))[0] * rng.uniform(0, 8)
    motion = random_vectors(rng, 1, dimensions)[0] * rng.choice([0.1, 2]) * (way != "still")
    fields = {"rotation": turn.as_rotvec()[2] if dimensions == 2 else turn.as_quat().tolist(), "static": way == "still"}
    if way == "flown":
        at, fields["velocity"] = at - motion, motion[:dimensions].tolist()
    described = actor(f"{way} {kind} {number}", model, (centre + at)[:dimensions].tolist(), "Wall", **fields)
    facets = facets @ turn.as_matrix().T + at + motion * (way == "flown")
    return Target(described, facets, 0.5 if kind == "capsule" else 0.0, motion)


def _first_touches(starts, motions, radii, target):
    time_to = time_to_segments if target.facets.shape[1] == 2 else time_to_triangles
    return time_to(starts, motions - target.motion, radii + target.radius, target.facets)


def _volley(dimensions, seed, count):
    """Gives the kinds of target that were hit."""
    rng = np.random.default_rng([seed, dimensions])
    centre = random_vectors(rng, 1, dimensions)[0] * [0, 1e5][seed % 2]
    targets = [_target(rng, number, dimensions, centre) for number in range(12)]
    starts = unit(random_vectors(rng, count, dimensions)) * 16
    # Half are aimed at a corner, where parts meet or a bullet only just catches an edge.
    corners = np.concatenate([target.facets[:, 0] for target in targets])
    aims = np.where(
        rng.random((count, 1)) < 0.5, rng.choice(corners, count), random_vectors(rng, count, dimensions) * 5
    )
    paces = rng.uniform(5, 60, count)
    motions, radii = unit(aims - starts) * paces[:, None], paces / np.minimum(10 ** rng.uniform(2, 4.5, count), 1e4)

    level = stage(*(target.actor for target in targets), dimensions=dimensions, tick_rate=1)
    shots = zip((centre + starts)[:, :dimensions].tolist(), motions[:, :dimensions].tolist(), radii, strict=True)
    bullets = level.spawn(
        [ball(str(n), at, r, "Bullet", velocity=v, despawn_on_enter=True) for n, (at, v, r) in enumerate(shots)]
    )
    row_of = {handle: row for row, handle in enumerate(bullets.tolist())}
    column_of = {level.handle_of(target.actor["id"]): column for column, target in enumerate(targets)}
    times, struck, exits = np.full(count, np.inf), np.full(count, -1), 0
    for elapsed in range(TICKS + 1):
        for target in targets:
            if target.actor["id"].startswith("moved"):
                move(level, target.actor["id"], by=target.motion[:dimensions].tolist())
        tick = level.step()
        exits += len(tick.of_type(EXIT))
        for *pair, fraction in tick.of_type(ENTER)[["actor_a", "actor_b", "fraction"]].tolist():
            shot, target = pair if pair[0] in row_of else pair[::-1]
            assert struck[row_of[shot]] == -1, "a bullet hits once"
            times[row_of[shot]], struck[row_of[shot]] = elapsed + fraction, column_of[target]

    expected = np.column_stack([_first_touches(starts, motions, radii, target) for target in targets])
    expected[expected > TICKS + 1] = np.inf
    np.testing.assert_allclose(times, expected.min(axis=1), rtol=0, atol=1e-7, err_msg=f"seed {seed}")
    hit = struck >= 0
    np.testing.assert_allclose(expected[hit, struck[hit]], times[hit], rtol=0, atol=1e-7, err_msg=f"seed {seed}")
    assert exits == (times <= TICKS).sum()
    assert level.counts()["actors"] == len(targets) + (~hit).sum()
    return Counter(targets[column].actor["id"].rsplit(" ", 1)[0] for column in struck[hit])


@pytest.mark.parametrize("dimensions", [2, 3])
def test_every_bullet_hits_what_algebra_says(dimensions):
    hits = sum((_volley(dimensions, seed, 500) for seed in range(3)), Counter())
    assert len(hits) == 12, "every kind of target was hit, standing and moving"


@pytest.mark.long
@pytest.mark.parametrize("dimensions", [2, 3])
def test_50_000_bullets_hit_what_algebra_says(dimensions):
    hits = sum((_volley(dimensions, seed, 1000) for seed in range(100, 150)), Counter())
    assert hits.total() > 25_000
