"""An open websocket's writing half: back-pressure, pings and pongs, and closing. No method here waits."""

import asyncio
import socket
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, cast

from websockets.frames import CloseCode

from hitpoint_server.api.websocket.frames import (
    BINARY,
    FINAL,
    PING,
    PONG,
    TEXT,
    encode_close,
    encode_fragments,
    encode_frame,
)
from hitpoint_server.runtime.streams.message import Message

PING_SECONDS = 20.0
_LINGER_SECONDS = 30
"""How long a slow reader has to get to the message that says why it was closed."""
_FRAGMENT_BYTES = 2**18
"""A larger message goes out in fragments, as there is room, so that a pong needn't wait for the end of it."""
_MOST_UNSENT_BYTES = 2**20
"""In the operating system's buffer, where a pong can't overtake them."""


class Connection(asyncio.Protocol):
    """A subclass reads the frames. While it is open, it is one of `connections`, which the server shuts down."""

    __slots__ = (
        "_abort_timer",
        "_connections",
        "_is_closed",
        "_is_full",
        "_loop",
        "_ping_timer",
        "_pong",
        "_seems_alive",
        "_transport",
        "_waiting",
        "on_pong",
        "on_room",
    )

    def __init__(self, connections: set[Any]) -> None:
        self.on_room: Callable[[], None] | None = None
        self.on_pong: Callable[[bytes], None] | None = None
        self._connections, self._loop = connections, asyncio.get_running_loop()
        self._is_closed, self._is_full, self._seems_alive = True, False, True
        self._waiting: deque[Iterator[bytes]] = deque()
        """Frames for which the transport has no room yet."""
        self._pong = b""
        """The answer to the latest ping, if there was no room for it."""
        self._abort_timer: asyncio.TimerHandle | None = None

    @property
    def is_open(self) -> bool:
        return not self._is_closed and not self._transport.is_closing()

    def offer(self, message: Message) -> bool:
        """Writes it, if the socket is open and has room."""
        if self._is_full or self._is_closed or self._transport.is_closing():
            return False
        self.write(message)
        return True

    def write(self, message: Message) -> None:
        """Only while it is open."""
        opcode = BINARY if message.binary else TEXT
        for part in message.parts:
            if len(part) <= _FRAGMENT_BYTES and not self._waiting:
                self._transport.write(encode_frame(FINAL | opcode, part))
            else:
                self._waiting.append(encode_fragments(opcode, part, _FRAGMENT_BYTES))
                self._write_waiting()

    def ping(self, payload: bytes) -> None:
        """Does nothing unless the socket is open and has room."""
        if self.is_open and not self._is_full:
            self._transport.write(encode_frame(FINAL | PING, payload))

    def close(self, code: int, reason: str = "") -> None:
        """Sends all that was written, and then a close frame."""
        if not self.is_open:
            return
        self._is_closed = True
        while self._waiting:
            self._transport.write(b"".join(self._waiting.popleft()))
        self._transport.write(encode_close(code, reason))
        self._on_closed(code)
        # Closing with data unread would reset the connection, and the client might never see why.
        if not self._transport.is_closing():
            with suppress(OSError):  # The client has reset it already.
                self._transport.write_eof()
            self._transport.resume_reading()
        self.abort_in(_LINGER_SECONDS if self._transport.get_write_buffer_size() else 2)

    def abort_in(self, seconds: float) -> None:
        """A transport that is only closed waits for ever for a client that has stopped reading."""
        if self._abort_timer is None and self in self._connections:
            self._abort_timer = self._loop.call_later(seconds, self._transport.abort)

    def shutdown(self) -> None:
        """Uvicorn calls this when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()
        self._loop.call_later(1, self._transport.abort)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, self._is_closed = cast(asyncio.Transport, transport), False
        self._connections.add(self)
        self._ping_timer = self._loop.call_later(PING_SECONDS, self._keep_alive)
        if (option := getattr(socket, "TCP_NOTSENT_LOWAT", None)) is not None:
            with suppress(OSError):
                transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _MOST_UNSENT_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._waiting.clear()
        self._ping_timer.cancel()
        if self._abort_timer is not None:
            self._abort_timer.cancel()
        if not self._is_closed:
            self._is_closed = True
            self._on_closed(CloseCode.ABNORMAL_CLOSURE)

    def pause_writing(self) -> None:
        self._is_full = True

    def resume_writing(self) -> None:
        self._is_full, self._seems_alive = False, True
        pong, self._pong = self._pong, b""
        if pong and self.is_open:
            self._transport.write(pong)
        self._write_waiting()
        if self.on_room is not None:
            self.on_room()

    def _on_closed(self, code: int) -> None:
        """Called once, when either side closes or the connection is lost."""

    def _answer_ping(self, payload: bytes) -> None:
        """Pongs for a client that doesn't read would pile up, so only the latest waits (RFC 6455, section 5.5.3)."""
        pong = encode_frame(FINAL | PONG, payload)
        if self._is_full:
            self._pong = pong
        elif self.is_open:
            self._transport.write(pong)

    def _write_waiting(self) -> None:
        while self._waiting and not self._is_full and self.is_open:
            if (frame := next(self._waiting[0], None)) is None:
                self._waiting.popleft()
            else:
                self._transport.write(frame)

    def _keep_alive(self) -> None:
        """A slow reader gets to a ping late. So whatever it sends, and any room that it makes, counts as an answer."""
        if not self.is_open:
            self.abort_in(_LINGER_SECONDS)
        elif self._seems_alive or not self._transport.is_reading():
            self._seems_alive = False
            self._transport.write(encode_frame(FINAL | PING, b""))
            self._ping_timer = self._loop.call_later(PING_SECONDS, self._keep_alive)
        else:
            self._transport.abort()
