"""Rays against 3D hulls, which are known only by their points.

The nearest point of the hull gives a plane that the ray must cross first, so it steps to that plane and asks again.
This is Newton's method on a convex function: it never oversteps, and once over the right face it is exact.
"""

import math

from hitpoint_server.compiled import inlined
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.ray.rays import NEVER, Arrival, Ray
from hitpoint_server.geometry.ray.slabs import head_start
from hitpoint_server.geometry.shape import BALL, Shape
from hitpoint_server.geometry.tolerances import SKIMMING
from hitpoint_server.geometry.vectors import ZERO, along, dot, largest

# Most rays take two to five. One that grazes halves its distance at each, and so has reached the rounding by fifty.
_MOST_STEPS = 100

_POINT = Shape(BALL, ZERO, ZERO, 0.0, 0)
_AT_ORIGIN = Pose(ZERO, IDENTITY, 1.0)


@inlined
def ray_hull(ray: Ray, hull: Shape, limit: float) -> Arrival:
    start = head_start(ray, hull.centre, hull.half)
    if start > limit or start == math.inf:
        return NEVER
    origin, travelled, shortfall, normal = along(ray.origin, ray.direction, start), 0.0, 0.0, ZERO
    past_the_bounds = 8.0 * (largest(hull.half) + ray.rounding)
    for _ in range(_MOST_STEPS):
        at = Pose(along(origin, ray.direction, travelled), IDENTITY, 1.0)
        contact = convex_contact(hull, _AT_ORIGIN, _POINT, at, math.inf, 3)
        if -contact.depth <= ray.rounding:
            break
        normal = contact.normal
        closing = -dot(normal, ray.direction)
        if closing <= 0.0:
            return NEVER
        # Stopping just short spares the last step a search for a depth, which costs more than a gap.
        shortfall = 0.5 * ray.rounding / closing
        travelled += -contact.depth / closing - shortfall
        if start + travelled > limit or travelled > past_the_bounds:
            return NEVER
        shortfall = shortfall if closing > SKIMMING else 0.0
    return Arrival(start + travelled + shortfall, normal)
