"""Contacts of many balls, capsules and boxes at once, each with the very digits that `convex_contact` gives.

Pairs are dealt into a table for each routine, so the processor never has to guess which comes next. The tables are
laid out in columns, so the compiler can turn the routines of `rounded` into vector instructions.
"""

from typing import Annotated

from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined
from hitpoint_server.geometry.contact.box_capsule import box_capsule_contact
from hitpoint_server.geometry.contact.boxes import box_box_contact
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.rounded import (
    between_aligned,
    between_box_and_ball,
    between_capsules,
    is_aligned,
    is_tied,
    out_of_frame,
    reported,
)
from hitpoint_server.geometry.pose import IDENTITY, Pose, relative_pose, rotate, to_world
from hitpoint_server.geometry.shape import BOX, CAPSULE, Contact, Shape
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, largest, times

# An odd number of cache lines, so that the columns don't all compete for the same few places in the cache.
ROWS = 136

ALIGNED, _CAPSULES, _BOX_AND_BALL, _BOX_AND_CAPSULE, _BOXES = range(5)

# A grade is a shape's kind, or _OTHER for any that has no table, and a bit that says whether it is not aligned.
_OTHER, ASKEW = BOX + 1, 4
_KIND_BITS = ASKEW - 1
assert _OTHER <= _KIND_BITS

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
    rounding: _Column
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
def grade_of(shape: Shape, pose: Pose) -> int:
    """All that booking needs to know of a shape, so that its caller can keep that close at hand."""
    kind = _OTHER if (shape.kind > BOX) | (largest(shape.centre) > 0.0) else shape.kind
    return kind | ASKEW * (not is_aligned(shape, pose))


@inlined
def book_pair(columns: Columns, place: int, grade_a: int, x_a: float, grade_b: int, x_b: float) -> int:
    """Gives one of at most ROWS pairs the next row of a table, and says which table. -1 if it has to be measured alone.

    It is the cheap half of the work, so that `fill_row` can go a table at a time, and needn't wait to learn which.
    """
    kind_a, kind_b, is_askew = grade_a & _KIND_BITS, grade_b & _KIND_BITS, (grade_a | grade_b) & ASKEW != 0
    if (max(kind_a, kind_b) == _OTHER) | (x_a == x_b and is_askew and kind_a == kind_b):
        return -1
    # Sums, since a branch here would often be guessed wrong. Past _CAPSULES, routines go by the simpler shape's kind.
    routine = is_askew * (_CAPSULES + (max(kind_a, kind_b) - CAPSULE) * (1 + min(kind_a, kind_b)))
    table = columns.tables[routine]
    row = table.count
    swapped = 2 * kind_a < 2 * kind_b + (x_a > x_b)
    table.places[row], table.swapped[row], table.count = place, swapped, row + 1
    return routine


