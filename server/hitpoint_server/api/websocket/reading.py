"""A websocket's reading half: it holds a client to the limits of its role, and hands over each message as it comes."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Any

from hitpoint_protocol.errors import HitpointError, TooLarge, TooMany
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.api.websocket.connection import Connection
from hitpoint_server.api.websocket.frames import BINARY, CLOSE, PING, PONG, TEXT, FrameError, FrameParser, close_code
from hitpoint_server.runtime.limits import BURST_SECONDS
from hitpoint_server.runtime.replication.replies import error_message
from hitpoint_server.runtime.scheduling.token_bucket import TokenBucket

EXTENSION = "hitpoint.socket"
"""The ASGI extension under which a route finds its socket."""

_SLICE_SECONDS = 0.001
"""Once one socket's messages have taken this long, the rest wait for the loop's next round."""

_MOST_DISCARDED_BYTES = 64 * 2**20
_FRAMES_BEFORE_HELLO = 240

_SLOWING_SECONDS = 0.1
"""How long a client that has sent too much goes unread."""

_MOST_SLOWINGS = 10
"""A client that is slowed this often in a row is flooding, and is closed. One more is forgiven each second."""

OnMessage = Callable[[bytes, bool], None]
"""It takes a message's bytes, and whether it is binary. Text stays bytes, for the JSON parser."""


class Closed(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class GuardedSocket(Connection):
    """It reads one message, the hello, and nothing more until `serve` says what its sender may send."""

    __slots__ = (
        "_discarded",
        "_frames",
        "_holds",
        "_on_message",
        "_parser",
        "_size_limit",
        "_slowings",
        "_unread",
        "_waited",
        "charge",
    )

    def __init__(self, connections: set[Any]) -> None:
        super().__init__(connections)
        self._size_limit, self._parser = "max_hello_bytes", FrameParser(2**16)
        self._frames: TokenBucket | None = TokenBucket(_FRAMES_BEFORE_HELLO, _FRAMES_BEFORE_HELLO)
        self._slowings = TokenBucket(0, 0)
        self._unread, self._discarded, self._holds = bytearray(), 0, 0
        self._on_message: OnMessage = self._take_hello
        self.charge: Callable[[float], None] = lambda _: None
        """Takes the seconds of each whole slice. Messages that come a few at a time cost too little to time."""
        self._waited: asyncio.Queue[tuple[bytes, bool] | Exception] = asyncio.Queue()
        """What the route waits for: the hello, and then the end."""

    def expect_hello(self, most_bytes: int) -> None:
        self._parser.most_bytes = most_bytes

    async def hello(self) -> tuple[bytes, bool]:
        if isinstance(message := await self._waited.get(), Exception):
            raise message
        return message

    async def serve(self, on_message: OnMessage, size_limit: str, most_bytes: int, rate: float = 0) -> None:
        """Until it raises `Closed`. `rate` is the messages that may come in a second, or 0 for any number."""
        self._on_message, self._size_limit, self._parser.most_bytes = on_message, size_limit, most_bytes
        self._frames = TokenBucket(rate, rate * BURST_SECONDS) if rate else None
        self._slowings = TokenBucket(1, _MOST_SLOWINGS)
        self._release()
        await self.hello()

    def hold(self) -> Callable[[], None]:
        """Stops reading, until the function that it gives is called."""
        self._holds += 1
        return self._release_soon

    def refuse(self, code: CloseCode, error: HitpointError) -> None:
        """Says why, and closes."""
        if self.is_open:
            self.write(error_message(error))
            self.close(code, error.detail)

    def fail(self, error: Exception) -> None:
        """Has `serve` raise it."""
        self.hold()
        self._waited.put_nowait(error)

    def data_received(self, data: bytes | bytearray) -> None:
        self._seems_alive = True
        if unread := self._unread:
            unread += data
            data = unread
        at, size, slice_ends = 0, len(data), 0.0
        try:
            while at < size and not self._holds and (frame := self._parser.parse(data, at)) is not None:
                opcode, payload, at = frame
                if self._frames is not None and not self._frames.take() and not self._slow_down(self._frames.rate):
                    break
                if at < size and perf_counter() > (slice_ends := slice_ends or perf_counter() + _SLICE_SECONDS):
                    self._loop.call_soon(self.hold())
                    self.charge(_SLICE_SECONDS)
                if TEXT <= opcode <= BINARY:
                    self._on_message(payload, opcode == BINARY)
                else:
                    self._take_control(opcode, payload)
        except FrameError as error:
            self._reject(error)
        except Exception as error:
            self.fail(error)
        if at < size or unread:
            self._keep_unread(data, at)

    def _take_hello(self, payload: bytes, binary: bool) -> None:
        self.hold()
        self._waited.put_nowait((payload, binary))

    def _keep_unread(self, data: bytes | bytearray, start: int) -> None:
        if self._is_closed:
            self._discarded += len(data) - start
            if self._discarded > _MOST_DISCARDED_BYTES:
                self._transport.abort()
            return
        if data is self._unread:
            del self._unread[:start]
        else:
            self._unread += memoryview(data)[start:]
        if self._holds and self.is_open:  # Only now that something waits, to save system calls.
            self._transport.pause_reading()

    def _take_control(self, opcode: int, payload: bytes) -> None:
        """A fragment of an unfinished message, needs nothing done."""
        if opcode == PING:
            self._answer_ping(payload)
        elif opcode == PONG and self.on_pong is not None:
            self.on_pong(payload)
        elif opcode == CLOSE:
            self.close(close_code(payload), payload[2:].decode())
            self._transport.close()

    def _on_closed(self, code: int) -> None:
        self._unread = bytearray()
        self.fail(Closed(code))

    def _release_soon(self) -> None:
        self._loop.call_soon(self._release)

    def _release(self) -> None:
        self._holds -= 1
        if not self._holds and self.is_open:
            self.data_received(b"")
            if not self._holds and self.is_open:
                self._transport.resume_reading()

    def _slow_down(self, rate: float) -> bool:
        """False if it has closed the socket instead."""
        if is_forgiven := self._slowings.take():
            self._loop.call_later(_SLOWING_SECONDS, self.hold())
        else:
            detail = f"more than max_player_messages, {rate:g}, kept coming in a second"
            self.refuse(CloseCode.TOO_MANY, TooMany("limit_exceeded", detail))
        return is_forgiven

    def _reject(self, error: FrameError) -> None:
        if error.code == CloseCode.TOO_LARGE:
            detail = f"the message is larger than {self._size_limit}, {self._parser.most_bytes}"
            self.refuse(CloseCode.TOO_LARGE, TooLarge("limit_exceeded", detail))
        else:
            self.close(error.code, error.reason)
