"""The limits on a move that is asked for: `max_speed`, `max_fall_speed`, and that a player can't tilt a character."""

import math

from hitpoint_server.collision.state.changes import normalised
from hitpoint_server.collision.state.tables import Rules
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.pose import Quat, compose, inverse
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, greater, largest, length, lesser, subtract, times

SAVED_SECONDS = 0.25
"""Of its speed, that an actor can have in hand against jitter."""
# A move at exactly the speed limit must pass, whatever the rounding of the level's time.
_SPEED_TOLERANCE = 1.0 + 1e-9
# Sines of half a tilt: one that is only float64's rounding, and one that may be a game engine's float32.
_NO_TILT, _SLIGHT_TILT = 1e-14, 1e-6


@inlined
def has_speed_limit(rules: Rules) -> bool:
    return lesser(rules.max_speed, rules.max_fall_speed) < math.inf


@inlined
def fall_in(rules: Rules, motion: Vec3) -> float:
    """How far down it goes. Only a character has a down."""
    return greater(-dot(motion, rules.walker.up), 0.0)


@inlined
def _sideways(rules: Rules, motion: Vec3) -> float:
    return length(along(motion, rules.walker.up, -dot(motion, rules.walker.up)))


@inlined
def _seconds_in_hand(world: World, overdrawn_until: float) -> float:
    return greater(greater(SAVED_SECONDS, world.tick_seconds) - greater(overdrawn_until - world.time, 0.0), 0.0)


@inlined
def _allowed(world: World, speed: float, overdrawn_until: float) -> float:
    return speed * _seconds_in_hand(world, overdrawn_until) if speed < math.inf else math.inf


@inlined
def _after_paying(world: World, speed: float, overdrawn_until: float, distance: float) -> float:
    seconds = distance / speed if speed > 0.0 else 0.0
    return greater(overdrawn_until, world.time) + lesser(seconds, _seconds_in_hand(world, overdrawn_until))


@kernel
def within_speed(world: World, rules: Rules, motion: Vec3) -> Vec3:
    """Cuts the fall, and the rest of the move, each to its own allowance."""
    up, fall = rules.walker.up, fall_in(rules, motion)
    own, allowed = subtract(motion, along(ZERO, up, -fall)), _allowed(world, rules.max_speed, rules.overdrawn_until)
    allowed_fall = _allowed(world, rules.max_fall_speed, rules.fall_overdrawn_until)
    is_too_far, is_too_deep = length(own) > allowed * _SPEED_TOLERANCE, fall > allowed_fall * _SPEED_TOLERANCE
    if not (is_too_far or is_too_deep):
        return motion
    falling = along(ZERO, up, -allowed_fall if is_too_deep else -fall)
    return along(falling, own, allowed / length(own) if is_too_far else 1.0)


@kernel
def slid_too_far(world: World, rules: Rules, start: Vec3, end: Vec3) -> bool:
    """Whether a slope has turned a fall into more sideways travel than `max_speed` allows."""
    allowed = _allowed(world, rules.max_speed, rules.overdrawn_until) * _SPEED_TOLERANCE
    return _sideways(rules, subtract(end, start)) > allowed + 4.0 * POSITION_ROUNDING * largest(end)


@kernel
def pay_for(world: World, rules: Rules, asked: Vec3, start: Vec3, end: Vec3) -> None:
    """A move costs what was asked for, or its sideways travel if that is more. A fall costs only what was fallen."""
    fall, moved, rounding = fall_in(rules, asked), subtract(end, start), 4.0 * POSITION_ROUNDING * largest(end)
    distance = length(subtract(asked, along(ZERO, rules.walker.up, -fall)))
    if fall > 0.0 and _sideways(rules, moved) > distance + rounding:
        distance = _sideways(rules, moved)
    rules.overdrawn_until = _after_paying(world, rules.max_speed, rules.overdrawn_until, distance)
    fallen = lesser(fall, fall_in(rules, moved))
    rules.fall_overdrawn_until = _after_paying(world, rules.max_fall_speed, rules.fall_overdrawn_until, fallen)


@kernel
def without_tilt(up: Vec3, now: Quat, asked: Quat) -> tuple[Quat, bool]:
    """The part of a turn that is about `up` (its twist), and whether there was more to it than rounding."""
    x, y, z, w = compose(asked, inverse(now))
    axis = times(up, dot((x, y, z), up))
    tilt = length(subtract((x, y, z), axis))
    if tilt <= _NO_TILT:
        return asked, False
    if length(axis) <= _SLIGHT_TILT:
        return now, tilt > _SLIGHT_TILT
    return normalised(compose(normalised((axis[0], axis[1], axis[2], w)), now)), tilt > _SLIGHT_TILT
