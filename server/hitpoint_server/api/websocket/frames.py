"""Websocket frames as a server reads and writes them (RFC 6455, section 5), with no I/O.

The websockets library takes several times as long for a player's message. This parser is fuzzed against it.
"""

import struct
from collections.abc import Iterator

from websockets.exceptions import ProtocolError
from websockets.frames import Close, CloseCode, apply_mask  # type: ignore[attr-defined]

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0x0, 0x1, 0x2, 0x8, 0x9, 0xA
FINAL = 0x80
"""In a frame's first byte, with the opcode: it is the last frame of its message."""
MOST_CONTROL_BYTES = 125

_MASKED = 0x80
_WHOLE_TEXT, _WHOLE_BINARY = FINAL | TEXT, FINAL | BINARY
_FIRST_FRAMES = frozenset((TEXT, BINARY, _WHOLE_TEXT, _WHOLE_BINARY))
_LATER_FRAMES = frozenset((CONTINUATION, FINAL | CONTINUATION))
_CONTROL_FRAMES = frozenset((FINAL | CLOSE, FINAL | PING, FINAL | PONG))
_short_header, _medium_header, _long_header = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class FrameError(Exception):
    """The connection has to be closed with this code."""

    def __init__(self, code: int, reason: str) -> None:
        self.code, self.reason = code, reason


class FrameParser:
    """Checks and unmasks a client's frames, and joins the fragments of a message."""

    __slots__ = ("_fragments", "_opcode", "most_bytes")

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        """Of one message. A larger one is refused by its header, before it has been received."""
        self._opcode = CONTINUATION
        """TEXT or BINARY while a message is unfinished."""
        self._fragments = bytearray()

    def parse(self, data: bytes | bytearray, start: int) -> tuple[int, bytes, int] | None:
        """The opcode, payload and end of the frame at `start`, or None if it isn't all there.

        A message's last frame gives the whole message. Its earlier ones give CONTINUATION and no payload.
        """
        if (mask_at := start + 2) > (size := len(data)):
            return None
        first, length = data[start], data[start + 1] - _MASKED
        if length > 125:
            if (mask_at := mask_at + (2 if length == 126 else 8)) > size:
                return None
            length = int.from_bytes(data[start + 2 : mask_at])
        is_whole = _WHOLE_TEXT <= first <= _WHOLE_BINARY and not self._opcode
        if not (is_whole and 0 <= length <= self.most_bytes):
            self._check_header(first, length)
        payload_at = mask_at + 4
        if (end := payload_at + length) > size:
            return None
        opcode, payload = first & 0xF, apply_mask(data[payload_at:end], data[mask_at:payload_at])
        if not is_whole and opcode < CLOSE:
            opcode, payload = self._join(first, payload)
        if opcode == TEXT and not payload.isascii():
            _check_text(payload)
        return opcode, payload, end

    def _check_header(self, first: int, length: int) -> None:
        if length < 0:
            raise FrameError(CloseCode.PROTOCOL_ERROR, "a client's frames must be masked")
        if first in _CONTROL_FRAMES:
            if length > MOST_CONTROL_BYTES:
                raise FrameError(CloseCode.PROTOCOL_ERROR, "a control frame is too long")
        elif first not in (_LATER_FRAMES if self._opcode else _FIRST_FRAMES):
            raise FrameError(CloseCode.PROTOCOL_ERROR, f"a frame that starts with {first:#04x} can't come here")
        elif len(self._fragments) + length > self.most_bytes:
            raise FrameError(CloseCode.MESSAGE_TOO_BIG, "the message is too large")

    def _join(self, first: int, fragment: bytes) -> tuple[int, bytes]:
        self._opcode = self._opcode or first
        self._fragments += fragment
        if not first & FINAL:
            return CONTINUATION, b""
        message = self._opcode, bytes(self._fragments)
        self._opcode, self._fragments = CONTINUATION, bytearray()
        return message


def _check_text(text: bytes) -> None:
    try:
        text.decode()
    except UnicodeDecodeError as error:
        raise FrameError(CloseCode.INVALID_DATA, f"the text isn't UTF-8, at byte {error.start}") from None


def close_code(payload: bytes) -> int:
    """The code in a close frame's payload, which is 1005 if it has none."""
    try:
        return Close.parse(payload).code
    except ProtocolError as error:
        raise FrameError(CloseCode.PROTOCOL_ERROR, str(error)) from None
    except UnicodeDecodeError:
        raise FrameError(CloseCode.INVALID_DATA, "the reason for closing isn't UTF-8") from None


def encode_frame(first: int, payload: bytes | memoryview) -> bytes:
    if (length := len(payload)) < 126:
        return _short_header(first, length) + payload
    if length < 2**16:
        return _medium_header(first, 126, length) + payload
    return _long_header(first, 127, length) + payload


def encode_fragments(opcode: int, message: bytes, fragment_bytes: int) -> Iterator[bytes]:
    view = memoryview(message)
    for start in range(0, len(view), fragment_bytes):
        end = start + fragment_bytes
        yield encode_frame((CONTINUATION if start else opcode) | (FINAL if end >= len(view) else 0), view[start:end])


def encode_close(code: int, reason: str) -> bytes:
    """A long reason is cut, between two characters."""
    text = reason.encode()[: MOST_CONTROL_BYTES - 2].decode(errors="ignore").encode()
    return encode_frame(FINAL | CLOSE, b"" if code == CloseCode.NO_STATUS_RCVD else code.to_bytes(2) + text)
