"""The server's own frame parser, fuzzed against the websockets library."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.frames import Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from hitpoint_server.api.websocket.frames import CLOSE, CONTINUATION, FrameError, FrameParser, close_code

MOST_BYTES = 300
FIRST_BYTES = st.sampled_from([0x81, 0x82, 0x01, 0x02, 0x00, 0x80, 0x89, 0x8A, 0x88] * 4) | st.integers(0, 255)
PAYLOADS = st.text(max_size=80).map(str.encode) | st.binary(max_size=320) | st.just(b"\x03\xe8bye")


@st.composite
def frames(draw):
    first, payload, mask = draw(FIRST_BYTES), draw(PAYLOADS), draw(st.binary(min_size=4, max_size=4))
    flag = draw(st.sampled_from([0x80] * 30 + [0]))
    width = draw(st.sampled_from([0, 0, 2, 8] if len(payload) < 126 else [2, 8]))
    length = bytes([flag | {0: len(payload), 2: 126, 8: 127}[width]]) + (len(payload).to_bytes(width) if width else b"")
    return bytes([first]) + length + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))


def by_websockets(data):
    """The messages and control frames up to a close or a fault, and whether there was a fault."""
    protocol, heard, opcode, parts = Protocol(SERVER, state=OPEN, max_size=MOST_BYTES), [], None, b""
    protocol.receive_data(data)
    for frame in protocol.events_received():
        if frame.opcode >= Opcode.CLOSE:
            heard.append((frame.opcode, bytes(frame.data)))
            if frame.opcode == Opcode.CLOSE:
                return heard, False
            continue
        opcode, parts = frame.opcode or opcode, parts + frame.data
        if frame.fin:
            if opcode == Opcode.TEXT and parts.decode(errors="ignore").encode() != parts:
                return heard, True
            heard.append((opcode, parts))
            parts = b""
    return heard, protocol.parser_exc is not None


def by_ours(data, step):
    parser, heard, at, is_unfinished = FrameParser(MOST_BYTES), [], 0, False
    try:
        for end in range(step, len(data) + step, step):
            while frame := parser.parse(data[:end], at):
                opcode, payload, at = frame
                if opcode == CLOSE:
                    close_code(payload)
                    # RFC 6455 (5.4) allows a close between a message's fragments, which websockets takes for a fault.
                    return (heard, True) if is_unfinished else ([*heard, (opcode, payload)], False)
                is_unfinished = opcode == CONTINUATION or (is_unfinished and opcode > CLOSE)
                heard += [(opcode, payload)] * (opcode != CONTINUATION)
    except FrameError:
        return heard, True
    return heard, False


@pytest.mark.parametrize("examples", [400, pytest.param(100_000, marks=pytest.mark.long)])
def test_any_frames_in_any_pieces_are_read_as_websockets_reads_them(examples):
    @settings(max_examples=examples, derandomize=True, database=None, deadline=None)
    @given(st.lists(frames(), max_size=6).map(b"".join), st.integers(1, 400))
    def agree(data, step):
        assert by_ours(data, step) == by_websockets(data)

    agree()
