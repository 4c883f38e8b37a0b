"""The contacts of one pass, merged with the last one's. Every enter, stay and exit falls out of this merge."""

import math

from hitpoint_protocol.events import DISABLED, ENTER, EXIT, FILTERED, REMOVED, SEPARATED, STAY
from hitpoint_server.collision.ledger import (
    CONCEALED_A,
    CONCEALED_B,
    Event,
    Ledger,
    Sides,
    Tie,
    copy_event,
    event_at,
    write_contact,
    write_fraction,
    write_sides,
)
from hitpoint_server.collision.measuring import BATCH, Batch, measure_batch
from hitpoint_server.collision.movement.paths import first_meeting
from hitpoint_server.collision.stays import is_untouched, renew_moved, repeat_untouched
from hitpoint_server.collision.tables import (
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
    Form,
)
from hitpoint_server.collision.world import (
    World,
    are_strange_bodies,
    are_strangers,
    conceals,
    contains,
    form_of,
    pose_of,
)
from hitpoint_server.compiled import Span, entry, inlined, local
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.contact.pair import find_contact
from hitpoint_server.geometry.shape import NO_CONTACT, Contact, Work

_NO_MORE = 2**63 - 1


@inlined
def _why_ended(world: World, old: Sides, a: Form, b: Form, marks: int) -> int:
    """0 if nothing but distance can end it."""
    if marks & VACATED and (a.collider != old.collider_a or b.collider != old.collider_b):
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
        return measure_alone(world, key, margin, work)
    return ahead if (margin > 0.0) | (ahead.depth >= 0.0) else NO_CONTACT


@inlined
def _when_missed(ledger: Ledger, world: World, tie: Tie) -> Contact:
    """The search finds every pair that changed and touches. It may miss one that is only within the exit margin."""
    return UNDECIDED if world.exit_margin > 0.0 or tie.swept or ledger.is_shedding else NO_CONTACT


@entry
def measure_alone(world: World, key: int, margin: float, work: Work) -> Contact:
    row_a, row_b = key >> SLOT_BITS, key & SLOT_MASK
    a, b = form_of(world, row_a).shape, form_of(world, row_b).shape
    return find_contact(a, pose_of(world, row_a), b, pose_of(world, row_b), margin, world.dimensions, work)


@inlined
def _add_tie(ledger: Ledger, key: int, place: int, swept: bool, passed: bool) -> None:
    tie = ledger.after[ledger.after_count]
    tie.key, tie.place, tie.swept, tie.passed = key, place, swept, passed
    ledger.after_count += 1


@inlined
def _add_stay(ledger: Ledger, key: int, dimensions: int) -> Event:
    stay = event_at(ledger.events, ledger.lead + ledger.stay_count, dimensions)
    _add_tie(ledger, key, ledger.stay_count, False, False)
    ledger.stay_count += 1
    return stay


@inlined
def _carry_over(ledger: Ledger, world: World, tie: Tie, ahead: Contact) -> bool:
    """Makes a stay or an exit of an old contact. Says whether the pair may start a new one in the same tick."""
    row_a, row_b, dimensions = tie.key >> SLOT_BITS, tie.key & SLOT_MASK, world.dimensions
    old = event_at(ledger.last_events, ledger.last_lead + tie.place, dimensions)
    marks = world.marks[row_a] | world.marks[row_b]
    reason = _why_ended(world, old.sides, form_of(world, row_a), form_of(world, row_b), marks) if marks & EDITED else 0
    goes_on, frozen = not reason and not tie.passed, ledger.is_shedding and contains(ledger.frozen, tie.key)
    contact = _measure(world, tie.key, ahead, world.exit_margin, ledger.work) if goes_on and not frozen else NO_CONTACT
    if goes_on and (frozen or contact.depth != NO_CONTACT.depth):
        stay = _add_stay(ledger, tie.key, dimensions)
        if frozen:
            copy_event(stay, old, dimensions)
        else:
            write_contact(stay, contact, dimensions)
        write_sides(stay.sides, form_of(world, row_a), form_of(world, row_b), STAY)
        stay.sides.flags = old.sides.flags
        write_fraction(stay, math.nan, dimensions)
        return False
    ending = event_at(ledger.exits, ledger.exit_count, dimensions)
    ledger.exit_count += 1
    copy_event(ending, old, dimensions)
    if marks & EDITED and reason != REMOVED and not marks & RESTARTED:
        write_sides(ending.sides, form_of(world, row_a), form_of(world, row_b), EXIT)
    ending.sides.type, ending.sides.reason = EXIT, reason if reason else SEPARATED
    write_fraction(ending, math.nan, dimensions)
    return not goes_on


