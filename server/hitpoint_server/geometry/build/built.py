"""A shape that is ready for kernels, and that remembers how it was given."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from hitpoint_protocol import shapes
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.geometry.build import heightfields, polygons, simple, surfaces, tiles
from hitpoint_server.geometry.build.assembly import Assembly, assemble_grid
from hitpoint_server.geometry.build.grids import Cell
from hitpoint_server.geometry.shape import CAPSULE

_BUILDERS: dict[str, Callable[[Any, int, LevelLimits], Assembly]] = {
    "point": simple.build_point,
    "segment": simple.build_segment,
    "circle": simple.build_ball,
    "sphere": simple.build_ball,
    "box": simple.build_box,
    "capsule": simple.build_capsule,
    "cylinder": simple.build_cylinder,
    "hull": simple.build_hull,
    "polygon": polygons.build_polygon,
    "polyline": surfaces.build_polyline,
    "tiles": tiles.build_tiles,
    "mesh": surfaces.build_mesh,
    "heightfield": heightfields.build_heightfield,
}

_NEAREST_IN_OTHER_DIMENSIONS = {
    "circle": "sphere",
    "sphere": "circle",
    "cylinder": "circle",
    "polygon": "hull",
    "hull": "polygon",
    "polyline": "mesh",
    "mesh": "polyline",
    "tiles": "heightfield",
    "heightfield": "tiles",
}


class BuiltShape:
    """Immutable, so colliders, levels and history share it. `shape` may point into memory that this keeps alive."""

    __slots__ = ("__weakref__", "_model_type", "_values", "axis_aligned", "grid", "scenery", "shape", "struct", "width")

    def __init__(self, model: shapes.Shape, assembly: Assembly) -> None:
        self._take(assembly)
        self._model_type, tables = type(model), assembly.tables
        self._values = tuple((model.__dict__ | tables if tables else model.__dict__).values())
        self.scenery = model.scenery
        self.axis_aligned: bool = model.__dict__.get("axis_aligned", False)

    def model(self) -> shapes.Shape:
        """The shape as it was given, with its tables as arrays."""
        return self._model_type.model_construct(**self._fields())

    def describe(self, most_listed: float = np.inf) -> dict[str, Any]:
        """The shape as it was given, in JSON, but for any table of more than `most_listed` numbers."""
        return {name: _as_json(value, most_listed) for name, value in self._fields().items() if value is not None}

    def with_cells(self, cells: Mapping[Cell, float], limits: LevelLimits) -> "BuiltShape":
        """For tiles or a heightfield. The two share all that the cells don't change; if that is all, it is itself."""
        assert self.grid is not None
        if (grid := self.grid.edited(cells)) is self.grid:
            return self
        edited = object.__new__(BuiltShape)
        edited._model_type, edited._values = self._model_type, self._values
        edited.scenery, edited.axis_aligned = self.scenery, self.axis_aligned
        edited._take(assemble_grid(grid, limits))
        return edited

    def _take(self, assembly: Assembly) -> None:
        self.shape, self.struct, _, self.grid = assembly
        kind, _, half, radius, _ = self.shape
        self.width: float = 2.0 * (max(map(abs, half) if kind == CAPSULE else half) + radius)
        """The widest extent along one of its own axes."""

    def _fields(self) -> dict[str, Any]:
        fields = dict(zip(self._model_type.__pydantic_fields__, self._values, strict=True))
        return fields | {self.grid.field: self.grid.table()} if self.grid else fields


def _as_json(value: object, most_listed: float) -> object:
    if isinstance(value, np.ndarray):
        return value.tolist() if value.size <= most_listed else value
    return list(value) if isinstance(value, tuple) else value


def build_shape(model: shapes.Shape, dimensions: int, limits: LevelLimits) -> BuiltShape:
    """Raises InvalidInput, naming a field of the shape."""
    if dimensions not in model.dimensions:
        instead = _NEAREST_IN_OTHER_DIMENSIONS[model.type]
        raise InvalidInput.at("type", f'"{model.type}" is not a shape of a {dimensions}D level; try "{instead}"')
    return BuiltShape(model, _BUILDERS[model.type](model, dimensions, limits))
