"""The colliders that take part in one search for pairs, and which of them need to go into the grid."""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.index import FIRST_SHELF, GRID_COST, LOOSE, PROBE_COST, charge
from hitpoint_server.collision.movement.paths import swept_bounds
from hitpoint_server.collision.tables import DISCRETE, IN_PLAY, STILL, TRAITS, Body
from hitpoint_server.collision.world import ByChannel, World
from hitpoint_server.compiled import (
    Float32,
    Inline,
    Int32,
    Span,
    Struct,
    UInt8,
    UInt16,
    inlined,
    kernel,
    local,
    prefetch,
)
from hitpoint_server.compiled.lanes import Lanes, box_of, load_box, lowest_bit, outward, splat, store_box
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING, POSITION_ROUNDING
from hitpoint_server.geometry.vectors import ZERO, Vec3, largest, subtract

# Members of a family have the same channel, and the same STILL, STATIC and DISCRETE traits.
_FAMILY_BITS = 3
_FAMILY_TRAITS = (1 << _FAMILY_BITS) - 1
FAMILIES = MOST_CHANNELS << _FAMILY_BITS

_ORIGIN_SAMPLES = 7
_LEAD = 12


class Member(Struct):
    box: Annotated[Span[Float32], Inline(6)]
    """The low and the high corner."""
    row: Int32
    family: UInt16
    traits: UInt8
    octave: UInt8
    """Of its size. Only one that is binned has it, and only if there are several tiers."""


class Gathering(Struct):
    rows: Span[Int32]
    """Room for a list."""
    members: Span[Member]
    count: int
    has_changes: bool
    channels: int
    crowds: int
    """The channels whose rows that changed are left for `enrol_late`."""
    met_by_crowds: int
    swept: bool
    """This is the search for pairs with a continuous side, and bounds hold whole paths."""
    origin: Vec3
    """Boxes are kept relative to a point amid the members, so that float32 is as tight far out as near zero."""
    gridded_shelves: Annotated[Span[bool], Inline(256)]
    changed_loose: ByChannel
    sizes: Annotated[Span[Int32], Inline(FAMILIES)]
    passive: Annotated[Span[bool], Inline(FAMILIES)]
    """No two passive members can be a pair, so they only probe the grid. Ten thousand bullets need never be binned."""
    probing: Annotated[Span[bool], Inline(FAMILIES)]
    families: Annotated[Span[Int32], Inline(FAMILIES)]
    family_count: int


class _Wanted(Struct):
    by_loose_in: Annotated[Span[UInt8], Inline(MOST_CHANNELS + 1)]


@inlined
def channel_of(family: int) -> int:
    return family >> _FAMILY_BITS


@inlined
def shares_trait(family: int, traits: int) -> bool:
    return family & traits & _FAMILY_TRAITS != 0


