"""The lock that lets one caller at a time touch a level."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any

from hitpoint_protocol.commands import Despawn, Move, MoveMany, SetCells, Spawn, Update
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

    def conflicts_with(self, commands: Sequence[Instruction], level: Level) -> bool:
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
            case Despawn() | SetCells():
                return command.actor in self._ids
        return False


class LevelLock:
    """`async with` it gives the level. Callers get it in the order that they came, and a tick is one of them."""

    __slots__ = (
        "_bill",
        "_is_held",
        "_level",
        "_waiters",
        "closed",
        "drain_inputs",
        "payers",
        "pending_edit",
        "refusal",
        "wake",
    )

    def __init__(self, level_id: str, level: Level) -> None:
        self.closed = False
        self.refusal: HitpointError = level_not_found(level_id)
        """What callers are told once it is closed."""
        self.pending_edit: PendingEdit | None = None
        self.drain_inputs: Callable[[Level], Awaitable[None]] | None = None
        """Set while the level's input queue has batches. Each caller applies them first, to see all that was sent."""
        self.wake: Callable[[], None] | None = None
        """Set while the level is settled. The next caller first brings its ticks up to date."""
        self.payers: dict[asyncio.Task[Any] | None, Callable[[float], None]] = {}
        """Tasks that are charged for the seconds that they have the lock."""
        self._bill: tuple[Callable[[float], None], float] | None = None
        self._level, self._is_held = level, False
        self._waiters: deque[asyncio.Future[None]] = deque()

    async def __aenter__(self) -> Level:
        if self._is_held:
            await self._wait()
        self._is_held = True
        try:
            if self.closed:
                raise self.refusal.with_traceback(None)
            if self.wake is not None:
                self.wake()
            if self.drain_inputs is not None:
                await self.drain_inputs(self._level)
        except BaseException:
            self.release()
            raise
        if self.payers and (charge := self.payers.get(asyncio.current_task())) is not None:
            self._bill = charge, perf_counter()
        return self._level

    async def __aexit__(self, *_: object) -> None:
        if self._bill is not None:
            (charge, since), self._bill = self._bill, None
            charge(perf_counter() - since)
        self.release()

    def release(self) -> None:
        while self._waiters:
            if not (admitted := self._waiters.popleft()).cancelled():
                admitted.set_result(None)
                return
        self._is_held = False

    @asynccontextmanager
    async def to_run(self, commands: Sequence[Instruction]) -> AsyncIterator[Level]:
        """A batch that conflicts with a pending edit stands aside until that is settled. Others go on meanwhile."""
        while True:
            async with self as level:
                if (edit := self.pending_edit) is None or not edit.conflicts_with(commands, level):
                    yield level
                    return
            await edit.settled.wait()

    async def _wait(self) -> None:
        self._waiters.append(admitted := asyncio.get_running_loop().create_future())
        try:
            await admitted
        except BaseException:
            if not (admitted.cancel() or admitted.cancelled()):
                self.release()
            raise
