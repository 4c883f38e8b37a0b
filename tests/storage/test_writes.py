"""What goes on while a change is being written, and what happens when a commit goes unanswered."""

import asyncio
import time

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from hitpoint_protocol.errors import HitpointError, Unavailable
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.level import Level
from hitpoint_server.level.edits import read_command
from hitpoint_server.storage import rows, tables
from tests.api.wire import STEP, Site, ball, despawn, move, spawn
from tests.random_game import Game
from tests.storage.forking import ForkedServer
from tests.storage.running import after_a_crash, count, running

TILES = {"type": "tiles", "cell_size": [1, 1], "rows": [[(x + y) % 2 for x in range(60)] for y in range(60)]}


async def arena(registry, *actors, **fields):
    game = Game(0, 2)
    spec = {"id": "arena", "dimensions": 2, "clock": "manual", "actors": actors or [ball("hero", (0, 0))], **fields}
    await game.join(await registry.create(LevelSpec(**spec)))
    return game


def commit(game, edit):
    return game.runner.commit(read_command(edit), lambda *_: None)


def add(*actors):
    return {"op": "add_actors", "actors": actors}


def lose_the_next_answer(registry):
    """The commit is made, and its caller is told that the connection broke."""
    dialect = registry.store.transactions._database.engine.dialect

    def commit_and_fail(connection):
        del dialect.do_commit
        connection.commit()
        raise OperationalError(None, None, ConnectionError("the connection broke"))

    dialect.do_commit = commit_and_fail


async def soon(holds):
    async with asyncio.timeout(30):
        while not await holds():
            await asyncio.sleep(0.05)


@pytest.mark.parametrize(
    ("edit", "command", "code"),
    [
        (add(ball("new", (0, 0))), spawn(ball("new", (1, 1))), "id_taken"),
        (add(ball("a", (0, 0)), ball("b", (0, 0))), spawn(ball("c", (1, 1))), "limit_exceeded"),
        ({"op": "remove_profile", "channel": "Monster"}, spawn(ball("c", (1, 1), 1, "Monster")), "unknown_channel"),
        (despawn("hero"), despawn("hero"), "actor_not_found"),
        (
            {"op": "update", "actor": "hero", "collider": "body", "set": {"shape": {"type": "circle", "radius": 1e6}}},
            move("hero", 0, 0, scale=100),
            "limit_exceeded",
        ),
    ],
)
async def test_only_a_command_that_conflicts_waits_for_a_write(sqlite_store, edit, command, code):
    async with running(sqlite_store, max_colliders=3) as registry:
        game, loop, begun = await arena(registry), asyncio.get_running_loop(), asyncio.Event()
        slow_disk = asyncio.Event()

        @event.listens_for(registry.store.transactions._database.engine, "commit", once=True)
        def stall(_):
            loop.call_soon_threadsafe(begun.set)
            asyncio.run_coroutine_threadsafe(slow_disk.wait(), loop).result(30)

        writing = asyncio.create_task(commit(game, edit))
        await begun.wait()
        conflicting = asyncio.create_task(game.batch(command))
        await asyncio.sleep(0.01)
        await game.batch(move("hero", 1, 1), STEP)
        assert (game.runner.tick, game.runner.counts["actors"], writing.done(), conflicting.done()) == (1, 1, 0, 0)
        slow_disk.set()
        await writing
        assert (await conflicting)[0].code == code


async def test_a_change_that_was_refused_after_its_commit_is_taken_back(store):
    async with running(store) as registry:
        game = await arena(registry)
        before = await game.what_is_promised()

        async def is_as_before():
            listed = await registry.store.level_ids()
            return listed == ["arena"] and await after_a_crash(registry, "arena") == before

        for attempt in (
            lambda: commit(game, add(ball("ghost", (0, 0)))),
            lambda: registry.delete(game.runner),
            lambda: registry.create(LevelSpec(id="ghost", dimensions=2)),
        ):
            lose_the_next_answer(registry)
            with pytest.raises(Unavailable):
                await attempt()
            await soon(is_as_before)
        assert await game.what_is_promised() == before


async def test_a_pause_of_the_server_itself_is_no_outage(sqlite_store, monkeypatch):
    monkeypatch.setattr("hitpoint_server.storage.transactions.PATIENCE_SECONDS", 1)
    async with running(sqlite_store) as registry:
        transactions, loop, awake = registry.store.transactions, asyncio.get_running_loop(), asyncio.Event()

        async def pause():
            time.sleep(1.5)
            await asyncio.sleep(0.05)
            awake.set()

        transactions._database.hold = lambda: (
            awake.is_set() or asyncio.run_coroutine_threadsafe(pause(), loop).result(30)
        )
        await awake.wait()
        assert transactions.fault is None


async def test_only_the_last_to_open_a_level_can_write_to_it_and_only_in_order(store):
    async with running(store) as registry:
        game = await arena(registry)
        await commit(game, add(ball("orc", (1, 1))))
        with pytest.raises(Unavailable):
            await registry.store.transactions.run(rows.erase_level, game.runner.persistence.stamp)
        await registry.store.open("arena", registry.limits)
        with pytest.raises(Unavailable, match="another server has opened"):
            await commit(game, despawn("hero"))
        assert [actor["id"] for actor in (await after_a_crash(registry, "arena"))["actors"]] == ["hero", "orc"]


