"""How many-part shapes lie in memory, and how one part is read."""

from typing import Annotated

from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, address_of, inlined, kernel, view
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import BOX, CAPSULE, HULL, PARTS, Hull, Shape
from hitpoint_server.geometry.tree import Tree
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, maximum, minimum, subtract, times

POLYGON = 0  # Counter-clockwise triangles, as in a mesh.
TILES = 1  # Rectangles. Part i runs from vertex 2i to vertex 2i + 1.
POLYLINE = 2  # Segments. Part i runs from vertex i to vertex i + 1.
MESH = 3  # Triangles. Part i joins the three vertices named from `indexes[3i]` on.
HEIGHTFIELD = 4  # Triangles. Parts 2i and 2i + 1 make the cell whose first corner is `heights[i]`.


class Parts(Struct):
    kind: int
    tree: Tree
    """Its items are parts, or a heightfield's cells."""
    vertices: Span[Vec3]
    indexes: Span[Int32]
    inner_edges: Span[UInt8]
    """For each part of a solid, a bit for each edge that lies against another part."""
    heights: Span[float]
    columns: int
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
    part.count, part.inner_edges = 3, parts.inner_edges[index] if parts.kind <= TILES else 0
    if parts.kind == HEIGHTFIELD:
        cell, columns, heights = index >> 1, parts.columns, parts.heights
        row, (width, depth) = cell // columns, parts.cell_size
        column, down = cell - row * columns, index & 1
        corners[0] = (column * width, heights[cell], row * depth)
        corners[1] = ((column + 1) * width, heights[cell + columns + 1], (row + 1) * depth)
        corners[2] = ((column + 1 - down) * width, heights[cell + (columns if down else 1)], (row + down) * depth)
    elif parts.kind == TILES:
        low, high = parts.vertices[2 * index], parts.vertices[2 * index + 1]
        corners[0], corners[1], corners[2], corners[3] = low, (high[0], low[1], 0.0), high, (low[0], high[1], 0.0)
        part.count = 4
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
