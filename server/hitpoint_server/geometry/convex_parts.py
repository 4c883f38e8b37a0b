"""Goes through the convex parts of any shape, posed in the level. A convex shape is its own only part.

parts = local(ConvexParts)
start_parts(parts, shape, pose, bounds)
while next_part(parts):
    use(parts.shape, parts.pose)
"""

from hitpoint_server.compiled import Struct, entry
from hitpoint_server.geometry.bounds import Bounds, padded
from hitpoint_server.geometry.parts import Part, PartWalk, load_part, next_near, out_of_frame, start_near
from hitpoint_server.geometry.parts.frames import bounds_into_frame
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import PARTS, Shape
from hitpoint_server.geometry.tolerances import SEAM_SLACKS, slack
from hitpoint_server.geometry.vectors import ZERO


class ConvexParts(Struct):
    shape: Shape
    pose: Pose
    local_pose: Pose
    """In the frame of the whole."""

    whole: Shape
    frame: Pose
    is_first: bool
    walk: PartWalk
    part: Part


@entry
def start_parts(parts: ConvexParts, shape: Shape, pose: Pose, near: Bounds) -> None:
    """The walk may give a part that lies outside `near`, but omits none within."""
    parts.whole, parts.frame, parts.is_first = shape, pose, True
    if shape.kind == PARTS:
        start_near(parts.walk, shape, bounds_into_frame(pose, padded(near, SEAM_SLACKS * slack(shape, pose))))


@entry
def next_part(parts: ConvexParts) -> bool:
    is_first, parts.is_first = parts.is_first, False
    if parts.whole.kind != PARTS:
        parts.shape, parts.pose, parts.local_pose = parts.whole, parts.frame, Pose(ZERO, IDENTITY, 1.0)
        return is_first
    if not next_near(parts.walk, 0.0):
        return False
    load_part(parts.part, parts.whole, parts.walk.index)
    parts.shape, parts.local_pose = parts.part.shape, parts.part.pose
    parts.pose = out_of_frame(parts.frame, parts.part.pose)
    return True
