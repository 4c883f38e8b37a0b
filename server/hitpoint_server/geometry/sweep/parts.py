"""The first hit between any two shapes: the earliest of their convex parts'."""

from hitpoint_server.compiled import entry, inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds, bounds_about_origin, padded, shifted
from hitpoint_server.geometry.parts import (
    Part,
    PartWalk,
    into_frame,
    is_scenery,
    load_corners,
    load_part,
    next_ahead,
    out_of_frame,
    start_ahead,
)
from hitpoint_server.geometry.pose import IDENTITY, Pose, compose, inverse, rotate, unrotate
from hitpoint_server.geometry.shape import BALL, NO_HIT, PARTS, Hit, Shape, Work
from hitpoint_server.geometry.sweep.convex import reachable_level, sweep_convex
from hitpoint_server.geometry.sweep.course import Course, precedence
from hitpoint_server.geometry.sweep.triangle import UNDECIDED, ball_on_triangle
from hitpoint_server.geometry.vectors import ZERO, add, greater, lesser, negate, subtract, times


@kernel
def _walk_bounds(shape: Shape, pose: Pose, frame_scale: float, course: Course) -> Bounds:
    """The bounds of what a shape can hit where it stands, given its pose in a many-part shape's own units."""
    whole = shifted(bounds_about_origin(shape, pose.rotation, pose.scale), pose.position)
    return padded(whole, (greater(course.level, 0.0) + course.rounding) / frame_scale)


@inlined
def _search_limit(course: Course, best: Hit) -> float:
    """Just past the best hit so far, since one that ties with it may have precedence."""
    return lesser(course.length, best.distance + 4.0 * course.rounding)


@inlined
def hit_on_part(
    a: Shape, pose_a: Pose, b: Shape, scale_b: float, index: int, course: Course, level: float, limit: float
) -> Hit:
    """Of a convex `a` on one part of `b`, or on all of a convex `b`, in `b`'s frame with its scale applied."""
    part = local(Part)
    if b.kind != PARTS:
        part.shape, part.pose = b, Pose(ZERO, IDENTITY, 1.0)
    else:
        if a.kind == BALL and course.dimensions == 3:
            load_corners(part, b, index)
            radius = a.radius * pose_a.scale
            hit = ball_on_triangle(pose_a.position, radius, part.corners, scale_b, course, level, limit)
            if hit.distance != UNDECIDED.distance:
                return hit
        load_part(part, b, index)
    # Around the part, whose own slack is then all that it has, however far out it lies.
    corner = times(part.pose.position, scale_b)
    near = Pose(subtract(pose_a.position, corner), pose_a.rotation, pose_a.scale)
    hit = sweep_convex(a, near, part.shape, scale_b, course, level, limit)
    return Hit(hit.distance, add(hit.point, corner), hit.normal, False)


@entry
def _convex_first_hit(a: Shape, pose_a: Pose, b: Shape, scale_b: float, course: Course, best: Hit, work: Work) -> Hit:
    """The earlier of `best` and the hit of a convex `a`, in `b`'s frame with its scale applied."""
    level, walk = reachable_level(a, pose_a, course), local(PartWalk)
    whole, walk.index = b.kind != PARTS, 0
    if not whole:
        unscaled = Pose(times(pose_a.position, 1.0 / scale_b), pose_a.rotation, pose_a.scale / scale_b)
        start_ahead(walk, b, _walk_bounds(a, unscaled, scale_b, course), course.direction)
    while work.remaining >= 0 and (whole or next_ahead(walk, _search_limit(course, best) / scale_b)):
        work.remaining -= 1
        hit = hit_on_part(a, pose_a, b, scale_b, walk.index, course, level, _search_limit(course, best))
        if precedence(course, hit) < precedence(course, best):
            best = hit
        if whole:
            break
    return best


@inlined
def course_into_frame(turned: Course, course: Course, pose_a: Pose, pose_b: Pose) -> Pose:
    """Fills in the course as `b` sees it, and gives the pose in which `a` starts it."""
    frame = pose_b.rotation
    offset = add(subtract(pose_a.position, pose_b.position), course.offset)
    turned.direction, turned.ridden = unrotate(frame, course.direction), unrotate(frame, course.ridden)
    turned.length, turned.level, turned.rounding = course.length, course.level, course.rounding
    turned.ridden_gap, turned.dimensions = course.ridden_gap, course.dimensions
    return Pose(unrotate(frame, offset), compose(inverse(frame), pose_a.rotation), pose_a.scale)


@inlined
def hit_out_of_frame(hit: Hit, pose_b: Pose) -> Hit:
    if hit.distance == NO_HIT.distance:
        return NO_HIT
    point, normal = add(pose_b.position, rotate(pose_b.rotation, hit.point)), rotate(pose_b.rotation, hit.normal)
    # Adding zero turns -0.0 into 0.0.
    return Hit(hit.distance, add(point, ZERO), add(normal, ZERO), False)


@entry
def first_hit(a: Shape, pose_a: Pose, b: Shape, pose_b: Pose, course: Course, work: Work) -> Hit:
    """Where `a` first comes within the course's level of `b`. Two pieces of scenery never meet."""
    turned = local(Course)
    pose = course_into_frame(turned, course, pose_a, pose_b)
    best = NO_HIT
    if a.kind != PARTS:
        best = _convex_first_hit(a, pose, b, pose_b.scale, turned, best, work)
    elif not (is_scenery(a) and is_scenery(b)):
        # The parts of `a` that matter are those that `b` would meet, coming the other way.
        walk, part = local(PartWalk), local(Part)
        seen = _walk_bounds(b, into_frame(pose, Pose(ZERO, IDENTITY, pose_b.scale)), pose.scale, course)
        start_ahead(walk, a, seen, negate(unrotate(pose.rotation, turned.direction)))
        while work.remaining >= 0 and next_ahead(walk, _search_limit(course, best) / pose.scale):
            load_part(part, a, walk.index)
            best = _convex_first_hit(part.shape, out_of_frame(pose, part.pose), b, pose_b.scale, turned, best, work)
    return hit_out_of_frame(best, pose_b)
