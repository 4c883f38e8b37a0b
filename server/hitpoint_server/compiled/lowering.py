"""Teaches Numba the structs and spans of `memory`."""

import operator
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates

from hitpoint_server.compiled.memory import Inline, Span, Struct, StructClass, dtype_of, is_struct

S = TypeVar("S", bound=Struct)
F = TypeVar("F", bound=Callable[..., Any])

BYTE, INT32, INT64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)

_CACHE_LINE = 64


class StructType(types.Type):
    def __init__(self, struct: type[Struct]) -> None:
        self.struct = struct
        super().__init__(f"{struct.__module__}.{struct.__qualname__}")


class SpanType(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Span[{numba_type(item)}, {dtype_of(item).str}]")


@cache
def numba_type(hint: Any) -> Any:
    """The type that kernels see for an annotation."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return numba_type(arguments[0])
    if origin is Span:
        return SpanType(arguments[0])
    if origin is tuple:
        return types.BaseTuple.from_types([numba_type(item) for item in arguments])
    if is_struct(hint):
        return StructType(hint)
    if issubclass(hint, tuple):
        fields = get_type_hints(hint, include_extras=True)
        return types.BaseTuple.from_types([numba_type(field) for field in fields.values()], hint)
    plain = {int: types.int64, float: types.float64, bool: types.boolean, type(None): types.none}
    return plain.get(hint) or hint.numba_type


extending.register_model(StructType)(extending.models.OpaqueModel)


@extending.register_model(SpanType)
class _SpanModel(extending.models.StructModel):
    def __init__(self, manager: Any, span_type: SpanType) -> None:
        super().__init__(manager, span_type, [("start", types.voidptr), ("length", types.int64)])


def _stored_type(hint: Any) -> Any:
    return numba.from_dtype(dtype_of(hint)) if get_origin(hint) is Annotated else numba_type(hint)


def _load(context: Any, builder: Any, hint: Any, pointer: Any) -> Any:
    if is_struct(hint):
        return pointer
    if get_origin(hint) is Annotated and isinstance(mark := get_args(hint)[1], Inline):
        return cgutils.make_anonymous_struct(builder, [pointer, INT64(mark.length)])
    stored = _stored_type(hint)
    typed = builder.bitcast(pointer, context.get_data_type(stored).as_pointer())
    return context.cast(builder, context.unpack_value(builder, stored, typed), stored, numba_type(hint))


def _store(context: Any, builder: Any, hint: Any, pointer: Any, value: Any, value_type: Any) -> None:
    if is_struct(hint):
        cgutils.raw_memmove(builder, pointer, value, INT64(1), hint.dtype.itemsize)
        return
    stored = _stored_type(hint)
    typed = builder.bitcast(pointer, context.get_data_type(stored).as_pointer())
    context.pack_value(builder, stored, context.cast(builder, value, value_type, stored), typed)


def item_pointer(context: Any, builder: Any, span_type: SpanType, span: Any, index: Any, count: int = 1) -> Any:
    """Where an item lies. With NUMBA_BOUNDSCHECK set, it and the `count - 1` after it must be in the span."""
    if numba.config.BOUNDSCHECK:
        for checked in (index, builder.add(index, INT64(count - 1)))[:count]:
            cgutils.do_boundscheck(context, builder, checked, builder.extract_value(span, 1))
    offset = builder.mul(index, INT64(dtype_of(span_type.item).itemsize))
    return builder.gep(builder.extract_value(span, 0), [offset], inbounds=True)


def _field_pointer(builder: Any, struct_type: StructType, struct: Any, name: str) -> Any:
    offset = cast(Any, struct_type.struct.dtype.fields)[name][1]
    return builder.gep(struct, [INT64(offset)], inbounds=True)


@templates.infer_getattr
class _StructAttributes(templates.AttributeTemplate):
    key = StructType

    def generic_resolve(self, struct_type: StructType, name: str) -> Any:
        return numba_type(struct_type.struct.fields[name]) if name in struct_type.struct.fields else None


@extending.lower_getattr_generic(StructType)
def _get_field(context: Any, builder: Any, struct_type: StructType, struct: Any, name: str) -> Any:
    return _load(context, builder, struct_type.struct.fields[name], _field_pointer(builder, struct_type, struct, name))


@extending.lower_setattr_generic(StructType)
def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    struct_type, value_type = signature.args
    pointer = _field_pointer(builder, struct_type, arguments[0], name)
    _store(context, builder, struct_type.struct.fields[name], pointer, arguments[1], value_type)


def builtin(function: Any, signature_for: Callable[..., Any], *argument_kinds: Any) -> Callable[[F], F]:
    """Makes the decorated code generator the body of `function`, for the argument types that `signature_for` takes."""

    class Template(templates.AbstractTemplate):
        key = function

        def generic(self, arguments: Any, keywords: Any) -> Any:
            fits = len(arguments) == len(argument_kinds) and all(map(isinstance, arguments, argument_kinds))
            return signature_for(*map(types.unliteral, arguments)) if fits and not keywords else None

    templates.infer_global(function)(Template)
    return cast(Callable[[F], F], extending.lower_builtin(function, *argument_kinds))


@builtin(operator.getitem, lambda span, _: numba_type(span.item)(span, types.int64), SpanType, types.Integer)
def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    span_type = signature.args[0]
    return _load(context, builder, span_type.item, item_pointer(context, builder, span_type, *arguments))


def _setitem_signature(span: SpanType, *_: Any) -> Any:
    return types.none(span, types.int64, numba_type(span.item))


@builtin(operator.setitem, _setitem_signature, SpanType, types.Integer, types.Type)
def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    span_type, _, value_type = signature.args
    pointer = item_pointer(context, builder, span_type, arguments[0], arguments[1])
    _store(context, builder, span_type.item, pointer, arguments[2], value_type)
    return context.get_dummy_value()


@builtin(len, lambda span: types.int64(span), SpanType)
def _length(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.extract_value(arguments[0], 1)


@templates.infer_getattr
class _SpanAttributes(templates.AttributeTemplate):
    key = SpanType

    @templates.bound_function("span.part")
    def resolve_part(self, span_type: SpanType, arguments: Any, keywords: Any) -> Any:
        return span_type(types.int64, types.int64)


@extending.lower_builtin("span.part", SpanType, types.int64, types.int64)
def _part(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    span, start, stop = arguments
    pointer = item_pointer(context, builder, signature.args[0], span, start, count=0)
    return cgutils.make_anonymous_struct(builder, [pointer, builder.sub(stop, start)])


def local(struct: type[S]) -> S:
    """An uninitialised struct on the calling kernel's stack, gone when that kernel returns."""
    raise NotImplementedError("only kernels have a stack")


def local_copy(struct: S) -> S:
    """A `local` with the same values. No store elsewhere can change it, so a loop keeps its fields in registers."""
    raise NotImplementedError("only kernels have a stack")


def view(struct: type[S], address: int) -> S:
    """The struct that lies at an address."""
    raise NotImplementedError("only kernels follow addresses")


def address_of(struct: Struct) -> int:
    return struct.address


def copy_items(target: Span[S], source: Span[S]) -> None:
    """Fills `target` from a span that is as long, and doesn't overlap it."""
    target.array[:] = source.array


def prefetch(struct: Struct) -> None:
    """Starts to bring a struct into the cache, for a kernel that has other work to do before it reads that."""


def prefetch_at(span: Span[Any], index: int) -> None:
    """`prefetch`, for the cache line in which an item starts. The index may be past the end."""


@extending.typeof_impl.register(StructClass)
def _typeof_struct_class(struct: type, context: Any) -> Any:
    return types.TypeRef(StructType(struct))


@builtin(local, lambda struct: struct.instance_type(struct), types.TypeRef)
def _local(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    with builder.goto_entry_block():
        memory = builder.alloca(ir.ArrayType(BYTE, signature.return_type.struct.dtype.itemsize))
    memory.align = 32
    return builder.bitcast(memory, BYTE.as_pointer())


@builtin(local_copy, lambda struct: struct(struct), StructType)
def _local_copy(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    copy = _local(context, builder, signature, arguments)
    cgutils.raw_memcpy(builder, copy, arguments[0], INT64(1), signature.return_type.struct.dtype.itemsize)
    return copy


@builtin(view, lambda struct, _: struct.instance_type(struct, types.int64), types.TypeRef, types.Integer)
def _view(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.inttoptr(arguments[1], BYTE.as_pointer())


@builtin(address_of, lambda struct: types.int64(struct), StructType)
def _address_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ptrtoint(arguments[0], INT64)


@builtin(copy_items, lambda target, _: types.none(target, target), SpanType, SpanType)
def _copy_items(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    target, source = (builder.extract_value(span, 0) for span in arguments)
    count, size = builder.extract_value(arguments[0], 1), dtype_of(signature.args[0].item).itemsize
    cgutils.raw_memcpy(builder, target, source, count, size)
    return context.get_dummy_value()


@builtin(prefetch, lambda struct: types.none(struct), StructType)
def _prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    size = signature.args[0].struct.dtype.itemsize
    # Tables start on a cache line, so a row of whole lines reaches into no other.
    for offset in (*range(0, size, _CACHE_LINE), *[size - 1] * bool(size % _CACHE_LINE)):
        _prefetch_line(builder, arguments[0], INT64(offset))
    return context.get_dummy_value()


@builtin(prefetch_at, lambda span, _: types.none(span, types.int64), SpanType, types.Integer)
def _prefetch_at(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    offset = builder.mul(arguments[1], INT64(dtype_of(signature.args[0].item).itemsize))
    _prefetch_line(builder, builder.extract_value(arguments[0], 0), offset)
    return context.get_dummy_value()


def _prefetch_line(builder: Any, start: Any, offset: Any) -> None:
    hint_type = ir.FunctionType(ir.VoidType(), [BYTE.as_pointer(), INT32, INT32, INT32])
    hint = cgutils.get_or_insert_function(builder.module, hint_type, "llvm.prefetch.p0")
    for_reading, into_every_level, as_data = INT32(0), INT32(3), INT32(1)
    builder.call(hint, [builder.gep(start, [offset]), for_reading, into_every_level, as_data])
