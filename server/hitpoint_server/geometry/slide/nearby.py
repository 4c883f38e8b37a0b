"""Contacts and sweeps of a mover's capsules and balls, answered from patches of the meshes around it.

The answers are those of `find_contact` and `first_hit`, digit for digit. Which of two triangles wins a tie follows the
order of the tree, so a patch answers only when one wins clearly, and leaves the rest to the tree.
"""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, encloses, padded
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.contact.parts import contact_out_of_frame
from hitpoint_server.geometry.contact.triangle_capsule import triangle_capsule_contact
from hitpoint_server.geometry.parts.frames import bounds_into_frame, into_frame
from hitpoint_server.geometry.parts.layout import Part, load_corners
from hitpoint_server.geometry.parts.patches import Patch, fill_patch, is_tied, least_rank, rank_triangles, take_triangle
from hitpoint_server.geometry.pose import Pose, rotate, to_world
from hitpoint_server.geometry.shape import CAPSULE, NO_CONTACT, NO_HIT, PARTS, Contact, Hit, Work
from hitpoint_server.geometry.slide.pieces import moved_pose
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.sweep.convex import reachable_level
from hitpoint_server.geometry.sweep.course import Course
from hitpoint_server.geometry.sweep.parts import course_into_frame, first_hit, hit_on_part, hit_out_of_frame
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, greater, lesser, times

MOST_PATCHES = 4

# In roundings: how much the filter allows for the exact tests' errors, and how far ahead a clear winner is.
_DOUBT, _CLEAR = 4.0, 16.0


class Nearby(Struct):
    patches: Annotated[Span[Patch], Inline(MOST_PATCHES)]
    obstacles: Annotated[Span[int], Inline(MOST_PATCHES)]
    """The index of the one that each patch is of."""
    count: int
    region: Bounds


@inlined
def can_have_patch(obstacle: Piece) -> bool:
    """In 3D, where every shape of many parts is made of triangles."""
    return obstacle.shape.kind == PARTS and obstacle.one_way == ZERO


@kernel
def gather_patches(nearby: Nearby, obstacles: Span[Piece], region: Bounds, rounding: float) -> None:
    nearby.region = region
    for index in range(len(obstacles)):
        other = obstacles[index]
        if nearby.count < MOST_PATCHES and can_have_patch(other):
            nearby.obstacles[nearby.count], wider = index, padded(region, _CLEAR * rounding)
            nearby.count += fill_patch(nearby.patches[nearby.count], other.shape, bounds_into_frame(other.pose, wider))


@inlined
def patch_for(nearby: Nearby, piece: Piece, obstacle: int, bounds: Bounds) -> int:
    """The number of the patch that can answer for a piece that keeps within `bounds`, or -1."""
    for number in range(nearby.count):
        if nearby.obstacles[number] == obstacle and piece.shape.kind <= CAPSULE and encloses(nearby.region, bounds):
            return number
    return -1


@inlined
def _core_of(piece: Piece, pose: Pose) -> tuple[Vec3, Vec3]:
    return to_world(pose, piece.shape.centre), rotate(pose.rotation, times(piece.shape.half, pose.scale))


@inlined
def contact_nearby(
    nearby: Nearby, patch: int, piece: Piece, offset: Vec3, other: Piece, margin: float, dimensions: int, work: Work
) -> Contact:
    """`patch` is what `patch_for` gave."""
    pose = moved_pose(piece, offset)
    if patch >= 0:
        contact = _contact_in_patch(nearby.patches[patch], piece, pose, other, margin, work)
        if contact.depth != UNDECIDED.depth:
            return contact
    return find_contact(piece.shape, pose, other.shape, other.pose, margin, dimensions, work)


