"""A level at work. Its runner alone touches it, for one caller at a time.

A change gets there in one of three ways: `commit` for a resource route, `_apply` for a batch, and `_tick`.
"""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar

from hitpoint_protocol.commands import AnyCommand, Move, MoveMany, SetWatch, Step
from hitpoint_protocol.errors import Conflict, HitpointError, Unavailable
from hitpoint_protocol.levels import LevelSettings
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level, Origin, Tick
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.batches import BatchRun, between_steps
from hitpoint_server.runtime.clock import keep_time
from hitpoint_server.runtime.effort import (
    SECONDS_A_MOVE,
    SHORT_SECONDS,
    Pace,
    Traffic,
    cost_of,
    perform,
    seconds_since,
    stopwatch,
)
from hitpoint_server.runtime.keeping import Keeper
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.news.answers import Result, whole_tick
from hitpoint_server.runtime.news.audience import Audience
from hitpoint_server.runtime.news.encoding import Json
from hitpoint_server.runtime.news.watching import Interest
from hitpoint_server.runtime.recording.recorder import Recorder
from hitpoint_server.runtime.rights import BACKEND, Grant, Referee
from hitpoint_server.runtime.spawned import Spawned
from hitpoint_server.runtime.stream import Stream
from hitpoint_server.runtime.turns import Claim, Turn

Value = TypeVar("Value")

_log = logging.getLogger("hitpoint.level")

_TRAFFIC = Traffic()
_MOVES = frozenset((Move, MoveMany))
_SECONDS_A_NEW_COLLIDER = 5e-6
_SECONDS_A_JSON_EVENT = 5e-6


