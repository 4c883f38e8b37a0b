"""The store as one host sees it: it writes only while it has its lease, and a level may arrive with luggage."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection

from hitpoint_protocol.errors import HitpointError, Unavailable, quoted
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.lease import Lease
from hitpoint_server.cluster.luggage import Luggage
from hitpoint_server.level import Level
from hitpoint_server.runtime.effort import LONG, perform
from hitpoint_server.runtime.keeping import Keeper, Kept
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.spawned import Spawned
from hitpoint_server.storage.databases import Database
from hitpoint_server.storage.ledger import Ledger
from hitpoint_server.storage.link import Link
from hitpoint_server.storage.rows import Stamp
from hitpoint_server.storage.store import DatabaseStore
from hitpoint_server.storage.writer import Writer

Value = TypeVar("Value")


class LeasedLink(Link):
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
        self.link, self._lease = LeasedLink(database, lease.key), lease
        self.bequests: dict[str, dict[str, Spawned]] = {}
        """For each level that has just been opened, what its streams had spawned."""
        self._luggage: dict[str, bytes] = {}
        """Of levels that are being opened, in case the database drops it and then doesn't say so."""

    def check(self) -> None:
        self._lease.check()
        super().check()

    async def level_ids(self) -> list[str]:
        """A host starts with none, and claims them."""
        return []

    def unstored(self) -> Keeper:
        keeper = Keeper()
        keeper.check_ownership = self._lease.check
        return keeper

    async def open(self, level_id: str, limits: Limits) -> Kept:
        packed = await self.link.run(directory.read_luggage, self._lease.key, level_id)
        packed = packed or self._luggage.get(level_id)
        if packed is None:
            return await super().open(level_id, limits)
        self._luggage[level_id] = packed
        # Left there, it would bring back the actors of today if this host died next week.
        await self.link.run(directory.drop_luggage, self._lease.key, level_id)
        luggage = await perform(lambda: Luggage(packed), LONG)
        kept = None if luggage.head is not None else await super().open(level_id, limits)
        try:
            kept = kept or Kept(Level.from_spec(luggage.head or {}, limits), luggage.secret, self.unstored())
            level = kept.level
            self.bequests[level_id] = await perform(lambda: luggage.unpack_into(level), LONG)
        except (HitpointError, ValueError) as error:
            if kept is not None:
                await kept.keeper.close()
            raise Unavailable("level_unreadable", f"{quoted(level_id)} can't be loaded here: {error}") from None
        del self._luggage[level_id]
        return kept

    def left_behind(self, level_id: str) -> bytes | None:
        """The luggage of a level that this host didn't get to open."""
        return self._luggage.pop(level_id, None)

    async def _find_litter(self) -> list[int]:
        """Another host may yet take its delete back. What a dead one left goes when its place is claimed."""
        return []

    def _writer(self, level_id: str, level: Level, ledger: Ledger, stamp: Stamp) -> Writer:
        writer = super()._writer(level_id, level, ledger, stamp)
        writer.check_ownership = self._lease.check
        return writer
