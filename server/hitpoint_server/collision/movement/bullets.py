"""Keeps each bullet's earliest contact, and drops those that it would have made after it."""

import math

from hitpoint_server.collision.ledger import Ledger, event_at, fraction_of
from hitpoint_server.collision.tables import BULLET, SLOT_BITS, SLOT_MASK, Form, Rules
from hitpoint_server.collision.world import World, actor_of, form_of, is_zone
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel

_DROPPED = -1


class Strike(Struct):
    """An enter with a bullet on either side. They are settled in the order of these fields."""

    fraction: float
    elder: int
    younger: int
    place: int


@entry
def list_strikes(ledger: Ledger, world: World, strikes: Span[Strike]) -> None:
    count = 0
    for place in range(ledger.after_count):
        found = ledger.after[place]
        if found.place < 0:
            a, b = form_of(world, found.key >> SLOT_BITS), form_of(world, found.key & SLOT_MASK)
            if (a.flags | b.flags) & BULLET:
                strike, enter = strikes[count], event_at(ledger.enters, ~found.place, world.dimensions)
                fraction = fraction_of(enter, world.dimensions)
                strike.fraction, strike.place = 1.0 if math.isnan(fraction) else fraction, place
                strike.elder, strike.younger = (a.birth, b.birth) if a.birth < b.birth else (b.birth, a.birth)
                count += 1


@inlined
def _rules_of(world: World, form: Form) -> Rules:
    return world.rules[actor_of(world, form).rules]


@kernel
def _uses_up(world: World, own: Form, other: Form) -> bool:
    """A bullet's own sensor, such as a fuse's range, counts only if it has nothing else: then it is a pickup."""
    if not own.flags & BULLET or world.sensors >> other.channel & 1:
        return False
    return not world.sensors >> own.channel & 1 or is_zone(world, own.actor)


@kernel
def _is_gone(world: World, own: Form, other: Form, fraction: float) -> bool:
    spent_at = _rules_of(world, own).spent_at if own.flags & BULLET else math.inf
    return spent_at < fraction or (spent_at == fraction and _uses_up(world, own, other))


@entry
def settle_strikes(ledger: Ledger, world: World, strikes: Span[Strike], order: Span[int], spent: Span[int]) -> int:
    """Fills `spent` with the handles of the bullets that hit, and counts them."""
    count = 0
    for index in range(len(order)):
        strike = strikes[order[index]]
        found = ledger.after[strike.place]
        a, b = form_of(world, found.key >> SLOT_BITS), form_of(world, found.key & SLOT_MASK)
        if _is_gone(world, a, b, strike.fraction) or _is_gone(world, b, a, strike.fraction):
            found.key = _DROPPED
            continue
        for _ in range(2):
            if _uses_up(world, a, b):
                _rules_of(world, a).spent_at, spent[count] = strike.fraction, a.actor
                count += 1
            a, b = b, a
    kept = 0
    for place in range(ledger.after_count):
        ledger.after[kept] = ledger.after[place]
        kept += ledger.after[place].key != _DROPPED
    ledger.enter_count -= ledger.after_count - kept
    ledger.after_count = kept
    return count
