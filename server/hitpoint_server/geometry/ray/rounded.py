"""Rays against balls and capsules.

Each measures back from where the ray passes closest. The quadratic formula would lose twice the digits from afar.
"""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.ray.rays import INSIDE, NEVER, Arrival, Ray
from hitpoint_server.geometry.tolerances import LEVEL
from hitpoint_server.geometry.vectors import (
    Vec3,
    along,
    clamp,
    dot,
    greater,
    largest,
    length,
    reciprocal,
    reject,
    subtract,
    times,
    unit,
)


@inlined
def enter_round(offset: Vec3, heading: Vec3, radius: float, rounding: float) -> Arrival:
    """Where a whole line, through `offset` along the unit vector `heading`, enters a ball about the origin."""
    closest = -dot(offset, heading)
    aside = along(offset, heading, closest)
    squared = dot(aside, aside)
    if squared > (radius + rounding) * (radius + rounding):
        return NEVER
    half_chord = math.sqrt(greater(radius * radius - squared, 0.0))
    normal = unit(along(aside, heading, -half_chord)) if radius > rounding else times(heading, -1.0)
    return Arrival(closest - half_chord, normal)


@inlined
def ray_ball(ray: Ray, centre: Vec3, radius: float) -> Arrival:
    offset = subtract(ray.origin, centre)
    if dot(offset, offset) <= (radius + ray.rounding) * (radius + ray.rounding):
        return INSIDE
    return enter_round(offset, ray.direction, radius, ray.rounding) if dot(offset, ray.direction) < 0.0 else NEVER


@kernel
def ray_capsule(ray: Ray, centre: Vec3, half_core: Vec3, radius: float) -> Arrival:
    offset, direction, rounding = subtract(ray.origin, centre), ray.direction, ray.rounding
    per_core = reciprocal(dot(half_core, half_core))
    outward = along(offset, half_core, -clamp(dot(offset, half_core) * per_core, 1.0))
    if dot(outward, outward) <= (radius + rounding) * (radius + rounding):
        return INSIDE
    if dot(outward, direction) >= 0.0:
        return NEVER
    # The end that the ray is level with first is tried first, so that a ray along the side touches where that begins.
    to_near_end = times(half_core, -math.copysign(1.0, dot(direction, half_core)))
    cap = enter_round(subtract(offset, to_near_end), direction, radius, rounding)
    if cap.distance < math.inf and dot(cap.normal, to_near_end) >= -LEVEL * largest(half_core):
        return _ahead(cap)
    slant = reject(direction, half_core)
    side = enter_round(reject(offset, half_core), unit(slant), radius, rounding)
    if side.distance == math.inf:
        return NEVER
    distance = side.distance / length(slant)
    if abs(dot(along(offset, direction, distance), half_core)) * per_core <= 1.0:
        return _ahead(Arrival(distance, side.normal))
    far_cap = enter_round(along(offset, to_near_end, 1.0), direction, radius, rounding)
    return _ahead(cap if cap.distance < far_cap.distance else far_cap)


@inlined
def _ahead(arrival: Arrival) -> Arrival:
    return arrival if arrival.distance > 0.0 else NEVER
