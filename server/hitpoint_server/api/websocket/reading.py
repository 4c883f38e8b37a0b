"""A websocket's reading half: it holds a client to the limits of its role, and hands its messages to the route."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import Any

from hitpoint_protocol.errors import HitpointError, TooLarge, TooMany
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.api.websocket.connection import Connection
from hitpoint_server.api.websocket.frames import BINARY, CLOSE, PING, TEXT, FrameError, FrameParser, close_code
from hitpoint_server.runtime.limits import BURST_SECONDS
from hitpoint_server.runtime.replication.replies import error_message
from hitpoint_server.runtime.scheduling.clock import Schedule
from hitpoint_server.runtime.scheduling.token_bucket import TokenBucket

EXTENSION = "hitpoint.socket"
"""The ASGI extension under which a route finds its socket."""
AT_ONCE_SECONDS = 0.001
"""Once one socket's messages have taken this long, the rest wait, so that other sockets get their turn."""

_MOST_DISCARDED_BYTES = 64 * 2**20
_FRAMES_BEFORE_HELLO = 240
_SLOWING_SECONDS = 0.1
"""How long a client that has sent too much goes unread."""
_MOST_SLOWINGS = 10
"""A client that is slowed this often in a row is flooding, and is closed. One more is forgiven each second."""


class Closed(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class GuardedSocket(Connection):
    """It reads one message, the hello, and nothing more until `allow` says what its sender may send."""

    __slots__ = (
        "_arrival",
        "_discarded",
        "_frames",
        "_inbox",
        "_is_admitted",
        "_is_parsing",
        "_is_paused",
        "_parser",
        "_schedule",
        "_size_limit",
        "_slowings",
        "_take_at_once",
        "_unread",
    )

    def __init__(self, connections: set[Any]) -> None:
        super().__init__(connections)
        self._schedule = Schedule.of_running_loop()
        self._size_limit, self._parser = "max_hello_bytes", FrameParser(2**16)
        self._frames: TokenBucket | None = TokenBucket(_FRAMES_BEFORE_HELLO, _FRAMES_BEFORE_HELLO)
        self._slowings = TokenBucket(1, _MOST_SLOWINGS)
        self._is_admitted, self._is_parsing, self._is_paused = False, True, False
        self._unread, self._discarded = bytearray(), 0
        self._inbox: deque[tuple[bytes, bool] | Exception] = deque()
        self._arrival = asyncio.Event()
        self._take_at_once: Callable[[bytes, bool], bool] | None = None
        """Set only while the route waits and the inbox is empty, so that no message overtakes another."""

    def expect_hello(self, most_bytes: int) -> None:
        self._parser.most_bytes = most_bytes

    def allow(self, size_limit: str, most_bytes: int, messages_a_second: float = 0) -> None:
        self._size_limit, self._parser.most_bytes, self._is_admitted = size_limit, most_bytes, True
        self._frames = TokenBucket(messages_a_second, messages_a_second * BURST_SECONDS) if messages_a_second else None
        self._go_on_parsing()

    @property
    def has_more_to_read(self) -> bool:
        return bool(self._inbox)

    async def next_message(self, take_at_once: Callable[[bytes, bool], bool] | None = None) -> tuple[bytes, bool]:
        """Its bytes, and whether it is binary. While this waits, each is first offered to `take_at_once`.

        That saves waking a task, which costs as much as a player's move does. Text stays bytes, for the JSON parser.
        """
        if not self._inbox:
            self._take_at_once = take_at_once
            self._arrival.clear()
            try:
                await self._arrival.wait()
            finally:
                self._take_at_once = None
        if isinstance(message := self._inbox.popleft(), Exception):
            raise message
        if not self._inbox and self._is_parsing:
            self._resume_reading()
        if perf_counter() > self._schedule.impatient_at:
            self._schedule.cut_in()
        return message

    def refuse(self, code: CloseCode, error: HitpointError) -> None:
        """Says why, and closes."""
        if self.is_open:
            self.write(error_message(error))
            self.close(code, error.detail)

    def data_received(self, data: bytes | bytearray) -> None:
        if (started := perf_counter()) > self._schedule.impatient_at:
            self._schedule.cut_in()
            started = perf_counter()
        self._seems_alive = True
        if unread := self._unread:
            unread += data
            data = unread
        at, size = 0, len(data)
        try:
            while at < size and self._is_parsing and (frame := self._parser.parse(data, at)) is not None:
                is_in_time = not at or perf_counter() < started + AT_ONCE_SECONDS
                opcode, payload, at = frame
                if self._frames is not None and not self._frames.take():
                    self._slow_down(self._frames.rate)
                if self._is_closed:
                    break
                if not TEXT <= opcode <= BINARY:
                    self._take_control(opcode, payload)
                else:
                    if at < size:
                        self.hold_writes()
                    take = self._take_at_once
                    if take is None or not is_in_time or not take(payload, opcode == BINARY):
                        self._put((payload, opcode == BINARY))
        except FrameError as error:
            self._fail(error)
        except Exception as error:  # The route raises it, as if it had taken the message itself.
            self._is_parsing = False
            self._put(error)
        if self._held is not None:
            self.release_writes()
        if at < size or unread:
            self._keep_unread(data, at)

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
        if not self._is_parsing:
            self._pause_reading()

    def _take_control(self, opcode: int, payload: bytes) -> None:
        """A pong, or a fragment of an unfinished message, needs nothing done."""
        if opcode == PING:
            self._answer_ping(payload)
        elif opcode == CLOSE:
            self.close(close_code(payload), payload[2:].decode())
            self._transport.close()

    def _put(self, message: tuple[bytes, bool] | Exception) -> None:
        """Reading stops only once a second message waits, to save system calls."""
        self._take_at_once = None
        self._inbox.append(message)
        self._arrival.set()
        if not self._is_admitted:
            self._is_parsing = False
        if len(self._inbox) > 1:
            self._pause_reading()

    def _on_closed(self, code: int) -> None:
        self._is_parsing, self._unread = False, bytearray()
        self._put(Closed(code))

    def _pause_reading(self) -> None:
        if not self._is_paused and self.is_open:
            self._is_paused = True
            self._transport.pause_reading()

    def _resume_reading(self) -> None:
        if self._is_paused and self.is_open:
            self._is_paused, self._seems_alive = False, True
            self._transport.resume_reading()

    def _slow_down(self, rate: float) -> None:
        if self._is_admitted and self._slowings.take():
            self._is_parsing = False
            self._pause_reading()
            self._loop.call_later(_SLOWING_SECONDS, self._go_on_parsing)
        else:
            detail = f"more than max_player_messages, {rate:g}, kept coming in a second"
            self.refuse(CloseCode.TOO_MANY, TooMany("limit_exceeded", detail))

    def _go_on_parsing(self) -> None:
        self._is_parsing = self.is_open
        self._resume_reading()
        if self._unread:
            self.data_received(b"")

    def _fail(self, error: FrameError) -> None:
        if error.code == CloseCode.TOO_LARGE:
            detail = f"the message is larger than {self._size_limit}, {self._parser.most_bytes}"
            self.refuse(CloseCode.TOO_LARGE, TooLarge("limit_exceeded", detail))
        else:
            self.close(error.code, error.reason)
