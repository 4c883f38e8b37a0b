"""The merge's fast loops, for runs of contacts that simply go on. Those are most of the contacts in a pass."""

import math

from hitpoint_protocol.events import STAY
from hitpoint_server.collision.contacts.buffer import (
    ContactBuffer,
    ContactPair,
    copy_events,
    event_at,
    write_contact,
    write_fraction,
)
from hitpoint_server.collision.state.tables import DISCRETE, EDITED, SLOT_BITS, SLOT_MASK
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, inlined, kernel
from hitpoint_server.geometry.shape import NO_CONTACT, Contact


@inlined
def is_untouched(world: World, pair: ContactPair) -> bool:
    return not (world.marks[pair.key >> SLOT_BITS] | world.marks[pair.key & SLOT_MASK] | pair.swept)


@kernel
def repeat_untouched(buffer: ContactBuffer, world: World, start: int, below: int) -> int:
    """Contacts in which nothing changed stay as they were, untested. Gives the place of the next one to look at.

    It takes the one at `start`, and the stays that followed it in the last tick's events too, to copy them as a block.
    """
    before, marks = buffer.before.part(start, buffer.before_count), world.marks
    after = buffer.after.part(buffer.after_count, len(buffer.after))
    first, last_place = buffer.stay_count, before[0].place
    count, room = 0, min(len(before), len(after)) if last_place >= 0 else 1
    while count < room:
        key, new = before[count].key, after[count]
        if (
            key >= below
            or before[count].place != last_place + count
            or marks[key >> SLOT_BITS] | marks[key & SLOT_MASK]
        ):
            break
        new.key, new.place, new.swept, new.passed = key, first + count, False, False
        count += 1
    place, dimensions = buffer.lead + first, world.dimensions
    copy_events(buffer.events, place, buffer.last_events, buffer.last_lead + last_place, count, dimensions)
    event_at(buffer.events, place, dimensions).sides.type = STAY
    buffer.after_count, buffer.stay_count = buffer.after_count + count, first + count
    return start + count


@kernel
def renew_moved(
    buffer: ContactBuffer, world: World, start: int, keys: Span[int], contacts: Span[Contact], most: int
) -> tuple[int, int]:
    """Contacts whose sides have only moved, and still touch, take their new numbers. `contacts` are the first keys'.

    Gives the place of the next contact to look at, and how many keys it has used.
    """
    before = buffer.before.part(0, buffer.before_count)
    after = buffer.after.part(buffer.after_count, min(most, len(buffer.after)))
    marks, bodies, dimensions, first, lead = world.marks, world.bodies, world.dimensions, buffer.stay_count, buffer.lead
    events, last_events, last_lead = buffer.events, buffer.last_events, buffer.last_lead
    count, taken, room = 0, 0, min(len(before) - start, len(after))
    while count < room and taken < len(contacts):
        pair, key, contact = before[start + count], keys[taken], contacts[taken]
        row_a, row_b = key >> SLOT_BITS, key & SLOT_MASK
        if key == pair.key and abs(contact.depth) < math.inf:
            if pair.passed or (marks[row_a] | marks[row_b]) & EDITED:
                break
            stay, new = event_at(events, lead + first + count, dimensions), after[count]
            stay.sides = event_at(last_events, last_lead + pair.place, dimensions).sides
            stay.sides.type = STAY
            write_contact(stay, contact, dimensions)
            write_fraction(stay, math.nan, dimensions)
            new.key, new.place, new.swept, new.passed = key, first + count, False, False
            count += 1
        elif (
            key >= pair.key
            or contact.depth != NO_CONTACT.depth
            or not bodies[row_a].flags & bodies[row_b].flags & DISCRETE
        ):
            break
        while taken < len(keys) and keys[taken] == key:
            taken += 1
    buffer.after_count, buffer.stay_count = buffer.after_count + count, first + count
    return start + count, taken
