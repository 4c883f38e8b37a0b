"""Vectors, as tuples: they live in registers."""

import math

from hitpoint_server.compiled import inlined

Vec3 = tuple[float, float, float]

ZERO: Vec3 = (0.0, 0.0, 0.0)


@inlined
def add(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] + b[0], a[1] + b[1], a[2] + b[2])


@inlined
def subtract(a: Vec3, b: Vec3) -> Vec3:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


@inlined
def negate(a: Vec3) -> Vec3:
    return (-a[0], -a[1], -a[2])


@inlined
def times(a: Vec3, factor: float) -> Vec3:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


@inlined
def along(start: Vec3, direction: Vec3, distance: float) -> Vec3:
    return (start[0] + direction[0] * distance, start[1] + direction[1] * distance, start[2] + direction[2] * distance)


@inlined
def dot(a: Vec3, b: Vec3) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def cross(a: Vec3, b: Vec3) -> Vec3:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


@inlined
def length(a: Vec3) -> float:
    return math.sqrt(dot(a, a))


@inlined
def absolute(a: Vec3) -> Vec3:
    return (abs(a[0]), abs(a[1]), abs(a[2]))


@inlined
def lesser(a: float, b: float) -> float:
    """`min` in one instruction: the builtin spends several on NaN, and much longer to compile."""
    return a if a < b else b


@inlined
def greater(a: float, b: float) -> float:
    return a if a > b else b


@inlined
def minimum(a: Vec3, b: Vec3) -> Vec3:
    return (lesser(a[0], b[0]), lesser(a[1], b[1]), lesser(a[2], b[2]))


@inlined
def maximum(a: Vec3, b: Vec3) -> Vec3:
    return (greater(a[0], b[0]), greater(a[1], b[1]), greater(a[2], b[2]))


@inlined
def largest(a: Vec3) -> float:
    """The greatest magnitude among the components."""
    return greater(abs(a[0]), greater(abs(a[1]), abs(a[2])))


@inlined
def same(a: Vec3, b: Vec3) -> bool:
    return a[0] == b[0] and a[1] == b[1] and a[2] == b[2]
