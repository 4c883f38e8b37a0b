"""The engine's answers for a whole trial at once."""

from typing import NamedTuple

import numpy as np

from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Contact, Shape, Work


class Contacts(NamedTuple):
    depth: np.ndarray
    point: np.ndarray
    normal: np.ndarray


@entry
def _find_all(
    a: Shape,
    poses_a: Span[Pose],
    b: Shape,
    poses_b: Span[Pose],
    margins: Span[float],
    dimensions: int,
    out: Span[Contact],
) -> None:
    work = local(Work)
    work.remaining = 2**62
    for row in range(len(out)):
        out[row] = find_contact(a, poses_a[row], b, poses_b[row], margins[row], dimensions, work)


def pose_span(poses):
    span = Span.empty(Pose, len(poses.position))
    span.array["position"], span.array["rotation"], span.array["scale"] = poses
    return span


def contacts(a, b, margin=np.inf):
    """Between two bodies, pose by pose."""
    count = len(a.poses.position)
    margins, found = Span(np.full(count, margin, float)), Span.empty(Contact, count)
    _find_all(a.built.shape, pose_span(a.poses), b.built.shape, pose_span(b.poses), margins, a.dimensions, found)
    return Contacts(*(found.array[name] for name in Contacts._fields))
