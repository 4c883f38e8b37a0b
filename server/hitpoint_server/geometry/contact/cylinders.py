"""A cylinder against a ball, or against a capsule or a cylinder that stands parallel to it."""

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.contact.aligned import aligned_contact
from hitpoint_server.geometry.shape import Contact
from hitpoint_server.geometry.tolerances import PARALLEL
from hitpoint_server.geometry.vectors import Vec3, along, dot, unit

UP: Vec3 = (0.0, 1.0, 0.0)


@inlined
def is_upright(direction: Vec3) -> bool:
    return abs(direction[0]) + abs(direction[2]) <= PARALLEL * abs(direction[1])


@kernel
def upright_contact(half_a: Vec3, centre_b: Vec3, half_b: Vec3, radius_b: float, reach: float) -> Contact:
    """In the plane through both axes the two are aligned boxes, and `b` may be a rounded one."""
    outward = unit((centre_b[0], 0.0, centre_b[2]))
    if dot(outward, outward) == 0.0:
        outward = (1.0, 0.0, 0.0)
    offset = (dot(outward, centre_b), centre_b[1], 0.0)
    section_a, section_b = (half_a[0], half_a[1], 0.0), (half_b[0], half_b[1], 0.0)
    depth, point, normal = aligned_contact(section_a, 0.0, offset, section_b, radius_b, reach, True, 1.0)
    return Contact(depth, along(_in_space(point, outward), centre_b, 0.5), _in_space(normal, outward))


@inlined
def _in_space(in_plane: Vec3, outward: Vec3) -> Vec3:
    return (in_plane[0] * outward[0], in_plane[1], in_plane[0] * outward[2])
