"""Runs transactions off the event loop, and knows whether the database is taking them."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from hitpoint_protocol.errors import Unavailable
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.persistence.store import StoreRefused
from hitpoint_server.storage.databases import PATIENCE_SECONDS, Database, cause_of

Item = TypeVar("Item")
Value = TypeVar("Value")

_log = logging.getLogger("hitpoint.store")

_CHECK_SECONDS = 0.5


class Transactions:
    """A transaction may take any time, as a large one has to, for as long as the database answers the watch."""

    def __init__(self, database: Database) -> None:
        self.fault: str | None = None
        """Why the last transaction failed. Whoever shows that writing works again clears it."""
        self.failed_at = 0.0
        self._database = database
        self._writers, self._watcher = CapacityLimiter(database.writers), CapacityLimiter(1)
        self._is_away = False
        self._waits: set[asyncio.Timeout] = set()
        self._gathered: dict[object, tuple[list[Any], asyncio.Task[Any]]] = {}

    async def run(self, work: Callable[..., Value], *arguments: Any) -> Value:
        """Calls `work` with a connection and the arguments. After `Unavailable`, it may or may not have committed."""

        def transact() -> Value:
            with self._database.engine.begin() as connection:
                return work(connection, *arguments)

        if not self._is_away:
            try:
                async with asyncio.timeout(None) as wait:
                    self._waits.add(wait)
                    return await to_thread.run_sync(transact, abandon_on_cancel=True, limiter=self._writers)
            except SQLAlchemyError as error:
                self._fail(cause_of(error))
            except TimeoutError:
                pass
            finally:
                self._waits.discard(wait)
        metrics.STORE_FAILURES.inc()
        raise Unavailable("store_unavailable", f"the store can't be written to ({self.fault}); try again later")

    async def run_jointly(self, work: Callable[[Connection, list[Item]], Value], item: Item) -> Value:
        """Those who ask in one round of the event loop share a transaction, in which `work` gets all of their items."""

        async def run_gathered() -> Value:
            items, _ = self._gathered.pop(work)
            return await self.run(work, items)

        if work not in self._gathered:
            self._gathered[work] = [], asyncio.create_task(run_gathered())
        items, running = self._gathered[work]
        items.append(item)
        outcome: Value = await asyncio.shield(running)
        return outcome

    def clear_fault(self) -> None:
        if self.fault is not None and not self._is_away:
            self.fault = None
            _log.warning("the store works again")

    async def watch(self) -> None:
        """Until it is cancelled."""
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            check = asyncio.create_task(self._check())
            try:
                if not await _ends_in_time(check):
                    self._give_up(f"the database hasn't answered for {PATIENCE_SECONDS} s")
                await check
            finally:
                check.cancel()

    async def close(self) -> None:
        if not self._is_away:  # A connection that hangs can't be closed either.
            await to_thread.run_sync(self._database.close, limiter=self._watcher)

    async def _check(self) -> None:
        try:
            await to_thread.run_sync(self._database.hold, abandon_on_cancel=True, limiter=self._watcher)
        except (SQLAlchemyError, StoreRefused) as error:
            self._give_up(cause_of(error))
        else:
            self._is_away = False

    def _give_up(self, cause: str) -> None:
        self._is_away = True
        self._fail(cause)
        while self._waits:
            self._waits.pop().reschedule(0)

    def _fail(self, cause: str) -> None:
        if self.fault is None:
            _log.error("the store has failed, and stored changes are refused until it works", extra={"cause": cause})
        self.fault, self.failed_at = cause, time.monotonic()


async def _ends_in_time(check: asyncio.Task[None]) -> bool:
    """It waits in short steps, so that a pause of this process or its machine isn't blamed on the database."""
    for _ in range(round(PATIENCE_SECONDS / _CHECK_SECONDS)):
        done, _pending = await asyncio.wait([check], timeout=_CHECK_SECONDS)
        if done:
            return True
    return False
