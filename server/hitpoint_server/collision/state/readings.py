"""Reads actors back out of the tables, many at a time."""

from hitpoint_server.collision.history.rewind import Moment, look_back
from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK, STATIC, Actor, ColliderDef
from hitpoint_server.collision.state.world import World, actor_pose, definition_of, is_actor, pose_of
from hitpoint_server.compiled import Span, Struct, entry, inlined
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.pose import Pose, Quat
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.vectors import Vec3


class ActorReading(Struct):
    alive: bool
    pose: Pose
    angle: float
    static: bool
    enabled: bool
    birth: int
    changed: int
    channels: int
    colliders: int


class ColliderReading(Struct):
    handle: int
    label: int
    channel: int
    offset: Vec3
    rotation: Quat
    angle: float
    enabled: bool


class Placed(Struct):
    definition: ColliderDef
    pose: Pose


@inlined
def last_change(world: World, actor: Actor) -> int:
    """The first tick that shows it."""
    return max(world.bodies[actor.first].logged >> SLOT_BITS, definition_of(world, actor.first).since)


@entry
def read_actors(world: World, handles: Span[int], readings: Span[ActorReading]) -> int:
    """`readings` start as zeros. Counts the colliders."""
    total = 0
    for place in range(len(handles)):
        if is_actor(world, handles[place]):
            actor, reading = world.actors[handles[place] & SLOT_MASK], readings[place]
            row, definition = actor.first, definition_of(world, actor.first)
            reading.alive, reading.pose, reading.angle = True, actor_pose(world, actor), actor.angle
            reading.static, reading.enabled, reading.birth = (
                definition.flags & STATIC != 0,
                actor.enabled,
                definition.birth,
            )
            reading.changed = last_change(world, actor)
            while row:
                reading.channels |= 1 << world.bodies[row].channel
                reading.colliders += 1
                row = world.local_transforms[row].next
            total += reading.colliders
    return total


@entry
def read_colliders(world: World, rows: Span[int], readings: Span[ColliderReading]) -> None:
    for place in range(len(rows)):
        definition, local_transform, reading = (
            definition_of(world, rows[place]),
            world.local_transforms[rows[place]],
            readings[place],
        )
        reading.handle, reading.label, reading.channel = definition.collider, definition.label, definition.channel
        reading.offset, reading.rotation = world.transforms[rows[place]].offset, local_transform.rotation
        reading.angle, reading.enabled = local_transform.angle, local_transform.enabled


@entry
def place_collider(world: World, row: int, moment: Moment, placed: Placed) -> None:
    definition, pose = world.bodies[row].definition, pose_of(world, row)
    if moment.tick >= 0:
        definition, pose = look_back(world, row, moment)
    placed.definition, placed.pose = world.definitions[definition], pose


@entry
def gap_between(a: Placed, b: Placed, dimensions: int, work: Work) -> float:
    """Negative where they overlap, and infinite between two pieces of scenery."""
    return 0.0 - find_contact(a.definition.shape, a.pose, b.definition.shape, b.pose, 1e300, dimensions, work).depth
