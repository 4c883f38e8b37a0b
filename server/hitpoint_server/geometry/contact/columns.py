"""Many pairs of balls and unturned boxes at once. Laid out in columns, they go through vector instructions."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined
from hitpoint_server.geometry.contact.convex import aligned_unless_tied
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import BOX, Contact, Shape
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, Vec3

ROWS = 128

_Column = Annotated[Span[float], Inline(ROWS)]


class _Vectors(Struct):
    x: _Column
    y: _Column
    z: _Column


class Side(Struct):
    position: _Vectors
    half: _Vectors
    radius: _Column


class Columns(Struct):
    a: Side
    b: Side
    depth: _Column
    point: _Vectors
    normal: _Vectors


@inlined
def _read(vectors: _Vectors, row: int) -> Vec3:
    return (vectors.x[row], vectors.y[row], vectors.z[row])


@inlined
def _write(vectors: _Vectors, row: int, vector: Vec3) -> None:
    vectors.x[row], vectors.y[row], vectors.z[row] = vector


@inlined
def put_shape(side: Side, row: int, shape: Shape, position: Vec3) -> None:
    """For a ball or a box that is neither turned nor scaled."""
    _write(side.position, row, position)
    _write(side.half, row, shape.half)
    side.radius[row] = shape.radius


@inlined
def _placed(side: Side, row: int) -> tuple[Shape, Pose]:
    return Shape(BOX, ZERO, _read(side.half, row), side.radius[row], 0), Pose(_read(side.position, row), IDENTITY, 1.0)


@inlined
def contact_in(columns: Columns, row: int) -> Contact:
    return Contact(columns.depth[row], _read(columns.point, row), _read(columns.normal, row))


@entry
def measure_columns(columns: Columns, count: int, margin: float, dimensions: int) -> None:
    """Gives each row the very digits that `convex_contact` would, or else UNDECIDED."""
    for row in range(count):
        (a, pose_a), (b, pose_b) = _placed(columns.a, row), _placed(columns.b, row)
        rounding = slack(a, pose_a) + slack(b, pose_b)
        columns.depth[row], point, normal = aligned_unless_tied(a, pose_a, b, pose_b, margin, rounding, dimensions)
        _write(columns.point, row, point)
        _write(columns.normal, row, normal)
