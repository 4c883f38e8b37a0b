"""Eight float32 values that kernels work on at once. LLVM picks the vector instructions that the machine has."""

import math
import operator
from typing import Any, ClassVar

from llvmlite import ir
from numba import extending, types

from hitpoint_server.compiled.lowering import INT32, INT64, SpanType, builtin, item_pointer, numba_type
from hitpoint_server.compiled.memory import Float32, Int32, Span

WIDTH = 8
_VECTOR, _BOX = ir.VectorType(ir.FloatType(), WIDTH), ir.VectorType(ir.FloatType(), 6)


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_LANES = LanesType()
_FLOATS, _INTEGERS = numba_type(Span[Float32]), numba_type(Span[Int32])


class Lanes:
    """Exists only inside kernels. A comparison gives one bit for each lane, the first lane's lowest."""

    numba_type: ClassVar[LanesType] = _LANES

    def __add__(self, other: "Lanes") -> "Lanes":
        raise NotImplementedError

    def __sub__(self, other: "Lanes") -> "Lanes":
        raise NotImplementedError

    def __mul__(self, other: "Lanes") -> "Lanes":
        raise NotImplementedError

    def __le__(self, other: "Lanes") -> int:
        raise NotImplementedError


def load_lanes(floats: Span[Float32], start: int) -> Lanes:
    raise NotImplementedError


def store_lanes(floats: Span[Float32], start: int, lanes: Lanes) -> None:
    raise NotImplementedError


def load_box(corners: Span[Float32]) -> Lanes:
    """Six floats, and two zeros."""
    raise NotImplementedError


def store_box(corners: Span[Float32], lanes: Lanes) -> None:
    """The first six lanes."""
    raise NotImplementedError


def box_of(low: tuple[float, float, float], high: tuple[float, float, float]) -> Lanes:
    """The nearest float32 of each, and two zeros."""
    raise NotImplementedError


def outward() -> Lanes:
    """The box from -1 to 1."""
    raise NotImplementedError


def corners_swapped(box: Lanes) -> Lanes:
    raise NotImplementedError


def corner_of(box: Lanes) -> tuple[float, float, float]:
    """The first three lanes."""
    raise NotImplementedError


def splat(value: float) -> Lanes:
    """The nearest float32, in every lane."""
    raise NotImplementedError


def lanes_min(a: Lanes, b: Lanes) -> Lanes:
    raise NotImplementedError


def lanes_max(a: Lanes, b: Lanes) -> Lanes:
    raise NotImplementedError


def store_sorted(
    keys: Span[Float32], values: Span[Int32], start: int, new_keys: Lanes, new_values: Span[Int32], chosen: int
) -> int:
    """Stores the lanes whose bits are in `chosen`, greatest key first, and gives the place after them.

    It takes no branch, and so overwrites eight places. No chosen key may be negative.
    """
    raise NotImplementedError


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


def exponent(value: float) -> int:
    """The power of two at or below a positive number."""
    return math.frexp(value)[1] - 1


@extending.register_model(LanesType)
class _LanesModel(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, lanes_type: LanesType) -> None:
        super().__init__(manager, lanes_type, _VECTOR)


def _lanes_pointer(context: Any, builder: Any, floats: Any, start: Any) -> Any:
    return builder.bitcast(item_pointer(context, builder, _FLOATS, floats, start, WIDTH), _VECTOR.as_pointer())


@builtin(load_lanes, lambda *_: _LANES(_FLOATS, types.int64), SpanType, types.Integer)
def _load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_lanes_pointer(context, builder, *arguments), align=4)


@builtin(store_lanes, lambda *_: types.none(_FLOATS, types.int64, _LANES), SpanType, types.Integer, LanesType)
def _store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _lanes_pointer(context, builder, arguments[0], arguments[1]), align=4)
    return context.get_dummy_value()


def _box_pointer(builder: Any, corners: Any) -> Any:
    return builder.bitcast(builder.extract_value(corners, 0), _BOX.as_pointer())


