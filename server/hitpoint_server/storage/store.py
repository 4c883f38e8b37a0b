"""A database of levels: adds and opens them, has their writers save, and clears up after those that have ended."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from hitpoint_protocol.errors import HitpointError, Unavailable, quoted
from hitpoint_server.level import Level
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.persistence.store import OpenedLevel, Persistence, Store
from hitpoint_server.runtime.scheduling.offloading import LONG, perform
from hitpoint_server.storage import rows
from hitpoint_server.storage.change_tracker import ChangeTracker
from hitpoint_server.storage.databases import Database
from hitpoint_server.storage.restoring import restore
from hitpoint_server.storage.rows import Changes, Stamp
from hitpoint_server.storage.transactions import Transactions
from hitpoint_server.storage.writer import Writer

_SAVE_SECONDS = 0.75
_SAVE_ROUNDS = 5
"""Levels take their turns to save in this many groups, so that they don't all read their actors in one tick."""
_SWEEP_SECONDS = 60.0
_RECOVERY_SECONDS = 1.0
"""The store is ready again when it has gone this long without a failure, and takes a write."""


class DatabaseStore(Store):
    def __init__(self, database: Database) -> None:
        self.transactions = Transactions(database)
        self._writers: set[Writer] = set()
        self._litter: set[int] = set()
        """Keys of levels that have been deleted, or whose creation was refused but may have been committed."""

    def check(self) -> None:
        if self.transactions.fault is not None:
            # Anyone may ask, and the driver's own words can name the database's host and user.
            raise Unavailable("store_unavailable", "the store can't be written to; the server's log has the cause")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        metrics.STORE_LAG.set_function(self._lag)
        self._litter.update(await self._find_litter())
        chores = [
            asyncio.create_task(chore) for chore in (self.transactions.watch(), self._keep_saving(), self._keep_house())
        ]
        try:
            yield
            with suppress(Unavailable):
                await self._sweep()
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            await self.transactions.close()

    async def level_ids(self) -> list[str]:
        return await self.transactions.run(rows.list_levels)

    async def add(self, level_id: str, level: Level, secret: bytes) -> Persistence:
        tracker, changes, stamp = ChangeTracker(level), Changes(level.head()), Stamp(secrets.randbits(63), 1, 0)
        tracker.add(level.handles())
        await perform(lambda: tracker.collect(changes), tracker.seconds_to_collect)
        try:
            await self.transactions.run(rows.add_level, stamp, level_id, secret, changes, set(self._litter))
        except (Unavailable, asyncio.CancelledError):
            self._litter.add(stamp.key)
            raise
        return self._writer(level_id, level, tracker, stamp)

    async def open(self, level_id: str, limits: Limits) -> OpenedLevel:
        stored = await self.transactions.run(rows.open_level, level_id)
        try:
            level, tracker = await perform(lambda: restore(stored, limits), LONG)
        except (HitpointError, ValueError) as error:
            detail = f"the stored level {quoted(level_id)} can't be loaded, and is left as it is: {error}"
            raise Unavailable("level_unreadable", detail) from None
        writer, names = self._writer(level_id, level, tracker, stored.stamp), stored.subscriptions
        opened = OpenedLevel(level, stored.secret, writer, lambda runner, _: runner.note_restart(names))
        if stored.edit is None:
            return opened
        writer.behind_since = time.monotonic()
        if not level.settings.record:
            return opened
        # A recording starts from a level that no edit has touched, so the edit's outcome is saved and loaded.
        try:
            await writer.collect_changes()
            await writer.write()
            await writer.release_ticks()
        finally:
            self._on_end(writer)
        return await self.open(level_id, limits)

    async def remove(self, level_id: str) -> None:
        await self.transactions.run(rows.remove_level, level_id)

    async def _find_litter(self) -> list[int]:
        return await self.transactions.run(rows.find_litter)

    def _writer(self, level_id: str, level: Level, tracker: ChangeTracker, stamp: Stamp) -> Writer:
        writer = Writer(self.transactions, level_id, level, tracker, stamp, self._on_end)
        self._writers.add(writer)
        return writer

    def _on_end(self, writer: Writer) -> None:
        self._writers.discard(writer)
        if writer.is_erased:
            self._litter.add(writer.stamp.key)

    def _lag(self) -> float:
        now = time.monotonic()
        return now - min((writer.behind_since or now for writer in self._writers), default=now)

    async def _keep_saving(self) -> None:
        while True:
            groups: list[list[Writer]] = [[] for _ in range(_SAVE_ROUNDS)]
            for writer in self._writers:
                groups[writer.stamp.key % _SAVE_ROUNDS].append(writer)
            for group in groups:
                await asyncio.sleep(_SAVE_SECONDS / _SAVE_ROUNDS)
                for writer in self._writers.intersection(group):
                    writer.catch_up()

    async def _keep_house(self) -> None:
        swept_at = time.monotonic()
        while True:
            await asyncio.sleep(_RECOVERY_SECONDS / 2)
            with suppress(Unavailable):
                if self._litter or time.monotonic() > swept_at + _SWEEP_SECONDS:
                    await self._sweep()
                    swept_at = time.monotonic()
                if (
                    self.transactions.fault is not None
                    and time.monotonic() > self.transactions.failed_at + _RECOVERY_SECONDS
                ):
                    await self.transactions.run(rows.try_writing)
                    self.transactions.clear_fault()

    async def _sweep(self) -> None:
        litter = list(self._litter)
        await self.transactions.run(rows.sweep, litter)
        self._litter.difference_update(litter)
