"""Shapes, in their collider's own frame."""

from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Discriminator, Field, GetPydanticSchema, Tag, ValidationInfo, field_validator
from pydantic_core import core_schema

from hitpoint_protocol.values import Flag, Length, Model, Number, Positive, Vector, whole

_AS_LISTS = core_schema.plain_serializer_function_ser_schema(
    lambda rows: rows.tolist() if isinstance(rows, np.ndarray) else rows, when_used="json"
)


def _table(row: Any, kinds: str, width: int | None, fewest: int = 1) -> GetPydanticSchema:
    """Rows of numbers, as lists or as a NumPy array. An array is kept as it is: it makes no object per number."""

    def validate(rows: Any, validate_lists: Any) -> Any:
        if not isinstance(rows, np.ndarray):
            return _rectangular(validate_lists(rows)) if width is None else validate_lists(rows)
        fits = rows.ndim == 2 and len(rows) >= fewest and rows.size and width in (None, rows.shape[1])
        if fits and rows.dtype.kind in kinds and np.isfinite(rows).all():
            return rows
        return validate(rows.tolist(), validate_lists)  # For the message that lists would get.

    lists = Annotated[list[row], Field(min_length=fewest, fail_fast=True)]
    return GetPydanticSchema(
        lambda _, schema_for: core_schema.no_info_wrap_validator_function(
            validate, schema_for(lists), serialization=_AS_LISTS
        )
    )


def _rectangular(rows: list[list[float]]) -> list[list[float]]:
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {index} has {len(row)} items and row 0 has {len(rows[0])}; make all rows as long")
    return rows


def _values(nested: bool) -> GetPydanticSchema:
    """Whole numbers in one list, or if `nested` also in rows. A NumPy array is kept as it is."""
    flat = Annotated[list[_Value], Field(fail_fast=True)]
    either = Annotated[
        Annotated[flat, Tag("<flat>")] | Annotated[list[flat], Field(fail_fast=True), Tag("<rows>")],
        Discriminator(lambda given: "<rows>" if _is_nested(given) else "<flat>"),
    ]

    def validate(given: Any, validate_lists: Any) -> Any:
        if not isinstance(given, np.ndarray):
            return _rectangular(validate_lists(given)) if nested and _is_nested(given) else validate_lists(given)
        fits = 1 <= given.ndim <= 1 + nested and given.size and given.dtype.kind in "iu"
        return given if fits and -(2**53) < given.min() <= given.max() < 2**53 else validate_lists(given.tolist())

    return GetPydanticSchema(
        lambda _, schema_for: core_schema.no_info_wrap_validator_function(
            validate, schema_for(either if nested else flat), serialization=_AS_LISTS
        )
    )


def _is_nested(given: Any) -> bool:
    return isinstance(given, list | tuple) and len(given) > 0 and isinstance(given[0], list | tuple)


Rows = list[Any] | NDArray[Any]

_Index = Annotated[int, whole(0, 2**31)]
_Value = Annotated[int, whole(1 - 2**53, 2**53)]
_Cell = Annotated[int, Field(gt=-(2**63), lt=2**63)]


class _Shape(Model):
    dimensions: ClassVar[tuple[int, ...]] = (2, 3)
    scenery: ClassVar[bool] = False
    """Two pieces of scenery never meet."""

    def as_arrays(self) -> Self:
        """The same shape with its tables as arrays, which are small and quick to pass to another process."""
        return self.model_copy(update={name: np.array(rows) for name, rows in self if isinstance(rows, list)})


class Point(_Shape):
    type: Literal["point"] = "point"


class Segment(_Shape):
    type: Literal["segment"] = "segment"
    start: Vector
    end: Vector


class Circle(_Shape):
    dimensions = (2,)
    type: Literal["circle"] = "circle"
    radius: Length


class Sphere(_Shape):
    dimensions = (3,)
    type: Literal["sphere"] = "sphere"
    radius: Length


class Box(_Shape):
    type: Literal["box"] = "box"
    size: Annotated[tuple[Length, ...], Field(min_length=2, max_length=3)]
    """Full extents, centred on the collider."""
    axis_aligned: Flag = False
    """Keeps the box from turning. Its offset still turns with the actor."""


class Capsule(_Shape):
    type: Literal["capsule"] = "capsule"
    radius: Length
    height: Length
    """From tip to tip, along local y."""

    @field_validator("height")
    @classmethod
    def _holds_both_caps(cls, height: float, info: ValidationInfo) -> float:
        if height < 2 * info.data.get("radius", 0):
            raise ValueError("height runs from tip to tip, so it must be at least twice the radius")
        return height


class Polygon(_Shape):
    dimensions = (2,)
    type: Literal["polygon"] = "polygon"
    points: Annotated[Rows, _table(tuple[Number, Number], "iuf", 2)]
    """A simple outline, convex or concave, in either winding."""


class Polyline(_Shape):
    dimensions, scenery = (2,), True
    type: Literal["polyline"] = "polyline"
    points: Annotated[Rows, _table(tuple[Number, Number], "iuf", 2, fewest=2)]


class Tiles(_Shape):
    dimensions, scenery = (2,), True
    type: Literal["tiles"] = "tiles"
    cell_size: tuple[Positive, Positive]
    rows: Annotated[Rows, _table(Annotated[list[_Cell], Field(min_length=1, fail_fast=True)], "biu", None)]
    """A cell that isn't zero is solid. Cell 0, 0 spans from the origin to `cell_size`, and rows go along +y."""


class Cylinder(_Shape):
    dimensions = (3,)
    type: Literal["cylinder"] = "cylinder"
    radius: Length
    height: Length
    """Along local y."""


class Hull(_Shape):
    dimensions = (3,)
    type: Literal["hull"] = "hull"
    points: Annotated[Rows, _table(tuple[Number, Number, Number], "iuf", 3)]
    """The shape is their convex hull, which may be flat."""


class Mesh(_Shape):
    """A two-sided surface, with no inside."""

    dimensions, scenery = (3,), True
    type: Literal["mesh"] = "mesh"
    vertices: Annotated[Rows, _table(tuple[Number, Number, Number], "iuf", 3)]
    triangles: Annotated[Rows, _table(tuple[_Index, _Index, _Index], "iu", 3)]
    """Three indexes into `vertices` each. Degenerate triangles are skipped."""
    values: Annotated[Rows, _values(nested=False)] | None = None
    """A whole number for each triangle, such as its material. Hits, events and ground carry it as `value`."""


class Heightfield(_Shape):
    dimensions, scenery = (3,), True
    type: Literal["heightfield"] = "heightfield"
    cell_size: tuple[Positive, Positive]
    """Along x and along z."""
    heights: Annotated[Rows, _table(Annotated[list[Number], Field(min_length=1, fail_fast=True)], "iuf", None, 2)]
    """`heights[row][column]` is y at x = column * cell_size[0], z = row * cell_size[1]."""
    values: Annotated[Rows, _values(nested=True)] | None = None
    """A whole number for each cell, such as its material: as `values[row][column]`, or in one list, row after row."""


Shape = Annotated[
    Point
    | Segment
    | Circle
    | Sphere
    | Box
    | Capsule
    | Polygon
    | Polyline
    | Tiles
    | Cylinder
    | Hull
    | Mesh
    | Heightfield,
    Field(discriminator="type"),
]
