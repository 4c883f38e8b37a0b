"""A stream's messages that wait for its socket."""

from collections import deque

from hitpoint_server.runtime.parcel import Parcel


class Backlog:
    __slots__ = ("_most_bytes", "_waiting", "waiting_bytes")

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._waiting: deque[Parcel] = deque()
        self.waiting_bytes = 0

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

    def put_first(self, parcels: list[Parcel]) -> None:
        self._waiting.extendleft(reversed(parcels))
        self.waiting_bytes += sum(parcel.size for parcel in parcels)

    def waiting_replies(self) -> set[int]:
        """The `seq` of each."""
        return {parcel.seq for parcel in self._waiting if parcel.seq is not None}
