"""Contact between any two shapes."""

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.contact.parts import parts_contact
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import PARTS, Contact, Shape, Work


@inlined
def find_contact(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float, dimensions: int, work: Work) -> Contact:
    """The contact of two shapes, or NO_CONTACT if their gap exceeds `margin`, which may be infinite.

    A many-part shape answers with its deepest or nearest part. Two pieces of scenery have no contact.
    """
    if (a.kind == PARTS) | (b.kind == PARTS):
        return parts_contact(a, pose_a, b, pose_b, margin, dimensions, work)
    return convex_contact(a, pose_a, b, pose_b, margin, dimensions)
