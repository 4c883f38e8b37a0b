"""Broad-phase proxies: an AABB for each collider that takes part in a pass, and which of them go into the grid."""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.broadphase.index import FIRST_BVH, GRID_COST, PROBE_COST, UNINDEXED, add_scan_cost
from hitpoint_server.collision.movement.ccd import swept_bounds
from hitpoint_server.collision.state.tables import DISCRETE, IN_PLAY, STILL, TRAITS, Body
from hitpoint_server.collision.state.world import ByChannel, World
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

# Proxies of a family have the same channel, and the same STILL, STATIC and DISCRETE traits.
_FAMILY_BITS = 3
_FAMILY_TRAITS = (1 << _FAMILY_BITS) - 1
FAMILIES = MOST_CHANNELS << _FAMILY_BITS

_ORIGIN_SAMPLES = 7
_LEAD = 12


class Proxy(Struct):
    box: Annotated[Span[Float32], Inline(6)]
    """The low and the high corner."""
    row: Int32
    family: UInt16
    traits: UInt8
    octave: UInt8
    """Of its size. Only one that is binned has it, and only if there are several tiers."""


class ProxySet(Struct):
    rows: Span[Int32]
    """Room for a list."""
    proxies: Span[Proxy]
    count: int
    has_changes: bool
    channels: int
    deferred: int
    """The channels whose rows that changed are left for `add_deferred_proxies`."""
    met_by_deferred: int
    swept: bool
    """This is the search for pairs with a continuous side, and bounds hold whole paths."""
    origin: Vec3
    """Boxes are kept relative to a point amid the proxies, so that float32 is as tight far out as near zero."""
    gridded_bvhs: Annotated[Span[bool], Inline(256)]
    changed_unindexed: ByChannel
    sizes: Annotated[Span[Int32], Inline(FAMILIES)]
    passive: Annotated[Span[bool], Inline(FAMILIES)]
    """No two passive proxies can be a pair, so they only probe the grid. Ten thousand bullets need never be binned."""
    probing: Annotated[Span[bool], Inline(FAMILIES)]
    families: Annotated[Span[Int32], Inline(FAMILIES)]
    family_count: int


class _Wanted(Struct):
    by_unindexed_in: Annotated[Span[UInt8], Inline(MOST_CHANNELS + 1)]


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
def set_box(proxy: Proxy, world: World, body: Body, row: int, origin: Vec3, travels: bool) -> None:
    if travels:
        low, high = swept_bounds(world, row)
        store_box(proxy.box, box_of(subtract(low, origin), subtract(high, origin)))
    else:
        store_box(proxy.box, _box_around(body, origin, 4.0 * POSITION_ROUNDING * largest(origin)))


@inlined
def _add_proxies(
    proxy_set: ProxySet, world: World, rows: Span[Int32], channels: int, still: int, travels: bool
) -> None:
    """`travels` is a constant at each call, so that the loop for plain moves is compiled without the other's code."""
    bodies, proxies, sizes, count = world.bodies, proxy_set.proxies, proxy_set.sizes, proxy_set.count
    wanted, kept = (IN_PLAY, TRAITS) if proxy_set.swept else (IN_PLAY | DISCRETE, TRAITS & ~DISCRETE)
    origin = proxy_set.origin
    for index in range(len(rows)):
        row = rows[index]
        if travels:  # Rows that fly are listed in no order.
            prefetch(bodies[rows[min(index + _LEAD, len(rows) - 1)]])
        body, proxy = bodies[row], proxies[count]
        flags, channel = body.flags, body.channel
        proxy_set.changed_unindexed[channel] += body.bvh == UNINDEXED
        if flags & wanted == wanted and channels >> channel & 1:
            traits = flags & kept | still
            family = channel << _FAMILY_BITS | traits & _FAMILY_TRAITS
            set_box(proxy, world, body, row, origin, travels)
            proxy.row, proxy.family, proxy.traits = row, family, traits
            sizes[family] += 1
            count += 1
    proxy_set.count = count


@kernel
def _list_families(proxy_set: ProxySet, channels: int) -> None:
    proxy_set.family_count = 0
    while channels:
        first = lowest_bit(channels) << _FAMILY_BITS
        channels &= channels - 1
        for family in range(first, first + _FAMILY_TRAITS + 1):
            if proxy_set.sizes[family]:
                proxy_set.families[proxy_set.family_count] = family
                proxy_set.family_count += 1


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
def _changed_and_not_deferred(proxy_set: ProxySet, world: World) -> Span[Int32]:
    """The changed rows outside the deferred channels, if all rows of those changed, as bullets do. Otherwise all
    changed rows.
    """
    changed, unindexed, waiting = world.changed.part(0, world.changed_count), world.index.unindexed, 0
    if not proxy_set.deferred:
        return changed
    is_wanted, unindexed_in, rows, count = local(_Wanted).by_unindexed_in, world.index.unindexed_in, proxy_set.rows, 0
    is_wanted[0] = 1
    for channel in range(MOST_CHANNELS):
        is_wanted[channel + 1] = 1 - (proxy_set.deferred >> channel & 1)
        waiting += 0 if is_wanted[channel + 1] else unindexed[channel].count
    for index in range(len(changed)):
        if is_wanted[unindexed_in[changed[index]]]:
            rows[count] = changed[index]
            count += 1
    if count + waiting != len(changed):
        return changed
    for channel in range(MOST_CHANNELS):
        proxy_set.changed_unindexed[channel] = 0 if is_wanted[channel + 1] else unindexed[channel].count
    return rows.part(0, count)


