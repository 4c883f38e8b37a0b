"""Fixed clocks. Deadlines are counted from one start, so the time that a tick takes never adds up."""

import asyncio
import math
import time
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from weakref import WeakKeyDictionary

from hitpoint_server.runtime import metrics

MOST_CATCH_UP = 4
"""Overdue ticks that are run back to back. A clock that tried to make up for more might never catch up."""

_COARSEST_TIMER_SECONDS = 0.032
"""Two steps of Windows's timer. A fast clock makes up for at least this long, so it keeps its rate there too."""

_TIMER_GRAIN_SECONDS = 0.001
"""The loop's timers go by milliseconds, so one may wake this early."""

_MOST_SHIFT_SECONDS = 0.004
"""How far a clock's start may be moved, so that one timer wakes it and others of its rate.

If all were due at once, the last would have little of its period to spare."""

Alarm = Callable[[], None]
Timer = Callable[[float, Alarm], asyncio.Handle]
RunTick = Callable[[], asyncio.Future[None] | None]
"""Runs a tick. If that hasn't ended well by the time it returns, it gives the future that says how it ends."""


class Schedule:
    """All of a loop's clocks share one timer. A timer and a task for each would cost more than a small level's pass."""

    def __init__(self, call_later: Timer, now: Callable[[], float] = time.perf_counter) -> None:
        """Before Python 3.13, `time.monotonic` on Windows goes by steps of 15.6 ms."""
        self.now, self._call_later = now, call_later
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._numbers = count()
        self._timer: asyncio.Handle | None = None
        self._is_ringing = False

    @classmethod
    def of_running_loop(cls) -> "Schedule":
        if (loop := asyncio.get_running_loop()) not in _SCHEDULES:
            _SCHEDULES[loop] = cls(lambda delay, alarm: asyncio.get_running_loop().call_later(delay, alarm))
        return _SCHEDULES[loop]

    def add(self, deadline: float, alarm: Alarm) -> None:
        heappush(self._alarms, (deadline, next(self._numbers), alarm))
        if not self._is_ringing and self._alarms[0][2] is alarm:
            self._set_timer()

    def _set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._call_later(max(self._alarms[0][0] - self.now(), 0.0), self._ring)

    def _ring(self) -> None:
        """An alarm that is added meanwhile waits for the next ring, so even an overdue tick lets sockets go first."""
        alarms, horizon, due = self._alarms, self.now() + _TIMER_GRAIN_SECONDS, []
        while alarms and alarms[0][0] <= horizon:
            due.append(heappop(alarms)[2])
        self._timer, self._is_ringing = None, True
        for alarm in due:
            alarm()
        self._is_ringing = False
        if alarms:
            self._set_timer()


_SCHEDULES: WeakKeyDictionary[asyncio.AbstractEventLoop, Schedule] = WeakKeyDictionary()


class Clock:
    """Calls `tick` `rate` times a second, until it is stopped or a tick fails."""

    __slots__ = ("_due", "_running", "_schedule", "_start", "_tick", "rate")

    def __init__(self, rate: float, tick: RunTick, schedule: Schedule) -> None:
        self.rate, self._schedule = rate, schedule
        self._tick: RunTick | None = tick
        # A period is split into as few equal parts as leave every moment near the start of one.
        grain = 1 / rate / math.ceil(1 / rate / (2 * _MOST_SHIFT_SECONDS))
        self._start, self._due = round(schedule.now() / grain) * grain, 1
        self._running: asyncio.Future[None] | None = None
        schedule.add(self._start + 1 / rate, self._on_due)

    def stop(self) -> None:
        self._tick = None
        if self._running is not None:
            self._running.cancel()

    def _on_due(self) -> None:
        if self._tick is None:
            return
        self._running = self._tick()
        if self._running is None:
            self._go_on()
        else:
            self._running.add_done_callback(self._on_done)

    def _on_done(self, running: asyncio.Future[None]) -> None:
        self._running = None
        if not running.cancelled() and running.exception() is None:
            self._go_on()

    def _go_on(self) -> None:
        overdue = int((self._schedule.now() - self._start) * self.rate) - self._due
        if overdue > 0:
            metrics.LATE_TICKS.inc()
            if (dropped := overdue - max(MOST_CATCH_UP, int(_COARSEST_TIMER_SECONDS * self.rate))) > 0:
                metrics.DROPPED_TICKS.inc(dropped)
                self._due += dropped
        self._due += 1
        self._schedule.add(self._start + self._due / self.rate, self._on_due)
