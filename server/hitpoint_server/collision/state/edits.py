"""Puts actors and colliders into the tables, changes what they are, and takes them out."""

from typing import NamedTuple

from hitpoint_server.collision.broadphase.index import make_unindexed, remove_from_index
from hitpoint_server.collision.history.frames import log_transform
from hitpoint_server.collision.state.changes import mark, note_jump, place_actor, set_transform, touch
from hitpoint_server.collision.state.tables import (
    DISCRETE,
    IN_PLAY,
    OFFSET,
    RESTARTED,
    REVISED,
    SIBLING,
    SLOT_BITS,
    SLOT_MASK,
    STATIC,
    VACATED,
    Actor,
    Body,
    ColliderDef,
)
from hitpoint_server.collision.state.world import World, actor_of, actor_pose, definition_of
from hitpoint_server.compiled import Int32, Span, Struct, entry, inlined, kernel, prefetch
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.vectors import Vec3, same

_LEAD = 6


class ActorDesc(Struct):
    pose: Pose
    angle: float
    rules: Int32
    colliders: Int32
    """How many of the collider descriptions are its own."""
    enabled: bool


class ColliderDesc(Struct):
    shape: Shape
    flags: int
    channel: int
    offset: Vec3
    rotation: Quat
    angle: float
    enabled: bool


class Names(NamedTuple):
    """The numbers that descriptions go by: one for each actor, or for each collider."""

    actors: Span[int]
    id_hashes: Span[int]
    first_birth: int
    colliders: Span[int]
    labels: Span[int]


class RemovedCollider(Struct):
    """Of a collider that is gone."""

    collider: int
    label: int
    since: int


@kernel
def _new_definition(world: World, desc: ColliderDesc, names: Names, actor: int, collider: int) -> ColliderDef:
    definition = world.definitions[names.labels[collider] & SLOT_MASK]
    definition.shape, definition.flags, definition.channel, definition.since = (
        desc.shape,
        desc.flags,
        desc.channel,
        world.history.open,
    )
    definition.actor, definition.id_hash, definition.birth = (
        names.actors[actor],
        names.id_hashes[actor],
        names.first_birth + actor,
    )
    definition.collider, definition.label = names.colliders[collider], names.labels[collider]
    definition.is_one_way = False
    return definition


@kernel
def _count(world: World, body: Body, step: int) -> None:
    if body.definition:
        world.population[body.channel] += step
        world.continuous[body.channel] += step if body.flags & (IN_PLAY | DISCRETE) == IN_PLAY else 0


@kernel
def _vacate(world: World, row: int) -> None:
    body = world.bodies[row]
    remove_from_index(world.index, body, row)
    touch(world, body, row)
    mark(world, row, VACATED)
    log_transform(world.history, world.transforms[row])
    _count(world, body, -1)
    body.definition, body.flags, world.transforms[row].definition = 0, 0, 0


@kernel
def _occupy(world: World, definition: ColliderDef, desc: ColliderDesc, actor: Pose) -> None:
    row, slot = definition.collider & SLOT_MASK, definition.label & SLOT_MASK
    body, local_transform = world.bodies[row], world.local_transforms[row]
    body.definition, body.flags, body.channel, world.transforms[row].definition = (
        slot,
        definition.flags,
        definition.channel,
        slot,
    )
    local_transform.rotation, local_transform.angle, local_transform.enabled = desc.rotation, desc.angle, desc.enabled
    set_transform(world, row, actor, desc.offset)
    _count(world, body, 1)
    mark(world, row, REVISED)
    if body.flags & IN_PLAY:
        make_unindexed(world.index, body, row)


@kernel
def _move_in(world: World, definition: ColliderDef, desc: ColliderDesc, actor: Pose, after: int) -> int:
    """A birth isn't logged: `ColliderDef.since` tells a rewind that the collider wasn't there yet."""
    row = definition.collider & SLOT_MASK
    _occupy(world, definition, desc, actor)
    if world.bodies[row].logged >> SLOT_BITS == world.history.open:
        note_jump(world, row)  # The open frame remembers the row's last occupant, whose path is not this one's.
    world.local_transforms[row].next = 0
    if after:
        world.local_transforms[after].next = row
    return row


@kernel
def review(world: World, actor: Actor) -> None:
    local_transform, flags = world.local_transforms[actor.first], world.bodies[actor.first].flags
    follows = local_transform.rotation == IDENTITY and not flags & OFFSET
    actor.lone, row = follows and local_transform.next == 0, local_transform.next
    while row:
        world.bodies[row].flags |= SIBLING
        row = world.local_transforms[row].next
    is_plain = actor.lone and actor.rules == 0
    world.plain_rows[actor.handle & SLOT_MASK] = actor.handle & ~SLOT_MASK | actor.first if is_plain else 0


@inlined
def _send_for(world: World, row: int) -> None:
    """Actors come and go in no order, so their rows are seldom in the cache."""
    prefetch(world.bodies[row])
    prefetch(world.transforms[row])
    prefetch(world.local_transforms[row])
    prefetch(world.index.links[row])


