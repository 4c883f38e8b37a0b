"""The flat face that a capsule or a ball starts on, and how far everything else is.

Most moves of a character go a short way along one face of a box or a mesh. While it keeps to that face and near
nothing else, a sweep ahead can hit nothing and a sweep down can hit only the face, so neither has to be made.
"""

import math

from hitpoint_server.compiled import Span, Struct, entry, inlined, local
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.parts.layout import Part, load_corners
from hitpoint_server.geometry.pose import rotate, to_local, unrotate
from hitpoint_server.geometry.shape import BALL, BOX, Hit
from hitpoint_server.geometry.slide.nearby import Nearby, gap_to_patch, gap_to_untaken, patch_for
from hitpoint_server.geometry.slide.pieces import bounds_of
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.sweep.faces import face_toward
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    cross,
    dot,
    greater,
    length,
    lesser,
    maximum,
    minimum,
    plane_normal,
    subtract,
    times,
)

# In skins: what is farther than this plays no part in a sweep on to the face.
_APART = 2.0


class Footing(Struct):
    obstacle: int
    """Its index, or -1 if the mover has no footing."""
    patch: int
    part: int
    point: Vec3
    normal: Vec3
    """Digit for digit, the one that a sweep would give."""
    face: Vec3
    """In the obstacle's frame. A triangle's corners run counter-clockwise about it."""
    corners: tuple[Vec3, Vec3, Vec3]
    free_of_others: float
    """How far the mover can go, in any direction, and stay apart from other obstacles."""
    free: float
    """The same, from the other triangles of its own mesh too."""


@inlined
def _is_on_face(footing: Footing, ground: Piece, point: Vec3, skin: float, dimensions: int) -> bool:
    """Whether a point in its plane is more than a skin inside its border."""
    point, margin, inside = to_local(ground.pose, point), skin / ground.pose.scale, True
    if footing.patch < 0:
        for axis in range(3):
            is_across = (axis < dimensions) & (footing.face[axis] == 0.0)
            inside &= not is_across or abs(point[axis]) < ground.shape.half[axis] - margin
        return inside
    a, b, c = footing.corners
    for start, end in ((a, b), (b, c), (c, a)):
        edge = subtract(end, start)
        within = dot(cross(footing.face, edge), subtract(point, start))
        inside &= within * abs(within) > margin * margin * dot(edge, edge)
    return inside


@inlined
def _least(vector: Vec3) -> float:
    return lesser(lesser(vector[0], vector[1]), vector[2])


@inlined
def _gap_to_edge_of(region: Bounds, own: Bounds) -> float:
    return _least(minimum(subtract(own.low, region.low), subtract(region.high, own.high)))


@entry
def find_footing(
    footing: Footing, nearby: Nearby, piece: Piece, obstacles: Span[Piece], touch: Hit, skin: float, dimensions: int
) -> bool:
    """For the obstacle and the patch that are already filled in, right after `touch` was found on them."""
    ground, own, free = obstacles[footing.obstacle], bounds_of(piece), math.inf
    toward = unrotate(ground.pose.rotation, touch.normal)
    if footing.patch >= 0:
        patch, part = nearby.patches[footing.patch], local(Part)
        if patch.only_contact < 0:
            return False
        footing.part, free = patch.only_contact, gap_to_untaken(patch, piece, ground)
        load_corners(part, ground.shape, footing.part)
        footing.corners = a, b, c = part.corners[0], part.corners[1], part.corners[2]
        scale = ground.pose.scale if piece.shape.kind == BALL else 1.0  # As in the two sweeps, which round differently.
        a, b, c = times(a, scale), times(b, scale), times(c, scale)
        footing.face = plane_normal(subtract(b, a), subtract(c, a))
    elif ground.shape.kind == BOX and ground.one_way == ZERO:
        footing.face = face_toward(ground.shape, toward, dimensions)
    else:
        return False
    if free < _APART * skin or not _is_on_face(footing, ground, touch.point, skin, dimensions):
        return False
    normal = times(footing.face, math.copysign(1.0, dot(footing.face, toward)))
    footing.point, footing.normal = touch.point, add(rotate(ground.pose.rotation, normal), ZERO)
    others = _gap_to_edge_of(nearby.region, own) if nearby.count else math.inf
    for index in range(len(obstacles)):
        other = obstacles[index]
        if index != footing.obstacle and piece.mask & other.mask:
            low, high = bounds_of(other)
            x, y, z = maximum(subtract(low, own.high), subtract(own.low, high))
            gap, number = greater(greater(x, y), z), patch_for(nearby, piece, index, padded(own, skin))
            if gap < others and number >= 0:
                gap = gap_to_patch(nearby.patches[number], piece, ZERO, other, -1)
            others = lesser(others, gap)
    footing.free_of_others, footing.free = others - _APART * skin, lesser(others, free) - _APART * skin
    return True


@entry
def keeps_footing(
    footing: Footing, nearby: Nearby, piece: Piece, ground: Piece, offset: Vec3, skin: float, dimensions: int
) -> bool:
    """Whether a mover that has gone along the face's plane is still over the face, and apart from all else."""
    gone = length(offset)
    if gone >= footing.free_of_others or not _is_on_face(footing, ground, add(footing.point, offset), skin, dimensions):
        return False
    if gone < footing.free:
        return True
    return gap_to_patch(nearby.patches[footing.patch], piece, offset, ground, footing.part) > _APART * skin
