"""The shortest way out of a cylinder, where an expanding polytope can't find it.

Near a cylinder's axis every way out through the side is about as short, and flat faces would have to follow the whole
curve to tell which is the shortest. But that way is at right angles to an axis or an edge. Seen along that crease the
problem is 2D, and the roundness can be taken off as a radius.
"""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.contact.cores import Axis, wider
from hitpoint_server.geometry.contact.cylinders import UP
from hitpoint_server.geometry.contact.support import Difference, difference_support
from hitpoint_server.geometry.pose import rotate, to_local
from hitpoint_server.geometry.shape import BOX, CYLINDER, HULL, Hull, Shape
from hitpoint_server.geometry.vectors import (
    VANISHING,
    ZERO,
    Vec3,
    along,
    cross,
    dot,
    greater,
    negate,
    perpendicular,
    reject,
    subtract,
    unit,
)

# Arcs halve, or nearly, and one narrower than 2**-25 is settled, so the stack stays far lower than this.
_MOST_PENDING = 64
_MOST_SPLITS = 500

# In a hull with more points than this, only the edges that face along the best axis so far are tried.
_MOST_CORNERS = 32

# A point within this part of a cylinder's radius from its axis counts as on it.
_ON_AXIS = 2.0**-10

# How far to each side of an axis to look for the ends of the edge that it leans on.
_TILT = 0.25

# A slope is measured over this angle, at which its error from curvature is about that from rounding.
_NUDGE = 2.0**-24
_NEWTON_STEPS = 8


class _Arcs(Struct):
    """A stack of directions around the crease. Each two neighbours bound an arc that is still to be searched."""

    normals: Annotated[Span[Vec3], Inline(_MOST_PENDING)]
    points: Annotated[Span[Vec3], Inline(_MOST_PENDING)]
    count: int
    crease: Vec3
    radius: float
    best: Axis


@inlined
def _widest_around(difference: Difference, crease: Vec3, best: Axis) -> Axis:
    """The widest axis at right angles to a unit `crease`, or `best` if that is wider."""
    arcs = local(_Arcs)
    arcs.count, arcs.crease, arcs.best = 0, crease, best
    # A tilted disc looks like an ellipse, which is nowhere sharper than this radius.
    disc_a = difference.a.half[0] * difference.scale_a * (difference.a.kind == CYLINDER)
    disc_b = difference.b.half[0] * difference.pose_b.scale * (difference.b.kind == CYLINDER)
    facing_b = dot(crease, rotate(difference.pose_b.rotation, UP))
    arcs.radius = disc_a * crease[1] * crease[1] + disc_b * facing_b * facing_b
    normal = unit(perpendicular(crease))
    for _ in range(5):
        _push(arcs, difference, normal)
        normal = cross(normal, crease)
    normals, points = arcs.normals, arcs.points
    for _ in range(_MOST_SPLITS):
        top = arcs.count - 1
        if top == 0:
            break
        extent, normal = _least_extent(crease, normals[top], points[top], normals[top - 1], points[top - 1])
        if extent + arcs.radius >= -arcs.best.gap - difference.tolerance or arcs.count == _MOST_PENDING:
            arcs.count = top
        else:
            _push(arcs, difference, normal)
            normals[top], normals[top + 1] = normals[top + 1], normals[top]
            points[top], points[top + 1] = points[top + 1], points[top]
    return arcs.best


@kernel
def _push(arcs: _Arcs, difference: Difference, normal: Vec3) -> None:
    point = difference_support(difference, normal)[0]
    arcs.best = wider(arcs.best, Axis(-dot(point, normal), normal))
    arcs.normals[arcs.count], arcs.points[arcs.count] = normal, along(point, normal, -arcs.radius)
    arcs.count += 1


@inlined
def _least_extent(crease: Vec3, first: Vec3, on_first: Vec3, last: Vec3, on_last: Vec3) -> tuple[float, Vec3]:
    """The direction inside an arc in which the farthest points of its two ends reach least far, and how far that is."""
    least, direction = math.inf, first
    for sideways in (subtract(on_last, on_first), cross(on_first, crease), cross(on_last, crease)):
        normal = unit(cross(reject(sideways, crease), crease))
        extent = greater(dot(normal, on_first), dot(normal, on_last))
        if extent < least and dot(cross(first, normal), crease) > 0.0 and dot(cross(normal, last), crease) > 0.0:
            least, direction = extent, normal
    return least, direction


