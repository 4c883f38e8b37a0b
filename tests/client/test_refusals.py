"""What a stream makes of a server with a key and small limits."""

import pytest

from hitpoint_client import AsyncClient, AsyncStream, InvalidInput, NotFound, Stream, TooLarge, Unauthorized
from tests.client.either import done, opened
from tests.client.scenes import ball, kinds, pond


@pytest.fixture
def server(cramped_server):
    return cramped_server


@pytest.fixture
async def client(kind, server):
    async with opened(kind(server.url, server.key)) as client:
        yield client


@pytest.fixture
def join(kind):
    return (AsyncStream if kind is AsyncClient else Stream).join


async def test_a_stream_that_is_refused_says_why_and_does_not_try_again(kind, server, client, level, join):
    async with opened(kind(server.url, "wrong")) as stranger:
        refusals = [
            (Unauthorized, stranger.level(level).stream()),
            (Unauthorized, join((await done(level.info())).stream_url, "wrong")),
            (NotFound, client.level("nowhere").stream()),
            (InvalidInput, level.stream(watch={"groups": ["Ghost"]})),
        ]
        for error, stream in refusals:
            with pytest.raises(error):
                async with opened(stream):
                    pass


async def test_a_stream_ends_with_its_token(level, join):
    ticket = await done(level.token("viewer", expires_in=0.2))
    with pytest.raises(Unauthorized, match="expired"):
        async with opened(join(ticket.stream_url, ticket.token)) as stream:
            await done(stream.next_tick(timeout=10))


async def test_a_batch_that_is_refused_whole_fails_alone(level):
    await done(level.add_many([pond(), ball("duck", (20, 5))]))
    deep = []
    for _ in range(150):
        deep = [deep]
    async with opened(level.stream()) as stream:
        with pytest.raises(TooLarge, match="max_message_bytes"):
            await stream.signal("duck", "quack" * 5000)
        with pytest.raises(InvalidInput, match="max_json_depth"):
            await stream.signal("duck", deep)
        stream.move("duck", (5, 5))
        assert kinds(await done(stream.advance())) == ["enter"]


@pytest.mark.parametrize("encoding", ["json", "binary"])
async def test_a_welcome_and_a_tick_that_come_in_parts_are_joined(level, encoding):
    await done(level.add_many([pond(), *(ball(index, (5, 5), "Player") for index in range(300))]))
    await done(level.step())
    async with opened(level.stream(encoding=encoding, poses=True)) as stream:
        assert len(stream.contacts) == 300
        stream.despawn(0)
        tick = await done(stream.advance())
        assert (kinds(tick), len(tick.poses), len(stream.contacts)) == (["exit"] + ["stay"] * 299, 300, 299)


async def test_a_key_that_was_read_with_its_line_end_works(kind, server, level):
    url, key = f"{server.url}\n", f"{server.key}\r\n"
    async with opened(kind(url, key)) as client, opened(client.level(level).stream()) as stream:
        assert (await done(stream.advance())).number == (await done(client.level(level).info())).tick == 1


@pytest.mark.parametrize("key", ["hush\nhush", "hush hush", "hush\N{EM DASH}", b"hush"])
def test_a_key_that_no_header_can_carry_is_refused_and_not_shown(kind, key):
    with pytest.raises(InvalidInput, match="token: ") as refusal:
        kind(token=key)
    assert "hush" not in str(refusal.value)


@pytest.mark.parametrize("url", ["127.0.0.1:8700", "localhost:8700", "ws://127.0.0.1:8700", "http://", ""])
def test_an_address_that_isnt_http_is_refused_at_once(kind, url):
    with pytest.raises(InvalidInput, match="looks like http://"):
        kind(url)


async def test_slips_are_named(kind, server, level):
    with pytest.raises(InvalidInput, match="watch: "):
        level.stream(watch=["duck"])
    with pytest.raises(InvalidInput, match="add_many"):
        await done(level.add([pond()]))
    async with opened(kind(f"{server.url}/v1", server.key)) as client:
        with pytest.raises(NotFound, match='no route for POST "/v1/v1/levels"'):
            await done(client.create_level(dimensions=2))