@inlined
def fill_row(columns: Columns, routine: int, row: int, a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> None:
    table = columns.tables[routine]
    swapped = table.swapped[row]
    _put(table.sides[swapped], row, a, pose_a, True)
    _put(table.sides[1 - swapped], row, b, pose_b, True)


@inlined
def add_unturned_pair(columns: Columns, place: int, a: Shape, position_a: Vec3, b: Shape, position_b: Vec3) -> None:
    """Books and fills at once, for balls and boxes that are neither rotated nor scaled. So were all before `place`."""
    table = columns.tables[ALIGNED]
    _put(table.sides[0], place, a, Pose(position_a, IDENTITY, 1.0), False)
    _put(table.sides[1], place, b, Pose(position_b, IDENTITY, 1.0), False)
    table.places[place], table.swapped[place], table.count = place, 0, place + 1


@entry
def measure_columns(columns: Columns, margin: float, dimensions: int, contacts: Span[Contact]) -> None:
    """Puts each pair's contact in its place. A rare one is UNDECIDED, and has to be measured alone."""
    flat = dimensions == 2
    _measure(columns.tables[ALIGNED], ALIGNED, margin, flat)
    _measure(columns.tables[_CAPSULES], _CAPSULES, margin, flat)
    _measure(columns.tables[_BOX_AND_BALL], _BOX_AND_BALL, margin, flat)
    for routine in range(_BOX_AND_CAPSULE, _BOXES + 1):
        _measure_in_frames(columns.tables[routine], routine, margin, flat)
    for routine in range(len(columns.tables)):
        table = columns.tables[routine]
        for row in range(table.count):
            normal = along(ZERO, _read(table.normal, row), 1.0 - 2.0 * table.swapped[row])
            contacts[table.places[row]] = Contact(table.depth[row], _read(table.point, row), normal)


@inlined
def _measure(table: _Table, routine: int, margin: float, flat: bool) -> None:
    """Inlined with constants, so that each routine gets a loop of its own."""
    for row in range(table.count):
        (a, pose_a), (b, pose_b) = _placed(table.sides[0], row), _placed(table.sides[1], row)
        rounding = slack(a, pose_a) + slack(b, pose_b)
        reach = margin + rounding
        if routine == ALIGNED:
            contact = between_aligned(a, pose_a, b, pose_b, reach, flat)
            contact = UNDECIDED if is_tied(contact, pose_a, pose_b) else contact
        elif routine == _CAPSULES:
            contact = between_capsules(a, pose_a, b, pose_b, reach, flat, False)
        else:
            contact = between_box_and_ball(a, pose_a, b, pose_b, reach, flat)
        _write_contact(table, row, reported(contact, 1.0, reach, rounding))


@inlined
def _measure_in_frames(table: _Table, routine: int, margin: float, flat: bool) -> None:
    """These routines take one pair at a time. The way into the box's frame, and the way back, take many."""
    boxes, others = table.sides[0], table.sides[1]
    for row in range(table.count):
        (a, pose_a), (b, pose_b) = _placed(boxes, row), _placed(others, row)
        relative, table.rounding[row] = relative_pose(pose_a, pose_b), slack(a, pose_a) + slack(b, pose_b)
        _put(others, row, b, relative, True)
    for row in range(table.count if routine == _BOX_AND_CAPSULE else 0):
        b, relative = _placed(others, row)
        _write(table.point, row, to_world(relative, b.centre))
        _write(table.normal, row, rotate(relative.rotation, times(b.half, relative.scale)))
    for row in range(table.count):
        (b, (offset, rotation, scale)), rounding = _placed(others, row), table.rounding[row]
        half, reach = times(_read(boxes.half, row), boxes.scale[row]), margin + rounding
        if routine == _BOX_AND_CAPSULE:
            centre, half_core = _read(table.point, row), _read(table.normal, row)
            contact = box_capsule_contact(half, centre, half_core, b.radius * scale, reach, flat)
        else:
            contact = box_box_contact(half, offset, rotation, times(b.half, scale), reach, rounding, flat)
        _write_contact(table, row, contact)
    for row in range(table.count):
        in_frame, rounding = (
            Contact(table.depth[row], _read(table.point, row), _read(table.normal, row)),
            table.rounding[row],
        )
        contact = out_of_frame(_placed(boxes, row)[1], in_frame)
        _write_contact(table, row, reported(contact, 1.0, margin + rounding, rounding))


@inlined
def _write_contact(table: _Table, row: int, contact: Contact) -> None:
    table.depth[row] = contact.depth
    _write(table.point, row, contact.point)
    _write(table.normal, row, contact.normal)


@inlined
def _put(side: _Side, row: int, shape: Shape, pose: Pose, with_rotation: bool) -> None:
    _write(side.position, row, pose.position)
    _write(side.half, row, shape.half)
    side.scale[row], side.radius[row] = pose.scale, shape.radius
    if with_rotation:
        x, y, z, side.rotation_w[row] = pose.rotation
        _write(side.rotation, row, (x, y, z))


@inlined
def _placed(side: _Side, row: int) -> tuple[Shape, Pose]:
    """The shape's kind is not kept, since the table says it."""
    x, y, z = _read(side.rotation, row)
    pose = Pose(_read(side.position, row), (x, y, z, side.rotation_w[row]), side.scale[row])
    return Shape(_OTHER, ZERO, _read(side.half, row), side.radius[row], 0), pose


@inlined
def _read(vectors: _Vectors, row: int) -> Vec3:
    return (vectors.x[row], vectors.y[row], vectors.z[row])


@inlined
def _write(vectors: _Vectors, row: int, vector: Vec3) -> None:
    vectors.x[row], vectors.y[row], vectors.z[row] = vector
