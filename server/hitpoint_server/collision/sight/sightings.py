"""Filters a pass's events by line of sight. The pass itself knows nothing of occluders.

Each contact of a sensor that has occluders gets a sighting, which says whether the contact is shown. A contact that
becomes shown enters, and one that stops being shown exits, so the filtered events balance as the pass's do.
"""

import math
from typing import Annotated

from hitpoint_protocol.events import ENTER, EXIT, OCCLUDED, STAY
from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.broadphase.index import count_scans
from hitpoint_server.collision.contacts.buffer import ContactBuffer, Event, copy_event, event_at, write_fraction
from hitpoint_server.collision.history.rewind import NOW
from hitpoint_server.collision.movement.bullets import uses_up
from hitpoint_server.collision.sight.line_of_sight import (
    NEARLY_SEEN,
    SEEN,
    OccluderCache,
    Viewpoint,
    look_at,
    prefetch_cache,
)
from hitpoint_server.collision.state.tables import SLOT_BITS, SLOT_MASK, Word
from hitpoint_server.collision.state.world import World, actor_of, definition_of, pose_of
from hitpoint_server.compiled import Inline, Int32, Span, Struct, entry, inlined, kernel, local
from hitpoint_server.geometry.shape import Work

TESTS_A_SECOND = 12
"""Each sighting is tested at least this often."""
_FEW = 32
"""Up to this many are all tested on every tick. More are spread over as many ticks as they need."""
_LEFT_OUT = -1
_LEAD = 12
"""How many sightings ahead a cache is fetched from memory."""
_GOLDEN = 0x9E3779B1


class Sighting(Struct):
    key: int
    seen_at: int
    """The last tick at which a test found it in sight."""
    due: int
    """The tick of its next test."""
    row: Int32
    """Of its event among the pass's."""
    shown_row: Int32
    """Of its last event among the filtered ones, or -1."""
    was_shown: bool
    is_shown: bool


class Optics(Struct):
    """A sensor profile's fields of sight."""

    occluders: int
    peek: float
    linger: float


class Sightings(Struct):
    channels: int
    """A bit for each sensor that has occluders."""
    occluders: int
    """Those of them all."""
    optics: Annotated[Span[Optics], Inline(MOST_CHANNELS)]
    caches: Span[OccluderCache]
    """By a hash of a sighting's key. Its length is a power of two."""
    first: int
    """Where the tests start: the place at which the budget last ran out."""
    spent_count: int
    count: int
    step: int
    """How many of those this tick has got through, if it has paused partway. Otherwise 0."""
    tests: int
    work: Work


class _Rows(Struct):
    """One tick's arrays."""

    before: Span[Sighting]
    after: Span[Sighting]
    events: Span[Word]
    last_shown: Span[Word]
    shown: Span[Word]
    types: Span[Int32]
    """What each of the pass's events becomes."""
    spent: Span[int]


@kernel
def _was_hidden(before: Span[Sighting], key: int) -> bool:
    low, high = 0, len(before)
    while low < high:
        middle = (low + high) >> 1
        low, high = (middle + 1, high) if before[middle].key < key else (low, middle)
    return low < len(before) and before[low].key == key and not before[low].is_shown


@inlined
def _match(sightings: Sightings, world: World, buffer: ContactBuffer, rows: _Rows, exits: int, changes: int) -> int:
    """Fills `after` and `types`, and counts the sightings. Both they and the contacts are in order of key."""
    before, dimensions, tick, old, count = rows.before, world.dimensions, world.history.open, 0, 0
    for row in range(exits):
        sides = event_at(rows.events, row, dimensions).sides
        key = (sides.collider_a & SLOT_MASK) << SLOT_BITS | sides.collider_b & SLOT_MASK
        rows.types[row] = _LEFT_OUT if _was_hidden(before, key) else EXIT
    for place in range(buffer.after_count):
        key, row = buffer.after[place].key, changes + buffer.after[place].place
        while old < len(before) and before[old].key < key:
            old += 1
        goes_on, sides = row >= changes, event_at(rows.events, row, dimensions).sides
        is_known = goes_on and old < len(before) and before[old].key == key
        was_shown = before[old].is_shown if is_known else goes_on
        rows.types[row] = STAY if was_shown else ENTER
        if (sightings.channels >> sides.channel_a | sightings.channels >> sides.channel_b) & 1:
            new = rows.after[count]
            if is_known:
                new.seen_at, new.due, new.shown_row = before[old].seen_at, before[old].due, before[old].shown_row
            else:
                new.seen_at, new.due, new.shown_row = tick - 1, tick, -1
            new.key, new.row, new.was_shown, new.is_shown = key, row, was_shown, was_shown
            count += 1
    return count


