"""Contact with a many-part shape: that of its deepest part. The search runs in the frame of one of them, the host."""

from hitpoint_server.compiled import entry, inlined, kernel, local, view
from hitpoint_server.geometry.parts import (
    Part,
    Parts,
    PartWalk,
    into_frame,
    is_scenery,
    is_solid,
    load_part,
    next_near,
    out_of_frame,
    start_near,
)
from hitpoint_server.geometry.parts.deepest import Search, core_bounds, search_parts
from hitpoint_server.geometry.parts.outline import past_seams
from hitpoint_server.geometry.pose import Pose, rotate, to_local, to_world, unrotate
from hitpoint_server.geometry.shape import NO_CONTACT, PARTS, Contact, Shape, Work
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, add, lesser, negate, times


@kernel
def _is_host(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose) -> bool:
    """Chooses between two many-part shapes by what they are, so that a swapped pair gets the very same arithmetic."""
    of_a, of_b = view(Parts, a.address), view(Parts, b.address)
    if of_a.kind != of_b.kind:
        return of_a.kind > of_b.kind
    if len(of_a.vertices) != len(of_b.vertices):
        return len(of_a.vertices) > len(of_b.vertices)
    if pose_a.position != pose_b.position:
        return pose_a.position < pose_b.position
    for index in range(len(of_a.vertices)):
        if of_a.vertices[index] != of_b.vertices[index]:
            return of_a.vertices[index] < of_b.vertices[index]
    return (pose_a.rotation[2], pose_a.rotation[3], pose_a.scale) <= (
        pose_b.rotation[2],
        pose_b.rotation[3],
        pose_b.scale,
    )


@inlined
def _search_convex(search: Search, guest: Shape, pose: Pose, work: Work) -> Contact:
    search_parts(search, guest, pose, 0, work)
    # While the cores are apart, the deepest part has the nearest point of the whole outline.
    if is_solid(search.host) and search.deepest.depth >= guest.radius * pose.scale - search.rounding:
        return past_seams(search.host, search.host_part, search.deepest, guest, pose, search.rounding, work)
    return search.deepest


@inlined
def _search_polygon(search: Search, guest: Shape, pose: Pose, host_pose: Pose, work: Work) -> Contact:
    """The contact with a concave polygon. `pose` is the polygon's in the host's frame, and `host_pose` the reverse."""
    host, rounding = search.host, search.rounding
    walk, part = local(PartWalk), local(Part)
    start_near(walk, guest, core_bounds(host, host_pose))
    while work.remaining >= 0 and next_near(walk, -search.wanted_depth / pose.scale):
        work.remaining -= 1
        load_part(part, guest, walk.index)
        search_parts(search, part.shape, out_of_frame(pose, part.pose), walk.index, work)
    deepest = search.deepest
    if deepest.depth < 0.0:
        return deepest
    load_part(part, guest, search.guest_part)
    contact = past_seams(host, search.host_part, deepest, part.shape, out_of_frame(pose, part.pose), rounding, work)
    if contact.normal != deepest.normal:
        return contact
    load_part(part, host, search.host_part)
    seen = Contact(
        deepest.depth / pose.scale, to_local(pose, deepest.point), negate(unrotate(pose.rotation, deepest.normal))
    )
    placed = out_of_frame(host_pose, part.pose)
    contact = past_seams(guest, search.guest_part, seen, part.shape, placed, rounding / pose.scale, work)
    return Contact(contact.depth * pose.scale, deepest.point, negate(rotate(pose.rotation, contact.normal)))


@inlined
def contact_out_of_frame(contact: Contact, host_pose: Pose, side: float) -> Contact:
    """`side` is -1 if the host is the second of the two shapes."""
    if contact.depth == NO_CONTACT.depth:
        return NO_CONTACT
    point, normal = to_world(host_pose, contact.point), times(rotate(host_pose.rotation, contact.normal), side)
    # Adding zero turns -0.0 into 0.0.
    return Contact(contact.depth * host_pose.scale, add(point, ZERO), add(normal, ZERO))


@entry
def parts_contact(
    a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, margin: float, dimensions: int, work: Work
) -> Contact:
    """The contact of two shapes, one or both of which have many parts."""
    side = 1.0
    if a.kind != PARTS or (b.kind == PARTS and not _is_host(a, pose_a, b, pose_b)):
        a, pose_a, b, pose_b, side = b, pose_b, a, pose_a, -1.0
    if is_scenery(b):
        return NO_CONTACT
    search, pose = local(Search), into_frame(pose_a, pose_b)
    search.host, search.dimensions, search.deepest = a, dimensions, NO_CONTACT
    search.rounding = (slack(a, pose_a) + slack(b, pose_b)) / pose_a.scale
    # Which of two equally deep parts wins follows the order of the search, which follows the margin. So shapes that
    # touch are searched with none. The margin is kept finite, so that NO_CONTACT is never deep enough.
    contact = NO_CONTACT
    for reach in (lesser(margin, 0.0), margin):
        search.wanted_depth = -lesser(reach / pose_a.scale, 1e150) - search.rounding
        if b.kind == PARTS:
            contact = _search_polygon(search, b, pose, into_frame(pose_b, pose_a), work)
        else:
            contact = _search_convex(search, b, pose, work)
        if contact.depth != NO_CONTACT.depth or reach == margin:
            break
    return contact_out_of_frame(contact, pose_a, side)
