"""Whether a mover has room to turn or to grow."""

import math

from hitpoint_server.compiled import Span, entry, inlined
from hitpoint_server.geometry.bounds import overlap, union
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import NO_HIT, Hit, Work
from hitpoint_server.geometry.slide.mover import POINT, bounds_of, centre_of
from hitpoint_server.geometry.slide.types import Piece, Touch
from hitpoint_server.geometry.sweep import sweep
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, along, length, subtract, unit


@inlined
def _obstruction(old: Piece, new: Piece, other: Piece, dimensions: int, work: Work) -> Hit:
    depth, point, normal = find_contact(new.shape, new.pose, other.shape, other.pose, 0.0, dimensions, work)
    if depth > 0.0:
        was = find_contact(old.shape, old.pose, other.shape, other.pose, 0.0, dimensions, work).depth
        if was <= 0.0 or depth > was + slack(new.shape, new.pose) + slack(other.shape, other.pose):
            return Hit(0.0, along(point, normal, -0.5 * depth), subtract(ZERO, normal), False)
    # A piece on an arm could be swung clean over a wall.
    start, chord = Pose(centre_of(old), IDENTITY, 1.0), subtract(centre_of(new), centre_of(old))
    if chord != ZERO:
        hit = sweep(POINT, start, unit(chord), length(chord), other.shape, other.pose, 0.0, ZERO, dimensions, work)
        if hit.distance < math.inf and not hit.started_inside:
            return Hit(0.0, hit.point, hit.normal, False)
    return NO_HIT


@entry
def turn_is_blocked(
    before: Span[Piece], after: Span[Piece], obstacles: Span[Piece], dimensions: int, work: Work, touches: Span[Touch]
) -> bool:
    """Whether a piece would end deeper in an obstacle than it began, or with its centre on the far side of one.

    `touches[0]` is then the lowest such item. If the work runs out, it is the obstacle that was being tested.
    """
    blocked = False
    for own in range(len(after)):
        old, new = before[own], after[own]
        bounds = union(bounds_of(old), bounds_of(new))
        for index in range(len(obstacles)):
            other = obstacles[index]
            outranked = blocked and other.item >= touches[0].item
            if outranked or not (new.mask & other.mask and overlap(bounds, bounds_of(other))):
                continue
            hit = _obstruction(old, new, other, dimensions, work)
            if work.remaining < 0:
                touches[0].item, touches[0].hit = other.item, Hit(0.0, new.pose.position, ZERO, False)
                return True
            if hit.distance == 0.0:
                touches[0].item, touches[0].hit, blocked = other.item, hit, True
    return blocked
