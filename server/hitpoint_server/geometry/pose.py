"""Rotations, and where a shape stands."""

from typing import NamedTuple

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.vectors import Vec3, add, along, cross, subtract, times

Quat = tuple[float, float, float, float]
"""A unit quaternion, x, y, z, w. In 2D it turns about z."""

IDENTITY: Quat = (0.0, 0.0, 0.0, 1.0)


class Pose(NamedTuple):
    """A point of the shape is scaled, then rotated, then moved to `position`."""

    position: Vec3
    rotation: Quat
    scale: float


@inlined
def same_rotation(a: Quat, b: Quat) -> bool:
    return (a[0] == b[0]) & (a[1] == b[1]) & (a[2] == b[2]) & (a[3] == b[3])


@inlined
def is_identity(rotation: Quat) -> bool:
    return rotation[0] == 0.0 and rotation[1] == 0.0 and rotation[2] == 0.0


@inlined
def inverse(rotation: Quat) -> Quat:
    return (-rotation[0], -rotation[1], -rotation[2], rotation[3])


@inlined
def compose(outer: Quat, inner: Quat) -> Quat:
    """The rotation that turns by `inner` and then by `outer`."""
    ax, ay, az, aw = outer
    bx, by, bz, bw = inner
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


@inlined
def rotate(rotation: Quat, vector: Vec3) -> Vec3:
    axis = (rotation[0], rotation[1], rotation[2])
    twist = times(cross(axis, vector), 2.0)
    return add(along(vector, twist, rotation[3]), cross(axis, twist))


@inlined
def unrotate(rotation: Quat, vector: Vec3) -> Vec3:
    return rotate(inverse(rotation), vector)


@inlined
def to_world(pose: Pose, point: Vec3) -> Vec3:
    return add(pose.position, rotate(pose.rotation, times(point, pose.scale)))


@inlined
def to_local(pose: Pose, point: Vec3) -> Vec3:
    return times(unrotate(pose.rotation, subtract(point, pose.position)), 1.0 / pose.scale)


@inlined
def relative_pose(frame: Pose, pose: Pose) -> Pose:
    """As seen from the frame's position and along its axes. The frame's scale plays no part."""
    offset = unrotate(frame.rotation, subtract(pose.position, frame.position))
    return Pose(offset, compose(inverse(frame.rotation), pose.rotation), pose.scale)
