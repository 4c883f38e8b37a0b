"""Where to look for a collider: it is either loose, or on one shelf.

A shelf is an immutable tree, which copies of a level share. A collider that changes falls off its shelf, at no cost to
the tree, and joins its channel's loose list. Searching that list is paid for by the row; once the bill has reached
what a tree would have cost, the channel is overdue, and `shelving` builds one. So whatever the mix of moves and
queries, neither scanning nor building takes much more than the other would have.
"""

from typing import Annotated

from hitpoint_protocol.limits import MOST_CHANNELS
from hitpoint_server.collision.tables import Body
from hitpoint_server.compiled import Inline, Int32, Span, Struct, UInt8, inlined, kernel
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.tree import Tree

# Values of `Body.shelf`. From FIRST_SHELF on, they index `Index.shelves`.
UNINDEXED, LOOSE, FIRST_SHELF = range(3)

# Rough costs in nanoseconds. Only their ratios matter, and only for speed.
SCAN_COST = 3
GRID_COST = 25
PROBE_COST = 80
_BUILD_COST_PER_ROW = 250
_BUILD_COST = 60_000


class Shelf(Struct):
    tree: Tree
    rows: Span[Int32]
    live: int
    """How many of the rows are still on it."""
    channels: int
    shared_traits: int
    first_tick: int
    """Before it, none of the rows was as it is."""


class Link(Struct):
    next: Int32
    previous: Int32


class Loose(Struct):
    first: int
    count: int
    bill: int


class Index(Struct):
    links: Span[Link]
    """By row. Row 0 takes the writes to a neighbour that isn't there."""
    loose_in: Span[UInt8]
    """By row: one more than its channel if it is loose, or else 0. Reading that from every body takes far longer."""
    loose: Annotated[Span[Loose], Inline(MOST_CHANNELS)]
    loose_channels: int
    overdue_channels: int
    shelves: Span[Shelf]
    worn: bool
    """Some shelf has lost most of its rows."""


@inlined
def is_worn(shelf: Shelf) -> bool:
    return shelf.live * 8 < len(shelf.rows)


@inlined
def pays_for_tree(bill: int, rows: int) -> bool:
    return bill > _BUILD_COST + _BUILD_COST_PER_ROW * rows


@kernel
def unindex(index: Index, body: Body, row: int) -> None:
    if body.shelf == LOOSE:
        link, loose = index.links[row], index.loose[body.channel]
        index.links[link.next].previous, index.links[link.previous].next = link.previous, link.next
        if loose.first == row:
            loose.first = link.next
        loose.count, index.loose_in[row] = loose.count - 1, 0
        if loose.count == 0:
            loose.bill = 0
            index.loose_channels &= ~(1 << body.channel)
    elif body.shelf != UNINDEXED:
        shelf = index.shelves[body.shelf]
        shelf.live -= 1
        index.worn |= is_worn(shelf)
    body.shelf = UNINDEXED


@kernel
def loosen(index: Index, body: Body, row: int) -> None:
    unindex(index, body, row)
    link, loose = index.links[row], index.loose[body.channel]
    link.next, link.previous = loose.first, 0
    index.links[loose.first].previous, index.loose_in[row] = row, body.channel + 1
    loose.first, loose.count, body.shelf = row, loose.count + 1, LOOSE
    index.loose_channels |= 1 << body.channel


@inlined
def charge(index: Index, channel: int, cost: int) -> None:
    loose = index.loose[channel]
    loose.bill += cost
    if pays_for_tree(loose.bill, loose.count):
        index.overdue_channels |= 1 << channel


@kernel
def charge_scans(index: Index, channels: int, scans: int) -> None:
    channels &= index.loose_channels
    while channels:
        channel = lowest_bit(channels)
        channels &= channels - 1
        charge(index, channel, scans * SCAN_COST * index.loose[channel].count)
