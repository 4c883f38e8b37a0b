"""Builds the index's BVHs, and merges them as a log-structured store does: only with ones of about their size."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.broadphase.clusters import FEWEST_WORTH_PARTING, find_cluster
from hitpoint_server.collision.broadphase.index import FIRST_BVH, is_sparse, make_unindexed, remove_from_index
from hitpoint_server.collision.long_work import offload
from hitpoint_server.collision.state.tables import SLOT_BITS, STATIC, STILL, TRAITS, body_bounds
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Int32, Span, entry
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import Tree, build_tree
from hitpoint_server.geometry.tree.build import origin_among

Rows = NDArray[np.int32]

# A BVH's number is a byte. With this many to a build, the merging keeps a level under 200 BVHs.
_MOST_CLUSTERS = 15
LONG_BUILD = 10_000
"""A tree over more rows than this is built off the event loop."""


class BvhBuilder:
    def __init__(self, world: World) -> None:
        self._world, self._index = world, world.index
        self._held: dict[int, tuple[Tree, Rows]] = {}
        """What each BVH points at, by its number."""

    def shared_with(self, world: World) -> "BvhBuilder":
        """The same BVHs, for a copy of the world."""
        twin = BvhBuilder(world)
        twin._held = self._held.copy()
        return twin

    def tidy(self) -> None:
        """Builds BVHs for the channels that are overdue, and drops the BVHs that most of their colliders have left."""
        if self._index.sparse:
            for number in [number for number in self._held if _has_sparse(self._world, number)]:
                self._take_down(number)
            self._index.sparse = False
        if channels := self._index.overdue_channels:
            self._index.overdue_channels = 0
            rows = Span.empty(Int32, int(self._index.unindexed.array["count"].sum()))
            self.build_over(rows.array[: _list_unindexed(self._world, channels, rows)])

    def build_over(self, rows: Rows) -> None:
        """Static rows are kept apart from the others, whose BVHs seldom last."""
        static = self._world.bodies.array["flags"][rows] & STATIC != 0
        for chosen, trait in ((rows[static], STATIC), (rows[~static], 0)):
            if len(chosen):
                merged = self._with_smaller_bvhs(chosen, trait)
                offload(partial(self._build, merged), len(merged) > LONG_BUILD)

    def _with_smaller_bvhs(self, rows: Rows, static: int) -> Rows:
        bvhs = self._index.bvhs.array
        for live, number in sorted((int(bvhs["live"][number]), number) for number in self._held):
            if bvhs["shared_traits"][number] & STATIC == static and live <= 2 * len(rows):
                listed = self._held[number][1]
                rows = np.concatenate((rows, listed[self._world.bodies.array["bvh"][listed] == number]))
                self._take_down(number)
        return rows

    def _take_down(self, number: int) -> None:
        _empty_bvh(self._world, number)
        del self._held[number]

    def _build(self, rows: Rows) -> None:
        """A tree has one origin, so each far cluster gets a BVH of its own."""
        corners = np.empty((len(rows), 6))
        _measure(self._world, Span(rows), Span(corners.reshape(-1).view(_BOUNDS)))
        for _ in range(_MOST_CLUSTERS):
            if (inside := _far_cluster(corners)) is None:
                break
            self._add(rows[inside], corners[inside])
            rows, corners = rows[~inside], corners[~inside]
        self._add(rows, corners)

    def _add(self, rows: Rows, corners: NDArray[np.float64]) -> None:
        tree = build_tree(corners, rows)
        number = min(set(range(FIRST_BVH, FIRST_BVH + len(self._held) + 1)) - self._held.keys())
        self._index.bvhs = self._index.bvhs.at_least(number + 1)
        self._held[number] = tree, rows
        _fill_bvh(self._world, number, tree, Span(rows))


_BOUNDS = Span.empty(Bounds, 0).dtype


def _far_cluster(corners: NDArray[np.float64]) -> NDArray[np.bool_] | None:
    """Which of the boxes are in a cluster that is far from the others."""
    if len(corners) < FEWEST_WORTH_PARTING:
        return None
    is_found, (low, high) = find_cluster(Span(corners.reshape(-1).view(_BOUNDS)), origin_among(corners))
    if not is_found:
        return None
    inside: NDArray[np.bool_] = np.all((corners[:, :3] >= low) & (corners[:, 3:] <= high), axis=1)
    return None if inside.all() else inside


@entry
def _has_sparse(world: World, number: int) -> bool:
    return is_sparse(world.index.bvhs[number])


@entry
def _list_unindexed(world: World, channels: int, rows: Span[Int32]) -> int:
    count = 0
    while channels:
        row = world.index.unindexed[lowest_bit(channels)].first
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
def _fill_bvh(world: World, number: int, tree: Tree, rows: Span[Int32]) -> None:
    bvh = world.index.bvhs[number]
    bvh.tree, bvh.rows, bvh.live, bvh.channels, bvh.shared_traits = tree, rows, len(rows), 0, TRAITS
    bvh.first_tick = world.history.open
    for index in range(len(rows)):
        body = world.bodies[rows[index]]
        remove_from_index(world.index, body, rows[index])
        body.bvh = number
        bvh.channels |= 1 << body.channel
        bvh.shared_traits &= body.flags | STILL
        bvh.first_tick = min(bvh.first_tick, max(body.logged >> SLOT_BITS, world.definitions[body.definition].since))


@entry
def _empty_bvh(world: World, number: int) -> None:
    bvh = world.index.bvhs[number]
    for index in range(len(bvh.rows)):
        body = world.bodies[bvh.rows[index]]
        if body.bvh == number:
            make_unindexed(world.index, body, bvh.rows[index])
    bvh.channels, bvh.rows = 0, bvh.rows.part(0, 0)
