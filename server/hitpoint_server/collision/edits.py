"""Puts actors and colliders into the tables, changes what they are, and takes them out."""

from typing import NamedTuple

from hitpoint_server.collision.changes import mark, note_jump, place_actor, seat, touch
from hitpoint_server.collision.history import log_stance
from hitpoint_server.collision.index import loosen, unindex
from hitpoint_server.collision.tables import (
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
    Form,
)
from hitpoint_server.collision.world import World, actor_of, actor_pose, form_of
from hitpoint_server.compiled import Int32, Span, Struct, entry, inlined, kernel, prefetch
from hitpoint_server.geometry.pose import IDENTITY, Pose, Quat
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.vectors import Vec3, same

_LEAD = 6


class ActorDraft(Struct):
    pose: Pose
    angle: float
    rules: Int32
    colliders: Int32
    """How many of the collider drafts are its own."""
    enabled: bool


class ColliderDraft(Struct):
    shape: Shape
    flags: int
    channel: int
    offset: Vec3
    rotation: Quat
    angle: float
    enabled: bool


class Names(NamedTuple):
    """The numbers that drafts go by: one for each actor, or for each collider."""

    actors: Span[int]
    id_hashes: Span[int]
    first_birth: int
    colliders: Span[int]
    labels: Span[int]


class Remains(Struct):
    """Of a collider that is gone."""

    collider: int
    label: int
    since: int


@kernel
def _new_form(world: World, draft: ColliderDraft, names: Names, actor: int, collider: int) -> Form:
    form = world.forms[names.labels[collider] & SLOT_MASK]
    form.shape, form.flags, form.channel, form.since = draft.shape, draft.flags, draft.channel, world.history.open
    form.actor, form.id_hash, form.birth = names.actors[actor], names.id_hashes[actor], names.first_birth + actor
    form.collider, form.label = names.colliders[collider], names.labels[collider]
    return form


@kernel
def _count(world: World, body: Body, step: int) -> None:
    if body.form:
        world.population[body.channel] += step
        world.continuous[body.channel] += step if body.flags & (IN_PLAY | DISCRETE) == IN_PLAY else 0


@kernel
def _vacate(world: World, row: int) -> None:
    body = world.bodies[row]
    unindex(world.index, body, row)
    touch(world, body, row)
    mark(world, row, VACATED)
    log_stance(world.history, world.stances[row])
    _count(world, body, -1)
    body.form, body.flags, world.stances[row].form = 0, 0, 0


@kernel
def _occupy(world: World, form: Form, draft: ColliderDraft, actor: Pose) -> None:
    row, slot = form.collider & SLOT_MASK, form.label & SLOT_MASK
    body, mount = world.bodies[row], world.mounts[row]
    body.form, body.flags, body.channel, world.stances[row].form = slot, form.flags, form.channel, slot
    mount.rotation, mount.angle, mount.enabled = draft.rotation, draft.angle, draft.enabled
    seat(world, row, actor, draft.offset)
    _count(world, body, 1)
    mark(world, row, REVISED)
    if body.flags & IN_PLAY:
        loosen(world.index, body, row)


@kernel
def _move_in(world: World, form: Form, draft: ColliderDraft, actor: Pose, after: int) -> int:
    """A birth isn't logged: `Form.since` tells a rewind that the collider wasn't there yet."""
    row = form.collider & SLOT_MASK
    _occupy(world, form, draft, actor)
    if world.bodies[row].logged >> SLOT_BITS == world.history.open:
        note_jump(world, row)  # The open frame remembers the row's last occupant, whose path is not this one's.
    world.mounts[row].next = 0
    if after:
        world.mounts[after].next = row
    return row


@kernel
def review(world: World, actor: Actor) -> None:
    mount, flags = world.mounts[actor.first], world.bodies[actor.first].flags
    follows = mount.rotation == IDENTITY and not flags & OFFSET
    actor.lone, row = follows and mount.next == 0, mount.next
    while row:
        world.bodies[row].flags |= SIBLING
        row = world.mounts[row].next
    is_plain = actor.lone and actor.rules == 0
    world.plain_rows[actor.handle & SLOT_MASK] = actor.handle & ~SLOT_MASK | actor.first if is_plain else 0


