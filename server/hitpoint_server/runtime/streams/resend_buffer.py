"""The resend buffer: the ticks and replies that a stream has been sent, for as long as a resume may ask for them.

Small ones are copied into pages. As an object each, those of 200 players would cost the garbage collector many ticks.
"""

import struct
import time
from collections import deque
from collections.abc import Iterator
from typing import Any

from hitpoint_server.runtime.streams.message import Message

_PAGE_BYTES = 2**14
_FEWEST_PAGES = 16
"""Pages are forgotten whole, so each is a small share of the bound."""
_ENTRY = struct.Struct("qq?I")
"""Tick, seq, whether it is binary, and the length of the message that follows."""
_ENTRY_BYTES = _ENTRY.size


class ResendBuffer:
    __slots__ = (
        "_filed",
        "_filed_bytes",
        "_forgotten_seq",
        "_forgotten_tick",
        "_keep_seconds",
        "_last_seq",
        "_last_tick",
        "_most_filed_bytes",
        "_page",
        "_page_bytes",
        "_page_size",
        "_written",
    )

    def __init__(self, most_bytes: int, keep_seconds: float) -> None:
        self._page_bytes = min(_PAGE_BYTES, most_bytes // _FEWEST_PAGES)
        self._most_filed_bytes, self._keep_seconds = most_bytes - self._page_bytes, keep_seconds
        self._page, self._written = bytearray(), 0
        self._page_size = 0
        """Of the page's messages as messages. That is what they weigh in the backlog that a resume puts them in."""
        self._filed: deque[tuple[Any, ...]] = deque()
        """Time, size, and the highest tick and seq so far. Then a page, or None and a message's fields.

        The collector passes over plain tuples of plain values, once it has seen them."""
        self._filed_bytes = self._last_tick = self._last_seq = self._forgotten_tick = self._forgotten_seq = 0

    def add(self, message: Message) -> None:
        tick, seq, parts = message.tick or 0, message.seq or 0, message.parts
        if not (tick or seq):
            return
        length = len(parts[0])
        is_copied = message.size <= self._page_bytes // 4 and len(parts) == 1 and not message.is_shared
        if self._page_size + message.size > self._page_bytes or not is_copied:
            self._turn_page()
        if tick > self._last_tick:
            self._last_tick = tick
        if seq > self._last_seq:
            self._last_seq = seq
        if not is_copied:
            self._file(message.size, None, tick, seq, message.binary, *parts)
            return
        if not self._page:
            self._page = bytearray(self._page_bytes)
        _ENTRY.pack_into(self._page, self._written, tick, seq, message.binary, length)
        start = self._written + _ENTRY_BYTES
        self._page[start : start + length], self._written = parts[0], start + length
        self._page_size += message.size

    def has_all_after(self, tick: int, seq: int) -> bool:
        return tick >= self._forgotten_tick and seq >= self._forgotten_seq

    def take_after(self, tick: int, seq: int) -> list[Message]:
        """The ticks and replies after these, in the order that they were sent. It then starts afresh from there."""
        missed = [
            Message(parts, binary, its_tick or None, its_seq or None)
            for its_tick, its_seq, binary, *parts in self._entries()
            if its_tick > tick or its_seq > seq
        ]
        self._filed.clear()
        self._written = self._page_size = self._filed_bytes = self._last_tick = self._last_seq = 0
        self._forgotten_tick, self._forgotten_seq = tick, seq
        return missed

    def _entries(self) -> Iterator[tuple[Any, ...]]:
        for _, _, _, _, page, *fields in self._filed:
            yield from [tuple(fields)] if page is None else _read(page)
        yield from _read(bytes(self._page[: self._written]))

    def _turn_page(self) -> None:
        """Files what it holds. The page itself is written over again."""
        if self._written:
            self._file(self._page_size, bytes(memoryview(self._page)[: self._written]))
            self._written = self._page_size = 0

    def _file(self, size: int, page: bytes | None, *fields: Any) -> None:
        filed, now = self._filed, time.monotonic()
        filed.append((now, size, self._last_tick, self._last_seq, page, *fields))
        self._filed_bytes += size
        while filed and (self._filed_bytes > self._most_filed_bytes or filed[0][0] < now - self._keep_seconds):
            size, tick, seq = filed.popleft()[1:4]
            self._filed_bytes -= size
            self._forgotten_tick, self._forgotten_seq = max(self._forgotten_tick, tick), max(self._forgotten_seq, seq)


def _read(page: bytes) -> Iterator[tuple[int, int, bool, bytes]]:
    end = 0
    while end < len(page):
        tick, seq, binary, length = _ENTRY.unpack_from(page, end)
        start, end = end + _ENTRY_BYTES, end + _ENTRY_BYTES + length
        yield tick, seq, binary, page[start:end]
