"""The spatial index: each collider in play is either in one static BVH, or in its channel's unindexed list.

A BVH is immutable, so copies of a level share it. A collider that changes leaves its BVH, which costs the tree nothing,
and becomes unindexed. Unindexed colliders are scanned one by one. Once a channel's scans have cost as much as a BVH
would, the channel is overdue, and `bvh_builder` builds one. So for any mix of moves and queries, neither scanning nor
building takes much longer than the other would have.
"""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.state.tables import Body
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, inlined, kernel
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.tree import Tree

# Values of `Body.bvh`. From FIRST_BVH on, they index `Index.bvhs`.
NOT_INDEXED, UNINDEXED, FIRST_BVH = range(3)

# Rough costs in nanoseconds. Only their ratios matter, and only for speed.
SCAN_COST = 3
GRID_COST = 25
PROBE_COST = 80
_BUILD_COST_PER_ROW = 250
_BUILD_COST = 60_000


class Bvh(Struct):
    """A static bounding volume hierarchy over colliders."""

    tree: Tree
    rows: Span[Int32]
    live: int
    """How many of its rows have not changed since it was built."""
    channels: int
    shared_traits: int
    first_tick: int
    """Before it, none of the rows was as it is."""


class Link(Struct):
    next: Int32
    previous: Int32


class UnindexedList(Struct):
    first: int
    count: int
    scan_cost: int


class Index(Struct):
    links: Span[Link]
    """By row. Row 0 takes the writes to a neighbour that isn't there."""
    unindexed_in: Span[UInt8]
    """By row: its channel plus one if it is unindexed, or else 0. Reading that from every body takes far longer."""
    unindexed: Annotated[Span[UnindexedList], Inline(MOST_CHANNELS)]
    unindexed_channels: int
    overdue_channels: int
    bvhs: Span[Bvh]
    sparse: bool
    """Some BVH has lost most of its rows."""


@inlined
def is_sparse(bvh: Bvh) -> bool:
    return bvh.live * 8 < len(bvh.rows)


@inlined
def pays_for_tree(scan_cost: int, rows: int) -> bool:
    return scan_cost > _BUILD_COST + _BUILD_COST_PER_ROW * rows


@kernel
def remove_from_index(index: Index, body: Body, row: int) -> None:
    if body.bvh == UNINDEXED:
        link, unindexed = index.links[row], index.unindexed[body.channel]
        index.links[link.next].previous, index.links[link.previous].next = link.previous, link.next
        if unindexed.first == row:
            unindexed.first = link.next
        unindexed.count, index.unindexed_in[row] = unindexed.count - 1, 0
        if unindexed.count == 0:
            unindexed.scan_cost = 0
            index.unindexed_channels &= ~(1 << body.channel)
    elif body.bvh != NOT_INDEXED:
        bvh = index.bvhs[body.bvh]
        bvh.live -= 1
        index.sparse |= is_sparse(bvh)
    body.bvh = NOT_INDEXED


@kernel
def make_unindexed(index: Index, body: Body, row: int) -> None:
    remove_from_index(index, body, row)
    link, unindexed = index.links[row], index.unindexed[body.channel]
    link.next, link.previous = unindexed.first, 0
    index.links[unindexed.first].previous, index.unindexed_in[row] = row, body.channel + 1
    unindexed.first, unindexed.count, body.bvh = row, unindexed.count + 1, UNINDEXED
    index.unindexed_channels |= 1 << body.channel


@inlined
def add_scan_cost(index: Index, channel: int, cost: int) -> None:
    unindexed = index.unindexed[channel]
    unindexed.scan_cost += cost
    if pays_for_tree(unindexed.scan_cost, unindexed.count):
        index.overdue_channels |= 1 << channel


@kernel
def count_scans(index: Index, channels: int, scans: int) -> None:
    channels &= index.unindexed_channels
    while channels:
        channel = lowest_bit(channels)
        channels &= channels - 1
        add_scan_cost(index, channel, scans * SCAN_COST * index.unindexed[channel].count)
