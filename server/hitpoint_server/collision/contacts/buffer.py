"""The contact buffer: the pairs in contact, and the events of the pass. A contact's data is kept only in its latest
event.

Events are written as the protocol lays them out, so they are never converted. Stays, which are most of them, go
straight to their place in the tick's array. Exits and enters wait in lists of their own, and are then put in front.
"""

from typing import Annotated

from hitpoint_server.collision.state.tables import ColliderDef, Word
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, address_of, copy_items, entry, inlined, view
from hitpoint_server.geometry.shape import Contact, Work

# Bits of `Sides.flags`: that side is a sensor which doesn't reveal its actor to the other side's player.
CONCEALED_A, CONCEALED_B = 1, 2


class Sides(Struct):
    type: UInt8
    reason: UInt8
    channel_a: UInt8
    channel_b: UInt8
    flags: Int32
    actor_a: int
    actor_b: int
    collider_a: int
    collider_b: int
    label_a: int
    label_b: int


class Event(Struct):
    sides: Sides
    numbers: Annotated[Span[float], Inline(8)]
    """Point, normal, depth and fraction. A 2D event is two numbers shorter."""


_SIDES_WORDS = Sides.dtype.itemsize // Word.dtype.itemsize


class ContactPair(Struct):
    """A pair that is in contact."""

    key: int
    place: Int32
    """Of its event, counted from the first stay. Until it is published, an enter has `~place` in the buffer's `enters`.
    """
    swept: bool
    """Its event tells where the two first met, so the next pass has to look again."""
    passed: bool
    """The two were farther apart than the exit margin by the end of the tick."""


class ContactBuffer(Struct):
    before: Span[ContactPair]
    before_count: int
    last_events: Span[Word]
    last_lead: int

    after: Span[ContactPair]
    after_count: int
    events: Span[Word]
    lead: int
    """How many places are left in front of the first stay."""
    stay_count: int
    exits: Span[Word]
    exit_count: int
    enters: Span[Word]
    enter_count: int
    bullet_count: int
    """Of the enters, how many have a bullet on either side."""
    work: Work
    is_shedding: bool
    """The pass is overloaded, so the broad phase may have left out pairs that still touch."""
    frozen: Span[int]
    """The sorted keys of the contacts that stand without being measured."""


@inlined
def event_at(words: Span[Word], place: int, dimensions: int) -> Event:
    return view(Event, address_of(words[place * (_SIDES_WORDS + 2 * dimensions + 2)]))


@inlined
def copy_event(target: Event, source: Event, dimensions: int) -> None:
    target.sides = source.sides
    for index in range(6):
        target.numbers[index] = source.numbers[index]
    if dimensions == 3:
        target.numbers[6], target.numbers[7] = source.numbers[6], source.numbers[7]


@inlined
def copy_events(target: Span[Word], place: int, source: Span[Word], start: int, count: int, dimensions: int) -> None:
    words = _SIDES_WORDS + 2 * dimensions + 2
    copy_items(target.part(place * words, (place + count) * words), source.part(start * words, (start + count) * words))


@inlined
def write_sides(sides: Sides, a: ColliderDef, b: ColliderDef, event_type: int) -> None:
    sides.type, sides.reason, sides.channel_a, sides.channel_b = event_type, 0, a.channel, b.channel
    sides.actor_a, sides.collider_a, sides.label_a = a.actor, a.collider, a.label
    sides.actor_b, sides.collider_b, sides.label_b = b.actor, b.collider, b.label


@inlined
def write_contact(event: Event, contact: Contact, dimensions: int) -> None:
    numbers = event.numbers
    numbers[0], numbers[1], numbers[2] = contact.point
    numbers[dimensions], numbers[dimensions + 1], numbers[dimensions + 2] = contact.normal
    numbers[2 * dimensions] = contact.depth


@inlined
def fraction_of(event: Event, dimensions: int) -> float:
    return event.numbers[2 * dimensions + 1]


@inlined
def write_fraction(event: Event, fraction: float, dimensions: int) -> None:
    event.numbers[2 * dimensions + 1] = fraction


@entry
def publish(buffer: ContactBuffer, dimensions: int) -> None:
    """Puts the exits and the enters in front of the stays. The lead has room for them."""
    events, place = buffer.events, -buffer.enter_count - buffer.exit_count
    for index in range(buffer.exit_count):
        waiting = event_at(buffer.exits, index, dimensions)
        copy_event(event_at(events, buffer.lead + place, dimensions), waiting, dimensions)
        place += 1
    for index in range(buffer.after_count if buffer.enter_count else 0):
        pair = buffer.after[index]
        if pair.place < 0:
            waiting = event_at(buffer.enters, ~pair.place, dimensions)
            copy_event(event_at(events, buffer.lead + place, dimensions), waiting, dimensions)
            pair.place, place = place, place + 1
