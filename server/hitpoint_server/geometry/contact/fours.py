"""Four vectors at once, for routines that try the same thing on each of several edges or faces."""

import math

from hitpoint_server.compiled import Span, inlined
from hitpoint_server.compiled.quads import (
    Mask,
    Quad,
    each_greater,
    each_lesser,
    first_of,
    least_of,
    load_quad,
    quad,
    where,
)
from hitpoint_server.geometry.vectors import Vec3

Four = tuple[Quad, Quad, Quad]
"""The x, the y and the z of four vectors."""


@inlined
def four_of(vector: Vec3) -> Four:
    x, y, z = vector
    return (quad(x, x, x, x), quad(y, y, y, y), quad(z, z, z, z))


@inlined
def four_along(starts: Four, direction: Vec3, distances: Quad) -> Four:
    x, y, z = direction
    return (starts[0] + distances * x, starts[1] + distances * y, starts[2] + distances * z)


@inlined
def four_dot(vectors: Four, other: Vec3) -> Quad:
    return vectors[0] * other[0] + vectors[1] * other[1] + vectors[2] * other[2]


@inlined
def four_squared(vectors: Four) -> Quad:
    return vectors[0] * vectors[0] + vectors[1] * vectors[1] + vectors[2] * vectors[2]


@inlined
def four_absolute(vectors: Four) -> Four:
    return (abs(vectors[0]), abs(vectors[1]), abs(vectors[2]))


@inlined
def four_clamp(values: Quad, limit: float) -> Quad:
    return each_greater(-limit, each_lesser(values, limit))


@inlined
def four_where(mask: Mask, chosen: Four, otherwise: Four) -> Four:
    x, y, z = otherwise
    return (where(mask, chosen[0], x), where(mask, chosen[1], y), where(mask, chosen[2], z))


@inlined
def first_of_four(mask: Mask, vectors: Four) -> Vec3:
    return (first_of(mask, vectors[0]), first_of(mask, vectors[1]), first_of(mask, vectors[2]))


@inlined
def each_difference(a: Four, b: Four) -> Four:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


@inlined
def each_along(starts: Four, directions: Four, distances: Quad) -> Four:
    x, y, z = directions
    return (starts[0] + distances * x, starts[1] + distances * y, starts[2] + distances * z)


@inlined
def each_dot(a: Four, b: Four) -> Quad:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def each_cross(a: Four, b: Four) -> Four:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


@inlined
def place_of_least(values: Span[float], count: int) -> int:
    """The first such place. The values after `count`, up to a multiple of four, must be infinite."""
    least, places = quad(math.inf, math.inf, math.inf, math.inf), quad(0.0, 1.0, 2.0, 3.0)
    best = places
    for block in range((count + 3) >> 2):
        four = load_quad(values, 4 * block)
        best, least, places = where(four < least, places, best), each_lesser(four, least), places + 4.0
    return int(least_of(where(least <= least_of(least), best, math.inf)))
