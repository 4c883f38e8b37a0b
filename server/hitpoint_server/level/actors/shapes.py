"""How a level remembers a shape, so that it can describe it or build it again."""

import math
from typing import Any, get_args

from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.shapes import Shape
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.state.tables import AXIS_ALIGNED
from hitpoint_server.geometry.build import BuiltShape, build_shape
from hitpoint_server.geometry.shape import BALL

KeptShape = BuiltShape | tuple[Any, ...] | None
"""A simple shape is kept as its model's values, `type` first. A ball or a box is read from its collider definition."""

_MOST_LISTED_NUMBERS = 3000
_MODELS = {model.model_fields["type"].default: model for model in get_args(get_args(Shape)[0])}
_FIELDS = {name: tuple(model.model_fields) for name, model in _MODELS.items()}


def keep(model: Shape, built: BuiltShape) -> KeptShape:
    if model.type in ("circle", "sphere", "box"):
        return None
    return built if built.shape.address else tuple(model.__dict__.values())


def recover(kept: KeptShape, scene: Scene, definition: int) -> BuiltShape | tuple[Any, ...]:
    if kept is not None:
        return kept
    dimensions = scene.dimensions
    if scene.definition_kind[definition] == BALL:
        return "circle" if dimensions == 2 else "sphere", scene.definition_radius[definition]
    size = tuple(2.0 * scene.definition_half[definition, axis] for axis in range(dimensions))
    return "box", size, scene.definition_flags[definition] & AXIS_ALIGNED != 0


def describe_shape(kept: BuiltShape | tuple[Any, ...], arrays: bool) -> dict[str, Any]:
    """With `arrays`, a large table stays one: as lists, the largest would stop every thread for seconds."""
    if isinstance(kept, BuiltShape):
        return kept.describe(_MOST_LISTED_NUMBERS if arrays else math.inf)
    values = (list(value) if type(value) is tuple else value for value in kept)
    return dict(zip(_FIELDS[kept[0]], values, strict=True))


def rebuild(kept: BuiltShape | tuple[Any, ...], dimensions: int, limits: LevelLimits) -> BuiltShape:
    if isinstance(kept, BuiltShape):
        return kept
    return build_shape(_MODELS[kept[0]](**dict(zip(_FIELDS[kept[0]], kept, strict=True))), dimensions, limits)
