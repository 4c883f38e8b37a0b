"""A move that slides along whatever blocks it, as a chain of straight legs."""

import math

from hitpoint_server.compiled import Span, entry, inlined, local
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide.mover import (
    KEPT_SKIN,
    Mover,
    advance,
    cast,
    expect_motion,
    is_abreast,
    note_touch,
    restart,
    start_mover,
    survey,
)
from hitpoint_server.geometry.slide.planes import Planes, add_plane, allowed, crevice_normal, flattened, is_walkable
from hitpoint_server.geometry.slide.steps import is_step
from hitpoint_server.geometry.slide.types import LOOKAHEAD, NO_GROUND, Piece, Slid, Touch, Walker, slide_reach
from hitpoint_server.geometry.slide.walking import TOO_SOON, climb, settle, stand_on
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.tolerances import GRAZING, SEAM_SLACKS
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
    start_mover(mover, movers, obstacles, walker, skin, dimensions, touches, bends)
    expect_motion(mover, motion)
    if walker.up != ZERO:
        mover.reach = slide_reach(motion, walker, mover.skin) - LOOKAHEAD * mover.skin
        mover.rise = greater(dot(motion, walker.up), 0.0)
    # One that climbs no steps seldom needs to look at the ground on its way, so it does only if it has lost it.
    strides = walker.step_height > 0.0 and walker.snap_distance < 0.0
    while True:
        survey(mover, unit(motion), work)
        if work.remaining < 0:
            return Slid(ZERO, velocity, False, 0, 0, NO_GROUND)
        if heads_into(motion, mover.way_up):
            motion = reject(motion, mover.way_up)
        if heads_into(velocity, mover.way_up):
            velocity = reject(velocity, mover.way_up)
        grounded = walker.up != ZERO and (_starts_on_ground(mover, work) or was_grounded)
        slid = _follow_legs(mover, motion, velocity, grounded, strides, work)
        if strides or not mover.overshot:
            return slid
        strides = True
        restart(mover)


@inlined
def _starts_on_ground(mover: Mover, work: Work) -> bool:
    if is_walkable(mover.walker, mover.nearest.hit.normal):
        stand_on(mover, mover.nearest, mover.nearest.hit.normal)
        return True
    return settle(mover, False, 0.0, 0.0, work)


@inlined
def _stride(mover: Mover, distance: float) -> float:
    """How far a character goes between looks at the ground."""
    x, y, z = subtract(mover.first_bounds.high, mover.first_bounds.low)
    width = lesser(lesser(x, y), z if mover.dimensions == 3 else x)
    return greater(greater(0.125 * width, 0.5 * mover.walker.step_height), distance / _MOST_STRIDES)


@inlined
def _presses_on_nearest(mover: Mover, direction: Vec3) -> bool:
    """Only a cast can tell at an exact touch, where the normal may be any of a corner's, or at a flush corner."""
    if mover.gap == 0.0 or not heads_into(direction, mover.nearest.hit.normal):
        return False
    return mover.gap < 0.0 or not is_abreast(mover, direction, mover.nearest.hit)


@inlined
def _borne_by(crevice: Vec3, wish: Vec3, up: Vec3) -> Vec3:
    """Goes down no more than the way across the crevice calls for. Its walls would turn the rest into a slide."""
    across = reject(wish, up)
    height = lesser(-dot(across, crevice) / dot(up, crevice), 0.0)
    return along(across, up, height) if height > dot(wish, up) else wish


