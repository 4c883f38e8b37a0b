"""A level's ticks: the collision pass, each stream's message, and the clock that calls for them."""

import logging
import math
import random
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
from hitpoint_server.runtime.scheduling.offloading import BRIEF_SECONDS, SHORT_SECONDS, perform, timed
from hitpoint_server.runtime.scheduling.shares import Shares
from hitpoint_server.runtime.streams.stream import Stream
from hitpoint_server.runtime.subscriptions.subscription import Subscription

_log = logging.getLogger("hitpoint.level")

_CALM_TICKS = 60
"""An overload that comes back sooner is logged as part of the last one."""

_SECONDS_A_NEW_COLLIDER = 5e-6
_NAP_SECONDS = (120, 240)
"""A settled level runs a tick this often, to free its old history and to reserve tick numbers in the store.
The time is drawn at random, or levels that were loaded together would all wake together."""
_AGEING_NAP_SECONDS = 0.5
"""The same for a stored level with a `lifetime` running, which has to be saved as it goes down."""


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
        shares: Shares,
    ) -> None:
        self._id, self._level, self._lock, self._subscribers = level_id, level, lock, subscribers
        self._permissions, self._persistence, self._recorder = permissions, persistence, recorder
        self._shares = shares
        self.backed_up: set[Stream] = set()
        """The streams that have messages waiting. They keep it up to date."""
        self.clock: Clock | None = None
        """None unless the level ticks by itself."""
        self._step_seconds, self._colliders, self._overload_logged_until = 0.0, 0, 0
        self._latest: deque[float] = deque(maxlen=30)
        self._silent_since = 0
        """The first of the latest run of ticks in which no collider changed and nothing was sent, or 0."""
        self._ticks_ahead = 0.0
        """That the level itself could skip after its last tick."""

    @property
    def last_tick(self) -> int:
        """With those that a settled level has yet to skip. It can be read without the lock."""
        return self._level.tick + (self.clock.ticks_slept if self.clock else 0)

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
        if in_stages := in_stages and seconds + subscribers.seconds < BRIEF_SECONDS:
            await next_stage()
        tick, self._step_seconds = await perform(partial(timed, self._step, seconds), seconds)
        if in_stages:
            await next_stage()
        encode, cost = partial(timed, subscribers.after_tick, subscribers.seconds, tick), subscribers.cost_of(tick)
        # Encoding never leaves the loop partway, so it needs no greenlet.
        deliveries, subscribers.seconds = encode() if cost < SHORT_SECONDS else await perform(encode, cost)
        if in_stages:
            await next_stage()
        started, self._colliders = time.perf_counter() - self._step_seconds - subscribers.seconds, colliders
        self._persistence.is_owned()  # If it was lost in the pass, this closes the sockets before the tick goes out.
        if self._level.scenery.due:
            deliveries = with_scenery(deliveries, self._level.scenery)
        is_silent = self._level.settling.is_idle
        for message, streams in deliveries:
            if message is not None:
                is_silent = False
                for stream in streams:
                    stream.send(message)
        self._silent_since = (self._silent_since or tick.number) if is_silent else 0
        if self._level.owed_tests:
            self._shares.charge_tests(self._level.owed_tests)
        self._latest.append(took := time.perf_counter() - started)
        metrics.TICK_SECONDS.observe(took)
        if tick.overloaded:
            self._report_overload(tick)
        return tick

    def wake(self) -> None:
        """Skips the ticks that a settled level has slept through. It needs no lock, since taking that would wake it."""
        if self._lock.wake is None or self.clock is None:
            return
        self._lock.wake = None
        metrics.SETTLED_LEVELS.dec()
        if ticks := self.clock.wake():
            self._level.settling.skip(ticks)
            if self._level.settling.shortest_lifetime < math.inf:
                self._persistence.note_tick()
            if self._recorder is not None:
                self._recorder.note_skip(self._level.tick, ticks)

    async def _on_due(self, clock: Clock) -> None:
        try:
            async with self._lock:
                may_tick = not clock.is_stopped and self._level.tick < self._persistence.last_tick
                if may_tick and self._persistence.is_owned():
                    await self.tick(in_stages=True)
                    if self._ticks_ahead and self._silent_since:
                        self._settle(clock)
        except (NotFound, Unavailable):
            pass  # The level ended while this waited for its lock.
        except Exception:
            self.clock = None
            raise

    def _settle(self, clock: Clock) -> None:
        """Stops running ticks for as long as they would neither change nor send anything."""
        if self.backed_up or self._lock.drain_inputs is not None or not self._persistence.is_owned():
            return
        tick, is_ageing = self._level.tick, self._persistence.stored and self._ticks_ahead < math.inf
        seconds = _AGEING_NAP_SECONDS if is_ageing else random.uniform(*_NAP_SECONDS)
        silence = self._subscribers.silent_ticks(self._silent_since, tick)
        if ticks := int(min(self._ticks_ahead, silence, seconds * clock.rate, self._persistence.last_tick - tick)):
            clock.sleep(ticks, self.wake)
            self._lock.wake = self.wake
            metrics.SETTLED_LEVELS.inc()

    def _step(self) -> Tick:
        self._permissions.start_tick()
        self._subscribers.before_tick()
        settling = self._level.settling
        before = settling.state() if self._silent_since and self.clock is not None and settling.is_idle else None
        tick = self._level.step()
        self._ticks_ahead = 0 if before is None else settling.ticks_ahead(before, tick)
        if self._ticks_ahead < math.inf:
            self._persistence.note_tick()
        if self._recorder is not None:
            self._recorder.note_tick(tick)
        return tick

    def _report_overload(self, tick: Tick) -> None:
        metrics.OVERLOADED_TICKS.inc()
        if tick.number > self._overload_logged_until:
            message = f"a level is overloaded: a pile-up is over {tick.overloaded_by}, and its enters are held back"
            _log.warning(message, extra={"level_id": self._id, "tick": tick.number})
        self._overload_logged_until = tick.number + _CALM_TICKS
