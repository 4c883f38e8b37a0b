"""Whose turn it is to touch a level."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Any

from hitpoint_protocol.commands import Despawn, Move, MoveMany, Spawn, Update
from hitpoint_protocol.errors import HitpointError, NotFound, quoted
from hitpoint_server.level import Level
from hitpoint_server.level.edits import AddActors, PutCollider, RemoveProfile
from hitpoint_server.level.movement.plain_moves import Instruction


def level_not_found(level_id: str) -> NotFound:
    return NotFound("level_not_found", f"there is no level {quoted(level_id)}")


class PendingEdit:
    """What an edit that has been checked needs to stay as it is, while the edit is being written to the store."""

    def __init__(self, edit: Any) -> None:
        self.settled = asyncio.Event()
        added = edit.actors if isinstance(edit, AddActors) else []
        self._ids = {edit.actor} if hasattr(edit, "actor") else {actor.id for actor in added}
        self._colliders = sum(len(actor.colliders) for actor in added) + isinstance(edit, PutCollider)
        self._removes_channel = isinstance(edit, RemoveProfile)
        self._may_resize = isinstance(edit, PutCollider | Update)

    def is_crossed_by(self, commands: Sequence[Instruction], level: Level) -> bool:
        spawned = sum(len(command.actor.colliders) for command in commands if type(command) is Spawn)
        room = level.limits.max_colliders - level.counts()["colliders"] - self._colliders
        return spawned > room or any(map(self._conflicts_with, commands))

    def _conflicts_with(self, command: Instruction) -> bool:
        match command:
            case Move():
                return command.scale is not None and command.actor in self._ids
            case MoveMany():
                return command.scales is not None and self._may_resize
            case Spawn():
                return self._removes_channel or command.actor.id in self._ids
            case Update():
                return self._removes_channel or command.actor in self._ids
            case Despawn():
                return command.actor in self._ids
        return False


class LevelLock:
    """`async with` it gives the level. Callers take turns in the order that they came, and a tick is one of them."""

    __slots__ = ("_holders", "_level", "_queue", "closed", "pending_edit", "refusal")

    def __init__(self, level_id: str, level: Level) -> None:
        self.closed = False
        self.refusal: HitpointError = level_not_found(level_id)
        """What callers are told once it is closed."""
        self.pending_edit: PendingEdit | None = None
        self._level, self._holders = level, 0
        self._queue: deque[tuple[asyncio.Future[None], bool]] = deque()

    @property
    def is_free(self) -> bool:
        """Work that never awaits can then touch the level without taking a turn."""
        return not (self._holders or self.closed or self.pending_edit)

    async def take(self, brief: bool = False) -> Level:
        """A `brief` caller won't await during its turn. Those that wait side by side are let in together, in order.

        One at a time, each would cost a round of the loop, and a queue of many players would never clear.
        """
        if self._holders:
            await self._wait(brief)
        else:
            self._holders = 1
        if self.closed:
            self.release()
            raise self.refusal.with_traceback(None)
        return self._level

    def acquire_now(self) -> None:
        """Takes a turn that `is_free`, for a task that gives it back.

        A task that is cancelled before it starts would never do so. Only a holder of the turn may cancel it.
        """
        self._holders = 1

    def release(self) -> None:
        self._holders -= 1
        if self._holders:
            return
        while self._queue and (not self._holders or self._queue[0][1]):
            admitted, brief = self._queue.popleft()
            if not admitted.cancelled():
                admitted.set_result(None)
                self._holders += 1
                if not brief:
                    return

    __aenter__ = take

    async def __aexit__(self, *_: object) -> None:
        self.release()

    def to_run(self, commands: Sequence[Instruction], brief: bool = False) -> "BatchLock":
        return BatchLock(self, commands, brief)

    async def _wait(self, brief: bool) -> None:
        admitted = asyncio.get_running_loop().create_future()
        self._queue.append((admitted, brief))
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():
                self.release()
            raise


class BatchLock:
    """A batch that crosses a claim stands aside until it is settled. Ticks and other batches go on."""

    def __init__(self, lock: LevelLock, commands: Sequence[Instruction], brief: bool) -> None:
        self._lock, self._commands, self._brief = lock, commands, brief

    async def __aenter__(self) -> Level:
        while True:
            level = await self._lock.take(self._brief)
            if (pending_edit := self._lock.pending_edit) is None or not pending_edit.is_crossed_by(
                self._commands, level
            ):
                return level
            self._lock.release()
            await pending_edit.settled.wait()

    async def __aexit__(self, *_: object) -> None:
        self._lock.release()
