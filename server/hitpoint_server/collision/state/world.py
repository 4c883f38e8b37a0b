"""Everything that kernels know of one level, behind one pointer."""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.broadphase.index import Index
from hitpoint_server.collision.history.frames import History
from hitpoint_server.collision.state.tables import (
    IGNORES,
    OFFSET,
    SIBLING,
    SLOT_BITS,
    SLOT_MASK,
    TURNED,
    Actor,
    Body,
    ColliderDef,
    Leg,
    LocalTransform,
    Rules,
    Transform,
)
from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, UInt8, inlined, kernel
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.vectors import Vec3

ByChannel = Annotated[Span[int], Inline(MOST_CHANNELS)]


class World(Struct):
    dimensions: int
    tick_seconds: float
    time: float
    exit_margin: float
    skin: float
    max_coordinate: float
    max_size: float
    max_part_tests: int
    max_player_tests: int

    # Sets of channels, a bit for each. Those by channel already leave out what is disabled.
    enabled_channels: int
    sensors: int
    meets: ByChannel
    blockers: ByChannel
    blocked: ByChannel
    """The channels that each one blocks."""
    blocking_channels: int
    """Those that block or are blocked. Their moves have to go through the rules."""

    population: ByChannel
    continuous: ByChannel
    """How many of each channel's colliders are in play and continuous."""

    # By the row of a collider.
    bodies: Span[Body]
    transforms: Span[Transform]
    local_transforms: Span[LocalTransform]
    marks: Span[UInt8]
    radii: Span[Float32]
    """The largest of a body's extents."""

    changed: Span[Int32]
    """The rows that have marks."""
    changed_count: int

    definitions: Span[ColliderDef]
    one_ways: Span[Vec3]
    """By definition, as they were given. It reaches only as far as the last that is one-way."""
    actors: Span[Actor]
    plain_rows: Span[int]
    """For each actor that is lone and has no rules, its handle with its row in place of its slot. 0 for the rest."""
    rules: Span[Rules]
    has_strays: bool
    """Some rules have `strayed`. Flight and ageing otherwise read only the first cache line of a bullet's rules."""
    legs: Span[Leg]
    leg_count: int
    teleported_at: int
    """The first tick that shows the last teleport of any actor."""
    index: Index
    history: History


@inlined
def pose_of(world: World, row: int) -> Pose:
    body = world.bodies[row]
    if body.flags & TURNED:
        return Pose(body.position, world.transforms[row].rotation, world.transforms[row].scale)
    return Pose(body.position, IDENTITY, 1.0)


@inlined
def definition_of(world: World, row: int) -> ColliderDef:
    return world.definitions[world.bodies[row].definition]


@inlined
def actor_of(world: World, definition: ColliderDef) -> Actor:
    return world.actors[definition.actor & SLOT_MASK]


@inlined
def actor_position(world: World, actor: Actor) -> Vec3:
    body = world.bodies[actor.first]
    return world.local_transforms[actor.first].actor_position if body.flags & OFFSET else body.position


@inlined
def actor_pose(world: World, actor: Actor) -> Pose:
    transform = world.transforms[actor.first]
    return Pose(actor_position(world, actor), transform.actor_rotation, transform.scale)


@inlined
def is_actor(world: World, handle: int) -> bool:
    slot = handle & SLOT_MASK
    return 0 < slot < len(world.actors) and world.actors[slot].handle == handle


@inlined
def plain_row(world: World, handle: int) -> int:
    """0 unless it is a plain actor's. The commonest moves read only these eight bytes of their actors."""
    slot, plain_rows = handle & SLOT_MASK, world.plain_rows
    if slot >= len(plain_rows) or (plain_rows[slot] ^ handle) >> SLOT_BITS:
        return 0
    return plain_rows[slot] & SLOT_MASK


@inlined
def is_collider(world: World, handle: int) -> bool:
    row = handle & SLOT_MASK
    return 0 < row < len(world.bodies) and definition_of(world, row).collider == handle


@kernel
def contains(ascending: Span[int], wanted: int) -> bool:
    low, high = 0, len(ascending)
    while low < high:
        middle = (low + high) >> 1
        if ascending[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low < len(ascending) and ascending[low] == wanted


@kernel
def is_zone(world: World, actor: int) -> bool:
    """Whether the actor with this handle has nothing but sensors."""
    row = world.actors[actor & SLOT_MASK].first
    while row:
        if not world.sensors >> world.bodies[row].channel & 1:
            return False
        row = world.local_transforms[row].next
    return True


@inlined
def conceals(world: World, actor: int, channel: int) -> bool:
    """Whether touching this actor's collider tells a player nothing: a monster's aggro range mustn't give it away."""
    return world.sensors >> channel & 1 != 0 and not is_zone(world, actor)


@kernel
def _ignores(world: World, own: ColliderDef, other: ColliderDef) -> bool:
    return own.flags & IGNORES != 0 and contains(world.rules[actor_of(world, own).rules].ignored, other.id_hash)


@inlined
def can_collide(world: World, a: ColliderDef, b: ColliderDef) -> bool:
    """Whether two colliders belong to different actors, neither of which ignores the other."""
    if (a.flags | b.flags) & IGNORES and (_ignores(world, a, b) or _ignores(world, b, a)):
        return False
    return a.actor != b.actor


@inlined
def bodies_can_collide(world: World, a: Body, b: Body) -> bool:
    """As `can_collide`, but most pairs need no look at their definitions. A row that probes its BVH finds itself."""
    may_be_kin = (a.flags | b.flags) & (SIBLING | IGNORES) | (a.definition == b.definition)
    return not may_be_kin or can_collide(world, world.definitions[a.definition], world.definitions[b.definition])
