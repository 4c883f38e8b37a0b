"""What both Python clients do for players."""

import pytest

from hitpoint_client import AsyncClient, AsyncStream, Stream, Unauthorized
from tests.client.either import done, listed, opened
from tests.client.scenes import ball


@pytest.mark.parametrize("encoding", ["json", "binary"])
async def test_a_player_gets_public_and_messages_and_is_listed_and_removed(kind, level, encoding):
    streams = AsyncStream if kind is AsyncClient else Stream
    await done(level.add(dict(ball("hero", (0, 0))) | {"owner": "ann", "public": {"hp": 3}}))
    ticket = await done(level.token("player", "ann"))
    async with opened(streams.join(ticket.stream_url, ticket.token, encoding=encoding, poses=True)) as ann:
        await done(level.step())
        assert [pose.public for pose in (await done(ann.next_tick())).poses] == [{"hp": 3}]
        assert [(each.subject, each.actors) for each in await listed(level.players())] == [("ann", ["hero"])]
        ann.signal("hero", view_tick=0.5)
        await done(ann.flush())
        async with opened(level.batch()) as batch:
            batch.send_message("hello", to=["ann"])
        assert (await done(level.step())).signals[0].view_tick == 0.5
        assert [message.data for message in (await done(ann.next_tick())).messages] == ["hello"]
        await done(level.remove_player("ann"))
        with pytest.raises(Unauthorized):
            await done(ann.next_tick())
    assert [(each.subject, each.connected) for each in (await done(level.step())).players] == [("ann", False)]


async def test_queries_take_occluders(level):
    await done(level.add_many([ball("a", (0, 0)), ball("b", (5, 0)), ball("c", (10, 0))]))
    nearest = await done(level.actor("a").nearest(limit=5, occluded_by=["Default"]))
    blast = await done(level.overlap(shape={"type": "circle", "radius": 50}, position=(-5, 0), occluded_by=["*"]))
    assert ([hit.actor for hit in nearest], [hit.actor for hit in blast]) == (["b"], ["a"])
