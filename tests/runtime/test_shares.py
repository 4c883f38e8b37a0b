"""One token's share of the server's time, by a clock that moves only when a test moves it."""

import asyncio
import json
import time
from collections import Counter

import pytest

from hitpoint_protocol.commands import validate_each
from hitpoint_protocol.messages import Hello
from hitpoint_server.level import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import BACKEND, Grant
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling import offloading, shares
from hitpoint_server.runtime.streams.sessions import Session
from tests.api.wire import STEP, ball, box, move

ANN, BOB = (Grant("player", "level", name, 1.0) for name in ("ann", "bob"))
VIEWER = Grant("viewer", "level", None, 1.0)
NEAREST = {"op": "query", "query": {"type": "nearest", "actor": "ann"}}


class Socket:
    is_open, on_room = True, None

    def __init__(self):
        self.holds, self.heard = 0, []

    def write(self, message):
        self.heard += map(json.loads, message.parts)
        return True

    offer = write

    def hold(self):
        self.holds += 1
        return lambda: None


class Clock:
    perf_counter, thread_time, now = staticmethod(time.perf_counter), staticmethod(time.thread_time), 1000.0

    def monotonic(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(offloading, "time", clock)
    monkeypatch.setattr(shares, "monotonic", clock.monotonic)
    return clock


@pytest.fixture
async def runner(clock):
    posts = [box(at, (3 * at, 0), (1, 1), static=True) for at in range(1, 2000)]
    players = [ball(name, (0, y), owner=name, continuous=True) for name, y in (("ann", 0), ("bob", 9))]
    # Real time is charged too. At these shares, it would take a stall of minutes to overdraw one.
    limits = Limits(max_player_share=1, max_viewer_share=1, max_player_tests=10**9)
    level = Level(2, clock="manual", limits=limits, actors=[*posts, *players])
    return Runner("level", level, limits, b"", Persistence(), None)


async def join(runner, grant):
    socket = Socket()
    return await Session.open(runner, socket, grant, Hello(watch={"actors": []})), socket


def overdraw(charged):
    for _ in range(40):
        charged.charge(0.04)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_what_one_socket_spends_stops_all_of_that_subjects_and_nobody_elses(runner):
    renewed = Grant("player", "level", "ann", 2.0)
    joined = [await join(runner, grant) for grant in (ANN, ANN, renewed, BOB, VIEWER, BACKEND)]
    overdraw(joined[0][0])
    assert [socket.holds > 0 for _, socket in joined] == [True, True, True, False, False, False]


@pytest.mark.parametrize("grant", [ANN, VIEWER])
async def test_a_new_socket_waits_for_the_debt_of_one_that_has_gone(runner, clock, grant):
    session, _ = await join(runner, grant)
    overdraw(session)
    session.end()
    session.lose_socket()
    for other in range(200):  # They have the table tidied.
        runner.shares.of(Grant("player", "level", str(other), 1.0))
    joining = asyncio.create_task(join(runner, grant))
    await settle()
    assert not joining.done()
    clock.now += 1e6
    assert (await joining)[1].heard[0]["type"] == "welcome"


async def test_batches_that_were_read_before_the_share_ran_out_wait_in_order_and_hold_up_nobody(runner, clock):
    (viewer, socket), (backend, backends) = await join(runner, VIEWER), await join(runner, BACKEND)
    overdraw(viewer)
    for seq in (1, 2, 3):
        viewer.submit(seq, validate_each([NEAREST]), True, 0)
    backend.submit(1, validate_each([NEAREST]), True, 0)
    await backend.flush()
    assert (len(socket.heard), backends.heard[-1]["seq"]) == (1, 1)
    clock.now += 1e6
    await viewer.flush()
    assert [reply["seq"] for reply in socket.heard[1:]] == [1, 2, 3]


async def test_a_player_pays_for_the_ticks_that_sweep_its_path(runner, monkeypatch):
    monkeypatch.setattr(shares, "_SECONDS_A_TEST", 1e-3)
    monkeypatch.setattr(Session, "charge", lambda *_: None)
    (ann, _), (bob, _), (backend, _) = [await join(runner, grant) for grant in (ANN, BOB, BACKEND)]
    for seq, x in enumerate((6000, 0, 6000), 1):
        ann.submit(seq, validate_each([move("ann", x, 0)]), False, 0)
        bob.submit(seq, validate_each([move("bob", x, 9)]), False, 0)
        backend.submit(seq, validate_each([STEP]), True, 0)
        await backend.flush()
    assert ann.wait > 50 > bob.wait


async def test_a_request_pays_for_having_the_lock_and_not_for_waiting_for_it(runner, monkeypatch):
    seconds, charged = Counter(), []
    monkeypatch.setattr("hitpoint_server.runtime.scheduling.level_lock.perf_counter", seconds.total)
    monkeypatch.setattr(shares.Share, "charge", lambda _, spent: charged.append(spent))

    async def request():
        async with runner.shares.of(VIEWER).turn(runner.lock), runner.lock:
            seconds["held"] = 3

    async with runner.lock:
        waiting = asyncio.create_task(request())
        await settle()
        seconds["waited"] = 50
    await waiting
    assert sum(charged) == pytest.approx(3, abs=0.01)
