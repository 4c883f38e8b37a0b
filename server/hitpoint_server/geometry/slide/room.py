"""Whether a mover has room to turn, to grow or to change its shape, and how far it has to shift for that."""

import math
from typing import NamedTuple

from hitpoint_server.compiled import Span, entry, local
from hitpoint_server.geometry.pose import compose, inverse
from hitpoint_server.geometry.shape import NO_HIT, Hit, Work
from hitpoint_server.geometry.slide.overlaps import Surroundings, deepest_overlap, surround
from hitpoint_server.geometry.slide.pieces import bounds_of, centre_of, width_of
from hitpoint_server.geometry.slide.push_out import crossed_by_centres, find_way_out, origin_of
from hitpoint_server.geometry.slide.types import Piece
from hitpoint_server.geometry.vectors import ZERO, Vec3, add, greater, length, maximum, subtract, times


class Room(NamedTuple):
    fits: bool
    shift: Vec3
    item: int
    """Of the obstacle that was in the way, or -1."""
    hit: Hit


AMPLE_ROOM = Room(True, ZERO, -1, NO_HIT)


@entry
def greatest_shift(before: Span[Piece], after: Span[Piece], resizes: bool, skin: float, dimensions: int) -> Vec3:
    """On each axis: twice what a turn sweeps, for a corner's sake, and for a new size its growth and its width.

    A way out that is longer leads out of the far end of a duct, and is not room to stand up in.
    """
    swing, growth = 0.0, ZERO
    for index in range(len(after)):
        new, old = after[index], origin_of(after[index], before)
        x, y, z, _ = compose(new.pose.rotation, inverse(old.pose.rotation))
        swept = 2.0 * length((x, y, z)) * length(new.shape.half) * new.pose.scale
        if resizes:
            (low, high), (old_low, old_high) = bounds_of(new), bounds_of(old)
            growth = maximum(growth, maximum(subtract(high, old_high), subtract(old_low, low)))
        else:
            swept += length(subtract(centre_of(new), centre_of(old)))
        swing = greater(swing, swept)
    width = width_of(after, dimensions) if resizes else 0.0
    spare = 2.0 * (swing + skin) + (width if width < math.inf else 0.0)
    return add(growth, (spare, spare, spare))


@entry
def find_room(
    before: Span[Piece],
    after: Span[Piece],
    obstacles: Span[Piece],
    resizes: bool,
    up: Vec3,
    reach: Vec3,
    skin: float,
    dimensions: int,
    work: Work,
) -> Room:
    """A mover fits as it is if it ends no deeper than it began, and otherwise if a shift within `reach` clears it.

    A piece on an arm is not swung clean over a wall. If the work runs out, it doesn't fit.
    """
    around = local(Surroundings)
    surround(around, after, obstacles, skin, dimensions)
    deepest = deepest_overlap(around, ZERO, 0.0, work)
    is_clear = deepest.depth <= 0.0
    if not is_clear:
        around.pieces = before
        was = deepest_overlap(around, ZERO, 0.0, work).depth
        around.pieces, is_clear = after, was > around.tolerance and deepest.depth <= was + around.tolerance
    if is_clear and not resizes:
        deepest = crossed_by_centres(around, before, ZERO, False, work)
    if is_clear and (resizes or deepest.obstacle < 0):
        return Room(work.remaining >= 0, ZERO, -1, NO_HIT)
    item, hit = obstacles[deepest.obstacle].item, Hit(0.0, deepest.point, deepest.normal, False)
    if is_clear or reach == ZERO:
        return Room(False, ZERO, item, hit)
    way = find_way_out(around, before, deepest, up, ZERO, reach, work)
    if way.distance == math.inf:
        return Room(False, ZERO, item, hit)
    return Room(True, times(way.direction, way.distance), item, hit)
