"""Describes an actor's colliders as they are, for a change to what they all take from their actor."""

from hitpoint_server.collision.state.edits import ColliderDesc
from hitpoint_server.collision.state.tables import AXIS_ALIGNED, IN_PLAY, SCENERY
from hitpoint_server.collision.state.world import World, definition_of
from hitpoint_server.compiled import Span, entry


@entry
def describe_colliders(
    world: World, slot: int, actor_flags: int, descs: Span[ColliderDesc], handles: Span[int], definitions: Span[int]
) -> None:
    """The spans have a place for each collider."""
    row = world.actors[slot].first
    for place in range(len(descs)):
        desc, definition, mounting = descs[place], definition_of(world, row), world.local_transforms[row]
        desc.shape, desc.channel, desc.offset = definition.shape, definition.channel, world.transforms[row].offset
        desc.rotation, desc.angle, desc.enabled = mounting.rotation, mounting.angle, mounting.enabled
        desc.flags = actor_flags & (-1 if mounting.enabled else ~IN_PLAY) | definition.flags & (SCENERY | AXIS_ALIGNED)
        handles[place], definitions[place], row = definition.collider, world.bodies[row].definition, mounting.next
