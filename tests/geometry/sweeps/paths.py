"""Sweeps for a whole trial at once, and their slow twin: the gap to the whole volume that a shape passes through."""

from itertools import product
from typing import NamedTuple

import numpy as np

from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit, Shape, Work
from hitpoint_server.geometry.sweep import sweep
from hitpoint_server.geometry.vectors import ZERO, Vec3
from tests.geometry.exactness.axes import widest_gap
from tests.geometry.exactness.engine import contacts, pose_span
from tests.geometry.exactness.solids import across, unit


class Hits(NamedTuple):
    distance: np.ndarray
    point: np.ndarray
    normal: np.ndarray
    started_inside: np.ndarray


@entry
def _sweep_all(
    a: Shape,
    poses_a: Span[Pose],
    directions: Span[Vec3],
    lengths: Span[float],
    b: Shape,
    poses_b: Span[Pose],
    skin: float,
    dimensions: int,
    out: Span[Hit],
) -> None:
    work = local(Work)
    work.remaining = 2**62
    for row in range(len(out)):
        out[row] = sweep(a, poses_a[row], directions[row], lengths[row], b, poses_b[row], skin, ZERO, dimensions, work)


def sweeps(trial, directions, lengths, skin):
    a, b, found = trial.a, trial.b, Span.empty(Hit, len(trial))
    path = Span(np.ascontiguousarray(directions)), Span(lengths)
    _sweep_all(a.built.shape, pose_span(a.poses), *path, b.built.shape, pose_span(b.poses), skin, a.dimensions, found)
    return Hits(*(found.array[name] for name in Hits._fields))


def moved(body, motions):
    return body.at(body.poses._replace(position=body.poses.position + motions))


def _extruded(solid, directions, lengths):
    motion, way = (directions * lengths[:, None])[:, None], directions[:, None]
    return solid._replace(
        corners=np.hstack([solid.corners, solid.corners + motion]),
        edge_starts=np.hstack([solid.edge_starts, solid.edge_starts + motion, solid.corners]),
        edges=np.hstack([solid.edges, solid.edges, np.broadcast_to(way, solid.corners.shape)]),
        normals=np.hstack([solid.normals, unit(np.cross(way, across(solid.edges, way)))]),
    )


def least_gap_on_the_way(trial, directions, lengths):
    """Negative if `a` passes into `b`. A swept cylinder has no list of features, so its path is sampled instead."""
    a, b = trial.a, trial.b
    if a.solids[0].disc or b.solids[0].disc:
        samples = (moved(a, directions * (lengths * part)[:, None]) for part in np.linspace(0, 1, 33))
        return np.min([-contacts(sample, b).depth for sample in samples], axis=0)
    volumes = [_extruded(solid.placed(a.poses, trial.origin), directions, lengths) for solid in a.solids]
    others = [solid.placed(b.poses, trial.origin) for solid in b.solids]
    return np.min([widest_gap(*pair, trial.dimensions, None) for pair in product(volumes, others)], axis=0)
