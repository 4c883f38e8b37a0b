"""A mover partway through a slide, and the straight casts that the slide is made of."""

import math
from typing import Annotated, NamedTuple

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shifted, union
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.parts import is_solid
from hitpoint_server.geometry.pose import IDENTITY, Pose, rotate
from hitpoint_server.geometry.shape import CAPSULE, NO_HIT, PARTS, Hit, Work
from hitpoint_server.geometry.slide.footing import Footing, find_footing, keeps_footing
from hitpoint_server.geometry.slide.nearby import (
    Nearby,
    can_have_patch,
    contact_nearby,
    gather_patches,
    hit_nearby,
    patch_for,
)
from hitpoint_server.geometry.slide.one_way import one_way_contact, one_way_hit
from hitpoint_server.geometry.slide.pieces import (
    POINT,
    bounds_of,
    bounds_of_pieces,
    centre_of,
    greatest_slack,
    is_heightfield,
    moved_pose,
    width_of,
)
from hitpoint_server.geometry.slide.types import LOOKAHEAD, NO_GROUND, STEEPEST, Ground, Piece, Touch, Walker
from hitpoint_server.geometry.sweep.course import Course, distance_at_gap, heads_into, precedence, ride
from hitpoint_server.geometry.tolerances import GRAZING, LEANING, SEAM_SLACKS
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    absolute,
    add,
    along,
    dot,
    greater,
    length,
    lesser,
    minimum,
    subtract,
    times,
)

# A mover keeps at least this part of the skin. The rest is room for it to pass over seams that are not quite flush.
KEPT_SKIN = 15.0 / 16.0

# The least cosine at which a surface counts as facing some way.
_FACING = 0.1

# From this part of its width on, a mover's shortest way out of each triangle may be sideways.
_DEEP = 0.45

# In roundings: a mover that is off a skin from its footing by less than this would not be snapped down to it.
_FLUSH = 0.25


class Stop(NamedTuple):
    hit: Hit
    obstacle: int
    """Its index, or -1."""


NO_STOP = Stop(NO_HIT, -1)

HALT = Stop(Hit(0.0, ZERO, ZERO, False), -1)
"""The way is not known to be free: it leaves the obstacles that were gathered, or the work ran out."""


class Mover(Struct):
    pieces: Span[Piece]
    first_bounds: Bounds
    """Of the first piece, which is nearly always the only one."""
    obstacles: Span[Piece]
    walker: Walker
    dimensions: int
    skin: float
    rounding: float
    nearby: Nearby
    reach: float
    rise: float
    """How far up it was asked to go."""
    passes_one_way: bool

    offset: Vec3
    """How far it has come from its pieces' poses."""
    travelled: float
    ground: Ground
    ground_height: float
    """Of the point that it last stood on, along `up`, or -inf."""
    overshot: bool
    """It has found ground farther down than it could tell a slope from a cliff."""
    touches: Span[Touch]
    touched: int
    bends: Span[Vec3]
    bent: int

    nearest: Stop
    """The surface within the skin that it was nearest to, or deepest in, when it was last surveyed."""
    gap: float
    """To `nearest`, or inf."""
    footing: Footing
    way_up: Vec3
    """Out of a surface that it is sunk deep in, or ZERO. A small triangle's own way out may be sideways."""


class _Feeler(Struct):
    pieces: Annotated[Span[Piece], Inline(1)]


@inlined
def restart(mover: Mover) -> None:
    mover.offset, mover.travelled, mover.touched, mover.bent = ZERO, 0.0, 0, 0
    mover.ground, mover.ground_height, mover.overshot = NO_GROUND, -math.inf, False


@inlined
def start_mover(
    mover: Mover,
    pieces: Span[Piece],
    obstacles: Span[Piece],
    walker: Walker,
    skin: float,
    dimensions: int,
    touches: Span[Touch],
    bends: Span[Vec3],
) -> None:
    mover.pieces, mover.obstacles, mover.walker, mover.dimensions = pieces, obstacles, walker, dimensions
    mover.touches, mover.bends, mover.reach, mover.rise, mover.passes_one_way = touches, bends, math.inf, 0.0, False
    mover.rounding = greatest_slack(pieces) + greatest_slack(obstacles)
    mover.skin = greater(skin, 2.0 * SEAM_SLACKS * mover.rounding)
    mover.nearby.count, mover.footing.obstacle = 0, -1
    if len(pieces):
        mover.first_bounds = bounds_of(pieces[0])
    restart(mover)


@inlined
def _own_bounds(mover: Mover, own: int) -> Bounds:
    return mover.first_bounds if own == 0 else bounds_of(mover.pieces[own])


