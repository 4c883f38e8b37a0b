import gc
import random

import pytest

from hitpoint_server.runtime import transcript
from hitpoint_server.runtime.backlog import Backlog
from hitpoint_server.runtime.parcel import Parcel
from hitpoint_server.runtime.transcript import Transcript


def facts(parcels):
    return [(parcel.parts, parcel.binary, parcel.tick, parcel.seq) for parcel in parcels]


def conversation(seed, count):
    """Ticks, replies and errors that answer nothing: small, large, in parts and shared."""
    chance = random.Random(seed)
    for number in range(1, count + 1):
        sizes = chance.choices([1, 50, 900, 3800, 20_000], [5, 20, 20, 5, 1], k=chance.choices([1, 3], [20, 1])[0])
        numbered = chance.choice([{"tick": number}, {"tick": number}, {"seq": number}, {}])
        parcel = Parcel([chance.randbytes(size) for size in sizes], chance.random() < 0.5, **numbered)
        parcel.is_shared = chance.random() < 0.1
        yield parcel


@pytest.mark.parametrize("most_bytes", [1024, 50_000, 2**20, 2**25])
@pytest.mark.parametrize("seed", range(20))
def test_a_resume_gets_exactly_what_it_missed_or_is_turned_down(seed, most_bytes):
    kept, sent = Transcript(most_bytes, 60), list(conversation(seed, 400))
    for parcel in sent:
        kept.add(parcel)
    tick, seq = 400 - seed**2, max(400 - seed**2 - seed % 3, 0)
    missed = [parcel for parcel in sent if (parcel.tick or 0) > tick or (parcel.seq or 0) > seq]
    if kept.has_all_after(tick, seq):
        assert sum(parcel.size for parcel in missed) <= most_bytes
        assert facts(kept.take_after(tick, seq)) == facts(missed)
        assert (kept.has_all_after(tick, seq), kept.has_all_after(tick - 1, seq)) == (True, False)
        assert kept.take_after(tick, seq) == []
    else:
        assert sum(parcel.size for parcel in sent[seq:]) > most_bytes * 14 / 16


def test_a_resume_of_many_tiny_ticks_fits_the_backlog_that_it_is_put_in():
    kept, backlog = Transcript(2**16, 60), Backlog(2**16)
    for tick in range(1, 5001):
        kept.add(Parcel([bytes(20)], tick=tick))
    backlog.put_first(kept.take_after(next(tick for tick in range(5000) if kept.has_all_after(tick, 0)), 0))
    assert 2**15 < backlog.waiting_bytes <= 2**16


def test_what_is_older_than_the_window_is_forgotten(monkeypatch):
    kept = Transcript(2**20, keep_seconds=20)
    for second in range(1, 101):
        monkeypatch.setattr(transcript.time, "monotonic", lambda now=second: now)
        kept.add(Parcel([bytes(3000)], tick=second))
    assert (kept.has_all_after(80, 0), kept.has_all_after(65, 0)) == (True, False)


def test_small_messages_leave_next_to_nothing_for_the_garbage_collector():
    kept = Transcript(2**20, 60)
    gc.collect()
    gc.disable()
    try:
        for tick in range(1, 5001):
            kept.add(Parcel([bytes(100)], tick=tick))
        assert gc.get_count()[0] < 200
    finally:
        gc.enable()
