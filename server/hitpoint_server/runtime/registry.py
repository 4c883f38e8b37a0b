"""A server's levels. They are created and deleted here and nowhere else."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from hitpoint_protocol.errors import Conflict, HitpointError, NotFound, TooMany, Unavailable, quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.persistence.recording.recorder import Recorder
from hitpoint_server.runtime.persistence.store import OpenedLevel, Store
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.level_lock import level_not_found
from hitpoint_server.runtime.scheduling.offloading import LONG, cost_of, perform

_log = logging.getLogger("hitpoint.level")

_RETRY_SECONDS = 1.0
_MANY_COLLIDERS = 5000


@dataclass
class _Entry:
    runner: Runner
    users: int = 0
    """Requests and sockets that are open."""
    idle_timer: asyncio.TimerHandle | None = None


class Registry:
    def __init__(self, limits: Limits, store: Store | None = None, recordings: Path = Path()) -> None:
        self.limits, self.store, self._recordings = limits, store or Store(), recordings
        self._entries: dict[str, _Entry] = {}
        self._being_made: set[str] = set()
        self._unreadable: dict[str, str] = {}
        """Stored levels that couldn't be loaded, and why."""
        self._deletions: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """For as long as the server serves."""
        metrics.LEVELS.set_function(lambda: len(self._entries))
        metrics.COLLIDERS.set_function(lambda: sum(runner.counts["colliders"] for runner in self))
        metrics.CONTACTS.set_function(lambda: sum(runner.counts["contacts"] for runner in self))
        async with self.store.running():
            try:
                await self._open_all()
                yield
            finally:
                await asyncio.gather(*map(self.close, self))

    def __iter__(self) -> Iterator[Runner]:
        return iter([entry.runner for entry in self._entries.values()])

    def find(self, level_id: str) -> Runner | None:
        entry = self._entries.get(level_id)
        return entry.runner if entry else None

    def find_signer(self, level_id: str) -> Runner | None:
        """The level that a token names. With None, the token has ended."""
        return self.find(level_id)

    @contextmanager
    def using(self, level_id: str) -> Iterator[Runner]:
        """A level isn't idle while it is used."""
        if (entry := self._entries.get(level_id)) is None:
            if level_id in self._unreadable:
                raise Unavailable("level_unreadable", self._unreadable[level_id])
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
        if level_id in self._entries or level_id in self._being_made or level_id in self._unreadable:
            raise Conflict.at("id", f"there is a level {quoted(level_id)} already", "id_taken")
        if len(self._entries) + len(self._being_made) >= self.limits.max_levels:
            raise TooMany("limit_exceeded", f"max_levels is {self.limits.max_levels}; delete a level first")
        self._being_made.add(level_id)
        recorder = None
        try:
            level, secret = await self._build(spec), secrets.token_bytes(32)
            if level.settings.record and spec.copy_of is not None:
                # A copy has its original's gaps between slots, which a recording's level file couldn't bring back.
                level = await perform(lambda: Level.from_spec(level.export(arrays=True), self.limits), LONG)
            recorder = await self._record(level_id, level)
            persistence = await self.store.add(level_id, level, secret) if spec.stored else self.store.unstored()
        except HitpointError:
            if recorder is not None:
                recorder.discard()
            raise
        finally:
            self._being_made.remove(level_id)
        return self._run(level_id, OpenedLevel(level, secret, persistence), recorder, "level created")

    async def open(self, level_id: str) -> Runner:
        """Starts a stored level that isn't running here."""
        kept, recorder = await self._load(level_id)
        return self._run(level_id, kept, recorder, "level loaded")

    async def close(self, runner: Runner) -> None:
        """Stops a level, and leaves it in the store."""
        with suppress(NotFound, Unavailable):
            await runner.stop((CloseCode.RESTARTING, Unavailable("stopping", "the server is stopping")))
        self._forget(runner)

    async def delete(self, runner: Runner, cause: str = "request") -> None:
        if self.find(runner.id) is not runner:
            return
        farewell = CloseCode.NO_LEVEL, NotFound("level_not_found", "the level has been deleted")
        level = await runner.stop(farewell, erase=True)
        self._forget(runner)
        if level.collider_count > _MANY_COLLIDERS:
            await perform(level.dismantle, LONG)
        _log.info("level deleted", extra={"level_id": runner.id, "cause": cause})

    async def delete_unreadable(self, level_id: str) -> bool:
        """Whether it was a level that couldn't be loaded."""
        if level_id not in self._unreadable:
            return False
        await self.store.remove(level_id)
        self._unreadable.pop(level_id, None)
        return True

    async def _open_all(self) -> None:
        """One level that can't be loaded doesn't keep the others from being served."""
        loaded = {}
        for level_id in await self.store.level_ids():
            try:
                loaded[level_id] = await self._load(level_id)
            except Unavailable as error:
                if error.code != "level_unreadable":
                    raise
                self._unreadable[level_id] = error.detail
                _log.error("a level can't be loaded", extra={"level_id": level_id, "cause": error.detail})
        # Started one by one, they would slow the rest with their ticks, and could idle out before the server listened.
        for level_id, (kept, recorder) in loaded.items():
            self._run(level_id, kept, recorder, "level loaded")

    async def _load(self, level_id: str) -> tuple[OpenedLevel, Recorder | None]:
        kept = await self.store.open(level_id, self.limits)
        try:
            return kept, await self._record(level_id, kept.level)
        except HitpointError as error:
            _log.error("a level goes on with no recording", extra={"level_id": level_id, "cause": str(error)})
            return kept, None

    async def _record(self, level_id: str, level: Level) -> Recorder | None:
        if not level.settings.record:
            return None
        return await perform(lambda: Recorder(self._recordings, level_id, level, self.limits.max_recording_bytes), LONG)

    def _run(self, level_id: str, kept: OpenedLevel, recorder: Recorder | None, news: str) -> Runner:
        runner = Runner(level_id, kept.level, self.limits, kept.secret, kept.persistence, recorder)
        if kept.resume is not None:
            kept.resume(runner, kept.level)
        entry = self._entries[level_id] = _Entry(runner)
        self._watch_idleness(entry)
        _log.info(news, extra={"level_id": level_id, **entry.runner.counts})
        return entry.runner

    def _forget(self, runner: Runner) -> None:
        if self.find(runner.id) is runner:
            self._watch_idleness(self._entries.pop(runner.id))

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
            entry.idle_timer = asyncio.get_running_loop().call_later(timeout, self._on_idle, entry)

    def _on_idle(self, entry: _Entry) -> None:
        deletion = asyncio.create_task(self._delete_idle(entry, entry.idle_timer))
        self._deletions.add(deletion)
        deletion.add_done_callback(self._deletions.remove)

    async def _delete_idle(self, entry: _Entry, timer: asyncio.TimerHandle | None) -> None:
        """It tries until the store takes it, or until the level is used, which replaces the timer."""
        while entry.idle_timer is timer:
            with suppress(Unavailable, NotFound):
                return await self.delete(entry.runner, "idle_timeout")
            await asyncio.sleep(_RETRY_SECONDS)
        return None
