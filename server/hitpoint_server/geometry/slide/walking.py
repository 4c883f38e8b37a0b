"""What a character does that other movers don't: it stands on ground, climbs steps and follows the ground down."""

import math

from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide.mover import Mover, advance, cast, feel, note_touch
from hitpoint_server.geometry.slide.planes import flattened, is_walkable
from hitpoint_server.geometry.slide.types import STEEPEST
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, length, lesser, negate, reject, subtract, unit

# A character is grounded within this many skins of the ground: one that it keeps, and one to spare.
_FOOTING = 1.0


@entry
def is_ground(mover: Mover, hit: Hit, work: Work) -> bool:
    """Whether a character can stand on what it hit: a gentle slope, or the edge of a step.

    A round foot meets an edge at any angle, so the edge is told by what lies on either side of it.
    """
    up, skin = mover.walker.up, mover.skin
    if is_walkable(mover.walker, hit.normal):
        return True
    if mover.walker.step_height == 0.0 or not heads_into(negate(up), hit.normal):
        return False
    outward = flattened(hit.normal, up)
    tread = feel(mover, along(along(hit.point, outward, -skin), up, 2.0 * skin), negate(up), 4.0 * skin, work)
    if not is_walkable(mover.walker, tread.normal):
        return False
    below = feel(mover, along(hit.point, outward, skin), negate(up), mover.walker.step_height + skin, work)
    return below.distance < math.inf


@inlined
def _gradient(normal: Vec3, up: Vec3) -> float:
    return lesser(length(reject(normal, up)) / dot(normal, up), STEEPEST)


@entry
def settle(mover: Mover, follows: bool, run: float, work: Work) -> bool:
    """Says whether a character has ground under it. One that `follows` the ground is first lowered on to it, by as
    much as a step, and what a slope falls in the `run` across that it has just made.
    """
    walker, skin = mover.walker, mover.skin
    down, step = negate(walker.up), walker.step_height + skin if follows else _FOOTING * skin
    stop = cast(mover, down, step + run * STEEPEST if follows else step, work)
    if stop.obstacle < 0:
        return False
    if not is_ground(mover, stop.hit, work):
        # At the foot of a steep slope, the slope may be a shade nearer than the floor.
        if stop.hit.distance > _FOOTING * skin:
            return False
        stop = cast(mover, unit(reject(down, stop.hit.normal)), 2.0 * _FOOTING * skin, work)
        if not is_walkable(walker, stop.hit.normal):
            return False
        follows = False
    drop, height = stop.hit.distance, dot(stop.hit.point, walker.up)
    if follows and drop > 0.0:
        slope = run * _gradient(stop.hit.normal, walker.up) if is_walkable(walker, stop.hit.normal) else 0.0
        # A round foot sinks as it rolls off an edge, so the drop alone would make a cliff look like a step.
        if drop > step + slope or mover.ground_height - height > step + run * STEEPEST * (slope > 0.0):
            return False
        advance(mover, down, drop)
        note_touch(mover, stop)
    mover.ground_height = height
    return True


@kernel
def _stride_over(mover: Mover, way: Vec3, distance: float, work: Work) -> float:
    """Moves across the ground, along a wall if it is up against one. Gives the part of `distance` that it used."""
    direction, left = way, distance
    for _ in range(2):
        stop = cast(mover, direction, left, work)
        if stop.hit.distance > 0.0:
            advance(mover, direction, lesser(stop.hit.distance, left))
            return lesser(stop.hit.distance / left, 1.0)
        beside = reject(way, flattened(stop.hit.normal, mover.walker.up))
        direction, left = unit(beside), distance * length(beside)
        if stop.obstacle < 0 or left <= mover.rounding:
            break
    return 0.0


@entry
def climb(mover: Mover, riser: Hit, way: Vec3, distance: float, work: Work) -> float:
    """Tries to get past `riser` by going up, across and down. Gives the part of `distance` that it used, or 0."""
    up, step = mover.walker.up, mover.walker.step_height + mover.skin
    outward = flattened(riser.normal, up)
    if way == ZERO or dot(riser.point, up) - mover.ground_height > step or not heads_into(way, outward):
        return 0.0
    start, travelled, bent = mover.offset, mover.travelled, mover.bent
    lift = lesser(cast(mover, up, step, work).hit.distance, step)
    advance(mover, up, lift)
    used = _stride_over(mover, way, distance, work)
    if dot(subtract(mover.offset, start), outward) < -mover.rounding:
        stop = cast(mover, negate(up), lift + _FOOTING * mover.skin, work)
        height = dot(stop.hit.point, up)
        if stop.obstacle >= 0 and height - mover.ground_height <= step and is_ground(mover, stop.hit, work):
            advance(mover, negate(up), stop.hit.distance)
            mover.travelled, mover.ground_height = travelled + length(subtract(mover.offset, start)), height
            note_touch(mover, stop)
            return used
    mover.offset, mover.travelled, mover.bent = start, travelled, bent
    return 0.0
