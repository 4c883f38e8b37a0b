"""Rays against shapes that list their corners: polygons, and every many-part shape.

Corners are seen from the ray, which then is the z axis. A triangle is hit if it surrounds that axis beyond doubt, or if
one of its edges comes within the rounding of it. So no ray fits between two triangles, however they were welded.
"""

import math

from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.parts.layout import Part, load_corners
from hitpoint_server.geometry.parts.walk import PartWalk, next_ahead, start_ahead
from hitpoint_server.geometry.ray.rays import NEVER, Arrival, Ray
from hitpoint_server.geometry.ray.slabs import head_start
from hitpoint_server.geometry.shape import HULL, Hull, Shape, Work
from hitpoint_server.geometry.tolerances import LEVEL, SKIMMING
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    cross,
    dot,
    greater,
    lesser,
    perpendicular,
    plane_normal,
    reciprocal,
    subtract,
    times,
    unit,
)


class FaceCast(Struct):
    ray: Ray
    """Moved on by `start`, from which `distance` and `limit` are measured."""
    start: float
    limit: float
    right: Vec3
    up: Vec3
    distance: float
    normal: Vec3


@entry
def ray_faces(ray: Ray, shape: Shape, limit: float, dimensions: int, work: Work) -> Arrival:
    cast = local(FaceCast)
    if not start_faces(cast, ray, shape, limit):
        return NEVER
    if shape.kind == HULL:
        _try_edges(cast, view(Hull, shape.address).points, 0, ZERO)
    else:
        walk = local(PartWalk)
        start_ahead(walk, shape, origin_bounds(cast), ray.direction)
        while cast.distance > 0.0 and next_ahead(walk, search_limit(cast)):
            work.remaining -= 1
            try_part(cast, shape, walk.index, dimensions)
    return arrival_of(cast)


@inlined
def start_faces(cast: FaceCast, ray: Ray, shape: Shape, limit: float) -> bool:
    """Says whether the ray comes near the shape at all."""
    start, direction = head_start(ray, shape.centre, shape.half), ray.direction
    if start > limit or start == math.inf:
        return False
    cast.ray, cast.start, cast.limit = (
        Ray(along(ray.origin, direction, start), direction, ray.rounding),
        start,
        limit - start,
    )
    cast.right = unit(perpendicular(direction))
    cast.up, cast.distance, cast.normal = cross(direction, cast.right), math.inf, ZERO
    return True


@inlined
def origin_bounds(cast: FaceCast) -> Bounds:
    return padded(Bounds(cast.ray.origin, cast.ray.origin), 2.0 * cast.ray.rounding)


@inlined
def search_limit(cast: FaceCast) -> float:
    return lesser(cast.limit, cast.distance + cast.ray.rounding)


@inlined
def try_part(cast: FaceCast, shape: Shape, index: int, dimensions: int) -> None:
    part = local(Part)
    load_corners(part, shape, index)
    if dimensions == 3:
        _try_triangle(cast, part.corners.part(0, 3))
    else:
        _try_edges(cast, part.corners.part(0, part.count), part.inner_edges, ZERO)


@inlined
def arrival_of(cast: FaceCast) -> Arrival:
    # A face that is met edge on has no side toward the caster.
    shows_a_side = cast.distance > 0.0 and dot(cast.normal, cast.ray.direction) < -LEVEL
    return Arrival(cast.start + cast.distance, cast.normal if shows_a_side else ZERO)


@inlined
def _seen(cast: FaceCast, corner: Vec3) -> Vec3:
    offset = subtract(corner, cast.ray.origin)
    return (dot(offset, cast.right), dot(offset, cast.up), dot(offset, cast.ray.direction))


@kernel
def _offer(cast: FaceCast, distance: float, normal: Vec3) -> None:
    """Keeps the nearest hit. Of the faces that meet there, it keeps the one that is turned most to the caster."""
    _, direction, rounding = cast.ray
    more_facing = dot(normal, direction) < dot(cast.normal, direction)
    if distance < cast.distance - rounding or (distance <= cast.distance + rounding and more_facing):
        cast.normal = normal
    cast.distance = lesser(distance, cast.distance)


