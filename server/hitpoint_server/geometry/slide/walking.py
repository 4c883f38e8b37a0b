"""What a character does that other movers don't: it stands on ground, climbs steps and follows the ground down."""

import math

from hitpoint_server.compiled import entry, inlined, local
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide.mover import Mover, Stop, advance, cast, note_touch, stop_on_footing
from hitpoint_server.geometry.slide.pieces import centre_of_pieces
from hitpoint_server.geometry.slide.planes import (
    Planes,
    add_plane,
    crevice_normal,
    flattened,
    is_walkable,
    outside_planes,
)
from hitpoint_server.geometry.slide.steps import is_step
from hitpoint_server.geometry.slide.types import Ground, steepest_descent, steepest_gradient
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    dot,
    greater,
    length,
    lesser,
    negate,
    reject,
    subtract,
    unit,
)

# A character is grounded within this many skins of the ground: one that it keeps, and one to spare.
_FOOTING = 1.0

_MOST_TRIES = 20
_SHORTER = 0.125

TOO_SOON = -1.0
"""From `climb`: the step can be climbed, but this move has risen as far as one move may."""


@inlined
def stand_on(mover: Mover, stop: Stop, normal: Vec3) -> None:
    """The edge or the face of a step counts as level ground."""
    up = mover.walker.up
    mover.ground = Ground(mover.obstacles[stop.obstacle].item, normal if is_walkable(mover.walker, normal) else up)
    mover.ground_height = dot(stop.hit.point, up)


@inlined
def _gradient(mover: Mover, normal: Vec3) -> float:
    if not is_walkable(mover.walker, normal):
        return 0.0
    return lesser(
        length(reject(normal, mover.walker.up)) / dot(normal, mover.walker.up), steepest_descent(mover.walker)
    )


@inlined
def _reach_below(mover: Mover) -> float:
    """How far down it can look without leaving the obstacles that were gathered."""
    across, reach = reject(mover.offset, mover.walker.up), mover.reach - mover.skin
    return greater(
        dot(mover.offset, mover.walker.up) + math.sqrt(greater(reach * reach - dot(across, across), 0.0)), 0.0
    )


@inlined
def _stands_beside(mover: Mover, slope: Hit, work: Work) -> bool:
    """Whether a character that touches a steep slope can't slide down it: there is a floor, or it is in a crevice."""
    planes, down = local(Planes), negate(mover.walker.up)
    planes.added = 0
    add_plane(planes, slope.normal)
    for _ in range(3):
        stop = cast(mover, unit(outside_planes(planes, down)), 2.0 * _FOOTING * mover.skin, work)
        if stop.obstacle < 0:
            break
        add_plane(planes, stop.hit.normal)
        normal = stop.hit.normal if is_walkable(mover.walker, stop.hit.normal) else crevice_normal(planes, mover.walker)
        if normal != ZERO:
            stand_on(mover, stop, normal)
            return True
    return False


@entry
def settle(mover: Mover, follows: bool, run: float, ascent: float, work: Work) -> bool:
    """Says whether a character has ground under it. One that `follows` the ground is first snapped down on to it.

    Unless it has a `snap_distance`, that is by as much as a step, and what a slope accounts for: it has gone `run`
    across and `ascent` up since it last stood, perhaps past a crest.
    """
    walker, skin, down = mover.walker, mover.skin, negate(mover.walker.up)
    resting = stop_on_footing(mover)
    if is_walkable(walker, resting.hit.normal) and work.remaining >= 0:
        stand_on(mover, resting, resting.hit.normal)
        return True
    follows, is_automatic = follows and walker.snap_distance != 0.0, walker.snap_distance < 0.0
    step = (walker.step_height if is_automatic else walker.snap_distance) + skin if follows else _FOOTING * skin
    farthest = step + ascent + run * steepest_descent(walker) if follows and is_automatic else step
    stop = cast(mover, down, lesser(farthest, _reach_below(mover)) if follows else farthest, work)
    if stop.obstacle < 0:
        return False
    drop, normal = stop.hit.distance, stop.hit.normal
    if not (is_walkable(walker, normal) or is_step(mover, stop.hit, greater(walker.step_height, step - skin), work)):
        return drop <= _FOOTING * skin and _stands_beside(mover, stop.hit, work)
    if follows and drop > 0.0:
        slope = ascent + run * greater(_gradient(mover, normal), _gradient(mover, mover.ground.normal))
        slope = slope if is_automatic else 0.0
        # A round foot sinks as it rolls off an edge, so the drop alone would make a cliff look like a step.
        fall = mover.ground_height - dot(stop.hit.point, walker.up)
        is_cliff = is_automatic and fall > step + run * steepest_descent(walker) * (slope > 0.0)
        if drop > slope + skin and (drop > step + slope or is_cliff):
            mover.overshot = True
            return False
        advance(mover, down, drop)
        note_touch(mover, stop)
    stand_on(mover, stop, normal)
    return True


