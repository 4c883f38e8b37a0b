"""What a slide is given, and what it answers."""

from typing import NamedTuple

from hitpoint_server.compiled import Struct, inlined
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.shape import Hit, Shape
from hitpoint_server.geometry.vectors import ZERO, Vec3, length

MOST_TOUCHES = 16
MOST_BENDS = 256

# How many skins past its end a path is searched, for a blocker that it would otherwise end too near to.
LOOKAHEAD = 8.0

# The most that following the ground may rise or fall for each unit across. It doubles the length of a move.
STEEPEST = 3.0**0.5


class Piece(Struct):
    """A collider of the mover, or an obstacle. The two meet if their masks share a bit."""

    shape: Shape
    pose: Pose
    mask: int
    """The channels that block a mover's collider, or an obstacle's own channel."""
    item: int
    """The caller's name for it. A tie goes to the lower."""


class Walker(NamedTuple):
    up: Vec3
    """A unit vector, or ZERO for a mover that is not a character."""
    step_height: float
    least_up: float
    """The cosine of the steepest slope that it walks on."""


class Touch(Struct):
    item: int
    """The obstacle's."""
    hit: Hit
    """Its distance is along the path, bends and all."""


class Slid(NamedTuple):
    moved: Vec3
    """The motion that was asked for, bit for bit, if nothing changed it."""
    velocity: Vec3
    grounded: bool
    touches: int
    bends: int


@inlined
def slide_reach(motion: Vec3, walker: Walker, skin: float) -> float:
    """Obstacles farther than this from the mover's bounds play no part, however its path bends."""
    path = length(motion) if walker.up == ZERO else 2.0 * (length(motion) + walker.step_height)
    return path + 2.0 * LOOKAHEAD * skin
