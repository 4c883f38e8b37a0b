"""Polygons. A convex one is a hull, and a concave one is cut into triangles."""

import math
from collections import deque
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol import shapes
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.build.assembly import (
    Assembly,
    assemble_hull,
    assemble_parts,
    boxes_around,
    extent_of,
    in_space,
)
from hitpoint_server.geometry.build.checks import check_count, coordinates
from hitpoint_server.geometry.parts.layout import POLYGON, Parts
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING, SAME_POINT

# Points are complex numbers here: they sort and compare as one value, and a product gives the turn between two edges.
_Points = NDArray[np.complex128]
_Edges = TypeVar("_Edges", complex, _Points)


def build_polygon(polygon: shapes.Polygon, dimensions: int, limits: LevelLimits) -> Assembly:
    check_count("points", len(polygon.points), "points", limits.max_shape_points, "max_shape_points")
    given = coordinates("points", polygon.points, limits)
    vertices, points = in_space(given), given.view(np.complex128).ravel()
    extent, magnitude = extent_of("points", vertices, vertices, limits), float(np.abs(given).max())
    kept = np.flatnonzero(np.abs(points - _previous(points)) > SAME_POINT * magnitude)
    kept = _without_strokes(points, kept, POSITION_ROUNDING * magnitude)
    if _is_flat(points[kept], POSITION_ROUNDING * magnitude):
        raise InvalidInput.at("points", 'the polygon has no area; give three points not in a line, or use a "segment"')
    spokes = points[kept] - points[0]
    if (_previous(spokes).conj() * spokes).imag.sum() < 0.0:
        kept = kept[::-1]
    outline, vertices = points[kept], vertices[kept]
    if _is_convex(outline, POSITION_ROUNDING * magnitude):
        return assemble_hull(vertices, extent, given)
    # Only concave polygons need Shapely, which is slow to import.
    from hitpoint_server.geometry.build.triangulation import triangulate

    triangles = triangulate(outline, kept)
    is_inner = (np.roll(triangles, -1, axis=1) - triangles) % len(outline) != 1
    inner_edges: Span[int] = Span((is_inner @ (1, 2, 4)).astype(np.uint8))
    parts = Parts(kind=POLYGON, vertices=Span(vertices), indexes=Span(triangles.ravel()), inner_edges=inner_edges)
    return assemble_parts(parts, extent, boxes_around(*vertices[triangles.T]), {"points": given})


def _previous(points: _Points) -> _Points:
    return np.concatenate((points[-1:], points[:-1]))


def _turns_back(before: _Edges, after: _Edges, rounding: float) -> Any:
    turn = before.conjugate() * after
    return (turn.real <= 0.0) & (abs(turn.imag) <= rounding * (abs(before) + abs(after)))


def _without_strokes(points: _Points, kept: NDArray[np.intp], rounding: float) -> NDArray[np.intp]:
    """Drops the points at which the outline goes back the way that it came. Snapping to a grid leaves such strokes."""
    edges = points[kept] - _previous(points[kept])
    if not _turns_back(_previous(edges), edges, rounding).any():
        return kept
    places, ring, sound = points.tolist(), deque(kept.tolist()), 0
    while sound < len(ring) > 2:
        before, here, after = places[ring[-1]], places[ring[0]], places[ring[1]]
        if _turns_back(here - before, after - here, rounding):
            ring.popleft()
            ring.rotate(1)
            sound = max(min(sound - 1, len(ring) - 2), 0)  # Both of its neighbours have a new turn.
        else:
            ring.rotate(-1)
            sound += 1
    return np.sort(ring)


def _is_flat(points: _Points, rounding: float) -> bool:
    if len(points) < 3:
        return True
    spokes = points - points[0]
    longest = spokes[np.abs(spokes).argmax()]
    return bool(np.abs((spokes * longest.conjugate()).imag).max() <= rounding * abs(longest))


def _is_convex(outline: _Points, rounding: float) -> bool:
    """Whether a counter-clockwise outline goes round once, with no dent deeper than rounding."""
    edges = outline - _previous(outline)
    turns = _previous(edges).conj() * edges
    straight_on = (turns.real > 0.0) & (turns.imag >= -rounding * np.abs(edges + _previous(edges)))
    return bool(((turns.imag > 0.0) | straight_on).all() and abs(np.angle(turns).sum() - math.tau) < 1.0)
