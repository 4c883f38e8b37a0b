"""The layers that `--layer` and `--solid` select, by name or by wildcard."""

import unicodedata
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.metadata import checked_channel
from hitpoint_server.maps.options import ImportOptions


class Selected(NamedTuple):
    """How one layer was selected."""

    channel: str | None = None
    by: str | None = None
    """The name or the wildcard that selected it."""

    @property
    def named(self) -> bool:
        """A layer that wasn't named gives only what plainly is collision."""
        return self.by is not None


class _Flag(NamedTuple):
    """The layers that one flag selects, by their names."""

    exact: dict[str, Selected]
    by_wildcard: dict[str, Selected]

    def find(self, names: Sequence[str]) -> Selected | None:
        return next((found[name] for found in self for name in map(normalized_name, names) if name in found), None)


class Selection:
    """The layers that `--layer` and `--solid` name, checked against the names that the map has."""

    def __init__(self, options: ImportOptions, names: Iterable[str], noun: str = "layer") -> None:
        self._names, self._noun = {normalized_name(name): name for name in names}, noun
        self._shapes, self._solid = self._parse(options.layers), self._parse(options.solid)
        self._is_default = not options.layers and not options.solid

    def shapes(self, names: Sequence[str]) -> Selected | None:
        """`names` are those that the layer goes by: its own first, then those of the groups around it."""
        return Selected() if self._is_default else self._shapes.find(names)

    def solid(self, names: Sequence[str]) -> Selected | None:
        return self._solid.find(names)

    def either(self, names: Sequence[str]) -> Selected | None:
        """For a layer on which the two flags can only mean the same."""
        return self.solid(names) or self.shapes(names)

    def _parse(self, arguments: Sequence[str]) -> _Flag:
        flag = _Flag({}, {})
        for argument in arguments:
            name, channel = normalized_name(argument), None
            if "=" in argument and name not in self._names:
                name, channel = argument.rsplit("=", 1)
                name, channel = normalized_name(name), checked_channel(channel)
            if name in self._names:
                if flag.exact.setdefault(name, Selected(channel, name)).channel != channel:
                    raise map_error(f"the {self._noun} {quoted(name)} is named twice, with different channels")
                continue
            matches = [each for each in self._names if fnmatchcase(each, name)]
            if not matches:
                there = listed(filter(None, self._names.values()))
                raise map_error(f"there is no {self._noun} {quoted(name)}; there are: {there}", "layer_not_found")
            for match in matches:
                flag.by_wildcard.setdefault(match, Selected(channel, name))
        return flag


def normalized_name(name: str) -> str:
    """A name in Unicode's composed form. An accent may be typed as part of its letter and saved apart from it."""
    return unicodedata.normalize("NFC", name)
