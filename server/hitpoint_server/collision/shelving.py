"""Builds the index's shelves, and merges them as a log-structured store does: only with ones of about their size."""

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.index import FIRST_SHELF, is_worn, loosen, unindex
from hitpoint_server.collision.tables import SLOT_BITS, STATIC, STILL, TRAITS, body_bounds
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Int32, Span, entry
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import Tree, build_tree

Rows = NDArray[np.int32]


class Shelving:
    def __init__(self, world: World) -> None:
        self._world, self._index = world, world.index
        self._held: dict[int, tuple[Tree, Rows]] = {}
        """What each shelf points at, by its number."""

    def shared_with(self, world: World) -> "Shelving":
        """The same shelves, for a copy of the world."""
        twin = Shelving(world)
        twin._held = self._held.copy()
        return twin

    def tidy(self) -> None:
        """Shelves the channels that are overdue, and takes down the shelves that are worn."""
        if self._index.worn:
            for number in [number for number in self._held if _has_worn(self._world, number)]:
                self._take_down(number)
            self._index.worn = False
        if channels := self._index.overdue_channels:
            self._index.overdue_channels = 0
            rows = Span.empty(Int32, int(self._index.loose.array["count"].sum()))
            self.shelve(rows.array[: _list_loose(self._world, channels, rows)])

    def shelve(self, rows: Rows) -> None:
        """Static rows are kept apart from the others, whose shelves seldom last."""
        static = self._world.bodies.array["flags"][rows] & STATIC != 0
        for chosen, trait in ((rows[static], STATIC), (rows[~static], 0)):
            if len(chosen):
                self._build(self._with_smaller_shelves(chosen, trait))

    def _with_smaller_shelves(self, rows: Rows, static: int) -> Rows:
        shelves = self._index.shelves.array
        for live, number in sorted((int(shelves["live"][number]), number) for number in self._held):
            if shelves["shared_traits"][number] & STATIC == static and live <= 2 * len(rows):
                listed = self._held[number][1]
                rows = np.concatenate((rows, listed[self._world.bodies.array["shelf"][listed] == number]))
                self._take_down(number)
        return rows

    def _take_down(self, number: int) -> None:
        _empty_shelf(self._world, number)
        del self._held[number]

    def _build(self, rows: Rows) -> None:
        corners = np.empty((len(rows), 6))
        _measure(self._world, Span(rows), Span(corners.reshape(-1).view(_BOUNDS)))
        tree = build_tree(corners, rows)
        number = min(set(range(FIRST_SHELF, FIRST_SHELF + len(self._held) + 1)) - self._held.keys())
        self._index.shelves = self._index.shelves.at_least(number + 1)
        self._held[number] = tree, rows
        _fill_shelf(self._world, number, tree, Span(rows))


_BOUNDS = Span.empty(Bounds, 0).dtype


@entry
def _has_worn(world: World, number: int) -> bool:
    return is_worn(world.index.shelves[number])


@entry
def _list_loose(world: World, channels: int, rows: Span[Int32]) -> int:
    count = 0
    while channels:
        row = world.index.loose[lowest_bit(channels)].first
        channels &= channels - 1
        while row:
            rows[count] = row
            count, row = count + 1, world.index.links[row].next
    return count


@entry
def _measure(world: World, rows: Span[Int32], bounds: Span[Bounds]) -> None:
    for index in range(len(rows)):
        bounds[index] = body_bounds(world.bodies[rows[index]])


@entry
def _fill_shelf(world: World, number: int, tree: Tree, rows: Span[Int32]) -> None:
    shelf = world.index.shelves[number]
    shelf.tree, shelf.rows, shelf.live, shelf.channels, shelf.shared_traits = tree, rows, len(rows), 0, TRAITS
    shelf.first_tick = world.history.open
    for index in range(len(rows)):
        body = world.bodies[rows[index]]
        unindex(world.index, body, rows[index])
        body.shelf = number
        shelf.channels |= 1 << body.channel
        shelf.shared_traits &= body.flags | STILL
        shelf.first_tick = min(shelf.first_tick, max(body.logged >> SLOT_BITS, world.forms[body.form].since))


@entry
def _empty_shelf(world: World, number: int) -> None:
    shelf = world.index.shelves[number]
    for index in range(len(shelf.rows)):
        body = world.bodies[shelf.rows[index]]
        if body.shelf == number:
            loosen(world.index, body, shelf.rows[index])
    shelf.channels, shelf.rows = 0, shelf.rows.part(0, 0)
