"""A server's levels. They are created and deleted here and nowhere else."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

from hitpoint_protocol.errors import Conflict, NotFound, TooMany, Unavailable, quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.effort import cost_of, perform
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.runner import Runner, level_not_found

_log = logging.getLogger("hitpoint.level")


@dataclass
class _Entry:
    runner: Runner
    users: int = 0
    """Requests and sockets that are open."""
    idle_timer: asyncio.TimerHandle | None = None


class Registry:
    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._entries: dict[str, _Entry] = {}
        self._being_made: set[str] = set()
        self._deletions: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """For as long as the server serves."""
        metrics.LEVELS.set_function(lambda: len(self._entries))
        metrics.COLLIDERS.set_function(lambda: sum(runner.counts["colliders"] for runner in self))
        metrics.CONTACTS.set_function(lambda: sum(runner.counts["contacts"] for runner in self))
        try:
            yield
        finally:
            for runner in self:
                await runner.stop((CloseCode.RESTARTING, Unavailable("stopping", "the server is stopping")))

    def __iter__(self) -> Iterator[Runner]:
        return iter([entry.runner for entry in self._entries.values()])

    def find(self, level_id: str) -> Runner | None:
        entry = self._entries.get(level_id)
        return entry.runner if entry else None

    @contextmanager
    def using(self, level_id: str) -> Iterator[Runner]:
        """A level isn't idle while it is used."""
        if (entry := self._entries.get(level_id)) is None:
            raise level_not_found(level_id)
        entry.users += 1
        self._watch_idleness(entry)
        try:
            yield entry.runner
        finally:
            entry.users -= 1
            self._watch_idleness(entry)

    async def create(self, spec: LevelSpec) -> Runner:
        level_id = spec.id or secrets.token_hex(8)
        if level_id in self._entries or level_id in self._being_made:
            raise Conflict.at("id", f"there is a level {quoted(level_id)} already", "id_taken")
        if len(self._entries) + len(self._being_made) >= self.limits.max_levels:
            raise TooMany("limit_exceeded", f"max_levels is {self.limits.max_levels}; delete a level first")
        self._being_made.add(level_id)
        try:
            level = await self._build(spec)
        finally:
            self._being_made.remove(level_id)
        entry = self._entries[level_id] = _Entry(Runner(level_id, level, self.limits, secrets.token_bytes(32)))
        self._watch_idleness(entry)
        _log.info("level created", extra={"level_id": level_id, **entry.runner.counts})
        return entry.runner

    async def delete(self, runner: Runner, cause: str = "request") -> None:
        if self.find(runner.id) is not runner:
            return
        entry = self._entries.pop(runner.id)
        self._watch_idleness(entry)
        await runner.stop((CloseCode.NO_LEVEL, NotFound("level_not_found", "the level has been deleted")))
        _log.info("level deleted", extra={"level_id": runner.id, "cause": cause})

    async def _build(self, spec: LevelSpec) -> Level:
        seconds = cost_of(spec.actors)
        if spec.copy_of is None:
            return await perform(lambda: Level.from_spec(spec, self.limits, None), seconds)
        if self.find(spec.copy_of) is None:
            raise NotFound.at("copy_of", level_not_found(spec.copy_of).detail, "level_not_found")
        with self.using(spec.copy_of) as original:
            seconds += 1e-6 * original.counts["colliders"]
            return await original.read(lambda level: Level.from_spec(spec, self.limits, level), seconds)

    def _watch_idleness(self, entry: _Entry) -> None:
        if entry.idle_timer is not None:
            entry.idle_timer.cancel()
            entry.idle_timer = None
        timeout = entry.runner.settings.idle_timeout
        if timeout is not None and not entry.users and self._entries.get(entry.runner.id) is entry:
            entry.idle_timer = asyncio.get_running_loop().call_later(timeout, self._delete_idle, entry.runner)

    def _delete_idle(self, runner: Runner) -> None:
        deletion = asyncio.create_task(self.delete(runner, "idle_timeout"))
        self._deletions.add(deletion)
        deletion.add_done_callback(self._deletions.remove)
