"""A level's ticks: the collision pass, each stream's message, and the clock that calls for them."""

import logging
import time
from collections import deque
from functools import partial

from hitpoint_protocol.errors import NotFound, Unavailable
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.permissions import Permissions
from hitpoint_server.runtime.persistence.recording.recorder import Recorder
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.replication.scenery import with_scenery
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.scheduling.clock import Clock, Schedule
from hitpoint_server.runtime.scheduling.eager import next_stage
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import BRIEF_SECONDS, perform, timed
from hitpoint_server.runtime.streams.stream import Stream
from hitpoint_server.runtime.subscriptions.subscription import Subscription

_log = logging.getLogger("hitpoint.level")

_CALM_TICKS = 60
"""An overload that comes back sooner is logged as part of the last one."""

_SECONDS_A_NEW_COLLIDER = 5e-6


class Ticker:
    def __init__(
        self,
        level_id: str,
        level: Level,
        lock: LevelLock,
        subscribers: Subscribers[Stream | Subscription],
        permissions: Permissions,
        persistence: Persistence,
        recorder: Recorder | None,
    ) -> None:
        self._id, self._level, self._lock, self._subscribers = level_id, level, lock, subscribers
        self._permissions, self._persistence, self._recorder = permissions, persistence, recorder
        self.backed_up: set[Stream] = set()
        """The streams that have messages waiting. They keep it up to date."""
        self.clock: Clock | None = None
        """None unless the level ticks by itself."""
        self._step_seconds, self._colliders, self._overload_logged_until = 0.0, 0, 0
        self._latest: deque[float] = deque(maxlen=30)

    @property
    def mean_seconds(self) -> float:
        return sum(self._latest) / max(len(self._latest), 1)

    def update_clock(self) -> None:
        """Called under the lock, so the clock that it stops is not in the middle of a tick."""
        settings = self._level.settings
        is_running = settings.clock == "fixed" and not settings.paused and not self._lock.closed
        if self.clock is not None and not (is_running and self.clock.rate == settings.tick_rate):
            self.clock.is_stopped, self.clock = True, None
        if self.clock is None and is_running:
            self.clock = Clock(settings.tick_rate, self._on_due, Schedule.of_running_loop())

    async def tick(self, in_stages: bool = False) -> Tick:
        """Under the caller's lock. With `in_stages`, brief ticks of many levels run abreast."""
        subscribers, colliders = self._subscribers, self._level.collider_count
        # The last pass is the best guide to the next, but for what has been loaded since.
        seconds = self._step_seconds + _SECONDS_A_NEW_COLLIDER * max(colliders - self._colliders, 0)
        if self.backed_up or subscribers.laggards:
            subscribers.set_laggards({stream for stream in self.backed_up if stream.is_lagging})
        if in_stages and seconds + subscribers.seconds < BRIEF_SECONDS:
            await next_stage()
            tick, self._step_seconds = timed(self._step, seconds)
            await next_stage()
        else:
            tick, self._step_seconds = await perform(partial(timed, self._step, seconds), seconds)
        encode = partial(timed, subscribers.after_tick, subscribers.seconds, tick)
        deliveries, subscribers.seconds = await perform(encode, subscribers.cost_of(tick))
        started, self._colliders = time.perf_counter() - self._step_seconds - subscribers.seconds, colliders
        self._persistence.is_owned()  # If it was lost in the pass, this closes the sockets before the tick goes out.
        if self._level.scenery.due:
            deliveries = with_scenery(deliveries, self._level.scenery)
        for message, streams in deliveries:
            if message is not None:
                for stream in streams:
                    stream.send(message)
        self._latest.append(took := time.perf_counter() - started)
        metrics.TICK_SECONDS.observe(took)
        if tick.overloaded:
            self._report_overload(tick)
        return tick

    async def _on_due(self, clock: Clock) -> None:
        try:
            async with self._lock:
                may_tick = not clock.is_stopped and self._level.tick < self._persistence.last_tick
                if may_tick and self._persistence.is_owned():
                    await self.tick(in_stages=True)
        except (NotFound, Unavailable):
            pass  # The level ended while this waited for its lock.
        except Exception:
            self.clock = None
            raise

    def _step(self) -> Tick:
        self._permissions.start_tick()
        self._subscribers.before_tick()
        self._persistence.note_tick()
        tick = self._level.step()
        if self._recorder is not None:
            self._recorder.note_tick(tick)
        return tick

    def _report_overload(self, tick: Tick) -> None:
        metrics.OVERLOADED_TICKS.inc()
        if tick.number > self._overload_logged_until:
            message = f"a level is overloaded: a pile-up is over {tick.overloaded_by}, and its enters are held back"
            _log.warning(message, extra={"level_id": self._id, "tick": tick.number})
        self._overload_logged_until = tick.number + _CALM_TICKS
