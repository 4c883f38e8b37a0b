"""Contacts of many balls, capsules and boxes at once, each with the very digits that `convex_contact` gives.

Pairs are dealt into a table for each routine, so the processor never has to guess which comes next. The tables are
laid out in columns, so the compiler can turn the routines of `rounded` into vector instructions.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined
from hitpoint_server.geometry.contact.convex import contact_within
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.rounded import (
    between_aligned,
    between_box_and_ball,
    between_capsules,
    is_aligned,
    is_tied,
    reported,
)
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE, Contact, Shape
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, largest

# An odd number of cache lines, so that the columns don't all compete for the same few places in the cache.
ROWS = 136

_ALIGNED, _CAPSULES, _BOX_AND_BALL, _BOX_AND_CAPSULE, _BOXES = range(5)

assert (BALL, BOX) == (0, 2)  # So `add_unturned_pair` can tell them from all other kinds by one mask.

_Column = Annotated[Span[float], Inline(ROWS)]


class _Vectors(Struct):
    x: _Column
    y: _Column
    z: _Column


class _Side(Struct):
    position: _Vectors
    rotation: _Vectors
    rotation_w: _Column
    scale: _Column
    half: _Vectors
    radius: _Column


class _Table(Struct):
    sides: Annotated[Span[_Side], Inline(2)]
    """In the order that `convex_contact` would put them in."""
    depth: _Column
    point: _Vectors
    normal: _Vectors
    places: Annotated[Span[Int32], Inline(ROWS)]
    swapped: Annotated[Span[Int32], Inline(ROWS)]
    count: int


class Columns(Struct):
    tables: Annotated[Span[_Table], Inline(_BOXES + 1)]


@inlined
def clear_columns(columns: Columns) -> None:
    for routine in range(len(columns.tables)):
        columns.tables[routine].count = 0


@inlined
def add_pair(columns: Columns, place: int, a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    """Takes one of at most ROWS pairs, unless it is of a kind that is measured alone."""
    aligned, alike = is_aligned(a, pose_a) & is_aligned(b, pose_b), a.kind == b.kind
    has_no_order = alike & (pose_a.position[0] == pose_b.position[0]) & (not aligned)
    if (max(a.kind, b.kind) > BOX) | has_no_order | (largest(a.centre) + largest(b.centre) > 0.0):
        return False
    # Sums, since a branch here would often be guessed wrong. Past _CAPSULES, routines go by the simpler shape's kind.
    past_capsules = (max(a.kind, b.kind) - CAPSULE) * (1 + min(a.kind, b.kind))
    table = columns.tables[(not aligned) * (_CAPSULES + past_capsules)]
    row, swapped = table.count, int((a.kind < b.kind) | (alike & (pose_a.position[0] > pose_b.position[0])))
    _put(table.sides[swapped], row, a, pose_a)
    _put(table.sides[1 - swapped], row, b, pose_b)
    table.places[row], table.swapped[row], table.count = place, swapped, row + 1
    return True


@inlined
def add_unturned_pair(columns: Columns, place: int, a: Shape, position_a: Vec3, b: Shape, position_b: Vec3) -> bool:
    """`add_pair` for shapes that are neither rotated nor scaled. It takes only balls and boxes, which need no order."""
    if (a.kind | b.kind) & ~BOX:
        return False
    table = columns.tables[_ALIGNED]
    row = table.count
    _put_unturned(table.sides[0], row, a, position_a, 1.0)
    _put_unturned(table.sides[1], row, b, position_b, 1.0)
    table.places[row], table.swapped[row], table.count = place, 0, row + 1
    return True


@entry
def measure_columns(columns: Columns, margin: float, dimensions: int, contacts: Span[Contact]) -> None:
    """Puts each pair's contact in its place. A rare one is UNDECIDED, and has to be measured alone."""
    _measure(columns.tables[_ALIGNED], _ALIGNED, BOX, BOX, margin, dimensions)
    _measure(columns.tables[_CAPSULES], _CAPSULES, CAPSULE, CAPSULE, margin, dimensions)
    _measure(columns.tables[_BOX_AND_BALL], _BOX_AND_BALL, BOX, BALL, margin, dimensions)
    _measure(columns.tables[_BOX_AND_CAPSULE], _BOX_AND_CAPSULE, BOX, CAPSULE, margin, dimensions)
    _measure(columns.tables[_BOXES], _BOXES, BOX, BOX, margin, dimensions)
    for routine in range(len(columns.tables)):
        table = columns.tables[routine]
        for row in range(table.count):
            normal = along(ZERO, _read(table.normal, row), 1.0 - 2.0 * table.swapped[row])
            contacts[table.places[row]] = Contact(table.depth[row], _read(table.point, row), normal)


@inlined
def _measure(table: _Table, routine: int, kind_a: int, kind_b: int, margin: float, dimensions: int) -> None:
    """Inlined with constants, so that each routine gets a loop of its own."""
    for row in range(table.count):
        (a, pose_a), (b, pose_b) = _placed(table.sides[0], row, kind_a), _placed(table.sides[1], row, kind_b)
        rounding = slack(a, pose_a) + slack(b, pose_b)
        reach, flat = margin + rounding, dimensions == 2
        if routine == _ALIGNED:
            contact = between_aligned(a, pose_a, b, pose_b, reach, flat)
            contact = UNDECIDED if is_tied(contact, pose_a, pose_b) else contact
        elif routine == _CAPSULES:
            contact = between_capsules(a, pose_a, b, pose_b, reach, flat, False)
        elif routine == _BOX_AND_BALL:
            contact = between_box_and_ball(a, pose_a, b, pose_b, reach, flat)
        else:
            contact = contact_within(a, pose_a, b, pose_b, margin, rounding, dimensions)
        table.depth[row], point, normal = reported(contact, 1.0, reach, rounding)
        _write(table.point, row, point)
        _write(table.normal, row, normal)


@inlined
def _put_unturned(side: _Side, row: int, shape: Shape, position: Vec3, scale: float) -> None:
    _write(side.position, row, position)
    _write(side.half, row, shape.half)
    side.scale[row], side.radius[row] = scale, shape.radius


@inlined
def _put(side: _Side, row: int, shape: Shape, pose: Pose) -> None:
    x, y, z, side.rotation_w[row] = pose.rotation
    _write(side.rotation, row, (x, y, z))
    _put_unturned(side, row, shape, pose.position, pose.scale)


@inlined
def _placed(side: _Side, row: int, kind: int) -> tuple[Shape, Pose]:
    x, y, z = _read(side.rotation, row)
    pose = Pose(_read(side.position, row), (x, y, z, side.rotation_w[row]), side.scale[row])
    return Shape(kind, ZERO, _read(side.half, row), side.radius[row], 0), pose


@inlined
def _read(vectors: _Vectors, row: int) -> Vec3:
    return (vectors.x[row], vectors.y[row], vectors.z[row])


@inlined
def _write(vectors: _Vectors, row: int, vector: Vec3) -> None:
    vectors.x[row], vectors.y[row], vectors.z[row] = vector
