"""A level's ticks: the pass, the news of it for each stream, and the clock that calls for them."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from hitpoint_protocol.errors import Unavailable
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.permissions import Permissions
from hitpoint_server.runtime.persistence.recording.recorder import Recorder
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.replication.subscribers import Deliveries, Subscribers
from hitpoint_server.runtime.scheduling.clock import Clock, Schedule, Stages
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import BRIEF_SECONDS, SHORT_SECONDS, Traffic, perform, timed
from hitpoint_server.runtime.streams.stream import Stream

Start = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]

_log = logging.getLogger("hitpoint.level")
_CALM_TICKS = 60
"""An overload that comes back sooner is logged as part of the last one."""
_TRAFFIC = Traffic()
_SECONDS_A_NEW_COLLIDER = 5e-6
_STAGES = 3
"""The pass, the news, and the sending."""


class Ticker:
    __slots__ = (
        "_clock",
        "_colliders",
        "_id",
        "_latest",
        "_level",
        "_lock",
        "_overload_logged_until",
        "_permissions",
        "_persistence",
        "_recorder",
        "_start",
        "_step_seconds",
        "_subscribers",
        "backed_up",
        "only_moved",
    )

    def __init__(
        self,
        level_id: str,
        level: Level,
        lock: LevelLock,
        subscribers: Subscribers[Stream],
        permissions: Permissions,
        persistence: Persistence,
        recorder: Recorder | None,
        start: Start,
    ) -> None:
        self._id, self._level, self._lock, self._subscribers = level_id, level, lock, subscribers
        self._permissions, self._persistence, self._recorder, self._start = permissions, persistence, recorder, start
        self.only_moved = False
        """Since the last tick began, the level has had nothing but moves."""
        self.backed_up: set[Stream] = set()
        """The streams that have messages waiting. They keep it up to date."""
        self._clock: Clock | None = None
        self._step_seconds, self._colliders, self._overload_logged_until = 0.0, 0, 0
        self._latest: deque[float] = deque(maxlen=30)

    @property
    def mean_seconds(self) -> float:
        return sum(self._latest) / max(len(self._latest), 1)

    def update_clock(self) -> None:
        """Called during a turn, so the clock that it stops is not in the middle of a tick."""
        settings = self._level.settings
        is_running = settings.clock == "fixed" and not settings.paused and not self._lock.closed
        if self._clock is not None and not (is_running and self._clock.rate == settings.tick_rate):
            self._clock.stop()
            self._clock = None
        if self._clock is None and is_running:
            self._clock = Clock(settings.tick_rate, self._on_time, Schedule.of_running_loop())

    async def tick(self) -> Tick:
        """Under the caller's lock."""
        started, seconds = time.perf_counter(), self._expected_seconds()
        self._note_laggards()
        tick, self._step_seconds = await perform(partial(timed, self._step, seconds), _TRAFFIC.weigh(self._id, seconds))
        await self._report(tick, started)
        return tick

    def _on_time(self) -> Stages:
        """A short tick of an idle level ends here and now. A task would wait for the sockets, and cost more.

        It needs no turn across a `yield`, where only other levels' ticks run. Brief ticks take their stages together.
        """
        subscribers, seconds = self._subscribers, self._expected_seconds()
        if not self._lock.is_free or _TRAFFIC.weigh(self._id, seconds) >= SHORT_SECONDS:
            return self._start(self._tick_under_lock())
        if not (is_brief := seconds + subscribers.seconds < BRIEF_SECONDS):
            yield from [None] * _STAGES  # So that it holds up no brief one.
        try:
            if not self._is_owned():
                return None
            started = time.perf_counter()
            self._note_laggards()
            tick, self._step_seconds = timed(self._step, seconds)
            if subscribers.cost_of(tick) >= SHORT_SECONDS:
                self._lock.acquire_now()
                return self._start(self._report_and_release(tick, started))
            spent = time.perf_counter() - started
            if is_brief:
                yield
            started = time.perf_counter()
            deliveries, subscribers.seconds = timed(subscribers.after_tick, subscribers.seconds, tick)
            spent += time.perf_counter() - started
            if is_brief:
                yield
            self._deliver(tick, deliveries, time.perf_counter() - spent)
        except Exception as error:
            return self._start(_fail_with(error))
        return None

    async def _tick_under_lock(self) -> None:
        async with self._lock:
            if self._is_owned():
                await self.tick()

    async def _report_and_release(self, tick: Tick, started: float) -> None:
        try:
            await self._report(tick, started)
        finally:
            self._lock.release()

    def _expected_seconds(self) -> float:
        """The last pass is the best guide to the next, but for what has been loaded since."""
        if self.only_moved:
            return self._step_seconds
        return self._step_seconds + _SECONDS_A_NEW_COLLIDER * max(
            self._level.counts()["colliders"] - self._colliders, 0
        )

    def _note_laggards(self) -> None:
        if self.backed_up or self._subscribers.laggards:
            self._subscribers.set_laggards({stream for stream in self.backed_up if stream.is_lagging})

    def _step(self) -> Tick:
        if not self.only_moved:
            self._colliders = self._level.counts()["colliders"]
        self._permissions.start_tick()
        self._subscribers.before_tick(self.only_moved)
        self._persistence.note_tick()
        tick = self._level.step()
        self.only_moved = not tick.despawned
        if self._recorder is not None:
            self._recorder.note_tick(tick)
        return tick

    async def _report(self, tick: Tick, started: float) -> None:
        subscribers = self._subscribers
        work = partial(timed, subscribers.after_tick, subscribers.seconds, tick)
        deliveries, subscribers.seconds = await perform(work, subscribers.cost_of(tick))
        self._deliver(tick, deliveries, started)

    def _deliver(self, tick: Tick, deliveries: Deliveries[Stream], started: float) -> None:
        self._is_owned()  # If it was lost during the pass, this closes the sockets before they get the tick.
        for message, streams in deliveries:
            for stream in streams:
                stream.send(message)
        self._latest.append(took := time.perf_counter() - started)
        metrics.TICK_SECONDS.observe(took)
        if tick.overloaded:
            self._report_overload(tick)

    def _report_overload(self, tick: Tick) -> None:
        metrics.OVERLOADED_TICKS.inc()
        if tick.number > self._overload_logged_until:
            message = f"a level is overloaded: a pile-up is over {tick.overloaded_by}, and its enters are held back"
            _log.warning(message, extra={"level_id": self._id, "tick": tick.number})
        self._overload_logged_until = tick.number + _CALM_TICKS

    def _is_owned(self) -> bool:
        try:
            self._persistence.check_ownership()
        except Unavailable:
            return False
        return True


async def _fail_with(error: Exception) -> None:
    """So that it is logged, and stops its clock, as a failure in a task is."""
    raise error