@inlined
def _follow_legs(mover: Mover, motion: Vec3, velocity: Vec3, grounded: bool, strides: bool, work: Work) -> Slid:
    """Each leg starts again from the motion that was asked for, so a corner never turns a mover back on itself."""
    walker, up, asked = mover.walker, mover.walker.up, length(motion)
    rising = dot(motion, up) > GRAZING * asked
    planes, brakes = local(Planes), local(Planes)
    planes.added = brakes.added = 0
    longest = _stride(mover, asked) if strides or walker.step_height > 0.0 else math.inf
    wish, run, ascent, pressed, whole = motion, 0.0, 0.0, False, False
    for leg in range(MOST_LEGS):
        rest = allowed(planes, walker, wish) if planes.added else wish
        distance, direction = length(rest), unit(rest)
        if distance <= (mover.rounding if planes.added else 0.0):
            whole = leg == 0
            break
        stride = lesser(distance, longest) if strides and grounded and not rising else distance
        if leg == 0 and _presses_on_nearest(mover, direction):
            stop, pressed = mover.nearest, True
        else:
            stop = cast(mover, direction, stride, work)
        gone = lesser(stop.hit.distance, stride)
        advance(mover, direction, gone)
        if gone != 0.0:
            wish, run = times(wish, 1.0 - gone / distance), run + gone * length(reject(direction, up))
            ascent += gone * greater(dot(direction, up), 0.0)
        if gone > mover.skin or stop.obstacle < 0:
            planes.added = brakes.added = 0
        if stop.obstacle < 0:
            if gone == distance or gone < stride:
                whole = gone == distance
                break
            if grounded and not rising:
                grounded, run, ascent = settle(mover, True, run, ascent, work), 0.0, 0.0
            continue
        normal = stop.hit.normal
        if is_walkable(walker, normal):
            grounded = True
            stand_on(mover, stop, normal)
            add_plane(brakes, up)
        else:
            height = dot(mover.offset, up)
            if grounded and not rising and ascent > mover.skin and settle(mover, True, run, ascent, work):
                run, ascent = 0.0, 0.0
                if dot(mover.offset, up) < height - mover.skin:
                    planes.added = 0  # It had gone on up past a crest, and on the ground it may pass under this.
                    continue
            if walker.step_height > 0.0 and grounded and dot(wish, up) <= walker.step_height + mover.skin:
                across = (distance - gone) * length(reject(direction, up))
                tried = lesser(across, longest)
                used = climb(mover, stop.hit, flattened(direction, up), tried, work)
                if used == TOO_SOON:
                    note_touch(mover, stop)
                    break
                if used > 0.0:
                    wish, run, ascent, planes.added = times(wish, 1.0 - used * tried / across), 0.0, 0.0, 0
                    continue
            if up != ZERO and is_step(mover, stop.hit, walker.step_height, work):
                # The edge of a step bears its weight as a floor does, and stands in its way as a wall does.
                grounded, normal = True, flattened(normal, up)
                stand_on(mover, stop, up)
                add_plane(planes, up)
                add_plane(brakes, up)
            add_plane(brakes, normal)
        add_plane(planes, normal)
        crevice = crevice_normal(planes, walker) if up != ZERO and planes.added > 1 else ZERO
        if crevice != ZERO:
            grounded, wish = True, _borne_by(crevice, wish, up)
            if length(wish) <= mover.rounding and mover.travelled < (1.0 - KEPT_SKIN) * mover.skin:
                # A cylinder's normals are a hair off, and it would creep by that much in every move.
                mover.offset, mover.travelled, mover.bent = ZERO, 0.0, 0
            stand_on(mover, stop, crevice)
            add_plane(planes, crevice)
            add_plane(brakes, up)
        note_touch(mover, stop)
        velocity = allowed(brakes, walker, velocity) if velocity != ZERO else velocity
    if up != ZERO:
        grounded = settle(mover, grounded and not rising, run, ascent, work)
    ground = mover.ground if grounded else NO_GROUND
    if whole and mover.touched == 0:
        return Slid(motion, velocity, grounded, 0, 0, ground)
    moved = _kept_clear(mover) if pressed else mover.offset
    return Slid(add(moved, ZERO), add(velocity, ZERO), grounded, mover.touched, mover.bent, ground)


@inlined
def _kept_clear(mover: Mover) -> Vec3:
    """Each new position is rounded, and on a slanted wall that would wear the skin away. This gives it back."""
    normal = mover.nearest.hit.normal
    if mover.gap < KEPT_SKIN * mover.skin and largest(normal) < 1.0 and mover.travelled > SEAM_SLACKS * mover.rounding:
        return along(mover.offset, normal, mover.rounding)
    return mover.offset
