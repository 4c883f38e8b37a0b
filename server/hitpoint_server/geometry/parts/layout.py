"""How many-part shapes lie in memory, and how one part is read."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, address_of, inlined, kernel, view
from hitpoint_server.geometry.parts.blocks import CORNERS, first_cell_of, heights_from, rectangle_of
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import BOX, CAPSULE, HULL, PARTS, Hull, Shape
from hitpoint_server.geometry.tree import Tree
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, maximum, minimum, subtract, times

POLYGON = 0  # Counter-clockwise triangles, as in a mesh.
TILES = 1  # Rectangles. A part's index is from `part_in`.
POLYLINE = 2  # Segments. Part i runs from vertex i to vertex i + 1.
MESH = 3  # Triangles. Part i joins the three vertices named from `indexes[3i]` on.
HEIGHTFIELD = 4  # Triangles. Parts 2i and 2i + 1 make the cell whose index from `part_in` is i.


class Parts(Struct):
    kind: int
    tree: Tree
    """Its items are parts. Tiles and heightfields have their nodes in blocks, and use only its origin."""
    vertices: Span[Vec3]
    indexes: Span[Int32]
    inner_edges: Span[UInt8]
    """For each part of a polygon, a bit for each edge that lies against another part."""
    values: Span[int]
    """For each triangle of a mesh or cell of a heightfield, if it has any."""
    root: int
    """For tiles and heightfields: the address of their top `Block`."""
    columns: int
    rows: int
    cell_size: tuple[float, float]


class Part(Struct):
    """Room for one part. Its `shape` points into it, so that lasts only until the next part is loaded."""

    corners: Annotated[Span[Vec3], Inline(4)]
    """Counter-clockwise in a solid. Edge k runs from corner k to the next."""
    count: int
    inner_edges: int
    shape: Shape
    pose: Pose
    hull: Hull
    hull_points: Annotated[Span[Vec3], Inline(3)]


@inlined
def is_scenery(shape: Shape) -> bool:
    return shape.kind == PARTS and view(Parts, shape.address).kind != POLYGON


@inlined
def is_solid(shape: Shape) -> bool:
    """Whether a many-part shape has an inside."""
    return view(Parts, shape.address).kind <= TILES


@inlined
def load_corners(part: Part, shape: Shape, index: int) -> None:
    """Fills in a part's corners and inner edges alone."""
    parts, corners = view(Parts, shape.address), part.corners
    part.count, part.inner_edges = 3, parts.inner_edges[index] if parts.kind == POLYGON else 0
    if parts.kind == HEIGHTFIELD:
        (column, row), heights, down = first_cell_of(index >> 1), heights_from(index >> 1), index & 1
        width, depth = parts.cell_size
        corners[0] = (column * width, heights[0], row * depth)
        corners[1] = ((column + 1) * width, heights[CORNERS + 1], (row + 1) * depth)
        corners[2] = ((column + 1 - down) * width, heights[CORNERS if down else 1], (row + down) * depth)
    elif parts.kind == TILES:
        (column, row), (columns, rows, inner_edges) = first_cell_of(index), rectangle_of(index)
        width, height = parts.cell_size
        low, high = (column * width, row * height, 0.0), ((column + columns) * width, (row + rows) * height, 0.0)
        corners[0], corners[1], corners[2], corners[3] = low, (high[0], low[1], 0.0), high, (low[0], high[1], 0.0)
        part.count, part.inner_edges = 4, inner_edges
    elif parts.kind == POLYLINE:
        corners[0], corners[1], part.count = parts.vertices[index], parts.vertices[index + 1], 2
    else:
        for corner in range(3):
            corners[corner] = parts.vertices[parts.indexes[3 * index + corner]]


@kernel
def load_part(part: Part, shape: Shape, index: int) -> None:
    """Fills in all of a part. Its shape stands near its own origin, so it is as precise anywhere in a large whole."""
    load_corners(part, shape, index)
    corners = part.corners
    if part.count == 3:
        first, second = subtract(corners[1], corners[0]), subtract(corners[2], corners[0])
        part.hull_points[0], part.hull_points[1], part.hull_points[2] = ZERO, first, second
        part.hull.points = part.hull_points
        low, high = minimum(minimum(first, second), ZERO), maximum(maximum(first, second), ZERO)
        part.shape = Shape(
            HULL, times(add(low, high), 0.5), times(subtract(high, low), 0.5), 0.0, address_of(part.hull)
        )
        part.pose = Pose(corners[0], IDENTITY, 1.0)
    else:
        half = times(subtract(corners[part.count >> 1], corners[0]), 0.5)
        part.shape = Shape(BOX if part.count == 4 else CAPSULE, ZERO, half, 0.0, 0)
        part.pose = Pose(add(corners[0], half), IDENTITY, 1.0)


@inlined
def edge_end(part: Part, edge: int) -> Vec3:
    return part.corners[edge + 1 if edge + 1 < part.count else 0]
