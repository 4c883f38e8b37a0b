"""The `one_way` property, which makes a collider block from one side only."""

import math
import re
from collections.abc import Sequence

import numpy as np

from hitpoint_server.maps.metadata import Properties

Direction = tuple[float, ...]

_NO = ("", "false", "0", "no", "off", "none", "null")
_YES = ("true", "1", "yes", "on")
_ACROSS = {"left": (-1.0, 0.0), "right": (1.0, 0.0)}
_WORDS: dict[int, dict[str, Direction]] = {
    2: {"up": (0.0, -1.0), "down": (0.0, 1.0), **_ACROSS},  # Tiled and LDtk both count rows downward.
    3: {"up": (0.0, 1.0, 0.0), "down": (0.0, -1.0, 0.0)},
}


def is_one_way_name(name: str) -> bool:
    """Editors and their users write it as `one_way`, `oneWay` or `One-way`."""
    return re.sub(r"[-_ ]", "", name).lower() == "oneway"


def one_way_property(properties: Properties) -> object:
    return next((value for name, value in reversed(list(properties.items())) if is_one_way_name(name)), None)


def direction_of(value: object, dimensions: int) -> Direction | None:
    """The side that blocks, in the map's axes. Raises ValueError if the value is neither a flag nor a direction."""
    text = str(value).strip().lower()
    if text.removesuffix(".0") in _NO:
        return None
    if text.removesuffix(".0") in _YES or text in _WORDS[dimensions]:
        return _WORDS[dimensions].get(text, _WORDS[dimensions]["up"])
    numbers = tuple(float(word) for word in text.strip("[]()").replace(",", " ").split())
    if len(numbers) != dimensions or not 0.0 < math.hypot(*numbers) < math.inf:
        raise ValueError(text)
    return numbers


def in_own_frame(direction: Direction, rotation: float | Sequence[float]) -> Direction:
    """For a collider that is turned by that angle or quaternion."""
    if isinstance(rotation, Sequence):
        axis, vector = -np.array(rotation[:3]), np.array(direction)
        twist = 2.0 * np.cross(axis, vector)
        turned = vector + rotation[3] * twist + np.cross(axis, twist)
    else:
        cosine, sine = math.cos(rotation), math.sin(rotation)
        turned = np.array([[cosine, sine], [-sine, cosine]]) @ direction
    return tuple(((turned / np.abs(turned).max()).round(12) + 0.0).tolist())
