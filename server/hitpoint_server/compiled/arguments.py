"""How a call from Python hands over its structs and spans.

A kernel takes an address on trust, so each is first checked by its fingerprint. That is done in the native code, since
in Python the checks cost more than a small level's kernels do.
"""

from typing import Any

from llvmlite import ir
from numba import extending
from numba.core import cgutils

from hitpoint_server.compiled.lowering import BYTE, INT32, INT64, SpanType, StructType
from hitpoint_server.compiled.memory import dtype_of, fingerprint_of

# The start of NumPy's PyArrayObject: Python's header, the data, the number of dimensions, and their lengths.
_NUMPY_ARRAY = ir.LiteralStructType(
    [ir.ArrayType(BYTE, object.__basicsize__), BYTE.as_pointer(), INT32, INT64.as_pointer()]
)


def _attribute(owner: Any, name: str, unboxing: Any) -> Any:
    """A new reference, or null. The name is interned at first use: made for each call, it would miss every cache."""
    builder, api, symbol = unboxing.builder, unboxing.pyapi, f".interned.{name}"
    if (interned := builder.module.globals.get(symbol)) is None:
        interned = cgutils.add_global_variable(builder.module, api.pyobj, symbol)
        interned.linkage, interned.initializer = "internal", api.pyobj(None)
    with cgutils.if_unlikely(builder, cgutils.is_null(builder, builder.load(interned))):
        intern_type = ir.FunctionType(api.pyobj, [api.cstring])
        intern = cgutils.get_or_insert_function(builder.module, intern_type, "PyUnicode_InternFromString")
        builder.store(builder.call(intern, [unboxing.context.insert_const_string(builder.module, name)]), interned)
    return api.object_getattr(owner, builder.load(interned))


def _integer(owner: Any, name: str, unboxing: Any) -> Any:
    """-1, with an exception set, if it has none."""
    attribute = _attribute(owner, name, unboxing)
    value = unboxing.pyapi.long_as_longlong(attribute)
    unboxing.pyapi.decref(attribute)
    return value


def _checked(given: Any, fingerprint: int, wanted: str, native_type: Any, read: Any, unboxing: Any) -> Any:
    builder = unboxing.builder
    value = cgutils.alloca_once(builder, unboxing.context.get_value_type(native_type), zfill=True)
    is_wrong = builder.icmp_signed("!=", _integer(given, "fingerprint", unboxing), INT64(fingerprint))
    with builder.if_else(is_wrong, likely=False) as (wrong, right):
        with wrong:
            unboxing.pyapi.err_set_string("PyExc_TypeError", f"a kernel's argument must be {wanted}")
        with right:
            builder.store(read(), value)
    return extending.NativeValue(builder.load(value), is_error=is_wrong)


@extending.unbox(StructType)
def _unbox_struct(struct_type: StructType, struct: Any, unboxing: Any) -> Any:
    def read() -> Any:
        return unboxing.builder.inttoptr(_integer(struct, "address", unboxing), BYTE.as_pointer())

    kind = struct_type.struct
    return _checked(struct, kind.fingerprint, f"a {kind.__name__}", struct_type, read, unboxing)


@extending.unbox(SpanType)
def _unbox_span(span_type: SpanType, span: Any, unboxing: Any) -> Any:
    def read() -> Any:
        builder, array = unboxing.builder, _attribute(span, "array", unboxing)
        fields = builder.load(builder.bitcast(array, _NUMPY_ARRAY.as_pointer()))
        start, length = builder.extract_value(fields, 1), builder.load(builder.extract_value(fields, 3))
        unboxing.pyapi.decref(array)
        return cgutils.make_anonymous_struct(builder, [start, length])

    item = dtype_of(span_type.item)
    return _checked(span, fingerprint_of(item), f"a span of {item}", span_type, read, unboxing)
