"""Whether a mover has room to turn or to grow."""

import math

from hitpoint_server.compiled import Span, entry
from hitpoint_server.geometry.bounds import overlap
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.shape import Hit, Work
from hitpoint_server.geometry.slide.mover import bounds_of
from hitpoint_server.geometry.slide.types import Piece, Touch
from hitpoint_server.geometry.tolerances import slack
from hitpoint_server.geometry.vectors import ZERO, along, subtract


@entry
def turn_is_blocked(
    before: Span[Piece], after: Span[Piece], obstacles: Span[Piece], dimensions: int, work: Work, touches: Span[Touch]
) -> bool:
    """Whether a piece would end inside an obstacle, and deeper than it began. `touches[0]` is then the deepest.

    The way between is not swept. If the work runs out, the turn is blocked by the obstacle being tested.
    """
    deepest = 0.0
    for own in range(len(after)):
        old, new = before[own], after[own]
        bounds = bounds_of(new)
        for index in range(len(obstacles)):
            other = obstacles[index]
            if not (new.mask & other.mask and overlap(bounds, bounds_of(other))):
                continue
            depth, point, normal = find_contact(new.shape, new.pose, other.shape, other.pose, 0.0, dimensions, work)
            blocks = depth > deepest or (depth == deepest > 0.0 and other.item < touches[0].item)
            if blocks:
                was = find_contact(old.shape, old.pose, other.shape, other.pose, 0.0, dimensions, work).depth
                blocks = was <= 0.0 or depth > was + slack(new.shape, new.pose) + slack(other.shape, other.pose)
            if blocks or work.remaining < 0:
                on_obstacle = along(point, normal, -0.5 * depth) if depth > -math.inf else new.pose.position
                touches[0].item, touches[0].hit = other.item, Hit(0.0, on_obstacle, subtract(ZERO, normal), False)
                deepest = depth
            if work.remaining < 0:
                return True
    return deepest > 0.0
