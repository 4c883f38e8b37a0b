"""The rows that a level is made of. A collider is split over several tables, by how often each part is read."""

from typing import Annotated

from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, UInt8, UInt16, inlined
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.pose import Quat
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.slide.types import Walker
from hitpoint_server.geometry.tolerances import POSITION_ROUNDING
from hitpoint_server.geometry.vectors import Vec3, largest

# A handle is a generation above a slot. Slot 0 of every table stays empty, so that 0 can mean none.
SLOT_BITS = 25
SLOT_MASK = (1 << SLOT_BITS) - 1

# A pair is not looked for if both sides have one of these four traits.
STILL = 1  # It hasn't changed since the last pass.
STATIC = 2
DISCRETE = 4  # It is not continuous. This one counts only in the search for swept pairs.
SCENERY = 8
TRAITS = STILL | STATIC | DISCRETE | SCENERY

IN_PLAY = 16  # The collider and its actor are both enabled.
BULLET = 32
IGNORES = 64  # Its actor has a list of others that it never meets.
AXIS_ALIGNED = 128
TURNED = 256  # It is rotated or scaled, so its pose needs its `Transform`.
OFFSET = 512  # It doesn't stand at its actor's position.
SIBLING = 1024  # It isn't its actor's first collider, or once wasn't.
GRADE_SHIFT = 11  # The bits from here up are what `grade_of` says of it.

# How a row has changed since the last pass.
CHANGED = 1
RESTARTED = 2  # It changed channel, which ends its contacts.
JUMPED = 4  # It didn't travel to where it is.
BENT = 8  # It is continuous, and came by more than one leg.
VACATED = 16  # Its collider may be gone, or be another one.
REVISED = 32  # It is new, or whom it meets may have changed.
SWUNG = 64  # It is continuous, and turned on its way.
EDITED = RESTARTED | VACATED | REVISED  # Without these, it has only moved.


class Word(Struct):
    """Eight bytes of a list whose records are shorter in 2D than in 3D."""

    bits: int


class Body(Struct):
    """All that a plain move writes and that the search for pairs reads, in one cache line."""

    position: Vec3
    extents: Annotated[Span[Float32], Inline(6)]
    """The low and the high corner of its bounds, from `position`, rounded outward."""
    logged: int
    """Its latest entry in the history."""
    definition: Int32
    flags: UInt16
    channel: UInt8
    bvh: UInt8


class Transform(Struct):
    """A collider's rotation and scale in the level, and its offset. Its position is in its `Body`."""

    rotation: Quat
    scale: float
    offset: Vec3
    """In the actor's frame."""
    actor_rotation: Quat
    logged: int
    definition: Int32


class RotationAndScale(Struct):
    """The start of a `Transform`, which is all that a pose needs."""

    rotation: Quat
    scale: float


class LocalTransform(Struct):
    """How a collider is fixed to its actor."""

    rotation: Quat
    angle: float
    """A 2D rotation as it was given, since a quaternion can't give it back to the last digit."""
    actor_position: Vec3
    """Kept only while the body is `OFFSET`."""
    next: Int32
    """The row of the actor's next collider."""
    enabled: bool


class ColliderDef(Struct):
    """What a collider is, apart from where. An edit makes a new definition, so history can keep the old one."""

    shape: Shape
    actor: int
    collider: int
    label: int
    """The definition's own handle, under which its names and data are kept."""
    id_hash: int
    birth: int
    """Counts the actors that came before its own."""
    since: int
    """The first tick that has it."""
    flags: UInt16
    channel: UInt8
    is_one_way: bool
    """Its direction is in `World.one_ways`."""


class Actor(Struct):
    """Its pose is kept in its colliders' rows, where a move has to write anyway."""

    handle: int
    angle: float
    first: Int32
    rules: Int32
    lone: bool
    """It has one collider, which stands as it does."""
    enabled: bool
    teleported_at: Int32
    """The low bits of the first tick that shows its last teleport, or 0."""


class Rules(Struct):
    """The movement rules of an actor that has any. They fill whole cache lines, and flight needs only the first."""

    actor: int
    velocity: Vec3
    acceleration: Vec3
    lifetime: float
    max_speed: float
    max_fall_speed: float
    can_tilt: bool
    pushes: bool
    carries: bool
    bounces: bool
    flies_first: bool
    """It is neither a bullet nor a character. If it is a blocker, it flies before those that it may push or carry."""
    is_controlled: bool
    """Its controller moves it, so it doesn't fly."""
    restitution: float
    friction: float
    walker: Walker
    ignored: Span[int]
    """Sorted hashes of ids."""
    grounded: bool
    strayed: bool
    """Its flight has taken it past the limit on coordinates."""
    legs: Int32
    first_leg: int
    last_leg: int
    legs_tick: int
    """The tick that its legs belong to. Older ones are void."""
    overdrawn_until: float
    """The level time at which its allowance of distance will be full again."""
    fall_overdrawn_until: float
    """The same, for its allowance of falling."""
    spent_at: float
    """While bullets are being sorted out: how far through the tick this one hit."""
    ground: int
    """While it is `grounded`: the handle of the collider that it stands on."""
    ground_normal: Vec3


class Leg(Struct):
    """One move of a continuous actor."""

    start: Vec3
    end: Vec3
    start_rotation: Quat
    end_rotation: Quat
    length_so_far: float
    """Of this leg and the tick's earlier ones."""
    next: Int32


@inlined
def body_bounds(body: Body) -> Bounds:
    (x, y, z), extents, pad = body.position, body.extents, 2.0 * POSITION_ROUNDING * largest(body.position)
    low = (x + extents[0] - pad, y + extents[1] - pad, z + extents[2] - pad)
    return Bounds(low, (x + extents[3] + pad, y + extents[4] + pad, z + extents[5] + pad))


@inlined
def age_rank(definition: ColliderDef) -> int:
    """Orders colliders by the age of their actors. Its low bits are the definition's slot."""
    return definition.birth << SLOT_BITS | definition.label & SLOT_MASK
