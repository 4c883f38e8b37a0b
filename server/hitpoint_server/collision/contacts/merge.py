"""The contacts of one pass, merged with the last one's. Every enter, stay and exit falls out of this merge."""

import math

from hitpoint_protocol.events import DISABLED, ENTER, EXIT, FILTERED, REMOVED, SEPARATED, STAY
from hitpoint_server.collision.contacts.buffer import (
    CONCEALED_A,
    CONCEALED_B,
    ContactBuffer,
    ContactPair,
    Event,
    Sides,
    copy_event,
    event_at,
    write_contact,
    write_fraction,
    write_sides,
)
from hitpoint_server.collision.contacts.narrow_phase import BATCH, Batch, measure_batch
from hitpoint_server.collision.contacts.stays import is_untouched, renew_moved, repeat_untouched
from hitpoint_server.collision.movement.ccd import time_of_impact
from hitpoint_server.collision.state.tables import (
    BULLET,
    DISCRETE,
    EDITED,
    IN_PLAY,
    RESTARTED,
    SCENERY,
    SLOT_BITS,
    SLOT_MASK,
    STATIC,
    VACATED,
    ColliderDef,
)
from hitpoint_server.collision.state.world import (
    World,
    bodies_can_collide,
    can_collide,
    conceals,
    contains,
    definition_of,
    pose_of,
)
from hitpoint_server.compiled import Span, entry, inlined, local
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Work

_NO_MORE = 2**63 - 1


@inlined
def _why_ended(world: World, old: Sides, a: ColliderDef, b: ColliderDef, marks: int) -> int:
    """0 if nothing but distance can end it."""
    if marks & VACATED and (a.collider != old.collider_a or b.collider != old.collider_b):
        return REMOVED
    channels = world.enabled_channels
    if not a.flags & b.flags & IN_PLAY or not channels >> a.channel & channels >> b.channel & 1:
        return DISABLED
    if marks & RESTARTED or a.flags & b.flags & (STATIC | SCENERY) or not world.meets[a.channel] >> b.channel & 1:
        return FILTERED
    return 0 if can_collide(world, a, b) else FILTERED


@inlined
def _measure(world: World, key: int, ahead: Contact, margin: float, work: Work) -> Contact:
    """`ahead` is what the pair's batch found within the exit margin, or UNDECIDED."""
    if ahead.depth == UNDECIDED.depth:
        return measure_alone(world, key, margin, work)
    return ahead if (margin > 0.0) | (ahead.depth >= 0.0) else NO_CONTACT


@inlined
def _when_missed(buffer: ContactBuffer, world: World, pair: ContactPair) -> Contact:
    """The search finds every pair that changed and touches. It may miss one that is only within the exit margin."""
    return UNDECIDED if world.exit_margin > 0.0 or pair.swept or buffer.is_shedding else NO_CONTACT


@entry
def measure_alone(world: World, key: int, margin: float, work: Work) -> Contact:
    row_a, row_b = key >> SLOT_BITS, key & SLOT_MASK
    a, b = definition_of(world, row_a).shape, definition_of(world, row_b).shape
    return find_contact(a, pose_of(world, row_a), b, pose_of(world, row_b), margin, world.dimensions, work)


@inlined
def _add_pair(buffer: ContactBuffer, key: int, place: int, swept: bool, passed: bool) -> None:
    pair = buffer.after[buffer.after_count]
    pair.key, pair.place, pair.swept, pair.passed = key, place, swept, passed
    buffer.after_count += 1


@inlined
def _add_stay(buffer: ContactBuffer, key: int, dimensions: int) -> Event:
    stay = event_at(buffer.events, buffer.lead + buffer.stay_count, dimensions)
    _add_pair(buffer, key, buffer.stay_count, False, False)
    buffer.stay_count += 1
    return stay


@inlined
def _carry_over(buffer: ContactBuffer, world: World, pair: ContactPair, ahead: Contact) -> bool:
    """Makes a stay or an exit of an old contact. Says whether the pair may start a new one in the same tick."""
    row_a, row_b, dimensions = pair.key >> SLOT_BITS, pair.key & SLOT_MASK, world.dimensions
    old = event_at(buffer.last_events, buffer.last_lead + pair.place, dimensions)
    marks = world.marks[row_a] | world.marks[row_b]
    reason = (
        _why_ended(world, old.sides, definition_of(world, row_a), definition_of(world, row_b), marks)
        if marks & EDITED
        else 0
    )
    goes_on, frozen = not reason and not pair.passed, buffer.is_shedding and contains(buffer.frozen, pair.key)
    contact = _measure(world, pair.key, ahead, world.exit_margin, buffer.work) if goes_on and not frozen else NO_CONTACT
    if goes_on and (frozen or contact.depth != NO_CONTACT.depth):
        stay = _add_stay(buffer, pair.key, dimensions)
        if frozen:
            copy_event(stay, old, dimensions)
        else:
            write_contact(stay, contact, dimensions)
        write_sides(stay.sides, definition_of(world, row_a), definition_of(world, row_b), STAY)
        stay.sides.flags = old.sides.flags
        write_fraction(stay, math.nan, dimensions)
        return False
    ending = event_at(buffer.exits, buffer.exit_count, dimensions)
    buffer.exit_count += 1
    copy_event(ending, old, dimensions)
    if marks & EDITED and reason != REMOVED and not marks & RESTARTED:
        write_sides(ending.sides, definition_of(world, row_a), definition_of(world, row_b), EXIT)
    ending.sides.type, ending.sides.reason = EXIT, reason if reason else SEPARATED
    write_fraction(ending, math.nan, dimensions)
    return not goes_on


