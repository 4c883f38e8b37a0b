"""Gives a collider another shape and leaves all else as it is. A map that is dug does this for every edit."""

from typing import Annotated

from hitpoint_server.collision.state.edits import ColliderDesc, Names, put_colliders
from hitpoint_server.collision.state.world import World, definition_of
from hitpoint_server.compiled import Inline, Span, Struct, entry, local
from hitpoint_server.geometry.shape import Shape


class _Arguments(Struct):
    descs: Annotated[Span[ColliderDesc], Inline(1)]
    numbers: Annotated[Span[int], Inline(4)]


@entry
def reshape(world: World, row: int, shape: Shape, label: int) -> None:
    """`label` is that of the new definition."""
    old, mounting, arguments = definition_of(world, row), world.local_transforms[row], local(_Arguments)
    desc, numbers = arguments.descs[0], arguments.numbers
    desc.shape, desc.flags, desc.channel, desc.offset = shape, old.flags, old.channel, world.transforms[row].offset
    desc.rotation, desc.angle, desc.enabled = mounting.rotation, mounting.angle, mounting.enabled
    numbers[0], numbers[1], numbers[2], numbers[3] = old.actor, old.id_hash, old.collider, label
    names = Names(numbers.part(0, 1), numbers.part(1, 2), old.birth, numbers.part(2, 3), numbers.part(3, 4))
    put_colliders(world, arguments.descs, names, 0)
