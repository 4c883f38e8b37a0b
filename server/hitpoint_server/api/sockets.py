"""Uvicorn's websocket, with what ASGI can't say: a write that never waits, limits by role, and a close that ends."""

import struct
import time
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]

from hitpoint_protocol.errors import HitpointError, TooLarge, TooMany
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.api.allowance import Allowance
from hitpoint_server.runtime.clock import Schedule
from hitpoint_server.runtime.news.answers import error_message
from hitpoint_server.runtime.parcel import Parcel

EXTENSION = "hitpoint.socket"
AT_ONCE_SECONDS = 0.001
"""Once one socket's messages have taken this long, the rest wait, so that other sockets get their turn."""

_WHOLE_TEXT, _WHOLE_BINARY, _MASKED = 0x81, 0x82, 0x80
_LENGTH_BYTES = {126: 2, 127: 8}
_MASK_BYTES = 4
_short_header, _middling_header, _long_header = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))
_MOST_JOINED_BYTES = 2**14
"""Up to here, copying a message behind its header is quicker than writing the two apart."""
_LONGEST_REASON = 123
_LINGER_SECONDS = 30
"""How long a slow reader has to get to the message that says why it was closed."""
_MOST_DISCARDED_BYTES = 64 * 2**20


class Closed(Exception):
    def __init__(self, code: int) -> None:
        self.code = code


