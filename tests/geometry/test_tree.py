"""The tree against a scan of every box."""

import numpy as np
import pytest

from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import (
    BUNDLE_SIZE,
    Bundle,
    Tree,
    Walk,
    add_cast,
    advance,
    build_tree,
    next_along,
    next_nearest,
    next_overlap,
    start_cast,
    start_walk,
)
from hitpoint_server.geometry.vectors import Vec3

OVERLAP, ALONG, NEAREST = range(3)


@entry
def _visit(tree: Tree, kind: int, bounds: Bounds, direction: Vec3, limit: float, visits: Span[int]) -> None:
    walk = local(Walk)
    if kind == ALONG:
        start_cast(walk, tree, bounds, direction)
        while next_along(walk, limit):
            visits[walk.item] += 1
        return
    start_walk(walk, tree, bounds)
    while next_overlap(walk) if kind == OVERLAP else next_nearest(walk, limit):
        visits[walk.item] += 1


def scatter(rng, count):
    return rng.uniform(0, 100, (count, 3)), rng.uniform(0, 8, (count, 3))


LAYOUTS = {
    "empty": lambda rng: scatter(rng, 0),
    "one": lambda rng: scatter(rng, 1),
    "scattered": lambda rng: scatter(rng, 3000),
    "far out": lambda rng: (rng.uniform(0, 100, (2000, 3)) + 9e8, rng.uniform(0, 8, (2000, 3))),
    "on one spot": lambda rng: (np.ones((500, 3)), np.ones((500, 3))),
    "ever further apart": lambda rng: (1.1 ** np.arange(-300.0, 200)[:, None] * np.ones(3), np.zeros((500, 3))),
    "a flat lattice": lambda rng: (np.mgrid[:30, :30, :1].reshape(3, -1).T * 1.0, np.tile([1.0, 1, 0], (900, 1))),
}


def met_by_scan(kind, low, high, probe, direction, limit, pad):
    low, high = low - probe.high - pad, high - probe.low + pad
    if kind == OVERLAP:
        return ((low <= 0) & (high >= 0)).all(axis=1)
    if kind == NEAREST:
        return np.linalg.norm(np.maximum(np.maximum(low, -high), 0), axis=1) <= limit
    moving = direction != 0
    times = np.stack([low[:, moving], high[:, moving]]) / direction[moving]
    enters, leaves = times.min(axis=0).max(axis=1), times.max(axis=0).min(axis=1)
    return (np.maximum(enters, 0) <= np.minimum(leaves, limit)) & ((low <= 0) & (high >= 0))[:, ~moving].all(axis=1)


@pytest.mark.parametrize("kind", [OVERLAP, ALONG, NEAREST])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_walk_gives_each_box_that_it_meets_once_and_none_that_it_clearly_misses(layout, kind):
    rng = np.random.default_rng(5)
    low, size = LAYOUTS[layout](rng)
    high = low + size
    tree = build_tree(np.hstack([low, high]))
    for _ in range(100):
        corner = high[rng.integers(len(low))] if len(low) else np.zeros(3)
        probe = Bounds(tuple(corner), tuple(corner + rng.choice([0.0, 3.0], 3)))
        direction = np.roll(rng.normal(size=3) * (1, rng.integers(2), rng.integers(2)), rng.integers(3))
        limit, visits = rng.choice([0.0, 10.0, np.inf]), np.zeros(len(low), np.int64)
        _visit(tree, kind, probe, tuple(direction), limit, Span(visits))
        generous = 1e-4 * (1 + np.ptp(low, axis=0).max() if len(low) else 1)
        assert (visits >= met_by_scan(kind, low, high, probe, direction, limit, 0)).all()
        assert (visits <= met_by_scan(kind, low, high, probe, direction, limit, generous)).all()


@entry
def _digest_routes(
    tree: Tree, origins: Span[Vec3], directions: Span[Vec3], alone: Span[int], bundled: Span[int]
) -> None:
    """Folds each ray's items, in order, into one number. The limit shrinks at each, and at last ends the ray."""
    walk, bundle = local(Walk), local(Bundle)
    bundle.count = 0
    for ray in range(len(origins)):
        origin, limit = Bounds(origins[ray], origins[ray]), 60.0
        add_cast(bundle, ray, tree, origin, directions[ray], limit)
        start_cast(walk, tree, origin, directions[ray])
        while next_along(walk, limit):
            alone[ray], limit = (alone[ray] * 31 + walk.item + 1) % 1_000_003, limit - 7.0
    while advance(bundle):
        for place in range(bundle.count):
            ray = bundle.casts[place]
            bundled[ray] = (bundled[ray] * 31 + bundle.walks[ray].item + 1) % 1_000_003
            bundle.limits[ray] -= 7.0


@pytest.mark.parametrize("layout", LAYOUTS)
def test_casts_in_a_bundle_come_to_the_same_items_in_the_same_order_as_alone(layout):
    rng = np.random.default_rng(6)
    low, size = LAYOUTS[layout](rng)
    origins = rng.choice(low, BUNDLE_SIZE) if len(low) else np.zeros((BUNDLE_SIZE, 3))
    alone, bundled = np.zeros((2, BUNDLE_SIZE), np.int64)
    tree = build_tree(np.hstack([low, low + size]))
    _digest_routes(tree, Span(origins), Span(rng.normal(size=origins.shape)), Span(alone), Span(bundled))
    assert alone.any() == (len(low) > 0)
    np.testing.assert_array_equal(bundled, alone)