@inlined
def _send_for(world: World, row: int) -> None:
    """Actors come and go in no order, so their rows are seldom in the cache."""
    prefetch(world.bodies[row])
    prefetch(world.stances[row])
    prefetch(world.mounts[row])
    prefetch(world.index.links[row])


@entry
def add_actors(world: World, actors: Span[ActorDraft], colliders: Span[ColliderDraft], names: Names) -> None:
    taken = 0
    for number in range(len(actors)):
        draft, handle, row = actors[number], names.actors[number], 0
        actor = world.actors[handle & SLOT_MASK]
        actor.handle, actor.angle, actor.rules, actor.enabled = handle, draft.angle, draft.rules, draft.enabled
        actor.first = names.colliders[taken] & SLOT_MASK
        prefetch(world.actors[names.actors[min(number + _LEAD, len(actors) - 1)] & SLOT_MASK])
        for index in range(taken, taken + draft.colliders):
            later = min(index + _LEAD, len(colliders) - 1)
            _send_for(world, names.colliders[later] & SLOT_MASK)
            prefetch(world.forms[names.labels[later] & SLOT_MASK])
            form = _new_form(world, colliders[index], names, number, index)
            row = _move_in(world, form, colliders[index], draft.pose, row)
        taken += draft.colliders
        review(world, actor)


@entry
def put_colliders(world: World, drafts: Span[ColliderDraft], names: Names, last_row: int) -> None:
    """Replaces colliders of one actor. One whose row is empty is added, after the actor's `last_row`."""
    actor = world.actors[names.actors[0] & SLOT_MASK]
    pose = actor_pose(world, actor)
    for number in range(len(drafts)):
        draft, row = drafts[number], names.colliders[number] & SLOT_MASK
        body, form = world.bodies[row], _new_form(world, draft, names, 0, number)
        if not body.form:
            last_row = _move_in(world, form, draft, pose, last_row)
            continue
        if body.channel != form.channel:
            mark(world, row, RESTARTED)
        remounted = not same(draft.offset, world.stances[row].offset) or draft.rotation != world.mounts[row].rotation
        if remounted or (body.flags ^ form.flags) & IN_PLAY:
            note_jump(world, row)
        _vacate(world, row)
        _occupy(world, form, draft, pose)
    review(world, actor)


@entry
def remove_collider(world: World, row: int) -> None:
    """Its actor has others."""
    actor, following = actor_of(world, form_of(world, row)), world.mounts[row].next
    if actor.first == row:
        actor.first = following
    else:
        before = actor.first
        while world.mounts[before].next != row:
            before = world.mounts[before].next
        world.mounts[before].next = following
    _vacate(world, row)
    review(world, actor)


@entry
def remove_actors(
    world: World, handles: Span[int], channels: Span[int], firsts: Span[int], remains: Span[Remains]
) -> int:
    """Notes each one's channels and first form, and the remains of all their colliders, which it counts."""
    count = 0
    for index in range(len(handles)):  # First, so that the main loop can send for forms ahead.
        firsts[index] = world.bodies[world.actors[handles[index] & SLOT_MASK].first].form
    for index in range(len(handles)):
        actor, later = world.actors[handles[index] & SLOT_MASK], min(index + _LEAD, len(handles) - 1)
        _send_for(world, world.actors[handles[later] & SLOT_MASK].first)
        prefetch(world.forms[firsts[later]])
        row, channels[index] = actor.first, 0
        while row:
            form, left = form_of(world, row), remains[count]
            left.collider, left.label, left.since = form.collider, form.label, form.since
            channels[index] |= 1 << form.channel
            _vacate(world, row)
            row, count = world.mounts[row].next, count + 1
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
        row = world.mounts[row].next
