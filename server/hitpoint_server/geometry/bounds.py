"""Axis-aligned bounds."""

from typing import NamedTuple

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.pose import Pose, Quat, is_identity, rotate
from hitpoint_server.geometry.shape import CAPSULE, Shape
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import Vec3, absolute, add, length, maximum, minimum, subtract, times


class Bounds(NamedTuple):
    low: Vec3
    high: Vec3


@inlined
def overlap(a: Bounds, b: Bounds) -> bool:
    # `&` and not `and`: one branch that mostly goes the same way is cheaper than six that don't.
    in_x = (a.low[0] <= b.high[0]) & (b.low[0] <= a.high[0])
    in_y = (a.low[1] <= b.high[1]) & (b.low[1] <= a.high[1])
    return in_x & in_y & (a.low[2] <= b.high[2]) & (b.low[2] <= a.high[2])


@inlined
def encloses(outer: Bounds, inner: Bounds) -> bool:
    return overlap(outer, Bounds(inner.high, inner.low))


@inlined
def union(a: Bounds, b: Bounds) -> Bounds:
    return Bounds(minimum(a.low, b.low), maximum(a.high, b.high))


@inlined
def shifted(bounds: Bounds, by: Vec3) -> Bounds:
    return Bounds(add(bounds.low, by), add(bounds.high, by))


@inlined
def padded(bounds: Bounds, by: float) -> Bounds:
    return Bounds(subtract(bounds.low, (by, by, by)), add(bounds.high, (by, by, by)))


@inlined
def turned_half_size(rotation: Quat, half: Vec3) -> Vec3:
    """Half the size of the bounds of a rotated box."""
    x, y, z, w = rotation
    return (
        abs(1 - 2 * (y * y + z * z)) * half[0] + 2 * (abs(x * y - z * w) * half[1] + abs(x * z + y * w) * half[2]),
        abs(1 - 2 * (x * x + z * z)) * half[1] + 2 * (abs(x * y + z * w) * half[0] + abs(y * z - x * w) * half[2]),
        abs(1 - 2 * (x * x + y * y)) * half[2] + 2 * (abs(x * z - y * w) * half[0] + abs(y * z + x * w) * half[1]),
    )


@inlined
def half_size(shape: Shape, rotation: Quat, scale: float) -> Vec3:
    """Of the bounds of a shape that is turned and scaled."""
    half, radius = absolute(shape.half), shape.radius
    if not is_identity(rotation):
        # An upright core is a box with no width. Asking for the kind alone would often be guessed wrong.
        is_slanted = (shape.kind == CAPSULE) & (half[0] + half[2] > 0.0)
        half = absolute(rotate(rotation, shape.half)) if is_slanted else turned_half_size(rotation, half)
    return times(add(half, (radius, radius, radius)), scale)


@inlined
def bounds_about_origin(shape: Shape, rotation: Quat, scale: float) -> Bounds:
    """The bounds of a shape that is turned and scaled but not moved."""
    centre = times(shape.centre if is_identity(rotation) else rotate(rotation, shape.centre), scale)
    half = half_size(shape, rotation, scale)
    return Bounds(subtract(centre, half), add(centre, half))


@inlined
def shape_bounds(shape: Shape, pose: Pose) -> Bounds:
    """Bounds that hold everything that the shape touches."""
    return padded(shifted(bounds_about_origin(shape, pose.rotation, pose.scale), pose.position), slack(shape, pose))


@inlined
def reach(shape: Shape, scale: float) -> float:
    """How far the shape can extend from its origin, however it is turned."""
    return (length(shape.centre) + length(shape.half) + shape.radius) * scale
