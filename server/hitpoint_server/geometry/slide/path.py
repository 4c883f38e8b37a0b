"""A move that slides along whatever blocks it, as a chain of straight legs."""

import math

from hitpoint_server.compiled import Span, entry, inlined, kernel, local
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.mover import (
    KEPT_SKIN,
    Mover,
    advance,
    bounds_of,
    cast,
    is_abreast,
    note_touch,
    survey,
)
from hitpoint_server.geometry.slide.planes import Planes, add_plane, allowed, flattened, is_walkable
from hitpoint_server.geometry.slide.types import LOOKAHEAD, Piece, Slid, Touch, Walker, slide_reach
from hitpoint_server.geometry.slide.walking import climb, is_ground, settle
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.tolerances import GRAZING, SEAM_SLACKS, slack
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    dot,
    greater,
    largest,
    length,
    lesser,
    reject,
    subtract,
    times,
    unit,
)

# Each bend takes a leg, and each stride up to three. A move that needs more ends where it has got to.
MOST_LEGS = 128
_MOST_STRIDES = 24


@entry
def slide(
    movers: Span[Piece],
    obstacles: Span[Piece],
    motion: Vec3,
    velocity: Vec3,
    walker: Walker,
    was_grounded: bool,
    skin: float,
    dimensions: int,
    work: Work,
    touches: Span[Touch],
    bends: Span[Vec3],
) -> Slid:
    """Moves `movers` as one body. `velocity` comes back without its part into each obstacle that was met.

    `bends` is filled with the corners of the path, from its start, as far as there is room.
    The result doesn't depend on the order of `obstacles`. If the work runs out, it ends at the last safe place.
    """
    mover = local(Mover)
    mover.pieces, mover.obstacles, mover.walker, mover.dimensions = movers, obstacles, walker, dimensions
    mover.offset, mover.travelled, mover.ground_height, mover.touches, mover.touched = ZERO, 0.0, -math.inf, touches, 0
    mover.bends, mover.bent = bends, 0
    mover.rounding = _greatest_slack(movers) + _greatest_slack(obstacles)
    mover.skin = greater(skin, 2.0 * SEAM_SLACKS * mover.rounding)
    mover.reach = math.inf if walker.up == ZERO else slide_reach(motion, walker, mover.skin) - LOOKAHEAD * mover.skin
    survey(mover, unit(motion), work)
    if work.remaining < 0:
        return Slid(ZERO, velocity, was_grounded, 0, 0)
    grounded = walker.up != ZERO and (_starts_on_ground(mover, work) or was_grounded)
    return _follow_legs(mover, motion, velocity, grounded, work)


@kernel
def _greatest_slack(pieces: Span[Piece]) -> float:
    greatest = 0.0
    for index in range(len(pieces)):
        greatest = greater(greatest, slack(pieces[index].shape, pieces[index].pose))
    return greatest


@inlined
def _starts_on_ground(mover: Mover, work: Work) -> bool:
    if is_walkable(mover.walker, mover.nearest.hit.normal):
        mover.ground_height = dot(mover.nearest.hit.point, mover.walker.up)
        return True
    return settle(mover, False, 0.0, work)


@inlined
def _stride(mover: Mover, distance: float, follows: bool) -> float:
    """How far a mover goes between looks at the ground, or at whether it has come out of what it was buried in."""
    if not (mover.buried or (follows and mover.walker.step_height > 0.0)):
        return math.inf
    bounds = bounds_of(mover.pieces[0])
    x, y, z = subtract(bounds.high, bounds.low)
    width = lesser(lesser(x, y), z if mover.dimensions == 3 else x)
    return greater(
        greater(0.125 * width, 0.0 if mover.buried else 0.5 * mover.walker.step_height), distance / _MOST_STRIDES
    )


@inlined
def _presses_on_nearest(mover: Mover, direction: Vec3) -> bool:
    """Only a cast can tell at an exact touch, where the normal may be any of a corner's, or at a flush corner."""
    if mover.gap == 0.0 or not heads_into(direction, mover.nearest.hit.normal):
        return False
    return mover.gap < 0.0 or not is_abreast(mover, direction, mover.nearest.hit)


@inlined
def _follow_legs(mover: Mover, motion: Vec3, velocity: Vec3, grounded: bool, work: Work) -> Slid:
    """Each leg starts again from the motion that was asked for, so a corner never turns a mover back on itself."""
    walker, up, asked = mover.walker, mover.walker.up, length(motion)
    rising = dot(motion, up) > GRAZING * asked
    planes, brakes = local(Planes), local(Planes)
    planes.added = brakes.added = 0
    wish, run, pressed, whole = motion, 0.0, False, False
    for leg in range(MOST_LEGS):
        rest = allowed(planes, walker, wish)
        distance, direction = length(rest), unit(rest)
        if distance <= (mover.rounding if planes.added else 0.0):
            whole = leg == 0
            break
        stride = lesser(distance, _stride(mover, asked, grounded and not rising))
        if leg == 0 and _presses_on_nearest(mover, direction):
            stop, pressed = mover.nearest, True
        else:
            stop = cast(mover, direction, stride, work)
        gone = lesser(stop.hit.distance, stride)
        advance(mover, direction, gone)
        wish, run = times(wish, 1.0 - gone / distance), run + gone * length(reject(direction, up))
        if gone > mover.skin or stop.obstacle < 0:
            planes.added = brakes.added = 0
        if stop.obstacle < 0:
            if gone == distance or gone < stride:
                whole = gone == distance
                break
            if mover.buried:
                survey(mover, direction, work)
            if grounded and not rising:
                grounded, run = settle(mover, True, run, work), 0.0
            continue
        normal = stop.hit.normal
        if is_walkable(walker, normal):
            grounded, mover.ground_height = True, dot(stop.hit.point, up)
            add_plane(brakes, up)
        else:
            if walker.step_height > 0.0 and grounded and dot(wish, up) <= walker.step_height + mover.skin:
                across = (distance - gone) * length(reject(direction, up))
                tried = lesser(across, _stride(mover, asked, True))
                used = climb(mover, stop.hit, flattened(direction, up), tried, work)
                if used > 0.0:
                    wish, run, planes.added = times(wish, 1.0 - used * tried / across), 0.0, 0
                    continue
            if up != ZERO and is_ground(mover, stop.hit, work):
                # The edge of a step bears its weight as a floor does, and stands in its way as a wall does.
                grounded, mover.ground_height, normal = True, dot(stop.hit.point, up), flattened(normal, up)
                add_plane(planes, up)
                add_plane(brakes, up)
            add_plane(brakes, normal)
        add_plane(planes, normal)
        note_touch(mover, stop)
        velocity = allowed(brakes, walker, velocity)
    if up != ZERO:
        grounded = settle(mover, grounded and not rising, run, work)
    if whole and mover.touched == 0:
        return Slid(motion, velocity, grounded, 0, 0)
    moved = _kept_clear(mover) if pressed else mover.offset
    return Slid(add(moved, ZERO), add(velocity, ZERO), grounded, mover.touched, mover.bent)


@inlined
def _kept_clear(mover: Mover) -> Vec3:
    """Each new position is rounded, and on a slanted wall that would wear the skin away. This gives it back."""
    normal = mover.nearest.hit.normal
    if mover.gap < KEPT_SKIN * mover.skin and largest(normal) < 1.0 and mover.travelled > SEAM_SLACKS * mover.rounding:
        return along(mover.offset, normal, mover.rounding)
    return mover.offset