@inlined
def expect_motion(mover: Mover, motion: Vec3) -> None:
    """Gathers patches for the region that a slide seldom leaves. That changes its speed, and none of its answers."""
    has_mesh = has_capsule = False
    for index in range(len(mover.obstacles) if mover.dimensions == 3 else 0):
        has_mesh |= can_have_patch(mover.obstacles[index])
    for index in range(len(mover.pieces) if has_mesh else 0):
        has_capsule |= mover.pieces[index].shape.kind <= CAPSULE
    if has_capsule:
        walker, distance = mover.walker, length(motion)
        low, high = padded(
            mover.first_bounds if len(mover.pieces) == 1 else bounds_of_pieces(mover.pieces),
            distance + 2.0 * LOOKAHEAD * mover.skin,
        )
        rise = times(absolute(walker.up), greater(walker.step_height, walker.snap_distance) + STEEPEST * distance)
        gather_patches(mover.nearby, mover.obstacles, Bounds(subtract(low, rise), add(high, rise)), mover.rounding)


@inlined
def advance(mover: Mover, direction: Vec3, distance: float) -> None:
    if distance > 0.0 and mover.travelled > 0.0 and mover.bent < len(mover.bends):
        mover.bends[mover.bent] = mover.offset
        mover.bent += 1
    mover.offset = along(mover.offset, direction, distance)
    mover.travelled += distance


@kernel
def note_touch(mover: Mover, stop: Stop) -> None:
    item = mover.obstacles[stop.obstacle].item
    for index in range(mover.touched):
        if mover.touches[index].item == item:
            return
    if mover.touched < len(mover.touches):
        touch = mover.touches[mover.touched]
        touch.item, touch.hit = item, Hit(mover.travelled, stop.hit.point, stop.hit.normal, stop.hit.started_inside)
        mover.touched += 1


@inlined
def _wins(mover: Mover, obstacle: int, rank: float, best: Stop, best_rank: float) -> bool:
    if rank == best_rank and best.obstacle >= 0:
        return mover.obstacles[obstacle].item < mover.obstacles[best.obstacle].item
    return rank < best_rank


@entry
def survey(mover: Mover, heading: Vec3, work: Work) -> None:
    """Finds what the mover stands against. At a seam, where two normals fit, it takes the one that hinders it less."""
    mover.nearest, mover.gap, mover.way_up = NO_STOP, math.inf, ZERO
    margin, best_rank, nearest_piece, nearest_patch = mover.skin + mover.rounding, math.inf, 0, -1
    for own in range(len(mover.pieces)):
        piece = mover.pieces[own]
        near = padded(shifted(_own_bounds(mover, own), mover.offset), margin)
        for index in range(len(mover.obstacles)):
            other = mover.obstacles[index]
            if not (piece.mask & other.mask and overlap(near, bounds_of(other))):
                continue
            patch = patch_for(mover.nearby, piece, index, near)
            if other.one_way == ZERO:
                contact = contact_nearby(
                    mover.nearby, patch, piece, mover.offset, other, margin, mover.dimensions, work
                )
            elif mover.passes_one_way:
                continue
            else:
                pose = moved_pose(piece, mover.offset)
                contact = one_way_contact(piece.shape, pose, other, heading, margin, mover.skin, mover.dimensions, work)
            depth, point, normal = contact
            rank = mover.rounding * dot(heading, normal) - depth
            if depth > mover.skin and is_heightfield(other.shape):
                mover.way_up = rotate(other.pose.rotation, (0.0, 1.0, 0.0))
            if _wins(mover, index, rank, mover.nearest, best_rank):
                hit = Hit(0.0, along(point, normal, -0.5 * depth), subtract(ZERO, normal), depth > 0.0)
                mover.nearest, mover.gap, best_rank, nearest_piece = Stop(hit, index), -depth, rank, own
                nearest_patch = patch
    if mover.gap < -mover.skin and mover.way_up == ZERO:
        mover.way_up = _way_up(mover, mover.pieces.part(nearest_piece, nearest_piece + 1), work)
    _look_for_footing(mover, nearest_patch)
    if mover.nearest.obstacle >= 0 and not _is_along_an_axis(mover.nearest.hit.normal):
        _square_up(mover, mover.pieces[nearest_piece], nearest_patch, work)


@inlined
def _look_for_footing(mover: Mover, patch: int) -> None:
    footing, (touch, obstacle), skin = mover.footing, mover.nearest, mover.skin
    rests = len(mover.pieces) == 1 and mover.offset == ZERO and 0.5 * skin < mover.gap <= skin + _FLUSH * mover.rounding
    footing.obstacle, footing.patch = obstacle, patch
    if not (
        rests
        and mover.pieces[0].shape.kind <= CAPSULE
        and mover.pieces[0].shape.radius * mover.pieces[0].pose.scale > skin
        and find_footing(footing, mover.nearby, mover.pieces[0], mover.obstacles, touch, skin, mover.dimensions)
    ):
        footing.obstacle = -1


