"""A shape as kernels see it, and the answers that they give about shapes."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import Span, Struct
from hitpoint_server.geometry.vectors import ZERO, Vec3

BALL = 0  # A point, circle or sphere: `radius` around the origin.
CAPSULE = 1  # A segment or capsule: `radius` around the line from `centre - half` to `centre + half`.
BOX = 2  # From `-half` to `half`.
CYLINDER = 3  # Along y. `half` is (radius, half the height, radius), and `radius` is 0.
HULL = 4  # The convex hull of a `Hull`'s points. In 2D they run counter-clockwise.
PARTS = 5  # Many convex parts in a tree: a concave polygon, or scenery.


class Shape(NamedTuple):
    """A convex shape is a core grown by `radius`. Every shape's core lies within `centre` plus or minus `half`."""

    kind: int
    centre: Vec3
    half: Vec3
    radius: float
    address: int
    """Of a HULL's or PARTS' struct, which is immutable and shared."""


class Hull(Struct):
    points: Span[Vec3]


class Contact(NamedTuple):
    """Moving `b` by `normal * depth` parts it from `a`. A negative depth is a gap, with `point` midway across it."""

    depth: float
    point: Vec3
    normal: Vec3


NO_CONTACT = Contact(-math.inf, ZERO, ZERO)


class Hit(NamedTuple):
    """Where a ray or a sweep first meets a shape. `normal` is that shape's, facing the caster."""

    distance: float
    point: Vec3
    normal: Vec3
    started_inside: bool


NO_HIT = Hit(math.inf, ZERO, ZERO, False)


class Work(Struct):
    """A budget of tests between convex parts. A routine that overspends it stops early, and its answer is void."""

    remaining: int
