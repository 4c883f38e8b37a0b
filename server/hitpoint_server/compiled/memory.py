"""Structs and spans: NumPy memory that Python owns and kernels reach by pointer.

A kernel holds no references and allocates nothing, so passing a struct costs one register, where a tuple of arrays
costs a reference count for each. In return, Python keeps the owning object alive while anything points at it.
"""

import ctypes
import mmap
import struct
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

_CACHE_LINE = 64
_MAPPED_FROM, _HUGE_PAGES_FROM = 1 << 18, 1 << 22
_write_span = struct.Struct("qq").pack_into

# Narrow in memory only. Kernels read them as int64 and float64, so arithmetic never mixes widths or signedness.
Int32 = Annotated[int, np.int32]
UInt16 = Annotated[int, np.uint16]
UInt8 = Annotated[int, np.uint8]
Float32 = Annotated[float, np.float32]


@dataclass(frozen=True)
class Inline:
    """Marks a span whose items lie inside the struct itself: `Annotated[Span[float], Inline(8)]`."""

    length: int


class Span(Generic[T]):
    """A contiguous run of items. Kernels index it and take its length or a `part`; Python works on `array`."""

    __slots__ = ("_address", "array", "dtype", "fingerprint", "length")

    def __init__(self, array: NDArray[Any]) -> None:
        if not array.flags.c_contiguous:
            raise ValueError("a span needs a C-contiguous array")
        self.array, self.length, self._address = array, len(array), 0
        self.dtype = dtype = array.dtype if array.ndim == 1 else np.dtype((array.dtype, array.shape[1:]))
        self.fingerprint = fingerprint_of(dtype)

    @property
    def address(self) -> int:
        """Asked of NumPy only when needed, since that costs more than many a kernel."""
        self._address = self._address or self.array.ctypes.data
        return self._address

    @staticmethod
    def zeros(item: object, length: int) -> "Span[Any]":
        return Span(np.zeros(length, dtype_of(item)))

    @staticmethod
    def empty(item: object, length: int) -> "Span[Any]":
        return Span(np.empty(length, dtype_of(item)))

    def grown(self, length: int) -> "Span[T]":
        """A longer copy, which starts on a cache line, and whose new items are zero."""
        memory = _zeroed(length * self.dtype.itemsize)
        # As bytes, because NumPy copies records one field at a time.
        memory[: self.array.nbytes] = self.array.view(np.uint8).ravel()
        return Span(np.frombuffer(memory, self.dtype))

    def at_least(self, length: int) -> "Span[T]":
        """Itself if it is long enough, or else a copy with room to spare."""
        return self if length <= self.length else self.grown(max(length, self.length * 3 // 2))

    def scratch(self, length: int) -> "Span[T]":
        """Like `at_least`, for a span whose items needn't be kept. It also gives back what a spike has left."""
        if length <= self.length <= 8 * length + 1024:
            return self
        return Span(np.empty(length * 5 // 4, self.dtype))

    def part(self, start: int, stop: int) -> "Span[T]":
        return Span(self.array[start:stop])

    def copy(self) -> "Span[T]":
        return self.grown(self.length)

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> T:
        return cast(T, self.array[index])

    def __setitem__(self, index: int, item: T) -> None:
        self.array[index] = item

    def __reduce__(self) -> tuple[Any, ...]:
        return Span, (self.array,)


def _zeroed(size: int) -> NDArray[np.uint8]:
    """A large table gets its own pages. On the heap, its spare room and its outgrown copies would stay resident."""
    if size < _MAPPED_FROM:
        memory = np.zeros(size + _CACHE_LINE, np.uint8)
        return memory[-memory.ctypes.data % _CACHE_LINE :][:size]
    pages = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and size >= _HUGE_PAGES_FROM:
        with suppress(OSError):  # A kernel may be built without them.
            pages.madvise(mmap.MADV_HUGEPAGE)
    return np.frombuffer(pages, np.uint8)


class StructClass(type):
    """Lets Numba tell a struct class from any other, when a kernel names one."""


class Struct(metaclass=StructClass):
    """Fields laid out as in C, from a subclass's annotations. Kernels pass it by reference.

    A field is a number, a bool, a tuple or NamedTuple of those, a span or another struct. An instance made in Python
    starts as zeros, and keeps alive the spans that are assigned to it.
    """

    __slots__ = ("__dict__", "__weakref__", "_in_c", "address")

    dtype: ClassVar[np.dtype[np.void]]
    fields: ClassVar[dict[str, Any]]
    fingerprint: ClassVar[int]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        cls.fields = {name: hint for name, hint in hints.items() if get_origin(hint) is not ClassVar}
        cls.dtype = np.dtype([(name, dtype_of(hint)) for name, hint in cls.fields.items()], align=True)
        cls.fingerprint = zlib.crc32(f"{cls.__module__}.{cls.__qualname__}".encode())
        for name, hint in cls.fields.items():
            dtype, offset = cast(Any, cls.dtype.fields)[name]
            if get_origin(hint) is Span:
                setattr(cls, name, _SpanField(name, hint, offset))
            elif is_struct(hint) or _is_inline(hint):
                setattr(cls, name, _InnerField(name))
            else:
                setattr(cls, name, _number_field(name, dtype, offset) if dtype.kind in "biuf" else _ValueField(name))

    def __init__(self, **values: Any) -> None:
        self._bind(np.zeros(1, self.dtype))
        for name, value in values.items():
            setattr(self, name, value)

    def _bind(self, memory: NDArray[np.void]) -> Self:
        self.memory = memory
        self.address: int = memory.ctypes.data
        self._record, self._bytes = memory[0], memory.view(np.uint8).data
        self._in_c = _c_struct(self.dtype).from_address(self.address)
        for name, hint in self.fields.items():
            if is_struct(hint):
                vars(self)[name] = hint.__new__(hint)._bind(memory[name])
            elif _is_inline(hint):
                vars(self)[name] = Span(memory[name][0])
            elif get_origin(hint) is Span:
                vars(self)[name] = _no_items(get_args(hint)[0])
        return self

    def copy(self) -> Self:
        """A struct with the same values, and spans of its own."""
        twin = type(self)()
        twin.memory[:] = self.memory
        twin._copy_spans(self)
        return twin

    def _copy_spans(self, original: Self) -> None:
        for name, hint in self.fields.items():
            if is_struct(hint):
                getattr(self, name)._copy_spans(getattr(original, name))
            elif get_origin(hint) is Span and len(span := getattr(original, name)):
                setattr(self, name, span.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"{type(self).__name__} holds addresses, which mean nothing in a copy")


def _number_field(name: str, dtype: np.dtype[Any], offset: int) -> property:
    """A read runs no Python code. A write goes through `struct`, since ctypes would let a number overflow."""
    write = struct.Struct(dtype.char).pack_into
    return property(attrgetter(f"_in_c.{name}"), lambda owner, value: write(owner._bytes, offset, value))


@cache
def _c_struct(dtype: np.dtype[Any]) -> type[ctypes.Structure]:
    return cast(type[ctypes.Structure], np.ctypeslib.as_ctypes_type(dtype))


class _ValueField:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, owner: Struct, kind: object) -> Any:
        return owner._record[self.name].tolist()

    def __set__(self, owner: Struct, value: Any) -> None:
        owner._record[self.name] = value


class _InnerField:
    """With no `__get__`, a read goes straight to the instance's own dictionary. So does that of a `_SpanField`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __set__(self, owner: Struct, value: Any) -> None:
        raise AttributeError(f"{self.name} lies inside its struct: change it in place")


class _SpanField:
    def __init__(self, name: str, hint: Any, offset: int) -> None:
        self.name, self.dtype, self.offset = name, dtype_of(get_args(hint)[0]), offset

    def __set__(self, owner: Struct, span: Span[Any]) -> None:
        if span.dtype != self.dtype:
            raise TypeError(f"{self.name} takes items of {self.dtype}, not {span.dtype}")
        vars(owner)[self.name] = span
        _write_span(owner._bytes, self.offset, span.address, span.length)


@cache
def _no_items(item: Any) -> Span[Any]:
    return Span.zeros(item, 0)


def _is_inline(hint: object) -> bool:
    return get_origin(hint) is Annotated and isinstance(get_args(hint)[1], Inline)


@cache
def fingerprint_of(item: np.dtype[Any]) -> int:
    """The same in every process, since compiled code holds it."""
    return zlib.crc32(repr((item.base.descr, item.shape)).encode())


def is_struct(hint: object) -> bool:
    return isinstance(hint, type) and issubclass(hint, Struct)


@cache
def dtype_of(hint: Any) -> np.dtype[Any]:
    """How a value with this annotation lies in memory."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        inner, mark = arguments
        return np.dtype((dtype_of(get_args(inner)[0]), (mark.length,)) if isinstance(mark, Inline) else mark)
    if origin is Span:
        return np.dtype([("address", np.int64), ("length", np.int64)], align=True)
    if origin is tuple:
        return np.dtype((dtype_of(arguments[0]), (len(arguments),)))
    if is_struct(hint):
        return cast(np.dtype[Any], hint.dtype)
    if issubclass(hint, tuple):
        return np.dtype([(name, dtype_of(field)) for name, field in get_type_hints(hint).items()], align=True)
    return np.dtype({int: np.int64, float: np.float64, bool: np.bool_}[hint])
