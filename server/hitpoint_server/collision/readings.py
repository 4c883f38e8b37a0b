"""Reads actors back out of the tables, many at a time."""

from hitpoint_server.collision.rewind import Moment, look_back
from hitpoint_server.collision.tables import SLOT_BITS, SLOT_MASK, STATIC, Actor, Form
from hitpoint_server.collision.world import World, actor_pose, form_of, is_actor, pose_of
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
    form: Form
    pose: Pose


@inlined
def last_change(world: World, actor: Actor) -> int:
    """The first tick that shows it."""
    return max(world.bodies[actor.first].logged >> SLOT_BITS, form_of(world, actor.first).since)


@entry
def read_actors(world: World, handles: Span[int], readings: Span[ActorReading]) -> int:
    """`readings` start as zeros. Counts the colliders."""
    total = 0
    for place in range(len(handles)):
        if is_actor(world, handles[place]):
            actor, reading = world.actors[handles[place] & SLOT_MASK], readings[place]
            row, form = actor.first, form_of(world, actor.first)
            reading.alive, reading.pose, reading.angle = True, actor_pose(world, actor), actor.angle
            reading.static, reading.enabled, reading.birth = form.flags & STATIC != 0, actor.enabled, form.birth
            reading.changed = last_change(world, actor)
            while row:
                reading.channels |= 1 << world.bodies[row].channel
                reading.colliders += 1
                row = world.mounts[row].next
            total += reading.colliders
    return total


@entry
def read_colliders(world: World, rows: Span[int], readings: Span[ColliderReading]) -> None:
    for place in range(len(rows)):
        form, mount, reading = form_of(world, rows[place]), world.mounts[rows[place]], readings[place]
        reading.handle, reading.label, reading.channel = form.collider, form.label, form.channel
        reading.offset, reading.rotation = world.stances[rows[place]].offset, mount.rotation
        reading.angle, reading.enabled = mount.angle, mount.enabled


@entry
def place_collider(world: World, row: int, moment: Moment, placed: Placed) -> None:
    form, pose = world.bodies[row].form, pose_of(world, row)
    if moment.tick >= 0:
        form, pose = look_back(world, row, moment)
    placed.form, placed.pose = world.forms[form], pose


@entry
def gap_between(a: Placed, b: Placed, dimensions: int, work: Work) -> float:
    """Negative where they overlap, and infinite between two pieces of scenery."""
    return 0.0 - find_contact(a.form.shape, a.pose, b.form.shape, b.pose, 1e300, dimensions, work).depth
