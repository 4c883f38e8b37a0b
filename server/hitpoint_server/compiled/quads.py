"""Four float64 values that kernels work on at once. Each is rounded exactly as it would be alone."""

import operator
from collections.abc import Callable
from itertools import product
from typing import Any, ClassVar

from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from hitpoint_server.compiled.lowering import INT32, SpanType, builtin, item_pointer, numba_type
from hitpoint_server.compiled.memory import Span

_DOUBLES, _BITS = ir.VectorType(ir.DoubleType(), 4), ir.VectorType(ir.IntType(1), 4)


class _QuadType(types.Type):
    pass


class _MaskType(types.Type):
    pass


_QUAD, _MASK = _QuadType("Quad"), _MaskType("Mask")
_FLOATS = numba_type(Span[float])


class Mask:
    """What a comparison of quads gives: a truth for each of the four."""

    numba_type: ClassVar[types.Type] = _MASK

    __and__: Callable[["Mask", "Mask"], "Mask"]


class Quad:
    """Exists only inside kernels. A float beside a quad stands for four of itself."""

    numba_type: ClassVar[types.Type] = _QUAD

    __add__: Callable[["Quad", "Quad | float"], "Quad"]
    __sub__: Callable[["Quad", "Quad | float"], "Quad"]
    __mul__: Callable[["Quad", "Quad | float"], "Quad"]
    __truediv__: Callable[["Quad", "Quad | float"], "Quad"]
    __lt__: Callable[["Quad", "Quad | float"], Mask]
    __le__: Callable[["Quad", "Quad | float"], Mask]
    __gt__: Callable[["Quad", "Quad | float"], Mask]
    __ge__: Callable[["Quad", "Quad | float"], Mask]
    __neg__: Callable[["Quad"], "Quad"]

    def __abs__(self) -> "Quad":
        raise NotImplementedError


def quad(first: float, second: float, third: float, fourth: float) -> Quad:
    raise NotImplementedError


def load_quad(floats: Span[float], start: int) -> Quad:
    raise NotImplementedError


def store_quad(floats: Span[float], start: int, values: Quad) -> None:
    raise NotImplementedError


def where(mask: Mask, chosen: Quad | float, otherwise: Quad | float) -> Quad:
    raise NotImplementedError


def each_lesser(a: Quad | float, b: Quad | float) -> Quad:
    raise NotImplementedError


def each_greater(a: Quad | float, b: Quad | float) -> Quad:
    raise NotImplementedError


def each_sqrt(values: Quad) -> Quad:
    raise NotImplementedError


def sum_of(values: Quad) -> float:
    raise NotImplementedError


def least_of(values: Quad) -> float:
    raise NotImplementedError


def greatest_of(values: Quad) -> float:
    raise NotImplementedError


def first_of(mask: Mask, values: Quad) -> float:
    """The first value for which the mask holds, or else the last."""
    raise NotImplementedError


@extending.register_model(_QuadType)
@extending.register_model(_MaskType)
class _Model(extending.models.PrimitiveModel):
    def __init__(self, manager: Any, vector_type: types.Type) -> None:
        super().__init__(manager, vector_type, _DOUBLES if vector_type == _QUAD else _BITS)


def _define(function: Any, returned: Any, taken: tuple[Any, ...], emit: Callable[..., Any]) -> None:
    declare = builtin(function, lambda *_: returned(*taken), *map(type, taken))
    declare(lambda context, builder, signature, arguments: emit(builder, *arguments))


def _define_mixed(function: Any, returned: Any, emit: Callable[..., Any], *leading: Any) -> None:
    """For a function whose last two arguments are each a quad or a float."""

    def spread_and_emit(builder: Any, *arguments: Any) -> Any:
        spread = [_gather(builder, *[each] * 4) if each.type == _DOUBLES.element else each for each in arguments]
        return emit(builder, *spread)

    for last_two in product((_QUAD, types.float64), repeat=2):
        if leading or _QUAD in last_two:
            _define(function, returned, (*leading, *last_two), spread_and_emit)


def _gather(builder: Any, *values: Any) -> Any:
    vector = _DOUBLES(None)
    for place, value in enumerate(values):
        vector = builder.insert_element(vector, value, INT32(place))
    return vector


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, a, b: builder.fcmp_ordered(sign, a, b)


def _choice(sign: str) -> Callable[..., Any]:
    return lambda builder, a, b: builder.select(builder.fcmp_ordered(sign, a, b), a, b)


def _intrinsic(name: str) -> Callable[..., Any]:
    signature = ir.FunctionType(_DOUBLES, [_DOUBLES])
    return lambda builder, a: builder.call(cgutils.get_or_insert_function(builder.module, signature, name), [a])


def _folded(combine: Callable[..., Any]) -> Callable[..., Any]:
    def emit(builder: Any, vector: Any) -> Any:
        for order in ([2, 3, 0, 1], [1, 0, 3, 2]):
            vector = combine(builder, vector, builder.shuffle_vector(vector, vector, ir.VectorType(INT32, 4)(order)))
        return builder.extract_element(vector, INT32(0))

    return emit


def _first(builder: Any, mask: Any, values: Any) -> Any:
    bits = builder.or_(builder.zext(builder.bitcast(mask, ir.IntType(4)), INT32), INT32(8))
    return builder.extract_element(values, builder.cttz(bits, ir.IntType(1)(0)))


def _quad_pointer(context: Any, builder: Any, floats: Any, start: Any) -> Any:
    return builder.bitcast(item_pointer(context, builder, _FLOATS, floats, start, 4), _DOUBLES.as_pointer())


@builtin(load_quad, lambda *_: _QUAD(_FLOATS, types.int64), SpanType, types.Integer)
def _load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_quad_pointer(context, builder, *arguments), align=8)


@builtin(store_quad, lambda *_: types.none(_FLOATS, types.int64, _QUAD), SpanType, types.Integer, _QuadType)
def _store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _quad_pointer(context, builder, arguments[0], arguments[1]), align=8)
    return context.get_dummy_value()


_define(quad, _QUAD, (types.float64,) * 4, _gather)
_define(operator.and_, _MASK, (_MASK, _MASK), ir.IRBuilder.and_)
_define(operator.neg, _QUAD, (_QUAD,), ir.IRBuilder.fneg)
_define(abs, _QUAD, (_QUAD,), _intrinsic("llvm.fabs.v4f64"))
_define(each_sqrt, _QUAD, (_QUAD,), _intrinsic("llvm.sqrt.v4f64"))
_define(sum_of, types.float64, (_QUAD,), _folded(ir.IRBuilder.fadd))
_define(least_of, types.float64, (_QUAD,), _folded(_choice("<")))
_define(greatest_of, types.float64, (_QUAD,), _folded(_choice(">")))
_define(first_of, types.float64, (_MASK, _QUAD), _first)
_define_mixed(operator.add, _QUAD, ir.IRBuilder.fadd)
_define_mixed(operator.sub, _QUAD, ir.IRBuilder.fsub)
_define_mixed(operator.mul, _QUAD, ir.IRBuilder.fmul)
_define_mixed(operator.truediv, _QUAD, ir.IRBuilder.fdiv)
_define_mixed(operator.lt, _MASK, _comparison("<"))
_define_mixed(operator.le, _MASK, _comparison("<="))
_define_mixed(operator.gt, _MASK, _comparison(">"))
_define_mixed(operator.ge, _MASK, _comparison(">="))
_define_mixed(each_lesser, _QUAD, _choice("<"))
_define_mixed(each_greater, _QUAD, _choice(">"))
_define_mixed(where, _QUAD, ir.IRBuilder.select, _MASK)
