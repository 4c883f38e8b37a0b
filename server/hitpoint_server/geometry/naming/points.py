"""The part at a point where something has met a shape."""

import math

from hitpoint_server.compiled import entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.naming.names import NO_PART, PartName, cell_name, nearest_tile, tile_name, triangle_name
from hitpoint_server.geometry.parts import Part, Parts, PartWalk, load_corners, next_near, start_near
from hitpoint_server.geometry.parts.blocks import CORNERS, heights_at
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, TILES, edge_end
from hitpoint_server.geometry.parts.seams import face_normal, nearest_on_edge
from hitpoint_server.geometry.pose import Pose, to_local, unrotate
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.tolerances import LEVEL, SEAM_SLACKS, slack
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    cross,
    dot,
    largest,
    length,
    lesser,
    maximum,
    plane_normal,
    subtract,
)

_ANYWHERE = 1e150
"""A reach that no shape lies beyond, and that can still be squared."""


@kernel
def distance_to_triangle(part: Part, point: Vec3) -> float:
    corners = part.corners
    area, squared = cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])), math.inf
    for edge in range(3):
        if dot(cross(subtract(edge_end(part, edge), corners[edge]), subtract(point, corners[edge])), area) < 0.0:
            away = subtract(point, nearest_on_edge(part, edge, point))
            squared = lesser(squared, dot(away, away))
    return math.sqrt(squared) if squared < math.inf else abs(dot(subtract(point, corners[0]), area)) / length(area)


@inlined
def _inside_tiles(parts: Parts, point: Vec3, normal: Vec3, rounding: float) -> Vec3:
    """A little way in, so that in a corner it is in the cell behind the face that was met."""
    return along(point, normal, -8.0 * rounding - LEVEL * lesser(parts.cell_size[0], parts.cell_size[1]))


@inlined
def _tile_at(shape: Shape, point: Vec3, reach: float, rounding: float) -> PartName:
    """Of two that are as near, the later in the map's rows."""
    walk, part, parts, name = local(PartWalk), local(Part), view(Parts, shape.address), NO_PART
    start_near(walk, shape, Bounds(point, point))
    while next_near(walk, reach + rounding):
        load_corners(part, shape, walk.index)
        distance = length(maximum(maximum(subtract(part.corners[0], point), subtract(point, part.corners[2])), ZERO))
        column, row = nearest_tile(parts, walk.index, point)
        if distance < reach - rounding or (distance <= reach + rounding and (row, column) > (name.row, name.column)):
            name, reach = tile_name(walk.index, column, row), lesser(distance, reach)
    return name


@kernel
def _triangle_at(shape: Shape, point: Vec3, normal: Vec3, reach: float, rounding: float) -> PartName:
    """Of those that share an edge or a corner there, the one that faces most along the normal, and then the first."""
    walk, part, name, most_facing = local(PartWalk), local(Part), NO_PART, -math.inf
    start_near(walk, shape, Bounds(point, point))
    while next_near(walk, reach + rounding):
        load_corners(part, shape, walk.index)
        distance = distance_to_triangle(part, point)
        if distance > reach + rounding:
            continue
        found, facing = (
            triangle_name(view(Parts, shape.address), walk.index),
            dot(face_normal(shape, part, normal), normal),
        )
        is_first = (found.row, found.column) < (name.row, name.column)
        if distance < reach - rounding or facing > most_facing + LEVEL or (facing >= most_facing - LEVEL and is_first):
            name, most_facing, reach = found, facing, lesser(distance, reach)
    return name


@inlined
def _cell_around(parts: Parts, point: Vec3, rounding: float) -> PartName:
    """For a point that lies on a heightfield, and clear of its cell's border."""
    across, down = point[0] / parts.cell_size[0], point[2] / parts.cell_size[1]
    if not (0.0 < across < parts.columns and 0.0 < down < parts.rows):
        return NO_PART
    column, row = int(across), int(down)
    heights, across, down = heights_at(parts.root, column, row), across - column, down - row
    first, last = heights[0], heights[CORNERS + 1]
    by_column = heights[1] - first if across >= down else last - heights[CORNERS]
    is_on = abs(first + by_column * across + (last - first - by_column) * down - point[1]) <= rounding
    border = lesser(lesser(across, 1.0 - across) * parts.cell_size[0], lesser(down, 1.0 - down) * parts.cell_size[1])
    return cell_name(parts, column, row) if is_on and border > 2.0 * rounding else NO_PART


@entry
def part_at(shape: Shape, pose: Pose, point: Vec3, normal: Vec3, reach: float) -> PartName:
    """The nearest within `reach`, of a shape that `has_named_parts`. `normal` leads out of the shape there."""
    parts, rounding = view(Parts, shape.address), SEAM_SLACKS * slack(shape, pose) / pose.scale
    point, normal, reach = to_local(pose, point), unrotate(pose.rotation, normal), lesser(reach / pose.scale, _ANYWHERE)
    if parts.kind != TILES:
        # Most points lie on the surface, where a search with no reach is far quicker.
        name = _cell_around(parts, point, rounding) if parts.kind == HEIGHTFIELD else NO_PART
        name = name if name.column >= 0 else _triangle_at(shape, point, normal, 0.0, rounding)
        return name if name.column >= 0 else _triangle_at(shape, point, normal, reach, rounding)
    return _tile_at(shape, _inside_tiles(parts, point, normal, rounding), reach, rounding)


@entry
def is_well_within(shape: Shape, pose: Pose, point: Vec3, normal: Vec3, name: PartName) -> bool:
    """Whether `part_at` would give this part of the same shape again. It needs no search, and says no if in doubt."""
    parts, rounding = view(Parts, shape.address), SEAM_SLACKS * slack(shape, pose) / pose.scale
    point, part = to_local(pose, point), local(Part)
    if parts.kind == TILES:
        x, y, _ = _inside_tiles(parts, point, unrotate(pose.rotation, normal), rounding)
        (width, height), column, row = parts.cell_size, name.column, name.row
        across, down = (
            lesser(x - column * width, (column + 1) * width - x),
            lesser(y - row * height, (row + 1) * height - y),
        )
        return lesser(across, down) > 2.0 * rounding
    if parts.kind == HEIGHTFIELD:
        return False
    load_corners(part, shape, name.column)
    corners = part.corners
    face = plane_normal(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
    is_within = abs(dot(subtract(point, corners[0]), face)) <= rounding
    for edge in range(3):
        run = subtract(edge_end(part, edge), corners[edge])
        is_within &= dot(cross(run, subtract(point, corners[edge])), face) > 4.0 * rounding * largest(run)
    return is_within
