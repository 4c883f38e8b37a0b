"""One-way obstacles, which block only a mover that comes from their side and started clear of them.

Each convex part is judged apart, so a character can stand on one ledge of a tile map with its head in the next.
"""

import math

from hitpoint_server.compiled import entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, padded, reach, shape_bounds
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.convex_parts import ConvexParts, next_part, start_parts
from hitpoint_server.geometry.parts import Part, PartWalk, is_solid, load_corners, next_ahead, start_ahead
from hitpoint_server.geometry.pose import Pose, rotate, unrotate
from hitpoint_server.geometry.shape import NO_CONTACT, NO_HIT, PARTS, Contact, Hit, Shape, Work
from hitpoint_server.geometry.slide.pieces import moved_pose
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.sweep.course import Course, heads_into, precedence
from hitpoint_server.geometry.sweep.faces import face_toward
from hitpoint_server.geometry.sweep.parts import first_hit
from hitpoint_server.geometry.tolerances import LEVEL
from hitpoint_server.geometry.vectors import Vec3, along, cross, dot, negate, perpendicular, subtract

# A mover is clear of a part until it is this many skins deep, so one that was placed on a ledge stands on it.
_CLEAR = 0.5

# Cosines. Within the first of these a surface is edge-on, or two normals are the same.
_ROUNDING = 1e-6
# A round foot that walks against a corner passes it, unless the corner is well under the foot.
_UNDERFOOT = 0.7

# Weights of a part's corners, for a point that no edge of a regular mesh lies over.
_FIRST_WEIGHT, _SECOND_WEIGHT = 1.0 / math.pi, 1.0 / math.e

# How a mover lies to an obstacle of many parts. If it is SUNK, it has gone less than halfway in from the blocking side.
_APART, _OVERLAPPING, _SUNK = range(3)


@kernel
def _overlap_with(shape: Shape, pose: Pose, other: Piece, skin: float, dimensions: int, work: Work) -> int:
    if other.shape.kind != PARTS:
        return _APART
    depth, _, normal = find_contact(shape, pose, other.shape, other.pose, 0.0, dimensions, work)
    return _APART if depth <= _CLEAR * skin else _SUNK if dot(normal, other.one_way) < 0.0 else _OVERLAPPING


@inlined
def _wound_normal(part: Part) -> Vec3:
    edge = subtract(part.corners[1], part.corners[0])
    return perpendicular(edge) if part.count == 2 else cross(edge, subtract(part.corners[2], part.corners[0]))


@inlined
def _is_in_line(part: Part, point: Vec3, direction: Vec3) -> bool:
    a, b = subtract(part.corners[0], point), subtract(part.corners[1], point)
    if part.count == 2:
        return cross(a, direction)[2] * cross(b, direction)[2] < 0.0
    c = subtract(part.corners[2], point)
    first, second, third = dot(cross(a, b), direction), dot(cross(b, c), direction), dot(cross(c, a), direction)
    return first * second > 0.0 and second * third > 0.0


@entry
def _is_underside(parts: ConvexParts, one_way: Vec3, work: Work) -> bool:
    """Whether a part is the far side of a closed mesh or polyline, by the winding of the parts that lie over it."""
    walk, other, own, whole = local(PartWalk), local(Part), parts.part, parts.whole
    point = along(own.corners[0], subtract(own.corners[1], own.corners[0]), _FIRST_WEIGHT)
    point = along(point, subtract(own.corners[2], own.corners[0]), _SECOND_WEIGHT) if own.count == 3 else point
    direction, size, winding = unrotate(parts.frame.rotation, one_way), 2.0 * reach(whole, 1.0), 0.0
    start_ahead(walk, whole, Bounds(point, point), direction)
    while next_ahead(walk, size):
        work.remaining -= 1
        load_corners(other, whole, walk.index)
        normal = _wound_normal(other)
        facing = dot(normal, direction)
        if (
            _is_in_line(other, point, direction)
            and dot(subtract(other.corners[0], point), normal) / facing > LEVEL * size
        ):
            winding += math.copysign(1.0, facing)
    return winding * dot(_wound_normal(own), direction) < 0.0


@kernel
def _blocks(
    parts: ConvexParts, one_way: Vec3, normal: Vec3, heading: Vec3, overlap: int, dimensions: int, work: Work
) -> bool:
    """A mover that is partway through must be caught neither by the seams of the surface, nor by its underside."""
    facing, rotation = dot(normal, one_way), parts.pose.rotation
    if facing <= _ROUNDING or (overlap != _APART and not is_solid(parts.whole) and _is_underside(parts, one_way, work)):
        return False
    face = rotate(rotation, face_toward(parts.shape, unrotate(rotation, normal), dimensions))
    if dot(face, normal) > 1.0 - _ROUNDING:
        return True
    return overlap != _SUNK and (facing > _UNDERFOOT or heads_into(heading, one_way))


@entry
def one_way_contact(
    shape: Shape, pose: Pose, other: Piece, heading: Vec3, margin: float, skin: float, dimensions: int, work: Work
) -> Contact:
    """The contact with the nearest part, within `margin`, that would block a mover."""
    parts, nearest, overlap = local(ConvexParts), NO_CONTACT, _overlap_with(shape, pose, other, skin, dimensions, work)
    start_parts(parts, other.shape, other.pose, padded(shape_bounds(shape, pose), margin))
    while work.remaining >= 0 and next_part(parts):
        work.remaining -= 1
        contact = find_contact(shape, pose, parts.shape, parts.pose, margin, dimensions, work)
        is_nearer = nearest.depth < contact.depth <= _CLEAR * skin
        if is_nearer and _blocks(parts, other.one_way, negate(contact.normal), heading, overlap, dimensions, work):
            nearest = contact
    return nearest


@entry
def one_way_hit(piece: Piece, other: Piece, course: Course, swept: Bounds, skin: float, work: Work) -> Hit:
    """The first hit on a part that blocks the piece. `swept` holds the piece's whole course."""
    parts, first, pose, dimensions = local(ConvexParts), NO_HIT, moved_pose(piece, course.offset), course.dimensions
    overlap = _overlap_with(piece.shape, pose, other, skin, dimensions, work)
    start_parts(parts, other.shape, other.pose, swept)
    while work.remaining >= 0 and next_part(parts):
        hit = first_hit(piece.shape, piece.pose, parts.shape, parts.pose, course, work)
        if (
            precedence(course, hit) < precedence(course, first)
            and _blocks(parts, other.one_way, hit.normal, course.direction, overlap, dimensions, work)
            and find_contact(piece.shape, pose, parts.shape, parts.pose, 0.0, dimensions, work).depth <= _CLEAR * skin
        ):
            first = hit
    return first
