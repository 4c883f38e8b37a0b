"""Finds and describes the colliders that a predicting client needs."""

from hitpoint_server.collision.interest.watches import PLACE_SHIFT
from hitpoint_server.collision.movement.blocking import blockers_of, pose_obstacle
from hitpoint_server.collision.movement.input_buffer import Controls
from hitpoint_server.collision.state.tables import BULLET, IN_PLAY, SLOT_MASK, STATIC, age_rank
from hitpoint_server.collision.state.world import (
    World,
    actor_of,
    can_collide,
    definition_of,
    is_actor,
    is_collider,
    pose_of,
)
from hitpoint_server.compiled import Span, Struct, entry, inlined
from hitpoint_server.geometry.controller.prediction import Blocker
from hitpoint_server.geometry.shape import Shape


class Predicted(Struct):
    """An actor that a client predicts."""

    actor: int
    """0 while there is none."""
    channels: int
    """Those that stop it or hold it."""


@inlined
def _concerns(world: World, predicted: Predicted, row: int) -> bool:
    body, own = world.bodies[row], definition_of(world, world.actors[predicted.actor & SLOT_MASK].first)
    is_wanted = body.flags & IN_PLAY != 0 and predicted.channels >> body.channel & 1 != 0
    return is_wanted and can_collide(world, own, definition_of(world, row))


@entry
def mark_static(world: World, predicted: Span[Predicted], rows: Span[int], marks: Span[bool]) -> None:
    """Whether each row has a static collider that stops or holds the first of `predicted`."""
    for place in range(len(rows)):
        marks[place] = world.bodies[rows[place]].flags & STATIC != 0 and _concerns(world, predicted[0], rows[place])


@inlined
def _add_rows(world: World, predicted: Predicted, place: int, slot: int, keys: Span[int], count: int) -> int:
    row = world.actors[slot].first
    while row:
        if not world.bodies[row].flags & STATIC and _concerns(world, predicted, row):
            if count < len(keys):
                keys[count] = place << PLACE_SHIFT | row
            count += 1
        row = world.local_transforms[row].next
    return count


@entry
def list_moving(
    world: World, controls: Controls, predicted: Span[Predicted], in_view: Span[int], keys: Span[int]
) -> int:
    """A key for each row that isn't static, and that is in view or was last stood on. It counts past the end."""
    count = 0
    for index in range(len(in_view)):
        place = in_view[index] >> PLACE_SHIFT
        if is_actor(world, predicted[place].actor):
            count = _add_rows(world, predicted[place], place, in_view[index] & SLOT_MASK, keys, count)
    for place in range(len(predicted)):
        if is_actor(world, predicted[place].actor):
            slot = predicted[place].actor & SLOT_MASK
            rules, row = world.rules[world.actors[slot].rules], controls.rows[controls.slots[slot]]
            row.last_ground = rules.ground if rules.grounded else row.last_ground
            if is_collider(world, row.last_ground):
                ground = definition_of(world, row.last_ground & SLOT_MASK).actor & SLOT_MASK
                count = _add_rows(world, predicted[place], place, ground, keys, count)
    return count


@entry
def describe_blockers(world: World, rows: Span[int], blockers: Span[Blocker]) -> None:
    """`blockers` start as zeros. A shape's address is left out, since its table lies elsewhere in a client."""
    for place in range(len(rows)):
        definition, blocker = definition_of(world, rows[place]), blockers[place]
        actor, piece, (kind, centre, half, radius, _) = actor_of(world, definition), blocker.piece, definition.shape
        piece.shape, piece.mask = Shape(kind, centre, half, radius, 0), 1 << definition.channel
        piece.item = age_rank(definition)
        pose_obstacle(world, piece, pose_of(world, rows[place]))
        rules, is_bullet = world.rules[actor.rules], definition.flags & BULLET != 0
        blocker.actor, blocker.blocked_by = actor.handle, blockers_of(world, actor)
        blocker.pushes, blocker.carries = rules.pushes and not is_bullet, rules.carries and not is_bullet
