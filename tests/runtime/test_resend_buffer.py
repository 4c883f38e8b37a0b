import gc
import random

import pytest

from hitpoint_server.runtime.streams import resend_buffer
from hitpoint_server.runtime.streams.backlog import Backlog
from hitpoint_server.runtime.streams.message import Message
from hitpoint_server.runtime.streams.resend_buffer import ResendBuffer


def facts(messages):
    return [(message.parts, message.binary, message.tick, message.seq) for message in messages]


def conversation(seed, count):
    """Ticks, replies and errors that answer nothing: small, large and in parts."""
    chance = random.Random(seed)
    for number in range(1, count + 1):
        sizes = chance.choices([1, 50, 900, 3800, 20_000], [5, 20, 20, 5, 1], k=chance.choices([1, 3], [20, 1])[0])
        numbered = chance.choice([{"tick": number}, {"tick": number}, {"seq": number}, {}])
        message = Message([chance.randbytes(size) for size in sizes], chance.random() < 0.5, **numbered)
        yield message


@pytest.mark.parametrize("most_bytes", [1024, 50_000, 2**20, 2**25])
@pytest.mark.parametrize("seed", range(20))
def test_a_resume_gets_exactly_what_it_missed_or_is_turned_down(seed, most_bytes):
    kept, sent = ResendBuffer(most_bytes, 60), list(conversation(seed, 400))
    for message in sent:
        kept.add(message)
    tick, seq = 400 - seed**2, max(400 - seed**2 - seed % 3, 0)
    missed = [message for message in sent if (message.tick or 0) > tick or (message.seq or 0) > seq]
    if kept.has_all_after(tick, seq):
        assert sum(message.size for message in missed) <= most_bytes
        assert facts(kept.take_after(tick, seq)) == facts(missed)
        assert (kept.has_all_after(tick, seq), kept.has_all_after(tick - 1, seq)) == (True, False)
        assert kept.take_after(tick, seq) == []
    else:
        assert sum(message.size for message in sent[seq:]) > most_bytes * 14 / 16


def test_a_resume_of_many_tiny_ticks_fits_the_backlog_that_it_is_put_in():
    kept, backlog = ResendBuffer(2**16, 60), Backlog(2**16)
    for tick in range(1, 5001):
        kept.add(Message([bytes(20)], tick=tick))
    backlog.put_first(kept.take_after(next(tick for tick in range(5000) if kept.has_all_after(tick, 0)), 0))
    assert 2**15 < backlog.waiting_bytes <= 2**16


def test_what_is_older_than_the_window_is_forgotten(monkeypatch):
    kept = ResendBuffer(2**20, keep_seconds=20)
    for second in range(1, 101):
        monkeypatch.setattr(resend_buffer.time, "monotonic", lambda now=second: now)
        kept.add(Message([bytes(3000)], tick=second))
    assert (kept.has_all_after(80, 0), kept.has_all_after(65, 0)) == (True, False)


def test_small_messages_leave_next_to_nothing_for_the_garbage_collector():
    kept = ResendBuffer(2**20, 60)
    gc.collect()
    gc.disable()
    try:
        for tick in range(1, 5001):
            kept.add(Message([bytes(100)], tick=tick))
        assert gc.get_count()[0] < 200
    finally:
        gc.enable()
