"""The engine's answers for a whole trial at once."""

from typing import NamedTuple

import numpy as np

from hitpoint_server.compiled import Span, entry, inlined, local
from hitpoint_server.geometry.contact.columns import (
    Columns,
    book_pair,
    clear_columns,
    fill_row,
    grade_of,
    measure_columns,
)
from hitpoint_server.geometry.contact.cores import UNDECIDED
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


@inlined
def add_pair(columns: Columns, place: int, a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    routine = book_pair(
        columns, place, grade_of(a, pose_a), pose_a.position[0], grade_of(b, pose_b), pose_b.position[0]
    )
    if routine >= 0:
        fill_row(columns, routine, columns.tables[routine].count - 1, a, pose_a, b, pose_b)
    return routine >= 0


@entry
def _find_in_columns(
    a: Shape, poses_a: Span[Pose], b: Shape, poses_b: Span[Pose], margin: float, dimensions: int, out: Span[Contact]
) -> None:
    columns = local(Columns)
    clear_columns(columns)
    for row in range(len(out)):
        if not add_pair(columns, row, a, poses_a[row], b, poses_b[row]):
            out[row] = UNDECIDED
    measure_columns(columns, margin, dimensions, out)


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


def contacts_in_columns(a, b, margin):
    """As a pass finds them, for one batch of poses. The depth is infinite for a pair that it would measure alone."""
    found = Span.empty(Contact, len(a.poses.position))
    _find_in_columns(a.built.shape, pose_span(a.poses), b.built.shape, pose_span(b.poses), margin, a.dimensions, found)
    return Contacts(*(found.array[name] for name in Contacts._fields))
