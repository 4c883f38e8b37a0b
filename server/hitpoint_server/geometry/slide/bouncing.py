"""A tick of flight for a mover that bounces off what blocks it, until it comes to rest on it."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import Span, entry, inlined, kernel, local
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide.mover import NO_STOP, Mover, advance, cast, start_mover, survey
from hitpoint_server.geometry.slide.planes import Planes, add_plane, outside_planes
from hitpoint_server.geometry.slide.types import LOOKAHEAD, NO_GROUND, Piece, Slid, Touch, Walker
from hitpoint_server.geometry.slide.walking import settle
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    add,
    along,
    dot,
    greater,
    length,
    lesser,
    reject,
    subtract,
    times,
    unit,
)

# A bounce takes up to three legs, and finding what it rests on takes another.
_MOST_LEGS = 128

# A time or a speed that is this part of the whole is only rounding.
_NEGLIGIBLE = 1e-9


class Flight(NamedTuple):
    velocity: Vec3
    acceleration: Vec3
    seconds: float
    restitution: float
    friction: float


@inlined
def bounce_reach(flight: Flight, skin: float) -> float:
    """Obstacles farther than this from the mover's bounds play no part."""
    fastest = length(flight.velocity) + length(flight.acceleration) * flight.seconds
    return fastest * flight.seconds + 2.0 * LOOKAHEAD * skin


@kernel
def _slowed(velocity: Vec3, by: float) -> Vec3:
    speed = length(velocity)
    return times(velocity, 1.0 - by / speed) if speed > by else ZERO


@inlined
def _acceleration_on(resting: Planes, flight: Flight, velocity: Vec3, seconds: float) -> Vec3:
    """What the surfaces that it rests on leave of the acceleration, with their friction."""
    free = outside_planes(resting, flight.acceleration)
    load = length(subtract(flight.acceleration, free))
    if flight.friction * load == 0.0:
        return free
    end = _slowed(along(velocity, free, seconds), flight.friction * load * seconds)
    return times(subtract(end, velocity), 1.0 / seconds)


@inlined
def _time_to_fall(height: float, speed: float, acceleration: float) -> float:
    """Until a parabola comes down on a plane from `height`. The speed and the acceleration are away from the plane."""
    impact = math.sqrt(greater(speed * speed - 2.0 * acceleration * height, 0.0))
    if speed < 0.0:
        return 2.0 * height / (impact - speed)
    return (speed + impact) / -acceleration if acceleration < 0.0 else 0.0


@entry
def bounce(
    movers: Span[Piece],
    obstacles: Span[Piece],
    flight: Flight,
    walker: Walker,
    skin: float,
    dimensions: int,
    work: Work,
    touches: Span[Touch],
    bends: Span[Vec3],
) -> Slid:
    """Each bounce is one of `touches`. Once they are full, the rest of the tick is a slide.

    A bounce that would lift it less than a skin is not made, and that is how it comes to rest.
    """
    mover, resting = local(Mover), local(Planes)
    start_mover(mover, movers, obstacles, walker, skin, dimensions, touches, bends)
    survey(mover, unit(flight.velocity), work)
    velocity, left, aim, put_off = flight.velocity, flight.seconds, flight.seconds, ZERO
    resting.added = 0
    for _ in range(_MOST_LEGS):
        if left <= 0.0 or work.remaining < 0:
            break
        pull = _acceleration_on(resting, flight, velocity, left)
        chord = times(along(velocity, pull, 0.5 * aim), aim)
        distance, direction = length(chord), unit(chord)
        distance = distance if distance > mover.rounding else 0.0
        stop = cast(mover, direction, distance, work) if distance > 0.0 else NO_STOP
        gone, normal, time = lesser(stop.hit.distance, distance), stop.hit.normal, aim
        if stop.obstacle >= 0:
            time = lesser(_time_to_fall(-gone * dot(direction, normal), dot(velocity, normal), dot(pull, normal)), aim)
            if aim == left and pull != ZERO and _NEGLIGIBLE * flight.seconds < time < aim:
                aim = time  # The chord cuts the parabola's corner. A chord to the point of impact ends on it.
                continue
        advance(mover, direction, gone)
        velocity, left = along(velocity, pull, time), left - time
        aim = left
        if stop.obstacle < 0:
            continue
        speed = greater(-dot(velocity, normal), 0.0)
        least = math.sqrt(2.0 * mover.skin * greater(-dot(flight.acceleration, normal), 0.0))
        least = greater(least, _NEGLIGIBLE * length(velocity))
        rebound = flight.restitution * speed if flight.restitution * speed > least else 0.0
        if mover.touched == len(touches):
            put_off, speed, rebound = along(put_off, normal, -speed), 0.0, 0.0
        elif speed > least:
            touch = touches[mover.touched]
            touch.item, touch.hit = obstacles[stop.obstacle].item, Hit(mover.travelled, stop.hit.point, normal, False)
            mover.touched += 1
        velocity = along(_slowed(reject(velocity, normal), flight.friction * (speed + rebound)), normal, rebound)
        if rebound > 0.0 or gone > mover.skin:
            resting.added = 0
        if rebound == 0.0:
            add_plane(resting, normal)
            velocity = outside_planes(resting, velocity)
    velocity = add(velocity, put_off)
    velocity = add(velocity, ZERO) if length(velocity) * flight.seconds > mover.rounding else ZERO
    grounded = walker.up != ZERO and settle(mover, False, 0.0, 0.0, work)
    return Slid(mover.offset, velocity, grounded, mover.touched, mover.bent, mover.ground if grounded else NO_GROUND)
