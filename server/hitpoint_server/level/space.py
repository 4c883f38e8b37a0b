"""Checks values against a level's dimensions and limits, and converts them to what the kernels take, and back."""

import json
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic import JsonValue

from hitpoint_protocol.actors import Character
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.shapes import Shape
from hitpoint_server.collision.movement.moves import scale_fits
from hitpoint_server.collision.queries.single import heading
from hitpoint_server.collision.state.changes import normalised, turn_by_angle
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.build.checks import too_far, vector_in_space
from hitpoint_server.geometry.pose import IDENTITY, Quat
from hitpoint_server.geometry.slide.types import AUTOMATIC, NO_WALKER, Walker
from hitpoint_server.geometry.vectors import ZERO, Vec3
from hitpoint_server.level.actors.large_shapes import build_or_share

Orientation = tuple[Quat, float]
"""A rotation, and in 2D its angle as given."""

UNROTATED: Orientation = (IDENTITY, 0.0)

_MOST_SHARED_POINTS, _MOST_SHARED_POLYGONS = 64, 1024
_COMPACT = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


class Space:
    def __init__(self, dimensions: int, limits: LevelLimits) -> None:
        self.dimensions, self.limits = dimensions, limits
        self._max_coordinate = limits.max_coordinate
        self._polygons: dict[bytes, BuiltShape] = {}

    def vector(self, field: str, vector: tuple[float, ...] | None) -> Vec3:
        return ZERO if vector is None else vector_in_space(field, vector, self.dimensions)

    def point(self, field: str, vector: tuple[float, ...] | None) -> Vec3:
        if vector is None:
            return ZERO
        x, y, z = point = vector_in_space(field, vector, self.dimensions)
        limit = self._max_coordinate
        if not (-limit <= x <= limit and -limit <= y <= limit and -limit <= z <= limit):
            raise too_far(field, self.limits)
        return point

    def check_rotation(self, rotation: float | tuple[float, ...]) -> None:
        if isinstance(rotation, tuple) != (self.dimensions == 3):
            wanted = "an angle in radians" if self.dimensions == 2 else "a quaternion [x, y, z, w]"
            raise InvalidInput.at("rotation", f"a rotation in a {self.dimensions}D level is {wanted}")

    def orientation(self, rotation: Any) -> Orientation:
        if rotation is None:
            return UNROTATED
        self.check_rotation(rotation)
        return (normalised(rotation), 0.0) if self.dimensions == 3 else (turn_by_angle(rotation), rotation)

    def shape(self, model: Shape) -> BuiltShape:
        if model.type != "polygon" or len(model.points) > _MOST_SHARED_POINTS:
            return self._build(model)
        # A tile map repeats a few small polygons in thousands of cells, and building one is slow.
        outline = np.asarray(model.points, np.float64).tobytes()
        if (built := self._polygons.get(outline)) is None:
            if len(self._polygons) >= _MOST_SHARED_POLYGONS:
                self._polygons.clear()
            built = self._polygons[outline] = self._build(model)
        return built

    def _build(self, model: Shape) -> BuiltShape:
        try:
            return build_or_share(model, self.dimensions, self.limits)
        except InvalidInput as error:
            raise error.within("shape") from None

    def check_scale(self, scale: float, width: float, field: str = "scale") -> None:
        if not scale_fits(scale, width, self.limits.max_size):
            raise self.too_large(field)

    def too_large(self, field: str) -> InvalidInput:
        limit = f"{self.limits.max_size:.10g}"
        message = f"a scale is at least 1e-12, and can't make a shape wider than max_size, which is {limit}"
        return InvalidInput.at(field, message, "limit_exceeded")

    def data(self, data: JsonValue, field: str = "data") -> JsonValue:
        if data is None:
            return None
        try:
            size = len(_COMPACT.encode(data).encode())
        except ValueError:
            raise InvalidInput.at(field, "it holds NaN, infinity or broken text, which JSON can't carry") from None
        if size > self.limits.max_data_bytes:
            message = f"it takes {size:,} bytes and max_data_bytes is {self.limits.max_data_bytes:,}; keep a key here"
            raise InvalidInput.at(field, message + " and the rest in your backend", "limit_exceeded")
        return data

    def walker(self, character: Character | None) -> Walker:
        if character is None:
            return NO_WALKER
        up = (0.0, 1.0, 0.0) if character.up is None else heading(self.vector("character.up", character.up))
        if up == ZERO:
            raise InvalidInput.at("character.up", "a direction can't be zero")
        snap_distance = AUTOMATIC if character.snap_distance is None else character.snap_distance
        for field, distance in (("step_height", character.step_height), ("snap_distance", snap_distance)):
            if distance > self.limits.max_size:
                raise InvalidInput.at(f"character.{field}", "it is more than max_size", "limit_exceeded")
        return Walker(up, character.step_height, math.cos(character.max_slope), snap_distance)

    def shown(self, vector: Sequence[float]) -> list[float]:
        return list(vector[: self.dimensions])

    def shown_rotation(self, rotation: Sequence[float], angle: float) -> float | list[float]:
        return angle if self.dimensions == 2 else list(rotation)
