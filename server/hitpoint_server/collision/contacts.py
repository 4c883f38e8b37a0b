"""The contacts of one pass, merged with the last one's. Every enter, stay and exit falls out of this merge."""

import math

from hitpoint_protocol.events import DISABLED, ENTER, FILTERED, REMOVED, SEPARATED, STAY
from hitpoint_server.collision.measuring import BATCH, Batch, measure_batch
from hitpoint_server.collision.movement.paths import first_meeting
from hitpoint_server.collision.tables import (
    BULLET,
    DISCRETE,
    IN_PLAY,
    RESTARTED,
    SCENERY,
    SLOT_BITS,
    SLOT_MASK,
    STATIC,
    Form,
)
from hitpoint_server.collision.world import World, are_strangers, form_of, pose_of
from hitpoint_server.compiled import Int32, Span, Struct, UInt8, entry, inlined, kernel, local
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Work

_NO_MORE = 2**63 - 1


class Sides(Struct):
    """Laid out as the start of an event is."""

    type: UInt8
    reason: UInt8
    channel_a: UInt8
    channel_b: UInt8
    reserved: Int32
    actor_a: int
    actor_b: int
    collider_a: int
    collider_b: int
    label_a: int
    label_b: int


class Touching(Struct):
    key: int
    sides: Sides
    contact: Contact
    fraction: float
    """NaN unless it was swept. Then `contact` is where the two first met, and the next pass has to look again."""
    passed: bool
    """The two were apart again by the end of the tick."""


class Ledger(Struct):
    before: Span[Touching]
    before_count: int
    after: Span[Touching]
    after_count: int
    exits: Span[Int32]
    """Places in `before`."""
    exit_count: int
    enter_count: int
    swept_count: int
    bullet_count: int
    """Of the enters, how many have a bullet on either side."""
    work: Work


@inlined
def _name(sides: Sides, a: Form, b: Form, event_type: int) -> None:
    sides.type, sides.reason, sides.channel_a, sides.channel_b, sides.reserved = event_type, 0, a.channel, b.channel, 0
    sides.actor_a, sides.collider_a, sides.label_a = a.actor, a.collider, a.label
    sides.actor_b, sides.collider_b, sides.label_b = b.actor, b.collider, b.label


@inlined
def _why_ended(world: World, old: Touching, a: Form, b: Form, marks: int) -> int:
    """0 if nothing but distance can end it."""
    if (a.collider != old.sides.collider_a) | (b.collider != old.sides.collider_b):
        return REMOVED
    channels = world.enabled_channels
    if not a.flags & b.flags & IN_PLAY or not channels >> a.channel & channels >> b.channel & 1:
        return DISABLED
    if marks & RESTARTED or a.flags & b.flags & (STATIC | SCENERY) or not world.meets[a.channel] >> b.channel & 1:
        return FILTERED
    return 0 if are_strangers(world, a, b) else FILTERED


@inlined
def _measure(world: World, key: int, ahead: Contact, margin: float, work: Work) -> Contact:
    """`ahead` is what the pair's batch found within the exit margin, or UNDECIDED."""
    if ahead.depth == UNDECIDED.depth:
        return _measure_alone(world, key, margin, work)
    return ahead if (margin > 0.0) | (ahead.depth >= 0.0) else NO_CONTACT


@kernel
def _measure_alone(world: World, key: int, margin: float, work: Work) -> Contact:
    row_a, row_b = key >> SLOT_BITS, key & SLOT_MASK
    a, b = form_of(world, row_a).shape, form_of(world, row_b).shape
    return find_contact(a, pose_of(world, row_a), b, pose_of(world, row_b), margin, world.dimensions, work)


@inlined
def _carry_over(ledger: Ledger, world: World, place: int, ahead: Contact, frozen: bool) -> bool:
    """Makes a stay or an exit of an old contact. Says whether the pair may start a new one in the same tick."""
    old, new = ledger.before[place], ledger.after[ledger.after_count]
    row_a, row_b = old.key >> SLOT_BITS, old.key & SLOT_MASK
    marks = world.marks[row_a] | world.marks[row_b]
    if not marks and math.isnan(old.fraction):
        ledger.after[ledger.after_count] = old
        new.sides.type = STAY
        ledger.after_count += 1
        return False
    a, b = form_of(world, row_a), form_of(world, row_b)
    reason, restarts = _why_ended(world, old, a, b, marks), True
    if not reason and not old.passed:
        new.contact = old.contact if frozen else _measure(world, old.key, ahead, world.exit_margin, ledger.work)
        if new.contact.depth != NO_CONTACT.depth:
            new.key, new.fraction, new.passed = old.key, math.nan, False
            _name(new.sides, a, b, STAY)
            ledger.after_count += 1
            return False
        restarts = False
    if reason != REMOVED and not marks & RESTARTED:
        _name(old.sides, a, b, STAY)
    old.sides.reason = reason if reason else SEPARATED
    ledger.exits[ledger.exit_count] = place
    ledger.exit_count += 1
    return restarts


@inlined
def _try_to_enter(ledger: Ledger, world: World, key: int, ahead: Contact) -> None:
    a, b, new = form_of(world, key >> SLOT_BITS), form_of(world, key & SLOT_MASK), ledger.after[ledger.after_count]
    if not are_strangers(world, a, b):
        return
    new.contact, new.fraction, new.passed = _measure(world, key, ahead, 0.0, ledger.work), math.nan, False
    if not a.flags & b.flags & DISCRETE:
        fraction, contact = first_meeting(world, key >> SLOT_BITS, key & SLOT_MASK, ledger.work)
        if contact.depth != NO_CONTACT.depth:
            new.passed = new.contact.depth == NO_CONTACT.depth
            new.contact, new.fraction = contact, fraction
            ledger.swept_count += 1
    if new.contact.depth != NO_CONTACT.depth:
        new.key = key
        _name(new.sides, a, b, ENTER)
        ledger.after_count += 1
        ledger.enter_count += 1
        ledger.bullet_count += (a.flags | b.flags) & BULLET != 0


@entry
def merge_contacts(ledger: Ledger, world: World, keys: Span[int], key_count: int, most: int, frozen: bool) -> bool:
    """Fills `after`, which has room for one more than `most`. Says whether that, and the work, were enough.

    A frozen merge measures nothing: a contact stands unless it was removed, disabled or filtered.
    """
    ledger.after_count, ledger.exit_count, ledger.enter_count, ledger.swept_count, ledger.bullet_count = 0, 0, 0, 0, 0
    ledger.work.remaining = world.max_part_tests
    place, taken, batch, batch_start, batch_end = 0, 0, local(Batch), 0, 0
    while place < ledger.before_count or taken < key_count:
        old_key = ledger.before[place].key if place < ledger.before_count else _NO_MORE
        key = keys[taken] if taken < key_count else _NO_MORE
        if batch_end <= taken < key_count:
            batch_start, batch_end = taken, taken + BATCH
            measure_batch(batch, world, keys.part(taken, key_count))
        ahead, may_enter = batch.contacts[taken - batch_start] if key <= old_key else UNDECIDED, True
        if old_key <= key:
            may_enter = _carry_over(ledger, world, place, ahead, frozen)
            place += 1
        if key <= old_key:
            if may_enter:
                _try_to_enter(ledger, world, key, ahead)
            while taken < key_count and keys[taken] == key:
                taken += 1
        if ledger.after_count > most or ledger.work.remaining < 0:
            return False
    return True
