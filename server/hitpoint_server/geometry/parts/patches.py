"""A patch: the few triangles of a mesh or a heightfield that lie in a small region, copied out of its tree.

A slide asks four or five questions about the same place. With a patch it walks the tree once, and for each question a
filter bounds a capsule's gap to four triangles at a time. So the exact test is seldom run on more than one.
"""

import math
from typing import Annotated

from hitpoint_server.compiled import Inline, Span, Struct, entry, inlined, local
from hitpoint_server.compiled.quads import (
    Quad,
    each_greater,
    each_lesser,
    each_sqrt,
    least_of,
    load_quad,
    quad,
    store_quad,
    sum_of,
    where,
)
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.contact.fours import (
    Four,
    each_along,
    each_cross,
    each_difference,
    each_dot,
    four_along,
    four_clamp,
    four_dot,
    four_of,
    four_squared,
    four_where,
    place_of_least,
)
from hitpoint_server.geometry.parts.layout import Part, load_corners
from hitpoint_server.geometry.parts.walk import PartWalk, next_within, start_near
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.vectors import VANISHING, Vec3, dot, negate, reciprocal

MOST_TRIANGLES = 48

# Four triangles make a block: the four x of their first corners, then the y and the z, and then the other corners.
_BLOCK = 36


class Patch(Struct):
    coordinates: Annotated[Span[float], Inline(_BLOCK * MOST_TRIANGLES // 4)]
    ranks: Annotated[Span[float], Inline(MOST_TRIANGLES)]
    """What the filter last gave for each triangle. Infinite for one that has been taken."""
    parts: Annotated[Span[int], Inline(MOST_TRIANGLES)]
    count: int
    only_contact: int
    """The part that the last search for a contact took, if it took just one. Otherwise -1."""


@entry
def fill_patch(patch: Patch, shape: Shape, region: Bounds) -> bool:
    """Says whether there was room for all the triangles. The region is in the shape's own frame."""
    walk, part, count = local(PartWalk), local(Part), 0
    start_near(walk, shape, region)
    while next_within(walk):
        if count == MOST_TRIANGLES:
            return False
        patch.parts[count], count = walk.index, count + 1
    patch.count = count
    # Spare places repeat the last triangle, since what the stack held there could be a denormal, which is slow.
    for place in range((count + 3) & -4):
        if place < count:
            load_corners(part, shape, patch.parts[place])
        for number in range(9):
            patch.coordinates[(place >> 2) * _BLOCK + 4 * number + (place & 3)] = part.corners[number // 3][number % 3]
    return True


@inlined
def _corners_from(patch: Patch, start: int, centre: Vec3) -> Four:
    numbers = patch.coordinates
    corners = (load_quad(numbers, start), load_quad(numbers, start + 4), load_quad(numbers, start + 8))
    return each_difference(corners, four_of(centre))


@inlined
def _from_edge(start: Four, edge: Four, point: Four) -> Four:
    offset = each_difference(point, start)
    part = each_greater(each_lesser(each_dot(offset, edge) / four_squared(edge), 1.0), 0.0)
    return each_along(offset, edge, -part)


@inlined
def _shorter(a: Four, b: Four) -> Four:
    return four_where(four_squared(a) < four_squared(b), a, b)


@inlined
def _times(axes: Four, gaps: Quad, radius: float, velocity: Vec3, growth: float) -> Quad:
    """The axes may have any length, and the gaps between the cores are in proportion to it."""
    size = each_sqrt(four_squared(axes))
    gap, closing = gaps - size * radius, size * growth - four_dot(axes, velocity)
    is_apart = (gap > 0.0) & (four_squared(axes) > VANISHING)
    return where(is_apart, where(closing > 0.0, gap / closing, math.inf), 0.0)


@inlined
def _gaps(axes: Four, a: Four, b: Four, c: Four, half_core: Vec3) -> Quad:
    highest = each_greater(each_greater(each_dot(axes, a), each_dot(axes, b)), each_dot(axes, c))
    return -highest - abs(four_dot(axes, half_core))


@entry
def rank_triangles(patch: Patch, centre: Vec3, half_core: Vec3, radius: float, velocity: Vec3, growth: float) -> None:
    """Ranks each by a time before which a capsule that moves, or whose radius grows, can't reach it.

    It tries the face's normal, and the way from the border to the core. The gap along any axis is no more than the true
    one, so a poor choice of axis costs only an exact test.
    """
    back, per_core = negate(half_core), reciprocal(dot(half_core, half_core))
    for block in range((patch.count + 3) >> 2):
        start = block * _BLOCK
        a, b = _corners_from(patch, start, centre), _corners_from(patch, start + 12, centre)
        c = _corners_from(patch, start + 24, centre)
        ab, bc, ca = each_difference(b, a), each_difference(c, b), each_difference(a, c)
        area = each_cross(ab, bc)
        face = four_where(each_dot(area, a) > 0.0, (-area[0], -area[1], -area[2]), area)
        foot = four_where(four_dot(face, half_core) > 0.0, four_of(back), four_of(half_core))
        to_foot = _shorter(_shorter(_from_edge(a, ab, foot), _from_edge(b, bc, foot)), _from_edge(c, ca, foot))
        inward = each_difference(to_foot, foot)
        across = four_along(inward, back, four_clamp(four_dot(inward, half_core) * per_core, 1.0))
        by_face = _times(face, _gaps(face, a, b, c, half_core), radius, velocity, growth)
        by_border = _times(across, _gaps(across, a, b, c, half_core), radius, velocity, growth)
        is_used = quad(0.0, 1.0, 2.0, 3.0) < float(patch.count - 4 * block)
        store_quad(patch.ranks, 4 * block, where(is_used, each_greater(by_face, by_border), math.inf))


@inlined
def least_rank(patch: Patch) -> float:
    least = quad(math.inf, math.inf, math.inf, math.inf)
    for block in range((patch.count + 3) >> 2):
        least = each_lesser(least, load_quad(patch.ranks, 4 * block))
    return least_of(least)


@inlined
def is_tied(patch: Patch, limit: float, lead: float) -> bool:
    """Whether the least rank is within `limit`, and another is within `lead` of it."""
    least, close = least_rank(patch), quad(0.0, 0.0, 0.0, 0.0)
    for block in range((patch.count + 3) >> 2 if least <= limit else 0):
        close = close + where(load_quad(patch.ranks, 4 * block) <= least + lead, 1.0, 0.0)
    return sum_of(close) > 1.0


@inlined
def take_triangle(patch: Patch, limit: float) -> int:
    """The part of least rank that hasn't been taken, or -1 if there is none within a finite `limit`."""
    if least_rank(patch) > limit:
        return -1
    place = place_of_least(patch.ranks, patch.count)
    patch.ranks[place] = math.inf
    return patch.parts[place]