@inlined
def _stride_over(mover: Mover, way: Vec3, distance: float, work: Work) -> tuple[float, bool]:
    """Moves across the ground, along a wall if it is up against one.

    Gives the part of `distance` that it used, and whether the first thing in its way was above its centre.
    """
    direction, left, is_overhead = way, distance, False
    for attempt in range(2):
        stop = cast(mover, direction, left, work)
        if attempt == 0 and stop.obstacle >= 0:
            centre = add(centre_of_pieces(mover.pieces), mover.offset)
            is_overhead = dot(subtract(stop.hit.point, centre), mover.walker.up) > 0.0
        if stop.hit.distance > 0.0:
            advance(mover, direction, lesser(stop.hit.distance, left))
            return lesser(stop.hit.distance / left, 1.0), is_overhead
        beside = reject(way, flattened(stop.hit.normal, mover.walker.up))
        direction, left = unit(beside), distance * length(beside)
        if stop.obstacle < 0 or left <= mover.rounding:
            break
    return 0.0, is_overhead


@inlined
def _has_risen_too_far(mover: Mover) -> bool:
    """A move rises by a step and a slope's rise at most. Narrow ledges, one above another, take a move each."""
    walker = mover.walker
    slope = length(reject(mover.offset, walker.up)) * steepest_gradient(walker)
    return dot(mover.offset, walker.up) > walker.step_height + slope + 2.0 * mover.skin + mover.rise


@entry
def climb(mover: Mover, riser: Hit, way: Vec3, distance: float, work: Work) -> float:
    """Tries to get past `riser` by going up, across and down. Gives the part of `distance` that it used, or 0.

    If its head is in the way it goes up less, and if it lands badly it goes across less. So what it can climb depends
    neither on spare headroom nor on its speed.
    """
    walker, up, step = mover.walker, mover.walker.up, mover.walker.step_height + mover.skin
    outward = flattened(riser.normal, up)
    if way == ZERO or dot(riser.point, up) - mover.ground_height > step or not heads_into(way, outward):
        return 0.0
    if heads_into(negate(up), riser.normal) and not is_step(mover, riser, walker.step_height, work):
        return 0.0
    start, travelled, bent, answer = mover.offset, mover.travelled, mover.bent, 0.0
    lift = lesser(cast(mover, up, step, work).hit.distance, step)
    too_low, too_high, part = 0.0, lift, 1.0
    for attempt in range(_MOST_TRIES):
        advance(mover, up, lift)
        used, is_overhead = _stride_over(mover, way, part * distance, work)
        # A round head that is lifted against a corner would creep round it, so it takes more than that to count.
        least = -_SHORTER * part * distance * dot(way, outward) if is_overhead else 0.0
        least = lesser(least, mover.skin) if attempt else least
        if -dot(subtract(mover.offset, start), outward) > greater(least, mover.rounding):
            stop = cast(mover, negate(up), lift + _FOOTING * mover.skin, work)
            is_low = stop.obstacle >= 0 and dot(stop.hit.point, up) - mover.ground_height <= step
            if is_low and (is_walkable(walker, stop.hit.normal) or is_step(mover, stop.hit, walker.step_height, work)):
                advance(mover, negate(up), stop.hit.distance)
                if not _has_risen_too_far(mover):
                    mover.travelled = travelled + length(subtract(mover.offset, start))
                    stand_on(mover, stop, stop.hit.normal)
                    note_touch(mover, stop)
                    return used * part
                answer = TOO_SOON
            goes_on, part = answer == 0.0 and part * distance > 2.0 * mover.skin, part * _SHORTER
        else:
            too_low, too_high = (too_low, lift) if is_overhead else (lift, too_high)
            goes_on, lift = part == 1.0 and too_high - too_low > 0.25 * mover.skin, 0.5 * (too_low + too_high)
        mover.offset, mover.travelled, mover.bent = start, travelled, bent
        if not goes_on:
            break
    return answer
