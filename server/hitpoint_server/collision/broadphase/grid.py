"""A hashed grid, rebuilt for each pass by a counting sort.

A proxy is binned once, by its low corner. The hash is linear: cells that follow each other along x are buckets that
do, so their proxies lie together in memory.
"""

from hitpoint_server.collision.broadphase.proxies import Proxy, ProxySet
from hitpoint_server.collision.broadphase.tiers import Tier, Tiers, cell, plan_tiers
from hitpoint_server.compiled import (
    Float32,
    Int32,
    Span,
    Struct,
    UInt8,
    inlined,
    kernel,
    local_copy,
    prefetch,
    prefetch_at,
)
from hitpoint_server.compiled.lanes import WIDTH

_LEAD = 16


class Grid(Struct):
    tiers: Tiers
    buckets: Span[Int32]
    """Of each proxy that is binned."""
    starts: Span[Int32]
    """Where each bucket's proxies start."""
    sorted: Span[Proxy]
    count: int
    planes: Span[Float32]
    """The sorted proxies' boxes again, a coordinate at a time: six runs, each `count + WIDTH` long."""
    prefilter: Span[UInt8]


@kernel
def _list_binned(proxy_set: ProxySet) -> Span[Int32]:
    proxies, passive, binned, wanted = proxy_set.proxies, proxy_set.passive, proxy_set.rows, 0
    for index in range(proxy_set.family_count):
        family = proxy_set.families[index]
        wanted += 0 if passive[family] else proxy_set.sizes[family]
    count, index = 0, 0
    while count < wanted:
        binned[count] = index
        count, index = count + (wanted == proxy_set.count or not passive[proxies[index].family]), index + 1
    return binned.part(0, count)


@inlined
def _bucket_of(proxy: Proxy, tier: Tier, dimensions: int) -> int:
    box = proxy.box
    place = cell(box[0], tier.per_cell[0]) + cell(box[1], tier.per_cell[1]) * tier.row_step
    place += cell(box[2], tier.per_cell[2]) * tier.layer_step if dimensions == 3 else 0
    return tier.first_bucket + (place & tier.bucket_mask)


@kernel
def fill_grid(grid: Grid, proxy_set: ProxySet, dimensions: int) -> None:
    tiers, proxies, binned = grid.tiers, proxy_set.proxies, _list_binned(proxy_set)
    plan_tiers(tiers, proxy_set, binned, dimensions)
    buckets, starts, in_order, total = grid.buckets, grid.starts.part(0, tiers.buckets + 1), grid.sorted, 0
    for bucket in range(len(starts)):
        starts[bucket] = 0
    if tiers.first == len(tiers.tiers) - 1:
        only = local_copy(tiers.tiers[tiers.first])
        for index in range(len(binned)):
            buckets[index] = _bucket_of(proxies[binned[index]], only, dimensions)
    else:
        for index in range(len(binned)):
            proxy = proxies[binned[index]]
            buckets[index] = _bucket_of(proxy, tiers.tiers[tiers.by_octave[proxy.octave]], dimensions)
    # Each step has a loop of its own: a store whose address is late holds up the loads after it.
    for index in range(len(binned)):
        starts[buckets[index]] += 1
    for bucket in range(len(starts)):
        total += starts[bucket]
        starts[bucket] = total
    for index in range(len(binned)):
        bucket = buckets[index]
        starts[bucket] = buckets[index] = starts[bucket] - 1
    for index in range(len(binned)):
        prefetch(in_order[buckets[min(index + _LEAD, len(binned) - 1)]])
        in_order[buckets[index]] = proxies[binned[index]]
    grid.count, planes = total, grid.planes
    for place in range(total):
        prefetch_at(in_order, place + _LEAD)  # It also keeps the loop from being made of 512-bit instructions.
        box = in_order[place].box
        for plane in (0, 1, 3, 4):
            planes[plane * (total + WIDTH) + place] = box[plane]
        if dimensions == 3:
            planes[2 * (total + WIDTH) + place], planes[5 * (total + WIDTH) + place] = box[2], box[5]
