"""Emits and links the libraries. They take only memory routines from the system, so no platform's SDK is needed."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite.binding as llvm

from native_library import CLIENTS

_NAME = "hitpoint_controller"
_MEMORY_ROUTINES = ("memcpy", "memmove", "memset")
"""A link fails on any other import, such as a sine, whose last digit would differ from platform to platform."""
_X86, _ARM = "x86-64-v2", "generic"
"""The first has instructions for rounding, which would otherwise be calls into the system's library."""
_GLUE = """
@stamp = private constant [{length} x i8] c"{stamp}\\00"
define ptr @hitpoint_controller_version() {{
  ret ptr @stamp
}}
"""


class _Platform(NamedTuple):
    file: str
    """Its folder is .NET's name for the platform."""
    triple: str
    cpu: str
    link: Callable[["_Platform", Path, Sequence[str]], None]


def find_linker(name: str) -> str:
    if not (linker := shutil.which(name) or shutil.which(f"{name}-19")):
        sys.exit(f"{name} is needed to build the controller. On Debian it is in the package lld-19.")
    return linker


def _run(linker: str, folder: Path, *arguments: str) -> None:
    subprocess.run([find_linker(linker), *arguments], cwd=folder, check=True)


def _machine(platform: _Platform) -> Any:
    target = llvm.Target.from_triple(platform.triple)
    return target.create_target_machine(cpu=platform.cpu, opt=2, reloc="pic", codemodel="small")


def _retargeted(text: str, platform: _Platform) -> Any:
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = platform.triple, str(_machine(platform).target_data)
    return module


def _emit(text: str, platform: _Platform, path: Path) -> None:
    path.write_bytes(_machine(platform).emit_object(_retargeted(text, platform)))


def _link_for_linux(platform: _Platform, folder: Path, _: Sequence[str]) -> None:
    stubs = "".join(f"define void @{name}() {{ ret void }}\n" for name in _MEMORY_ROUTINES)
    _emit(stubs, platform, folder / "libc.o")
    _run("ld.lld", folder, "-shared", "-soname=libc.so.6", "libc.o", "-o", "libc.so")
    name = Path(platform.file).name
    _run("ld.lld", folder, "-shared", f"-soname={name}", "-zdefs", "--strip-all", "code.o", "libc.so", "-o", name)


def _link_for_windows(platform: _Platform, folder: Path, exports: Sequence[str]) -> None:
    (folder / "ntdll.def").write_text("\n".join(["LIBRARY ntdll.dll", "EXPORTS", *_MEMORY_ROUTINES, "__chkstk"]))
    _run("lld-link", folder, "/lib", "/machine:x64", "/def:ntdll.def", "/out:ntdll.lib")
    _emit("@_fltused = constant i32 0", platform, folder / "floats.o")  # Code with floats has to define this marker.
    options = ["/dll", "/noentry", "/nodefaultlib", "/brepro", *(f"/export:{name}" for name in exports)]
    _run("lld-link", folder, *options, "code.o", "floats.o", "ntdll.lib", f"/out:{Path(platform.file).name}")


def _link_for_macos(platform: _Platform, folder: Path, _: Sequence[str]) -> None:
    name, arch = Path(platform.file).name, platform.triple.partition("-")[0]
    symbols = ", ".join(["dyld_stub_binder", *(f"_{it}" for it in (*_MEMORY_ROUTINES, "bzero", "__bzero"))])
    (folder / "libSystem.tbd").write_text(
        f"--- !tapi-tbd\ntbd-version: 4\ntargets: [{arch}-macos]\ninstall-name: /usr/lib/libSystem.B.dylib\n"
        f"exports:\n  - targets: [{arch}-macos]\n    symbols: [{symbols}]\n...\n"
    )
    options = ["-dylib", "-arch", arch, "-platform_version", "macos", "11.0", "11.0", "-x"]
    _run("ld64.lld", folder, *options, "-install_name", f"@rpath/{name}", "code.o", "libSystem.tbd", "-o", name)


_PLATFORMS = (
    _Platform(f"linux-x64/lib{_NAME}.so", "x86_64-unknown-linux-gnu", _X86, _link_for_linux),
    _Platform(f"linux-arm64/lib{_NAME}.so", "aarch64-unknown-linux-gnu", _ARM, _link_for_linux),
    _Platform(f"win-x64/{_NAME}.dll", "x86_64-pc-windows-msvc", _X86, _link_for_windows),
    _Platform(f"osx-x64/lib{_NAME}.dylib", "x86_64-apple-macosx11.0", _X86, _link_for_macos),
    _Platform(f"osx-arm64/lib{_NAME}.dylib", "arm64-apple-macosx11.0", _ARM, _link_for_macos),
)


def _stamp(version: str) -> str:
    """The version as a C string, and after it a hash of this file, which says how the library was made."""
    return f"{version}\0{hashlib.sha256(Path(__file__).read_text('utf-8').encode()).hexdigest()[:16]}"


def are_fresh(version: str) -> bool:
    paths = [CLIENTS / "native" / platform.file for platform in _PLATFORMS]
    return all(path.exists() and _stamp(version).encode() in path.read_bytes() for path in paths)


def build(kernels: str, exports: Sequence[str], version: str) -> None:
    """`kernels` is unoptimised IR. It is optimised once, since all these platforms lay memory out alike."""
    module, stamp = _retargeted(kernels, _PLATFORMS[0]), _stamp(version)
    for name in exports:
        module.get_function(name).name = f"hitpoint_{name}"
    module.link_in(_retargeted(_GLUE.format(length=len(stamp) + 1, stamp=stamp.replace("\0", "\\00")), _PLATFORMS[0]))
    builder = llvm.create_pass_builder(_machine(_PLATFORMS[0]), llvm.create_pipeline_tuning_options(speed_level=2))
    builder.getModulePassManager().run(module, builder)
    optimised, exported = str(module), [f"hitpoint_{name}" for name in (*exports, "controller_version")]
    for platform in _PLATFORMS:
        target = CLIENTS / "native" / platform.file
        with tempfile.TemporaryDirectory() as folder:
            _emit(optimised, platform, Path(folder, "code.o"))
            platform.link(platform, Path(folder), exported)
            target.parent.mkdir(parents=True, exist_ok=True)
            for made in Path(folder).glob(f"*{_NAME}.*"):  # On Windows, there is an import library too.
                target.with_name(made.name).write_bytes(made.read_bytes())
