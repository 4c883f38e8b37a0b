"""How deeply two cores overlap in 3D: a polytope expands inside their difference until it meets the nearest face.

Every answer is an axis along which the true shapes were measured, so it parts them even if the polytope runs out of
room. The nearest face of the polytope is the proof that no shorter move does.
"""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.compiled.quads import quad, store_quad
from hitpoint_server.geometry.contact.cores import NO_AXIS, Axis, wider
from hitpoint_server.geometry.contact.creases import is_on_axis
from hitpoint_server.geometry.contact.fours import place_of_least
from hitpoint_server.geometry.contact.gjk import Simplex
from hitpoint_server.geometry.contact.support import Difference, difference_support
from hitpoint_server.geometry.vectors import Vec3, dot, perpendicular, plane_normal, subtract, unit

# Only round shapes with nearly the same centre or axis need more than a few dozen.
MOST_POINTS = 1024
_MOST_FACES = 2 * MOST_POINTS
_GONE = math.inf

# After each so many points, it asks whether the curve of a cylinder would take all the rest.
_POINTS_A_LOOK = 24


class _Face(Struct):
    """Edge `i` runs from corner `i` to the next, counter-clockwise from outside, and borders on neighbour `i`."""

    normal: Vec3
    corners: Annotated[Span[Int32], Inline(3)]
    neighbours: Annotated[Span[Int32], Inline(3)]


class _Polytope(Struct):
    points: Annotated[Span[Vec3], Inline(MOST_POINTS)]
    faces: Annotated[Span[_Face], Inline(_MOST_FACES)]
    distances: Annotated[Span[float], Inline(_MOST_FACES + 4)]
    face_count: int
    # The faces that a new point can see, and around them the horizon, by the corner at which each edge starts.
    seen: Annotated[Span[Int32], Inline(_MOST_FACES)]
    horizon_end: Annotated[Span[Int32], Inline(MOST_POINTS)]
    beyond_horizon: Annotated[Span[Int32], Inline(MOST_POINTS)]


@entry
def expand(difference: Difference, simplex: Simplex, limit: float) -> tuple[Axis, bool]:
    """The widest axis of cores whose simplex has reached the origin, and whether it was proved to be the widest.

    It stops early at an axis wider than `limit`, and where only the creases can finish the search.
    """
    polytope = local(_Polytope)
    points, best = polytope.points, NO_AXIS
    for index in range(simplex.count):
        points[index] = simplex.points[index]
    for count in range(simplex.count, MOST_POINTS):
        if count == 4:
            _make_tetrahedron(polytope)
        nearest, distance = 0, 0.0
        if count < 4:
            normal = _out_of_span(points, count)
        else:
            nearest = place_of_least(polytope.distances, polytope.face_count)
            normal, distance = polytope.faces[nearest].normal, polytope.distances[nearest]
        points[count] = difference_support(difference, normal)[0]
        best = wider(best, Axis(-dot(points[count], normal), normal))
        if -best.gap - distance <= 2.0 * difference.tolerance:
            return best, True
        if best.gap > limit or (count % _POINTS_A_LOOK == 0 and is_on_axis(difference, best.normal)):
            break
        if count >= 4 and not _add_point(polytope, count, nearest, 0.125 * difference.tolerance):
            break
    return best, False


@inlined
def _out_of_span(points: Span[Vec3], count: int) -> Vec3:
    """A direction in which to look for the next corner. If the difference has nothing there, the depth is zero."""
    if count == 1:
        return (1.0, 0.0, 0.0)
    edge = subtract(points[1], points[0])
    return unit(perpendicular(edge)) if count == 2 else plane_normal(edge, subtract(points[2], points[0]))


@inlined
def _make_tetrahedron(polytope: _Polytope) -> None:
    points = polytope.points
    if dot(_out_of_span(points, 3), subtract(points[3], points[0])) > 0.0:
        points[0], points[1] = points[1], points[0]
    _set_face(polytope, 0, (0, 1, 2), (1, 2, 3))
    for edge in range(3):
        following, previous = (edge + 1) % 3, (edge + 2) % 3
        _set_face(polytope, 1 + edge, (following, edge, 3), (0, 1 + previous, 1 + following))
    polytope.face_count = 4


@kernel
def _set_face(polytope: _Polytope, index: int, corners: tuple[int, int, int], neighbours: tuple[int, int, int]) -> None:
    face, points = polytope.faces[index], polytope.points
    for place in range(3):
        face.corners[place], face.neighbours[place] = corners[place], neighbours[place]
    base = points[corners[0]]
    face.normal = plane_normal(subtract(points[corners[1]], base), subtract(points[corners[2]], base))
    # A face with no area has no normal, and must never be the nearest.
    polytope.distances[index] = dot(face.normal, base) if dot(face.normal, face.normal) > 0.0 else 1e300


@inlined
def _add_point(polytope: _Polytope, apex: int, first_seen: int, coplanar: float) -> bool:
    """Replaces the faces that a point can see by a cone. Fails if rounding has split their outline in two."""
    seen_count = _remove_seen(polytope, polytope.points[apex], first_seen, coplanar)
    edge_count, start = _trace_horizon(polytope, seen_count)
    if edge_count < 3 or edge_count > seen_count + 2:
        return False
    # The cone takes the places of the faces that have gone, and at most two more.
    places = polytope.seen
    for index in range(seen_count, edge_count):
        places[index] = polytope.face_count
        polytope.face_count += 1
    store_quad(polytope.distances, polytope.face_count, quad(_GONE, _GONE, _GONE, _GONE))
    corner = start
    for index in range(edge_count):
        end, beyond = polytope.horizon_end[corner], polytope.beyond_horizon[corner]
        if (end == start) != (index == edge_count - 1):
            return False
        following = places[0 if end == start else index + 1]
        previous = places[(index if index > 0 else edge_count) - 1]
        _set_face(polytope, places[index], (corner, end, apex), (beyond, following, previous))
        outer = polytope.faces[beyond]
        for edge in range(3):
            if outer.corners[edge] == end:
                outer.neighbours[edge] = places[index]
        corner = end
    return True


@inlined
def _remove_seen(polytope: _Polytope, point: Vec3, first_seen: int, coplanar: float) -> int:
    seen, distances = polytope.seen, polytope.distances
    seen[0], distances[first_seen] = first_seen, _GONE
    visited, count = 0, 1
    while visited < count:
        for edge in range(3):
            neighbour = polytope.faces[seen[visited]].neighbours[edge]
            if dot(polytope.faces[neighbour].normal, point) - distances[neighbour] > coplanar:
                seen[count], distances[neighbour] = neighbour, _GONE
                count += 1
        visited += 1
    return count


@inlined
def _trace_horizon(polytope: _Polytope, seen_count: int) -> tuple[int, int]:
    """Notes each edge between a face that has gone and one that stays. Gives their number, and where one starts."""
    count, start = 0, 0
    for index in range(seen_count):
        face = polytope.faces[polytope.seen[index]]
        for edge in range(3):
            if polytope.distances[face.neighbours[edge]] != _GONE:
                start = face.corners[edge]
                polytope.horizon_end[start] = face.corners[edge + 1 if edge < 2 else 0]
                polytope.beyond_horizon[start] = face.neighbours[edge]
                count += 1
    return count, start
