"""The decorators that compile a function, each for the one signature that its annotations give.

Nothing is compiled for the arguments of a call, so no request or tick can start a compile.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar, cast, get_type_hints

import llvmlite.binding
from numba import extending, types
from numba.core import cgutils, compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.typing import templates

import hitpoint_server.compiled.arguments  # noqa: F401 - it teaches Numba to take structs and spans from Python
from hitpoint_server.compiled.cache import KernelCache
from hitpoint_server.compiled.lowering import numba_type
from hitpoint_server.compiled.pipeline import Pipeline

F = TypeVar("F", bound=Callable[..., Any])

# Without fastmath, results are the same bit for bit wherever a routine is inlined. `_nrt` is Numba's allocator.
_OPTIONS = {
    "nopython": True,
    "nogil": True,
    "fastmath": False,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}

_entries: list["_Entry"] = []


class _Kernel:
    """A function that is linked into each of its callers, where LLVM may inline it."""

    def __init__(self, function: Callable[..., Any], **options: bool) -> None:
        self.function, self.options = function, options
        self.hints = get_type_hints(function, include_extras=True)
        returned = self.hints.pop("return")
        self.signature = numba_type(returned)(*map(numba_type, self.hints.values()))

    def answer_to(self, name: Callable[..., Any]) -> None:
        """Makes calls of `name` in other kernels come here."""
        template = templates.make_concrete_template(self.function.__qualname__, name, [self.signature])
        templates.infer_global(name, types.Function(template))
        extending.lower_builtin(name, types.VarArg(types.Any))(self.emit_call)

    @functools.cached_property
    def compiled(self) -> Any:
        flags = cpu_target.options.parse_as_flags(compiler.Flags(), _OPTIONS | self.options)
        contexts = cpu_target.typing_context, cpu_target.target_context
        taken, returned = self.signature.args, self.signature.return_type
        return compiler.compile_extra(*contexts, self.function, taken, returned, flags, {}, pipeline_class=Pipeline)

    def emit_call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.add_linking_libs([self.compiled.library])
        return context.call_internal(builder, self.compiled.fndesc, self.signature, arguments)


class _Entry(_Kernel):
    """A function that is compiled once, kept on disk, and called by Python and by other kernels alike."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self.symbol = f"{function.__module__}.{function.__qualname__}"
        self.native: Any = None

    def load(self) -> bool:
        """Makes the function callable. Says whether it had to be compiled."""
        cache = KernelCache(self.function)
        cached = cache.load_overload(self.signature, cpu_target.target_context)
        compiled = cached or self.compiled
        if cached is None:
            cache.save_overload(self.signature, compiled)
        self.loaded = compiled  # Its machine code lives as long as it does.
        address = compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name)
        llvmlite.binding.add_symbol(self.symbol, address)
        self.native = compiled.entry_point
        return cached is None

    def emit_call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if self.native is None:
            raise TypeError(f"{self.symbol} has to be defined before the entries that call it")
        returned, taken = self.signature.return_type, self.signature.args
        function_type = context.call_conv.get_function_type(returned, taken)
        function = cgutils.get_or_insert_function(builder.module, function_type, self.symbol)
        status, result = context.call_conv.call_function(builder, function, returned, taken, arguments)
        with cgutils.if_unlikely(builder, status.is_error):
            context.call_conv.return_status_propagate(builder, status)
        return result


def kernel(function: F) -> F:
    """A helper for other kernels. Called from Python, it runs as plain Python."""
    _Kernel(function, no_cpython_wrapper=True).answer_to(function)
    return function


def inlined(function: F) -> F:
    """A `kernel` that is always inlined: for the bodies of hot loops."""
    _Kernel(function, no_cpython_wrapper=True, forceinline=True).answer_to(function)
    return function


def entry(function: F) -> F:
    """A kernel that Python calls, or one so large that kernels should share a single copy of it."""
    compiled = _Entry(function)
    _entries.append(compiled)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        if compiled.native is None:
            compile_kernels()
        return compiled.native(*arguments)

    compiled.answer_to(call)
    return cast(F, call)


def compile_kernels(progress: Callable[[int, int], None] | None = None) -> None:
    """Loads every entry imported so far, compiling those that the cache lacks.

    `progress(done, total)` is called after each one that was compiled, so never with a warm cache.
    """
    if _entries and _entries[-1].native is None:
        with global_compiler_lock:
            for done, compiled in enumerate(_entries, 1):
                if compiled.native is None and compiled.load() and progress is not None:
                    progress(done, len(_entries))
