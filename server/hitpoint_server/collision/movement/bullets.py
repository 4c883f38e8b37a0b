"""Keeps each bullet's earliest contact, and drops those that it would have made after it."""

import math

from hitpoint_server.collision.contacts.buffer import ContactBuffer, event_at, fraction_of
from hitpoint_server.collision.state.tables import BULLET, SLOT_BITS, SLOT_MASK, ColliderDef, Rules
from hitpoint_server.collision.state.world import World, actor_of, definition_of, is_zone
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel

_DROPPED = -1


class BulletHit(Struct):
    """An enter with a bullet on either side. They are settled in the order of these fields."""

    fraction: float
    elder: int
    younger: int
    place: int


@entry
def list_bullet_hits(buffer: ContactBuffer, world: World, bullet_hits: Span[BulletHit]) -> None:
    count = 0
    for place in range(buffer.after_count):
        found = buffer.after[place]
        if found.place < 0:
            a, b = definition_of(world, found.key >> SLOT_BITS), definition_of(world, found.key & SLOT_MASK)
            if (a.flags | b.flags) & BULLET:
                hit, enter = bullet_hits[count], event_at(buffer.enters, ~found.place, world.dimensions)
                fraction = fraction_of(enter, world.dimensions)
                hit.fraction, hit.place = 1.0 if math.isnan(fraction) else fraction, place
                hit.elder, hit.younger = (a.birth, b.birth) if a.birth < b.birth else (b.birth, a.birth)
                count += 1


@inlined
def _rules_of(world: World, definition: ColliderDef) -> Rules:
    return world.rules[actor_of(world, definition).rules]


@kernel
def uses_up(world: World, own: ColliderDef, other: ColliderDef) -> bool:
    """A bullet's own sensor, such as a fuse's range, counts only if it has nothing else: then it is a pickup."""
    if not own.flags & BULLET or world.sensors >> other.channel & 1:
        return False
    return not world.sensors >> own.channel & 1 or is_zone(world, own.actor)


@kernel
def _is_gone(world: World, own: ColliderDef, other: ColliderDef, fraction: float) -> bool:
    spent_at = _rules_of(world, own).spent_at if own.flags & BULLET else math.inf
    return spent_at < fraction or (spent_at == fraction and uses_up(world, own, other))


@entry
def settle_bullet_hits(
    buffer: ContactBuffer, world: World, bullet_hits: Span[BulletHit], order: Span[int], spent: Span[int]
) -> int:
    """Fills `spent` with the handles of the bullets that hit, and counts them."""
    count = 0
    for index in range(len(order)):
        hit = bullet_hits[order[index]]
        found = buffer.after[hit.place]
        a, b = definition_of(world, found.key >> SLOT_BITS), definition_of(world, found.key & SLOT_MASK)
        if _is_gone(world, a, b, hit.fraction) or _is_gone(world, b, a, hit.fraction):
            found.key = _DROPPED
            continue
        for _ in range(2):
            if uses_up(world, a, b):
                _rules_of(world, a).spent_at, spent[count] = hit.fraction, a.actor
                count += 1
            a, b = b, a
    kept = 0
    for place in range(buffer.after_count):
        buffer.after[kept] = buffer.after[place]
        kept += buffer.after[place].key != _DROPPED
    buffer.enter_count -= buffer.after_count - kept
    buffer.after_count = kept
    return count
