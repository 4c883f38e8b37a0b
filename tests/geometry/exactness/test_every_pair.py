"""Every pair of shape types keeps every promise, and agrees with Shapely in 2D and with FCL in 3D."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from tests.geometry.exactness.axes import widest_gap
from tests.geometry.exactness.engine import Contacts, contacts
from tests.geometry.exactness.oracles import fcl_gaps, shapely_gaps
from tests.geometry.exactness.promises import allowed_error, check_promises, depth_difference
from tests.geometry.exactness.trials import PAIRS, Body, Trial, random_trial


def _settle_by_axes(trial, found, disputed):
    """The third method, for cases in which FCL differs: the widest separating axis of the nearest two parts."""
    if not disputed.any():
        return
    a, b = (body.at(body.poses.rows(disputed)) for body in (trial.a, trial.b))
    trial, found, gaps = Trial(a, b), Contacts(*(column[disputed] for column in found)), []
    for parts in product(a.parts, b.parts):
        one, other = (Body(part, body.poses, body.dimensions) for part, body in zip(parts, (a, b), strict=True))
        placed = (body.solids[0].placed(body.poses, trial.origin) for body in (one, other))
        gaps.append(widest_gap(*placed, trial.dimensions, hint=contacts(one, other).normal))
    excess = depth_difference(trial, -np.min(gaps, axis=0), found.depth) - 2 * allowed_error(trial, found)
    trial.require(excess, "where FCL differs, separating axes side with us")


def _examine(pair, seeds, count):
    """Gives the number of cases, and of those in which FCL was shown to be wrong."""
    tally = Counter()
    for seed in seeds:
        trial = random_trial(seed, pair, count)
        found = check_promises(trial)
        if trial.dimensions == 2:
            least, most = shapely_gaps(trial)
            excess = np.maximum(least + found.depth, -found.depth - most) - allowed_error(trial, found)
            trial.require(excess, "Shapely finds the same signed distance")
        else:
            difference = abs(fcl_gaps(trial) - np.maximum(-found.depth, 0))
            disputed = ~(difference <= allowed_error(trial, found))
            tally["FCL beyond our tolerance"] += int(disputed.sum())
            tally["FCL off by over 1e-3"] += int((~(difference <= 1e-3 * (1 + trial.a.size + trial.b.size))).sum())
            _settle_by_axes(trial, found, disputed)
        tally["cases"] += count
    # FCL's iteration stops early on round shapes, but seldom goes far astray. More would mean that we misread a shape.
    assert tally["FCL off by over 1e-3"] <= 0.02 * tally["cases"], pair
    return tally


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: "{}d-{}-{}".format(*pair))
def test_contacts_are_exact(pair):
    _examine(pair, range(8), 50)


@pytest.mark.parametrize(
    ("pair", "seed"),
    [
        pytest.param((2, "segment", "polyline"), 156, id="a crossing after a touch"),
        pytest.param((2, "box", "polyline"), 139, id="a segment all but parallel to a flat box"),
        pytest.param((3, "cylinder", "mesh"), 134, id="a speck of a cylinder on a long sliver"),
        pytest.param((3, "cylinder", "heightfield"), 150, id="a tiny triangle at the rim of a coin"),
        pytest.param((3, "cylinder", "heightfield"), 104, id="a gap just past the tolerance"),
        pytest.param((3, "box", "cylinder"), 366, id="a box of no size in a cylinder"),
        pytest.param((3, "cylinder", "cylinder"), 341, id="rims with many ways out that are all but as short"),
        pytest.param((2, "capsule", "tiles"), 437, id="two tiles that are as deep as each other"),
        pytest.param((2, "point", "polygon"), 2057, id="a point just inside a concave corner"),
    ],
)
def test_rare_cases_are_exact(pair, seed):
    _examine(pair, [seed], 100)


@pytest.mark.long
def test_a_million_contacts_are_exact(capsys):
    totals = {2: Counter(), 3: Counter()}
    for pair in PAIRS:
        totals[pair[0]] += _examine(pair, range(1000, 1136), 100)
    assert totals[2]["cases"] + totals[3]["cases"] >= 1_000_000
    with capsys.disabled():
        print(f"\n2D: {dict(totals[2])}\n3D: {dict(totals[3])}")
