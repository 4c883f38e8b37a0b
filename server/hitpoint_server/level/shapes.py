"""How a level remembers a shape, so that it can describe it or build it again."""

import math
from typing import Any, get_args

from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.shapes import Shape
from hitpoint_server.geometry.build import BuiltShape, build_shape

KeptShape = BuiltShape | tuple[Any, ...]
"""A simple shape is kept as its model's values, `type` first, in a third of the memory."""

_MOST_LISTED_NUMBERS = 3000
_MODELS = {model.model_fields["type"].default: model for model in get_args(get_args(Shape)[0])}
_FIELDS = {name: tuple(model.model_fields) for name, model in _MODELS.items()}


def keep(model: Shape, built: BuiltShape) -> KeptShape:
    return built if built.shape.address else tuple(model.__dict__.values())


def describe_shape(kept: KeptShape, arrays: bool) -> dict[str, Any]:
    """With `arrays`, a large table stays one: as lists, the largest would stop every thread for seconds."""
    if isinstance(kept, BuiltShape):
        return kept.describe(_MOST_LISTED_NUMBERS if arrays else math.inf)
    values = (list(value) if type(value) is tuple else value for value in kept)
    return dict(zip(_FIELDS[kept[0]], values, strict=True))


def rebuild(kept: KeptShape, dimensions: int, limits: LevelLimits) -> BuiltShape:
    if isinstance(kept, BuiltShape):
        return kept
    return build_shape(_MODELS[kept[0]](**dict(zip(_FIELDS[kept[0]], kept, strict=True))), dimensions, limits)
