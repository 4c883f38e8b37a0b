"""A hashed grid, rebuilt for each pass by a counting sort.

A member is binned once, by its low corner. The hash is linear: cells that follow each other along x are buckets that
do, so their members lie together in memory.
"""

from hitpoint_server.collision.pairs.members import Gathering, Member
from hitpoint_server.collision.pairs.tiers import Tier, Tiers, cell, plan_tiers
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
    """Of each member that is binned."""
    starts: Span[Int32]
    """Where each bucket's members start."""
    sorted: Span[Member]
    count: int
    planes: Span[Float32]
    """The sorted members' boxes again, a coordinate at a time: six runs, each `count + WIDTH` long."""
    screen: Span[UInt8]


@kernel
def _list_binned(gathering: Gathering) -> Span[Int32]:
    members, passive, binned, wanted = gathering.members, gathering.passive, gathering.rows, 0
    for index in range(gathering.family_count):
        family = gathering.families[index]
        wanted += 0 if passive[family] else gathering.sizes[family]
    count, index = 0, 0
    while count < wanted:
        binned[count] = index
        count, index = count + (wanted == gathering.count or not passive[members[index].family]), index + 1
    return binned.part(0, count)


@inlined
def _bucket_of(member: Member, tier: Tier, dimensions: int) -> int:
    box = member.box
    place = cell(box[0], tier.per_cell[0]) + cell(box[1], tier.per_cell[1]) * tier.row_step
    place += cell(box[2], tier.per_cell[2]) * tier.layer_step if dimensions == 3 else 0
    return tier.first_bucket + (place & tier.bucket_mask)


@kernel
def fill_grid(grid: Grid, gathering: Gathering, dimensions: int) -> None:
    tiers, members, binned = grid.tiers, gathering.members, _list_binned(gathering)
    plan_tiers(tiers, gathering, binned, dimensions)
    buckets, starts, in_order, total = grid.buckets, grid.starts.part(0, tiers.buckets + 1), grid.sorted, 0
    for bucket in range(len(starts)):
        starts[bucket] = 0
    if tiers.first == len(tiers.tiers) - 1:
        only = local_copy(tiers.tiers[tiers.first])
        for index in range(len(binned)):
            buckets[index] = _bucket_of(members[binned[index]], only, dimensions)
    else:
        for index in range(len(binned)):
            member = members[binned[index]]
            buckets[index] = _bucket_of(member, tiers.tiers[tiers.by_octave[member.octave]], dimensions)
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
        in_order[buckets[index]] = members[binned[index]]
    grid.count, planes = total, grid.planes
    for place in range(total):
        prefetch_at(in_order, place + _LEAD)  # It also keeps the loop from being made of 512-bit instructions.
        box = in_order[place].box
        for plane in (0, 1, 3, 4):
            planes[plane * (total + WIDTH) + place] = box[plane]
        if dimensions == 3:
            planes[2 * (total + WIDTH) + place], planes[5 * (total + WIDTH) + place] = box[2], box[5]