@inlined
def _linger_ticks(sightings: Sightings, world: World, event: Event) -> float:
    linger = math.inf
    for channel in (event.sides.channel_a, event.sides.channel_b):
        linger = min(linger, sightings.optics[channel].linger) if sightings.channels >> channel & 1 else linger
    return linger / world.tick_seconds + 1e-6


@inlined
def _cache_of(sightings: Sightings, key: int) -> OccluderCache:
    return sightings.caches[((key >> SLOT_BITS) * _GOLDEN >> 8) + key & len(sightings.caches) - 1]


@inlined
def _look(sightings: Sightings, world: World, viewpoint: Viewpoint, key: int, event: Event, work: Work) -> int:
    """Where both sides have occluders, each has to see the other."""
    own, other, worst = key >> SLOT_BITS, key & SLOT_MASK, SEEN
    cache = _cache_of(sightings, key)
    near = (event.numbers[0], event.numbers[1], event.numbers[2] if world.dimensions == 3 else 0.0)
    for _ in range(2):
        sensor = definition_of(world, own)
        if sightings.channels >> sensor.channel & 1:
            optics = sightings.optics[sensor.channel]
            viewpoint.eye, viewpoint.peek, viewpoint.looker = world.bodies[own].position, optics.peek, sensor.actor
            viewpoint.occluders = viewpoint.searched = optics.occluders
            target, pose = definition_of(world, other), pose_of(world, other)
            worst = min(worst, look_at(world, viewpoint, cache, target, pose, near, work))
        own, other = other, own
    return worst


@inlined
def _may_enter(sightings: Sightings, world: World, key: int, spent: Span[int]) -> bool:
    """A pickup with occluders is used up by the first that it sees, and meets nobody after that."""
    own, other = definition_of(world, key >> SLOT_BITS), definition_of(world, key & SLOT_MASK)
    for _ in range(2):
        if uses_up(world, own, other):
            rules = world.rules[actor_of(world, own).rules]
            if rules.spent_at < math.inf:
                return False
            rules.spent_at, spent[sightings.spent_count] = 1.0, own.actor
            sightings.spent_count += 1
        own, other = other, own
    return True