@entry
def add_actors(world: World, actors: Span[ActorDesc], colliders: Span[ColliderDesc], names: Names) -> None:
    taken = 0
    for number in range(len(actors)):
        desc, handle, row = actors[number], names.actors[number], 0
        actor = world.actors[handle & SLOT_MASK]
        actor.handle, actor.angle, actor.rules, actor.enabled = handle, desc.angle, desc.rules, desc.enabled
        actor.first = names.colliders[taken] & SLOT_MASK
        prefetch(world.actors[names.actors[min(number + _LEAD, len(actors) - 1)] & SLOT_MASK])
        for index in range(taken, taken + desc.colliders):
            later = min(index + _LEAD, len(colliders) - 1)
            _send_for(world, names.colliders[later] & SLOT_MASK)
            prefetch(world.definitions[names.labels[later] & SLOT_MASK])
            definition = _new_definition(world, colliders[index], names, number, index)
            row = _move_in(world, definition, colliders[index], desc.pose, row)
        taken += desc.colliders
        review(world, actor)


@entry
def put_colliders(world: World, descs: Span[ColliderDesc], names: Names, last_row: int) -> None:
    """Replaces colliders of one actor. One whose row is empty is added, after the actor's `last_row`."""
    actor = world.actors[names.actors[0] & SLOT_MASK]
    pose = actor_pose(world, actor)
    for number in range(len(descs)):
        desc, row = descs[number], names.colliders[number] & SLOT_MASK
        body, definition = world.bodies[row], _new_definition(world, desc, names, 0, number)
        if not body.definition:
            last_row = _move_in(world, definition, desc, pose, last_row)
            continue
        if body.channel != definition.channel:
            mark(world, row, RESTARTED)
        remounted = (
            not same(desc.offset, world.transforms[row].offset) or desc.rotation != world.local_transforms[row].rotation
        )
        if remounted or (body.flags ^ definition.flags) & IN_PLAY:
            note_jump(world, row)
        _vacate(world, row)
        _occupy(world, definition, desc, pose)
    review(world, actor)


@entry
def remove_collider(world: World, row: int) -> None:
    """Its actor has others."""
    actor, following = actor_of(world, definition_of(world, row)), world.local_transforms[row].next
    if actor.first == row:
        actor.first = following
    else:
        before = actor.first
        while world.local_transforms[before].next != row:
            before = world.local_transforms[before].next
        world.local_transforms[before].next = following
    _vacate(world, row)
    review(world, actor)


@entry
def remove_actors(
    world: World, handles: Span[int], channels: Span[int], firsts: Span[int], removed: Span[RemovedCollider]
) -> int:
    """Notes each one's channels and first definition, and the remains of all their colliders, which it counts."""
    count = 0
    for index in range(len(handles)):  # First, so that the main loop can send for definitions ahead.
        firsts[index] = world.bodies[world.actors[handles[index] & SLOT_MASK].first].definition
    for index in range(len(handles)):
        actor, later = world.actors[handles[index] & SLOT_MASK], min(index + _LEAD, len(handles) - 1)
        _send_for(world, world.actors[handles[later] & SLOT_MASK].first)
        prefetch(world.definitions[firsts[later]])
        row, channels[index] = actor.first, 0
        while row:
            definition, left = definition_of(world, row), removed[count]
            left.collider, left.label, left.since = definition.collider, definition.label, definition.since
            channels[index] |= 1 << definition.channel
            _vacate(world, row)
            row, count = world.local_transforms[row].next, count + 1
        actor.handle = world.rules[actor.rules].actor = 0
        world.plain_rows[handles[index] & SLOT_MASK] = 0
    return count


@entry
def retest_channels(world: World, channels: int) -> None:
    """For a change to profiles or settings. Every pair has a side that isn't static, so the rest can stay unmarked."""
    for row in range(len(world.bodies)):
        body = world.bodies[row]
        if body.flags & (IN_PLAY | STATIC) == IN_PLAY and channels >> body.channel & 1:
            mark(world, row, REVISED)


@entry
def clear_marks(world: World) -> None:
    marks, changed = world.marks, world.changed
    if world.changed_count * 32 > len(marks):  # Then wiping them all is faster.
        for row in range(len(marks)):
            marks[row] = 0
    else:
        for index in range(world.changed_count):
            marks[changed[index]] = 0
    world.changed_count = 0


@entry
def edit_actor(world: World, slot: int, pose: Pose, angle: float, jumps: bool, enabled: bool, rules: int) -> None:
    """With `rules` 0, it keeps those that it has."""
    actor = world.actors[slot]
    actor.angle, actor.enabled, actor.rules = angle, enabled, rules if rules else actor.rules
    review(world, actor)
    if jumps:
        world.rules[actor.rules].grounded = False
        place_actor(world, actor, pose, True)


@entry
def retest_actor(world: World, slot: int) -> None:
    row = world.actors[slot].first
    while row:
        mark(world, row, REVISED)
        row = world.local_transforms[row].next