class GuardedSocket(WebSocketsSansIOProtocol):
    """It reads one message, the hello, and nothing more until `allow` says what its sender may send."""

    __slots__ = (
        "_admitted",
        "_allowance",
        "_discarded",
        "_has_spoken",
        "_held",
        "_is_full",
        "_most_bytes",
        "_partial_bytes",
        "_paused_at",
        "_schedule",
        "_size_limit",
        "_take_at_once",
        "_unread",
        "on_room",
    )

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.on_room: Callable[[], None] | None = None
        self._size_limit, self._most_bytes = "max_hello_bytes", 2**16
        self._paused_at, self._schedule = time.monotonic(), Schedule.of_running_loop()
        self._allowance: Allowance | None = Allowance(240, self._paused_at)
        self._admitted = self._has_spoken = self._is_full = False
        self._unread = bytearray()
        self._held: bytearray | None = None
        self._partial_bytes = self._discarded = 0
        self._take_at_once: Callable[[bytes, bool], bool] | None = None

    def expect_hello(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes

    def allow(self, size_limit: str, most_bytes: int, messages_a_second: float = 0) -> None:
        self._size_limit, self._most_bytes, self._admitted = size_limit, most_bytes, True
        for_hello, self._allowance = self._allowance, None
        if messages_a_second and for_hello is not None:
            self._allowance = Allowance(messages_a_second, for_hello.counted_at)
            self._allowance.excuse(time.monotonic() - for_hello.counted_at)  # Nothing has been read since the hello.
        if self.read_paused and not self.disconnected:
            self.read_paused = False
            self.transport.resume_reading()
        if self._unread and not self.disconnected:
            self.data_received(b"")

    @property
    def is_open(self) -> bool:
        return self.handshake_complete and not self.close_sent and not self.transport.is_closing()

    @property
    def has_more_to_read(self) -> bool:
        return not self.queue.empty()

    async def next_message(self, take_at_once: Callable[[bytes, bool], bool] | None = None) -> tuple[bytes, bool]:
        """Its bytes, and whether it is binary. While this waits, each is first offered to `take_at_once`.

        That saves waking a task, which costs as much as a player's move does.
        """
        self._take_at_once, was_paused = take_at_once, self.read_paused
        try:
            message: Any = await self.receive()
        finally:
            self._take_at_once = None
        if was_paused and not self.read_paused and self._allowance is not None:
            self._allowance.excuse(time.monotonic() - self._paused_at)
        if isinstance(message, Exception):
            raise message
        if isinstance(message, dict):
            raise Closed(message["code"])
        if time.monotonic() > self._schedule.impatient_at:
            self._schedule.cut_in()
        data, binary = message
        return data, binary

    def write(self, parcel: Parcel) -> None:
        """Only while it is open. The library would copy the whole payload to put a header before it."""
        opening = _WHOLE_BINARY if parcel.binary else _WHOLE_TEXT
        for part in parcel.parts:
            if (length := len(part)) < 126:
                header = _short_header(opening, length)
            elif length < 2**16:
                header = _middling_header(opening, 126, length)
            else:
                header = _long_header(opening, 127, length)
            if (held := self._held) is not None and len(held) + length <= _MOST_JOINED_BYTES:
                held += header + part
            elif held is None and length <= _MOST_JOINED_BYTES:
                self.transport.write(header + part)
            else:
                self.release_writes()
                self.transport.writelines((header, part))

    def hold_writes(self) -> None:
        """Until the loop's next round at the latest. The replies to messages that piled up then share a system call.

        So catching up costs less than keeping up does.
        """
        if self._held is None:
            self._held = bytearray()
            self.loop.call_soon(self.release_writes)

    def release_writes(self) -> None:
        held, self._held = self._held, None
        if held and self.is_open:
            self.transport.write(held)

    def offer(self, parcel: Parcel) -> bool:
        if self._is_full or self.close_sent or self.transport.is_closing():
            return False
        self.write(parcel)
        return True

    def refuse(self, code: CloseCode, error: HitpointError) -> None:
        if not self.is_open:
            return
        self.release_writes()
        self.write(error_message(error))
        self.conn.fail(code, error.detail.encode()[:_LONGEST_REASON].decode(errors="ignore"))
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent, self.frames, self._unread = True, [], bytearray()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code, "reason": ""})
        # Closing with data unread would reset the connection, and the client might never see why.
        self.transport.write_eof()
        self.transport.resume_reading()
        self.abort_in(_LINGER_SECONDS if self.transport.get_write_buffer_size() else 2)

    def abort_in(self, seconds: float) -> None:
        """A transport that is only closed waits for ever for a client that has stopped reading."""
        if not self.disconnected and self.close_timer is None:
            self.stop_keepalive()
            self.close_timer = self.loop.call_later(seconds, self.transport.abort)

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"socket": self}

    def data_received(self, data: bytes) -> None:
        if time.monotonic() > self._schedule.impatient_at:
            self._schedule.cut_in()
        if self.close_sent:
            self._discarded += len(data)
            if self._discarded > _MOST_DISCARDED_BYTES:
                self.transport.abort()
        elif unread := self._unread:
            unread += data
            del unread[: self._read_frames(unread)]
        elif self._take_at_once is not None and not self.frames and (mask_at := _mask_of_lone_message(data)):
            if (length := len(data) - mask_at - _MASK_BYTES) > self._most_bytes:
                self._refuse_size()
            elif self._admits(length):
                message = apply_mask(data[mask_at + _MASK_BYTES :], data[mask_at : mask_at + _MASK_BYTES])
                self._deliver(message, data[0] == _WHOLE_BINARY, True)
        elif not self.handshake_initiated:
            super().data_received(data)  # Uvicorn hands over the request alone.
        elif (used := self._read_frames(data)) < len(data):
            self._unread += memoryview(data)[used:]

    def handle_text(self, event: Any) -> None:
        if self._admits(len(event.data)):
            super().handle_text(event)

    def handle_bytes(self, event: Any) -> None:
        if self._admits(len(event.data)):
            super().handle_bytes(event)

    def handle_cont(self, event: Any) -> None:
        if self._admits(len(event.data)):
            super().handle_cont(event)

    def handle_ping(self) -> None:
        pong = b"".join(self.conn.data_to_send())
        # Pongs for a client that doesn't read would pile up without bound.
        if self._admits(0) and self.writable.is_set():
            self.transport.write(pong)

    def handle_pong(self, event: Any) -> None:
        if self._admits(0):
            super().handle_pong(event)

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        self._deliver(data, self.curr_msg_data_type == "bytes", at_once=False)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._is_full = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self._is_full = False
        if self.on_room is not None:
            self.on_room()

    def keepalive_timeout(self) -> None:
        self.transport.abort()

    def shutdown(self) -> None:
        self.release_writes()
        super().shutdown()
        self.abort_in(1)

    def _read_frames(self, data: bytes | bytearray) -> int:
        """Gives the bytes that it used. RFC 6455, section 5.2, has the layout.

        A message in one frame is unmasked here, in a fraction of the library's time. It gets all other frames.
        """
        start, started = 0, time.monotonic()
        while start + 2 <= len(data) and not self.close_sent:
            if self._has_spoken and not self._admitted:
                self._pause()
                break
            opening, length, mask_at = data[start], data[start + 1] - _MASKED, start + 2
            if length < 0:
                self._leave_to_library(data[start:])  # It fails the connection.
                return len(data)
            if length in _LENGTH_BYTES:
                mask_at += _LENGTH_BYTES[length]
                length = int.from_bytes(data[start + 2 : mask_at]) if mask_at <= len(data) else 0
            if self._partial_bytes + length > self._most_bytes:
                self._refuse_size()
                break
            payload_at = mask_at + _MASK_BYTES
            if (end := payload_at + length) > len(data):
                break
            if opening not in (_WHOLE_TEXT, _WHOLE_BINARY) or self.frames or not self.is_open:
                self._leave_to_library(data[start:end])
            elif self._admits(length):
                if end < len(data):
                    self.hold_writes()
                message = apply_mask(memoryview(data)[payload_at:end], data[mask_at:payload_at])
                at_once = not start or time.monotonic() < started + AT_ONCE_SECONDS
                self._deliver(message, opening == _WHOLE_BINARY, at_once)
            start = end
        self.release_writes()
        return start

    def _leave_to_library(self, frames: bytes | bytearray) -> None:
        self.release_writes()  # It may answer with a close.
        super().data_received(bytes(frames))

    def _deliver(self, data: bytes, binary: bool, at_once: bool) -> None:
        """Text stays bytes, for the parser. Reading stops only once a second message waits, to save system calls."""
        self._has_spoken, self._partial_bytes = True, 0
        message: Any = data, binary
        try:
            if at_once and self._take_at_once is not None and self.queue.empty() and self._take_at_once(data, binary):
                return
        except Exception as error:
            message = error
        self.queue.put_nowait(message)
        if self.queue.qsize() > 1:
            self._pause()

    def _pause(self) -> None:
        if not self.read_paused:
            self.read_paused, self._paused_at = True, time.monotonic()
            self.transport.pause_reading()

    def _admits(self, size: int) -> bool:
        """Counts a frame against the limits."""
        self._partial_bytes += size
        if (allowance := self._allowance) is not None and not allowance.spend(time.monotonic()):
            detail = f"more than max_player_messages, {allowance.rate:g}, came in a second"
            self.refuse(CloseCode.TOO_MANY, TooMany("limit_exceeded", detail))
        return not self.close_sent

    def _refuse_size(self) -> None:
        detail = f"the message is larger than {self._size_limit}, {self._most_bytes}"
        self.refuse(CloseCode.TOO_LARGE, TooLarge("limit_exceeded", detail))


def _mask_of_lone_message(data: bytes) -> int:
    """Most reads are exactly one short message, in one frame. For those it gives the mask's place, and otherwise 0."""
    if (size := len(data)) < 8 or not _WHOLE_TEXT <= data[0] <= _WHOLE_BINARY:
        return 0
    if (length := data[1] - _MASKED) < 126:
        return 2 if size == 6 + length else 0
    return 4 if length == 126 and size == 8 + (data[2] << 8 | data[3]) else 0
