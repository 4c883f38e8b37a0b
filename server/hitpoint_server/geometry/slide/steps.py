"""Tells a step from a slope that is too steep, by rays around the point where a character touches it.

A round foot meets an edge at any angle, and a kerb's face may lean or be rounded. So a step is known by how far it is
from the bottom of the steep part to the top, and not by its normal or by the speed at which it is met.
"""

import math
from typing import NamedTuple

from hitpoint_server.compiled import entry, inlined, kernel
from hitpoint_server.geometry.shape import NO_HIT, Hit, Work
from hitpoint_server.geometry.slide.mover import Mover, feel
from hitpoint_server.geometry.slide.pieces import centre_of_pieces
from hitpoint_server.geometry.slide.planes import flattened, is_walkable
from hitpoint_server.geometry.sweep.course import heads_into
from hitpoint_server.geometry.vectors import Vec3, add, along, dot, greater, negate, reject, subtract

_MOST_RAYS = 32

# In step heights: where rays start above the point, and how far beside it the search for the riser's end starts.
_ABOVE, _FIRST_STRIDE = 1.25, 2.0**-6

# The search ends within this part of the riser's width, or within half a skin.
_PRECISION = 2.0**-14

_SAME_FACE = 1.0 - 1e-6


class _End(NamedTuple):
    """Of a riser, measured from the point that was touched."""

    beside: float
    height: float
    is_open: bool
    """Nothing lies just beyond it, within the height of a step."""


@inlined
def _is_riser(mover: Mover, hit: Hit, outward: Vec3) -> bool:
    return heads_into(negate(outward), hit.normal) and not is_walkable(mover.walker, hit.normal)


@kernel
def _end_of_riser(mover: Mover, point: Vec3, outward: Vec3, side: float, tallest: float, work: Work) -> _End:
    """Its top if `side` is -1, and its bottom if that is 1. The search stops once it is more than `tallest` away."""
    up, skin = mover.walker.up, mover.skin
    above = _ABOVE * tallest + 2.0 * skin if side < 0.0 else 2.0 * skin
    distance = above + (2.0 * skin if side < 0.0 else tallest + skin)
    on, off, beside, height, beyond = 0.0, math.inf, 0.5 * skin, 0.0, NO_HIT
    for _ in range(_MOST_RAYS):
        hit = feel(mover, along(along(point, outward, side * beside), up, above), negate(up), distance, work)
        if _is_riser(mover, hit, outward):
            on, height = beside, above - hit.distance
        else:
            off, beyond = beside, hit
        if abs(height) > tallest:
            return _End(on, height, False)
        if off - on <= greater(0.5 * skin, _PRECISION * on):
            break
        beside = 0.5 * (on + off) if off < math.inf else greater(2.0 * on, _FIRST_STRIDE * tallest)
    if beyond.distance == math.inf:
        return _End(beside, height, True)
    return _End(off, greater(above - beyond.distance, height) if side < 0.0 else above - beyond.distance, False)


@kernel
def _is_clear_above(mover: Mover, point: Vec3, outward: Vec3, top: _End, work: Work) -> bool:
    """A bevel at the foot of a wall has a top too, but no way over it."""
    start = along(along(point, outward, mover.skin), mover.walker.up, greater(top.height, 0.0) + mover.skin)
    hit = feel(mover, start, negate(outward), top.beside + 2.0 * mover.skin, work)
    return hit.distance == math.inf or is_walkable(mover.walker, hit.normal)


@inlined
def _top_of_riser(mover: Mover, riser: Hit, outward: Vec3, tallest: float, work: Work) -> float:
    """Its height above the point, or infinity. The commonest cases, an edge and a long slope, take a ray or two."""
    up, skin, point = mover.walker.up, mover.skin, riser.point
    tread = feel(mover, along(along(point, outward, -0.5 * skin), up, 2.0 * skin), negate(up), 4.0 * skin, work)
    if is_walkable(mover.walker, tread.normal) and _is_clear_above(mover, point, outward, _End(skin, 0.0, False), work):
        return 0.0
    above = _ABOVE * tallest
    beside = 0.5 * (above + tallest) * dot(riser.normal, up) / dot(riser.normal, outward)
    slope = feel(mover, along(along(point, outward, -beside), up, above), negate(up), above - tallest, work)
    if dot(slope.normal, riser.normal) > _SAME_FACE:
        return math.inf
    top = _end_of_riser(mover, point, outward, -1.0, tallest, work)
    return top.height if top.height <= tallest and _is_clear_above(mover, point, outward, top, work) else math.inf


@entry
def is_step(mover: Mover, riser: Hit, step_height: float, work: Work) -> bool:
    """Whether a surface that is too steep to walk on belongs to a step, and so can bear a character."""
    up, tallest = mover.walker.up, step_height + mover.skin
    if step_height == 0.0 or not heads_into(negate(up), riser.normal):
        return False
    outward = flattened(riser.normal, up)
    top = _top_of_riser(mover, riser, outward, tallest, work)
    if top > tallest:
        return False
    bottom = _end_of_riser(mover, riser.point, outward, 1.0, tallest, work)
    if not bottom.is_open:
        return top - bottom.height <= tallest
    # Open stairs have a gap under each edge, and the tread before it is under the character.
    to_centre = reject(subtract(add(centre_of_pieces(mover.pieces), mover.offset), riser.point), up)
    return is_walkable(mover.walker, feel(mover, add(riser.point, to_centre), negate(up), tallest - top, work).normal)
