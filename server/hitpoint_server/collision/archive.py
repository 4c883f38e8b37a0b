"""Owns the memory of the history's closed frames, and lets the oldest go."""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.history import Entry, Frame, frame_at
from hitpoint_server.collision.tables import Stance
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Int32, Span, entry

# Frames are carved from slabs that are used again, because the first touch of a page costs more than filling it.
_FRAMES_A_SLAB = 16
_LARGEST_SHARED_SLAB = 32 << 20
_HUGE_PAGE = 2 << 20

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
        self._nothing = Span.empty(Entry, 0), Span.empty(Stance, 0), Span.empty(Int32, 0)
        self._history.frames = Span.zeros(Frame, 2)
        self._ring_length = 2
        _close_frame(world, *self._nothing)

    def close_frame(self, depth: int) -> None:
        """Ends a tick, and keeps enough to look `depth` ticks back."""
        self.tick += 1
        entries = self._history.entry_count if depth and self.tick > 1 else 0
        self._sizes.append(entries)
        self._changes += entries
        while self.oldest_tick < max(1, self.tick - depth) or self._changes > self._most_changes:
            self.oldest_tick += 1
            self._changes -= self._sizes.popleft()
        while self._slabs and self._slabs[0].last_frame <= self.oldest_tick:
            self._spare = self._slabs.popleft()
        if not self._changes:
            self._spare = None
        if len(self._sizes) > self._ring_length:
            self._double_ring()
        kept = entries and self.oldest_tick < self.tick
        _close_frame(self._world, *(self._carve(entries) if kept else self._nothing))

    def _double_ring(self) -> None:
        # Each frame then lies in both halves, and one of the two is where the longer mask looks for it.
        self._history.frames = Span(np.tile(self._history.frames.array.view(np.uint8), 2).view(Frame.dtype))
        self._ring_length *= 2

    def _carve(self, entries: int) -> tuple[Span[Entry], Span[Stance], Span[Int32]]:
        wakers = self._history.waker_count
        split = entries * Entry.dtype.itemsize
        last = split + self._history.stance_count * Stance.dtype.itemsize
        size = last + 4 * (wakers + wakers % 2)  # The next frame has to start on eight bytes.
        if not self._slabs or self._slabs[-1].used + size > len(self._slabs[-1].memory):
            wanted = max(size, min(_FRAMES_A_SLAB * size, _LARGEST_SHARED_SLAB))
            spare, self._spare = self._spare, None
            fits = spare is not None and max(size, wanted // 4) <= len(spare.memory) <= wanted * 4
            self._slabs.append(_Slab(spare.memory if spare and fits else _new_slab(wanted)))
        slab = self._slabs[-1]
        memory = slab.memory[slab.used : slab.used + size]
        slab.used, slab.last_frame = slab.used + size, self.tick
        parts = (memory[:split], Entry.dtype), (memory[split:last], Stance.dtype), (memory[last:], np.int32, wakers)
        return Span(np.frombuffer(*parts[0])), Span(np.frombuffer(*parts[1])), Span(np.frombuffer(*parts[2]))


def _new_slab(size: int) -> NDArray[np.uint8]:
    """NumPy asks for huge pages for a large array, but gets them only between their boundaries."""
    if size < _HUGE_PAGE:
        return np.empty(size, np.uint8)
    pages = -(-size // _HUGE_PAGE)
    memory = np.empty((pages + 1) * _HUGE_PAGE, np.uint8)
    return memory[-memory.ctypes.data % _HUGE_PAGE :][: pages * _HUGE_PAGE]


@entry
def _close_frame(world: World, entries: Span[Entry], stances: Span[Stance], wakers: Span[Int32]) -> None:
    history, latest = world.history, world.history.latest
    for index in range(len(entries)):
        entries[index] = latest.entries[index]
    for index in range(len(stances)):
        stances[index] = latest.stances[index]
    for index in range(len(wakers)):
        wakers[index] = latest.wakers[index]
    history.open += 1
    closed = frame_at(history, history.open - 1)
    closed.entries, closed.stances, closed.wakers = entries, stances, wakers
    closed.channels, closed.oldest_link = latest.channels, latest.oldest_link
    latest.channels, latest.oldest_link = 0, _NO_LINK
    history.entry_count, history.stance_count, history.waker_count = 0, 0, 0
    world.leg_count, world.time = 0, world.time + world.tick_seconds
