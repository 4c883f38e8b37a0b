import pytest

from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.clock import keep_time


async def tick_times(rate, seconds, work, wakes_early=0.0):
    """When each tick starts, on a fake clock. `work(number)` is how long that tick takes."""
    now, started = 1000.0, []

    async def sleep(delay):
        nonlocal now
        now += max(delay - wakes_early, 0)
        if now > 1000 + seconds + 1e-6:
            raise TimeoutError

    async def tick():
        nonlocal now
        started.append(now - 1000)
        now += work(len(started))

    with pytest.raises(TimeoutError):
        await keep_time(rate, tick, lambda: now, sleep)
    return started


def counted(name):
    return metrics.REGISTRY.get_sample_value(f"hitpoint_{name}_ticks_total")


async def test_the_time_that_ticks_take_does_not_add_up():
    late = counted("late")
    assert await tick_times(20, 7, lambda _: 0.020) == pytest.approx([number / 20 for number in range(1, 141)])
    assert counted("late") == late


async def test_a_timer_that_wakes_early_gives_no_extra_tick():
    assert len(await tick_times(30, 100, lambda _: 0.0, wakes_early=0.001)) == 3000


async def test_a_short_stall_is_made_up_for():
    dropped = counted("dropped")
    assert len(await tick_times(10, 2, lambda number: 0.35 if number == 3 else 0.0)) == 20
    assert counted("dropped") == dropped


async def test_after_a_long_stall_a_few_ticks_catch_up_and_the_rest_are_dropped_and_counted():
    dropped = counted("dropped")
    times = await tick_times(10, 1.5, lambda number: 1.05 if number == 2 else 0.0)
    assert times == pytest.approx([0.1, 0.2, 1.25, 1.25, 1.25, 1.25, 1.3, 1.4, 1.5])
    assert counted("dropped") == dropped + 6
