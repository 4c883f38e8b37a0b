"""The kernels' structs, declared for C and for C#."""

import ast
import inspect
import textwrap
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from hitpoint_server.compiled import Int32, Span
from hitpoint_server.compiled.memory import dtype_of
from native_library import CLIENTS

_IN_C: dict[Any, str] = {int: "int64_t", float: "double", bool: "bool", Int32: "int32_t"}
_IN_CSHARP: dict[Any, str] = {int: "long", float: "double", bool: "bool", Int32: "int"}
"""The structs are reached only by pointer, so a C# bool stays one byte."""


def _fields(struct: Any) -> dict[str, Any]:
    return getattr(struct, "fields", None) or get_type_hints(struct)


def _in_order(hints: Iterable[Any]) -> Iterator[Any]:
    """The structs among them, each after those that it holds or points at."""
    for hint in hints:
        if get_origin(hint) is Span:
            yield from _in_order(get_args(hint))
        elif get_origin(hint) is None and hint not in _IN_C:
            yield from (*_in_order(_fields(hint).values()), hint)


def _notes(struct: Any) -> dict[str, str]:
    """Each field's docstring, and under "" the struct's own."""
    (node,) = ast.parse(inspect.getsource(struct)).body
    assert isinstance(node, ast.ClassDef)
    return {"": ast.get_docstring(node) or ""} | {
        ast.unparse(field.target): str(note.value.value)
        for field, note in pairwise(node.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr) and isinstance(note.value, ast.Constant)
    }


def _comment(note: str | None, indent: str = "") -> list[str]:
    return textwrap.wrap(note or "", 120, initial_indent=f"{indent}// ", subsequent_indent=f"{indent}// ")


def _c_field(name: str, hint: Any) -> str:
    if get_origin(hint) is Span:
        return f"struct {{ {_c_field('*address', get_args(hint)[0])}; int64_t length; }} {name}"
    if get_origin(hint) is tuple:
        return _c_field(f"{name}[{len(get_args(hint))}]", get_args(hint)[0])
    return f"{_IN_C.get(hint) or f'Hitpoint{hint.__name__}'} {name}"


def _c_struct(struct: Any) -> str:
    name, notes = f"Hitpoint{struct.__name__}", _notes(struct)
    lines = [*_comment(notes[""]), f"typedef struct {name} {{"]
    for field, hint in _fields(struct).items():
        lines += [*_comment(notes.get(field), "    "), f"    {_c_field(field, hint)};"]
    size = f'static_assert(sizeof({name}) == {dtype_of(struct).itemsize}, "{name} must not be packed");'
    return "\n".join([*lines, f"}} {name};", size])


def _csharp_type(hint: Any) -> str:
    if get_origin(hint) is Span:
        return "Span"
    if get_origin(hint) is tuple:
        return {3: "Vec3", 4: "Quat"}[len(get_args(hint))]
    return _IN_CSHARP.get(hint) or str(hint.__name__)


def _csharp_struct(struct: Any) -> str:
    dtype: Any = dtype_of(struct)
    fields = [
        f"    [FieldOffset({dtype.fields[name][1]})] public {_csharp_type(hint)} {name.title().replace('_', '')};"
        for name, hint in _fields(struct).items()
    ]
    opening = [f"[StructLayout(LayoutKind.Explicit, Size = {dtype.itemsize})]", f"public struct {struct.__name__}"]
    return textwrap.indent("\n".join([*opening, "{", *fields, "}"]), " " * 8)


def files(roots: Iterable[Any], version: str) -> dict[Path, str]:
    structs = list(dict.fromkeys(_in_order(roots)))
    declared = {
        "native/hitpoint_controller.h": map(_c_struct, structs),
        "csharp/Hitpoint.Client/Generated/Native.g.cs": map(_csharp_struct, structs),
    }
    return {
        CLIENTS / path: Path(__file__)
        .with_name(f"{Path(path).name}.in")
        .read_text("utf-8")
        .replace("@VERSION@", version)
        .replace("@STRUCTS@", "\n\n".join(texts))
        for path, texts in declared.items()
    }
