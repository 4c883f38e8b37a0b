"""Contact with a many-part shape: that of its deepest part. The search runs in the frame of one of them, the host."""

from hitpoint_server.compiled import Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds, bounds_about_origin, padded, shifted
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.parts import (
    Part,
    Parts,
    PartWalk,
    face_normal,
    into_frame,
    is_scenery,
    is_solid,
    load_corners,
    load_part,
    next_near,
    out_of_frame,
    start_near,
)
from hitpoint_server.geometry.parts.outline import past_seams
from hitpoint_server.geometry.parts.triangle_capsule import triangle_capsule_contact
from hitpoint_server.geometry.pose import Pose, rotate, to_local, to_world, unrotate
from hitpoint_server.geometry.shape import CAPSULE, NO_CONTACT, PARTS, Contact, Shape, Work
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, add, dot, lesser, negate, times


class _Search(Struct):
    host: Shape
    dimensions: int
    rounding: float
    least_depth: float
    """That of `deepest`, or at first the margin's."""
    deepest: Contact
    host_part: int
    guest_part: int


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


@kernel
def _core_bounds(shape: Shape, pose: Pose) -> Bounds:
    whole = shifted(bounds_about_origin(shape, pose.rotation, pose.scale), pose.position)
    return padded(whole, -shape.radius * pose.scale)


@kernel
def _squareness(host: Shape, index: int, contact: Contact) -> float:
    part = local(Part)
    load_part(part, host, index)
    return dot(face_normal(host, part, contact.normal), contact.normal)


@inlined
def _wins_tie(search: _Search, contact: Contact, host_part: int, guest_part: int) -> bool:
    """A face goes before an edge, and then parts go by their numbers."""
    if contact.normal != search.deepest.normal:
        lead = _squareness(search.host, host_part, contact) - _squareness(search.host, search.host_part, search.deepest)
        if lead != 0.0:
            return lead > 0.0
    return host_part < search.host_part or (host_part == search.host_part and guest_part < search.guest_part)


@entry
def _search(search: _Search, guest: Shape, pose: Pose, guest_part: int, work: Work) -> None:
    """Tries one convex shape against every part of the host that could be as deep as the deepest so far."""
    host, rounding, radius = search.host, search.rounding, guest.radius * pose.scale
    centre, half_core = to_world(pose, guest.centre), rotate(pose.rotation, times(guest.half, pose.scale))
    walk, part = local(PartWalk), local(Part)
    start_near(walk, host, padded(_core_bounds(guest, pose), rounding))
    while work.remaining >= 0 and next_near(walk, radius - search.least_depth):
        work.remaining -= 1
        contact, reach = UNDECIDED, rounding - search.least_depth
        if guest.kind <= CAPSULE and search.dimensions == 3:
            load_corners(part, host, walk.index)
            contact = triangle_capsule_contact(part.corners, centre, half_core, radius, reach)
        if contact.depth == UNDECIDED.depth:
            load_part(part, host, walk.index)
            contact = convex_contact(part.shape, part.pose, guest, pose, reach, search.dimensions)
        depth = contact.depth if abs(contact.depth) > rounding else 0.0
        if contact.depth < -reach or depth < search.deepest.depth:
            continue
        if depth > search.deepest.depth or _wins_tie(search, contact, walk.index, guest_part):
            search.deepest, search.least_depth = Contact(depth, contact.point, contact.normal), depth
            search.host_part, search.guest_part = walk.index, guest_part


@inlined
def _search_polygon(search: _Search, guest: Shape, pose: Pose, host_pose: Pose, work: Work) -> Contact:
    """The contact with a concave polygon. `pose` is the polygon's in the host's frame, and `host_pose` the reverse."""
    host, rounding = search.host, search.rounding
    walk, part = local(PartWalk), local(Part)
    start_near(walk, guest, padded(_core_bounds(host, host_pose), rounding / pose.scale))
    while work.remaining >= 0 and next_near(walk, -search.least_depth / pose.scale):
        work.remaining -= 1
        load_part(part, guest, walk.index)
        _search(search, part.shape, out_of_frame(pose, part.pose), walk.index, work)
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
    search, pose = local(_Search), into_frame(pose_a, pose_b)
    search.host, search.dimensions, search.deepest = a, dimensions, NO_CONTACT
    search.rounding = (slack(a, pose_a) + slack(b, pose_b)) / pose_a.scale
    # Finite, so that NO_CONTACT is never deep enough.
    search.least_depth = -lesser(margin / pose_a.scale, 1e150)
    if b.kind == PARTS:
        contact = _search_polygon(search, b, pose, into_frame(pose_b, pose_a), work)
    else:
        _search(search, b, pose, 0, work)
        contact = search.deepest
        # While the cores are apart, the deepest part has the nearest point of the whole outline.
        if is_solid(a) and contact.depth >= b.radius * pose.scale - search.rounding:
            contact = past_seams(a, search.host_part, contact, b, pose, search.rounding, work)
    if contact.depth == NO_CONTACT.depth:
        return NO_CONTACT
    normal = times(rotate(pose_a.rotation, contact.normal), side)
    # Adding zero turns -0.0 into 0.0.
    return Contact(contact.depth * pose_a.scale, add(to_world(pose_a, contact.point), ZERO), add(normal, ZERO))
