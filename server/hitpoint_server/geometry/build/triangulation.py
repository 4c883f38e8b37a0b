"""Cuts a concave polygon into triangles, or says where its outline crosses itself."""

import numpy as np
import shapely
from numpy.typing import NDArray

from hitpoint_protocol.errors import InvalidInput

Points = NDArray[np.complex128]
Indexes = NDArray[np.intp]

# Shapely clips ears, in time that grows with the cube of a winding corridor's length. Longer outlines are halved first.
_MOST_POINTS_AT_ONCE = 1500
_MOST_CUTS_TRIED = 200


def triangulate(outline: Points, numbers: Indexes) -> NDArray[np.int32]:
    """Counter-clockwise triangles, as indexes into the outline. `numbers` are its points' places in the input."""
    polygon = shapely.Polygon(_pairs(outline))
    if not polygon.is_valid:
        raise _crossing(outline, numbers, shapely.is_valid_reason(polygon))
    # Any triangle within a simple polygon has its corners in the outline's own order.
    return np.sort(_triangles(outline), axis=1).astype(np.int32)


def _triangles(outline: Points) -> Indexes:
    polygon = shapely.Polygon(_pairs(outline))
    if len(outline) > _MOST_POINTS_AT_ONCE and (cut := _even_cut(outline, polygon)):
        first, last = cut
        sides = np.arange(first, last + 1), np.r_[: first + 1, last : len(outline)]
        return np.concatenate([side[_triangles(outline[side])] for side in sides])
    return _indexes_of(shapely.constrained_delaunay_triangles(polygon), outline).reshape(-1, 4)[:, :3]


def _even_cut(outline: Points, polygon: shapely.Polygon) -> tuple[int, int] | None:
    """Two points that see each other inside the polygon, with a tenth or more of the others on each side."""
    edges = np.sort(_indexes_of(shapely.delaunay_triangles(polygon, only_edges=True), outline).reshape(-1, 2), axis=1)
    unevenness = np.abs((edges[:, 1] - edges[:, 0]) / len(outline) - 0.5)
    best = np.argsort(unevenness, kind="stable")[:_MOST_CUTS_TRIED]
    for first, last in edges[best[unevenness[best] <= 0.4]].tolist():
        if shapely.relate_pattern(polygon, shapely.LineString(_pairs(outline[[first, last]])), "1**F**F**"):
            return first, last
    return None


def _pairs(points: Points) -> NDArray[np.float64]:
    return points.view(np.float64).reshape(-1, 2)


def _indexes_of(figure: shapely.Geometry, outline: Points) -> Indexes:
    order = np.argsort(outline)
    return order[np.searchsorted(outline[order], shapely.get_coordinates(figure).view(np.complex128).ravel())]


def _crossing(outline: Points, numbers: Indexes, reason: str) -> InvalidInput:
    """Names the edge nearest to the place in Shapely's reason, which reads "Self-intersection[x y]"."""
    x, y = map(float, reason.partition("[")[2].rstrip("]").split())
    starts = np.roll(outline, 1)
    edges, onward = outline - starts, complex(x, y) - starts
    edge = np.abs(onward - edges * np.clip((onward / edges).real, 0.0, 1.0)).argmin()
    first, second = sorted((numbers[edge - 1], numbers[edge]))
    message = (
        f"the outline crosses or touches itself at ({x:.10g}, {y:.10g}), on the edge between this point and "
        f"points[{second}]; list the points in order around it, or split it into simple polygons"
    )
    return InvalidInput.at(f"points[{first}]", message)
