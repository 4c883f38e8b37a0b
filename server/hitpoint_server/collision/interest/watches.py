"""Many watches in one table, so that a walk over a tick's events serves them all. Each goes by its place in a list."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.contacts.buffer import CONCEALED_A, CONCEALED_B, Sides, event_at
from hitpoint_server.collision.sorted_sets import Numbers
from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK, Word
from hitpoint_server.collision.state.world import World, conceals, is_actor
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel

PLACE_SHIFT = 32
"""A key is a watch's place above a row or a slot."""
assert SLOT_BITS <= PLACE_SHIFT


class Watches(Struct):
    actors: Span[int]
    """The handles that are watched, by bucket. A handle's bucket is its low bits."""
    places: Span[int]
    """Of the watch that lists each of them."""
    starts: Span[int]
    """Where each bucket starts."""
    channels: Span[int]
    """A bit for each channel, for each watch that has any."""
    channel_places: Span[int]
    are_players: Span[bool]
    """By place. A player's watch leaves out the contacts whose other side is concealed."""
    keys: Span[int]
    """Room for an answer."""


def watches_of(actors: Sequence[Collection[int]], channels: Sequence[int], are_players: Sequence[bool]) -> Watches:
    handles = np.array([handle for some in actors for handle in some], np.int64)
    places = np.arange(len(actors)).repeat([len(some) for some in actors])
    bucket_count, masks = 2 << len(handles).bit_length(), np.array(channels, np.int64)
    order = (buckets := handles & bucket_count - 1).argsort()
    return Watches(
        actors=Span(handles[order]),
        places=Span(places[order]),
        starts=Span(buckets[order].searchsorted(np.arange(bucket_count + 1))),
        channels=Span(masks[masks != 0]),
        channel_places=Span(np.flatnonzero(masks)),
        are_players=Span(np.array(are_players, np.bool_)),
    )


def watched_events(watches: Watches, events: NDArray[Any], dimensions: int) -> Numbers:
    """A key for the row of each event that each watch keeps. Some come more than once."""
    return _keys(watches, _list_events, _words(events), len(events), dimensions)


def actors_in_view(watches: Watches, world: World, contacts: NDArray[Any]) -> Numbers:
    """A key for the slot of each living actor that a watch lists, or that is in one of the contacts that it keeps."""
    return _keys(watches, _list_actors, world, _words(contacts), len(contacts))


def _words(events: NDArray[Any]) -> Span[Word]:
    return Span(np.frombuffer(events, Word.dtype))


def _keys(watches: Watches, list_keys: Any, *arguments: Any) -> Numbers:
    """They last until the next call."""
    while (count := list_keys(watches, *arguments)) > len(watches.keys):
        watches.keys = watches.keys.scratch(count)
    keys = watches.keys.array[:count]
    if (fitting := watches.keys.scratch(count)) is not watches.keys:
        watches.keys = fitting
    return keys


@inlined
def _note(watches: Watches, count: int, place: int, item: int) -> int:
    if count < len(watches.keys):
        watches.keys[count] = place << PLACE_SHIFT | item
    return count + 1  # Counting past the end tells the caller how far to grow.


@kernel
def _lists(watches: Watches, place: int, actor: int) -> bool:
    bucket = actor & len(watches.starts) - 2
    for index in range(watches.starts[bucket], watches.starts[bucket + 1]):
        if watches.actors[index] == actor and watches.places[index] == place:
            return True
    return False


@inlined
def _note_for_actor(watches: Watches, count: int, actor: int, other: int, is_concealed: bool, item: int) -> int:
    bucket = actor & len(watches.starts) - 2
    for index in range(watches.starts[bucket], watches.starts[bucket + 1]):
        place = watches.places[index]
        is_hidden = is_concealed and watches.are_players[place] and not _lists(watches, place, other)
        if watches.actors[index] == actor and not is_hidden:
            count = _note(watches, count, place, item)
    return count


@inlined
def _note_for_channels(watches: Watches, count: int, sides: Sides, item: int) -> int:
    for index in range(len(watches.channels)):
        if watches.channels[index] & (1 << sides.channel_a | 1 << sides.channel_b):
            count = _note(watches, count, watches.channel_places[index], item)
    return count


@entry
def _list_events(watches: Watches, events: Span[Word], length: int, dimensions: int) -> int:
    count = 0
    for row in range(length):
        sides = event_at(events, row, dimensions).sides
        count = _note_for_actor(watches, count, sides.actor_a, sides.actor_b, sides.flags & CONCEALED_B != 0, row)
        count = _note_for_actor(watches, count, sides.actor_b, sides.actor_a, sides.flags & CONCEALED_A != 0, row)
        count = _note_for_channels(watches, count, sides, row)
    return count


@entry
def _list_actors(watches: Watches, world: World, contacts: Span[Word], length: int) -> int:
    count = 0
    for index in range(len(watches.actors)):
        if is_actor(world, watches.actors[index]):
            count = _note(watches, count, watches.places[index], watches.actors[index] & SLOT_MASK)
    for row in range(length):
        sides = event_at(contacts, row, world.dimensions).sides
        for own, other, channel, concealed in (
            (sides.actor_a, sides.actor_b, sides.channel_b, CONCEALED_B),
            (sides.actor_b, sides.actor_a, sides.channel_a, CONCEALED_A),
        ):
            if is_actor(world, other):
                # A zone may have been given a body since the contact began.
                is_concealed = sides.flags & concealed != 0 or conceals(world, other, channel)
                count = _note_for_actor(watches, count, own, other, is_concealed, other & SLOT_MASK)
                count = _note_for_channels(watches, count, sides, other & SLOT_MASK)
    return count