@builtin(load_box, lambda _: _LANES(_FLOATS), SpanType)
def _load_box(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    corners = builder.load(_box_pointer(builder, arguments[0]), align=4)
    return builder.shuffle_vector(corners, _BOX(None), ir.VectorType(INT32, WIDTH)(list(range(WIDTH))))


@builtin(store_box, lambda *_: types.none(_FLOATS, _LANES), SpanType, LanesType)
def _store_box(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    corners = builder.shuffle_vector(arguments[1], arguments[1], ir.VectorType(INT32, 6)(list(range(6))))
    builder.store(corners, _box_pointer(builder, arguments[0]), align=4)
    return context.get_dummy_value()


@builtin(box_of, lambda low, high: _LANES(low, high), types.UniTuple, types.UniTuple)
def _box_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    # One at a time, or LLVM would join the corners and convert them with a 512-bit instruction.
    box = _VECTOR(None)
    for lane in range(6):
        number = builder.fptrunc(builder.extract_value(arguments[lane // 3], lane % 3), ir.FloatType())
        box = builder.insert_element(box, number, INT32(lane))
    return box


@builtin(outward, _LANES)
def _outward(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return _VECTOR([-1.0] * 3 + [1.0] * 3 + [0.0] * 2)


@builtin(splat, lambda _: _LANES(types.float32), types.Float)
def _splat(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), arguments[0], INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(INT32, WIDTH)(None))


@builtin(corner_of, lambda _: types.UniTuple(types.float64, 3)(_LANES), LanesType)
def _corner_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    lanes = [builder.extract_element(arguments[0], INT32(axis)) for axis in range(3)]
    return context.make_tuple(builder, signature.return_type, [builder.fpext(lane, ir.DoubleType()) for lane in lanes])


@builtin(operator.le, lambda *_: types.int64(_LANES, _LANES), LanesType, LanesType)
def _at_most(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.zext(builder.bitcast(builder.fcmp_ordered("<=", *arguments), ir.IntType(WIDTH)), INT64)


@builtin(lowest_bit, lambda _: types.int64(types.int64), types.Integer)
def _lowest_bit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], ir.IntType(1)(0))


@builtin(exponent, lambda _: types.int64(types.float64), types.Float)
def _exponent(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.sub(builder.lshr(builder.bitcast(arguments[0], INT64), INT64(52)), INT64(1023))


# A bitonic sorting network. In each stage, a lane is compared with the one whose number differs by these bits.
_PARTNERS = (0b001, 0b011, 0b001, 0b111, 0b010, 0b001)
_STORE_SORTED = types.int64(_FLOATS, _INTEGERS, types.int64, _LANES, _INTEGERS, types.int64)


@builtin(store_sorted, lambda *_: _STORE_SORTED, SpanType, SpanType, types.Integer, LanesType, SpanType, types.Integer)
def _store_sorted(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    key_span, value_span, start, keys, new_values, chosen = arguments
    bits, order = builder.trunc(chosen, ir.IntType(WIDTH)), ir.VectorType(INT32, WIDTH)
    keys = builder.select(builder.bitcast(bits, ir.VectorType(ir.IntType(1), WIDTH)), keys, _VECTOR([-1.0] * WIDTH))
    # Floats that aren't negative sort as their bits do, and integers compare sooner. Values are only carried along.
    keys = builder.bitcast(keys, order)
    values = builder.load(_lanes_pointer(context, builder, new_values, INT64(0)), align=4)
    for difference in _PARTNERS:
        partners = order([lane ^ difference for lane in range(WIDTH)])
        others = builder.shuffle_vector(keys, keys, partners)
        more, less = (builder.select(builder.icmp_signed(sign, keys, others), keys, others) for sign in "><")
        sides = order([lane if lane < lane ^ difference else lane + WIDTH for lane in range(WIDTH)])
        before, keys = keys, builder.shuffle_vector(more, less, sides)
        stays = builder.icmp_signed("==", keys, before)
        values = builder.select(stays, values, builder.shuffle_vector(values, values, partners))
    builder.store(builder.bitcast(keys, _VECTOR), _lanes_pointer(context, builder, key_span, start), align=4)
    builder.store(values, _lanes_pointer(context, builder, value_span, start), align=4)
    return builder.add(start, builder.ctpop(chosen))


def _lanewise(function: Any, emit: Any) -> None:
    declare = builtin(function, lambda *_: _LANES(_LANES, _LANES), LanesType, LanesType)
    declare(lambda context, builder, signature, arguments: emit(builder, *arguments))


def _shuffle(function: Any, order: list[int]) -> None:
    declare, lanes = builtin(function, lambda _: _LANES(_LANES), LanesType), ir.VectorType(INT32, WIDTH)(order)
    declare(lambda context, builder, signature, arguments: builder.shuffle_vector(arguments[0], arguments[0], lanes))


_shuffle(corners_swapped, [3, 4, 5, 0, 1, 2, 6, 7])
_lanewise(operator.add, ir.IRBuilder.fadd)
_lanewise(operator.sub, ir.IRBuilder.fsub)
_lanewise(operator.mul, ir.IRBuilder.fmul)
_lanewise(lanes_min, lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
_lanewise(lanes_max, lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))
