"""Builds a large shape once, however many levels have it. So copies of a map still share it after a restart."""

from hashlib import sha256
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.shapes import Shape
from hitpoint_server.geometry.build import BuiltShape, build_shape

_FEWEST_NUMBERS = 3000

_built: WeakValueDictionary[tuple[Any, ...], BuiltShape] = WeakValueDictionary()


def build_or_share(model: Shape, dimensions: int, limits: LevelLimits) -> BuiltShape:
    values = model.__dict__.values()
    if np.ndarray not in map(type, values) or sum(getattr(value, "size", 0) for value in values) <= _FEWEST_NUMBERS:
        return build_shape(model, dimensions, limits)
    key = (dimensions, *map(_fingerprint, values), *(getattr(limits, name) for name in LevelLimits.model_fields))
    if (built := _built.get(key)) is None:
        built = _built[key] = build_shape(model, dimensions, limits)
    return built


def _fingerprint(value: Any) -> Any:
    if not isinstance(value, list | np.ndarray):
        return value
    table = np.ascontiguousarray(value)
    return table.dtype.str, table.shape, sha256(table.data).digest()
