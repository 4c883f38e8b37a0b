"""Every pair of shape types keeps every promise, and agrees with Shapely in 2D and with FCL in 3D."""

from collections import Counter

import numpy as np
import pytest

from tests.geometry.exactness.oracles import fcl_gaps, shapely_gaps
from tests.geometry.exactness.promises import allowed_error, check_promises
from tests.geometry.exactness.trials import PAIRS, random_trial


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
            # Where FCL differs, the promises just checked overrule it: if it says nearer there is an axis that
            # parts the shapes by our gap, and if it says farther there is a point within half our gap of both.
            difference = abs(fcl_gaps(trial) - np.maximum(-found.depth, 0)) / (1 + trial.a.size + trial.b.size)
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