@kernel
def _contact_in_patch(patch: Patch, piece: Piece, placed: Pose, other: Piece, margin: float, work: Work) -> Contact:
    pose, part, best = into_frame(other.pose, placed), local(Part), NO_CONTACT
    rounding = (slack(other.shape, other.pose) + slack(piece.shape, placed)) / other.pose.scale
    (centre, half_core), radius = _core_of(piece, pose), piece.shape.radius * pose.scale
    reach, second = margin / other.pose.scale + rounding, -math.inf
    rank_triangles(patch, centre, half_core, 0.0, ZERO, 1.0)
    patch.only_contact = -1
    if is_tied(patch, radius + reach, _CLEAR * rounding):
        return UNDECIDED
    for taken in range(patch.count):
        index = take_triangle(patch, radius + reach + _DOUBT * rounding)
        if index < 0:
            break
        work.remaining -= 1
        patch.only_contact = -1 if taken else index
        load_corners(part, other.shape, index)
        triangle = (part.corners[0], part.corners[1], part.corners[2])
        contact = triangle_capsule_contact(triangle, centre, half_core, radius, reach)
        second = greater(second, lesser(contact.depth, best.depth))
        if contact.depth > best.depth:
            best, reach = contact, lesser(reach, _CLEAR * rounding - contact.depth)
        if best.depth >= radius - _CLEAR * rounding:
            return UNDECIDED  # The core is in the mesh, and the filter can't tell how deep.
    if second > best.depth - _CLEAR * rounding:
        return UNDECIDED
    best = Contact(best.depth if abs(best.depth) > rounding else 0.0, best.point, best.normal)
    return contact_out_of_frame(best, other.pose, -1.0)


@inlined
def gap_to_untaken(patch: Patch, piece: Piece, other: Piece) -> float:
    """At most the gap to the triangles that the last search for a contact didn't take."""
    return least_rank(patch) * other.pose.scale - piece.shape.radius * piece.pose.scale


@entry
def gap_to_patch(patch: Patch, piece: Piece, offset: Vec3, other: Piece, left_out: int) -> float:
    """At most the gap to all of its triangles but one."""
    centre, half_core = _core_of(piece, into_frame(other.pose, moved_pose(piece, offset)))
    rank_triangles(patch, centre, half_core, 0.0, ZERO, 1.0)
    for place in range(patch.count):
        patch.ranks[place] = math.inf if patch.parts[place] == left_out else patch.ranks[place]
    return gap_to_untaken(patch, piece, other)


@inlined
def hit_nearby(nearby: Nearby, patch: int, piece: Piece, other: Piece, course: Course, work: Work) -> Hit:
    """`patch` is what `patch_for` gave."""
    if patch >= 0:
        return _hit_in_patch(nearby.patches[patch], piece, other, course, work)
    return first_hit(piece.shape, piece.pose, other.shape, other.pose, course, work)


@entry
def _hit_in_patch(patch: Patch, piece: Piece, other: Piece, course: Course, work: Work) -> Hit:
    turned, scale, per_scale = local(Course), other.pose.scale, 1.0 / other.pose.scale
    pose = course_into_frame(turned, course, piece.pose, other.pose)
    level, (centre, half_core) = reachable_level(piece.shape, pose, turned), _core_of(piece, pose)
    radius = (piece.shape.radius * pose.scale + level + _DOUBT * course.rounding) * per_scale
    velocity = times(turned.direction, per_scale)
    rank_triangles(patch, times(centre, per_scale), times(half_core, per_scale), radius, velocity, 0.0)
    best, second, limit, lead = NO_HIT, math.inf, course.length, _CLEAR * course.rounding
    tied = is_tied(patch, limit, lead)
    for _ in range(0 if tied else patch.count):
        index = take_triangle(patch, limit)
        if index < 0 or work.remaining < 0:
            break
        work.remaining -= 1
        hit = hit_on_part(piece.shape, pose, other.shape, scale, index, turned, level, limit)
        second = lesser(second, greater(hit.distance, best.distance))
        if hit.distance < best.distance:
            best, limit = hit, lesser(limit, hit.distance + lead)
    if tied or second < best.distance + lead:
        return first_hit(piece.shape, piece.pose, other.shape, other.pose, course, work)
    return hit_out_of_frame(best, other.pose)
