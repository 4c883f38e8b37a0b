"""Websocket frames, made by the websockets library and written to the socket in every way that TCP may deliver them."""

import json
import time

import pytest
from websockets.frames import Frame, Opcode

from tests.api.wire import STEP, ZONE_AND_BALL, ball, brief, move


def framed(payload, opcode=Opcode.TEXT, fin=True, mask=True):
    return Frame(opcode, payload, fin).serialize(mask=mask)


def batch(seq, *commands, size=0):
    return json.dumps({"type": "batch", "seq": seq, "commands": commands}).ljust(size).encode()


@pytest.fixture
def pond(new_site):
    return new_site(ZONE_AND_BALL)


@pytest.mark.parametrize("size", [125, 126, 2**16 - 1, 2**16])
def test_a_header_may_come_a_byte_at_a_time(pond, size):
    wire, frame = pond.stream(), framed(batch(1, move("P", 7, 8), size=size))
    for piece in [*(frame[at : at + 1] for at in range(16)), frame[16:-1], frame[-1:]]:
        wire.socket.socket.sendall(piece)
        time.sleep(0.002)
    assert wire.receive()["results"] == [{}]
    assert pond.get("/actors/P")["position"] == [7, 8]


@pytest.mark.parametrize("size", [124, 125, 126, 127, 255, 256, 2**16 - 1, 2**16])
def test_a_message_that_comes_alone_may_have_any_length(pond, size):
    wire = pond.stream()
    for seq in (1, 2):
        wire.socket.socket.sendall(framed(batch(seq, move("P", seq, size), size=size)))
        assert wire.receive()["results"] == [{}]
    assert pond.get("/actors/P")["position"] == [2, size]


def test_a_ping_may_come_between_a_messages_fragments(pond):
    wire, text = pond.stream(), batch(1, move("P", 7, 8))
    frames = [framed(text[:9], fin=False), framed(b"?", Opcode.PING), framed(text[9:], Opcode.CONT), framed(batch(2))]
    wire.socket.socket.sendall(b"".join(frames))
    assert [wire.receive()["results"], wire.receive()["results"]] == [[{}], []]


def test_the_latest_ping_is_answered_though_the_buffer_is_full(new_site):
    site = new_site([ball(number, (0, 0)) for number in range(420)])
    wire = site.dial(max_queue=1).greet()
    site.batch(STEP, STEP)  # Its ticks are tens of megabytes, and nothing reads them yet.
    answered = [wire.socket.ping(bytes([number])) for number in range(3)][-1]
    wire.drain()
    assert answered.wait(30)


def test_moves_never_overtake_the_batches_before_them(pond):
    wire = pond.stream(stay_every=0)
    commands = [[STEP], [move("P", 50, 50)], [STEP], [move("P", 60, 60)], [move("P", 5, 5)], [STEP]] * 50
    wire.socket.socket.sendall(b"".join(framed(batch(seq, *some)) for seq, some in enumerate(commands, 1)))
    wire.seq = len(commands)
    messages = wire.drain()
    assert [message["seq"] for message in messages if message["type"] == "reply"] == [*range(1, len(commands) + 1)]
    events = [event[0] for message in messages if message["type"] == "tick" for event in brief(message)]
    assert events == ["enter", *["exit", "enter"] * 50]


@pytest.mark.parametrize(
    ("last", "code"),
    [(framed((1000).to_bytes(2), Opcode.CLOSE), 1000), (b"\x81\xff" + (2**40).to_bytes(8), 1009)],
    ids=["a close", "too large"],
)
def test_a_reply_comes_before_a_close_that_was_sent_with_its_batch(pond, last, code):
    wire = pond.stream()
    wire.drain()
    wire.socket.socket.sendall(framed(batch(11, move("P", 7, 8))) + last)
    assert wire.receive()["seq"] == 11
    assert wire.last_words()[1] == code


def test_replies_that_piled_up_keep_their_order_whatever_their_sizes(pond):
    wire, counts = pond.stream(), [1, 1, 40, 1, 3000, 1, 5000, 5000, 1, 7000, 1, 1] * 5
    batches = [batch(seq, *[move("P", 7, 8)] * count) for seq, count in enumerate(counts, 1)]
    wire.socket.socket.sendall(b"".join(map(framed, batches)))
    replies = [wire.receive() for _ in counts]
    assert [(reply["seq"], len(reply["results"])) for reply in replies] == list(enumerate(counts, 1))


def test_batches_may_follow_the_hello_in_one_write(pond):
    wire = pond.dial()
    hello = json.dumps({"type": "hello", "token": pond.server.key}).encode()
    wire.socket.socket.sendall(framed(hello) + framed(batch(1, move("P", 7, 8))))
    assert [wire.receive()["type"], wire.receive()["results"]] == ["welcome", [{}]]


@pytest.mark.parametrize(
    "frames",
    [
        framed(batch(1, move("P", 7, 8)), mask=False),
        framed(b"{", fin=False) + framed(batch(1, move("P", 7, 8))),
        framed(batch(1, move("P", 7, 8)), Opcode.CONT),
    ],
    ids=["unmasked", "inside another message", "continuing nothing"],
)
def test_a_frame_that_breaks_the_standard_ends_the_socket_and_is_not_applied(pond, frames):
    wire = pond.stream()
    wire.socket.socket.sendall(frames + framed(batch(2, move("P", 7, 8))))
    assert wire.last_words()[1] == 1002
    assert pond.get("/actors/P")["position"] == [5, 5]
