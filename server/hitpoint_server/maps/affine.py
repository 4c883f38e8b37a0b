"""Transforms of the plane."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Pair = tuple[float, float]
Points = NDArray[np.float64]


class Affine(NamedTuple):
    """Takes (x, y) to `x * x_axis + y * y_axis + origin`."""

    x_axis: Pair = (1.0, 0.0)
    y_axis: Pair = (0.0, 1.0)
    origin: Pair = (0.0, 0.0)

    def __matmul__(self, first: "Affine") -> "Affine":
        return Affine(self.vector(*first.x_axis), self.vector(*first.y_axis), self.point(*first.origin))

    def vector(self, x: float, y: float) -> Pair:
        return x * self.x_axis[0] + y * self.y_axis[0], x * self.x_axis[1] + y * self.y_axis[1]

    def point(self, x: float, y: float) -> Pair:
        along_x, along_y = self.vector(x, y)
        return along_x + self.origin[0], along_y + self.origin[1]

    def vectors(self, vectors: ArrayLike) -> Points:
        rows = np.asarray(vectors, dtype=np.float64)
        return rows[:, :1] * self.x_axis + rows[:, 1:] * self.y_axis

    def linear(self) -> "Affine":
        return Affine(self.x_axis, self.y_axis)


def shifted(x: float, y: float) -> Affine:
    return Affine(origin=(x, y))


def scaled(x: float, y: float) -> Affine:
    return Affine((x, 0.0), (0.0, y))


def turned(degrees: float) -> Affine:
    """From +x toward +y. Quarter turns are exact, so that turned tiles still meet their neighbours."""
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    if degrees % 90 == 0:
        cosine, sine = round(cosine), round(sine)
    return Affine((cosine, sine), (-sine, cosine))
