"""Which layers the user asked for, and on which channels."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.labels import is_channel_name
from hitpoint_server.maps.refusals import listed, refusal


@dataclass(frozen=True)
class Request:
    layers: Sequence[str]
    solid: Sequence[str]
    values: Sequence[int] | None
    map_level: str | None


class Pick(NamedTuple):
    channel: str | None = None
    named: bool = True
    """A layer that wasn't named gives only what plainly is collision."""


class Choice:
    """A request, checked against the names that the map has."""

    def __init__(self, request: Request, names: Iterable[str], noun: str = "layer") -> None:
        self._names, self._noun = {composed(name): name for name in names}, noun
        self._shapes, self._solid = self._picks(request.layers), self._picks(request.solid)

    def shapes(self, names: Iterable[str]) -> Pick | None:
        """`names` are those that the layer goes by: its own first, then those of the groups around it."""
        return _first(self._shapes, names) if self._shapes or self._solid else Pick(named=False)

    def solid(self, names: Iterable[str]) -> Pick | None:
        return _first(self._solid, names)

    def either(self, names: Sequence[str]) -> Pick | None:
        """For a layer on which the two flags can only mean the same."""
        return self.solid(names) or self.shapes(names)

    def _picks(self, requests: Sequence[str]) -> dict[str, Pick]:
        picks: dict[str, Pick] = {}
        for request in requests:
            name, channel = request, None
            if "=" in request and composed(request) not in self._names:
                name, channel = request.rsplit("=", 1)
            if composed(name) not in self._names:
                there = listed(filter(None, self._names.values()))
                raise refusal(f"there is no {self._noun} {quoted(name)}; there are: {there}", "layer_not_found")
            if channel is not None and not is_channel_name(channel):
                raise refusal(f'{quoted(channel)} can\'t name a channel: use 1 to 128 characters, without "/"')
            if picks.setdefault(composed(name), Pick(channel)).channel != channel:
                raise refusal(f"the {self._noun} {quoted(name)} is named twice, with different channels")
        return picks


def composed(name: str) -> str:
    """An accent may be typed as part of its letter and saved apart from it."""
    return unicodedata.normalize("NFC", name)


def _first(picks: dict[str, Pick], names: Iterable[str]) -> Pick | None:
    return next((picks[name] for name in map(composed, names) if name in picks), None)
