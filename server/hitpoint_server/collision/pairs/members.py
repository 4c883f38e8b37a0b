"""The colliders that take part in one search for pairs, and which of them need to go into the grid."""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.index import FIRST_SHELF, GRID_COST, LOOSE, PROBE_COST, charge
from hitpoint_server.collision.movement.paths import swept_bounds
from hitpoint_server.collision.tables import DISCRETE, IN_PLAY, STILL, TRAITS, body_bounds
from hitpoint_server.collision.world import ByChannel, World
from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct, UInt8, UInt16, inlined, kernel
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.vectors import ZERO, Vec3, subtract

# Members of a family have the same channel, and the same STILL, STATIC and DISCRETE traits.
_FAMILY_BITS = 3
_FAMILY_TRAITS = (1 << _FAMILY_BITS) - 1
FAMILIES = MOST_CHANNELS << _FAMILY_BITS

_ORIGIN_SAMPLES = 7


class Member(Struct):
    box: Annotated[Span[Float32], Inline(6)]
    """The low and the high corner, rounded to nearest. Rounding keeps order, so boxes that meet still do."""
    row: Int32
    family: UInt16
    traits: UInt8


class Gathering(Struct):
    members: Span[Member]
    count: int
    changed_count: int
    """The members that changed come first."""
    swept: bool
    """This is the search for pairs with a continuous side, and bounds hold whole paths."""
    origin: Vec3
    """Boxes are kept relative to a point amid the members, so that float32 is as tight far out as near zero."""
    gridded_shelves: Annotated[Span[bool], Inline(256)]
    changed_loose: ByChannel
    sizes: Annotated[Span[Int32], Inline(FAMILIES)]
    passive: Annotated[Span[bool], Inline(FAMILIES)]
    """No two passive members can be a pair, so they only probe the grid. Ten thousand bullets need never be binned."""
    families: Annotated[Span[Int32], Inline(FAMILIES)]
    family_count: int


@inlined
def channel_of(family: int) -> int:
    return family >> _FAMILY_BITS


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
def _enrol(gathering: Gathering, world: World, row: int, channels: int, still: int) -> bool:
    body = world.bodies[row]
    wanted = IN_PLAY if gathering.swept else IN_PLAY | DISCRETE
    if body.flags & wanted != wanted or not channels >> body.channel & 1:
        return False
    low, high = swept_bounds(world, row) if gathering.swept and not still else body_bounds(body)
    member, origin = gathering.members[gathering.count], gathering.origin
    traits = body.flags & (TRAITS if gathering.swept else TRAITS & ~DISCRETE) | still
    family = body.channel << _FAMILY_BITS | traits & _FAMILY_TRAITS
    for axis in range(3):
        member.box[axis], member.box[axis + 3] = low[axis] - origin[axis], high[axis] - origin[axis]
    member.row, member.family, member.traits = row, family, traits
    gathering.count += 1
    if not gathering.sizes[family]:
        gathering.families[gathering.family_count] = family
        gathering.family_count += 1
    gathering.sizes[family] += 1
    return True


@kernel
def _enrol_if_still(gathering: Gathering, world: World, row: int, channels: int) -> None:
    if not world.marks[row]:
        _enrol(gathering, world, row, channels, STILL)


@kernel
def _channels_in_search(world: World, swept: bool) -> int:
    populated, channels = 0, 0
    for channel in range(MOST_CHANNELS):
        populated |= (1 << channel) if world.population[channel] else 0
    for channel in range(MOST_CHANNELS):
        if world.meets[channel] & populated and (world.continuous[channel] or not swept):
            channels |= 1 << channel | world.meets[channel] & populated
    return channels & populated


@kernel
def _enrol_loose(gathering: Gathering, world: World, channels: int) -> None:
    index, remaining = world.index, world.index.loose_channels
    while remaining:
        channel = lowest_bit(remaining)
        remaining &= remaining - 1
        loose = index.loose[channel]
        still = loose.count - gathering.changed_loose[channel]
        if not gathering.swept:
            # A tree would have done nothing for the rows that changed, so their share of the bill is forgiven.
            loose.bill = int(loose.bill * (still / loose.count))
        if still and channels >> channel & 1:
            charge(index, channel, still * GRID_COST)
            row = loose.first
            while row:
                _enrol_if_still(gathering, world, row, channels)
                row = index.links[row].next


@kernel
def _enrol_small_shelves(gathering: Gathering, world: World, channels: int) -> None:
    for number in range(FIRST_SHELF, len(world.index.shelves)):
        shelf, probes = world.index.shelves[number], 0
        for index in range(gathering.family_count):
            family = gathering.families[index]
            if not family & (shelf.shared_traits | STILL) & _FAMILY_TRAITS:
                probes += gathering.sizes[family] if world.meets[channel_of(family)] & shelf.channels else 0
        gathering.gridded_shelves[number] = len(shelf.rows) * GRID_COST < probes * PROBE_COST
        if gathering.gridded_shelves[number]:
            for index in range(len(shelf.rows)):
                if world.bodies[shelf.rows[index]].shelf == number:
                    _enrol_if_still(gathering, world, shelf.rows[index], channels)


@inlined
def _can_pair(world: World, a: int, b: int) -> bool:
    return not a & b & _FAMILY_TRAITS and world.meets[channel_of(a)] >> channel_of(b) & 1 != 0


@kernel
def _choose_passive(gathering: Gathering, world: World) -> None:
    """Greedily, the largest family first."""
    families, sizes = gathering.families, gathering.sizes
    for index in range(gathering.family_count):
        family, place = families[index], index
        while place and sizes[families[place - 1]] < sizes[family]:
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
    """Takes the rows that changed, and those still ones that are cheaper to bin than to look up on a shelf."""
    for index in range(gathering.family_count):
        gathering.sizes[gathering.families[index]] = 0
    gathering.count, gathering.changed_count, gathering.family_count = 0, 0, 0
    channels = _channels_in_search(world, gathering.swept)
    if not channels:
        return
    gathering.origin = _median_position(world)
    for channel in range(MOST_CHANNELS):
        gathering.changed_loose[channel] = 0
    for index in range(world.changed_count):
        row = world.changed[index]
        _enrol(gathering, world, row, channels, 0)
        gathering.changed_loose[world.bodies[row].channel] += world.bodies[row].shelf == LOOSE
    gathering.changed_count, met = gathering.count, 0
    for index in range(gathering.family_count):
        met |= world.meets[channel_of(gathering.families[index])]
    _enrol_loose(gathering, world, channels & met)
    _enrol_small_shelves(gathering, world, channels & met)
    _choose_passive(gathering, world)
