"""Where rays meet shapes, by methods that the engine doesn't use: bisection, Shapely, and a scan of every triangle.

Each oracle works in the shape's own frame, and gives distances and normals. A miss is at infinity.
"""

import numpy as np
import shapely
from scipy.spatial import ConvexHull

from hitpoint_protocol import shapes
from tests.geometry.rays.casting import in_space, unit

FARTHEST = 50.0


def first_hits(model, dimensions, origins, directions):
    match model:
        case shapes.Mesh() | shapes.Heightfield():
            return _by_triangles(triangles_of(model), origins, directions)
        case shapes.Polygon() | shapes.Polyline() | shapes.Tiles() | shapes.Segment():
            return _by_shapely(figure_of(model), origins[:, :2], directions[:, :2])
    return _by_bisection(_convex_function(model, dimensions), origins, directions)


def triangles_of(model):
    if isinstance(model, shapes.Mesh):
        return np.asarray(model.vertices, float)[np.asarray(model.triangles)]
    heights = np.asarray(model.heights, float)
    rows, columns = np.indices(heights.shape)
    grid = np.stack([columns * model.cell_size[0], heights, rows * model.cell_size[1]], axis=-1)
    halves = [np.stack([grid[:-1, :-1], side, grid[1:, 1:]], axis=2) for side in (grid[:-1, 1:], grid[1:, :-1])]
    return np.concatenate(halves).reshape(-1, 3, 3)


def figure_of(model):
    match model:
        case shapes.Polygon():
            return shapely.Polygon(model.points)
        case shapes.Polyline():
            return shapely.LineString(model.points)
        case shapes.Segment():
            return shapely.LineString([model.start, model.end])
    cells = np.argwhere(np.asarray(model.rows))[:, ::-1]
    return shapely.union_all(shapely.box(*(cells * model.cell_size).T, *((cells + 1) * model.cell_size).T))


def _convex_function(model, dimensions):
    """One that is negative within the shape and positive without."""
    match model:
        case shapes.Circle() | shapes.Sphere():
            return lambda points: np.linalg.norm(points, axis=1) - model.radius
        case shapes.Box():
            return lambda points: (np.abs(points[:, :dimensions]) - np.array(model.size) / 2).max(axis=1)
        case shapes.Capsule():
            end = np.array([0, model.height / 2 - model.radius, 0])
            return lambda points: np.linalg.norm(points - np.clip(points, -end, end), axis=1) - model.radius
        case shapes.Cylinder():
            return lambda points: np.maximum(
                np.hypot(points[:, 0], points[:, 2]) - model.radius, np.abs(points[:, 1]) - model.height / 2
            )
    planes = ConvexHull(model.points).equations
    return lambda points: (points @ planes[:, :3].T + planes[:, 3]).max(axis=1)


def _by_bisection(function, origins, directions):
    def at(distances):
        return function(origins + directions * distances[:, None])

    low, high = np.zeros(len(origins)), np.full(len(origins), FARTHEST)
    for _ in range(50):
        first, second = (2 * low + high) / 3, (low + 2 * high) / 3
        falling = at(first) > at(second)
        low, high = np.where(falling, first, low), np.where(falling, high, second)
    outside, inside, hits = np.zeros(len(origins)), low, at(low) <= 0
    for _ in range(55):
        middle = (outside + inside) / 2
        within = at(middle) <= 0
        outside, inside = np.where(within, outside, middle), np.where(within, middle, inside)
    points = origins + directions * outside[:, None]
    slopes = np.column_stack([function(points + step) - function(points - step) for step in 1e-7 * np.eye(3)])
    return np.where(hits, outside, np.inf), slopes / 2e-7


def _by_shapely(figure, origins, directions):
    rays = shapely.linestrings(np.stack([origins, origins + FARTHEST * directions], axis=1))
    distances = shapely.distance(shapely.points(origins), shapely.intersection(rays, figure))
    lines = shapely.get_parts(figure.boundary if figure.area else figure)
    edges = np.concatenate([np.stack([line.coords[:-1], line.coords[1:]], axis=1) for line in lines])
    points = shapely.points(origins + directions * np.nan_to_num(distances)[:, None])
    met = edges[shapely.distance(points[:, None], shapely.linestrings(edges)).argmin(axis=1)]
    normals = np.cross(in_space(met[:, 1] - met[:, 0]), [0, 0, 1])
    return np.nan_to_num(distances, nan=np.inf), _facing(normals, in_space(directions))


def _by_triangles(triangles, origins, directions):
    """Solves origin + distance * direction = corner + u * first edge + v * second edge."""
    edges = triangles[:, 1:] - triangles[:, :1]
    columns = np.broadcast_arrays(-directions[:, None], edges[:, 0], edges[:, 1])
    offsets = origins[:, None] - triangles[:, 0]
    distances, u, v = np.linalg.solve(np.stack(columns, axis=-1), offsets[..., None])[..., 0].transpose(2, 0, 1)
    distances = np.where((distances >= 0) & (u >= 0) & (v >= 0) & (u + v <= 1), distances, np.inf)
    return distances.min(axis=1), _facing(np.cross(edges[:, 0], edges[:, 1])[distances.argmin(axis=1)], directions)


def _facing(normals, directions):
    return unit(normals) * -np.sign((normals * directions).sum(axis=1, keepdims=True))
