"""The small language that kernels are written in: typed functions over structs and spans, compiled by Numba."""

from hitpoint_server.compiled.kernels import compile_kernels, entry, inlined, kernel
from hitpoint_server.compiled.lowering import address_of, copy_items, local, local_copy, prefetch, prefetch_at, view
from hitpoint_server.compiled.memory import Float32, Inline, Int32, Span, Struct, UInt8, UInt16

__all__ = [
    "Float32",
    "Inline",
    "Int32",
    "Span",
    "Struct",
    "UInt8",
    "UInt16",
    "address_of",
    "compile_kernels",
    "copy_items",
    "entry",
    "inlined",
    "kernel",
    "local",
    "local_copy",
    "prefetch",
    "prefetch_at",
    "view",
]