@kernel
def _list_still_unindexed(proxy_set: ProxySet, world: World, channels: int) -> int:
    index, remaining, rows, count = world.index, world.index.unindexed_channels, proxy_set.rows, 0
    while remaining:
        channel = lowest_bit(remaining)
        remaining &= remaining - 1
        unindexed = index.unindexed[channel]
        still = unindexed.count - proxy_set.changed_unindexed[channel]
        # A tree would have done nothing for the rows that changed, so their share of the scan cost is let go.
        unindexed.scan_cost = int(unindexed.scan_cost * (still / unindexed.count))
        if still and channels >> channel & 1:
            add_scan_cost(index, channel, still * GRID_COST)
            row = unindexed.first
            while row:
                rows[count] = row
                count, row = count + (world.marks[row] == 0), index.links[row].next
    return count


@kernel
def _let_go_of_scans(proxy_set: ProxySet, world: World) -> None:
    """For a pass with no pairs to look for. Blocked moves would otherwise pay for trees over rows that keep moving."""
    for channel in range(MOST_CHANNELS):
        proxy_set.changed_unindexed[channel] = 0
    for index in range(world.changed_count if world.blocking_channels else 0):
        body = world.bodies[world.changed[index]]
        proxy_set.changed_unindexed[body.channel] += body.bvh == UNINDEXED
    _list_still_unindexed(proxy_set, world, 0)


@kernel
def _list_small_bvhs(proxy_set: ProxySet, world: World, rows: Span[Int32], count: int) -> int:
    for number in range(FIRST_BVH, len(world.index.bvhs)):
        bvh, probes = world.index.bvhs[number], 0
        for index in range(proxy_set.family_count):
            family = proxy_set.families[index]
            if not shares_trait(family, bvh.shared_traits):
                probes += proxy_set.sizes[family] if world.meets[channel_of(family)] & bvh.channels else 0
        for channel in range(MOST_CHANNELS if proxy_set.deferred else 0):
            if proxy_set.deferred >> channel & 1 and world.meets[channel] & bvh.channels:
                probes += proxy_set.changed_unindexed[channel]
        proxy_set.gridded_bvhs[number] = len(bvh.rows) * GRID_COST < probes * PROBE_COST
        for index in range(len(bvh.rows) if proxy_set.gridded_bvhs[number] else 0):
            row = rows[count] = bvh.rows[index]
            count += world.bodies[row].bvh == number and not world.marks[row]
    return count


@inlined
def _can_pair(world: World, a: int, b: int) -> bool:
    return not shares_trait(a, b) and world.meets[channel_of(a)] >> channel_of(b) & 1 != 0


@inlined
def _priority(proxy_set: ProxySet, family: int, has_piles: bool) -> int:
    return proxy_set.sizes[family] + (1 << 32 if has_piles and family & STILL else 0)


@kernel
def choose_passive(proxy_set: ProxySet, world: World, has_piles: bool) -> None:
    """Greedily, the largest family first. An overloaded pass makes piles STILL, and those must stay out of the grid."""
    families = proxy_set.families
    for index in range(proxy_set.family_count):
        family, place = families[index], index
        while place and _priority(proxy_set, families[place - 1], has_piles) < _priority(proxy_set, family, has_piles):
            families[place] = families[place - 1]
            place -= 1
        families[place] = family
    for index in range(proxy_set.family_count):
        family = families[index]
        proxy_set.passive[family] = True
        for earlier in range(index + 1):
            if proxy_set.passive[families[earlier]] and _can_pair(world, family, families[earlier]):
                proxy_set.passive[family] = False
                break


@kernel
def collect_proxies(proxy_set: ProxySet, world: World) -> None:
    """Takes the rows that changed, and those still ones that are cheaper to bin than to look up on a BVH.

    The rows of `proxy_set.deferred` are left for `add_deferred_proxies`.
    """
    for index in range(proxy_set.family_count):
        proxy_set.sizes[proxy_set.families[index]] = 0
    proxy_set.count, proxy_set.has_changes, proxy_set.family_count, met = 0, False, 0, 0
    channels = proxy_set.channels = _channels_in_search(world, proxy_set.swept)
    proxy_set.deferred &= channels
    if not channels:
        if not proxy_set.swept:
            _let_go_of_scans(proxy_set, world)
        return
    proxy_set.origin = _median_position(world)
    for channel in range(MOST_CHANNELS):
        proxy_set.changed_unindexed[channel] = 0
        met |= world.meets[channel] if proxy_set.deferred >> channel & 1 else 0
    if proxy_set.swept:
        _add_proxies(proxy_set, world, world.changed.part(0, world.changed_count), channels, 0, True)
    else:
        _add_proxies(
            proxy_set, world, _changed_and_not_deferred(proxy_set, world), channels & ~proxy_set.deferred, 0, False
        )
    proxy_set.has_changes, proxy_set.met_by_deferred = proxy_set.count > 0, met
    _list_families(proxy_set, channels)
    for index in range(proxy_set.family_count):
        met |= world.meets[channel_of(proxy_set.families[index])]
    count = _list_still_unindexed(proxy_set, world, channels & met)
    count = _list_small_bvhs(proxy_set, world, proxy_set.rows, count)
    _add_proxies(proxy_set, world, proxy_set.rows.part(0, count), channels & met, STILL, False)
    _list_families(proxy_set, channels)


@kernel
def add_deferred_proxies(proxy_set: ProxySet, world: World, rows: Span[Int32]) -> None:
    """Makes proxies for those of these changed rows that are on deferred channels."""
    before = proxy_set.count
    _add_proxies(proxy_set, world, rows, proxy_set.deferred, 0, False)
    proxy_set.has_changes |= proxy_set.count > before
    _list_families(proxy_set, proxy_set.channels)
