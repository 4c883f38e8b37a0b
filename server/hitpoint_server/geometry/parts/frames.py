"""Carries poses into and out of a many-part shape's frame, which is cheaper than moving its parts."""

from hitpoint_server.compiled import kernel
from hitpoint_server.geometry.bounds import Bounds, turned_half_size
from hitpoint_server.geometry.pose import Pose, compose, inverse, to_local, to_world
from hitpoint_server.geometry.vectors import add, subtract, times


@kernel
def into_frame(frame: Pose, pose: Pose) -> Pose:
    """`pose` as seen from `frame`. Lengths there are those of the level divided by `frame.scale`."""
    rotation = compose(inverse(frame.rotation), pose.rotation)
    return Pose(to_local(frame, pose.position), rotation, pose.scale / frame.scale)


@kernel
def out_of_frame(frame: Pose, pose: Pose) -> Pose:
    return Pose(to_world(frame, pose.position), compose(frame.rotation, pose.rotation), pose.scale * frame.scale)


@kernel
def bounds_into_frame(frame: Pose, bounds: Bounds) -> Bounds:
    centre = to_local(frame, times(add(bounds.low, bounds.high), 0.5))
    half = turned_half_size(inverse(frame.rotation), times(subtract(bounds.high, bounds.low), 0.5 / frame.scale))
    return Bounds(subtract(centre, half), add(centre, half))
