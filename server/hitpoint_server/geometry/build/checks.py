"""The refusals that several shapes share."""

import math
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_protocol.shapes import Rows
from hitpoint_server.geometry.vectors import Vec3

Floats = NDArray[np.float64]


def check_count(field: str, count: int, things: str, most: int, limit: str) -> None:
    if count > most:
        message = f"{count:,} {things} are more than the {most:,} that {limit} allows; simplify or split the shape"
        raise InvalidInput.at(field, message, "limit_exceeded")


def check_width(field: str, width: float, limits: LevelLimits) -> None:
    if width > limits.max_size:
        message = f"the shape is {width:.10g} wide and max_size is {limits.max_size:.10g}; shrink or split it"
        raise InvalidInput.at(field, message, "limit_exceeded")


def too_far(field: str, limits: LevelLimits) -> InvalidInput:
    message = f"it lies beyond max_coordinate, which is {limits.max_coordinate:.10g}; bring it nearer to the origin"
    return InvalidInput.at(field, message, "limit_exceeded")


def vector_in_space(field: str, vector: tuple[float, ...], dimensions: int) -> Vec3:
    if len(vector) != dimensions:
        raise InvalidInput.at(field, f"a {dimensions}D level needs {dimensions} numbers here, not {len(vector)}")
    return (vector[0], vector[1], vector[2] if dimensions == 3 else 0.0)


def own_table(rows: Rows, dtype: DTypeLike) -> NDArray[Any]:
    """A read-only copy, so that nothing the caller does to its array can reach a kernel."""
    table = np.array(rows, dtype, order="C")
    table.flags.writeable = False
    return table


def coordinates(field: str, rows: Rows, limits: LevelLimits) -> Floats:
    table = own_table(rows, np.float64)
    if max(table.max(), -table.min()) > limits.max_coordinate:
        row, column = np.argwhere(np.abs(table) > limits.max_coordinate)[0]
        raise too_far(f"{field}[{row}][{column}]", limits)
    return table


def part_values(given: Rows | None, part: str, *counts: int) -> NDArray[np.int64] | None:
    """A shape's `values`, which come in one list, or in rows if there are two `counts`."""
    if given is None:
        return None
    values, wanted = own_table(given, np.int64), math.prod(counts)
    if values.shape not in (counts, (wanted,)):
        has, needs = (" rows of ".join(f"{count:,}" for count in it) for it in (values.shape, counts))
        message = f"it has {has} and the shape has {needs if values.ndim == 2 else f'{wanted:,}'}"
        raise InvalidInput.at("values", f"{message}; give one for each {part}")
    return values
