"""The names of parts, and a walk over the parts that have one. Here a rectangle of tiles is many parts."""

import math
from typing import NamedTuple

from hitpoint_protocol.frames.records import NO_VALUE
from hitpoint_server.compiled import Struct, inlined, kernel, view
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.parts import Part, Parts, PartWalk, load_part, next_near, start_near
from hitpoint_server.geometry.parts.blocks import CHUNK_BITS, TileNumbers, chunk_of, first_cell_of, rectangle_of
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, MESH, TILES
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import BOX, PARTS, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3, greater, lesser


class PartName(NamedTuple):
    """As in the protocol's `PART` record."""

    column: int
    row: int
    value: int


NO_PART = PartName(-1, -1, NO_VALUE)


@inlined
def has_named_parts(shape: Shape) -> bool:
    return shape.kind == PARTS and (view(Parts, shape.address).root != 0 or view(Parts, shape.address).kind == MESH)


@inlined
def tile_name(rectangle: int, column: int, row: int) -> PartName:
    chunk = chunk_of(rectangle)
    place = (row - chunk.row) << CHUNK_BITS | column - chunk.column
    return PartName(column, row, view(TileNumbers, chunk.tiles).by_place[place])


@inlined
def cell_name(parts: Parts, column: int, row: int) -> PartName:
    """Of a heightfield."""
    return PartName(column, row, parts.values[row * parts.columns + column] if len(parts.values) else NO_VALUE)


@inlined
def triangle_name(parts: Parts, index: int) -> PartName:
    if parts.kind == HEIGHTFIELD:
        column, row = first_cell_of(index >> 1)
        return cell_name(parts, column, row)
    return PartName(index, -1, parts.values[index] if len(parts.values) else NO_VALUE)


@kernel
def nearest_tile(parts: Parts, rectangle: int, point: Vec3) -> tuple[int, int]:
    """The column and the row of that one of a rectangle's cells."""
    (column, row), (columns, rows, _) = first_cell_of(rectangle), rectangle_of(rectangle)
    across = greater(column, lesser(point[0] / parts.cell_size[0], column + columns - 1))
    down = greater(row, lesser(point[1] / parts.cell_size[1], row + rows - 1))
    return int(math.floor(across)), int(math.floor(down))  # noqa: RUF046


class NamedWalk(Struct):
    name: PartName
    """The two triangles of a heightfield's cell have one name, and follow each other."""
    part: Part
    whole: Shape
    bounds: Bounds
    walk: PartWalk
    first_column: int
    last_column: int
    last_row: int
    """With the two above: the cells of the present rectangle that meet the bounds."""


@kernel
def start_named(named: NamedWalk, shape: Shape, bounds: Bounds) -> None:
    """The walk may give a part that lies outside the bounds, but omits none within."""
    named.whole, named.bounds, named.name, named.last_column, named.last_row = shape, bounds, NO_PART, -1, -1
    start_near(named.walk, shape, bounds)


@kernel
def next_named(named: NamedWalk) -> bool:
    parts, walk, (column, row, _) = view(Parts, named.whole.address), named.walk, named.name
    if parts.kind == TILES and column < named.last_column:
        column += 1
    elif parts.kind == TILES and row < named.last_row:
        column, row = named.first_column, row + 1
    elif not next_near(walk, 0.0):
        return False
    elif parts.kind == TILES:
        column, row = nearest_tile(parts, walk.index, named.bounds.low)
        named.last_column, named.last_row = nearest_tile(parts, walk.index, named.bounds.high)
        named.first_column = column
    else:
        load_part(named.part, named.whole, walk.index)
        named.name = triangle_name(parts, walk.index)
        return True
    width, height = parts.cell_size
    named.name, named.part.count = tile_name(walk.index, column, row), 4
    named.part.shape = Shape(BOX, ZERO, (0.5 * width, 0.5 * height, 0.0), 0.0, 0)
    named.part.pose = Pose(((column + 0.5) * width, (row + 0.5) * height, 0.0), IDENTITY, 1.0)
    return True