@inlined
def _is_level_with_footing(mover: Mover) -> bool:
    footing = mover.footing
    return (
        footing.obstacle >= 0 and mover.gap > 0.0 and abs(dot(mover.offset, footing.normal)) <= _FLUSH * mover.rounding
    )


@inlined
def stop_on_footing(mover: Mover) -> Stop:
    """What a cast down gives, but for the last digits of its point, if the mover still stands on its footing.

    Otherwise NO_STOP.
    """
    footing, up, skin = mover.footing, mover.walker.up, mover.skin
    if not (
        _is_level_with_footing(mover)
        and dot(footing.normal, up) >= 0.5
        and length(mover.offset) + 2.0 * skin < mover.reach
    ):
        return NO_STOP
    ground = mover.obstacles[footing.obstacle]
    if not keeps_footing(footing, mover.nearby, mover.pieces[0], ground, mover.offset, skin, mover.dimensions):
        return NO_STOP
    inward = mover.gap - _level_of_casts(mover)
    point = along(
        along(add(footing.point, mover.offset), up, -inward / dot(footing.normal, up)), footing.normal, inward
    )
    return Stop(Hit(0.0, point, footing.normal, False), footing.obstacle)


@inlined
def _level_of_casts(mover: Mover) -> float:
    """One that is sunk deep in the floor gets no leave to sink as deep into the walls."""
    hair = SEAM_SLACKS * mover.rounding
    return lesser(KEPT_SKIN * mover.skin, mover.gap - hair) if mover.gap > -mover.skin else -hair


@kernel
def _way_up(mover: Mover, sunk: Span[Piece], work: Work) -> Vec3:
    """From the nearest point of a mesh or a polyline to the centre of the piece that is in it."""
    other, dimensions = mover.obstacles[mover.nearest.obstacle], mover.dimensions
    if other.shape.kind != PARTS or is_solid(other.shape) or -mover.gap < _DEEP * width_of(sunk, dimensions):
        return ZERO
    centre = Pose(add(centre_of(sunk[0]), mover.offset), IDENTITY, 1.0)
    return subtract(ZERO, find_contact(POINT, centre, other.shape, other.pose, math.inf, dimensions, work).normal)


@inlined
def _is_along_an_axis(normal: Vec3) -> bool:
    return abs(normal[0]) + abs(normal[1]) + abs(normal[2]) == 1.0


@inlined
def _square_up(mover: Mover, piece: Piece, patch: int, work: Work) -> None:
    """Beside a seam a contact's normal may be the edge's, which leans. A sweep of a hair's length finds the face's."""
    (distance, point, normal, inside), obstacle = mover.nearest
    if mover.footing.obstacle >= 0:
        mover.nearest = Stop(Hit(distance, point, mover.footing.normal, inside), obstacle)
        return
    course, other, hair = local(Course), mover.obstacles[obstacle], SEAM_SLACKS * mover.rounding
    course.offset, course.direction, course.length = mover.offset, subtract(ZERO, normal), 2.0 * hair
    course.level, course.rounding, course.dimensions = mover.gap - hair, mover.rounding, mover.dimensions
    course.ridden = ZERO
    face = hit_nearby(mover.nearby, patch, piece, other, course, work).normal
    if dot(face, normal) > LEANING:
        mover.nearest = Stop(Hit(distance, point, face, inside), obstacle)


@entry
def _first_stop(mover: Mover, pieces: Span[Piece], course: Course, work: Work) -> Stop:
    best, best_rank = NO_STOP, math.inf
    for own in range(len(pieces)):
        piece = pieces[own]
        start = padded(shifted(bounds_of(piece), course.offset), greater(course.level, 0.0))
        swept = union(start, shifted(start, times(course.direction, course.length)))
        for index in range(len(mover.obstacles)):
            other = mover.obstacles[index]
            if not (piece.mask & other.mask and overlap(swept, bounds_of(other))):
                continue
            if other.one_way == ZERO:
                hit = hit_nearby(mover.nearby, patch_for(mover.nearby, piece, index, swept), piece, other, course, work)
            elif mover.passes_one_way:
                continue
            else:
                hit = one_way_hit(piece, other, course, swept, mover.skin, work)
            if _wins(mover, index, precedence(course, hit), best, best_rank):
                best, best_rank = Stop(hit, index), precedence(course, hit)
    return best


