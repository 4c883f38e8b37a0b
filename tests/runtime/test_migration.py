"""A level's move to another host, as a drain makes it, with both runners in this process."""

import json

import pytest

from hitpoint_protocol.commands import validate_each
from hitpoint_protocol.errors import Unavailable
from hitpoint_protocol.frames import decode_frame
from hitpoint_protocol.messages import CloseCode, Hello
from hitpoint_server.cluster.migration_snapshot import MigrationSnapshot, pack_snapshot
from hitpoint_server.level import Level
from hitpoint_server.level.edits import Revoke
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import BACKEND
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.streams.sessions import Session
from tests.api.wire import STEP, ball, box, brief, despawn, move, pairs, spawn


class Socket:
    is_open, on_room = True, None

    def __init__(self):
        self.parts = []

    def write(self, message):
        self.parts += message.parts
        return True

    offer = write

    def refuse(self, code, error):
        pass


def started(level):
    return Runner("moving", level, Limits(), b"secret", Persistence(), None)


async def run(runner, *commands):
    async with runner.lock:
        subscription, _ = await runner.subscriptions.open("zone", None)
        await runner.run(validate_each(list(commands)), BACKEND, subscription=subscription)


async def moved(runner):
    level = await runner.stop((CloseCode.RESTARTING, Unavailable("level_moving", "")))
    snapshot = MigrationSnapshot(await pack_snapshot(runner, level))
    level = Level.from_spec(snapshot.head, tick=snapshot.tick)
    snapshot.add_actors(level)
    snapshot.resume(runner := started(level), level)
    return runner


@pytest.mark.parametrize("moves", [1, 2])
async def test_a_subscription_moves_with_its_level_and_its_events_still_balance(moves):
    # "stays" takes the row of an actor that is older than the zone, and so changes sides with it in the move.
    actors = [ball("first", (900, 0)), box("zone", (0, 0), (100, 2)), ball("leaves", (10, 0)), ball("dies", (20, 0))]
    runner = started(Level.from_spec({"dimensions": 2, "clock": "manual", "actors": actors}))
    await run(runner, despawn("first"), *[STEP] * 70, spawn(ball("stays", (30, 0))), STEP, {"op": "ack", "tick": 1})
    await run(runner, move("leaves", 10, 50), despawn("dies"), spawn(ball("comes", (40, 0))))
    await run(runner, {"op": "signal", "actor": "stays", "data": {"rows": [[1]]}})

    async def answer():
        return b"first"

    await runner.idempotency_keys.once("key", "digest", None, answer)
    for _ in range(moves):
        runner = await moved(runner)
    await Session.open(runner, socket := Socket(), BACKEND, Hello(subscription="zone", encoding="binary"))
    await run(runner, STEP, STEP, despawn("stays"), STEP)

    ticks = json.loads((await runner.subscriptions.read("zone", None, None, 0))[0])
    assert {tick["tick"]: sorted(brief(tick)) for tick in ticks} == {
        71: [("enter", "stays", "zone")],
        72: [("enter", "comes", "zone"), ("exit", "dies", "zone", "removed"), ("exit", "leaves", "zone", "separated")],
        74: [("exit", "stays", "zone", "removed")],
    }
    assert ticks[1]["signals"][0]["data"] == {"rows": [[1]]}
    welcome, frames = json.loads(socket.parts[0]), list(map(decode_frame, socket.parts[1:]))
    assert (welcome["lapsed"], pairs(welcome["contacts"])) == (False, [("dies", "zone"), ("leaves", "zone")])
    held = {tuple(contact["handles"]) for contact in welcome["contacts"]}
    for kind, *pair in (row for frame in frames for row in frame.events[["type", "collider_a", "collider_b"]].tolist()):
        assert (tuple(pair) in held) == (kind != 0)
        held ^= {tuple(pair)} if kind != 1 else set()
    assert len(held) == 1
    assert await runner.idempotency_keys.once("key", "digest", 1.0, None) == b"first"
    await run(runner, STEP, {"op": "ack", "tick": 75})
    assert runner.subscriptions.by_name["zone"].log.contacts_at(75).events.size == 1
    async with runner.lock as level:
        await runner.subscriptions.delete("zone")
        assert set(level.handles_by_id) == {"zone", "leaves"}


async def test_a_level_that_is_not_stored_takes_its_revocations_to_another_host():
    level = Level(2)
    level.apply(Revoke(subject="ann"))
    runner = await moved(started(level))
    level = await runner.stop((CloseCode.RESTARTING, Unavailable("level_moving", "")))
    assert level.players.revocations == {"ann": 1}
