"""How deep a mover is in its obstacles, and how far it has to go along a line to be out of them all."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import overlap, padded, reach, shifted
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.convex_parts import ConvexParts, next_part, start_parts
from hitpoint_server.geometry.parts import Parts
from hitpoint_server.geometry.parts.blocks import CORNERS, heights_at
from hitpoint_server.geometry.pose import IDENTITY, Pose, rotate, to_local
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.pieces import (
    POINT,
    bounds_of,
    centre_of,
    greatest_slack,
    is_heightfield,
    moved_pose,
)
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.sweep.shapes import sweep
from hitpoint_server.geometry.tolerances import SEAM_SLACKS
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    greater,
    length,
    lesser,
    negate,
    subtract,
    times,
    unit,
)

# Each leg takes a mover out of all the parts that it is in.
_MOST_LEGS = 256


class Surroundings(Struct):
    """A mover and its obstacles. One-way obstacles play no part, since a mover may be inside them."""

    pieces: Span[Piece]
    obstacles: Span[Piece]
    dimensions: int
    skin: float
    tolerance: float
    """A slide may leave a mover this deep."""
    solid_heightfields: bool
    """A heightfield is solid below."""


class Overlap(NamedTuple):
    depth: float
    point: Vec3
    normal: Vec3
    """The obstacle's, which leads out of it."""
    obstacle: int
    """Its index, or -1."""


NO_OVERLAP = Overlap(-math.inf, ZERO, ZERO, -1)


@entry
def surround(around: Surroundings, pieces: Span[Piece], obstacles: Span[Piece], skin: float, dimensions: int) -> None:
    around.pieces, around.obstacles, around.dimensions, around.solid_heightfields = pieces, obstacles, dimensions, False
    around.tolerance = 2.0 * SEAM_SLACKS * (greatest_slack(pieces) + greatest_slack(obstacles))
    around.skin = greater(skin, around.tolerance)


@inlined
def is_solid_to(piece: Piece, other: Piece) -> bool:
    return piece.mask & other.mask != 0 and other.one_way == ZERO


@entry
def depth_under(terrain: Piece, point: Vec3) -> tuple[float, Vec3]:
    """How far a point is under the plane of the heightfield's triangle above it, and that triangle's normal."""
    parts, (x, y, z) = view(Parts, terrain.shape.address), to_local(terrain.pose, point)
    (width, depth), columns, rows = parts.cell_size, parts.columns, parts.rows
    across, down = x / width, z / depth
    if not (0.0 <= across <= columns and 0.0 <= down <= rows):
        return -math.inf, ZERO
    column, row = min(int(across), columns - 1), min(int(down), rows - 1)
    heights, across, down = heights_at(parts.root, column, row), across - column, down - row
    first, last = heights[0], heights[CORNERS + 1]
    by_column = heights[1] - first if across >= down else last - heights[CORNERS]
    by_row = last - first - by_column
    normal = unit((-by_column / width, 1.0, -by_row / depth))
    height = first + by_column * across + by_row * down
    return (height - y) * normal[1] * terrain.pose.scale, rotate(terrain.pose.rotation, normal)


@entry
def deepest_overlap(around: Surroundings, offset: Vec3, margin: float, work: Work) -> Overlap:
    """Of the mover at an offset. With a `margin`, a gap counts as a negative depth. A tie goes to the lower item."""
    deepest = NO_OVERLAP
    for own in range(len(around.pieces)):
        piece = around.pieces[own]
        near, pose = padded(shifted(bounds_of(piece), offset), margin), moved_pose(piece, offset)
        for index in range(len(around.obstacles)):
            other, found = around.obstacles[index], NO_OVERLAP
            if not is_solid_to(piece, other):
                continue
            if overlap(near, bounds_of(other)):
                depth, point, normal = find_contact(
                    piece.shape, pose, other.shape, other.pose, margin, around.dimensions, work
                )
                found = Overlap(depth, point, subtract(ZERO, normal), index) if depth > -math.inf else found
            if around.solid_heightfields and is_heightfield(other.shape):
                centre = add(centre_of(piece), offset)
                under, upward = depth_under(other, centre)
                if under > around.tolerance:
                    found = Overlap(greater(under, found.depth), along(centre, upward, under), upward, index)
            is_tied = found.obstacle >= 0 and found.depth == deepest.depth
            if found.depth > deepest.depth or (is_tied and other.item < around.obstacles[deepest.obstacle].item):
                deepest = found
    return deepest


@kernel
def _to_surface(around: Surroundings, terrain: Piece, centre: Vec3, direction: Vec3, work: Work) -> float:
    far = length(subtract(centre, terrain.pose.position)) + reach(terrain.shape, terrain.pose.scale)
    start = Pose(centre, IDENTITY, 1.0)
    return sweep(POINT, start, direction, far, terrain.shape, terrain.pose, 0.0, ZERO, 3, work).distance


@inlined
def _out_of(
    around: Surroundings, piece: Piece, other: Piece, offset: Vec3, direction: Vec3, limit: float, work: Work
) -> float:
    """How far a piece goes to leave the parts that it is in now. Each is met from outside, by a sweep backward."""
    pose, bounds, dimensions = moved_pose(piece, offset), shifted(bounds_of(piece), offset), around.dimensions
    if not overlap(bounds, bounds_of(other)):
        return 0.0
    if find_contact(piece.shape, pose, other.shape, other.pose, 0.0, dimensions, work).depth <= around.tolerance:
        return 0.0
    parts, farthest = local(ConvexParts), 2.0 * around.tolerance
    start_parts(parts, other.shape, other.pose, bounds)
    while work.remaining >= 0 and farthest <= limit and next_part(parts):
        work.remaining -= 1
        if find_contact(piece.shape, pose, parts.shape, parts.pose, 0.0, dimensions, work).depth > 0.0:
            apart = 2.0 * (reach(piece.shape, pose.scale) + reach(parts.shape, parts.pose.scale))
            far = lesser(apart, limit) + around.skin
            outside, back = moved_pose(piece, along(offset, direction, far)), negate(direction)
            hit = sweep(piece.shape, outside, back, far, parts.shape, parts.pose, 0.0, ZERO, dimensions, work)
            farthest = greater(farthest, far - hit.distance)
    return farthest


@entry
def distance_out(around: Surroundings, direction: Vec3, limit: float, work: Work) -> float:
    """To the first place along a direction where the mover overlaps nothing.

    The search stops once it is past `limit`. It gives infinity if there is no such place at any distance.
    """
    gone = 0.0
    for _ in range(_MOST_LEGS):
        offset, farthest = times(direction, gone), 0.0
        work.remaining -= 1 + len(around.obstacles) // 8
        for own in range(len(around.pieces)):
            for index in range(len(around.obstacles)):
                piece, other = around.pieces[own], around.obstacles[index]
                if not is_solid_to(piece, other) or gone + farthest > limit:
                    continue
                centre = add(centre_of(piece), offset)
                is_terrain = around.solid_heightfields and is_heightfield(other.shape)
                if is_terrain and depth_under(other, centre)[0] > around.tolerance:
                    farthest = greater(farthest, _to_surface(around, other, centre, direction, work))
                farthest = greater(farthest, _out_of(around, piece, other, offset, direction, limit - gone, work))
        gone += farthest
        if work.remaining < 0:
            break
        if farthest == 0.0 or gone > limit:
            return gone
    return math.inf
