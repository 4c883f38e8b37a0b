"""Rotations that take time: the turn from one to another, as an axis and an angle."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.pose import Quat, compose, inverse
from hitpoint_server.geometry.vectors import ZERO, Vec3, length, times


class Turn(NamedTuple):
    axis: Vec3
    """A unit vector, or ZERO if there is no turn."""
    angle: float


NO_TURN = Turn(ZERO, 0.0)


@kernel
def turn_from(start: Quat, end: Quat) -> Turn:
    """The short way round."""
    x, y, z, w = compose(end, inverse(start))
    sine = length((x, y, z))
    if sine == 0.0 or start == end:
        return NO_TURN
    return Turn(times((x, y, z), math.copysign(1.0 / sine, w)), 2.0 * math.atan2(sine, abs(w)))


@inlined
def part_of_turn(turn: Turn, part: float) -> Quat:
    x, y, z = times(turn.axis, math.sin(0.5 * part * turn.angle))
    return (x, y, z, math.cos(0.5 * part * turn.angle))


@kernel
def turn_between(start: Quat, end: Quat, blend: float) -> Quat:
    """Spherical linear interpolation: at an even rate, the short way round."""
    x, y, z, w = compose(end, inverse(start))
    sine = length((x, y, z))
    if sine == 0.0 or start == end:
        return start
    half_angle = blend * math.atan2(sine, abs(w))
    x, y, z = times((x, y, z), math.copysign(math.sin(half_angle) / sine, w))
    return compose((x, y, z, math.cos(half_angle)), start)