@kernel
def is_on_axis(difference: Difference, normal: Vec3) -> bool:
    """Whether one core is a cylinder, and the other lists its edges and meets it, along `normal`, with a point that
    lies on its axis. The polytope would then run out of room, and the creases are sure to have the answer."""
    a, b = difference.a, difference.b
    point, on_a = difference_support(difference, normal)
    if a.kind == CYLINDER and b.kind != CYLINDER:
        other, radius, corner = b, a.half[0] * difference.scale_a, subtract(on_a, point)
    elif b.kind == CYLINDER and a.kind != CYLINDER:
        other, radius, corner = a, b.half[0], to_local(difference.pose_b, on_a)
    else:
        return False
    return _edge_count(other) > 0 and greater(abs(corner[0]), abs(corner[2])) <= _ON_AXIS * radius


@entry
def widest_by_creases(difference: Difference, best: Axis) -> Axis:
    """Improves on an axis between two cores, of which one or both are cylinders."""
    up_a, up_b = UP, rotate(difference.pose_b.rotation, UP)
    up = up_a if difference.a.kind == CYLINDER else up_b
    for cap in (up_a, negate(up_a), up_b, negate(up_b)):
        best = wider(best, Axis(-dot(difference_support(difference, cap)[0], cap), cap))
    of_a = _edge_count(difference.a)
    listed = of_a + _edge_count(difference.b)
    for index in range(listed + 2):
        if index < of_a:
            crease = _edge(difference.a, index)
        elif index < listed:
            crease = rotate(difference.pose_b.rotation, _edge(difference.b, index - of_a))
        else:
            crease = _edge_under(difference, best.normal, up)
        if dot(crease, crease) > 0.0:
            best = _widest_around(difference, crease, best)
    return _between_rims(difference, best) if difference.a.kind == difference.b.kind else best


@inlined
def _between_rims(difference: Difference, best: Axis) -> Axis:
    """Two rims meet on no crease, but smoothly, so Newton's method finds where the way out leans to neither side."""
    normal = best.normal
    for _ in range(_NEWTON_STEPS):
        left = unit(perpendicular(normal))
        right = cross(normal, left)
        gap, x, y = _lean(difference, normal, left, right)
        best = wider(best, Axis(gap, normal))
        by_left = _lean(difference, unit(along(normal, left, _NUDGE)), left, right)
        by_right = _lean(difference, unit(along(normal, right, _NUDGE)), left, right)
        xx, yx, xy, yy = by_left[1] - x, by_left[2] - y, by_right[1] - x, by_right[2] - y
        determinant = xx * yy - xy * yx
        if determinant <= VANISHING:
            break
        step = _NUDGE / determinant
        normal = unit(along(along(normal, left, (xy * y - yy * x) * step), right, (yx * x - xx * y) * step))
        if normal == ZERO:
            break
    return best


@kernel
def _lean(difference: Difference, normal: Vec3, left: Vec3, right: Vec3) -> Vec3:
    """The gap along a normal, and how far to two sides of it the farthest point lies."""
    point = difference_support(difference, normal)[0]
    aside = reject(point, normal)
    return (-dot(point, normal), dot(aside, left), dot(aside, right))


@kernel
def _edge_count(shape: Shape) -> int:
    if shape.kind != HULL:
        return 3 if shape.kind == BOX else 1
    count = len(view(Hull, shape.address).points)
    return count * count if count <= _MOST_CORNERS else 0


@kernel
def _edge(shape: Shape, index: int) -> Vec3:
    """The direction of an edge or an axis, or zero. A hull lists no edges, so any two of its points may be one."""
    if shape.kind == HULL:
        points = view(Hull, shape.address).points
        start, end = index // len(points), index % len(points)
        return unit(subtract(points[end], points[start])) if start < end else ZERO
    if shape.kind == BOX:
        return (1.0 * (index == 0), 1.0 * (index == 1), 1.0 * (index == 2))
    return UP if shape.kind == CYLINDER else unit(shape.half)


@inlined
def _edge_under(difference: Difference, normal: Vec3, up: Vec3) -> Vec3:
    """The direction of the edge, of the shape that isn't the cylinder, which faces along `normal`."""
    high, high_a = difference_support(difference, along(normal, up, _TILT))
    low, low_a = difference_support(difference, along(normal, up, -_TILT))
    of_a = subtract(high_a, low_a)
    return unit(subtract(of_a, subtract(high, low)) if difference.a.kind == CYLINDER else of_a)
