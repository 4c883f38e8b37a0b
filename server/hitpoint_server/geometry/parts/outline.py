"""The way out of a concave polygon or a tile map, for a shape that its deepest part would push into the next part."""

import math

from hitpoint_server.compiled import entry, kernel, local
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.parts.layout import Part, is_solid, load_part
from hitpoint_server.geometry.parts.seams import edge_normal, is_seam, nearest_on_edge
from hitpoint_server.geometry.parts.walk import PartWalk, next_near, start_near
from hitpoint_server.geometry.pose import Pose, to_world, unrotate
from hitpoint_server.geometry.shape import Contact, Shape, Work
from hitpoint_server.geometry.vectors import Vec3, absolute, dot, length, lesser, negate, subtract, unit


@entry
def past_seams(
    host: Shape, index: int, contact: Contact, guest: Shape, pose: Pose, rounding: float, work: Work
) -> Contact:
    """The contact of part `index` with a convex guest. If it leads through a seam of a solid, it is turned toward the
    nearest point of the outline, and is as deep as the guest reaches behind that."""
    walk, part, point = local(PartWalk), local(Part), contact.point
    load_part(part, host, index)
    if not (is_solid(host) and is_seam(host, part, contact.normal)):
        return contact
    nearest, least_depth, way_out = math.inf, math.inf, contact.normal
    start_near(walk, host, Bounds(point, point))
    while work.remaining >= 0 and next_near(walk, nearest + rounding):
        work.remaining -= 1
        load_part(part, host, walk.index)
        for edge in range(part.count):
            on_outline = nearest_on_edge(part, edge, point)
            across = subtract(on_outline, point)
            distance = length(across)
            if (part.inner_edges >> edge) & 1 or distance > nearest + rounding:
                continue
            normal = edge_normal(part, edge)
            if distance > abs(dot(across, normal)) + rounding:
                normal = unit(across)
            depth = _depth_behind(on_outline, normal, guest, pose)
            if distance < nearest - rounding or depth < least_depth:
                nearest, least_depth, way_out = lesser(distance, nearest), depth, normal
    # A long wall through the solid reaches far behind the nearest edge, and is quicker left the way that it leads.
    clear = _depth_behind(host.centre, contact.normal, guest, pose) + dot(absolute(contact.normal), host.half)
    if clear < least_depth:
        least_depth, way_out = clear, contact.normal
    only_touches = contact.depth == 0.0 and lesser(nearest, least_depth) <= rounding
    return Contact(contact.depth if only_touches or least_depth < contact.depth else least_depth, point, way_out)


@kernel
def _depth_behind(point: Vec3, normal: Vec3, guest: Shape, pose: Pose) -> float:
    hindmost = to_world(pose, support(guest, unrotate(pose.rotation, negate(normal))))
    return dot(subtract(point, hindmost), normal) + guest.radius * pose.scale