class Runner:
    def __init__(
        self, level_id: str, level: Level, limits: Limits, secret: bytes, keeper: Keeper, recorder: Recorder | None
    ) -> None:
        self.id, self.limits, self.keeper, self.recorder = level_id, limits, keeper, recorder
        self.secret = secret
        """Goes into the signature of the level's tokens, so that they end with it."""
        self.epoch = secrets.token_urlsafe(9)
        self.dimensions = level.dimensions
        self.turn = Turn(level_id, level)
        self.audience: Audience[Stream] = Audience(level, limits.max_message_bytes)
        self.streams: dict[str, Stream] = {}
        self.bequests: dict[str, Spawned] = {}
        """What streams had spawned on the level's last host, by their ids. A hello that names one takes it over."""
        self._level, self._referee = level, Referee(level, limits)
        self._pace = Pace()
        self._tasks: set[asyncio.Task[None]] = set()
        self._clock: asyncio.Task[None] | None = None
        self._clock_rate: float | None = None
        self._tick_seconds, self._colliders_at_tick = 0.0, 0
        self._only_moved = False
        """Since the last tick began, the level has had nothing but moves."""
        self._latest_ticks: deque[float] = deque(maxlen=30)
        keeper.start(self.turn)
        self._wind_clock()

    @property
    def mean_tick_seconds(self) -> float:
        return sum(self._latest_ticks) / max(len(self._latest_ticks), 1)

    @property
    def settings(self) -> LevelSettings:
        """This, `tick` and `counts` can be read out of turn."""
        return self._level.settings

    @property
    def tick(self) -> int:
        return self._level.tick

    @property
    def counts(self) -> dict[str, int]:
        return self._level.counts()

    async def read(self, look: Callable[[Level], Value], seconds: float = 0.0) -> Value:
        async with self.turn as level:
            return await perform(lambda: look(level), seconds)

    async def commit(self, edit: Any, answer: Callable[[Level, Json], Value]) -> Value:
        """Makes a resource route's change, all of it or none. `answer` sees the level just after it.

        A stored change is checked, written and then applied. Ticks go on while it is written.
        """
        seconds = cost_of([edit])

        async def finish() -> Value:
            result = await perform(lambda: self._edit(edit, apply), seconds)
            self._wind_clock()
            return await perform(lambda: answer(level, result), seconds)

        async with self.keeper.order:
            async with self.turn as level:
                apply = await perform(lambda: level.prepare(edit, Origin()), seconds)
                if not self.keeper.covers(edit):
                    return await finish()
                await self.keeper.draft()
                claim = self.turn.claim = Claim(edit)
            try:
                await self.keeper.write(edit)
                async with self.turn:
                    return await finish()
            finally:
                self.turn.claim = None
                claim.settled.set()

    async def run(
        self, commands: Sequence[AnyCommand], grant: Grant, stream: Stream | None = None, seq: int | None = None
    ) -> list[Result]:
        """Applies a batch, during a turn that the caller got from `turn.to_run`."""
        if stream is None:  # A stream's session has asked, before it took the batch's `seq`.
            self.keeper.check_ownership()
        batch = self._batch(grant, stream, seq)
        for count, part in enumerate(between_steps(commands)):
            if count > 1:
                await asyncio.sleep(0)  # A batch of many short steps is long, and other levels have to tick.
            if isinstance(part, Step):
                batch.results.append(await self._step(batch, part, in_full=stream is None))
            else:
                await self._pace.perform(partial(batch.apply, part), cost_of(part))
        return batch.results

    def cost_at_once(self, commands: Sequence[AnyCommand]) -> float | None:
        """The seconds that they take, if they are moves and are short."""
        if len(commands) == 1 and type(commands[0]) is Move:
            return SECONDS_A_MOVE
        if not _MOVES.issuperset(map(type, commands)):
            return None
        seconds = cost_of(commands)
        return seconds if self._pace.is_short(seconds) else None

    def run_at_once(
        self, moves: Sequence[AnyCommand], seconds: float, stream: Stream, seq: int | None
    ) -> Sequence[Result]:
        """As `run`, in a brief turn or while the turn is free, for what `cost_at_once` has put at `seconds`."""
        grant = stream.grant
        origin = Origin(stream.id, seq, grant.player)
        if len(moves) == 1 and type(moves[0]) is Move:
            try:
                self._referee.permit(grant, moves[0])
            except HitpointError as error:
                return [error.with_traceback(None)]
            return self._apply(moves, origin)
        if grant is BACKEND:
            return self._pace.run(partial(self._apply, moves, origin), seconds)
        batch = BatchRun(self._level, self._referee, self.limits, self._apply, grant, origin)
        self._pace.run(partial(batch.apply, moves), seconds)
        return batch.results

    def dismiss(self, stream: Stream) -> None:
        """Removes an ended stream, and what it spawned."""
        if not self.turn.closed:
            self._start(self._dismiss(stream))

    def inherit(self, bequests: dict[str, Spawned]) -> None:
        """What nobody takes over within the resume window is removed."""
        self.bequests = bequests
        self._start(self._drop_bequests())

    async def stop(self, farewell: tuple[CloseCode, HitpointError], *, erase: bool = False) -> Level:
        """Saves the level, or with `erase` deletes it from the store. If that is refused, the level goes on."""
        async with self.keeper.order:
            if erase and not self.turn.closed:
                await self.keeper.erase()
            async with self.turn:
                self.turn.closed = True
                if not erase:
                    self.turn.refusal = farewell[1]
                for stream in self.streams.values():
                    stream.end(farewell)
                for task in self._tasks:
                    task.cancel()
            await self.keeper.close()
        if self.recorder is not None:
            await self.recorder.close()
        return self._level

    def _batch(self, grant: Grant, stream: Stream | None, seq: int | None) -> BatchRun:
        if stream is None:
            return BatchRun(
                self._level, self._referee, self.limits, self._change, grant, Origin(None, seq, grant.player)
            )

        def change(some: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
            results = self._change(some, origin)
            stream.spawned.note(self._level, some, results)
            return results

        def set_watch(watch: SetWatch) -> None:
            self.audience.watch(stream, Interest.of(watch, self._level))

        origin, surveyed = Origin(stream.id, seq, grant.player), None if seq is None else stream.surveyed
        return BatchRun(self._level, self._referee, self.limits, change, grant, origin, set_watch, surveyed)

    def _edit(self, edit: Any, apply: Callable[[], Json]) -> Json:
        result, self._only_moved = apply(), False
        self.keeper.note_edit(edit, result)
        if self.recorder is not None:
            self.recorder.note_commands([edit], Origin())
        return result

    def _change(self, commands: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
        self._only_moved = self._only_moved and _MOVES.issuperset(map(type, commands))
        return self._apply(commands, origin)

    def _apply(self, commands: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
        if self.recorder is not None:
            self.recorder.note_commands(commands, origin)
        results = self._level.apply_all(commands, origin)
        self.keeper.note_batch(commands)
        return results

    async def _dismiss(self, stream: Stream) -> None:
        async with self.turn:
            del self.streams[stream.id]
            self.audience.remove(stream)
            await self._remove_spawned(stream.id, stream.spawned)

    async def _drop_bequests(self) -> None:
        await asyncio.sleep(self.limits.resume_seconds)
        async with self.turn:
            while self.bequests:
                await self._remove_spawned(*self.bequests.popitem())

    async def _remove_spawned(self, stream_id: str, spawned: Spawned) -> None:
        if spawned:
            origin = Origin(stream_id, None, None)
            await perform(lambda: self._change(spawned.removals(self._level), origin), 2e-5 * len(spawned))

    async def _step(self, batch: BatchRun, step: Step, in_full: bool) -> Result:
        try:
            batch.permit(step)
            self.keeper.check_ownership()
            if self.settings.clock != "manual":
                raise Conflict("clock_is_fixed", 'only a level whose `clock` is "manual" can be stepped')
        except HitpointError as error:
            return error.with_traceback(None)
        tick = await self._tick()
        if not in_full:
            return {"tick": tick.number}
        batch.hits += len(tick.events)
        return await perform(lambda: whole_tick(self._level, tick), _SECONDS_A_JSON_EVENT * len(tick.events))

    async def _tick(self) -> Tick:
        started = time.perf_counter()
        audience = self.audience
        audience.set_laggards({stream for stream in self.streams.values() if stream.is_lagging})
        colliders = self._colliders_at_tick if self._only_moved else self._level.counts()["colliders"]
        seconds = self._tick_seconds  # The last tick is the best guide to this one, but for what has been loaded since.
        if colliders > self._colliders_at_tick:
            seconds += _SECONDS_A_NEW_COLLIDER * (colliders - self._colliders_at_tick)
        clock, seconds = stopwatch(seconds), _TRAFFIC.weigh(self.id, seconds)
        # `perform` would decide the same, but its coroutines are much of a small level's tick.
        if seconds < SHORT_SECONDS:
            tick, step_seconds = self._timed_step(clock)
        else:
            tick, step_seconds = await perform(partial(self._timed_step, clock), seconds)
        if (seconds := audience.cost_of(tick)) < SHORT_SECONDS:
            deliveries = audience.after_tick(tick)
        else:
            deliveries = await perform(partial(audience.after_tick, tick), seconds)
        self._is_owned()  # If it was lost during the pass, this closes the sockets before they get the tick.
        for parcel, streams in deliveries:
            for stream in streams:
                stream.send(parcel)
        self._tick_seconds, self._colliders_at_tick = step_seconds, colliders
        self._latest_ticks.append(took := time.perf_counter() - started)
        metrics.TICK_SECONDS.observe(took)
        if tick.overloaded:
            metrics.OVERLOADED_TICKS.inc()
        return tick

    def _is_owned(self) -> bool:
        try:
            self.keeper.check_ownership()
        except Unavailable:
            return False
        return True

    def _timed_step(self, clock: Callable[[], float]) -> tuple[Tick, float]:
        started = clock()
        self._referee.start_tick()
        self.audience.before_tick(self._only_moved)
        self.keeper.note_tick()
        tick = self._level.step()
        self._only_moved = not tick.despawned
        if self.recorder is not None:
            self.recorder.note_tick(tick)
        return tick, seconds_since(started, clock)

    def _wind_clock(self) -> None:
        """Called during a turn, so the clock that it cancels is not in the middle of a tick."""
        settings = self._level.settings
        rate = settings.tick_rate if settings.clock == "fixed" and not settings.paused else None
        if rate != self._clock_rate:
            if self._clock is not None:
                self._clock.cancel()
            self._clock_rate, self._clock = rate, None if rate is None else self._start(keep_time(rate, self._on_time))

    async def _on_time(self) -> None:
        async with self.turn:
            if self._is_owned():
                await self._tick()

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()) is not None and not self.turn.closed:
            _log.error("a level's clock or clean-up failed", exc_info=error, extra={"level_id": self.id})
