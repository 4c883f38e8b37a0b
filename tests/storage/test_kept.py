"""What batches spawn to keep, tick numbers and subscriptions, through restarts."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hitpoint_protocol.commands import validate_each
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.cli.replaying import Shown, play
from hitpoint_server.level import Level
from hitpoint_server.runtime.permissions import BACKEND
from hitpoint_server.runtime.persistence.recording.reader import read_recording
from hitpoint_server.storage import rows, tables
from tests.api.wire import STEP, Site, ball, despawn, eventually, move, spawn
from tests.storage.forking import ForkedServer
from tests.storage.running import after_a_crash, count, running


def stored(site):
    return {actor["id"]: (actor["position"], actor["stored"]) for actor in site.get("/actors")["items"]}


async def run(runner, *commands):
    async with runner.lock:
        return await runner.run(validate_each(list(commands)), BACKEND)


@pytest.mark.parametrize("how", ["stop", "kill"])
def test_kept_actors_and_tick_numbers_outlast_a_restart(sqlite_store, how):
    with ForkedServer(store=sqlite_store) as server, ThreadPoolExecutor() as threads:
        site = Site(server, [ball("sword", (0, 0))])
        wire = site.stream(subscription="zone")
        wire.tick(despawn("sword"), spawn(ball("sword", (3, 0)), keep=True), spawn(ball("orc", (6, 0))))
        batch = {"commands": [spawn(ball("chest", (9, 0))), STEP, move("chest", 9, 1)]}
        site.request("POST", "/batch", batch, headers={"Idempotency-Key": "a"})
        assert stored(site) == {"sword": ([3, 0], True), "orc": ([6, 0], False), "chest": ([9, 1], True)}
        if how == "stop":
            site.call("PUT", "/subscriptions/waiting")
            waiting = threads.submit(site.get, "/subscriptions/waiting/ticks?wait=30")
            eventually(lambda: site.get("/subscriptions/waiting")["attached"])
            assert (server.stop(), waiting.result()["ticks"]) == (0, [])
        else:
            time.sleep(2)
        server.restart()
        assert stored(site) == {"sword": ([3, 0], True), "chest": ([9, 1], True)}
        assert site.step()["tick"] == (3 if how == "stop" else 1_000_001)
        assert site.request("GET", "/subscriptions/zone/ticks?after=1").json()["code"] == "subscription_lapsed"
        assert site.request("GET", "/subscriptions/other/ticks").status_code == 404
        assert site.stream(subscription="zone").welcome["lapsed"]
        repeat = site.request("POST", "/batch", batch, headers={"Idempotency-Key": "a", "Idempotency-Age": "3"})
        assert repeat.json()["code"] == "outcome_unknown"
        assert '"exception"' not in server.log


async def test_no_tick_passes_the_number_that_a_crash_would_go_on_from(store, monkeypatch):
    monkeypatch.setattr(rows, "RESERVED_TICKS", 10)

    def after_a_crash_now(connection):
        tick = rows.open_level(connection, "a").tick
        connection.rollback()
        return tick

    async with running(store) as registry:
        runner = await registry.create(LevelSpec(id="a", dimensions=2, clock="manual"))
        for reserved in (10, 20, 30):
            *_, refused = await run(runner, *[STEP] * 11)
            assert (refused.code, runner.tick) == ("store_unavailable", reserved)
            assert await registry.store.transactions.run(after_a_crash_now) >= reserved
            await runner.persistence.save()
    async with running(store) as registry:
        assert registry.find("a").tick == 30


def test_a_level_that_numbers_on_from_a_tick_rewinds_as_a_new_one_does():
    def played(start):
        level, seen = Level.from_spec({"dimensions": 2, "actors": [ball("a", (5, 0))]}, tick=start), []
        for step in range(80):
            for at in (-5, 0, 1, step - 0.5, step - 3):
                ray = {"type": "raycast", "origin": [0, 0], "direction": [1, 0], "at_tick": max(start + at, 0)}
                seen.append((result := level.query(ray)).tick - start)
                seen += [hit.distance for hit in result.hits]
            level.move("a", (6 + step, 0))
            seen.append(level.step().number - start)
        return seen

    assert played(3_000_000_007) == played(0)


async def test_a_restarted_levels_recording_replays_with_its_own_tick_numbers(sqlite_store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(sqlite_store) as registry:
        await run(await registry.create(LevelSpec(id="a", dimensions=2, clock="manual", record=True)), STEP, STEP)
    async with running(sqlite_store) as registry:
        await run(runner := registry.find("a"), spawn(ball("a", (0, 0))), spawn(ball("b", (1, 0))), STEP)
    with (tmp_path / runner.recorder.name).open("rb") as file:
        assert play(*read_recording(file), Shown(range(3, 4), frozenset()), (said := []).append)
    assert said[-2].startswith("3 event") and said[-1].startswith("1 tick replayed")


async def test_a_short_lived_actor_is_saved_only_when_it_could_be_missed(sqlite_store):
    async with running(sqlite_store) as registry:
        runner = await registry.create(LevelSpec(id="a", dimensions=2, tick_rate=1))
        await run(runner, *(spawn(ball(name, (0, 0), lifetime=2)) for name in ("bullet", "spared")))
        await run(runner, {"op": "update", "actor": "spared", "set": {"lifetime": 60}})
        await runner.persistence.save()
        assert [actor["id"] for actor in (await after_a_crash(registry, "a"))["actors"]] == ["spared"]
    async with running(sqlite_store) as registry:
        assert await count(registry, tables.actors) == 2
