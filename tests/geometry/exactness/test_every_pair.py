"""Every pair of shape types keeps every promise, and agrees with Shapely in 2D and with FCL in 3D."""

from collections import Counter

import numpy as np
import pytest

from tests.geometry.exactness.axes import widest_gap
from tests.geometry.exactness.engine import Contacts
from tests.geometry.exactness.oracles import fcl_gaps, shapely_gaps
from tests.geometry.exactness.promises import allowed_error, check_promises
from tests.geometry.exactness.trials import PAIRS, Trial, random_trial


def _settle_by_axes(trial, found, disputed):
    """The third method, for cases in which FCL differs: the widest separating axis of the nearest two parts."""
    if disputed.any():
        trial = Trial(*(body.at(body.poses.rows(disputed)) for body in (trial.a, trial.b)))
        found = Contacts(*(column[disputed] for column in found))
        parts_a, parts_b = (
            [each.placed(body.poses, trial.origin) for each in body.solids] for body in (trial.a, trial.b)
        )
        # An axis bounds a gap from below. The contact's point, already found near both shapes, bounds it from above.
        gaps = np.min([widest_gap(a, b, 3, found.normal) for a in parts_a for b in parts_b], axis=0)
        excess = abs(gaps + found.depth) - 2 * allowed_error(trial, found)
        trial.require(excess, "where FCL differs, separating axes side with us")


def _examine(pair, seeds, count):
    """Gives the number of cases, and of those in which FCL was shown to be wrong."""
    tally = Counter()
    for seed in seeds:
        trial = random_trial(seed, pair, count)
        found = check_promises(trial)
        tally["cases"] += count
        if trial.dimensions == 2:
            least, most = shapely_gaps(trial)
            excess = np.maximum(least + found.depth, -found.depth - most) - allowed_error(trial, found)
            trial.require(excess, "Shapely finds the same signed distance")
        else:
            difference = abs(fcl_gaps(trial) - np.maximum(-found.depth, 0)) / (1 + trial.a.size + trial.b.size)
            _settle_by_axes(trial, found, ~(difference <= 1e-6))
            tally["FCL off by over 1e-6"] += int((~(difference <= 1e-6)).sum())
            tally["FCL off by over 1e-3"] += int((~(difference <= 1e-3)).sum())
    # FCL's iteration stops early on round shapes, but seldom goes far astray. More would mean that we misread a shape.
    assert tally["FCL off by over 1e-3"] <= 0.02 * tally["cases"], pair
    return tally


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: "{}d-{}-{}".format(*pair))
def test_contacts_are_exact(pair):
    _examine(pair, range(8), 50)


@pytest.mark.long
def test_a_million_contacts_are_exact(capsys):
    totals = {2: Counter(), 3: Counter()}
    for pair in PAIRS:
        totals[pair[0]] += _examine(pair, range(1000, 1136), 100)
    assert totals[2]["cases"] + totals[3]["cases"] >= 1_000_000
    with capsys.disabled():
        print(f"\n2D: {dict(totals[2])}\n3D: {dict(totals[3])}")
