"""Where a shape meets the plane that it stands on."""

from hitpoint_server.compiled import entry
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.pose import Pose, to_world, unrotate
from hitpoint_server.geometry.shape import BOX, PARTS, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, negate, times

# Well above the rounding of a normal, and along no edge that a shape is likely to have.
_TILT = (1.1e-6, 0.7e-6, 0.5e-6)


@entry
def sole_of(shape: Shape, pose: Pose, normal: Vec3) -> Vec3:
    """Its farthest point against the normal. Where that is a face or an edge, it is the middle of that."""
    down, centre = unrotate(pose.rotation, negate(normal)), ZERO
    if shape.kind == PARTS:
        shape, centre = Shape(BOX, ZERO, shape.half, 0.0, 0), shape.centre
    middle = times(add(support(shape, add(down, _TILT)), support(shape, add(down, negate(_TILT)))), 0.5)
    return to_world(pose, along(add(middle, centre), down, shape.radius))
