"""Owns the memory of the history's closed frames, and lets the oldest go."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.history import Entry, Frame, entries_of, entry_bounds, frame_at
from hitpoint_server.collision.tables import Stance
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, entry
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.tree import Tree, build_tree

# Frames are carved from slabs that are used again, because the first touch of a page costs more than filling it.
_FRAMES_A_SLAB = 16
_LARGEST_SHARED_SLAB = 32 << 20

_NO_LINK = 2**63 - 1


@dataclass
class _Slab:
    memory: NDArray[np.uint8]
    used: int = 0
    last_frame: int = 0


class Archive:
    def __init__(self, world: World, most_changes: int) -> None:
        self._world, self._history, self._most_changes = world, world.history, most_changes
        self.tick = 0
        self.oldest_tick = 0
        """The earliest that can be rewound to."""
        self._sizes: deque[int] = deque()
        """How many entries each frame after `oldest_tick` has."""
        self._changes = 0
        self._slabs: deque[_Slab] = deque()
        self._spare: _Slab | None = None
        self._trees: dict[int, Tree] = {}
        self._nothing = Span.empty(Entry, 0), Span.empty(Stance, 0)
        self._history.frames = Span.zeros(Frame, 2)
        self._ring_length = 2
        _close_frame(world, *self._nothing)

    def close_frame(self, depth: int) -> None:
        """Ends a tick, and keeps enough to look `depth` ticks back."""
        self.tick += 1
        self._trees.pop(self.tick, None)
        entries = self._history.entry_count if depth and self.tick > 1 else 0
        self._sizes.append(entries)
        self._changes += entries
        while self.oldest_tick < max(1, self.tick - depth) or self._changes > self._most_changes:
            self.oldest_tick += 1
            self._changes -= self._sizes.popleft()
            self._trees.pop(self.oldest_tick, None)
        while self._slabs and self._slabs[0].last_frame <= self.oldest_tick:
            self._spare = self._slabs.popleft()
        if not self._changes:
            self._spare = None
        if len(self._sizes) > self._ring_length:
            self._double_ring()
        kept = entries and self.oldest_tick < self.tick
        _close_frame(self._world, *(self._carve(entries, self._history.stance_count) if kept else self._nothing))

    def index_overdue_frame(self) -> bool:
        """Says whether there was one."""
        if not (number := self._history.overdue_frame):
            return False
        count = self._history.entry_count if number > self.tick else self._sizes[number - self.oldest_tick - 1]
        bounds = Span.empty(Bounds, count)
        _measure_frame(self._world, number, bounds)
        self._trees[number] = build_tree(bounds.array.view(np.float64).reshape(-1, 6))
        _give_tree(self._world, number, self._trees[number])
        return True

    def _double_ring(self) -> None:
        # Each frame then lies in both halves, and one of the two is where the longer mask looks for it.
        self._history.frames = Span(np.tile(self._history.frames.array.view(np.uint8), 2).view(Frame.dtype))
        self._ring_length *= 2

    def _carve(self, entries: int, stances: int) -> tuple[Span[Entry], Span[Stance]]:
        split = entries * Entry.dtype.itemsize
        size = split + stances * Stance.dtype.itemsize
        if not self._slabs or self._slabs[-1].used + size > len(self._slabs[-1].memory):
            wanted = max(size, min(_FRAMES_A_SLAB * size, _LARGEST_SHARED_SLAB))
            spare, self._spare = self._spare, None
            fits = spare is not None and max(size, wanted // 4) <= len(spare.memory) <= wanted * 4
            self._slabs.append(_Slab(spare.memory if spare and fits else np.empty(wanted, np.uint8)))
        slab = self._slabs[-1]
        memory = slab.memory[slab.used : slab.used + size]
        slab.used, slab.last_frame = slab.used + size, self.tick
        return Span(np.frombuffer(memory[:split], Entry.dtype)), Span(np.frombuffer(memory[split:], Stance.dtype))


@entry
def _close_frame(world: World, entries: Span[Entry], stances: Span[Stance]) -> None:
    history, latest = world.history, world.history.latest
    for index in range(len(entries)):
        entries[index] = latest.entries[index]
    for index in range(len(stances)):
        stances[index] = latest.stances[index]
    history.open += 1
    closed = frame_at(history, history.open - 1)
    closed.entries, closed.stances, closed.indexed, closed.bill = entries, stances, 0, 0
    closed.channels, closed.oldest_link = latest.channels, latest.oldest_link
    latest.channels, latest.oldest_link, latest.indexed, latest.bill = 0, _NO_LINK, 0, 0
    history.entry_count, history.stance_count, history.overdue_frame = 0, 0, 0
    world.leg_count, world.time = 0, world.time + world.tick_seconds


@entry
def _measure_frame(world: World, number: int, bounds: Span[Bounds]) -> None:
    entries = entries_of(world.history, number)
    for index in range(len(entries)):
        bounds[index] = entry_bounds(entries[index])


@entry
def _give_tree(world: World, number: int, tree: Tree) -> None:
    frame = frame_at(world.history, number)
    frame.tree, frame.indexed, frame.bill = tree, len(entries_of(world.history, number)), 0
    world.history.overdue_frame = 0