@kernel
def _median_position(world: World) -> Vec3:
    best, least_spread = ZERO, 1e300
    for own in range(_ORIGIN_SAMPLES):
        position, spread = world.bodies[world.changed[own * world.changed_count // _ORIGIN_SAMPLES]].position, 0.0
        for other in range(_ORIGIN_SAMPLES):
            row = world.changed[other * world.changed_count // _ORIGIN_SAMPLES]
            apart = subtract(world.bodies[row].position, position)
            spread += abs(apart[0]) + abs(apart[1]) + abs(apart[2])
        if spread < least_spread:
            best, least_spread = position, spread
    return best


@inlined
def _box_around(body: Body, origin: Vec3, rounding: float) -> Lanes:
    x, y, z = centre = subtract(body.position, origin)
    pad = splat((abs(x) + abs(y) + abs(z)) * FLOAT32_ROUNDING + rounding)
    return box_of(centre, centre) + load_box(body.extents) + pad * outward()


@inlined
def _enrol(gathering: Gathering, world: World, rows: Span[Int32], channels: int, still: int, travels: bool) -> None:
    """`travels` is a constant at each call, so that the loop for plain moves is compiled without the other's code."""
    bodies, members, sizes, count = world.bodies, gathering.members, gathering.sizes, gathering.count
    wanted, kept = (IN_PLAY, TRAITS) if gathering.swept else (IN_PLAY | DISCRETE, TRAITS & ~DISCRETE)
    origin, rounding = gathering.origin, 4.0 * POSITION_ROUNDING * largest(gathering.origin)
    for index in range(len(rows)):
        row = rows[index]
        if travels:  # Rows that fly are listed in no order.
            prefetch(bodies[rows[min(index + _LEAD, len(rows) - 1)]])
        body, member = bodies[row], members[count]
        flags, channel = body.flags, body.channel
        gathering.changed_loose[channel] += body.shelf == LOOSE
        if flags & wanted == wanted and channels >> channel & 1:
            traits = flags & kept | still
            family = channel << _FAMILY_BITS | traits & _FAMILY_TRAITS
            if travels:
                low, high = swept_bounds(world, row)
                store_box(member.box, box_of(subtract(low, origin), subtract(high, origin)))
            else:
                store_box(member.box, _box_around(body, origin, rounding))
            member.row, member.family, member.traits = row, family, traits
            sizes[family] += 1
            count += 1
    gathering.count = count


@kernel
def _list_families(gathering: Gathering, channels: int) -> None:
    gathering.family_count = 0
    while channels:
        first = lowest_bit(channels) << _FAMILY_BITS
        channels &= channels - 1
        for family in range(first, first + _FAMILY_TRAITS + 1):
            if gathering.sizes[family]:
                gathering.families[gathering.family_count] = family
                gathering.family_count += 1


@kernel
def _channels_in_search(world: World, swept: bool) -> int:
    populated, channels = 0, 0
    for channel in range(MOST_CHANNELS):
        # Continuous colliders take no part in the search for other pairs.
        populated |= (1 << channel) if world.population[channel] > (0 if swept else world.continuous[channel]) else 0
    for channel in range(MOST_CHANNELS):
        if world.meets[channel] & populated and (world.continuous[channel] or not swept):
            channels |= 1 << channel | world.meets[channel] & populated
    return channels & populated


@kernel
def _changed_outside_crowds(gathering: Gathering, world: World) -> Span[Int32]:
    """Crowds that changed whole, as bullets do, are counted here and left out. Otherwise it gives all changed rows."""
    changed, loose, crowded = world.changed.part(0, world.changed_count), world.index.loose, 0
    if not gathering.crowds:
        return changed
    is_wanted, loose_in, rows, count = local(_Wanted).by_loose_in, world.index.loose_in, gathering.rows, 0
    is_wanted[0] = 1
    for channel in range(MOST_CHANNELS):
        is_wanted[channel + 1] = 1 - (gathering.crowds >> channel & 1)
        crowded += 0 if is_wanted[channel + 1] else loose[channel].count
    for index in range(len(changed)):
        if is_wanted[loose_in[changed[index]]]:
            rows[count] = changed[index]
            count += 1
    if count + crowded != len(changed):
        return changed
    for channel in range(MOST_CHANNELS):
        gathering.changed_loose[channel] = 0 if is_wanted[channel + 1] else loose[channel].count
    return rows.part(0, count)


@kernel
def _list_still_loose(gathering: Gathering, world: World, channels: int) -> int:
    index, remaining, rows, count = world.index, world.index.loose_channels, gathering.rows, 0
    while remaining:
        channel = lowest_bit(remaining)
        remaining &= remaining - 1
        loose = index.loose[channel]
        still = loose.count - gathering.changed_loose[channel]
        # A tree would have done nothing for the rows that changed, so their share of the bill is let go.
        loose.bill = int(loose.bill * (still / loose.count))
        if still and channels >> channel & 1:
            charge(index, channel, still * GRID_COST)
            row = loose.first
            while row:
                rows[count] = row
                count, row = count + (world.marks[row] == 0), index.links[row].next
    return count


@kernel
def _list_small_shelves(gathering: Gathering, world: World, rows: Span[Int32], count: int) -> int:
    for number in range(FIRST_SHELF, len(world.index.shelves)):
        shelf, probes = world.index.shelves[number], 0
        for index in range(gathering.family_count):
            family = gathering.families[index]
            if not shares_trait(family, shelf.shared_traits):
                probes += gathering.sizes[family] if world.meets[channel_of(family)] & shelf.channels else 0
        for channel in range(MOST_CHANNELS if gathering.crowds else 0):
            if gathering.crowds >> channel & 1 and world.meets[channel] & shelf.channels:
                probes += gathering.changed_loose[channel]
        gathering.gridded_shelves[number] = len(shelf.rows) * GRID_COST < probes * PROBE_COST
        for index in range(len(shelf.rows) if gathering.gridded_shelves[number] else 0):
            row = rows[count] = shelf.rows[index]
            count += world.bodies[row].shelf == number and not world.marks[row]
    return count


@inlined
def _can_pair(world: World, a: int, b: int) -> bool:
    return not shares_trait(a, b) and world.meets[channel_of(a)] >> channel_of(b) & 1 != 0


@inlined
def _priority(gathering: Gathering, family: int, has_piles: bool) -> int:
    return gathering.sizes[family] + (1 << 32 if has_piles and family & STILL else 0)


@kernel
def choose_passive(gathering: Gathering, world: World, has_piles: bool) -> None:
    """Greedily, the largest family first. An overloaded pass makes piles STILL, and those must stay out of the grid."""
    families = gathering.families
    for index in range(gathering.family_count):
        family, place = families[index], index
        while place and _priority(gathering, families[place - 1], has_piles) < _priority(gathering, family, has_piles):
            families[place] = families[place - 1]
            place -= 1
        families[place] = family
    for index in range(gathering.family_count):
        family = families[index]
        gathering.passive[family] = True
        for earlier in range(index + 1):
            if gathering.passive[families[earlier]] and _can_pair(world, family, families[earlier]):
                gathering.passive[family] = False
                break


@kernel
def gather(gathering: Gathering, world: World) -> None:
    """Takes the rows that changed, and those still ones that are cheaper to bin than to look up on a shelf.

    The rows of `gathering.crowds` are left for `enrol_late`.
    """
    for index in range(gathering.family_count):
        gathering.sizes[gathering.families[index]] = 0
    gathering.count, gathering.has_changes, gathering.family_count, met = 0, False, 0, 0
    channels = gathering.channels = _channels_in_search(world, gathering.swept)
    gathering.crowds &= channels
    if not channels:
        return
    gathering.origin = _median_position(world)
    for channel in range(MOST_CHANNELS):
        gathering.changed_loose[channel] = 0
        met |= world.meets[channel] if gathering.crowds >> channel & 1 else 0
    if gathering.swept:
        _enrol(gathering, world, world.changed.part(0, world.changed_count), channels, 0, True)
    else:
        _enrol(gathering, world, _changed_outside_crowds(gathering, world), channels & ~gathering.crowds, 0, False)
    gathering.has_changes, gathering.met_by_crowds = gathering.count > 0, met
    _list_families(gathering, channels)
    for index in range(gathering.family_count):
        met |= world.meets[channel_of(gathering.families[index])]
    count = _list_still_loose(gathering, world, channels & met)
    count = _list_small_shelves(gathering, world, gathering.rows, count)
    _enrol(gathering, world, gathering.rows.part(0, count), channels & met, STILL, False)
    _list_families(gathering, channels)


@kernel
def enrol_late(gathering: Gathering, world: World, rows: Span[Int32]) -> None:
    """Takes those of these changed rows that belong to crowds."""
    before = gathering.count
    _enrol(gathering, world, rows, gathering.crowds, 0, False)
    gathering.has_changes |= gathering.count > before
    _list_families(gathering, gathering.channels)
