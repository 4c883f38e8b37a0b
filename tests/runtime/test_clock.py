import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest

from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.scheduling.clock import Clock, Schedule


class FakeLoop:
    def __init__(self, wakes_early=0.0):
        self.elapsed, self.wakes_early, self.timers, self.wakings = 0.0, wakes_early, [], 0
        self.schedule = Schedule(self.call_later, lambda: 1000 + self.elapsed)

    def call_later(self, delay, alarm):
        self.timers.append(timer := (self.elapsed + max(delay - self.wakes_early, 0), alarm))
        self.timers.sort(key=lambda it: it[0])
        return SimpleNamespace(cancel=lambda: timer in self.timers and self.timers.remove(timer))

    def run_until(self, seconds):
        while self.timers and self.timers[0][0] <= seconds + 1e-6:
            due, alarm = self.timers.pop(0)
            self.elapsed, self.wakings = max(self.elapsed, due), self.wakings + 1
            alarm()

    def clock(self, rate, work=lambda _: 0.0):
        """A clock, and when each of its ticks starts. `work(number)` is how long that tick takes."""
        started = []

        async def tick(_):
            started.append(self.elapsed)
            self.elapsed += work(len(started))

        return Clock(rate, tick, self.schedule), started


def tick_times(rate, seconds, work, wakes_early=0.0):
    loop = FakeLoop(wakes_early)
    _, started = loop.clock(rate, work)
    loop.run_until(seconds)
    return started


def counted(name):
    return metrics.REGISTRY.get_sample_value(f"hitpoint_{name}_ticks_total")


def test_the_time_that_ticks_take_does_not_add_up():
    late = counted("late")
    assert tick_times(20, 7, lambda _: 0.020) == pytest.approx([number / 20 for number in range(1, 141)])
    assert counted("late") == late


def test_a_timer_that_wakes_early_gives_no_extra_tick():
    assert len(tick_times(30, 100, lambda _: 0.0, wakes_early=0.001)) == 3000


def test_a_short_stall_is_made_up_for():
    dropped = counted("dropped")
    assert len(tick_times(10, 2, lambda number: 0.35 if number == 3 else 0.0)) == 20
    assert counted("dropped") == dropped


def test_after_a_long_stall_a_few_ticks_catch_up_and_the_rest_are_dropped_and_counted():
    dropped = counted("dropped")
    times = tick_times(10, 1.5, lambda number: 1.05 if number == 2 else 0.0)
    assert times == pytest.approx([0.1, 0.2, 1.25, 1.25, 1.25, 1.25, 1.3, 1.4, 1.5])
    assert counted("dropped") == dropped + 6


def test_clocks_of_different_rates_each_keep_their_own():
    loop = FakeLoop()
    (_, slow), (_, fast) = loop.clock(2), loop.clock(10)
    loop.run_until(1)
    assert slow == pytest.approx([0.5, 1])
    assert fast == pytest.approx([number / 10 for number in range(1, 11)])
    assert loop.wakings == 10


@pytest.mark.parametrize("rate", [0.5, 7, 20, 30, 60, 64, 240])
def test_a_first_tick_comes_within_4_ms_of_a_period_after_the_start(rate):
    for start in range(100):
        loop = FakeLoop()
        loop.elapsed = start / 997
        _, started = loop.clock(rate)
        loop.run_until(0.2 + 1 / rate)
        assert started[0] - start / 997 == pytest.approx(1 / rate, abs=0.004 + 1e-9)


def test_clocks_of_one_rate_fall_in_step_and_go_through_their_stages_together():
    loop, stages = FakeLoop(), []

    async def tick(_):
        stages.append("pass")
        await asyncio.sleep(0)
        stages.append("send")

    for start in (0.0140, 0.0166, 0.0193):
        loop.elapsed = start
        Clock(60, tick, loop.schedule)
    loop.run_until(3 / 60)
    assert (stages, loop.wakings) == ((["pass"] * 3 + ["send"] * 3) * 2, 2)


def test_clocks_that_start_over_a_period_are_not_all_due_at_once():
    loop, clocks = FakeLoop(), []
    for number in range(100):
        loop.elapsed = number / 6000
        clocks.append(loop.clock(60)[1])
    loop.run_until(0.04)
    assert max(Counter(round(started[0], 6) for started in clocks).values()) <= 34


def test_a_tick_that_raises_stops_no_other_clock(caplog):
    loop = FakeLoop()
    _, failing = loop.clock(10, lambda number: 0 / (2 - number))
    _, sound = loop.clock(10)
    loop.run_until(1)
    assert (len(failing), len(sound)) == (2, 10)
    assert "ZeroDivisionError" in caplog.text


def test_a_stopped_clock_ticks_no_more_and_leaves_no_timer():
    loop = FakeLoop()
    clock, started = loop.clock(10)
    loop.run_until(0.3)
    clock.is_stopped = True
    loop.run_until(1)
    assert (len(started), loop.timers) == (3, [])


@pytest.mark.parametrize(("failure", "ticks"), [(None, 2), (ValueError(), 1)])
async def test_a_tick_in_a_task_holds_its_clock_until_it_ends_and_stops_it_by_failing(failure, ticks):
    loop, running = FakeLoop(), []

    async def tick(_):
        running.append(asyncio.get_running_loop().create_future())
        await running[-1]

    Clock(10, tick, loop.schedule)
    loop.run_until(1)
    assert len(running) == 1
    running[0].set_exception(failure) if failure else running[0].set_result(None)
    await asyncio.sleep(0.01)
    loop.run_until(1)
    assert len(running) == ticks
    running[-1].cancel()


@pytest.mark.parametrize("rate", [30, 60, 128, 240])
def test_a_clock_keeps_its_rate_on_a_timer_that_goes_by_15_6_ms(rate):
    class CoarseLoop(FakeLoop):
        def call_later(self, delay, alarm):
            wakes_at = (int((self.elapsed + delay) / 0.015625) + 1) * 0.015625 if delay else self.elapsed
            return super().call_later(wakes_at - self.elapsed, alarm)

    loop, dropped = CoarseLoop(), counted("dropped")
    _, started = loop.clock(rate)
    loop.run_until(10)
    assert (len(started), counted("dropped")) == (pytest.approx(10 * rate, abs=4), dropped)