@inlined
def _try_to_enter(ledger: Ledger, world: World, key: int, ahead: Contact) -> None:
    row_a, row_b, dimensions = key >> SLOT_BITS, key & SLOT_MASK, world.dimensions
    a, b = world.bodies[row_a], world.bodies[row_b]
    if not are_strange_bodies(world, a, b):
        return
    contact, fraction, passed = _measure(world, key, ahead, 0.0, ledger.work), math.nan, False
    if not a.flags & b.flags & DISCRETE:
        meeting = first_meeting(world, row_a, row_b, ledger.work)
        if meeting.contact.depth != NO_CONTACT.depth:
            if contact.depth == NO_CONTACT.depth and world.exit_margin > 0.0:
                contact = _measure(world, key, ahead, world.exit_margin, ledger.work)
            contact, fraction, passed = meeting.contact, meeting.fraction, contact.depth == NO_CONTACT.depth
    if contact.depth != NO_CONTACT.depth:
        enter = event_at(ledger.enters, ledger.enter_count, dimensions)
        enter.sides.label_a, enter.sides.label_b = a.form, b.form  # For `_name_enters`.
        write_contact(enter, contact, dimensions)
        write_fraction(enter, fraction, dimensions)
        _add_tie(ledger, key, ~ledger.enter_count, not math.isnan(fraction), passed)
        ledger.enter_count += 1
        ledger.bullet_count += (a.flags | b.flags) & BULLET != 0


@inlined
def _name_enters(ledger: Ledger, world: World) -> None:
    """Their forms are seldom in the cache. In a loop of its own, the processor waits for many at once."""
    for place in range(ledger.enter_count):
        sides = event_at(ledger.enters, place, world.dimensions).sides
        a, b = world.forms[sides.label_a], world.forms[sides.label_b]
        write_sides(sides, a, b, ENTER)
        # A contact keeps these flags to its end, so that a player is told all of it or none.
        sides.flags = CONCEALED_A * conceals(world, a.actor, a.channel)
        sides.flags |= CONCEALED_B * conceals(world, b.actor, b.channel)


@entry
def merge_contacts(ledger: Ledger, world: World, keys: Span[int], key_count: int, most: int) -> bool:
    """Fills `after`, which has room for one more than `most`. Says whether that, and the work, were enough.

    If they weren't, the ledger is left half made, and has to be merged again.
    """
    ledger.after_count, ledger.exit_count, ledger.enter_count, ledger.stay_count, ledger.bullet_count = 0, 0, 0, 0, 0
    place, taken, batch, batch_start, batch_end = 0, 0, local(Batch), 0, 0
    while place < ledger.before_count or taken < key_count:
        old_key = ledger.before[place].key if place < ledger.before_count else _NO_MORE
        key = keys[taken] if taken < key_count else _NO_MORE
        if old_key < key and is_untouched(world, ledger.before[place]):
            place = repeat_untouched(ledger, world, place, key)
            if ledger.after_count > most:
                return False
            continue
        if batch_end <= taken < key_count:
            batch_start, batch_end = taken, taken + BATCH
            measure_batch(batch, world, keys.part(taken, key_count))
        ahead = (
            batch.contacts[taken - batch_start] if key <= old_key else _when_missed(ledger, world, ledger.before[place])
        )
        may_enter = True
        if old_key <= key:
            may_enter = _carry_over(ledger, world, ledger.before[place], ahead)
            place += 1
        if key <= old_key:
            if may_enter:
                _try_to_enter(ledger, world, key, ahead)
            while taken < key_count and keys[taken] == key:
                taken += 1
        if ledger.after_count > most or ledger.work.remaining < 0:
            return False
        if taken < min(batch_end, key_count):
            measured = batch.contacts.part(taken - batch_start, min(batch_end, key_count) - batch_start)
            place, used = renew_moved(ledger, world, place, keys.part(taken, key_count), measured, most)
            taken += used
    _name_enters(ledger, world)
    return True
