"""The resend buffer: the ticks and replies that a stream has been sent, for as long as a resume may ask for them."""

import time
from collections import deque
from typing import Any

from hitpoint_server.runtime.streams.message import Message

_PAGE_BYTES = 2**14
_FEWEST_PAGES = 16
"""Pages are forgotten whole, so each is a small share of the bound."""


class ResendBuffer:
    """A page is a flat run of each message's tick, seq, `binary` and bytes.

    As an object each, the messages of 200 players would cost the garbage collector many ticks.
    """

    __slots__ = (
        "_filed",
        "_filed_bytes",
        "_forgotten",
        "_keep_seconds",
        "_most_bytes",
        "_page",
        "_page_bytes",
        "_room",
    )

    def __init__(self, most_bytes: int, keep_seconds: float) -> None:
        self._room = self._page_bytes = min(_PAGE_BYTES, most_bytes // _FEWEST_PAGES)
        self._most_bytes, self._keep_seconds = most_bytes - self._page_bytes, keep_seconds
        self._page: list[Any] = []
        self._filed: deque[tuple[float, int, tuple[Any, ...]]] = deque()
        """The time, the size of its messages, and the page."""
        self._filed_bytes, self._forgotten = 0, (0, 0)
        """The highest tick and seq that it no longer has."""

    def add(self, message: Message) -> None:
        if message.tick or message.seq:
            parts = message.parts
            self._page += message.tick or 0, message.seq or 0, message.binary, parts[0] if len(parts) == 1 else parts
            self._room -= message.size
            if self._room < 0:
                self._file_page()

    def has_all_after(self, tick: int, seq: int) -> bool:
        return tick >= self._forgotten[0] and seq >= self._forgotten[1]

    def take_after(self, tick: int, seq: int) -> list[Message]:
        """The ticks and replies after these, in the order that they were sent. It then starts afresh from there."""
        fields = iter([*(field for _, _, page in self._filed for field in page), *self._page])
        missed = [
            Message(parts if isinstance(parts, list) else [parts], binary, its_tick or None, its_seq or None)
            for its_tick, its_seq, binary, parts in zip(fields, fields, fields, fields, strict=True)
            if its_tick > tick or its_seq > seq
        ]
        self._filed.clear()
        self._page, self._room, self._filed_bytes, self._forgotten = [], self._page_bytes, 0, (tick, seq)
        return missed

    def _file_page(self) -> None:
        filed, now, size = self._filed, time.monotonic(), self._page_bytes - self._room
        filed.append((now, size, tuple(self._page)))
        self._page, self._room, self._filed_bytes = [], self._page_bytes, self._filed_bytes + size
        while filed and (self._filed_bytes > self._most_bytes or filed[0][0] < now - self._keep_seconds):
            _, size, page = filed.popleft()
            self._filed_bytes -= size
            self._forgotten = max(self._forgotten[0], *page[::4]), max(self._forgotten[1], *page[1::4])
