import asyncio
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest

from hitpoint_client import (
    Actor,
    AsyncClient,
    Box,
    Client,
    Collider,
    ConnectionFailed,
    HandlerWarning,
    InvalidInput,
    NotFound,
)
from tests.client.either import done, listed, opened
from tests.client.scenes import ball, kinds, pond


async def test_a_fixed_clock_drives_the_loop_and_a_handler_removes_what_it_hits(server):
    async with AsyncClient(server.url) as client:
        level = await client.create_level(dimensions=2, tick_rate=240)
        body = Collider(shape=Box(size=(32, 48)), channel="Player")
        hero = await level.add(Actor(id="hero", position=(0, 0), colliders=[body]))
        await level.add(ball("orc", (100, 0), "Monster"))
        numbers = []
        async with level.stream() as stream:
            stream.on_enter(lambda hit: stream.despawn(hit.other.actor), actor=hero, group="Monster")
            async for tick in stream:
                numbers.append(tick.number)
                stream.move(hero, (min(10 * len(numbers), 100), 0))
                if tick.exits:
                    break
        await level.delete()
    assert [event.reason for event in tick.exits] == ["removed"]
    assert numbers == list(range(numbers[0], tick.number + 1))


async def test_the_commands_of_one_tick_leave_as_one_batch(level):
    await done(level.update_profiles({"Player": {"blocked_by": ["Default"]}}))
    await done(level.add_many([pond(), ball("a", (-2, 2), "Player"), ball("b", (-2, 8), "Player")]))
    async with opened(level.stream()) as stream:
        batches = []
        for _ in range(2):
            stream.move("a", by=(3, 0))
            stream.move("b", by=(3, 0))
            batches.append([correction.seq for correction in (await done(stream.advance())).corrections])
    assert batches == [[1, 1], [2, 2]]


async def test_what_a_stream_spawned_goes_with_it_unless_kept(level):
    async with opened(level.stream()) as stream:
        stream.spawn(ball("kept", (0, 0)), keep=True)
        stream.spawn(ball("fleeting", (9, 0)))
    async with asyncio.timeout(5):
        while [actor.id for actor in await listed(level.actors())] != ["kept"]:
            await asyncio.sleep(0.01)
    with pytest.raises(ConnectionFailed, match="closed"):
        stream.despawn("kept")


async def test_a_refusal_is_raised_to_who_waits_and_otherwise_reported(level, caplog):
    reported = []
    async with opened(level.stream()) as stream:
        stream.despawn("logged")
        await done(stream.flush())
        stream.on_error(lambda error, command: reported.append((error.code, command["actor"])))
        stream.despawn("dropped")
        with pytest.raises(NotFound):
            await stream.despawn("awaited")
        with pytest.raises(InvalidInput, match="position"):
            stream.move("anyone", (float("nan"), 0))
    assert reported == [("actor_not_found", "dropped")]
    assert "logged" in caplog.text


async def test_a_handler_that_raises_costs_no_other_its_call(level):
    await done(level.add_many([pond(), ball("duck", (5, 5))]))
    calls = []
    async with opened(level.stream()) as stream:
        stream.on_enter(lambda touch: 1 / 0, actor="pond")
        stream.on_enter(calls.append, actor="duck")
        with pytest.raises(ZeroDivisionError):
            await done(stream.advance())
        assert kinds(await done(stream.next_tick(timeout=5))) == ["enter"]
    assert len(calls) == 1


async def test_a_removed_handler_is_not_called_again(level):
    await done(level.add_many([pond(), ball("duck", (5, 5)), ball("goose", (2, 2))]))
    calls = []
    async with opened(level.stream()) as stream:
        once = stream.on_enter(lambda touch: (calls.append(touch), once.remove()), actor="pond")
        assert kinds(await done(stream.advance())) == ["enter", "enter"]
    assert len(calls) == 1


async def test_a_handler_may_wait_for_a_query(kind, level):
    await done(level.add_many([pond(), ball("duck", (5, 5))]))
    answers = []

    async def awaiting(touch):
        answers.append(await stream.overlap(actor=touch.own.actor))

    def blocking(touch):
        answers.append(stream.overlap(actor=touch.own.actor).result())

    async with opened(level.stream()) as stream:
        stream.on_enter(awaiting if kind is AsyncClient else blocking, actor="duck")
        await done(stream.advance())
    assert [answer.hits[0].actor for answer in answers] == ["pond"]


async def test_a_handler_that_can_never_fire_is_warned_of(level):
    hero = await done(level.add(ball("hero", (0, 0), "Player")))
    async with opened(level.stream(stay_every=0)) as stream:
        with pytest.warns(HandlerWarning, match='"Player" doesn\'t list "PlayerAttack"'):
            stream.on_enter(print, actor=hero, group="PlayerAttack")
        with pytest.warns(HandlerWarning, match='no channel "monster"'):
            stream.on_enter(print, group="monster")
        with pytest.warns(HandlerWarning, match='no collider "arm"'):
            stream.on_enter(print, actor=hero, collider="arm")
        with pytest.warns(HandlerWarning, match="stay_every"):
            stream.on_stay(print)
        with warnings.catch_warnings(action="error"):
            for monsters in ("Monster", 2, "2"):
                stream.on_enter(print, actor=hero, group=monsters)
        stream.on_enter(print, actor="hero", group="Player")
        with pytest.warns(HandlerWarning, match='"hero"'):
            await done(stream.advance())


async def test_polling_and_timeouts_lose_no_tick(level):
    async with opened(level.stream()) as stream:
        assert await done(stream.poll()) == []
        with pytest.raises(TimeoutError):
            await done(stream.next_tick(timeout=0.01))
        stream.step()
        await stream.step()
        assert [tick.number for tick in await done(stream.poll())] == [1, 2]


async def test_a_deleted_level_ends_its_stream_after_the_ticks_that_it_had(level):
    async with opened(level.stream()) as stream:
        await done(level.step())
        await done(level.delete())
        assert (await done(stream.next_tick())).number == 1
        with pytest.raises(NotFound):
            await done(stream.next_tick())


async def test_tasks_share_a_stream_and_a_cancelled_one_takes_nothing_with_it(server):
    async with AsyncClient(server.url) as client:
        level = await client.create_level(dimensions=2, clock="manual", actors=[pond()])
        async with level.stream() as stream:

            async def measure(x):
                return (await stream.raycast((-x, 5), (1, 0))).hits[0].distance

            cancelled, waiting = asyncio.create_task(stream.next_tick()), asyncio.create_task(stream.next_tick())
            assert await asyncio.gather(*map(measure, range(1, 20))) == list(range(1, 20))
            cancelled.cancel()
            await stream.step()
            assert (await waiting).number == 1


def test_threads_share_a_stream(server):
    with Client(server.url) as client:
        level = client.create_level(dimensions=2, clock="manual", actors=[pond()])
        with level.stream() as stream, ThreadPoolExecutor(4) as threads:
            waiting = threads.submit(stream.next_tick, 30)
            shots = threads.map(lambda x: stream.raycast((-x, 5), (1, 0)).result(30), range(1, 100))
            assert [shot.hits[0].distance for shot in shots] == list(range(1, 100))
            stream.step().result()
            assert waiting.result().number == 1