@kernel
def is_abreast(mover: Mover, direction: Vec3, hit: Hit) -> bool:
    """Whether a hit is in line with a side of the mover, as the corners of tiles are with a mover of their size.

    Such a corner faces the mover, or that side. A floor that a box skims does neither, though its edge meets it.
    """
    near, head_on = SEAM_SLACKS * mover.rounding, abs(dot(direction, hit.normal)) > _FACING
    for index in range(len(mover.pieces)):
        low, high = shifted(_own_bounds(mover, index), mover.offset)
        apart = minimum(absolute(subtract(hit.point, low)), absolute(subtract(hit.point, high)))
        for axis in range(mover.dimensions):
            if apart[axis] <= near and abs(direction[axis]) <= GRAZING and (head_on or abs(hit.normal[axis]) > _FACING):
                return True
    return False


@entry
def _cast_ray(mover: Mover, mask: int, origin: Vec3, direction: Vec3, distance: float, work: Work) -> Stop:
    feeler, course = local(_Feeler).pieces, local(Course)
    feeler[0].shape, feeler[0].pose, feeler[0].mask = POINT, Pose(origin, IDENTITY, 1.0), mask
    course.offset, course.direction, course.length, course.level = ZERO, direction, distance, 0.0
    course.rounding, course.dimensions, course.ridden = mover.rounding, mover.dimensions, ZERO
    return _first_stop(mover, feeler, course, work)


@kernel
def _stop_of_centres(mover: Mover, direction: Vec3, distance: float, work: Work) -> Stop:
    """A mover that is already in a surface can't be swept against it, but its centres must stay on their side."""
    first = NO_STOP
    for own in range(len(mover.pieces)):
        piece = mover.pieces[own]
        centre = add(centre_of(piece), mover.offset)
        (away, point, normal, _), obstacle = _cast_ray(
            mover, piece.mask, centre, direction, distance + mover.skin, work
        )
        if mover.rounding < away < first.hit.distance + mover.skin and mover.obstacles[obstacle].one_way == ZERO:
            first = Stop(Hit(greater(away - mover.skin, 0.0), point, normal, False), obstacle)
    return first


@entry
def cast(mover: Mover, direction: Vec3, distance: float, work: Work) -> Stop:
    """How far the mover can go before it is a skin from something, or nearer to what it is within a skin of."""
    end = along(mover.offset, direction, distance)
    if dot(end, end) > mover.reach * mover.reach:
        return HALT
    runs_along = _is_level_with_footing(mover) and not heads_into(direction, mover.nearest.hit.normal)
    if runs_along and length(mover.offset) + distance + LOOKAHEAD * mover.skin < mover.footing.free:
        return NO_STOP if work.remaining >= 0 else HALT
    course = local(Course)
    course.offset, course.direction, course.length = mover.offset, direction, distance + LOOKAHEAD * mover.skin
    course.rounding, course.dimensions = mover.rounding, mover.dimensions
    course.level, under = _level_of_casts(mover), mover.gap - SEAM_SLACKS * mover.rounding
    ride(course, mover.nearest.hit.normal, lesser(course.level, under))
    hit, obstacle = _first_stop(mover, mover.pieces, course, work)
    free = distance_at_gap(course, hit, mover.skin)
    if obstacle >= 0 and free < distance and course.level > 0.0 and is_abreast(mover, direction, hit):
        # The skin alone would catch on a corner that the mover is flush with. It goes on as if it had started there.
        # The longer cast meets a face again, as it would have a skin later, so only a corner is passed.
        course.level = -SEAM_SLACKS * mover.rounding
        course.length += 2.0 * mover.skin / _FACING
        flush = _first_stop(mover, mover.pieces, course, work)
        farther = distance_at_gap(course, flush.hit, mover.skin)
        if farther > free + mover.skin:
            hit, obstacle, free, mover.gap = flush.hit, flush.obstacle, farther, 0.0
    sunk = (
        _stop_of_centres(mover, direction, lesser(distance, greater(free, 0.0)), work)
        if mover.gap < -mover.skin
        else NO_STOP
    )
    if work.remaining < 0:
        return HALT
    if sunk.hit.distance < free:
        return sunk
    closing = -dot(direction, hit.normal)
    if obstacle < 0 or (hit.distance >= distance and (distance - free) * closing <= mover.rounding):
        return NO_STOP
    # What rounding leaves of the way is not taken, or a mover at rest would tremble.
    free = lesser(free, distance) if free * closing > mover.rounding else 0.0
    return Stop(Hit(free, hit.point, hit.normal, False), obstacle)


@inlined
def feel(mover: Mover, origin: Vec3, direction: Vec3, distance: float, work: Work) -> Hit:
    """Casts a ray at whatever blocks any piece of the mover."""
    mask = 0
    for index in range(len(mover.pieces)):
        mask |= mover.pieces[index].mask
    return _cast_ray(mover, mask, origin, direction, distance, work).hit
