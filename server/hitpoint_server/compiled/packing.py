"""Turns plain Python numbers into spans of structs and back, several times faster than NumPy does."""

import struct
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, Generic, TypeVar

import numpy as np

from hitpoint_server.compiled.memory import Span, Struct

S = TypeVar("S", bound=Struct)


class Packer(Generic[S]):
    """`pack` takes every number of one struct, flattened, in the order of its fields."""

    def __init__(self, kind: type[S]) -> None:
        self.dtype = kind.dtype
        self._layout = _layout(kind.dtype, None)
        self.pack = self._layout.pack

    def first(self, count: int) -> Callable[..., bytes]:
        """As `pack`, for only the first `count` numbers. The others are zero."""
        return _layout(self.dtype, count).pack

    def span(self, packed: Iterable[bytes]) -> Span[S]:
        return Span(np.frombuffer(bytearray().join(packed), self.dtype))

    def copy(self, span: Span[S], count: int) -> Span[S]:
        """Of the first `count` structs."""
        return self.span([span.array[:count].tobytes()])

    def unpack(self, span: Span[S], count: int) -> Iterator[tuple[Any, ...]]:
        """The numbers of each of the first `count` structs, as `pack` takes them."""
        return self._layout.iter_unpack(span.array[:count].tobytes())


def layout_of(dtype: np.dtype[Any], fields: Iterable[str]) -> struct.Struct:
    """Reads those fields of a record, and skips the rest."""
    return _layout(dtype[list(fields)], None)


def _layout(dtype: np.dtype[Any], count: int | None) -> struct.Struct:
    layout, end = "=", 0
    for offset, number in islice(_numbers(dtype, 0), count):
        layout += f"{offset - end}x{'q' if number == np.int64 else number.char}"
        end = offset + number.itemsize
    return struct.Struct(f"{layout}{dtype.itemsize - end}x")


def _numbers(dtype: np.dtype[Any], start: int) -> Iterator[tuple[int, np.dtype[Any]]]:
    if dtype.fields is not None:
        for field, offset, *_ in dtype.fields.values():
            yield from _numbers(field, start + offset)
    elif dtype.subdtype is not None:
        for offset in range(0, dtype.itemsize, dtype.base.itemsize):
            yield from _numbers(dtype.base, start + offset)
    else:
        yield start, dtype
