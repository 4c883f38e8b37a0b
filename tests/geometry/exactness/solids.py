"""The slow, obvious twin of the geometry: shapes as corners, edges and faces, measured along axes with NumPy.

It reads the protocol's models and shares no code with the engine. Everything works on many poses at once.
"""

from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes

UP = np.array([0.0, 1.0, 0.0])


class Poses(NamedTuple):
    position: np.ndarray
    rotation: np.ndarray
    scale: float

    def rows(self, chosen):
        return Poses(self.position[chosen], self.rotation[chosen], self.scale)

    def matrices(self):
        return Rotation.from_quat(self.rotation).as_matrix()


def in_space(points):
    points = np.asarray(points, float)
    return np.concatenate([points, np.zeros((*points.shape[:-1], 3 - points.shape[-1]))], axis=-1)


def dot(a, b):
    return np.einsum("...i,...i", a, b)


def norm(vectors):
    return np.sqrt(dot(vectors, vectors))


def unit(vectors):
    """Zero stays zero."""
    lengths = norm(vectors)
    return vectors / np.where(lengths > 1e-140, lengths, np.inf)[..., None]


def across(vectors, direction):
    """The part of each vector at right angles to a unit direction. The second pass removes the first one's rounding."""
    for _ in range(2):
        vectors = vectors - dot(vectors, direction)[..., None] * direction
    return vectors


@dataclass(frozen=True)
class Solid:
    """The hull of `corners`, grown by a ball of `radius` and by a disc of radius `disc` around its own y axis."""

    corners: np.ndarray
    edges: np.ndarray
    faces: np.ndarray
    radius: float = 0.0
    disc: float = 0.0

    def placed(self, poses, origin):
        """Measured from `origin`, so that no digit is lost far out in the level."""
        turns = poses.matrices().transpose(0, 2, 1)
        corners = (self.corners * poses.scale) @ turns + (poses.position - origin)[:, None]
        starts, ends = self.corners[self.edges[:, 0]], self.corners[self.edges[:, 1]]
        first, second, third = self.corners[self.faces].transpose(1, 0, 2)
        normals = unit(np.cross(second - first, across(third - first, unit(second - first))))
        return Placed(
            corners,
            corners[:, self.edges[:, 0]],
            unit(ends - starts) @ turns,
            normals @ turns,
            turns[:, 1],
            self.radius * poses.scale,
            self.disc * poses.scale,
        )


class Placed(NamedTuple):
    """A solid in each of many poses. The first index of every array is the pose."""

    corners: np.ndarray
    edge_starts: np.ndarray
    edges: np.ndarray
    normals: np.ndarray
    up: np.ndarray
    radius: float
    disc: float

    def extent(self, axes):
        """How far the solid reaches along each of a pose's unit axes."""
        reach = (self.corners @ axes.transpose(0, 2, 1)).max(axis=1) + self.radius
        return reach + self.disc * norm(np.cross(axes, self.up[:, None])) if self.disc else reach


def hull_of(points, dimensions, radius=0.0, disc=0.0):
    corners = np.unique(in_space(points), axis=0)
    if len(corners) <= 4:
        edges, faces = list(combinations(range(len(corners)), 2)), list(combinations(range(len(corners)), 3))
    else:
        # Stretched to a cube, since Qhull merges a sliver's faces. Joggling lets it take flat sets.
        spread = corners[:, :dimensions] - corners[:, :dimensions].mean(axis=0)
        simplices = ConvexHull(np.linalg.svd(spread, full_matrices=False)[0], qhull_options="QJ").simplices
        edges = sorted({pair for simplex in simplices.tolist() for pair in combinations(sorted(simplex), 2)})
        faces = simplices
    faces = faces if dimensions == 3 else []
    return Solid(corners, np.array(edges, int).reshape(-1, 2), np.array(faces, int).reshape(-1, 3), radius, disc)


def box_corners(half):
    signs = np.stack(np.meshgrid(*[[-1.0, 1.0]] * len(half), indexing="ij"), axis=-1).reshape(-1, len(half))
    return signs * half


def solid_of(model, dimensions):
    """A convex model as a solid."""
    match model:
        case shapes.Point():
            return hull_of([[0, 0]], dimensions)
        case shapes.Segment():
            return hull_of([model.start, model.end], dimensions)
        case shapes.Circle() | shapes.Sphere():
            return hull_of([[0, 0]], dimensions, radius=model.radius)
        case shapes.Capsule():
            return hull_of(np.outer([-1, 1], UP) * (model.height / 2 - model.radius), dimensions, radius=model.radius)
        case shapes.Cylinder():
            return hull_of(np.outer([-1, 1], UP) * model.height / 2, dimensions, disc=model.radius)
        case shapes.Box():
            corners = in_space(box_corners(np.array(model.size) / 2))
            edges = [(i, j) for i, j in combinations(range(len(corners)), 2) if (i ^ j).bit_count() == 1]
            faces = [(0, 1, 2), (0, 2, 4), (0, 4, 1)] if dimensions == 3 else []
            return Solid(corners, np.array(edges), np.array(faces, int).reshape(-1, 3))
    return hull_of(model.points, dimensions)


def triangles_of(model):
    """The corners of a mesh's or a heightfield's triangles, but for those with no area."""
    if isinstance(model, shapes.Mesh):
        corners = np.asarray(model.vertices, float)[np.asarray(model.triangles)]
        return corners[norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])) > 0]
    heights = np.asarray(model.heights, float)
    rows, columns = np.indices(heights.shape)
    grid = np.stack([columns * model.cell_size[0], heights, rows * model.cell_size[1]], axis=-1)
    near, right, behind, far = grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]
    halves = [np.stack([near, side, far], axis=2) for side in (right, behind)]
    return np.concatenate(halves).reshape(-1, 3, 3)


def is_convex(model):
    if isinstance(model, shapes.Polygon):
        outline = shapely.Polygon(model.points)
        return outline.convex_hull.area - outline.area <= 1e-14 * outline.area
    return not model.scenery


def convex_parts(model):
    """Convex models whose union is this one."""
    match model:
        case _ if is_convex(model):
            return [model]
        case shapes.Polygon():
            triangles = shapely.constrained_delaunay_triangles(shapely.Polygon(model.points)).geoms
            return [shapes.Polygon(points=shapely.get_coordinates(each)[:3]) for each in triangles if each.area > 0]
        case shapes.Polyline():
            return [shapes.Segment(start=start, end=end) for start, end in pairwise(np.asarray(model.points).tolist())]
        case shapes.Tiles():
            square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])
            cells = np.argwhere(np.asarray(model.rows))[:, ::-1]
            return [shapes.Polygon(points=(square + cell) * np.array(model.cell_size)) for cell in cells]
    return [shapes.Hull(points=corners) for corners in triangles_of(model)]
