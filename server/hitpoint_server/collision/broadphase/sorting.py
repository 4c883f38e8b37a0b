"""Puts the keys of pairs in order.

NumPy's sort is no faster, and its 512-bit instructions stall an Intel core for 0.1 ms after a millisecond's rest.
"""

from typing import Annotated

from hitpoint_server.collision.state.tables import SLOT_BITS
from hitpoint_server.compiled import Inline, Int32, Span, Struct, inlined, kernel, local
from hitpoint_server.compiled.lanes import exponent

_FEW_KEYS = 32
_LONGEST_DIGIT = 14


class _Tally(Struct):
    by_digit: Annotated[Span[Int32], Inline(1 << _LONGEST_DIGIT)]


@inlined
def _sort_by_insertion(keys: Span[int]) -> None:
    for index in range(1, len(keys)):
        key, place = keys[index], index
        while place and keys[place - 1] > key:
            keys[place] = keys[place - 1]
            place -= 1
        keys[place] = key


@inlined
def _sort_by_digit(keys: Span[int], in_order: Span[int], shift: int, places: Span[Int32]) -> None:
    """Keys with the same digit keep their order. `places` has an item for each value that a digit can have."""
    mask, total = len(places) - 1, 0
    for digit in range(len(places)):
        places[digit] = 0
    for index in range(len(keys)):
        places[keys[index] >> shift & mask] += 1
    for digit in range(len(places)):
        places[digit], total = total, total + places[digit]
    for index in range(len(keys)):
        key = keys[index]
        place = places[key >> shift & mask]
        places[key >> shift & mask], in_order[place] = place + 1, key


@kernel
def sort_keys(keys: Span[int], spare: Span[int], rows: int) -> None:
    """A radix sort, which reads only the bits that `rows` can set. `spare` is at least as long as `keys`."""
    if len(keys) <= _FEW_KEYS:
        _sort_by_insertion(keys)
        return
    bits, longest = exponent(float(rows - 1)) + 1, min(exponent(float(len(keys))) + 2, _LONGEST_DIGIT)
    digits, spare, tally = (bits + longest - 1) // longest, spare.part(0, len(keys)), local(_Tally).by_digit
    for side in range(2):  # So there is an even number of rounds, and the last one writes to where the keys began.
        for digit in range(digits):
            start, stop = digit * bits // digits, (digit + 1) * bits // digits
            _sort_by_digit(keys, spare, side * SLOT_BITS + start, tally.part(0, 1 << stop - start))
            keys, spare = spare, keys
