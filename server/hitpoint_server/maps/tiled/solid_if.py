"""`--solid-if`: chooses the solid tiles by a custom property."""

import json
from collections.abc import Sequence

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.metadata import Properties
from hitpoint_server.maps.selection import normalized_name

_FALSE = ("", "false", "0", "no", "off", "none", "null")
"""Old versions of Tiled saved every property as text."""


class SolidIf:
    """Conditions of the form PROPERTY or PROPERTY=VALUE. One that holds is enough."""

    def __init__(self, arguments: Sequence[str]) -> None:
        parted = [normalized_name(argument).partition("=") for argument in arguments]
        self._conditions = [(name, value if sign else None) for name, sign, value in parted]
        self._known: dict[str, None] = {}
        self.reason = "without " + " or ".join(map(quoted, arguments))
        """Why a tile was left out, for the summary."""

    def declare(self, properties: Properties) -> None:
        """Records properties that the map has, whether or not they are on anything that is imported."""
        self._known |= dict.fromkeys(map(normalized_name, properties))

    def verdict(self, properties: Properties) -> bool | None:
        """Whether these properties make a thing solid, or None if it has none of those that are asked about."""
        self.declare(properties)
        texts = {normalized_name(name): _text(value) for name, value in properties.items()}
        answers = [
            texts[name].lower() not in _FALSE if wanted is None else texts[name] == wanted
            for name, wanted in self._conditions
            if name in texts
        ]
        return any(answers) if answers else None

    def check_all_known(self) -> None:
        for name, _ in self._conditions:
            if name not in self._known:
                raise map_error(
                    f"--solid-if: nothing has the property {quoted(name)}; there are: {listed(self._known)}"
                )


def _text(value: object) -> str:
    return normalized_name(value.strip()) if isinstance(value, str) else json.dumps(value)
