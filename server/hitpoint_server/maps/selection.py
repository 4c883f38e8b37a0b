"""The options of an import, and the layers that they select."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.metadata import is_channel_name


@dataclass(frozen=True)
class ImportOptions:
    """The flags of `hitpoint import` that say what to take from a map."""

    layers: Sequence[str]
    solid: Sequence[str]
    values: Sequence[int] | None
    map_level: str | None


class Selected(NamedTuple):
    """How one layer was selected."""

    channel: str | None = None
    named: bool = True
    """A layer that wasn't named gives only what plainly is collision."""


class Selection:
    """The layers that `--layer` and `--solid` name, checked against the names that the map has."""

    def __init__(self, options: ImportOptions, names: Iterable[str], noun: str = "layer") -> None:
        self._names, self._noun = {normalized_name(name): name for name in names}, noun
        self._shapes, self._solid = self._parse(options.layers), self._parse(options.solid)

    def shapes(self, names: Iterable[str]) -> Selected | None:
        """`names` are those that the layer goes by: its own first, then those of the groups around it."""
        return _first(self._shapes, names) if self._shapes or self._solid else Selected(named=False)

    def solid(self, names: Iterable[str]) -> Selected | None:
        return _first(self._solid, names)

    def either(self, names: Sequence[str]) -> Selected | None:
        """For a layer on which the two flags can only mean the same."""
        return self.solid(names) or self.shapes(names)

    def _parse(self, arguments: Sequence[str]) -> dict[str, Selected]:
        selections: dict[str, Selected] = {}
        for argument in arguments:
            name, channel = argument, None
            if "=" in argument and normalized_name(argument) not in self._names:
                name, channel = argument.rsplit("=", 1)
            if normalized_name(name) not in self._names:
                there = listed(filter(None, self._names.values()))
                raise map_error(f"there is no {self._noun} {quoted(name)}; there are: {there}", "layer_not_found")
            if channel is not None and not is_channel_name(channel):
                raise map_error(f'{quoted(channel)} can\'t name a channel: use 1 to 128 characters, without "/"')
            if selections.setdefault(normalized_name(name), Selected(channel)).channel != channel:
                raise map_error(f"the {self._noun} {quoted(name)} is named twice, with different channels")
        return selections


def normalized_name(name: str) -> str:
    """A name in Unicode's composed form. An accent may be typed as part of its letter and saved apart from it."""
    return unicodedata.normalize("NFC", name)


def _first(selections: dict[str, Selected], names: Iterable[str]) -> Selected | None:
    return next((selections[name] for name in map(normalized_name, names) if name in selections), None)
