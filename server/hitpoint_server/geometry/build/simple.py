"""Shapes that need no more than a check of their size."""

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.geometry.build.assembly import Assembly, assemble_hull, extent_of
from hitpoint_server.geometry.build.checks import check_count, check_width, coordinates, too_far, vector_in_space
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE, CYLINDER, Shape
from hitpoint_server.geometry.vectors import ZERO, add, largest, subtract, times

_POINT = Assembly(Shape(BALL, ZERO, ZERO, 0.0, 0))


def build_point(point: shapes.Point, dimensions: int, limits: LevelLimits) -> Assembly:
    return _POINT


def build_segment(segment: shapes.Segment, dimensions: int, limits: LevelLimits) -> Assembly:
    start, end = vector_in_space("start", segment.start, dimensions), vector_in_space("end", segment.end, dimensions)
    for field, point in (("start", start), ("end", end)):
        if largest(point) > limits.max_coordinate:
            raise too_far(field, limits)
    run = subtract(end, start)
    check_width("end", largest(run), limits)
    return Assembly(Shape(CAPSULE, times(add(start, end), 0.5), times(run, 0.5), 0.0, 0))


def build_ball(ball: shapes.Circle | shapes.Sphere, dimensions: int, limits: LevelLimits) -> Assembly:
    check_width("radius", 2.0 * ball.radius, limits)
    return Assembly(Shape(BALL, ZERO, ZERO, ball.radius, 0))


def build_box(box: shapes.Box, dimensions: int, limits: LevelLimits) -> Assembly:
    size = vector_in_space("size", box.size, dimensions)
    check_width("size", max(size), limits)
    return Assembly(Shape(BOX, ZERO, times(size, 0.5), 0.0, 0))


def build_capsule(capsule: shapes.Capsule, dimensions: int, limits: LevelLimits) -> Assembly:
    check_width("height", capsule.height, limits)
    half_core = 0.5 * capsule.height - capsule.radius
    return Assembly(Shape(CAPSULE if half_core > 0.0 else BALL, ZERO, (0.0, half_core, 0.0), capsule.radius, 0))


def build_cylinder(cylinder: shapes.Cylinder, dimensions: int, limits: LevelLimits) -> Assembly:
    check_width("radius", 2.0 * cylinder.radius, limits)
    check_width("height", cylinder.height, limits)
    return Assembly(Shape(CYLINDER, ZERO, (cylinder.radius, 0.5 * cylinder.height, cylinder.radius), 0.0, 0))


def build_hull(hull: shapes.Hull, dimensions: int, limits: LevelLimits) -> Assembly:
    check_count("points", len(hull.points), "points", limits.max_shape_points, "max_shape_points")
    points = coordinates("points", hull.points, limits)
    extent = extent_of("points", points, points, limits)
    if extent.half == ZERO:
        return Assembly(Shape(CAPSULE, *extent, 0.0, 0), None, {"points": points})
    return assemble_hull(points, extent, points)
