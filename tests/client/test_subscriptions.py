"""Backends that are replaced, over a socket and over plain HTTP."""

import json
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hitpoint_client import Client, Conflict, InvalidInput
from tests.api.wire import ZONE_AND_BALL, Site, ball, box, eventually, spawn
from tests.client.either import done, listed, opened
from tests.client.relay import Relay

WAYS = [{"encoding": "binary"}, {"encoding": "json"}, {"transport": "http"}]


@pytest.fixture(params=WAYS, ids=lambda way: next(iter(way.values())))
def way(request):
    return {"subscription": "zone", **request.param}


def noting(stream):
    calls = []
    stream.on(**dict.fromkeys(("enter", "exit"), lambda it: calls.append((it.type, it.other.actor))), actor="Z")
    return calls


async def test_the_next_backend_goes_on_where_the_last_stopped(level, way):
    await done(level.add_many([*ZONE_AND_BALL, ball("Q", (90, 5))]))
    await done(level.step())
    async with opened(level.stream(**way)) as first:
        calls = noting(first)
        first.spawn(ball("monster", (70, 70)))
        assert (await done(first.advance())).number == 2
    assert calls == [("enter", "P")]
    async with opened(level.batch()) as batch:
        batch.move("Q", (9, 9)), batch.signal("Q", "picked up"), batch.step()
        batch.move("Q", (90, 9)), batch.step()
    with pytest.raises(ZeroDivisionError):
        async with opened(level.stream(**way)) as crashing:
            await done(crashing.next_tick(20))
            raise ZeroDivisionError
    async with opened(level.stream(**way)) as last:
        calls = noting(last)
        assert (len(last.contacts), last.lapsed) == (1, False)
        assert [it.data for it in (await done(last.next_tick(20))).signals] == ["picked up"]
        last.despawn("P")
        await done(last.advance())
    assert calls == [("enter", "Q"), ("exit", "Q"), ("exit", "P")]
    assert [(it.name, it.tick) for it in await listed(level.subscriptions())] == [("zone", 5)]
    assert "monster" in {actor.id for actor in await listed(level.actors())}
    await done(level.unsubscribe("zone"))
    assert "monster" not in {actor.id for actor in await listed(level.actors())}


async def test_a_backend_that_is_replaced_is_told(level, way):
    async with opened(level.stream(**way)) as old, opened(level.stream(**way)):
        with pytest.raises(Conflict, match="another reader"):
            await done(old.next_tick(20))


def test_a_lapse_is_told_and_the_handlers_still_balance(way, tight_server):
    site = Site(tight_server, ZONE_AND_BALL)
    with Client(tight_server.url) as client, client.level(site.id).stream(stay_every=0, **way) as stream:
        calls = noting(stream)
        stream.advance()
        site.batch(*[{"op": "signal", "actor": "Z"}, {"op": "step"}] * 50, {"op": "despawn", "actor": "P"})
        site.step()
        assert next(tick for tick in stream if tick.resynced).lapsed
        assert (calls, stream.lapsed) == ([("enter", "P"), ("exit", "P")], True)
        assert stream.advance().number == 53


@pytest.fixture(scope="module")
def tight_server(start_server):
    return start_server(max_backlog_bytes=4096)


async def test_http_needs_a_subscription(level):
    with pytest.raises(InvalidInput, match="transport"):
        level.stream(transport="http")


@pytest.mark.parametrize("direction", ["up", "down"])
async def test_a_batch_whose_answer_is_lost_is_applied_once(kind, server, direction):
    site = Site(server, [ball("a", (0, 0))])
    with Relay(server.url, loses_requests=True) as relay:
        async with opened(kind(relay.url)) as client:
            level = client.level(site.id)
            await done(level.info())
            relay.lose_next(direction)
            async with opened(level.batch()) as batch:
                batch.move("a", by=(1, 0))
            relay.lose_next(direction)
            assert ((await done(level.step())).number, relay.losing) == (1, None)
    assert (site.get("/actors/a")["position"], site.get()["tick"]) == ([1, 0], 1)


@pytest.mark.parametrize("faults", [30, pytest.param(1000, marks=pytest.mark.long)])
def test_a_backend_that_is_killed_and_replaced_misses_nothing(server, tmp_path, faults):
    dice, journal, expected = random.Random(faults), tmp_path / "journal", set()
    site = Site(server, [box("zone", (0, 0), (9, 9)), ball("counter", (0, 100))], clock="fixed", tick_rate=120)
    site.call("PUT", "/subscriptions/zone")

    def play(least=0):
        for _ in range(dice.randrange(least, 3)):
            name = f"v{len(expected)}"
            visitor = ball(name, (0, 0), channel="Player", lifetime=dice.choice((0.001, 0.03, 0.2)))
            assert site.batch(spawn(visitor), {"op": "signal", "actor": "zone", "data": name}) == [{}, {}]
            expected.update(f"{kind}-{name}" for kind in ("enter", "exit", "signal"))

    def receipts():
        return {actor["id"] for actor in site.get("/export")["actors"]} - {"zone", "counter"}

    def life(**plan):
        """What had taken effect before it began was acknowledged, since a tick's commands go with its `ack`."""
        acknowledged = receipts() if faults < 100 or dice.random() < 0.1 else set()
        last_tick = site.get("/subscriptions/zone")["tick"]
        print(json.dumps({"options": dice.choice(WAYS), **plan}), file=backend.stdin, flush=True)
        if plan["seconds"] < 1:
            play()
            relay.losing = dice.choice((None, None, "up", "down"))
            play()
        outcome, relay.losing = int(backend.stdout.readline()), None
        for name, tick in map(str.split, lines):
            assert name in expected and name not in acknowledged and int(tick) > last_tick
            handled.add(name)
        return outcome

    journal.touch()
    handled, outcomes = set(), []
    with Relay(server.url, loses_requests=True) as relay, journal.open() as lines:
        command = [sys.executable, "-m", "tests.client.mortal_backend", relay.url, site.id, journal]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as backend:
            backend.stdout.readline()
            for fault in range(faults):
                play(least=1)
                if fault % 5:
                    outcomes.append(life(calls=dice.randrange(1, 30), seconds=dice.uniform(0.005, 0.2)))
                else:  # However slow the machine, these die in a handler.
                    outcomes.append(life(calls=dice.randrange(1, 4), seconds=120))
            eventually(lambda: not any(name.startswith("v") for name in receipts()))
            ended_at = site.get()["tick"]
            eventually(lambda: site.get()["tick"] > ended_at)
            site.batch({"op": "signal", "actor": "zone", "data": "end"})
            assert life(calls=0, seconds=120) == 0
    assert {-signal.SIGKILL, -signal.SIGALRM} <= set(outcomes) <= {-signal.SIGKILL, -signal.SIGALRM, 3}
    assert handled == receipts() == expected
    assert site.get("/actors/counter")["position"] == [len(expected), 100]
    site.close()
