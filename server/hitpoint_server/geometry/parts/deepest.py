"""Finds the part of a many-part shape, the host, that lies deepest in a convex guest, or else nearest to it.

Any move that parts two shapes is at least as long as their depth. So as the depth found grows, cheap moves along a few
axes rule out most parts and whole branches of the tree, and a zone over a whole terrain tests few of its triangles.
"""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local, view
from hitpoint_server.geometry.bounds import Bounds, bounds_about_origin, padded, shifted
from hitpoint_server.geometry.contact.convex import contact_within
from hitpoint_server.geometry.contact.cylinders import way_through_side
from hitpoint_server.geometry.contact.support import support
from hitpoint_server.geometry.contact.triangle_capsule import triangle_capsule_contact
from hitpoint_server.geometry.parts.layout import Part, Parts, load_corners, load_part
from hitpoint_server.geometry.parts.seams import face_normal
from hitpoint_server.geometry.parts.walk import PartWalk, next_near, start_near
from hitpoint_server.geometry.pose import Pose, is_identity, rotate, to_local, to_world, unrotate
from hitpoint_server.geometry.shape import BALL, CAPSULE, CYLINDER, NO_CONTACT, Contact, Shape, Work
from hitpoint_server.geometry.tolerances import CONVERGED
from hitpoint_server.geometry.tree import add_slab, set_bounds
from hitpoint_server.geometry.vectors import (
    VANISHING,
    ZERO,
    Vec3,
    absolute,
    add,
    cross,
    dot,
    greater,
    largest,
    lesser,
    maximum,
    minimum,
    negate,
    subtract,
    times,
    unit,
)

_AXES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))

_MOST_PUT_OFF = 16

# A depth that leads by this many roundings wins whatever the order.
_CLEARLY = 4.0


class Search(Struct):
    host: Shape
    dimensions: int
    rounding: float
    wanted_depth: float
    """The least that is of any interest. At first the margin sets it."""
    deepest: Contact
    host_part: int
    guest_part: int


class _PutOff(Struct):
    """Triangles that tie for the lead in a cylinder, and whose depth is known without their contacts.

    Iteration is slow on the curved side, and most are overtaken before their contacts are needed.
    """

    parts: Annotated[Span[int], Inline(_MOST_PUT_OFF)]
    count: int
    depth: float


@kernel
def core_bounds(shape: Shape, pose: Pose) -> Bounds:
    whole = shifted(bounds_about_origin(shape, pose.rotation, pose.scale), pose.position)
    return padded(whole, -shape.radius * pose.scale)


@entry
def search_parts(search: Search, guest: Shape, pose: Pose, guest_part: int, work: Work) -> None:
    """Improves on `search.deepest` with this guest, if any part can."""
    host, radius, core = search.host, guest.radius * pose.scale, core_bounds(guest, pose)
    centre, half_core = to_world(pose, guest.centre), rotate(pose.rotation, times(guest.half, pose.scale))
    greatest_depth = radius + _shortest_move(_own_bounds(host), core, search.dimensions)
    walk, part, put_off = local(PartWalk), local(Part), local(_PutOff)
    put_off.count = 0
    start_near(walk, host, core)
    _confine(walk, search, guest, pose, core)
    while search.wanted_depth <= greatest_depth and next_near(walk, radius - search.wanted_depth):
        work.remaining -= 1
        if work.remaining < 0:
            return
        load_corners(part, host, walk.index)
        wanted = search.wanted_depth
        if guest.kind <= CAPSULE and search.dimensions == 3:
            triangle = (part.corners[0], part.corners[1], part.corners[2])
            contact = triangle_capsule_contact(triangle, centre, half_core, radius, -search.wanted_depth)
        elif _is_too_shallow(search, part, guest, pose):
            continue
        elif guest.kind == CYLINDER and _is_settled_sideways(search, put_off, part, walk.index, guest, pose):
            contact = NO_CONTACT
        else:
            contact = _measure(search, part, walk.index, guest, pose)
        if contact.depth >= search.wanted_depth:
            if put_off.count and contact.depth <= put_off.depth + _CLEARLY * search.rounding:
                _catch_up(search, put_off, guest, pose)
            put_off.count = 0
            if contact.depth >= search.wanted_depth and _takes_lead(search, part, contact):
                search.host_part, search.guest_part = walk.index, guest_part
        if search.wanted_depth > greater(radius, wanted):
            _confine(walk, search, guest, pose, core)
    if put_off.count:
        _catch_up(search, put_off, guest, pose)


@kernel
def _measure(search: Search, part: Part, index: int, guest: Shape, pose: Pose) -> Contact:
    load_part(part, search.host, index)
    return contact_within(part.shape, part.pose, guest, pose, -search.wanted_depth, search.rounding, search.dimensions)