@inlined
def _side_of(start: Vec3, end: Vec3, rounding: float) -> tuple[float, float]:
    """Twice the signed area between an edge and the ray, and how much of that the rounding could account for."""
    x, y = end[0] - start[0], end[1] - start[1]
    return start[0] * y - start[1] * x, rounding * (abs(x) + abs(y))


@inlined
def _try_triangle(cast: FaceCast, corners: Span[Vec3]) -> None:
    a, b, c, rounding = _seen(cast, corners[0]), _seen(cast, corners[1]), _seen(cast, corners[2]), cast.ray.rounding
    of_a, doubt_a = _side_of(b, c, rounding)
    of_b, doubt_b = _side_of(c, a, rounding)
    of_c, doubt_c = _side_of(a, b, rounding)
    left = (of_a > doubt_a) | (of_b > doubt_b) | (of_c > doubt_c)
    if left & ((of_a < -doubt_a) | (of_b < -doubt_b) | (of_c < -doubt_c)):
        return
    normal = plane_normal(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
    slope = dot(normal, cast.ray.direction)
    normal, whole = times(normal, -math.copysign(1.0, slope)), of_a + of_b + of_c
    # Stretching the areas narrows the doubt to well within what the edges will catch.
    stretch = math.copysign(16.0, whole)
    if (of_a * stretch > doubt_a) & (of_b * stretch > doubt_b) & (of_c * stretch > doubt_c):
        distance = a[2] + (of_b * (b[2] - a[2]) + of_c * (c[2] - a[2])) / whole
        if abs(distance) * greater(abs(slope), SKIMMING) <= rounding:
            cast.distance = 0.0
        elif distance > 0.0:
            _offer(cast, distance, normal)
    else:
        _try_edges(cast, corners, 0, normal)


@kernel
def _try_edges(cast: FaceCast, corners: Span[Vec3], inner_edges: int, face_normal: Vec3) -> None:
    """Tries the outline of a flat, convex part. In 2D `face_normal` is zero, and each edge has its own."""
    squared_rounding = cast.ray.rounding * cast.ray.rounding
    behind = ahead = False
    end = _seen(cast, corners[0])
    for edge in range(len(corners)):
        following = edge + 1 if edge + 1 < len(corners) else 0
        start, end = end, _seen(cast, corners[following])
        is_inner, inner_edges = inner_edges & 1, inner_edges >> 1
        run = subtract(end, start)
        touch = _nearest(start, run, (run[0], run[1], 0.0))
        if _squared_aside(touch) > squared_rounding:
            continue
        to_origin = _nearest(start, run, run)
        if dot(to_origin, to_origin) <= squared_rounding:
            behind = ahead = True
        # Of an edge that runs along the ray, the nearer end is touched first.
        first = start if start[2] < end[2] else end
        distance = first[2] if greater(_squared_aside(start), _squared_aside(end)) <= squared_rounding else touch[2]
        behind, ahead = behind | (distance <= 0.0), ahead | (distance > 0.0)
        if distance > 0.0 and not is_inner:
            own_normal = unit(perpendicular(subtract(corners[following], corners[edge])))
            _offer(cast, distance, face_normal if dot(face_normal, face_normal) > 0.0 else own_normal)
    if behind and ahead:
        cast.distance = 0.0


@inlined
def _squared_aside(point: Vec3) -> float:
    return point[0] * point[0] + point[1] * point[1]


@inlined
def _nearest(start: Vec3, run: Vec3, measured: Vec3) -> Vec3:
    """The point of an edge that is nearest to zero, counting only the axes that `measured` has kept of its run."""
    return along(start, run, greater(0.0, lesser(-dot(start, measured) * reciprocal(dot(measured, measured)), 1.0)))
