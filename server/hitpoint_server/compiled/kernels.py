"""The decorators that compile a function, each for the one signature that its annotations give.

Nothing is compiled for the arguments of a call, so no request or tick can start a compile.
"""

import functools
import importlib
from collections.abc import Callable
from contextlib import nullcontext
from itertools import dropwhile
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
from hitpoint_server.compiled.partner import can_have_partner, end_with_parent, partner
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

_FEW_ENTRIES = 8
"""Up to here, they are compiled before a second process would have started."""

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
        self._is_linked = False

    def load(self, *, or_compile: bool) -> bool:
        """Makes the function callable from the cache, and says whether it now is."""
        cache = KernelCache(self.function)
        if (compiled := cache.load_overload(self.signature, cpu_target.target_context)) is None:
            if not or_compile:
                return False
            cache.save_overload(self.signature, compiled := self.compiled)
        self.loaded = compiled  # Its machine code lives as long as it does.
        self.link(compiled.library.get_pointer_to_function(compiled.fndesc.llvm_func_name))
        self.native = compiled.entry_point
        return True

    def link(self, address: int) -> None:
        llvmlite.binding.add_symbol(self.symbol, address)
        self._is_linked = True

    def emit_call(self, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if not self._is_linked:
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

    `progress(done, total)` is called after each one from the first that it lacks, so never with a warm cache.
    """
    if not _entries or _entries[-1].native is not None:
        return
    with global_compiler_lock:
        left = list(dropwhile(lambda it: it.native is not None or it.load(or_compile=False), _entries))
        modules = [it.function.__module__ for it in left if it.symbol.startswith("hitpoint_server.")]
        with partner(dict.fromkeys(modules)) if len(modules) > _FEW_ENTRIES and can_have_partner() else nullcontext():
            for done, compiled in enumerate(left, 1):
                compiled.load(or_compile=True)
                if progress is not None:
                    progress(done, len(left))


def fill_cache_backwards(modules: list[str]) -> None:
    """For a process that calls no kernel. The cache holds code that isn't linked yet, so any address will do here."""
    end_with_parent()
    for module in modules:
        importlib.import_module(module)
    for compiled in _entries:
        compiled.link(1)
    with global_compiler_lock:
        for compiled in reversed(_entries):
            compiled.load(or_compile=True)


def portable_ir(symbol: str) -> tuple[str, str]:
    """An entry's unoptimised IR, with its helpers and without its Python wrapper, and its function's name there.

    It is for a process that calls no kernel. Other entries are left as declarations, under their symbols.
    """
    for compiled in _entries:
        compiled.link(1)
    function = next(compiled.function for compiled in _entries if compiled.symbol == symbol)
    helper = _Kernel(function, no_cpython_wrapper=True).compiled
    helper.library.finalize()
    return helper.library.get_llvm_str(), helper.fndesc.llvm_func_name