@inlined
def _test(sightings: Sightings, world: World, rows: _Rows, allowance: int) -> bool:
    """Those that are due, or whose `linger` has run out. If the work does, the rest stay as they were.

    False if it has paused between two tests, having used up the allowance.
    """
    viewpoint, tick, count, work = local(Viewpoint), world.history.open, sightings.count, sightings.work
    viewpoint.moment, viewpoint.ignored, pauses_at = NOW, rows.spent.part(0, 0), work.remaining - allowance
    period = max(min((count + _FEW - 1) // _FEW, int(1.0 / (TESTS_A_SECOND * world.tick_seconds) + 1e-6)), 1)
    first = sightings.first if sightings.first < count else 0
    for step in range(sightings.step, count):
        if work.remaining < pauses_at:
            sightings.step = step
            return False
        place = first + step - (count if first + step >= count else 0)
        sighting, later = rows.after[place], rows.after[min(place + _LEAD, count - 1)]
        if later.due <= tick:
            prefetch_cache(_cache_of(sightings, later.key))
        event = event_at(rows.events, sighting.row, world.dimensions)
        lingers = sighting.was_shown and tick - sighting.seen_at <= _linger_ticks(sightings, world, event)
        if sighting.due > tick and lingers == sighting.was_shown:
            continue
        result = _look(sightings, world, viewpoint, sighting.key, event, work)
        sightings.tests += 1
        if work.remaining < 0:
            sightings.first = place + (step == 0)  # One that needs the whole budget mustn't hold up the rest.
            break
        if result == SEEN:
            sighting.seen_at = tick
            sighting.is_shown = sighting.was_shown or _may_enter(sightings, world, sighting.key, rows.spent)
        else:
            sighting.is_shown = lingers
        # Each has its own turn in the period, so that a crowd that came together isn't tested together.
        turn = (tick + (sighting.key >> SLOT_BITS) + (sighting.key & SLOT_MASK)) % period
        sighting.due = tick + (1 if result == NEARLY_SEEN and not sighting.is_shown else period - turn)
    count_scans(world.index, sightings.occluders, sightings.tests)
    sightings.step = 0
    return True


@inlined
def _write(rows: _Rows, count: int, total: int, dimensions: int) -> tuple[int, int, int]:
    """Exits, then enters, then stays. Gives how many there are of each."""
    types, occluded = rows.types, 0
    for place in range(count):
        sighting = rows.after[place]
        if not sighting.is_shown:
            types[sighting.row] = _LEFT_OUT
        if sighting.was_shown and not sighting.is_shown:
            # Its numbers are the last that were shown. This tick's would say where it has gone.
            words, row = (
                (rows.events, sighting.row) if sighting.shown_row < 0 else (rows.last_shown, sighting.shown_row)
            )
            ending = event_at(rows.shown, occluded, dimensions)
            copy_event(ending, event_at(words, row, dimensions), dimensions)
            ending.sides.type, ending.sides.reason = EXIT, OCCLUDED
            write_fraction(ending, math.nan, dimensions)
            occluded += 1
    exits, enters = occluded, 0
    for row in range(total):
        exits, enters = exits + (types[row] == EXIT), enters + (types[row] == ENTER)
    next_exit, next_enter, next_stay = occluded, exits, exits + enters
    for row in range(total):
        kind = types[row]
        if kind != _LEFT_OUT:
            place = next_stay if kind == STAY else next_enter if kind == ENTER else next_exit
            next_exit, next_enter = next_exit + (kind == EXIT), next_enter + (kind == ENTER)
            next_stay += kind == STAY
            event = event_at(rows.shown, place, dimensions)
            copy_event(event, event_at(rows.events, row, dimensions), dimensions)
            event.sides.type, types[row] = kind, place
    for place in range(count):
        rows.after[place].shown_row = types[rows.after[place].row]
    return exits, enters, next_stay - exits - enters


@entry
def filter_events(
    sightings: Sightings,
    world: World,
    buffer: ContactBuffer,
    before: Span[Sighting],
    known: int,
    after: Span[Sighting],
    events: Span[Word],
    last_shown: Span[Word],
    shown: Span[Word],
    types: Span[Int32],
    spent: Span[int],
    exits: int,
    enters: int,
    has_merged: bool,
    allowance: int,
) -> tuple[int, int, int, int, int, bool]:
    """`known` counts the sightings in `before`. It may spend what the merge, if there was one, left of the budget.

    Gives the count of sightings, of exits, of enters, of stays and of spent pickups, and whether the budget was enough.
    The first is -1 if it has used up the allowance. Called again with the same arguments, it goes on from there.
    """
    rows, work, most = local(_Rows), sightings.work, world.max_part_tests
    rows.before, rows.after, rows.types, rows.spent = before.part(0, known), after, types, spent
    rows.events, rows.last_shown, rows.shown = events, last_shown, shown
    if not sightings.step:
        work.remaining = max(min(buffer.work.remaining, most), 0) if has_merged else most
        sightings.count = _match(sightings, world, buffer, rows, exits, exits + enters)
        sightings.tests = sightings.spent_count = 0
    if not _test(sightings, world, rows, allowance):
        return -1, 0, 0, 0, 0, False
    count = sightings.count
    shown_exits, shown_enters, stays = _write(rows, count, exits + buffer.after_count, world.dimensions)
    return count, shown_exits, shown_enters, stays, sightings.spent_count, work.remaining >= 0
