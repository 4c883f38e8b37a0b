"""The client keeps a player under the server's limits, and keeps its link while nobody reads it."""

import asyncio

import pytest

from hitpoint_client import AsyncStream, Client, Stream
from hitpoint_client.session.inbox import MOST_WAITING
from tests.client.either import done, opened
from tests.client.scenes import ball


@pytest.fixture(scope="module")
def slow_server(start_server):
    return start_server(max_player_messages=40, max_player_message_bytes=512, max_player_moves=1000)


@pytest.mark.parametrize("stream_kind", [AsyncStream, Stream])
async def test_a_player_that_sends_as_fast_as_it_can_loses_nothing(slow_server, stream_kind):
    with Client(slow_server.url) as client:
        level = client.create_level(dimensions=2, actors=[ball("hero", (0, 0), owner="ann")])
        ticket = level.token("player", "ann")
        async with opened(stream_kind.join(ticket.stream_url, ticket.token, reconnect_for=0)) as ann:
            moves = [ann.move("hero", by=(1, 0)) for _ in range(100)]  # They fill many messages.
            for _ in range(40):
                moves.append(ann.move("hero", by=(1, 0)))
                await done(ann.send())
            await done(ann.flush())
            assert [move.result() for move in moves] == [None] * 140
        assert level.actor("hero").info().position == (140, 0)
        level.delete()


@pytest.mark.long
async def test_a_stream_that_is_not_read_for_50_seconds_keeps_its_link_and_its_actor(client):
    level = await done(client.create_level(dimensions=2))
    async with opened(level.stream(reconnect_for=0)) as stream:
        stream.spawn(ball("monster", (0, 0)))
        await done(stream.flush())
        await asyncio.sleep(50)
        stream.move("monster", (1, 0))
        await done(stream.flush())
        ticks = await done(stream.poll())
        assert (len(ticks) <= MOST_WAITING, any(tick.resynced for tick in ticks)) == (True, False)
        assert (await done(level.actor("monster").info())).position == (1, 0)


async def test_moves_that_nobody_waits_for_are_settled_by_a_tick(client):
    level = await done(client.create_level(dimensions=2, actors=[ball("hero", (0, 0))]))
    async with opened(level.stream()) as stream:
        moves = [stream.move("hero", by=(1, 0)) for _ in range(3)]
        while "ack" not in (await done(stream.next_tick(30))).message:
            pass
        assert [(move.done, move.error) for move in moves] == [(True, None)] * 3
    assert (await done(level.actor("hero").info())).position == (3, 0)
    await done(level.delete())
