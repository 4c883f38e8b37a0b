"""Owns the memory of the history's frames, and lets the oldest go."""

import mmap
import sys
from collections import deque
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.history.frames import Entry, Frame, frame_at
from hitpoint_server.collision.state.tables import Word
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Span, address_of, entry, inlined, view

_FRAMES_A_SLAB, _MOST_SLACK_BYTES = 16, 20 << 20
# Changing slabs costs a good part of a small level's tick, so short frames do it less often.
_SHORT_FRAMES_A_SLAB, _MOST_SHORT_SLACK_BYTES = 64, 64 << 10
_TICKS_BETWEEN_RELEASES = 64
_TRANSFORMS_A_ROW = 2
_MAPPED_FROM = 1 << 18
_MADV_POPULATE_WRITE = 23
_FRAMES_MAPPED_AHEAD, _LONG_FRAME = 4, 1024
_NO_LINK = 2**63 - 1


class _SlabList:
    """One of a frame's lists. Each frame is written where it will stay, after the last, in a slab that always has room
    left for every row. Slabs are used again, because the first touch of a page costs more than filling it."""

    def __init__(self, frame: Frame, field: str, places_a_row: int) -> None:
        self._frame, self._field, self._places_a_row = frame, field, places_a_row
        self._room = 0
        self._mapped = 0
        """How many bytes of the slab have their pages."""
        self.since = 0
        """The frames after this tick's are in the slab that is in use."""
        self._length = frame.memory[field]["length"].data
        """Of the open frame's span, which is the rest of the slab."""
        self._slab: NDArray[Any] = getattr(frame, field).array
        self._full: deque[tuple[int, NDArray[Any]]] = deque()
        """Each with the last tick that wrote in it."""

    def advance(self, written: int, tick: int, oldest_tick: int) -> None:
        """`written` is the length of the frame that has just closed."""
        if self._left() < (room := self._room):
            slab, slack = self._release(oldest_tick), self._slack_for(written)
            if slab is None or not slack // 2 <= len(slab) - room <= 2 * slack:
                self._change_to(_new_slab(room + slack, self._slab.dtype), tick, 0)
            else:
                self._change_to(slab, tick, slab.nbytes)
        elif not written:
            self._release(oldest_tick)
        else:
            while len(self._full) > 1 and self._full[1][0] <= oldest_tick:
                self._full.popleft()  # One spare is enough.

    def fit(self, rows: int, open_count: int, tick: int) -> None:
        self._room = room = rows * self._places_a_row
        if (left := self._left()) < room:
            slab = _new_slab(room + room // _FRAMES_A_SLAB, self._slab.dtype)
            written = self._slab[len(self._slab) - left :][:open_count]
            # As bytes: NumPy leaves out a record's padding, and the other half of a transform lies across it.
            slab[:open_count].view(np.uint8)[:] = written.view(np.uint8)
            self._change_to(slab, tick, 0)

    def map_ahead(self, written: int, frames: int) -> None:
        """Asks for the pages of the coming frames in one call, which costs less than a fault for each."""
        pages, size = self._slab.base, self._slab.itemsize
        if isinstance(pages, mmap.mmap) and written:
            used = (len(self._slab) - self._left()) * size
            start = max(self._mapped, used) // mmap.PAGESIZE * mmap.PAGESIZE
            if (stop := min(used + frames * written * size, len(pages))) > self._mapped:
                with suppress(OSError):  # Before Linux 5.14, pages come only as they are written.
                    pages.madvise(_MADV_POPULATE_WRITE, start, stop - start)
                self._mapped = stop

    def _slack_for(self, written: int) -> int:
        room, size = self._room, self._slab.itemsize
        slack = max(min(_FRAMES_A_SLAB * written, _MOST_SLACK_BYTES // size), room // _FRAMES_A_SLAB)
        return max(slack, min(_SHORT_FRAMES_A_SLAB * written, _MOST_SHORT_SLACK_BYTES // size))

    def _left(self) -> int:
        return self._length[0]

    def _release(self, oldest_tick: int) -> NDArray[Any] | None:
        spare = None
        while self._full and self._full[0][0] <= oldest_tick:
            spare = self._full.popleft()[1]
        return spare

    def _change_to(self, slab: NDArray[Any], tick: int, mapped: int) -> None:
        if self._left() < len(self._slab):
            self._full.append((tick, self._slab))
        self._slab, self.since, self._mapped = slab, tick, mapped
        setattr(self._frame, self._field, Span(slab))


class FrameStore:
    def __init__(self, world: World, most_changes: int) -> None:
        self._world, self._history, self._most_changes = world, world.history, most_changes
        self.tick = 0
        self.oldest_tick = 0
        """The earliest that can be rewound to."""
        self._sizes: deque[int] = deque()
        """How many entries each frame after `oldest_tick` has."""
        self._changes = 0
        self._history.dimensions = world.dimensions
        lists = {"entries": 1, "positions": world.dimensions, "radii": 1, "transforms": _TRANSFORMS_A_ROW, "wakers": 1}
        self._slab_lists = [_SlabList(self._history.latest, *each) for each in lists.items()]
        self._history.frames = Span.zeros(Frame, 2)
        self._ring_length = 2
        _close_frame(world, False, False)

    def make_room(self, rows: int) -> None:
        history, entries = self._history, self._history.entry_count
        counts = entries, entries * history.dimensions, entries, history.transform_count, history.waker_count
        for slab_list, count in zip(self._slab_lists, counts, strict=True):
            slab_list.fit(rows, count, self.tick)

    def close_frame(self, depth: int) -> None:
        """Ends a tick, and keeps enough to look `depth` ticks back."""
        self.tick = tick = self.tick + 1
        if len(self._sizes) == self._ring_length:
            self._double_ring()
        # A slab is let go with the last frame that wrote in it, so a frame may share nothing of an earlier slab's.
        size, lengths, is_short = _close_frame(
            self._world, depth > 0 and tick > 1, tick - 1 > self._slab_lists[0].since
        )
        self._sizes.append(size)
        self._changes += size
        while self.oldest_tick < tick - depth or not self.oldest_tick or self._changes > self._most_changes:
            self.oldest_tick += 1
            self._changes -= self._sizes.popleft()
        if is_short or not tick % _TICKS_BETWEEN_RELEASES:
            for slab_list, length in zip(self._slab_lists, lengths, strict=True):
                slab_list.advance(length, tick, self.oldest_tick)
        if size >= _LONG_FRAME and (is_short or not tick % _FRAMES_MAPPED_AHEAD):
            for slab_list, length in zip(self._slab_lists, lengths, strict=True):
                slab_list.map_ahead(length, _FRAMES_MAPPED_AHEAD - tick % _FRAMES_MAPPED_AHEAD)

    def skip(self, ticks: int, depth: int) -> None:
        """Ends that many ticks in which nothing changed. The open frame is empty."""
        self.tick = tick = self.tick + ticks
        self._history.open, self.oldest_tick = tick + 1, max(self.oldest_tick, tick - depth)
        self._sizes.extend([0] * min(ticks, depth))
        while len(self._sizes) > tick - self.oldest_tick:
            self._changes -= self._sizes.popleft()
        while len(self._sizes) > self._ring_length:
            self._double_ring()
        _empty_frames(self._world, min(ticks, self._ring_length))
        for slab_list in self._slab_lists:
            slab_list.advance(0, tick, self.oldest_tick)

    def _double_ring(self) -> None:
        # Each frame then lies in both halves, and one of the two is where the longer mask looks for it.
        self._history.frames = Span(np.tile(self._history.frames.array.view(np.uint8), 2).view(Frame.dtype))
        self._ring_length *= 2


def _new_slab(length: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """A large one is kept from having huge pages. On a virtual machine, one of those can take 3 ms to arrive."""
    if sys.platform != "linux" or length * dtype.itemsize < _MAPPED_FROM:
        return np.empty(length, dtype)
    pages = mmap.mmap(-1, length * dtype.itemsize, access=mmap.ACCESS_COPY)
    with suppress(OSError):  # A kernel may be built without them.
        pages.madvise(mmap.MADV_NOHUGEPAGE)
    return np.ndarray(length, dtype, pages)


@inlined
def _are_alike(entries: Span[Entry], others: Span[Entry]) -> bool:
    if len(entries) != len(others):
        return False
    differences = 0
    for place in range(len(entries)):
        differences |= view(Word, address_of(entries[place])).bits ^ view(Word, address_of(others[place])).bits
    return differences == 0


@entry
def _close_frame(world: World, keep: bool, may_share: bool) -> tuple[int, tuple[int, int, int, int, int], bool]:
    """Gives its count of entries, what it took of each slab, and whether one has too little left for the next."""
    history, latest = world.history, world.history.latest
    count, transforms, wakers = history.entry_count * keep, history.transform_count * keep, history.waker_count * keep
    history.open, entries, numbers = history.open + 1, count, count * history.dimensions
    closed, last = frame_at(history, history.open - 1), frame_at(history, history.open - 2)
    closed.entries = latest.entries.part(0, count)
    if may_share and _are_alike(closed.entries, last.entries):
        closed.entries, entries = last.entries, 0
    closed.positions, closed.radii = latest.positions.part(0, numbers), latest.radii.part(0, count)
    closed.transforms, closed.wakers = latest.transforms.part(0, transforms), latest.wakers.part(0, wakers)
    closed.channels, closed.oldest_link = latest.channels, latest.oldest_link
    latest.entries = latest.entries.part(entries, len(latest.entries))
    latest.positions = latest.positions.part(numbers, len(latest.positions))
    latest.radii = latest.radii.part(count, len(latest.radii))
    latest.transforms = latest.transforms.part(transforms, len(latest.transforms))
    latest.wakers = latest.wakers.part(wakers, len(latest.wakers))
    latest.channels, latest.oldest_link = 0, _NO_LINK
    history.entry_count, history.transform_count, history.waker_count = 0, 0, 0
    world.leg_count, world.time = 0, world.time + world.tick_seconds
    room = min(len(latest.entries), len(latest.positions) // history.dimensions, len(latest.radii))
    room = min(room, len(latest.transforms) // _TRANSFORMS_A_ROW, len(latest.wakers))
    return count, (entries, numbers, count, transforms, wakers), room < len(world.bodies)


@entry
def _empty_frames(world: World, count: int) -> None:
    """The latest closed ones."""
    history, latest = world.history, world.history.latest
    for number in range(history.open - count, history.open):
        frame = frame_at(history, number)
        frame.entries, frame.positions = latest.entries.part(0, 0), latest.positions.part(0, 0)
        frame.radii, frame.transforms = latest.radii.part(0, 0), latest.transforms.part(0, 0)
        frame.wakers, frame.channels, frame.oldest_link = latest.wakers.part(0, 0), 0, _NO_LINK
