"""A level that settles, beside a twin that a stream keeps awake. Both get the same random commands by a fake clock."""

import random

import pytest

from hitpoint_protocol.commands import validate_each
from hitpoint_protocol.levels import LevelPatch
from hitpoint_protocol.messages import Hello
from hitpoint_server.level import Level
from hitpoint_server.level.edits import Configure, SetProfiles
from hitpoint_server.runtime.inputs import queue
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import BACKEND, Grant
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling import offloading, shares
from hitpoint_server.runtime.scheduling.clock import Schedule
from hitpoint_server.runtime.streams.sessions import Session
from tests.api.wire import ball, box, despawn, move, spawn
from tests.runtime.test_clock import FakeLoop
from tests.runtime.test_shares import Socket, settle

PROFILES = {
    "Wall": {"collides_with": ["Default"]},
    "Default": {"collides_with": ["*"]},
    "Hero": {"collides_with": ["Default", "View"], "blocked_by": ["Wall"]},
    "View": {"collides_with": ["Default", "Hero"], "sensor": True, "occluded_by": ["Wall"], "linger": 0.25},
}
TILES = {"type": "tiles", "cell_size": [1, 1], "rows": [[1] * 12, [0] * 5 + [1] + [0] * 6, [0] * 5 + [1] + [0] * 6]}
ACTORS = [
    {"id": "map", "position": [0, 0], "static": True, "colliders": [{"shape": TILES, "channel": "Wall"}]},
    box("floor", (6, -3), (40, 1), "Wall", static=True),
    ball("eye", (1, 2), 9, "View"),
    ball("ann", (3, 2), 0.4, "Hero", owner="ann", max_speed=8),
    ball("crate", (8, 3), 0.4, "Hero", acceleration=[0, -16]),
    ball("bot", (9, 3), 0.4, "Hero", controller={"speed": 4, "gravity": 16, "jump_speed": 4}),
    ball("a", (20, 2)),
    ball("b", (30, 2), enabled=False),
]
ANN = Grant("player", "level", "ann", 1.0)


def commands(pick):
    name, place = pick(["a", "b", "ann", "spark"]), (pick([2, 3, 8, 20, 30]), pick([1.25, 2, 9]))
    patches = [{field: pick([1, 2, None])} for field in ("data", "public")]
    patches += [{"owner": pick(["ann", None])}, {"enabled": pick([True, False])}, {"ignore": pick([[], ["eye"]])}]
    at_tick = pick([1, 100, 1000, 10_000]) * pick([1, 1.5, 2, 3, 5, 7])
    return [
        move(name, *place, teleport=pick([True, False])),
        {"op": "update", "actor": name, "set": pick(patches)},
        {"op": "update", "actor": "map", "set": {"data": pick([1, 2])}},
        {"op": "set_cells", "actor": "map", "cells": [[pick([2, 3, 5, 8, 9]), pick([0, 1, 2]), pick([0, 1, 2])]]},
        spawn(ball("spark", place, lifetime=pick([0.5, 3, 20]), enabled=pick([True, False]))),
        despawn("spark"),
        {"op": "input", "actor": "bot", "direction": [pick([-1, 1]), 0], "jump": pick([True, False])},
        {"op": "impulse", "actor": "crate", "velocity": [0, 2]},
        {"op": "send", "data": 1},
        {"op": "signal", "actor": "ann", "data": 1},
        {"op": "query", "query": {"type": "raycast", "origin": [50, 2], "direction": [-1, 0], "at_tick": at_tick}},
    ]


def hello(pick):
    watch = pick([None, {"actors": [pick(["a", "b", "eye", "spark"])]}, {"groups": [pick(["Default", "Hero"])]}])
    return Hello(watch=watch, stay_every=pick([0, 0, 0, 50, 77]), poses=pick([True, False]), pose_every=pick([1, 40]))


class Twin:
    def __init__(self):
        limits = Limits(max_player_streams=99)
        level = Level(2, PROFILES, clock="fixed", tick_rate=64, history_seconds=8, actors=ACTORS, limits=limits)
        self.runner = Runner("level", level, limits, b"", Persistence(), None)
        self.sessions, self.sockets = [], []

    async def join(self, grant, hello):
        self.sockets.append(Socket())
        self.sessions.append(await Session.open(self.runner, self.sockets[-1], grant, hello))

    async def act(self, seq, pick):
        kind, backend = pick(range(20)), self.sessions[0]
        if kind == 0:
            await self.join(BACKEND, hello(pick))
        elif kind == 1:
            await self.join(ANN, Hello(stay_every=0, poses=True, pose_every=pick([1, 40])))
        elif kind in (2, 3) and len(self.sessions) > 1:
            self.sessions.pop(pick(range(1, len(self.sessions)))).end()
        elif kind == 4:
            patch = pick([{"tick_rate": pick([32, 64, 128])}, {"paused": pick([True, False, False, False])}])
            await self.runner.commit(Configure(set=LevelPatch(**patch)), lambda *_: None)
        elif kind == 5:
            view = PROFILES["View"] | pick([{}, {"occluded_by": [], "linger": 0}, {"enabled": False}])
            await self.runner.commit(SetProfiles(profiles={"View": view}), lambda *_: None)
        elif kind == 6:
            watch = {"op": "watch", "actors": [pick(["a", "b", "ann"])]}
            pick(self.sessions).submit(seq, validate_each([watch]), True, 0)
        else:
            backend.submit(seq, validate_each([pick(commands(pick))]), pick([True, False]), 0)
        await settle()

    def news(self):
        """Each socket's since the last call, without the ids that are drawn at random."""
        heard = [[it | {"stream": None, "epoch": None} for it in socket.heard] for socket in self.sockets]
        for socket in self.sockets:
            socket.heard.clear()
        return heard


@pytest.mark.parametrize("seed", range(2))
async def test_every_stream_is_told_the_same_on_the_same_ticks(monkeypatch, seed):
    clock, chance = FakeLoop(), random.Random(seed)
    monkeypatch.setattr(Schedule, "of_running_loop", lambda: clock.schedule)
    for module in (offloading, queue):  # Nothing may wait for a thread or a real timer, however slow the machine is.
        monkeypatch.setattr(module, "SHORT_SECONDS", 1e9)
    monkeypatch.setattr(shares.Share, "charge", lambda *_: None)
    settling, awake = twins = Twin(), Twin()
    await Session.open(awake.runner, Socket(), BACKEND, Hello(every_tick=True, watch={"actors": []}))
    for twin in twins:
        await twin.join(BACKEND, Hello(stay_every=0))
    naps, now = 0, 0.004
    for seq in range(1, 150):
        action = chance.random()
        for twin in twins:
            await twin.act(seq, random.Random(action).choice)
        if not (seconds := chance.choice([0, 2, 4, 30, 100, 200]) / 64):
            continue  # A batch that wants no reply may still be waiting for the next tick.
        clock.run_until(now := now + seconds)
        clock.elapsed = now
        naps += settling.runner.lock.wake is not None
        assert (settling.runner.tick, settling.news()) == (awake.runner.tick, awake.news()), seq
    assert naps > 10
