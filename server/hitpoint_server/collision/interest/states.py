"""Writes what streams are told of controlled actors, in the layouts of the binary protocol."""

from hitpoint_protocol.frames.controllers import CAUGHT_UP, CONTROLLED, JUMPING, TELEPORTED
from hitpoint_protocol.frames.layout import Tag
from hitpoint_server.collision.movement.controlling import momentum_of
from hitpoint_server.collision.movement.input_buffer import Controls
from hitpoint_server.collision.queries.parts import part_under_actor
from hitpoint_server.collision.state.tables import SLOT_MASK, Actor, Word
from hitpoint_server.collision.state.world import World, actor_pose, is_collider
from hitpoint_server.compiled import Span, Struct, address_of, entry, inlined, view
from hitpoint_server.geometry.vectors import ZERO, Vec3, add

_DETAILS_TAG = int(Tag.DETAILS)
# In words. Any message has room for a section this long.
_LONGEST_SECTION = 1024


class _Number(Struct):
    value: float


@inlined
def _put(words: Span[Word], at: int, number: float) -> int:
    view(_Number, address_of(words[at])).value = number
    return at + 1


@inlined
def _put_vector(words: Span[Word], at: int, vector: Vec3, dimensions: int) -> int:
    for axis in range(dimensions):
        at = _put(words, at, vector[axis])
    return at


@inlined
def _has_teleported(world: World, actor: Actor, since: int) -> bool:
    """After that tick. An actor keeps only the low 32 bits of a tick's number."""
    age = (world.history.open - actor.teleported_at) & 0xFFFFFFFF
    return actor.teleported_at != 0 and age < world.history.open - since


@entry
def write_states(world: World, controls: Controls, first: int, records: Span[Word], width: int) -> int:
    """A record of `width` words for each row from `first` on. Lists the rows whose names have changed."""
    renamed, dimensions = 0, world.dimensions
    for place in range(len(records) // width):
        row, at = controls.rows[first + place], place * width
        if not row.actor:
            continue
        actor = world.actors[row.actor & SLOT_MASK]
        rules, pose = world.rules[actor.rules], actor_pose(world, actor)
        ground = rules.ground if rules.grounded and is_collider(world, rules.ground) else 0
        column, cell_row, value = part_under_actor(world, row.actor & SLOT_MASK)
        if ground != row.named_ground or (column, cell_row, value) != row.named_part:
            row.named_part = column, cell_row, value
            controls.listed[renamed], row.named_ground, renamed = first + place, ground, renamed + 1
        records[at].bits = row.n
        at = _put_vector(records, at + 1, pose.position, dimensions)
        at = _put_vector(records, at, rules.velocity, dimensions)
        at = _put_vector(records, at, momentum_of(row, rules.velocity), dimensions)
        at = _put_vector(records, at, add(rules.ground_normal, ZERO) if ground else ZERO, dimensions)
        for axis in range(4 if dimensions == 3 else 1):
            at = _put(records, at, pose.rotation[axis] if dimensions == 3 else actor.angle)
        at = _put(records, at, pose.scale)
        flags = JUMPING * row.jumping | TELEPORTED * _has_teleported(world, actor, world.history.open - 2)
        records[at].bits = row.buffer.count | row.coyote_ticks << 32 | flags << 48
    return renamed


@entry
def write_details(
    world: World,
    controls: Controls,
    handles: Span[int],
    ends: Span[int],
    ticks: Span[int],
    words: Span[Word],
    word_ends: Span[int],
    starts: Span[int],
) -> int:
    """Whole sections, for each watch's poses in turn. `ends` ends each one's handles, and `ticks` is its last look.

    It writes where each watch's sections end, and for each pose -1, or twice its record's start plus whether it has
    teleported. It counts the words, and if they are more than there is room for, the answer is void.
    """
    at, pose, dimensions = 0, 0, world.dimensions
    for place in range(len(ends)):
        section = -1
        while pose < ends[place]:
            actor, starts[pose], pose = world.actors[handles[pose] & SLOT_MASK], -1, pose + 1
            teleported = ticks[place] > 0 and _has_teleported(world, actor, ticks[place])
            is_controlled = world.rules[actor.rules].is_controlled
            if not (teleported or is_controlled):
                continue
            if section < 0 or at - section > _LONGEST_SECTION:
                section, at = at, at + 1
            start, at = at, at + 2
            if is_controlled:
                row = controls.rows[controls.slots[actor.handle & SLOT_MASK]]
                at += dimensions + len(row.stance_name)
                if at <= len(words):
                    words[start + 1].bits = CONTROLLED | CAUGHT_UP * row.caught_up | row.stance_name_bytes << 32
                    name_at = _put_vector(words, start + 2, world.rules[actor.rules].velocity, dimensions)
                    for index in range(len(row.stance_name)):
                        words[name_at + index] = row.stance_name[index]
            if at <= len(words):
                words[start].bits = actor.handle
                words[start + 1].bits = (words[start + 1].bits if is_controlled else 0) | TELEPORTED * teleported
                words[section].bits = _DETAILS_TAG | 8 * (at - section - 1) << 32
            starts[pose - 1] = 2 * start + teleported
        word_ends[place] = at
    return at