@inlined
def _try_to_enter(buffer: ContactBuffer, world: World, key: int, ahead: Contact) -> None:
    row_a, row_b, dimensions = key >> SLOT_BITS, key & SLOT_MASK, world.dimensions
    a, b = world.bodies[row_a], world.bodies[row_b]
    if not bodies_can_collide(world, a, b):
        return
    contact, fraction, passed = _measure(world, key, ahead, 0.0, buffer.work), math.nan, False
    if not a.flags & b.flags & DISCRETE:
        impact = time_of_impact(world, row_a, row_b, buffer.work)
        if impact.contact.depth != NO_CONTACT.depth:
            if contact.depth == NO_CONTACT.depth and world.exit_margin > 0.0:
                contact = _measure(world, key, ahead, world.exit_margin, buffer.work)
            contact, fraction, passed = impact.contact, impact.fraction, contact.depth == NO_CONTACT.depth
    if contact.depth != NO_CONTACT.depth:
        enter = event_at(buffer.enters, buffer.enter_count, dimensions)
        enter.sides.label_a, enter.sides.label_b = a.definition, b.definition  # For `_name_enters`.
        write_contact(enter, contact, dimensions)
        write_fraction(enter, fraction, dimensions)
        _add_pair(buffer, key, ~buffer.enter_count, not math.isnan(fraction), passed)
        buffer.enter_count += 1
        buffer.bullet_count += (a.flags | b.flags) & BULLET != 0


@inlined
def _name_enters(buffer: ContactBuffer, world: World) -> None:
    """Their definitions are seldom in the cache. In a loop of its own, the processor waits for many at once."""
    for place in range(buffer.enter_count):
        sides = event_at(buffer.enters, place, world.dimensions).sides
        a, b = world.definitions[sides.label_a], world.definitions[sides.label_b]
        write_sides(sides, a, b, ENTER)
        # A contact keeps these flags to its end, so that a player is told all of it or none.
        sides.flags = CONCEALED_A * conceals(world, a.actor, a.channel)
        sides.flags |= CONCEALED_B * conceals(world, b.actor, b.channel)


@entry
def merge_contacts(buffer: ContactBuffer, world: World, keys: Span[int], key_count: int, most: int) -> bool:
    """Fills `after`, which has room for one more than `most`. Says whether that, and the work, were enough.

    If they weren't, the contact buffer is left half made, and has to be merged again.
    """
    buffer.after_count, buffer.exit_count, buffer.enter_count, buffer.stay_count, buffer.bullet_count = 0, 0, 0, 0, 0
    place, taken, batch, batch_start, batch_end = 0, 0, local(Batch), 0, 0
    while place < buffer.before_count or taken < key_count:
        old_key = buffer.before[place].key if place < buffer.before_count else _NO_MORE
        key = keys[taken] if taken < key_count else _NO_MORE
        if old_key < key and is_untouched(world, buffer.before[place]):
            place = repeat_untouched(buffer, world, place, key)
            if buffer.after_count > most:
                return False
            continue
        if batch_end <= taken < key_count:
            batch_start, batch_end = taken, taken + BATCH
            measure_batch(batch, world, keys.part(taken, key_count))
        ahead = (
            batch.contacts[taken - batch_start] if key <= old_key else _when_missed(buffer, world, buffer.before[place])
        )
        may_enter = True
        if old_key <= key:
            may_enter = _carry_over(buffer, world, buffer.before[place], ahead)
            place += 1
        if key <= old_key:
            if may_enter:
                _try_to_enter(buffer, world, key, ahead)
            while taken < key_count and keys[taken] == key:
                taken += 1
        if buffer.after_count > most or buffer.work.remaining < 0:
            return False
        if taken < min(batch_end, key_count):
            measured = batch.contacts.part(taken - batch_start, min(batch_end, key_count) - batch_start)
            place, used = renew_moved(buffer, world, place, keys.part(taken, key_count), measured, most)
            taken += used
    _name_enters(buffer, world)
    return True
