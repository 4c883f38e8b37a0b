"""The error of a failed import, and helpers that keep its message to one line."""

import importlib
from collections.abc import Iterable
from typing import Any

from hitpoint_protocol.errors import InvalidInput, quoted

_MOST_LISTED = 60


class MapError(InvalidInput):
    """A map that can't be imported. Its text is one line that names the cause."""


def map_error(detail: str, code: str = "invalid_map") -> MapError:
    return MapError(code, printable(detail))


def printable(text: str) -> str:
    """Escapes control characters: names come from the map, and mustn't break the line or steer a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    shown = ", ".join(map(quoted, distinct[:_MOST_LISTED])) or "none"
    return shown if len(distinct) <= _MOST_LISTED else f"{shown} and {len(distinct) - _MOST_LISTED:,} more"


def import_extra(module: str, needed_for: str) -> Any:
    """Imports a library of the `maps` extra."""
    try:
        return importlib.import_module(module)
    except ImportError:
        advice = "install Hitpoint with its maps extra: pip install '.[maps]' in its folder"
        raise map_error(f"reading {needed_for} needs {module.partition('.')[0]}; {advice}", "missing_extra") from None
