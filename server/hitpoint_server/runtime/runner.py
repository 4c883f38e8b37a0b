"""A level at work. Its runner alone touches it, for one caller at a time.

A change gets there by `commit` for a resource route, by `_apply` or `move_plainly` for a batch, or by its ticker.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, TypeVar

from hitpoint_protocol.commands import Move, MoveMany, SetWatch, Step
from hitpoint_protocol.errors import Conflict, HitpointError
from hitpoint_protocol.levels import LevelSettings
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.plain_moves import Instruction, PackedMoves, PlainMove
from hitpoint_server.runtime.batches import BatchRun, between_steps
from hitpoint_server.runtime.effort import Pace, cost_of, perform
from hitpoint_server.runtime.keeping import Keeper
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.news.answers import RefusedMove, Result, whole_tick
from hitpoint_server.runtime.news.audience import Audience
from hitpoint_server.runtime.news.encoding import Json
from hitpoint_server.runtime.news.watching import Interest
from hitpoint_server.runtime.recording.recorder import Recorder
from hitpoint_server.runtime.rights import BACKEND, Grant, Referee
from hitpoint_server.runtime.spawned import Spawned
from hitpoint_server.runtime.stream import Stream
from hitpoint_server.runtime.ticking import Ticker
from hitpoint_server.runtime.turns import Claim, Turn

Value = TypeVar("Value")

_log = logging.getLogger("hitpoint.level")

_MOVES = frozenset((Move, MoveMany, PackedMoves))
_SECONDS_A_JSON_EVENT = 5e-6


class Runner:
    __slots__ = (
        "_level",
        "_pace",
        "_referee",
        "_tasks",
        "_ticker",
        "audience",
        "bequests",
        "dimensions",
        "epoch",
        "id",
        "keeper",
        "limits",
        "plain_moves",
        "recorder",
        "secret",
        "streams",
        "turn",
    )

    def __init__(
        self, level_id: str, level: Level, limits: Limits, secret: bytes, keeper: Keeper, recorder: Recorder | None
    ) -> None:
        self.id, self.limits, self.keeper, self.recorder = level_id, limits, keeper, recorder
        self.secret = secret
        """Goes into the signature of the level's tokens, so that they end with it."""
        self.epoch = secrets.token_urlsafe(9)
        self.dimensions, self.plain_moves = level.dimensions, level.plain_moves
        self.turn = Turn(level_id, level)
        self.audience: Audience[Stream] = Audience(level, limits.max_message_bytes)
        self.streams: dict[str, Stream] = {}
        self.bequests: dict[str, Spawned] = {}
        """What streams had spawned on the level's last host, by their ids. A hello that names one takes it over."""
        self._level, self._referee = level, Referee(level, limits)
        self._pace = Pace()
        self._tasks: set[asyncio.Task[None]] = set()
        self._ticker = Ticker(level_id, level, self.turn, self.audience, self._referee, keeper, recorder, self._start)
        keeper.start(self.turn)
        self._ticker.wind_clock()

    @property
    def mean_tick_seconds(self) -> float:
        return self._ticker.mean_seconds

    @property
    def settings(self) -> LevelSettings:
        """This, `tick` and `counts` can be read out of turn."""
        return self._level.settings

    @property
    def tick(self) -> int:
        return self._level.tick

    @property
    def overloaded_by(self) -> str | None:
        return self._level.overloaded_by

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
            self._ticker.wind_clock()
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
        self, commands: Sequence[Instruction], grant: Grant, stream: Stream | None = None, seq: int | None = None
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

    def cost_at_once(self, commands: Sequence[Instruction]) -> float | None:
        """The seconds that they take, if they are moves and are short."""
        if not _MOVES.issuperset(map(type, reversed(commands))):  # A step is usually last.
            return None
        seconds = cost_of(commands)
        return seconds if self._pace.is_short(seconds) else None

    def run_at_once(
        self, moves: Sequence[Instruction], seconds: float, stream: Stream, seq: int | None
    ) -> Sequence[Result]:
        """As `run`, in a brief turn or while the turn is free, for what `cost_at_once` has put at `seconds`."""
        grant, origin = stream.grant, stream.origin if seq is None else Origin(stream.id, seq, stream.origin.player)
        if grant is BACKEND:
            return self._pace.run(partial(self._apply, moves, origin), seconds)
        batch = BatchRun(self._level, self._referee, self.limits, self._apply, grant, origin)
        self._pace.run(partial(batch.apply, moves), seconds)
        return batch.results

    def move_plainly(self, move: PlainMove, handle: int, request: bytes, stream: Stream, seq: int | None) -> Result:
        """As `run_at_once`, for a move that `plain_moves` has packed. It is not recorded, and no viewer may make it."""
        if (player := stream.origin.player) is not None:
            try:
                self._referee.permit_move(stream.grant, handle)
            except HitpointError as error:
                return self._refuse_move(error.with_traceback(None), handle, Origin(stream.id, seq, player))
        self.keeper.note_batch(())
        origin = stream.origin if seq is None else Origin(stream.id, seq, player)
        result = self.plain_moves.make(move, request, origin)
        return self._refuse_move(result, handle, origin) if isinstance(result, HitpointError) else result

    def _refuse_move(self, error: HitpointError, handle: int, origin: Origin) -> HitpointError:
        if origin.player is None or self._level.owner_of(handle) != origin.player:
            return error
        return RefusedMove(error, self._level.correct(handle, origin, error))

    def new_stream(self, grant: Grant) -> Stream:
        stream = Stream(grant, self.limits, self._ticker.backed_up, self._on_stream_end)
        self.streams[stream.id] = stream
        return stream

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
                self._ticker.wind_clock()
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
        result, self._ticker.only_moved = apply(), False
        self.keeper.note_edit(edit, result)
        if self.recorder is not None:
            self.recorder.note_commands([edit], Origin())
        return result

    def _change(self, commands: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
        self._ticker.only_moved = self._ticker.only_moved and _MOVES.issuperset(map(type, commands))
        return self._apply(commands, origin)

    def _apply(self, commands: Sequence[Any], origin: Origin) -> list[Json | HitpointError]:
        if self.recorder is not None:
            self.recorder.note_commands(commands, origin)
        results = self._level.apply_all(commands, origin)
        self.keeper.note_batch(commands)
        return results

    def _on_stream_end(self, stream: Stream) -> None:
        if not self.turn.closed:
            self._start(self._dismiss(stream))

    async def _dismiss(self, stream: Stream) -> None:
        """Removes an ended stream, and what it spawned."""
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

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()) is not None and not self.turn.closed:
            _log.error("a level's clock or clean-up failed", exc_info=error, extra={"level_id": self.id})
