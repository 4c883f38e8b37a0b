"""What the routines for each shape take and give. They work in the shape's own frame, before its scale."""

import math
from typing import NamedTuple

from hitpoint_server.geometry.vectors import ZERO, Vec3


class Ray(NamedTuple):
    origin: Vec3
    direction: Vec3
    rounding: float
    """It touches whatever it passes within this distance of. Never zero."""


class Arrival(NamedTuple):
    distance: float
    normal: Vec3
    """Zero where the shape has no side to show, as a point hasn't."""


NEVER = Arrival(math.inf, ZERO)
INSIDE = Arrival(0.0, ZERO)
