"""JSON for answers of any size. One call to the encoder would hold the interpreter, and every level, until it ended."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from pydantic import BaseModel
from pydantic_core import to_json

_RUN = 2000
"""Rows of a shape's table that are encoded at once."""
_MANY_COLLIDERS = 100
_HOLDERS = frozenset(("actors", "colliders", "shape"))
_TABLES = frozenset(("points", "vertices", "triangles", "rows", "heights", "values"))


def to_json_in_steps(document: Any) -> bytes:
    """For a level file, actors, or a collider. A model's fields that have no value are left out."""
    return b"".join(_pieces(document))


def has_long_list(result: dict[str, Any]) -> bool:
    return len(result.get("pairs") or result.get("hits") or ()) > _RUN


def result_in_steps(result: dict[str, Any]) -> bytes:
    """For a query's result that `has_long_list`. It empties that list as it goes, since freeing takes long too."""
    name = "pairs" if "pairs" in result else "hits"
    items, runs = result[name], []
    while items:
        runs.append(to_json(items[:_RUN])[1:-1])
        del items[:_RUN]
    rest = to_json({field: value for field, value in result.items() if field != name})
    return b'%b,"%b":[%b]}' % (rest[:-1], name.encode(), b",".join(runs))


def _pieces(value: Any) -> Iterator[bytes]:
    if isinstance(value, list):
        yield b"["
        for index, item in enumerate(value):
            yield b"," if index else b""
            yield from _pieces(item)
        yield b"]"
    elif not _has_table(value):
        yield to_json(value, exclude_none=True)
    else:
        fields = {name: field for name, field in _fields(value).items() if field is not None}
        for index, (name, field) in enumerate(fields.items()):
            yield b'%b"%b":' % (b"," if index else b"{", name.encode())
            if name in _TABLES:
                yield b"[%b]" % b",".join(_rows(field))
            else:
                yield from _pieces(field) if name in _HOLDERS else [to_json(field, exclude_none=True)]
        yield b"}"


def _fields(value: Any) -> dict[str, Any]:
    fields: dict[str, Any] = value.__dict__ if isinstance(value, BaseModel) else value
    return fields


def _has_table(value: Any) -> bool:
    fields = _fields(value)
    if "colliders" in fields:
        return len(fields["colliders"]) > _MANY_COLLIDERS or any(map(_has_table, fields["colliders"]))
    return _has_table(fields["shape"]) if "shape" in fields else "actors" in fields or not _TABLES.isdisjoint(fields)


def _rows(table: Any) -> Iterator[bytes]:
    run = max(3 * _RUN // np.size(table[0]), 1)
    for start in range(0, len(table), run):
        rows = table[start : start + run]
        yield to_json(rows.tolist() if isinstance(rows, np.ndarray) else rows)[1:-1]
