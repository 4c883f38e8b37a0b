"""Keeps a copy of actors' motions up to date, for whoever saves them."""

from typing import Annotated

from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK, Actor
from hitpoint_server.collision.state.world import World, actor_pose, is_actor
from hitpoint_server.compiled import Inline, Span, Struct, address_of, entry, inlined, local, view

_WORDS_2D, _WORDS_3D = 7, 12


class _Motion(Struct):
    numbers: Annotated[Span[float], Inline(_WORDS_3D)]
    """Position, rotation, scale, velocity and lifetime."""


class _Bits(Struct):
    words: Annotated[Span[int], Inline(_WORDS_3D)]


@inlined
def _read_motion(world: World, actor: Actor, numbers: Span[float]) -> None:
    pose, rules = actor_pose(world, actor), world.rules[actor.rules]
    numbers[0], numbers[1], numbers[2] = pose.position
    if world.dimensions == 2:
        numbers[2], numbers[3] = actor.angle, pose.scale
        numbers[4], numbers[5], numbers[6] = rules.velocity[0], rules.velocity[1], rules.lifetime
    else:
        numbers[3], numbers[4], numbers[5], numbers[6] = pose.rotation
        numbers[8], numbers[9], numbers[10] = rules.velocity
        numbers[7], numbers[11] = pose.scale, rules.lifetime


@entry
def refresh_motions(
    world: World, handles: Span[int], records: Span[int], differed: Span[bool], tick: int
) -> tuple[int, int]:
    """Each handle, or 0, has a record: a word of the caller's, then its motion as of that tick.

    Counts the records that it changed, which it marks in `differed`, and the handles whose actors are gone.
    """
    motion, length = local(_Motion), _WORDS_2D if world.dimensions == 2 else _WORDS_3D
    now, changed, gone = view(_Bits, address_of(motion)).words, 0, 0
    for place in range(len(handles)):
        if not is_actor(world, handles[place]):
            gone += handles[place] != 0
            continue
        actor = world.actors[handles[place] & SLOT_MASK]
        if actor.rules or world.bodies[actor.first].logged >> SLOT_BITS > tick:
            _read_motion(world, actor, motion.numbers)
            start, differences = place * (1 + length) + 1, 0
            for index in range(length):
                differences |= records[start + index] ^ now[index]
                records[start + index] = now[index]
            if differences:
                differed[place], changed = True, changed + 1
    return changed, gone
