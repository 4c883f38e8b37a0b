"""One host's levels. Their ids are unique in the cluster, and they come from and go to other hosts."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from hitpoint_protocol.errors import Conflict, NotFound, Unavailable, quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.api.settings import Settings
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.directory import level_moving
from hitpoint_server.cluster.lease import RENEW_SECONDS, Lease
from hitpoint_server.cluster.migration_snapshot import pack_snapshot
from hitpoint_server.cluster.store import HostStore
from hitpoint_server.level import Level
from hitpoint_server.runtime.registry import Registry
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import LONG, perform
from hitpoint_server.storage.writer import Writer

_log = logging.getLogger("hitpoint.cluster")


class HostRegistry(Registry):
    store: HostStore

    def __init__(
        self, settings: Settings, store: HostStore, lease: Lease, fetch: Callable[[str], Awaitable[LevelSpec]]
    ) -> None:
        """`fetch` gets the level file of another host's level."""
        super().__init__(settings, store, settings.recordings.expanduser())
        self._lease, self._fetch, self._run_sql = lease, fetch, store.transactions.run
        self._busy: set[str] = set()
        """Being made, ended, opened or handed over. One thing at a time is done about an id."""
        self._ended: set[str] = set()
        """Their places may still be there, because the database was away."""
        self._departed: dict[str, float] = {}
        """When each was handed over. A socket that was opened before then may still say its hello."""
        lease.on_lapse = self._hang_up

    @property
    def count(self) -> int:
        return len(self._entries) + len(self._unreadable)

    @property
    def key(self) -> str:
        return self._lease.key

    def has(self, level_id: str) -> bool:
        return level_id in self._entries or level_id in self._unreadable

    def find_signer(self, level_id: str) -> Runner | None:
        self._check_not_departed(level_id)
        return super().find_signer(level_id)

    @contextmanager
    def using(self, level_id: str) -> Iterator[Runner]:
        self._lease.check()
        self._check_not_departed(level_id)
        with super().using(level_id) as runner:
            yield runner

    async def create(self, spec: LevelSpec) -> Runner:
        self._lease.check()
        if self._lease.draining:
            raise Unavailable("host_draining", "this host takes no new levels; send them to a front door")
        level_id = spec.id = spec.id or secrets.token_hex(8)
        if level_id in self._busy or self.has(level_id):
            raise Conflict.at("id", f"there is a level {quoted(level_id)} already", "id_taken")
        with self._busy_with(level_id):
            if level_id in self._ended:
                await self._release(level_id)
            try:
                await self._run_sql(directory.reserve, self.key, level_id)
            except (Unavailable, asyncio.CancelledError):
                self._ended.add(level_id)
                raise
            try:
                return await super().create(spec)
            except BaseException:
                with suppress(Unavailable):
                    await self._release(level_id)
                raise

    async def delete(self, runner: Runner, cause: str = "request") -> None:
        self._lease.check()
        await super().delete(runner, cause)
        if runner.id not in self._busy and not self.has(runner.id):
            with self._busy_with(runner.id), suppress(Unavailable):
                await self._release(runner.id)

    async def delete_unreadable(self, level_id: str) -> bool:
        if was_unreadable := await super().delete_unreadable(level_id):
            self._ended.add(level_id)
        return was_unreadable

    async def tidy(self) -> None:
        oldest = time.monotonic() - 2 * self.limits.hello_seconds
        self._departed = {level_id: at for level_id, at in self._departed.items() if at > oldest}
        for level_id in list(self._ended):
            if level_id in self._ended and level_id not in self._busy:
                with self._busy_with(level_id):
                    await self._release(level_id)

    async def take_in(self, level_id: str) -> None:
        """Starts a level whose place this host has claimed, unless it runs already."""
        if self.has(level_id) or level_id in self._busy or level_id in self._ended:
            return
        with self._busy_with(level_id):
            try:
                await self.open(level_id)
            except NotFound:
                _log.warning("a level that wasn't stored has gone with its host", extra={"level_id": level_id})
                await self._release(level_id)
            except Unavailable as error:
                if error.code != "level_unreadable":
                    raise
                self._unreadable[level_id] = error.detail
                _log.error("a level can't be loaded", extra={"level_id": level_id, "cause": error.detail})

    async def hand_over(self, level_id: str) -> None:
        """Stops a level and leaves it, with all that it had in memory, for another host to claim."""
        if level_id in self._busy or level_id in self._ended:
            return
        with self._busy_with(level_id):
            if (runner := self.find(level_id)) is None:
                self._unreadable.pop(level_id, None)
                await _insist(self._run_sql, directory.hand_over, self.key, level_id, self.store.left_behind(level_id))
                return
            try:
                level = await runner.stop((CloseCode.RESTARTING, level_moving()))
            except NotFound:  # A delete came first.
                self._ended.add(level_id)
                return
            self._forget(runner)
            self._departed[level_id] = time.monotonic()
            if isinstance(runner.persistence, Writer) and runner.persistence.behind_since is not None:
                await _insist(runner.persistence.write)
            snapshot = await pack_snapshot(runner, level)
            await _insist(self._run_sql, directory.hand_over, self.key, level_id, snapshot)
            _log.info("level handed over", extra={"level_id": level_id})

    def forget_departure(self, level_id: str) -> None:
        """The level is known to be nowhere."""
        self._departed.pop(level_id, None)

    async def _build(self, spec: LevelSpec) -> Level:
        if spec.copy_of is None or spec.copy_of == spec.id or self.has(spec.copy_of):
            return await super()._build(spec)
        try:
            file = await self._fetch(spec.copy_of)
        except NotFound as error:
            raise NotFound.at("copy_of", error.detail, error.code) from None
        return await perform(lambda: Level.from_spec(spec, self.limits, Level.from_spec(file, self.limits)), LONG)

    async def _release(self, level_id: str) -> None:
        self._ended.add(level_id)
        await self._run_sql(directory.release, self.key, level_id)
        self._ended.remove(level_id)

    @contextmanager
    def _busy_with(self, level_id: str) -> Iterator[None]:
        self._busy.add(level_id)
        try:
            yield
        finally:
            self._busy.remove(level_id)

    def _check_not_departed(self, level_id: str) -> None:
        if level_id in self._departed and not self.has(level_id):
            raise level_moving()

    def _hang_up(self, refusal: Unavailable) -> None:
        """The streams stay, and can be resumed if the lease is renewed in time."""
        for runner in self:
            runner.wake()  # Or its tick numbers would go on while it has to stand still.
            for stream in runner.streams.values():
                if (socket := stream.socket) is not None:
                    stream.detach(socket)
                    socket.refuse(CloseCode.UNAVAILABLE, refusal)


async def _insist(write: Callable[..., Awaitable[None]], *arguments: object) -> None:
    """What is to be written is nowhere else. If the lease is ended meanwhile, this is cancelled."""
    while True:
        with suppress(Unavailable):
            return await write(*arguments)
        await asyncio.sleep(RENEW_SECONDS)