@kernel
def _is_settled_sideways(search: Search, put_off: _PutOff, part: Part, index: int, guest: Shape, pose: Pose) -> bool:
    """Whether the way out through a cylinder's side shows that a triangle is too shallow, or lets it be put off."""
    normal, depth = way_through_side((part.corners[0], part.corners[1], part.corners[2]), guest, pose)
    if _move_along(normal, part, guest, pose) < search.wanted_depth:
        return True
    if depth <= _CLEARLY * search.rounding:
        return False
    if put_off.count == 0 or depth > put_off.depth + _CLEARLY * search.rounding:
        put_off.count, put_off.depth = 0, depth
    if put_off.count == _MOST_PUT_OFF:
        return False
    put_off.parts[put_off.count], put_off.depth = index, greater(put_off.depth, depth)
    put_off.count += 1
    search.wanted_depth = greater(search.wanted_depth, depth - search.rounding)
    return True


@kernel
def _catch_up(search: Search, put_off: _PutOff, guest: Shape, pose: Pose) -> None:
    part = local(Part)
    for place in range(put_off.count):
        contact = _measure(search, part, put_off.parts[place], guest, pose)
        if contact.depth >= search.wanted_depth and _takes_lead(search, part, contact):
            search.host_part, search.guest_part = put_off.parts[place], 0


@kernel
def _confine(walk: PartWalk, search: Search, guest: Shape, pose: Pose, core: Bounds) -> None:
    """Keeps the walk to the parts that reach deep enough into the guest's core, along the host's axes and its own."""
    tree, flat = view(Parts, search.host.address).tree, search.dimensions == 2
    inset = greater(search.wanted_depth - guest.radius * pose.scale, 0.0)
    inward = (inset, inset, 0.0 if flat else inset)
    set_bounds(walk.items, tree, Bounds(add(core.low, inward), subtract(core.high, inward)))
    if guest.kind == BALL or (guest.kind != CAPSULE and is_identity(pose.rotation)):
        return
    centre, half_core = to_world(pose, guest.centre), rotate(pose.rotation, guest.half)
    for index in range(3):
        if guest.kind == CAPSULE:
            axis, half = cross(_AXES[index], half_core), 0.0
        else:
            axis, half = rotate(pose.rotation, _AXES[index]), guest.half[index] * pose.scale
        # The bounds already cover an axis that isn't slanted, which in 2D leaves out z.
        if dot(axis, axis) > largest(axis) * largest(axis) + VANISHING:
            axis = unit(axis)
            add_slab(walk.items, tree, axis, dot(axis, centre), half - inset, 2.0 * largest(search.host.half))


@inlined
def _takes_lead(search: Search, part: Part, contact: Contact) -> bool:
    """Of depths that only rounding tells apart, that of a face wins, so a level floor never shows its seams."""
    depth, rounding = contact.depth if abs(contact.depth) > search.rounding else 0.0, search.rounding
    is_face = dot(face_normal(search.host, part, contact.normal), contact.normal) >= 1.0 - CONVERGED
    if not (is_face or depth > search.deepest.depth):
        return False
    search.deepest = Contact(depth, contact.point, contact.normal)
    search.wanted_depth = greater(search.wanted_depth, depth + (rounding if is_face else -rounding))
    return True


@inlined
def _own_bounds(shape: Shape) -> Bounds:
    return Bounds(subtract(shape.centre, absolute(shape.half)), add(shape.centre, absolute(shape.half)))


@kernel
def _shortest_move(a: Bounds, b: Bounds, dimensions: int) -> float:
    x, y, z = minimum(subtract(a.high, b.low), subtract(b.high, a.low))
    return lesser(lesser(x, y), z if dimensions == 3 else math.inf)


@inlined
def _is_too_shallow(search: Search, part: Part, guest: Shape, pose: Pose) -> bool:
    """Tries moves along the guest's own axes, the normal that leads so far, and the part's own."""
    wanted = search.wanted_depth - guest.radius * pose.scale
    low, high = (math.inf, math.inf, math.inf), (-math.inf, -math.inf, -math.inf)
    for index in range(part.count):
        corner = to_local(pose, part.corners[index])
        low, high = minimum(low, corner), maximum(high, corner)
    if _shortest_move(Bounds(low, high), _own_bounds(guest), search.dimensions) * pose.scale < wanted:
        return True
    if _move_along(search.deepest.normal, part, guest, pose) < wanted:
        return True
    own_normal = face_normal(search.host, part, subtract(pose.position, part.corners[0]))
    return _move_along(own_normal, part, guest, pose) < wanted


@kernel
def _move_along(normal: Vec3, part: Part, guest: Shape, pose: Pose) -> float:
    """How far the guest's core has to go to be clear of the part."""
    if normal == ZERO:
        return math.inf
    hindmost, move = to_world(pose, support(guest, unrotate(pose.rotation, negate(normal)))), -math.inf
    for index in range(part.count):
        move = greater(move, dot(subtract(part.corners[index], hindmost), normal))
    return move
