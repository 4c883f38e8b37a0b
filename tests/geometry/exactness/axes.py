"""Signed distances between convex solids, from the gaps along axes.

The gap along any axis is a lower bound on the signed distance, and the widest of all is that distance. Between
polytopes the widest is the normal of some pair of features, and all are tried. A cylinder's rim has no such list, so
there the axes are searched.
"""

import numpy as np

from tests.geometry.exactness.solids import Placed, across, dot, norm, unit

Z = np.array([0.0, 0.0, 1.0])


def gaps_along(a, b, axes):
    """How far `b` lies beyond `a` along each of a pose's unit axes. A zero axis says nothing."""
    return np.where(dot(axes, axes) > 0.5, -b.extent(-axes) - a.extent(axes), -np.inf)


def _flattened(axes):
    return axes.reshape(len(axes), -1, 3)


def face_axes(a, b, dimensions):
    """The normals of the faces of the two solids' difference, one way round."""
    if dimensions == 2:
        return np.cross(np.concatenate([a.edges, b.edges], axis=1), Z)
    pairs = np.cross(a.edges[:, :, None], across(b.edges[:, None], a.edges[:, :, None]))
    discs = [solid.up[:, None] for solid in (a, b) if solid.disc]
    return np.concatenate([a.normals, b.normals, unit(_flattened(pairs)), *discs], axis=1)


def feature_axes(a, b, dimensions):
    axes = [face_axes(a, b, dimensions), unit(_flattened(b.corners[:, None] - a.corners[:, :, None]))]
    for one, other in ((a, b), (b, a)) if dimensions == 3 else ():
        from_edges = other.corners[:, None] - one.edge_starts[:, :, None]
        axes.append(unit(_flattened(across(from_edges, one.edges[:, :, None]))))
    axes.append(np.broadcast_to(np.eye(3)[:dimensions], (len(a.corners), dimensions, 3)))
    axes = np.concatenate(axes, axis=1)
    return np.concatenate([axes, -axes], axis=1)


def _widest(a, b, axes):
    gaps = gaps_along(a, b, axes)
    rows, best = np.arange(len(axes)), gaps.argmax(axis=1)
    return gaps[rows, best], axes[rows, best]


def _climb(a, b, axis, rng):
    """Tries ever nearer axes, also along the creases at right angles to an edge, where a climb would stall."""
    creases = np.concatenate([a.edges, b.edges, a.up[:, None], b.up[:, None]], axis=1)
    rows = np.arange(len(axis))[:, None]
    for step in np.geomspace(1, 1e-7, 10):
        tried = axis[:, None] + rng.normal(size=(6, 3)) * step
        nearest = creases[rows, np.argsort(abs(dot(creases, axis[:, None])), axis=1)[:, [0, 0, 1, 1, -1, -1]]]
        gap, axis = _widest(a, b, unit(np.concatenate([axis[:, None], tried, across(tried, nearest)], axis=1)))
    return gap


def widest_gap(a, b, dimensions, hint):
    """The signed distance. With a cylinder it is a lower bound, found by climbing from `hint` and from elsewhere."""
    gap, axis = _widest(a, b, feature_axes(a, b, dimensions))
    if not (a.disc or b.disc):
        return gap
    rng = np.random.default_rng(0)
    spread = np.broadcast_to(unit(rng.normal(size=(24, 3))), (len(gap), 24, 3))
    sides = [unit(across(spread, solid.up[:, None])) for solid in (a, b) if solid.disc]
    axis = _widest(a, b, np.concatenate([axis[:, None], spread, *sides], axis=1))[1]
    return np.maximum(_climb(a, b, axis, rng), _climb(a, b, hint, rng))


def distance_to(solid, points, dimensions):
    """How far each pose's point lies outside the solid. Zero or less for a point inside."""
    if solid.disc:
        centre = solid.corners.mean(axis=1)
        beyond_end = abs(dot(points - centre, solid.up)) - norm(solid.corners[:, 0] - centre)
        beyond_side = norm(across(points - centre, solid.up)) - solid.disc
        return np.hypot(np.maximum(beyond_end, 0), np.maximum(beyond_side, 0))
    nothing = np.empty((len(points), 0, 3))
    point = Placed(points[:, None], nothing, nothing, nothing, solid.up, 0.0, 0.0)
    return _widest(solid, point, feature_axes(solid, point, dimensions))[0]


def farthest_point(solid, axis, rng):
    """A point that reaches farthest along each pose's axis: where a whole face does, a corner or a blend of them."""
    heights = dot(solid.corners, axis[:, None])
    size = np.ptp(solid.corners, axis=1).max(axis=1, keepdims=True)
    weights = (heights >= heights.max(axis=1, keepdims=True) - 1e-15 * size) * rng.random(heights.shape)
    weights **= rng.choice([1, 12], (len(axis), 1))
    point = np.einsum("nc,nci->ni", weights / weights.sum(axis=1, keepdims=True), solid.corners)
    outward = across(axis, solid.up)
    on_cap = unit(across(rng.normal(size=axis.shape), solid.up)) * rng.choice([0, 0.5, 1], (len(axis), 1))
    return point + axis * solid.radius + np.where(norm(outward)[:, None] > 1e-15, unit(outward), on_cap) * solid.disc
