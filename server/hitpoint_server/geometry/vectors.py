"""Vectors, as tuples: they live in registers."""

import math

from hitpoint_server.compiled import inlined

Vec3 = tuple[float, float, float]

ZERO: Vec3 = (0.0, 0.0, 0.0)

# Below this a squared length is about to underflow, and dividing by it is unsafe.
VANISHING = 1e-280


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


@inlined
def clamp(value: float, limit: float) -> float:
    """The nearest value between `-limit` and `limit`."""
    return greater(-limit, lesser(value, limit))


@inlined
def reciprocal(squared_length: float) -> float:
    """Zero for a vector with no length, so that projecting on to it gives nothing."""
    return 1.0 / squared_length if squared_length > VANISHING else 0.0


@inlined
def unit(a: Vec3) -> Vec3:
    """Zero for a vector with no length."""
    squared = dot(a, a)
    size = math.sqrt(squared) if squared > VANISHING else math.inf
    # Dividing, unlike multiplying by a reciprocal, gives exactly 1 along an axis.
    return (a[0] / size, a[1] / size, a[2] / size)


@inlined
def reject(a: Vec3, direction: Vec3) -> Vec3:
    """The part of `a` at right angles to `direction`. A second pass removes the rounding of the first."""
    scale = -reciprocal(dot(direction, direction))
    once = along(a, direction, dot(a, direction) * scale)
    return along(once, direction, dot(once, direction) * scale)


@inlined
def perpendicular(a: Vec3) -> Vec3:
    """Some vector at right angles to `a`, never zero, and in the plane z = 0."""
    return (a[1], -a[0], 0.0) if a[0] * a[0] + a[1] * a[1] > VANISHING else (1.0, 0.0, 0.0)


@inlined
def plane_normal(first_edge: Vec3, second_edge: Vec3) -> Vec3:
    """The unit normal of a triangle, true to both edges even in a sliver. Zero if there is no area."""
    return unit(cross(first_edge, reject(second_edge, first_edge)))
