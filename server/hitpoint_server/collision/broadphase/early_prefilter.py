"""Runs the prefilter before proxies are made, so that most of ten thousand bullets never get one.

A channel that far outnumbers all that it collides with is deferred: its rows wait until the other proxies exist.
"""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.broadphase.index import FIRST_BVH
from hitpoint_server.collision.broadphase.prefilter import PREFILTERED_FROM, SMALL, folded, stamp, stamp_at
from hitpoint_server.collision.broadphase.proxies import ProxySet, add_deferred_proxies
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, inlined, kernel, local, prefetch
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.tolerances import FLOAT32_ROUNDING
from hitpoint_server.geometry.vectors import add, subtract

_FEWEST_WORTH_DEFERRING = 200
_SAMPLES = 32
_LEAD = 32
_BLOCK = 63


class _Interests(Struct):
    by_channel: Annotated[Span[UInt8], Inline(MOST_CHANNELS)]


@kernel
def channels_to_defer(world: World) -> int:
    """No two of them meet, since neither could outnumber the other."""
    deferred, remaining = 0, world.index.unindexed_channels
    while remaining:
        channel = lowest_bit(remaining)
        remaining &= remaining - 1
        size, met, others = min(world.index.unindexed[channel].count, world.changed_count), world.meets[channel], 0
        if met and size >= _FEWEST_WORTH_DEFERRING:
            while met:
                met, others = met & (met - 1), others + world.population[lowest_bit(met)]
            deferred |= 1 << channel if size > PREFILTERED_FROM * others > 0 else 0
    return deferred


@kernel
def _typical_radius(proxy_set: ProxySet, world: World) -> float:
    total, count = 0.0, 0
    for index in range(0, world.changed_count, world.changed_count // _SAMPLES + 1):
        row = world.changed[index]
        if proxy_set.deferred >> world.bodies[row].channel & 1:
            total, count = total + world.radii[row], count + 1
    return total / max(count, 1)


@inlined
def _prefilter_rows(proxy_set: ProxySet, world: World, room: Span[UInt8], flat: bool) -> Span[Int32]:
    """`flat` is a constant at each call, so that each gets a loop of its own."""
    small, interests = SMALL * _typical_radius(proxy_set, world), local(_Interests).by_channel
    reach = small * (1.0 + FLOAT32_ROUNDING)
    stamps, per_cell = stamp(room, proxy_set.proxies.part(0, proxy_set.count), (2 * reach, 2 * reach, 2 * reach), flat)
    for channel in range(MOST_CHANNELS):
        interests[channel] = folded(world.meets[channel]) if proxy_set.deferred >> channel & 1 else 0
    bodies, radii, changed, passed, count = world.bodies, world.radii, world.changed, proxy_set.rows, 0
    behind = add(proxy_set.origin, (reach, reach, reach))
    for stop in range(world.changed_count, 0, -_BLOCK):  # The rows that moved last are still in the cache.
        start, passing = max(stop - _BLOCK, 0), 0
        for index in range(stop - 1, start - 1, -1):
            row = changed[index]
            prefetch(bodies[changed[max(index - _LEAD, 0)]])
            near = stamp_at(stamps, per_cell, subtract(bodies[row].position, behind), flat)
            passing = 2 * passing + ((255 if radii[row] > small else near) & interests[bodies[row].channel] != 0)
        while passing:
            passed[count] = changed[start + lowest_bit(passing)]
            count, passing = count + 1, passing & (passing - 1)
    return passed.part(0, count)


@kernel
def _can_be_prefiltered(proxy_set: ProxySet, world: World) -> bool:
    """All that they meet has to be among the proxies, and those have to be few."""
    for number in range(FIRST_BVH, len(world.index.bvhs)):
        if world.index.bvhs[number].channels & proxy_set.met_by_deferred and not proxy_set.gridded_bvhs[number]:
            return False
    return 0 < PREFILTERED_FROM * proxy_set.count <= world.changed_count


@kernel
def admit_deferred(proxy_set: ProxySet, world: World, room: Span[UInt8]) -> None:
    if not _can_be_prefiltered(proxy_set, world):
        rows = world.changed.part(0, world.changed_count)
    elif world.dimensions == 2:
        rows = _prefilter_rows(proxy_set, world, room, True)
    else:
        rows = _prefilter_rows(proxy_set, world, room, False)
    add_deferred_proxies(proxy_set, world, rows)
