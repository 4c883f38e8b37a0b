"""What a slide is given, and what it answers."""

import math
from typing import Annotated, NamedTuple

from hitpoint_server.compiled import Inline, Span, Struct, inlined
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3, greater, length, lesser

MOST_TOUCHES = 16
MOST_BENDS = 256

# How many skins past its end a path is searched, for a blocker that it would otherwise end too near to.
LOOKAHEAD = 8.0

# The most that following the ground may rise or fall for each unit across. It doubles the length of a move.
STEEPEST = 3.0**0.5

# No ground is followed down by more than this for each unit across, whatever `max_slope` is. It is about 85 degrees.
_SHEER = 12.0

AUTOMATIC = -1.0
"""A `snap_distance` that follows any slope that can be walked, and goes down steps."""


class Piece(Struct):
    """A collider of the mover, or an obstacle. The two meet if their masks share a bit."""

    shape: Shape
    pose: Pose
    mask: int
    """The channels that block a mover's collider, or an obstacle's own channel."""
    item: int
    """The caller's name for it. A tie goes to the lower."""
    one_way: Vec3
    """For an obstacle that blocks from one side only, a unit vector toward that side. Otherwise ZERO."""
    is_crowd: bool
    """The obstacle is a mover too, and this mover blocks it."""


class Walker(NamedTuple):
    up: Vec3
    """A unit vector, or ZERO for a mover that is not a character."""
    step_height: float
    least_up: float
    """The cosine of the steepest slope that it walks on."""
    snap_distance: float = AUTOMATIC


NO_WALKER = Walker(ZERO, 0.0, 1.0, AUTOMATIC)


class Ground(NamedTuple):
    item: int
    """The obstacle's, or -1."""
    normal: Vec3


NO_GROUND = Ground(-1, ZERO)


class Touch(Struct):
    item: int
    """The obstacle's."""
    hit: Hit
    """Its distance is along the path, bends and all."""


class Unreported(Struct):
    """The least room for the touches and the bends of a slide whose caller doesn't want them."""

    touches: Annotated[Span[Touch], Inline(1)]
    bends: Annotated[Span[Vec3], Inline(1)]


class Slid(NamedTuple):
    moved: Vec3
    """The motion that was asked for, bit for bit, if nothing changed it."""
    velocity: Vec3
    grounded: bool
    touches: int
    bends: int
    ground: Ground


@inlined
def steepest_gradient(walker: Walker) -> float:
    """The tangent of the steepest slope that it walks on."""
    return lesser(math.sqrt(1.0 - walker.least_up * walker.least_up) / walker.least_up, _SHEER)


@inlined
def steepest_descent(walker: Walker) -> float:
    return STEEPEST if walker.least_up >= 0.5 else steepest_gradient(walker)


@inlined
def slide_reach(motion: Vec3, walker: Walker, skin: float) -> float:
    """Obstacles farther than this from the mover's bounds play no part, however its path bends."""
    path = length(motion)
    if walker.up != ZERO:
        stretch = 2.0 if walker.least_up >= 0.5 else 1.0 + steepest_gradient(walker)
        path = stretch * path + 2.0 * greater(walker.step_height, walker.snap_distance)
    return path + 2.0 * LOOKAHEAD * skin
