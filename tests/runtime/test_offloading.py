import threading
import time

import pytest

from hitpoint_protocol.actors import Actor
from hitpoint_protocol.commands import Move, Spawn
from hitpoint_server.runtime.scheduling.offloading import (
    SHORT_SECONDS,
    CostEstimate,
    CpuBudget,
    cost_of,
    estimate_from_wall_time,
    timed,
)


def test_one_command_can_be_long_and_many_can_be_short():
    tiles = {"type": "tiles", "cell_size": [1, 1], "rows": [[1] * 500] * 500}
    assert cost_of([Spawn(actor=Actor(id="map", position=(0, 0), colliders=[{"shape": tiles}]))]) > SHORT_SECONDS
    assert cost_of([Move(actor="a", position=(0, 0))] * 500) < SHORT_SECONDS


async def test_work_that_proves_slow_leaves_the_loop_until_it_is_quick_again():
    pace, on_the_loop = CostEstimate(), []

    async def perform(seconds):
        def work():
            on_the_loop.append(threading.current_thread() is threading.main_thread())
            until = time.thread_time() + seconds
            while time.thread_time() < until:
                pass

        await pace.perform(work, 1e-4)

    for seconds in [0, 0.02, 0.02, *[0] * 10]:
        await perform(seconds)
    assert (on_the_loop[:4], on_the_loop[-1]) == ([True, True, False, False], True)


def test_a_cpu_budget_allows_a_burst_and_then_its_share(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 50.0)
    cpu_budget = CpuBudget(0.1)
    assert [cpu_budget.spend(0.04) for _ in range(4)] == pytest.approx([0, 0, 0.2, 0.6])


def test_a_stall_costs_a_player_nothing_but_slow_messages_one_after_another_do(monkeypatch):
    cpu_budget = CpuBudget(0.1)

    def spend(seconds, at):
        monkeypatch.setattr(time, "monotonic", lambda: at)
        return cpu_budget.spend(seconds)

    assert [spend(3.0, at=50), spend(0.001, at=50)] == [0, 0]
    assert spend(3.0, at=55) == pytest.approx(29)
    assert spend(3.0, at=100) == 0


def test_a_small_surprise_by_the_wall_is_checked_on_the_loop_and_a_large_one_is_believed():
    def wait(seconds):
        return lambda: time.sleep(seconds)

    assert timed(wait(0.1), 0.0001)[1] >= 0.1
    assert timed(wait(0.1), estimate_from_wall_time(2 * SHORT_SECONDS))[1] < 0.1
    assert estimate_from_wall_time(2 * SHORT_SECONDS) < SHORT_SECONDS
