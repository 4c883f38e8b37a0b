"""Push-out, or depenetration: the shortest straight way out of the obstacles that a mover overlaps.

It tries the normals of the contacts, the direction that satisfies their planes together, and the axes. A way counts
only if it ends in the clear and crosses no other obstacle.
"""

import math
from typing import Annotated, NamedTuple

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, overlap, padded, shifted, union
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import IDENTITY, Pose, rotate
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.overlaps import (
    Overlap,
    Surroundings,
    deepest_overlap,
    depth_under,
    distance_out,
    is_solid_to,
)
from hitpoint_server.geometry.slide.pieces import POINT, bounds_of, centre_of, is_heightfield, width_of
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.sweep.course import Course
from hitpoint_server.geometry.sweep.parts import first_hit
from hitpoint_server.geometry.sweep.shapes import sweep
from hitpoint_server.geometry.tolerances import SEAM_SLACKS
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, dot, greater, length, lesser, subtract, times, unit

_MOST_PLANES = 6
_SOLVER_PASSES = 64
_MOST_DIRECTIONS = 2 * _MOST_PLANES + 13

# Cosines: of a direction that is the same as another, and of one that is level.
_SAME, _LEVEL = 1.0 - 1e-12, 0.1


class WayOut(NamedTuple):
    direction: Vec3
    distance: float
    """To a skin from the obstacles, where there is room for that. Infinite if no way was found."""
    is_out_of_reach: bool
    """A way that wasn't followed to its end may lead out."""


class _Planes(Struct):
    normals: Annotated[Span[Vec3], Inline(_MOST_PLANES)]
    offsets: Annotated[Span[float], Inline(_MOST_PLANES)]
    pushes: Annotated[Span[float], Inline(_MOST_PLANES)]


class _Directions(Struct):
    units: Annotated[Span[Vec3], Inline(_MOST_DIRECTIONS)]
    count: int


@kernel
def _add(directions: _Directions, vector: Vec3) -> None:
    direction = unit(vector)
    for index in range(directions.count):
        if dot(directions.units[index], direction) > _SAME:
            return
    if direction != ZERO:
        directions.units[directions.count] = direction
        directions.count += 1


@inlined
def _solve(planes: _Planes, count: int) -> Vec3:
    """The shortest motion to the front of every plane, by projected Gauss-Seidel, as in Box2D's mover."""
    motion = ZERO
    for index in range(count):
        planes.pushes[index] = 0.0
    for _ in range(_SOLVER_PASSES if count > 1 else 1):
        for index in range(count):
            push = greater(planes.offsets[index] - dot(motion, planes.normals[index]), -planes.pushes[index])
            planes.pushes[index] += push
            motion = along(motion, planes.normals[index], push)
    return motion


@inlined
def _list_directions(directions: _Directions, around: Surroundings, deepest: Overlap, up: Vec3, work: Work) -> None:
    """In order of preference, for ways that are equally short."""
    planes, motion, found = local(_Planes), ZERO, deepest
    _add(directions, up)
    for count in range(_MOST_PLANES):
        planes.normals[count], planes.offsets[count] = (
            found.normal,
            dot(motion, found.normal) + found.depth + around.skin,
        )
        motion = _solve(planes, count + 1)
        _add(directions, found.normal)
        _add(directions, motion)
        found = deepest_overlap(around, motion, 0.0, work)
        if found.depth <= around.tolerance:
            break
    for frame in (around.obstacles[deepest.obstacle].pose.rotation, IDENTITY):
        for axis in range(around.dimensions):
            for sign in (1.0, -1.0):
                _add(directions, rotate(frame, (sign * (axis == 1), sign * (axis == 0), sign * (axis == 2))))


@kernel
def origin_of(piece: Piece, origins: Span[Piece]) -> Piece:
    """The piece as it was before a change, or the mover's first if it is new."""
    for index in range(len(origins)):
        if origins[index].item == piece.item:
            return origins[index]
    return origins[0]


