"""Fixed clocks. Deadlines are counted from one start, so the time that a tick takes never adds up."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Generator, Iterator
from heapq import heappop, heappush
from itertools import count, zip_longest
from weakref import WeakKeyDictionary

from hitpoint_server.runtime import metrics

_log = logging.getLogger("hitpoint.clock")

MOST_CATCH_UP = 4
"""Overdue ticks that are run back to back. A clock that tried to make up for more might never catch up."""

_COARSEST_TIMER_SECONDS = 0.032
"""Two steps of Windows's timer. A fast clock makes up for at least this long, so it keeps its rate there too."""
_TIMER_GRAIN_SECONDS = 0.001
"""The loop's timers go by milliseconds, so one may wake this early."""

_GRACE_SECONDS = 0.002
"""How long a tick that is due waits for sockets to be read, so that it has the moves that only just came."""

_FREE_CUT_IN_SECONDS, _MOST_CUT_IN_SHARE = 0.03, 0.75
"""Ticks that cut in may take these seconds of one round of the loop, or this share of it. Then the sockets go first."""

_MOST_CUT_IN_SECONDS = 0.15
"""Of a round of any length. On an overloaded loop, late ticks do less harm than moves that fall ever farther behind."""

_ABREAST = 32
"""Ticks that go through their stages together. All but the first find a stage's code in the processor's cache."""

_MOST_SHIFT_SECONDS = 0.004
"""How far a clock's start may be moved, to fall in step with others of its rate.

If all were due at once, the last would have little of its period to spare."""

Alarm = Callable[[], Iterator[None]]
"""It yields between its stages."""
Stages = Generator[None, None, asyncio.Future[None] | None]
Timer = Callable[[float, Callable[[], None]], asyncio.Handle]


class Schedule:
    """All of a loop's clocks share one timer. A timer and a task for each would cost more than a small level's pass."""

    def __init__(self, call_later: Timer, now: Callable[[], float] = time.perf_counter) -> None:
        """Before Python 3.13, `time.monotonic` on Windows goes by steps of 15.6 ms."""
        self.now, self._call_later = now, call_later
        self._alarms: list[tuple[float, int, Alarm]] = []
        self._numbers = count()
        self._timer: asyncio.Handle | None = None
        self._is_ringing, self._cut_in_seconds, self._first_cut_in = False, 0.0, 0.0
        self.impatient_at = math.inf
        """From then on, whoever is about to take a socket's message calls `cut_in` first."""

    @classmethod
    def of_running_loop(cls) -> "Schedule":
        if (loop := asyncio.get_running_loop()) not in _SCHEDULES:
            _SCHEDULES[loop] = cls(lambda delay, alarm: asyncio.get_running_loop().call_later(delay, alarm))
        return _SCHEDULES[loop]

    def add(self, deadline: float, alarm: Alarm) -> None:
        heappush(self._alarms, (deadline, next(self._numbers), alarm))
        if not self._is_ringing and self._alarms[0][2] is alarm:
            self._set_timer()

    def cut_in(self) -> None:
        """Timers wait until every socket has been read, and with hundreds of players that is much of a tick."""
        if self._is_ringing:
            return
        now = self.now()
        if not self._cut_in_seconds:
            self._first_cut_in = now
            self._call_later(0.0, self._end_round)
        share = _MOST_CUT_IN_SHARE * (now - self._first_cut_in)
        if self._cut_in_seconds < min(max(_FREE_CUT_IN_SECONDS, share), _MOST_CUT_IN_SECONDS):
            self._ring()
            self._cut_in_seconds += self.now() - now

    def _end_round(self) -> None:
        self._cut_in_seconds = 0.0

    def _set_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        now = self.now()
        deadline = max(self._alarms[0][0], now)
        self._timer = self._call_later(deadline - now, self._on_timer)
        self.impatient_at = deadline + _GRACE_SECONDS

    def _on_timer(self) -> None:
        self._timer = None
        self._ring()

    def _ring(self) -> None:
        """An alarm that is added meanwhile waits for the next ring, so even an overdue tick lets sockets go first."""
        alarms, horizon, due = self._alarms, self.now() + _TIMER_GRAIN_SECONDS, []
        while alarms and alarms[0][0] <= horizon:
            due.append(heappop(alarms)[2])
        self.impatient_at, self._is_ringing = math.inf, True
        for start in range(0, len(due), _ABREAST):
            _run_abreast(due[start : start + _ABREAST])
        self._is_ringing = False
        if alarms:
            self._set_timer()


def _run_abreast(alarms: list[Alarm]) -> None:
    """The first stage of each, then the second of each, and so on."""
    for _ in zip_longest(*[alarm() for alarm in alarms]):
        pass


_SCHEDULES: WeakKeyDictionary[asyncio.AbstractEventLoop, Schedule] = WeakKeyDictionary()


class Clock:
    """Calls `tick` `rate` times a second, until it is stopped or a tick fails.

    A tick yields between its stages, when only other clocks' ticks run. It returns the task that will end it, if any.
    """

    __slots__ = ("_due", "_running", "_schedule", "_start", "_tick", "rate")

    def __init__(self, rate: float, tick: Callable[[], Stages], schedule: Schedule) -> None:
        self.rate, self._schedule = rate, schedule
        self._tick: Callable[[], Stages] | None = tick
        # A period is split into as few equal parts as leave every moment near the start of one.
        grain = 1 / rate / math.ceil(1 / rate / (2 * _MOST_SHIFT_SECONDS))
        self._start, self._due = round(schedule.now() / grain) * grain, 1
        self._running: asyncio.Future[None] | None = None
        schedule.add(self._start + 1 / rate, self._strike)

    def stop(self) -> None:
        self._tick = None
        if self._running is not None:
            self._running.cancel()

    def _strike(self) -> Iterator[None]:
        if self._tick is None:
            return
        try:
            running = yield from self._tick()
        except Exception:
            _log.exception("a clock has stopped")  # The others go on.
            return
        if running is None:
            self._go_on()
        else:
            self._running = running
            running.add_done_callback(self._on_done)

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
        self._schedule.add(self._start + self._due / self.rate, self._strike)
