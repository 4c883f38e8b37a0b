"""A struct and all that it points at, as one block of bytes that can be loaded at any address."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.compiled.memory import Span, Struct

_ALIGNMENT = 32


def memory_image(root: Struct, others: Iterable[NDArray[Any]] = ()) -> bytes:
    """The root comes first. `others` are the arrays that are pointed at from inside its spans.

    Each pointer holds an offset from the image's start. The image ends with where each pointer lies, and then their
    count, all as uint32. Whoever loads it adds its own address to each.
    """
    arrays = {array.ctypes.data: array for array in (*arrays_of(root), *others) if array.size}
    image, starts = bytearray(), dict[int, int]()
    for address, array in arrays.items():
        image += bytes(-len(image) % _ALIGNMENT)
        starts[address] = len(image)
        image += array.tobytes()
    pointers = []
    for address, array in arrays.items():
        for offset in _pointers_in(array.dtype):
            for at in range(starts[address] + offset, starts[address] + array.nbytes, array.itemsize):
                target = starts.get(int.from_bytes(image[at : at + 8], "little"))  # An empty span has none.
                image[at : at + 8] = (target or 0).to_bytes(8, "little")
                pointers += [] if target is None else [at]
    return bytes(image + bytes(-len(image) % 4)) + np.array([*pointers, len(pointers)], "<u4").tobytes()


def arrays_of(struct: Struct) -> list[NDArray[Any]]:
    """Its own memory, and that of its spans."""
    return [struct.memory, *_spans_of(struct)]


def _spans_of(struct: Struct) -> Iterator[NDArray[Any]]:
    for value in (getattr(struct, name) for name in struct.fields):
        if isinstance(value, Span):
            yield value.array
        elif isinstance(value, Struct):
            yield from _spans_of(value)


def _pointers_in(dtype: np.dtype[Any]) -> Iterator[int]:
    for name, (inner, offset, *_) in (dtype.fields or {}).items():
        yield from [offset] if name == "address" else (offset + more for more in _pointers_in(inner))
