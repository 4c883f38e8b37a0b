"""Builds the controller's kernels for predicting clients: as a WebAssembly module, and as native libraries.

python server/build_controller.py            builds what is out of date. It needs LLVM's linkers.
python server/build_controller.py --check    fails if anything is, and builds nothing.
"""

import functools
import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numpy as np
from numba.core.compiler_lock import global_compiler_lock

from hitpoint_server.compiled import cache, kernels
from hitpoint_server.geometry.controller import prediction, types
from hitpoint_server.geometry.controller.module import controller_version
from native_library import binaries, declarations

MODULE = Path(prediction.__file__).with_name("controller.wasm")
EXPORTS = ("place", "predict")
LAID_OUT = (prediction.Prediction, prediction.Blocker, types.Controller, types.State, types.Input)
INTERFACE = 1
"""It goes up when the exports, or the fields that clients use, change their meaning."""

_TRIPLE, _FEATURES = "wasm32-unknown-unknown", "+simd128,+bulk-memory"
_STACK_BYTES = 2**20
_EXPORT = """
declare i32 @"{symbol}"(ptr, ptr, ptr)
define void @{name}(ptr %prediction) {{
  %result = alloca i64
  %exception = alloca ptr
  call i32 @"{symbol}"(ptr %result, ptr %exception, ptr %prediction)
  ret void
}}
"""


def digest_of_sources() -> str:
    """Of this script, and of every file that the exports can reach by imports."""
    reached = cache.sources_of(Path(prediction.__file__)) | {Path(__file__)}
    hashes = sorted(hashlib.sha256(file.read_text("utf-8").encode()).digest() for file in reached)
    return hashlib.sha256(b"".join(hashes)).hexdigest()


def is_fresh() -> bool:
    return MODULE.exists() and digest_of_sources().encode() in MODULE.read_bytes()


def _for_wasm(text: str, machine: Any) -> Any:
    # With the kernels' forced inlining, the optimiser takes gigabytes and doesn't finish.
    module = llvm.parse_assembly(re.sub(r"\balwaysinline\b", "inlinehint", text))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _linked(machine: Any) -> Any:
    """The exports and every entry that they call, as one module of unoptimised IR."""
    symbols = {name: f"{prediction.__name__}.{name}" for name in EXPORTS}
    whole = _for_wasm("".join(_EXPORT.format(name=name, symbol=symbol) for name, symbol in symbols.items()), machine)
    while missing := [it.name for it in whole.functions if it.is_declaration and it.name.startswith("hitpoint_")]:
        for symbol in missing:
            text, name = kernels.portable_ir(symbol)
            module = _for_wasm(text, machine)
            function = module.get_function(name)
            function.name, function.linkage = symbol, "external"
            whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in EXPORTS:
            value.linkage = "internal"
    whole.verify()
    return whole


def _machine() -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    return llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=2, codemodel="default")


@functools.cache
def _kernels() -> str:
    with global_compiler_lock:
        return str(_linked(_machine()))


def _object_code() -> bytes:
    machine, module = _machine(), llvm.parse_assembly(_kernels())
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    code: bytes = machine.emit_object(module)
    return code


def _offsets(dtype: np.dtype[Any], path: str = "", start: int = 0) -> Iterator[tuple[str, int]]:
    for name, (inner, offset, *_) in (dtype.fields or {}).items():
        yield path + name, start + offset
        yield from _offsets(inner, f"{path}{name}.", start + offset)


def _leb128(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _leb128(number >> 7)


def _custom_section(code: bytes) -> bytes:
    """Named "hitpoint". It holds JSON: the size of each struct, and the offset of each field by its dotted path."""
    layouts = {it.__name__: {"size": it.dtype.itemsize, **dict(_offsets(it.dtype))} for it in LAID_OUT}
    # Of the code and not of its sources, so that an edit of a comment outdates no game's native library.
    version = hashlib.sha256(code + json.dumps(layouts).encode()).hexdigest()[:16]
    about = {"interface": INTERFACE, "version": version, "sources": digest_of_sources(), "layouts": layouts}
    content = b"\x08hitpoint" + json.dumps(about, separators=(",", ":")).encode()
    return b"\0" + _leb128(len(content)) + content


def _build_module() -> None:
    linker = binaries.find_linker("wasm-ld")
    with tempfile.TemporaryDirectory() as folder:
        code, linked = Path(folder, "controller.o"), Path(folder, "controller.wasm")
        code.write_bytes(_object_code())
        exports = [f"--export={name}" for name in (*EXPORTS, "__heap_base")]
        options = ["--no-entry", "--strip-all", "--stack-first", "-z", f"stack-size={_STACK_BYTES}", *exports]
        subprocess.run([linker, *options, code, "-o", linked], check=True)
        MODULE.write_bytes(linked.read_bytes() + _custom_section(linked.read_bytes()))


def main(only_check: bool) -> None:
    def needs_building(name: str, is_up_to_date: bool) -> bool:
        if only_check and not is_up_to_date:
            sys.exit(f"{name} is older than the kernels that it is made from. Run `make controller`.")
        return not is_up_to_date

    if needs_building(MODULE.name, is_fresh()):
        _build_module()
    version = controller_version()
    if needs_building("A library in client_sdk/native", binaries.are_fresh(version)):
        binaries.build(_kernels(), EXPORTS, version)
    for path, text in declarations.files(LAID_OUT, version).items():
        if needs_building(path.name, path.exists() and path.read_text("utf-8") == text):
            path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main("--check" in sys.argv)
