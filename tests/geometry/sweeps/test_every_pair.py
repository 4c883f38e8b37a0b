"""Every shape swept against every other stops at its first touch, and passes through nothing on the way."""

import numpy as np
import pytest

from tests.geometry.exactness.axes import distance_to, gaps_along
from tests.geometry.exactness.engine import contacts
from tests.geometry.exactness.solids import across, dot, norm, unit
from tests.geometry.exactness.trials import PAIRS, Trial, random_trial, random_vectors
from tests.geometry.sweeps.paths import least_gap_on_the_way, moved, sweeps


def _aim(rng, trial):
    """Paths through the trial's poses, or from them: head on, askew, along an axis, or grazing."""
    count, rows = len(trial), np.arange(len(trial))
    normal, anywhere = contacts(trial.a, trial.b).normal, unit(random_vectors(rng, count, trial.dimensions))
    grazing = unit(across(anywhere, normal))
    axis = np.eye(3)[rng.integers(trial.dimensions, size=count)] * rng.choice([-1, 1], (count, 1))
    choices = [normal, anywhere, axis, grazing, unit(grazing + normal * 10 ** -rng.uniform(1, 12, (count, 1)))]
    directions = np.stack(choices)[rng.integers(len(choices), size=count), rows]
    size = trial.a.size + trial.b.size or 1.0
    run_up = size * rng.choice([0, 0.1, 3, 3, 1e4], count)
    lengths = run_up + size * rng.choice([0, 0.1, 3, 3, 1e4], count)
    return Trial(moved(trial.a, -directions * run_up[:, None]), trial.b), directions, lengths


def _examine(seed, pair, count):
    rng, trial = np.random.default_rng(seed), random_trial(seed, pair, count)
    trial, directions, lengths = _aim(rng, Trial(trial.b, trial.a) if rng.random() < 0.5 else trial)
    skin = rng.choice([0, 0, 1e-3 * max(trial.a.size, trial.b.size)])
    found, start = sweeps(trial, directions, lengths, skin), -contacts(trial.a, trial.b).depth
    hit = np.isfinite(found.distance)
    travelled = np.where(hit, found.distance, lengths)
    # A shape that starts on a surface rides over seams of several tolerances, and may lean into it by 2^-40.
    error = 16 * trial.tolerance + 2.0**-39 * travelled

    def require(excess, where, promise):
        row = np.where(where, excess, -np.inf).argmax()
        path = f"along {directions[row].tolist()} for {lengths[row]!r}, skin {skin!r}"
        trial.require(np.where(where, excess, 0), f"{promise}, {path}, {[each[row] for each in found]}")

    require(found.started_inside != (start < 0), True, "it starts inside if and only if the shapes overlap")
    require(travelled, start < 0, "from inside, it hits at once")
    require(np.maximum(-travelled, travelled - lengths), hit, "the hit is on the path")
    least = least_gap_on_the_way(trial, directions, travelled)
    require(np.minimum(skin, start) - least - error, start >= 0, "the way is clear")

    arrived, met = moved(trial.a, directions * travelled[:, None]), hit & (start > skin + error)
    require(abs(-contacts(arrived, trial.b).depth - skin) - error, met, "it stops a skin away")
    require(abs(norm(found.normal) - 1) - 1e-14, hit, "the normal is a unit vector")
    require(dot(found.normal, directions), met, "the normal faces the caster")
    parts_a, parts_b = ([each.placed(body.poses, trial.origin) for each in body.solids] for body in (arrived, trial.b))
    for parts, gap in ((parts_a, skin), (parts_b, 0)):
        away = np.min([distance_to(part, found.point - trial.origin, trial.dimensions) for part in parts], axis=0)
        # Across a gap, the normal of a cylinder's rim comes from iteration, and has half the digits of a distance.
        require(away - gap - error - 1e-4 * skin, met, "the point is on the target, next to the caster")
    parted = np.array([gaps_along(a, b, -found.normal[:, None])[:, 0] for a in parts_a for b in parts_b])
    size = trial.a.size + trial.b.size
    require(abs(parted - skin).min(axis=0) - error - 1e-6 * size, met, "the normal is that of a plane between them")
    return met.sum(), (~hit).sum()


def _name(pair):
    return "{}d-{}-{}".format(*pair)


@pytest.mark.parametrize("pair", PAIRS, ids=_name)
def test_sweeps_are_exact(pair):
    hits, misses = np.sum([_examine(seed, pair, 30) for seed in range(4)], axis=0)
    assert hits > 0
    assert misses > 0


@pytest.mark.long
@pytest.mark.parametrize("pair", PAIRS, ids=_name)
def test_many_more_sweeps_are_exact(pair):
    for seed in range(1000, 1032):
        _examine(seed, pair, 100)
