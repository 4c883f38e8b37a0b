"""Rays against boxes and cylinders: a ray is inside from the last bound that it enters to the first that it leaves.

Whether it hits is judged with each bound widened by the rounding, and where it hits by the true one.
"""

import math

from hitpoint_server.compiled import inlined, kernel
from hitpoint_server.geometry.ray.rays import INSIDE, NEVER, Arrival, Ray
from hitpoint_server.geometry.ray.rounded import enter_round
from hitpoint_server.geometry.vectors import Vec3, along, dot, greater, largest, length, lesser, subtract, unit


@inlined
def _slab(offset: float, speed: float, half: float, rounding: float) -> tuple[float, float, float]:
    """When the ray enters and leaves the widened slab, and when it enters the true one."""
    ahead, per_speed = offset * -math.copysign(1.0, speed), lesser(1.0 / abs(speed), 1e200)
    return (ahead - half - rounding) * per_speed, (ahead + half + rounding) * per_speed, (ahead - half) * per_speed


@inlined
def ray_box(ray: Ray, centre: Vec3, half: Vec3) -> Arrival:
    offset, direction = subtract(ray.origin, centre), ray.direction
    x = _slab(offset[0], direction[0], half[0], ray.rounding)
    y = _slab(offset[1], direction[1], half[1], ray.rounding)
    z = _slab(offset[2], direction[2], half[2], ray.rounding)
    enters, leaves = greater(greater(x[0], y[0]), z[0]), lesser(lesser(x[1], y[1]), z[1])
    if greater(enters, 0.0) > leaves:
        return NEVER
    if enters <= 0.0:
        return INSIDE
    if enters == x[0]:
        return Arrival(lesser(x[2], leaves), (-math.copysign(1.0, direction[0]), 0.0, 0.0))
    if enters == y[0]:
        return Arrival(lesser(y[2], leaves), (0.0, -math.copysign(1.0, direction[1]), 0.0))
    return Arrival(lesser(z[2], leaves), (0.0, 0.0, -math.copysign(1.0, direction[2])))


@kernel
def head_start(ray: Ray, centre: Vec3, half: Vec3) -> float:
    """How far a ray can be moved on and stay well short of these bounds, or infinity if it misses them.

    Starting from there keeps the digits that a distant origin would take from every later step.
    """
    return greater(ray_box(ray, centre, half).distance - largest(half) - 4.0 * ray.rounding, 0.0)


@kernel
def ray_cylinder(ray: Ray, radius: float, half_height: float) -> Arrival:
    (x, y, z), direction, rounding = ray
    offset, slant = (x, 0.0, z), (direction[0], 0.0, direction[2])
    heading, per_speed = unit(slant), lesser(1.0 / length(slant), 1e200)
    closest = -dot(offset, heading)
    aside = along(offset, heading, closest)
    spare = (radius + rounding) * (radius + rounding) - dot(aside, aside)
    if spare < 0.0:
        return NEVER
    enters_side, leaves_side = (closest - math.sqrt(spare)) * per_speed, (closest + math.sqrt(spare)) * per_speed
    enters_ends, leaves_ends, at_end = _slab(y, direction[1], half_height, rounding)
    enters, leaves = greater(enters_side, enters_ends), lesser(leaves_side, leaves_ends)
    if greater(enters, 0.0) > leaves:
        return NEVER
    if enters <= 0.0:
        return INSIDE
    if enters == enters_ends:
        return Arrival(lesser(at_end, leaves), (0.0, -math.copysign(1.0, direction[1]), 0.0))
    side = enter_round(offset, heading, radius, rounding)
    return Arrival(lesser(side.distance * per_speed, leaves), side.normal)
