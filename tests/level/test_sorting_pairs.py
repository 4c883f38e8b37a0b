import numpy as np
import pytest

from hitpoint_server.collision.broadphase.sorting import sort_keys
from hitpoint_server.collision.state.tables import SLOT_BITS
from hitpoint_server.compiled import Span, entry


@entry
def sort(keys: Span[int], spare: Span[int], rows: int) -> None:
    sort_keys(keys, spare, rows)


@pytest.mark.parametrize("rows", [2, 3, 128, 129, 2**14 - 1, 2**14, 10**6, 2**25 - 1, 2**25])
@pytest.mark.parametrize("count", [0, 1, 32, 33, 1000, 40_000])
def test_keys_come_out_in_the_order_that_numpy_gives(rows, count):
    sides = np.random.default_rng(rows + count).integers(0, rows, (count, 2))
    sides[:1] = rows - 1
    keys = sides.min(axis=1) << SLOT_BITS | sides.max(axis=1)
    expected = np.sort(keys)
    sort(Span(keys), Span.empty(int, count), rows)
    assert keys.tolist() == expected.tolist()
