"""The distance between two cores, or a point in both: Gilbert, Johnson and Keerthi's walk toward the origin.

The simplex is reduced by Wolfe's rule, which compares no distances, and solved by Gram-Schmidt, which stays accurate
in slivers. Shapes of very different sizes make little else.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, inlined
from hitpoint_server.geometry.contact.cores import NO_AXIS, Axis, wider
from hitpoint_server.geometry.contact.support import Difference, difference_support
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    cross,
    dot,
    length,
    negate,
    reciprocal,
    reject,
    subtract,
    times,
    unit,
)

# Polytopes take about five steps. A cylinder's rim against another's takes up to a hundred.
MOST_STEPS = 200

Weights = tuple[float, float, float, float]


class Simplex(Struct):
    """Up to four points of a difference, and the weights that give the point among them nearest to the origin."""

    points: Annotated[Span[Vec3], Inline(4)]
    on_a: Annotated[Span[Vec3], Inline(4)]
    weights: Annotated[Span[float], Inline(4)]
    count: int
    nearest: Vec3


@inlined
def approach(difference: Difference, simplex: Simplex, first_guess: Vec3, limit: float) -> Axis:
    """Brings the simplex as near to the origin as it can come, and gives the widest axis met on the way.

    It stops early at an axis wider than `limit`.
    """
    best, normal = NO_AXIS, first_guess
    simplex.count, simplex.nearest = 0, ZERO
    for _ in range(MOST_STEPS):
        point, on_a = difference_support(difference, normal)
        best = wider(best, Axis(-dot(point, normal), normal))
        count, before = simplex.count, simplex.nearest
        if best.gap > limit or (count > 0 and length(before) - best.gap <= difference.tolerance):
            break
        simplex.points[count], simplex.on_a[count] = point, on_a
        simplex.weights[count], simplex.count = 0.0, count + 1
        _reduce(simplex)
        if length(simplex.nearest) <= difference.tolerance or simplex.nearest == before:
            break
        normal = negate(unit(simplex.nearest))
    return best


@inlined
def nearest_on_a(simplex: Simplex) -> Vec3:
    first = point = simplex.on_a[0]
    for index in range(1, simplex.count):
        point = along(point, subtract(simplex.on_a[index], first), simplex.weights[index])
    return point


@inlined
def _reduce(simplex: Simplex) -> None:
    """Moves the weights toward those of the nearest point in the simplex's span, dropping each that falls to zero."""
    weights = simplex.weights
    for _ in range(4):
        simplex.nearest, wanted = _nearest_in_span(simplex)
        step, spent = 1.0, -1
        for index in range(simplex.count):
            if wanted[index] <= 0.0:
                until_zero = weights[index] / (weights[index] - wanted[index]) if weights[index] > 0.0 else 0.0
                if until_zero <= step:
                    step, spent = until_zero, index
        for index in range(simplex.count):
            weights[index] = wanted[index] + (1.0 - step) * (weights[index] - wanted[index])
        if spent < 0:
            return
        simplex.count -= 1
        for index in range(spent, simplex.count):
            simplex.points[index], simplex.on_a[index] = simplex.points[index + 1], simplex.on_a[index + 1]
            weights[index] = weights[index + 1]


@inlined
def _nearest_in_span(simplex: Simplex) -> tuple[Vec3, Weights]:
    """The point nearest to the origin on the line, plane or space through the simplex, and its weights."""
    base = simplex.points[0]
    if simplex.count == 1:
        return base, (1.0, 0.0, 0.0, 0.0)
    first = subtract(simplex.points[1], base)
    nearest = on_line = reject(base, first)
    rest, by_second, by_third = base, 0.0, 0.0
    if simplex.count > 2:
        second = subtract(simplex.points[2], base)
        upright = reject(second, first)
        normal = cross(first, upright)
        nearest = times(normal, dot(on_line, normal) * reciprocal(dot(normal, normal)))
        if simplex.count == 4:
            third = subtract(simplex.points[3], base)
            height = dot(third, normal)
            by_third = -dot(on_line, normal) / height if height != 0.0 else 0.0
            nearest, rest, on_line = ZERO, along(base, third, by_third), along(on_line, third, by_third)
        # Not from `base`, whose rounding would drown this weight when the line all but hits the origin.
        by_second = -dot(on_line, upright) * reciprocal(dot(upright, upright))
        rest = along(rest, second, by_second)
    by_first = -dot(rest, first) * reciprocal(dot(first, first))
    return nearest, (1.0 - by_first - by_second - by_third, by_first, by_second, by_third)
