"""A stream's messages that wait for its socket."""

from collections import deque
from collections.abc import Iterator

from hitpoint_server.runtime.streams.message import Message


class Backlog:
    __slots__ = ("_most_bytes", "_waiting", "waiting_bytes")

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._waiting: deque[Message] = deque()
        self.waiting_bytes = 0

    def __iter__(self) -> Iterator[Message]:
        return iter(self._waiting)

    @property
    def is_lagging(self) -> bool:
        """The reader is slow enough to go without stays and poses for now."""
        return self.waiting_bytes > self._most_bytes // 16

    @property
    def is_overflowing(self) -> bool:
        """One message alone is never too much: its reader has had no chance to take it."""
        if self.waiting_bytes <= self._most_bytes:
            return False
        return self.waiting_bytes - max(self._waiting[0].size, self._waiting[-1].size) > self._most_bytes

    @property
    def first_waiting(self) -> Message:
        return self._waiting[0]

    def put(self, message: Message) -> None:
        self._waiting.append(message)
        self.waiting_bytes += message.size

    def take(self) -> Message:
        message = self._waiting.popleft()
        self.waiting_bytes -= message.size
        return message

    def put_first(self, messages: list[Message]) -> None:
        self._waiting.extendleft(reversed(messages))
        self.waiting_bytes += sum(message.size for message in messages)

    def make_room_for_all(self) -> None:
        """What is waiting fitted the bound in another encoding, so the bound is raised if it has to be."""
        self._most_bytes = max(self._most_bytes, 2 * self.waiting_bytes)

    def waiting_replies(self) -> set[int]:
        """The `seq` of each."""
        return {message.seq for message in self._waiting if message.seq is not None}
