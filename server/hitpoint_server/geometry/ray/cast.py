"""Brings a ray into a shape's frame, and picks its routine."""

from hitpoint_server.compiled import entry, inlined, local
from hitpoint_server.geometry.pose import Pose, is_identity, rotate, unrotate
from hitpoint_server.geometry.ray.faces import ray_faces
from hitpoint_server.geometry.ray.hulls import ray_hull
from hitpoint_server.geometry.ray.rays import Arrival, Ray
from hitpoint_server.geometry.ray.rounded import ray_ball, ray_capsule
from hitpoint_server.geometry.ray.slabs import ray_box, ray_cylinder
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE, CYLINDER, HULL, NO_HIT, Hit, Shape, Work
from hitpoint_server.geometry.tolerances import LEAST_ROUNDING, POSITION_ROUNDING, slack
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, along, dot, largest, lesser, negate, subtract, times


@inlined
def _is_turned(shape: Shape, pose: Pose) -> bool:
    return shape.kind != BALL and not is_identity(pose.rotation)


@inlined
def ray_into_frame(shape: Shape, pose: Pose, origin: Vec3, direction: Vec3, max_distance: float) -> tuple[Ray, float]:
    """The ray, and how far it goes, in the shape's own frame and units."""
    offset, per_scale = subtract(origin, pose.position), 1.0 / pose.scale
    rounding = slack(shape, pose) + POSITION_ROUNDING * (largest(origin) + largest(offset)) + LEAST_ROUNDING
    if _is_turned(shape, pose):
        offset, direction = unrotate(pose.rotation, offset), unrotate(pose.rotation, direction)
    return Ray(times(offset, per_scale), direction, rounding * per_scale), (max_distance + rounding) * per_scale


@inlined
def hit_in_level(
    arrival: Arrival, limit: float, shape: Shape, pose: Pose, origin: Vec3, direction: Vec3, max_distance: float
) -> Hit:
    distance, normal = arrival
    if distance > limit or distance == NO_HIT.distance:
        return NO_HIT
    if dot(normal, normal) == 0.0:
        normal = negate(direction)
    elif _is_turned(shape, pose):
        normal = rotate(pose.rotation, normal)
    travelled = lesser(distance * pose.scale, max_distance)
    # Adding zero turns -0.0 into 0.0.
    return Hit(travelled, along(origin, direction, travelled), add(normal, ZERO), distance == 0.0)


@entry
def cast_counted_ray(
    shape: Shape, pose: Pose, origin: Vec3, direction: Vec3, max_distance: float, dimensions: int, work: Work
) -> Hit:
    """The first hit within `max_distance`, which may be infinite, or NO_HIT. `direction` is a unit vector.

    Shapes are closed, so a graze is a hit, and a ray that starts on a shape has started inside it.
    Each part that it tries is taken from `work`, but it doesn't stop when that runs out.
    """
    ray, limit = ray_into_frame(shape, pose, origin, direction, max_distance)
    if shape.kind == BALL:
        distance, normal = ray_ball(ray, ZERO, shape.radius)
    elif shape.kind == BOX:
        distance, normal = ray_box(ray, ZERO, shape.half)
    elif shape.kind == CAPSULE:
        distance, normal = ray_capsule(ray, shape.centre, shape.half, shape.radius)
    elif shape.kind == CYLINDER:
        distance, normal = ray_cylinder(ray, shape.half[0], shape.half[1])
    elif shape.kind == HULL and dimensions == 3:
        distance, normal = ray_hull(ray, shape, limit)
    else:
        distance, normal = ray_faces(ray, shape, limit, dimensions, work)
    return hit_in_level(Arrival(distance, normal), limit, shape, pose, origin, direction, max_distance)


@inlined
def cast_ray(shape: Shape, pose: Pose, origin: Vec3, direction: Vec3, max_distance: float, dimensions: int) -> Hit:
    """`cast_counted_ray`, for a caller with no budget."""
    work = local(Work)
    work.remaining = 0
    return cast_counted_ray(shape, pose, origin, direction, max_distance, dimensions, work)
