"""What the two clients add to the session when a connection fails: waiting, trying again and giving up."""

import asyncio
import logging
import threading

import pytest

from hitpoint_client import ConnectionFailed, NotFound, OutcomeUnknown, sockets
from hitpoint_client.session.backoff import Backoff
from tests.client.either import done, opened
from tests.client.relay import Relay
from tests.client.scenes import ball, kinds, pond


@pytest.fixture
def relay(server):
    with Relay(server.url) as relay:
        yield relay


@pytest.fixture
async def client(kind, relay):
    async with opened(kind(relay.url)) as client:
        yield client


def test_pauses_double_up_to_two_seconds_until_patience_runs_out():
    backoff, now, pauses = Backoff(patience=30), 100.0, []
    backoff.connected(0.0)
    while backoff.failed(now):
        pauses.append(backoff.next_try - now)
        now = backoff.next_try
    assert (pauses[0], now) == (0, 130)
    for pause, longest in zip(pauses[1:9], (0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 2, 2), strict=True):
        assert longest / 2 <= pause <= longest


async def test_a_stream_keeps_trying_until_the_server_is_back(level, relay):
    await done(level.add_many([pond(), ball("duck", (20, 5))]))
    async with opened(level.stream()) as stream:
        relay.refusing = True
        relay.cut()
        threading.Timer(0.2, setattr, (relay, "refusing", False)).start()
        stream.move("duck", by=(-15, 0))
        assert kinds(await done(stream.advance())) == ["enter"]


async def test_a_link_that_goes_silent_is_replaced_without_a_traceback(level, relay, monkeypatch, caplog):
    for option in ("ping_interval", "ping_timeout", "close_timeout"):
        monkeypatch.setitem(sockets._OPTIONS, option, 0.2)
    await done(level.add_many([pond(), ball("duck", (20, 5))]))
    async with opened(level.stream()) as stream:
        relay.silence()
        stream.move("duck", by=(-15, 0))
        assert kinds(await done(stream.advance())) == ["enter"]
    assert [record.message for record in caplog.records if record.levelno >= logging.ERROR] == []


async def test_a_program_that_only_sends_reconnects_and_hears_of_refusals(level, relay):
    duck, refusals = await done(level.add(ball("duck", (0, 0)))), []
    async with opened(level.stream()) as stream, asyncio.timeout(20):
        stream.on_error(lambda error, command: refusals.append(error.code))
        relay.lose_next("up")
        stream.move(duck, by=(1, 0))
        stream.despawn("nobody")
        while not refusals:
            await done(stream.send())
            await asyncio.sleep(0.005)
        assert (refusals, (await done(duck.info())).position) == (["actor_not_found"], (1, 0))


async def test_a_stream_gives_up_in_the_end_and_fails_what_was_in_flight(level, relay):
    async with opened(level.stream(reconnect_for=0.1)) as stream:
        relay.refusing = True
        relay.lose_next("down")
        stepped = stream.step()
        with pytest.raises(OutcomeUnknown):
            await stepped
        with pytest.raises(ConnectionFailed):
            await done(stream.next_tick())


async def test_a_new_epoch_balances_handlers_and_refuses_old_handles(client, level, relay):
    await done(level.add_many([pond(), ball("duck", (5, 5))]))
    calls = []
    async with opened(level.stream()) as stream:
        stream.on(enter=calls.append, exit=calls.append, actor="pond")
        handles = await stream.handles(["duck"])
        await done(stream.advance())
        relay.refusing = True
        relay.cut()
        await done(level.delete())
        await done(client.create_level(level.id, dimensions=2, clock="manual", actors=[pond(), ball("goose", (5, 5))]))
        await done(level.step())
        relay.refusing = False
        assert (await done(stream.next_tick())).resynced
        with pytest.raises(NotFound, match="restart"):
            stream.move_many(handles, [(20, 5)])
    assert [(call.type, call.other.actor) for call in calls] == [
        ("enter", "duck"),
        ("exit", "duck"),
        ("enter", "goose"),
    ]
