"""A level at work. Its runner alone touches it, for one caller at a time.

A change gets there by `commit` for a resource route, by `_change` for a batch, or by its ticker.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from hitpoint_protocol.commands import SetWatch, Step
from hitpoint_protocol.errors import Conflict, HitpointError, InvalidInput, Unavailable
from hitpoint_protocol.levels import LevelSettings
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.edits import Revoke
from hitpoint_server.level.movement.plain_moves import Instruction
from hitpoint_server.runtime.idempotency import IdempotencyKeys
from hitpoint_server.runtime.inputs.batches import BatchRun, between_steps
from hitpoint_server.runtime.inputs.moves import MoveApplier
from hitpoint_server.runtime.inputs.queue import InputQueue, QueuedBatch
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import Grant, Permissions, revoked
from hitpoint_server.runtime.persistence.recording.recorder import Recorder
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.replication.replies import Result, whole_tick
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.replication.watches import WatchSpec
from hitpoint_server.runtime.scheduling.eager import Work, start_eagerly
from hitpoint_server.runtime.scheduling.level_lock import LevelLock, PendingEdit
from hitpoint_server.runtime.scheduling.offloading import CostEstimate, cost_of, perform
from hitpoint_server.runtime.scheduling.shares import Shares
from hitpoint_server.runtime.scheduling.ticker import Ticker
from hitpoint_server.runtime.streams.presence import Presence
from hitpoint_server.runtime.streams.spawned import Spawned, spawned_by
from hitpoint_server.runtime.streams.stream import Stream
from hitpoint_server.runtime.subscriptions.subscription import Subscription
from hitpoint_server.runtime.subscriptions.table import Subscriptions

Value = TypeVar("Value")

_log = logging.getLogger("hitpoint.level")

_SECONDS_A_JSON_EVENT = 5e-6


class Runner:
    def __init__(
        self,
        level_id: str,
        level: Level,
        limits: Limits,
        secret: bytes,
        persistence: Persistence,
        recorder: Recorder | None,
    ) -> None:
        self.id, self.limits, self.persistence, self.recorder = level_id, limits, persistence, recorder
        self.secret = secret
        """Goes into the signature of the level's tokens, so that they end with it."""
        self.epoch = secrets.token_urlsafe(9)
        self.dimensions = level.dimensions
        self.lock = LevelLock(level_id, level)
        self.subscribers: Subscribers[Stream | Subscription] = Subscribers(level, limits.max_message_bytes)
        self.streams: dict[str, Stream] = {}
        self.presence = Presence(level)
        self.revocations: Mapping[str, int] = level.players.revocations
        """It can be read without the lock."""
        self.orphaned_spawns: dict[str, Spawned] = {}
        """What streams had spawned on the level's last host, by their ids. A hello that names one takes it over."""
        self._level, self._permissions = level, Permissions(level, limits)
        self.subscriptions = Subscriptions(
            level, self.lock, limits, self.subscribers, persistence, self._start, self._remove_spawned
        )
        self.idempotency_keys = IdempotencyKeys(limits)
        self._backends: set[Stream] = set()
        self._permissions.has_backend = lambda: bool(self._backends) or self.subscriptions.has_any
        self._estimate = CostEstimate()
        self._permissions.round_trip_of = self._round_trip_of
        self._tasks: set[asyncio.Future[None]] = set()
        self.shares = Shares(limits)
        self._ticker = Ticker(
            level_id, level, self.lock, self.subscribers, self._permissions, persistence, recorder, self.shares
        )
        self.inputs = InputQueue(
            self.lock, self._ticker, persistence, self._run_moves, partial(self._start, at_once=True)
        )
        persistence.start(self.lock)
        self._ticker.update_clock()

    @property
    def mean_tick_seconds(self) -> float:
        return self._ticker.mean_seconds

    @property
    def is_ticking(self) -> bool:
        return self._ticker.clock is not None

    @property
    def settings(self) -> LevelSettings:
        """This, `tick` and `counts` can be read without the lock."""
        return self._level.settings

    @property
    def tick(self) -> int:
        return self._ticker.last_tick

    @property
    def overloaded_by(self) -> str | None:
        return self._level.overloaded_by

    @property
    def counts(self) -> dict[str, int]:
        return self._level.counts()

    def size_of(self, actor_id: str) -> int:
        """It can be read without the lock."""
        return self._level.size_of(actor_id)

    async def read(self, look: Callable[[Level], Value], seconds: float = 0.0) -> Value:
        async with self.lock as level:
            return await perform(lambda: look(level), seconds)

    async def commit(self, edit: Any, answer: Callable[[Level, Json], Value]) -> Value:
        """Makes a resource route's change, all of it or none. `answer` sees the level just after it.

        A stored change is checked, written and then applied. Ticks go on while it is written.
        """
        seconds = cost_of([edit])

        async def finish() -> Value:
            result = await perform(lambda: self._edit(edit, apply), seconds)
            self._ticker.update_clock()
            for stream in () if self.is_ticking else self.streams.values():
                stream.acknowledge_now(level.tick)
            return await perform(lambda: answer(level, result), seconds)

        async with self.persistence.order:
            async with self.lock as level:
                apply = await perform(lambda: level.prepare(edit, Origin()), seconds)
                if not self.persistence.covers(edit):
                    return await finish()
                await self.persistence.collect_changes()
                pending_edit = self.lock.pending_edit = PendingEdit(edit)
            try:
                await self.persistence.write(edit)
                async with self.lock:
                    return await finish()
            finally:
                self.lock.pending_edit = None
                pending_edit.settled.set()
                self.inputs.drain()

    async def run(
        self,
        commands: Sequence[Instruction],
        grant: Grant,
        stream: Stream | None = None,
        seq: int | None = None,
        subscription: Subscription | None = None,
    ) -> list[Result]:
        """Applies a batch, under the lock, which the caller got from `lock.to_run` or from the input queue."""
        if stream is None:  # A stream's session has asked, before it took the batch's `seq`.
            self.persistence.check_ownership()
        batch = self._batch(grant, stream, seq, subscription)
        for count, part in enumerate(between_steps(commands)):
            if count > 1:
                await asyncio.sleep(0)  # A batch of many short steps is long, and other levels have to tick.
            if isinstance(part, Step):
                batch.results.append(await self._step(batch, part, in_full=stream is None))
            else:
                await self._estimate.perform(partial(batch.apply, part), cost_of(part))
        return batch.results

    def wake(self) -> None:
        """Has a settled level run its next tick."""
        self._ticker.wake()

    def new_stream(self, grant: Grant) -> Stream:
        stream = Stream(grant, self.limits, self._ticker.backed_up, self._on_stream_end)
        self.streams[stream.id] = stream
        if grant.role == "backend":
            self._backends.add(stream)
        if grant.player is not None:
            self.presence.add(grant.player, stream.round_trip)
        return stream

    def note_restart(self, subscriptions: list[str]) -> None:
        """The level has run before, and all that it then had in memory is lost."""
        self.subscriptions.note_lapses(subscriptions, "the level has been started again, with a new `epoch`")
        self.idempotency_keys.complete_since = time.monotonic()

    async def revoke(self, subject: str) -> None:
        """Ends the subject's tokens, and the streams that they opened."""
        await self.commit(Revoke(subject=subject), lambda *_: None)
        for stream in list(self.streams.values()):
            if stream.grant.is_revoked(self.revocations):
                stream.end((CloseCode.UNAUTHORIZED, revoked()))

    def adopt(self, orphaned_spawns: dict[str, Spawned]) -> None:
        """What nobody takes over within the resume window is removed."""
        self.orphaned_spawns = orphaned_spawns
        self._start(self._drop_orphaned_spawns())

    async def stop(self, farewell: tuple[CloseCode, HitpointError], *, erase: bool = False) -> Level:
        """Saves the level, or with `erase` deletes it from the store. If that is refused, the level goes on."""
        async with self.persistence.order:
            if erase and not self.lock.closed:
                await self.persistence.erase()
            async with self.lock:
                self.lock.closed = True
                self._ticker.update_clock()
                if not erase:
                    self.lock.refusal = farewell[1]
                for stream in self.streams.values():
                    stream.end(farewell)
                self.subscriptions.close()
                for task in self._tasks:
                    task.cancel()
            await self.persistence.close()
        if self.recorder is not None:
            await self.recorder.close()
        return self._level

    def _run_moves(self, batches: list[QueuedBatch]) -> Awaitable[None]:
        apply = partial(MoveApplier(self._level, self._permissions, self._change).apply, batches)
        return self._estimate.perform(apply, sum([batch.seconds_to_move or 0.0 for batch in batches]))

    def _batch(
        self, grant: Grant, stream: Stream | None, seq: int | None, subscription: Subscription | None
    ) -> BatchRun:
        subscription = stream.subscription if stream else subscription
        owner = subscription or stream

        def change(some: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
            results = self._change(some, origin)
            if (owner or self.persistence.stored) and (spawns := spawned_by(self._level, some, results)):
                if owner is not None:
                    owner.spawned.add(self._level, (handle for handle, spawn in spawns if not spawn.keep))
                self.persistence.note_kept([it for it in spawns if owner is None or it[1].keep])
            return results

        def set_watch(watch: SetWatch) -> None:
            if subscription is not None:
                self.subscriptions.watch(subscription, WatchSpec.of(watch, self._level))
            elif stream is not None:
                if self.subscribers.view_of(stream).redacts:
                    raise InvalidInput.at("op", "a stream that was opened with `as_player` keeps that player's watch")
                self.subscribers.watch(stream, WatchSpec.of(watch, self._level))

        origin = Origin(stream.id if stream else None, seq, grant.player)
        surveyed, watcher = stream.surveyed if stream and seq is not None else None, set_watch if owner else None
        return BatchRun(
            self._level,
            self._permissions,
            self.limits,
            change,
            grant,
            origin,
            watcher,
            surveyed,
            subscription,
        )

    def _round_trip_of(self, stream_id: str | None) -> float:
        stream = self.streams.get(stream_id or "")
        return (stream and stream.round_trip.seconds) or 0.0

    def _edit(self, edit: Any, apply: Callable[[], Json]) -> Json:
        result = apply()
        self.persistence.note_edit(edit, result)
        if self.recorder is not None:
            self.recorder.note_commands([edit], Origin())
        return result

    def _change(self, commands: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
        if self.recorder is not None:
            self.recorder.note_commands(commands, origin)
        results = self._level.apply_all(commands, origin)
        self.persistence.note_batch(commands)
        return results

    def _on_stream_end(self, stream: Stream) -> None:
        self._backends.discard(stream)
        if not self.lock.closed:
            self._start(self._dismiss(stream))

    async def _dismiss(self, stream: Stream) -> None:
        """Removes an ended stream, and what it spawned."""
        async with self.lock:
            del self.streams[stream.id]
            self.subscribers.remove(stream)
            self._level.scenery.forget(stream.id)
            if stream.subscription is not None and stream.subscription.stream is stream:
                stream.subscription.stream = None
            if stream.grant.player is not None:
                self.presence.remove(stream.grant.player, stream.round_trip)
            await self._remove_spawned(stream.id, stream.spawned)

    async def _drop_orphaned_spawns(self) -> None:
        await asyncio.sleep(self.limits.resume_seconds)
        async with self.lock:
            while self.orphaned_spawns:
                await self._remove_spawned(*self.orphaned_spawns.popitem())

    async def _remove_spawned(self, stream_id: str, spawned: Spawned) -> None:
        if spawned:
            origin = Origin(stream_id, None, None)
            await perform(lambda: self._change(spawned.removals(self._level), origin), 2e-5 * len(spawned))

    async def _step(self, batch: BatchRun, step: Step, in_full: bool) -> Result:
        try:
            batch.permit(step)
            self.persistence.check_ownership()
            if self.tick >= self.persistence.last_tick:
                raise Unavailable("store_unavailable", "the level can't tick until the store has taken a write")
            if self.settings.clock != "manual" and not self.settings.paused:
                raise Conflict(
                    "clock_is_fixed", 'only a level that is paused, or whose `clock` is "manual", can be stepped'
                )
        except HitpointError as error:
            return error.with_traceback(None)
        tick = await self._ticker.tick()
        if not in_full:
            return {"tick": tick.number}
        batch.hits += len(tick.events)
        return await perform(lambda: whole_tick(self._level, tick), _SECONDS_A_JSON_EVENT * len(tick.events))

    def _start(self, work: Work, at_once: bool = False) -> None:
        if task := start_eagerly(work) if at_once else asyncio.create_task(work):
            self._tasks.add(task)
            task.add_done_callback(self._on_done)

    def _on_done(self, task: asyncio.Future[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()) is not None and not self.lock.closed:
            _log.error("a level's clean-up failed", exc_info=error, extra={"level_id": self.id})
