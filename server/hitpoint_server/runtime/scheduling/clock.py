"""Fixed clocks. Deadlines are counted from one start, so the time that a tick takes never adds up."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from weakref import WeakKeyDictionary

from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.scheduling.eager import Work, start_abreast

_log = logging.getLogger("hitpoint.clock")

MOST_CATCH_UP = 4
"""Overdue ticks that are run back to back. A clock that tried to make up for more might never catch up."""

_COARSEST_TIMER_SECONDS = 0.032
"""Two steps of Windows's timer. A fast clock makes up for at least this long, so it keeps its rate there too."""

_TIMER_GRAIN_SECONDS = 0.001
"""The loop's timers go by milliseconds, so one may wake this early."""

_MOST_SHIFT_SECONDS = 0.004
"""How far a clock's start may be moved, so that one timer wakes it and others of its rate.

If all were due at once, the last would have little of its period to spare."""

_ABREAST = 32

Alarm = Callable[[], Work]
Timer = Callable[[float, Callable[[], None]], asyncio.Handle]


class Schedule:
    """All of a loop's clocks share one timer. A timer and a task for each would cost more than a small level's pass."""

    def __init__(self, call_later: Timer, now: Callable[[], float] = time.perf_counter) -> None:
        """Before Python 3.13, `time.monotonic` on Windows goes by steps of 15.6 ms."""
        self.now, self.call_later = now, call_later
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._numbers = count()
        self._timer: asyncio.Handle | None = None
        self._is_ringing, self._tasks = False, set[asyncio.Task[None]]()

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
        self._timer = self.call_later(max(self._alarms[0][0] - self.now(), 0.0), self._ring)

    def _ring(self) -> None:
        """An alarm that is added meanwhile waits for the next ring, so even an overdue tick lets sockets go first."""
        alarms, horizon, due = self._alarms, self.now() + _TIMER_GRAIN_SECONDS, []
        while alarms and alarms[0][0] <= horizon:
            due.append(heappop(alarms)[2])
        self._timer, self._is_ringing = None, True
        for start in range(0, len(due), _ABREAST):
            for task in start_abreast([alarm() for alarm in due[start : start + _ABREAST]]):
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)
        self._is_ringing = False
        if alarms:
            self._set_timer()


_SCHEDULES: WeakKeyDictionary[asyncio.AbstractEventLoop, Schedule] = WeakKeyDictionary()


class Clock:
    """Calls `tick` `rate` times a second, until it is stopped or a tick fails."""

    def __init__(self, rate: float, tick: Callable[["Clock"], Work], schedule: Schedule) -> None:
        self.rate, self._tick, self._schedule, self.is_stopped = rate, tick, schedule, False
        # A period is split into as few equal parts as leave every moment near the start of one.
        grain = 1 / rate / math.ceil(1 / rate / (2 * _MOST_SHIFT_SECONDS))
        self._start, self._due = round(schedule.now() / grain) * grain, 1
        self._nap = 0
        self._nap_timer: asyncio.Handle | None = None
        schedule.add(self._start + 1 / rate, self._on_due)

    @property
    def ticks_slept(self) -> int:
        return max(min(int((self._schedule.now() - self._start) * self.rate) - self._due + 1, self._nap), 0)

    def sleep(self, ticks: int, on_end: Callable[[], None]) -> None:
        """At the end of a tick: only counts the next `ticks`. After those it calls `on_end`, which has to `wake` it."""
        self._nap, self._due = ticks, self._due + 1
        end = self._start + (self._due + ticks - 0.5) / self.rate
        self._nap_timer = self._schedule.call_later(max(end - self._schedule.now(), 0.0), on_end)

    def wake(self) -> int:
        """Gives the ticks that it has slept through. The next is called when it would have been anyway."""
        slept, self._nap = self.ticks_slept, 0
        if self._nap_timer is not None:
            self._nap_timer.cancel()
        self._due += slept
        self._schedule.add(self._start + self._due / self.rate, self._on_due)
        return slept

    async def _on_due(self) -> None:
        if self.is_stopped:
            return
        try:
            await self._tick(self)
        except Exception:
            _log.exception("a clock has stopped")  # The others go on.
            return
        if self._nap:
            return
        overdue = int((self._schedule.now() - self._start) * self.rate) - self._due
        if overdue > 0:
            metrics.LATE_TICKS.inc()
            if (dropped := overdue - max(MOST_CATCH_UP, int(_COARSEST_TIMER_SECONDS * self.rate))) > 0:
                metrics.DROPPED_TICKS.inc(dropped)
                self._due += dropped
        self._due += 1
        self._schedule.add(self._start + self._due / self.rate, self._on_due)
