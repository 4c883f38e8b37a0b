"""A pass measures the common pairs many at a time, and a query measures them alone. The two never differ."""

import numpy as np
import pytest

from hitpoint_server.geometry.contact.columns import ROWS
from tests.geometry.exactness.engine import contacts, contacts_in_columns
from tests.geometry.exactness.trials import PAIRS, random_trial

COMMON_PAIRS = [pair for pair in PAIRS if set(pair[1:]) <= {"point", "circle", "sphere", "box", "capsule"}]


@pytest.mark.parametrize("pair", COMMON_PAIRS, ids=lambda pair: "{}d-{}-{}".format(*pair))
def test_columns_give_the_same_bits_as_single_pairs(pair):
    decided_shares = []
    for seed in range(16):
        trial, margin = random_trial(seed, pair, ROWS), (0.0, 0.25)[seed // 8]
        for a, b in ((trial.a, trial.b), (trial.b, trial.a)):
            together, alone = contacts_in_columns(a, b, margin), contacts(a, b, margin)
            decided = together.depth != np.inf
            decided_shares.append(decided.mean())
            assert [each[decided].tobytes() for each in together] == [each[decided].tobytes() for each in alone]
    assert np.mean(decided_shares) > 0.3


def test_shapes_that_columns_cannot_hold_are_left_to_be_measured_alone():
    for pair in ((3, "box", "cylinder"), (3, "sphere", "hull"), (2, "segment", "box"), (2, "circle", "tiles")):
        trial = random_trial(0, pair, ROWS)
        assert (contacts_in_columns(trial.a, trial.b, 0.0).depth == np.inf).all(), pair
