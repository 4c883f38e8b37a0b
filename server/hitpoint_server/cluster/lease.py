"""A host's right to run its levels. It gives that up, by its own clock, before the database's clock can end it."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress

from anyio import CapacityLimiter, to_thread
from sqlalchemy.exc import SQLAlchemyError

from hitpoint_protocol.errors import Unavailable
from hitpoint_server.cluster import directory
from hitpoint_server.storage.databases import Database

_log = logging.getLogger("hitpoint.cluster")

RENEW_SECONDS = 0.25
_TRUSTED_SHARE = 0.8
"""Of a lease, counted from before it was asked for. The rest allows for clocks that run at different rates."""


class Lease:
    def __init__(self, database: Database, key: str, seconds: float) -> None:
        self.key, self.draining = key, False
        self.on_lapse: Callable[[Unavailable], None] = lambda _: None
        self._engine, self._seconds = database.engine.execution_options(isolation_level="AUTOCOMMIT"), seconds
        self._good_until, self._unbroken_since, self._has_lapsed = 0.0, math.inf, False
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def is_steady(self) -> bool:
        """After an outage of the database every lease has expired. Each host gets as long again to renew its own."""
        return self._unbroken_since + self._seconds < time.monotonic() < self._good_until

    def check(self) -> None:
        """Ticks call this themselves: in a process that has been frozen, they may run before any timer does."""
        if time.monotonic() < self._good_until:
            return
        refusal = Unavailable("lease_lapsed", "the host can't reach the database, so its levels stand still; try again")
        if not self._has_lapsed:
            self._has_lapsed, self._unbroken_since = True, math.inf
            _log.error("the lease couldn't be renewed in time, and all levels stand still")
            self.on_lapse(refusal)
        raise refusal

    def take(self, url: str, public_url: str) -> None:
        asked_at = time.monotonic()
        with self._engine.connect() as connection:
            directory.enlist(connection, self.key, url, public_url, self._seconds)
        self._extend(asked_at)

    async def keep(self, report: Callable[[], dict[str, float]]) -> None:
        """Returns when another host has ended the lease."""
        thread = CapacityLimiter(1)  # Its own, so that it never waits behind a large write.
        while True:
            asked_at = time.monotonic()
            try:
                draining = await to_thread.run_sync(self._renew, report(), abandon_on_cancel=True, limiter=thread)
            except SQLAlchemyError:
                self._unbroken_since = math.inf
            else:
                if draining is None:
                    self._good_until = 0.0
                    self._look()
                    return
                self.draining = draining
                self._extend(asked_at)
            await asyncio.sleep(RENEW_SECONDS)

    def _renew(self, report: dict[str, float]) -> bool | None:
        with self._engine.connect() as connection:
            return directory.renew(connection, self.key, self._seconds, report)

    def _extend(self, asked_at: float) -> None:
        now, self._good_until = time.monotonic(), asked_at + _TRUSTED_SHARE * self._seconds
        if self._good_until <= now:
            return
        if self._has_lapsed:
            _log.warning("the lease is renewed, and all levels go on")
        self._has_lapsed, self._unbroken_since = False, min(self._unbroken_since, now)
        if self._alarm is not None:
            self._alarm.cancel()
        # A timer may wake a millisecond early.
        self._alarm = asyncio.get_running_loop().call_later(self._good_until - now + 0.005, self._look)

    def _look(self) -> None:
        with suppress(Unavailable):
            self.check()