async def test_levels_that_only_move_share_a_transaction_but_not_a_fate(store):
    async with running(store) as registry:
        games = [await arena(registry, id=name) for name in "abc"]
        persistences, commits = [game.runner.persistence for game in games], []

        async def save_at(x):
            for game in games:
                await game.batch(move("hero", x, 0))
                await game.runner.persistence.collect_changes()
            return await asyncio.gather(*(persistence.write() for persistence in persistences), return_exceptions=True)

        async with persistences[0].order, persistences[1].order, persistences[2].order:
            await save_at(1)
            await registry.store.transactions.run(rows.open_level, "b")
            event.listen(registry.store.transactions._database.engine, "commit", commits.append)
            outcomes = await save_at(2)
        assert ([outcome and outcome.code for outcome in outcomes], len(commits)) == (
            [None, "level_taken_over", None],
            1,
        )
        assert [(await after_a_crash(registry, name))["actors"][0]["position"][0] for name in "abc"] == [2, 1, 2]


async def test_a_large_shape_is_kept_once_and_goes_with_its_last_user(store):
    ground = {"id": "ground", "position": [0, 0], "colliders": [{"shape": TILES}]}
    async with running(store) as registry:
        game = await arena(registry, ground)
        await registry.create(LevelSpec(id="copy", copy_of="arena"))
        assert await count(registry, tables.arrays) == 1
        await registry.delete(game.runner)
        await registry.create(LevelSpec(id="arena", dimensions=3))
    async with running(store) as registry:
        assert (await registry.find("copy").read(Level.export))["actors"][0]["colliders"][0]["shape"] == TILES
        assert (registry.find("arena").dimensions, registry.find("arena").counts["actors"]) == (3, 0)
        for runner in registry:
            await registry.delete(runner)
    async with running(store) as registry:
        assert {await count(registry, table) for table in tables.metadata.sorted_tables} == {0}


async def test_flight_and_age_are_saved_with_no_command_but_ticks(sqlite_store):
    async with running(sqlite_store) as registry:
        thrown = ball("thrown", (0, 0), velocity=[1, 0], acceleration=[0, -2], lifetime=3)
        game = await arena(registry, thrown, ball("spark", (9, 9), lifetime=0.5), tick_rate=1)
        await game.batch(STEP)
    async with running(sqlite_store) as registry:
        (actor,) = (await registry.find("arena").read(Level.export))["actors"]
        assert (actor["position"], actor["velocity"], actor["lifetime"]) == ([1, -1], [1, -2], 2)


async def test_an_idle_level_leaves_the_store(sqlite_store):
    async with running(sqlite_store) as registry:
        await arena(registry, idle_timeout=0.01)

        async def is_gone():
            return not await registry.store.level_ids() and registry.find("arena") is None

        await soon(is_gone)


async def test_no_level_ticks_or_idles_out_while_the_others_are_loading(sqlite_store, monkeypatch):
    async with running(sqlite_store) as registry:
        await arena(registry, id="b")
        await arena(registry, id="a", clock="fixed", idle_timeout=1)
    open_level = rows.open_level

    def open_b_slowly(connection, level_id):
        time.sleep(1.5 if level_id == "b" else 0)
        return open_level(connection, level_id)

    monkeypatch.setattr(rows, "open_level", open_b_slowly)
    async with running(sqlite_store) as registry:
        assert {runner.id: runner.tick for runner in registry} == {"a": 0, "b": 0}


async def test_a_level_past_a_lowered_limit_is_left_as_it_is_and_the_others_are_served(sqlite_store):
    async with running(sqlite_store) as registry:
        await arena(registry, ball("a", (0, 0)), ball("b", (0, 0)))
        await arena(registry, id="small")
    async with running(sqlite_store, max_colliders=1) as registry:
        assert [runner.id for runner in registry] == ["small"]
        with pytest.raises(Unavailable, match="max_colliders is 1"), registry.using("arena"):
            pass
        with pytest.raises(HitpointError, match="already"):
            await arena(registry)
    async with running(sqlite_store) as registry:
        assert registry.find("arena").counts["actors"] == 2
    with ForkedServer(store=sqlite_store, max_colliders=1) as server:
        answers = [server.http.request(method, "/v1/levels/arena") for method in ("GET", "DELETE", "GET")]
        assert [answer.status_code for answer in answers] == [503, 204, 404]
        Site(server, id="arena")


async def test_copies_of_a_map_share_its_large_shapes_after_a_restart_too(sqlite_store):
    other = TILES | {"cell_size": [1, 2]}
    actors = [{"id": n, "position": [0, 0], "colliders": [{"shape": it}]} for n, it in enumerate((TILES, other))]
    async with running(sqlite_store) as registry:
        await arena(registry, *actors)
        await registry.create(LevelSpec(copy_of="arena"))
    async with running(sqlite_store) as registry:
        first, second = [await runner.read(lambda level: level._engine.labels.shapes[1:]) for runner in registry]
        assert first[0] is second[0] is not first[1] is second[1]
