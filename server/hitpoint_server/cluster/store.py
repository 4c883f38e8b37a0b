"""The store as one host sees it. It writes only while it has its lease, and opens levels that have migrated here."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection

from hitpoint_protocol.errors import HitpointError, Unavailable, quoted
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.lease import Lease
from hitpoint_server.cluster.migration_snapshot import MigrationSnapshot
from hitpoint_server.level import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.persistence.store import OpenedLevel, Persistence
from hitpoint_server.runtime.scheduling.offloading import LONG, perform
from hitpoint_server.storage.change_tracker import ChangeTracker
from hitpoint_server.storage.databases import Database
from hitpoint_server.storage.rows import Stamp
from hitpoint_server.storage.store import DatabaseStore
from hitpoint_server.storage.transactions import Transactions
from hitpoint_server.storage.writer import Writer

Value = TypeVar("Value")


class LeasedTransactions(Transactions):
    """The epoch stops an old owner's writes to a level. This also stops it from adding, opening or claiming one."""

    def __init__(self, database: Database, key: str) -> None:
        super().__init__(database)
        self._key = key

    async def run(self, work: Callable[..., Value], *arguments: Any) -> Value:
        def leased(connection: Connection) -> Value:
            directory.hold_lease(connection, self._key)
            return work(connection, *arguments)

        return await super().run(leased)


class HostStore(DatabaseStore):
    def __init__(self, database: Database, lease: Lease) -> None:
        super().__init__(database)
        self.transactions, self._lease = LeasedTransactions(database, lease.key), lease
        self._snapshot: dict[str, bytes] = {}
        """Of levels that are being opened, in case the database drops it and then doesn't say so."""

    def check(self) -> None:
        self._lease.check()
        super().check()

    async def level_ids(self) -> list[str]:
        """A host starts with none, and claims them."""
        return []

    def unstored(self) -> Persistence:
        persistence = Persistence()
        persistence.check_ownership = self._lease.check
        return persistence

    async def open(self, level_id: str, limits: Limits) -> OpenedLevel:
        packed = await self.transactions.run(directory.read_snapshot, self._lease.key, level_id)
        packed = packed or self._snapshot.get(level_id)
        if packed is None:
            return await super().open(level_id, limits)
        self._snapshot[level_id] = packed
        # Left there, it would bring back the actors of today if this host died next week.
        await self.transactions.run(directory.drop_snapshot, self._lease.key, level_id)
        snapshot = await perform(lambda: MigrationSnapshot(packed), LONG)
        kept = None if snapshot.head is not None else await super().open(level_id, limits)
        try:
            level = kept.level if kept else Level.from_spec(snapshot.head or {}, limits, tick=snapshot.tick)
            kept = kept or OpenedLevel(level, snapshot.secret, self.unstored())
            await perform(lambda: snapshot.add_actors(level), LONG)
        except (HitpointError, ValueError) as error:
            if kept is not None:
                await kept.persistence.close()
            raise Unavailable("level_unreadable", f"{quoted(level_id)} can't be loaded here: {error}") from None
        del self._snapshot[level_id]
        return kept._replace(resume=snapshot.resume)

    def left_behind(self, level_id: str) -> bytes | None:
        """The migration snapshot of a level that this host didn't get to open."""
        return self._snapshot.pop(level_id, None)

    async def _find_litter(self) -> list[int]:
        """Another host may yet take its delete back. What a dead one left goes when its place is claimed."""
        return []

    def _writer(self, level_id: str, level: Level, tracker: ChangeTracker, stamp: Stamp) -> Writer:
        writer = super()._writer(level_id, level, tracker, stamp)
        writer.check_ownership = self._lease.check
        return writer
