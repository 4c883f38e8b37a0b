"""Tells the real faces and corners of a many-part shape from the seams between its parts.

A part alone has a normal in every direction. The whole has it only if no adjoining part lies ahead. A solid's inner
edges are marked when it is built, and the parts that adjoin a corner are found in its tree.
"""

import math

from hitpoint_server.compiled import inlined, kernel, local
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.parts.layout import Part, edge_end, is_solid, load_part
from hitpoint_server.geometry.parts.walk import PartWalk, next_near, start_near
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.tolerances import LEVEL, SIZE_ROUNDING
from hitpoint_server.geometry.vectors import (
    ZERO,
    Vec3,
    along,
    dot,
    greater,
    largest,
    lesser,
    perpendicular,
    plane_normal,
    reciprocal,
    subtract,
    times,
    unit,
)


@kernel
def nearest_on_edge(part: Part, edge: int, point: Vec3) -> Vec3:
    start = part.corners[edge]
    run = subtract(edge_end(part, edge), start)
    return along(start, run, greater(0.0, lesser(dot(subtract(point, start), run) * reciprocal(dot(run, run)), 1.0)))


@kernel
def edge_normal(part: Part, edge: int) -> Vec3:
    """In 2D. It points out of a solid's part."""
    return unit(perpendicular(subtract(edge_end(part, edge), part.corners[edge])))


@kernel
def face_normal(shape: Shape, part: Part, toward: Vec3) -> Vec3:
    """The normal of the part's real face that is most like `toward`. Zero for a part that is buried in a solid."""
    corners = part.corners
    if part.count == 3 and not is_solid(shape):
        normal = plane_normal(subtract(corners[1], corners[0]), subtract(corners[2], corners[0]))
        return times(normal, math.copysign(1.0, dot(normal, toward)))
    best, likeness = ZERO, -math.inf
    for edge in range(part.count):
        normal = edge_normal(part, edge)
        if not (part.inner_edges >> edge) & 1 and dot(normal, toward) > likeness:
            best, likeness = normal, dot(normal, toward)
    return best


@inlined
def is_seam(solid: Shape, part: Part, normal: Vec3) -> bool:
    """Whether a normal that leads out of a part exists only because the solid was cut into parts.

    It does on inner edges, at flat and concave corners, and past the faces that meet at a convex one.
    """
    top = 0
    for corner in range(1, part.count):
        if dot(subtract(part.corners[corner], part.corners[top]), normal) > 0.0:
            top = corner
    for edge in (top, (top if top > 0 else part.count) - 1):
        run = subtract(edge_end(part, edge), part.corners[edge])
        if abs(dot(run, normal)) <= LEVEL * largest(run):
            return (part.inner_edges >> edge) & 1 != 0
    return _rises_beyond(solid, part.corners[top], normal)


@inlined
def _rises_beyond(shape: Shape, summit: Vec3, normal: Vec3) -> bool:
    rounding = SIZE_ROUNDING * (largest(shape.centre) + largest(shape.half))
    walk, other = local(PartWalk), local(Part)
    start_near(walk, shape, Bounds(summit, summit))
    while next_near(walk, rounding):
        load_part(other, shape, walk.index)
        adjoins = rises = False
        for edge in range(other.count):
            adjoins |= largest(subtract(nearest_on_edge(other, edge, summit), summit)) <= rounding
            onward = subtract(other.corners[edge], summit)
            rises |= dot(onward, normal) > LEVEL * largest(onward) + rounding
        if adjoins and rises:
            return True
    return False
