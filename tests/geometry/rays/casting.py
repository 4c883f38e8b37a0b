"""Casts many rays at one placed shape, and carries points between its frame and the level's."""

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span, entry
from hitpoint_server.geometry.build import build_shape
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.ray import cast_ray
from hitpoint_server.geometry.shape import Hit, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3

AT_ORIGIN = Pose(ZERO, IDENTITY, 1.0)


@entry
def _cast_all(
    shape: Shape, pose: Pose, origins: Span[Vec3], directions: Span[Vec3], limit: float, dimensions: int, out: Span[Hit]
) -> None:
    for row in range(len(out)):
        out[row] = cast_ray(shape, pose, origins[row], directions[row], limit, dimensions)


def in_space(vectors):
    vectors = np.atleast_2d(np.asarray(vectors, float))
    return np.pad(vectors, ((0, 0), (0, 3 - vectors.shape[1])))


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def cast(model, dimensions, origins, directions, pose=AT_ORIGIN, max_distance=np.inf):
    built = build_shape(model, dimensions, LevelLimits())
    origins, directions = np.broadcast_arrays(in_space(origins), unit(in_space(directions)))
    hits = Span.empty(Hit, len(origins))
    _cast_all(built.shape, pose, Span(origins.copy()), Span(directions.copy()), max_distance, dimensions, hits)
    return hits.array


def random_pose(rng, dimensions, remoteness, scale):
    turn = Rotation.random(rng=rng) if dimensions == 3 else Rotation.from_euler("z", rng.uniform(-4, 4))
    position = in_space(rng.normal(size=dimensions) * remoteness)[0]
    return Pose(tuple(position), tuple(turn.as_quat()), scale)


def turned(pose, vectors):
    return Rotation.from_quat(pose.rotation).apply(in_space(vectors))


def placed(pose, points):
    return turned(pose, points) * pose.scale + pose.position
