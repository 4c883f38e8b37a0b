"""Scenery with no inside: polylines and meshes."""

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol import shapes
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Int32, Span, entry
from hitpoint_server.geometry.build.assembly import Assembly, assemble_parts, boxes_around, extent_of, in_space
from hitpoint_server.geometry.build.checks import check_count, coordinates, own_table, part_values
from hitpoint_server.geometry.parts.layout import MESH, POLYLINE, Parts
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.tree.build import Corners
from hitpoint_server.geometry.vectors import VANISHING, Vec3, cross, dot, largest, maximum, minimum, subtract


def build_polyline(polyline: shapes.Polyline, dimensions: int, limits: LevelLimits) -> Assembly:
    check_count("points", len(polyline.points) - 1, "segments", limits.max_shape_parts, "max_shape_parts")
    given = coordinates("points", polyline.points, limits)
    vertices = in_space(given)
    extent = extent_of("points", vertices, vertices, limits)
    kept = np.flatnonzero((given[:-1] != given[1:]).any(axis=1)).astype(np.int32)
    if not len(kept):  # A line that goes nowhere is still a point.
        kept = np.zeros(1, np.int32)
    boxes = boxes_around(vertices[kept], vertices[kept + 1])
    return assemble_parts(Parts(kind=POLYLINE, vertices=Span(vertices)), extent, boxes, {"points": given}, kept)


def build_mesh(mesh: shapes.Mesh, dimensions: int, limits: LevelLimits) -> Assembly:
    check_count("triangles", len(mesh.triangles), "triangles", limits.max_shape_parts, "max_shape_parts")
    check_count("vertices", len(mesh.vertices), "vertices", 3 * limits.max_shape_parts, "max_shape_parts")
    vertices = coordinates("vertices", mesh.vertices, limits)
    triangles = _indexes(mesh.triangles, len(vertices))
    parts = Parts(kind=MESH, vertices=Span(vertices), indexes=Span(triangles.ravel()))
    if (values := part_values(mesh.values, "triangle", len(triangles))) is not None:
        parts.values = Span(values)
    boxes, items = Span.empty(Corners, len(triangles)), Span.empty(Int32, len(triangles))
    count = _bound_triangles(parts.vertices, parts.indexes, boxes, items)
    kept = boxes.array[:count]
    extent = extent_of("vertices", kept[:, :3], kept[:, 3:], limits)
    tables = {"vertices": vertices, "triangles": triangles, "values": values}
    return assemble_parts(parts, extent, kept, tables, items.array[:count])


def _indexes(triangles: shapes.Rows, vertex_count: int) -> NDArray[np.int32]:
    given = np.asarray(triangles)
    if given.min() < 0 or given.max() >= vertex_count:
        row, column = np.argwhere((given < 0) | (given >= vertex_count))[0]
        message = f"there is no vertex {given[row, column]}; use indexes from 0 to {vertex_count - 1}"
        raise InvalidInput.at(f"triangles[{row}][{column}]", message)
    return own_table(given, np.int32)


@entry
def _bound_triangles(vertices: Span[Vec3], indexes: Span[Int32], boxes: Span[Corners], items: Span[Int32]) -> int:
    """Lists the triangles that have more area than rounding gives three points in a line, and counts them."""
    count = 0
    for index in range(len(items)):
        a, b, c = vertices[indexes[3 * index]], vertices[indexes[3 * index + 1]], vertices[indexes[3 * index + 2]]
        low, high = minimum(minimum(a, b), c), maximum(maximum(a, b), c)
        area = cross(subtract(b, a), subtract(c, a))
        width = largest(subtract(high, low))
        noise = POSITION_ROUNDING * width * (width + largest(a))
        if dot(area, area) > noise * noise + VANISHING:
            boxes[count], items[count] = low + high, index
            count += 1
    return count
