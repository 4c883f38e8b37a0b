"""Measures of the pieces that a mover or its obstacles are made of."""

import math

from hitpoint_server.compiled import Span, entry, inlined, kernel, view
from hitpoint_server.geometry.bounds import Bounds, shape_bounds, union
from hitpoint_server.geometry.parts.layout import HEIGHTFIELD, Parts
from hitpoint_server.geometry.pose import Pose, to_world
from hitpoint_server.geometry.shape import BALL, PARTS, Shape
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, absolute, add, greater, largest, lesser, times

POINT = Shape(BALL, ZERO, ZERO, 0.0, 0)


@inlined
def bounds_of(piece: Piece) -> Bounds:
    return shape_bounds(piece.shape, piece.pose)


@entry
def bounds_of_pieces(pieces: Span[Piece]) -> Bounds:
    bounds = Bounds((1e300, 1e300, 1e300), (-1e300, -1e300, -1e300))
    for index in range(len(pieces)):
        bounds = union(bounds, bounds_of(pieces[index]))
    return bounds


@kernel
def centre_of(piece: Piece) -> Vec3:
    return to_world(piece.pose, piece.shape.centre)


@kernel
def centre_of_pieces(pieces: Span[Piece]) -> Vec3:
    low, high = bounds_of_pieces(pieces)
    return times(add(low, high), 0.5)


@kernel
def width_of(pieces: Span[Piece], dimensions: int) -> float:
    """The least side of the widest piece. For a flat piece it is the longest side, and for a point it is infinite."""
    width, longest = 0.0, 0.0
    for index in range(len(pieces)):
        shape, scale = pieces[index].shape, pieces[index].pose.scale
        x, y, z = absolute(shape.half)
        width = greater(width, 2.0 * scale * (lesser(lesser(x, y), z if dimensions == 3 else x) + shape.radius))
        longest = greater(longest, 2.0 * scale * largest(shape.half))
    return width if width > 0.0 else longest if longest > 0.0 else math.inf


@inlined
def greatest_slack(pieces: Span[Piece]) -> float:
    greatest = 0.0
    for index in range(len(pieces)):
        greatest = greater(greatest, slack(pieces[index].shape, pieces[index].pose))
    return greatest


@inlined
def moved_pose(piece: Piece, by: Vec3) -> Pose:
    return Pose(add(piece.pose.position, by), piece.pose.rotation, piece.pose.scale)


@kernel
def shift_pieces(pieces: Span[Piece], by: Vec3) -> None:
    for index in range(len(pieces)):
        pieces[index].pose = moved_pose(pieces[index], by)


@inlined
def is_heightfield(shape: Shape) -> bool:
    return shape.kind == PARTS and view(Parts, shape.address).kind == HEIGHTFIELD