@entry
def crossed_by_centres(around: Surroundings, origins: Span[Piece], motion: Vec3, spares: bool, work: Work) -> Overlap:
    """The obstacle that a piece's centre enters on its way from its origin. With `spares`, crowds don't count."""
    crossed = Overlap(0.0, ZERO, ZERO, -1)
    for own in range(len(around.pieces)):
        piece = around.pieces[own]
        start = centre_of(origin_of(piece, origins))
        chord = subtract(add(centre_of(piece), motion), start)
        path, pose = union(Bounds(start, start), shifted(Bounds(start, start), chord)), Pose(start, IDENTITY, 1.0)
        for index in range(len(around.obstacles) if chord != ZERO else 0):
            other = around.obstacles[index]
            if not (is_solid_to(piece, other) and overlap(path, bounds_of(other))) or (spares and other.is_crowd):
                continue
            if around.solid_heightfields and is_heightfield(other.shape) and depth_under(other, start)[0] > 0.0:
                continue
            hit = sweep(
                POINT, pose, unit(chord), length(chord), other.shape, other.pose, 0.0, ZERO, around.dimensions, work
            )
            is_first = crossed.obstacle < 0 or other.item < around.obstacles[crossed.obstacle].item
            if around.tolerance < hit.distance < math.inf and is_first:
                crossed = Overlap(0.0, hit.point, hit.normal, index)
    return crossed


@inlined
def _brushes_another(around: Surroundings, direction: Vec3, distance: float, spares: bool, work: Work) -> bool:
    """Whether any of the mover goes into an obstacle that it starts clear of."""
    course, dimensions = local(Course), around.dimensions
    course.offset, course.direction, course.length, course.level = ZERO, direction, distance, -around.tolerance
    course.rounding, course.dimensions, course.ridden = 0.5 * around.tolerance / SEAM_SLACKS, dimensions, ZERO
    for own in range(len(around.pieces)):
        piece = around.pieces[own]
        swept = padded(union(bounds_of(piece), shifted(bounds_of(piece), times(direction, distance))), around.skin)
        for index in range(len(around.obstacles)):
            other = around.obstacles[index]
            if not (is_solid_to(piece, other) and overlap(swept, bounds_of(other))) or (spares and other.is_crowd):
                continue
            if is_heightfield(other.shape) and depth_under(other, centre_of(piece))[0] > 0.0:
                continue
            if (
                find_contact(piece.shape, piece.pose, other.shape, other.pose, 0.0, dimensions, work).depth <= 0.0
                and first_hit(piece.shape, piece.pose, other.shape, other.pose, course, work).distance < distance
            ):
                return True
    return False


@inlined
def _within(direction: Vec3, reach: Vec3) -> float:
    limit = math.inf
    for axis in range(3):
        limit = lesser(limit, reach[axis] / abs(direction[axis])) if direction[axis] != 0.0 else limit
    return limit


@entry
def find_way_out(
    around: Surroundings, origins: Span[Piece], deepest: Overlap, up: Vec3, only: Vec3, reach: Vec3, work: Work
) -> WayOut:
    """`origins` are the pieces as they last stood, which says what side of each obstacle they belong on.

    It looks as far as `reach` on each axis, and a mover that a crowd has shut in may pass through that crowd. If `only`
    isn't ZERO, the way has to go in that direction, and to end with a skin to spare.
    """
    directions, width = local(_Directions), width_of(around.pieces, around.dimensions)
    directions.count = 0
    if only == ZERO:
        _list_directions(directions, around, deepest, up, work)
    else:
        _add(directions, only)
    best, shortest, is_out_of_reach, has_crowd = ZERO, math.inf, False, False
    for index in range(len(around.obstacles)):
        has_crowd |= around.obstacles[index].is_crowd
    for attempt in range(2 if has_crowd and only == ZERO else 1):
        for index in range(directions.count if shortest == math.inf else 0):
            direction, spares = directions.units[index], attempt == 1
            farthest = _within(direction, reach)
            # Characters that stand in one another part sideways, and don't pile up.
            is_piling = around.obstacles[deepest.obstacle].is_crowd and abs(dot(direction, up)) > _LEVEL
            limit = lesser(lesser(farthest, shortest - around.tolerance), width if is_piling else math.inf)
            distance = distance_out(around, direction, limit, work)
            if distance == math.inf or (distance > limit and limit < farthest):
                continue
            gone = lesser(distance, limit)
            if crossed_by_centres(around, origins, times(direction, gone), spares, work).obstacle >= 0:
                continue
            # A way that takes several ticks has places to stop at, and those must not be in something new.
            if gone > width and _brushes_another(around, direction, gone, spares, work):
                continue
            if distance > limit:
                is_out_of_reach = True
                continue
            best, shortest = direction, distance
            if shortest <= deepest.depth + around.tolerance:
                break
    if shortest == math.inf or work.remaining < 0:
        return WayOut(ZERO, math.inf, is_out_of_reach)
    has_room = deepest_overlap(around, times(best, shortest + around.skin), 0.0, work).depth <= 0.0
    if only != ZERO and not has_room:
        return WayOut(ZERO, math.inf, False)
    return WayOut(best, shortest + around.skin if has_room else shortest, False)
