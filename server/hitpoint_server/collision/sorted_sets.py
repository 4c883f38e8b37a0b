"""Sets of integers as sorted arrays. NumPy's own set routines take several times as long."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


def distinct(numbers: Numbers) -> Numbers:
    """As `np.unique`."""
    numbers = np.sort(numbers)
    keep = np.ones(len(numbers), bool)
    np.not_equal(numbers[1:], numbers[:-1], out=keep[1:])
    return numbers[keep]


def merged(some: Numbers, others: Numbers) -> Numbers:
    """As `np.union1d`."""
    return distinct(np.concatenate([some, others]))


def among(numbers: NDArray[Any], ordered: Numbers) -> NDArray[np.bool_]:
    """As `np.isin`, for a sorted `ordered`."""
    if not len(ordered):
        return np.zeros(len(numbers), bool)
    found: NDArray[np.bool_] = ordered.take(ordered.searchsorted(numbers), mode="clip") == numbers
    return found
