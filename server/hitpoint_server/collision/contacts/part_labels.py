"""Gives the side of an event that is on a cell or a triangle a label of its own, which names that part too.

So an event's record needs no more room, and all that passes labels on, from streams to subscriptions, passes parts on.
A contact keeps its part label for as long as it stays on that part.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.events import ENTER
from hitpoint_server.collision.contacts.buffer import Event, event_at, fraction_of
from hitpoint_server.collision.contacts.outcome import Outcome
from hitpoint_server.collision.history.frames import transform_at
from hitpoint_server.collision.history.rewind import Moment, look_back
from hitpoint_server.collision.state.tables import DISCRETE, SCENERY, SLOT_BITS, SLOT_MASK, Word
from hitpoint_server.collision.state.world import World, definition_of, pose_of
from hitpoint_server.compiled import Span, Struct, entry, inlined, kernel
from hitpoint_server.geometry.naming.names import PartName, has_named_parts
from hitpoint_server.geometry.naming.points import is_well_within, part_at
from hitpoint_server.geometry.pose import Pose
from hitpoint_server.geometry.vectors import Vec3, same, times

PART_LABEL = 1 << 52
"""Set in every part label, and in no collider definition's."""


class PartContact(Struct):
    """An event with a side on a part. Two pieces of scenery never meet, so only one side is."""

    key: int
    number: int
    """The part label."""
    label: int
    """The collider definition's."""
    same_names: int
    """The label of the last definition that differs from that one only in its cells."""
    is_b: bool
    name: PartName
    point: Vec3


NO_PART_CONTACTS: NDArray[Any] = np.zeros(0, PartContact.dtype)


class PartLabeller:
    def __init__(self, world: World) -> None:
        self._world, self._next = world, PART_LABEL
        self.latest = NO_PART_CONTACTS
        """Of the last tick's events."""
        self._standing = NO_PART_CONTACTS
        """Those of them that aren't exits, by key."""
        self._room: Span[PartContact] = Span.empty(PartContact, 0)
        self._outcome: Outcome | None = None

    def relabel(self, outcome: Outcome, channels: int) -> None:
        """Changes the events in place, straight after their pass. Only those channels have any scenery."""
        if outcome is self._outcome or not len(outcome.events):
            self.latest = self.latest if len(outcome.events) else NO_PART_CONTACTS
            return
        self._outcome, self._room = outcome, self._room.scratch(len(outcome.events))
        words: Span[Word] = Span(np.frombuffer(outcome.events, Word.dtype))
        exits, count, self._next = _relabel(
            self._world,
            words,
            outcome.exits,
            len(outcome.events),
            channels,
            Span(self._standing),
            self._room,
            self._next,
        )
        # As bytes, because NumPy copies records one field at a time.
        self.latest = np.frombuffer(bytearray(self._room.array[:count].data), PartContact.dtype)
        standing = self.latest[exits:]
        self._standing = standing.take(np.argsort(standing["key"], kind="stable")) if outcome.enters else standing

    def note_cell_edit(self, old_label: int, new_label: int) -> None:
        """Or every contact with a map would get a new label, which streams are sent, whenever one cell is dug."""
        if len(labels := self._standing["same_names"]):
            labels[labels == old_label] = new_label


@kernel
def _find(standing: Span[PartContact], key: int, likely: int) -> int:
    if likely < len(standing) and standing[likely].key == key:
        return likely
    low, high = 0, len(standing)
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if standing[middle].key < key else (low, middle)
    return low if low < len(standing) and standing[low].key == key else -1


@inlined
def _has_changed(world: World, row: int) -> bool:
    return world.bodies[row].logged >> SLOT_BITS == world.history.open


@kernel
def _pose_when_met(world: World, row: int, fraction: float) -> Pose:
    """A swept enter's point is where the two met, and the map may have moved on since."""
    history, logged = world.history, world.transforms[row].logged
    has_jumped = logged >> SLOT_BITS == history.open and transform_at(history, logged).jumped
    if math.isnan(fraction) or has_jumped or not _has_changed(world, row):
        return pose_of(world, row)
    then, now = look_back(world, row, Moment(history.open - 1, fraction, 0)).pose, pose_of(world, row)
    # CCD follows the turn only of what is continuous.
    return Pose(then.position, now.rotation, now.scale) if world.bodies[row].flags & DISCRETE else then


@inlined
def _locate(world: World, event: Event, found: PartContact, is_known: bool, is_enter: bool) -> bool:
    """Fills in all but its key and number. False if neither side has a part."""
    dimensions, numbers = world.dimensions, event.numbers
    is_b = world.bodies[found.key & SLOT_MASK].flags & SCENERY != 0
    row = found.key & SLOT_MASK if is_b else found.key >> SLOT_BITS
    if not (world.bodies[row].flags & SCENERY and has_named_parts(definition_of(world, row).shape)):
        return False
    definition, point = definition_of(world, row), (numbers[0], numbers[1], numbers[2] if dimensions == 3 else 0.0)
    if not is_known or found.label != definition.label or _has_changed(world, row) or not same(point, found.point):
        normal = (numbers[dimensions], numbers[dimensions + 1], numbers[5] if dimensions == 3 else 0.0)
        pose = _pose_when_met(world, row, fraction_of(event, dimensions) if is_enter else math.nan)
        shape, outward = definition.shape, times(normal, -1.0 if is_b else 1.0)
        if not (
            is_known and found.label == definition.label and is_well_within(shape, pose, point, outward, found.name)
        ):
            found.name = part_at(shape, pose, point, outward, math.inf)
    found.label, found.is_b, found.point = definition.label, is_b, point
    return True


@entry
def _relabel(
    world: World,
    events: Span[Word],
    exits: int,
    total: int,
    channels: int,
    standing: Span[PartContact],
    contacts: Span[PartContact],
    number: int,
) -> tuple[int, int, int]:
    """Gives how many of the `contacts` are exits, how many there are, and the next unused number."""
    count, exit_count, known = 0, 0, -1
    for place in range(total):
        event = event_at(events, place, world.dimensions)
        sides = event.sides
        if not (channels >> sides.channel_a | channels >> sides.channel_b) & 1:
            continue
        key = (sides.collider_a & SLOT_MASK) << SLOT_BITS | sides.collider_b & SLOT_MASK
        is_enter, found = sides.type == ENTER, contacts[count]
        known = -1 if is_enter else _find(standing, key, known + 1)
        if known >= 0:
            contacts[count] = standing[known]
        found.key = key
        if place >= exits:
            if not _locate(world, event, found, known >= 0, is_enter):
                continue
        elif known >= 0:  # An exit has its last part, even if that has been dug away.
            label, exit_count = sides.label_b if found.is_b else sides.label_a, exit_count + 1
            found.label = found.label if label & PART_LABEL else label
        else:
            continue
        is_named = known >= 0 and (found.label == standing[known].label or found.label == found.same_names)
        if not (is_named and found.name == standing[known].name and found.is_b == standing[known].is_b):
            found.number, number = number, number + 1
        if found.is_b:
            sides.label_b = found.number
        else:
            sides.label_a = found.number
        found.same_names, count = found.label, count + 1
    return exit_count, count, number
