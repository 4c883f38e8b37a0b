"""A sweep as queries and bullets ask for it, with the rules for how it starts."""

from hitpoint_server.compiled import entry, local
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import NO_CONTACT, NO_HIT, Hit, Shape, Work
from hitpoint_server.geometry.sweep.course import Course, distance_at_gap, heads_into, ride
from hitpoint_server.geometry.sweep.parts import first_hit
from hitpoint_server.geometry.tolerances import SEAM_SLACKS, slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, along, dot, lesser, subtract

# A sweep to a level under the skin runs on past its end, far enough for surfaces met at this angle or more.
_SHALLOWEST_END = 2.0**-10


@entry
def sweep(
    a: Shape,
    pose_a: Pose,
    direction: Vec3,
    max_distance: float,
    b: Shape,
    pose_b: Pose,
    skin: float,
    ground: Vec3,
    dimensions: int,
    work: Work,
) -> Hit:
    """How far `a` goes along a unit direction until its gap to `b` is `skin`. The point and normal are `b`'s.

    Shapes that overlap at the start hit at 0, `started_inside`. Those that only touch, or are within the skin, hit at
    0 if `a` moves in. If it moves along or away, they hit only where another part of `b` stands in its way.
    `ground` is the normal of some other shape that `a` starts on and goes along, or ZERO. `b` is then treated as more
    of that shape, so that a floor of many colliders has no seams.
    """
    depth, point, normal = find_contact(a, pose_a, b, pose_b, skin, dimensions, work)
    start = Hit(0.0, along(point, normal, -0.5 * depth if depth < 0.0 else 0.0), subtract(ZERO, normal), depth > 0.0)
    touching = depth != NO_CONTACT.depth
    if depth > 0.0:
        return start
    if max_distance == 0.0:
        return NO_HIT
    # At an exact touch the normal may be any of a corner's, and only going on can tell.
    if depth < 0.0 and heads_into(direction, start.normal):
        return start
    course = local(Course)
    course.offset, course.direction, course.length, course.level = ZERO, direction, max_distance, skin
    course.rounding, course.dimensions = slack(a, pose_a) + slack(b, pose_b), dimensions
    course.ridden = ZERO
    riding = touching or ground != ZERO
    if riding:
        course.level = (-depth if touching else skin) - SEAM_SLACKS * course.rounding
        course.length += (skin - course.level) / _SHALLOWEST_END
        ride(course, start.normal if touching else ground, course.level)
    hit = first_hit(a, pose_a, b, pose_b, course, work)
    if hit.distance == NO_HIT.distance:
        return NO_HIT
    distance, closing = distance_at_gap(course, hit, skin), -dot(direction, hit.normal)
    if riding and (distance - max_distance) * closing > course.rounding:
        return NO_HIT
    if touching and distance * closing <= SEAM_SLACKS * course.rounding:
        distance = 0.0
    return Hit(lesser(distance, max_distance), hit.point, hit.normal, False)
