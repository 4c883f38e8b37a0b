"""The part at a point where something has met a shape."""

import math

from hitpoint_server.compiled import entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.contact.triangle_capsule import triangle_capsule_contact
from hitpoint_server.geometry.naming.names import NO_PART, PartName, nearest_tile, tile_name, triangle_name
from hitpoint_server.geometry.parts import Part, Parts, PartWalk, load_corners, next_near, start_near
from hitpoint_server.geometry.parts.layout import TILES
from hitpoint_server.geometry.parts.seams import face_normal
from hitpoint_server.geometry.pose import Pose, to_local, unrotate
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.tolerances import LEVEL, SEAM_SLACKS, slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, length, lesser, maximum, subtract

ANYWHERE = 1e150
"""A reach that no shape lies beyond, and that can still be squared."""


@kernel
def distance_to_triangle(part: Part, point: Vec3, reach: float) -> float:
    """Infinite past `reach`."""
    return -triangle_capsule_contact((part.corners[0], part.corners[1], part.corners[2]), point, ZERO, 0.0, reach).depth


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


@inlined
def _triangle_at(shape: Shape, point: Vec3, normal: Vec3, reach: float, rounding: float) -> PartName:
    """Of those that share an edge or a corner there, the one that faces most along the normal, and then the first."""
    walk, part, name, most_facing = local(PartWalk), local(Part), NO_PART, -math.inf
    start_near(walk, shape, Bounds(point, point))
    while next_near(walk, reach + rounding):
        load_corners(part, shape, walk.index)
        distance = distance_to_triangle(part, point, reach + rounding)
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


@entry
def part_at(shape: Shape, pose: Pose, point: Vec3, normal: Vec3, reach: float) -> PartName:
    """The nearest within `reach`, of a shape that `has_named_parts`. `normal` leads out of the shape there."""
    parts, rounding = view(Parts, shape.address), SEAM_SLACKS * slack(shape, pose) / pose.scale
    point, normal, reach = to_local(pose, point), unrotate(pose.rotation, normal), lesser(reach / pose.scale, ANYWHERE)
    if parts.kind != TILES:
        return _triangle_at(shape, point, normal, reach, rounding)
    # A little way in, so that in a corner it is the cell behind the face that was met.
    inward = 8.0 * rounding + LEVEL * lesser(parts.cell_size[0], parts.cell_size[1])
    return _tile_at(shape, along(point, normal, -inward), reach, rounding)
