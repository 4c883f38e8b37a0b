"""A stream's outgoing messages: those that wait for the socket, and those sent that may have to be sent again."""

import time
from collections import deque
from typing import Any

_OVERHEAD_BYTES = 256
"""A parcel costs memory beyond its bytes, and that counts when parcels are many and small."""


class Parcel:
    """One message as it travels, in one part or several. Streams that share a view share their parcels."""

    __slots__ = ("binary", "parts", "seq", "size", "tick")

    def __init__(
        self, parts: list[bytes], binary: bool = False, tick: int | None = None, seq: int | None = None
    ) -> None:
        self.parts, self.binary, self.tick, self.seq = parts, binary, tick, seq
        self.size = _OVERHEAD_BYTES + (len(parts[0]) if len(parts) == 1 else sum(map(len, parts)))


class Backlog:
    def __init__(self, most_bytes: int, resume_seconds: float) -> None:
        self._most_bytes = most_bytes
        # A client may take as long to notice that its link is dead as it then has to come back.
        self._keep_seconds = 2 * resume_seconds
        self._waiting: deque[Parcel] = deque()
        self._sent: deque[tuple[Any, ...]] = deque()
        """Time, size, tick, seq, binary, and then the parts. The collector passes over plain tuples of plain values:
        as parcels, those of 200 players would take it several ticks to walk."""
        self.waiting_bytes = self._sent_bytes = 0
        self._forgotten_tick = self._forgotten_seq = 0

    @property
    def is_lagging(self) -> bool:
        """The reader is slow enough to go without stays and poses for now."""
        return self.waiting_bytes > self._most_bytes // 16

    @property
    def is_overflowing(self) -> bool:
        """One parcel alone is never too much: its reader has had no chance to take it."""
        if self.waiting_bytes <= self._most_bytes:
            return False
        return self.waiting_bytes - max(self._waiting[0].size, self._waiting[-1].size) > self._most_bytes

    @property
    def first_waiting(self) -> Parcel:
        return self._waiting[0]

    def put(self, parcel: Parcel) -> None:
        self._waiting.append(parcel)
        self.waiting_bytes += parcel.size

    def take(self) -> Parcel:
        parcel = self._waiting.popleft()
        self.waiting_bytes -= parcel.size
        return parcel

    def note_sent(self, parcel: Parcel) -> None:
        sent, now, size = self._sent, time.monotonic(), parcel.size
        sent.append((now, size, parcel.tick, parcel.seq, parcel.binary, *parcel.parts))
        self._sent_bytes += size
        too_old = now - self._keep_seconds
        while sent and (self._sent_bytes > self._most_bytes or sent[0][0] < too_old):
            size, tick, seq = sent.popleft()[1:4]
            self._sent_bytes -= size
            if tick is not None and tick > self._forgotten_tick:
                self._forgotten_tick = tick
            if seq is not None and seq > self._forgotten_seq:
                self._forgotten_seq = seq

    def can_rewind(self, tick: int, seq: int) -> bool:
        return tick >= self._forgotten_tick and seq >= self._forgotten_seq

    def rewind(self, tick: int, seq: int) -> set[int]:
        """Makes the ticks and replies after these wait again. Gives the `seq` of each reply that now waits."""
        sent = [Parcel(parts, binary, its_tick, its_seq) for _, _, its_tick, its_seq, binary, *parts in self._sent]
        missed = [parcel for parcel in sent if (parcel.tick or 0) > tick or (parcel.seq or 0) > seq]
        self._waiting.extendleft(reversed(missed))
        self.waiting_bytes += sum(parcel.size for parcel in missed)
        self._sent.clear()
        self._sent_bytes, self._forgotten_tick, self._forgotten_seq = 0, tick, seq
        return {parcel.seq for parcel in self._waiting if parcel.seq is not None}
