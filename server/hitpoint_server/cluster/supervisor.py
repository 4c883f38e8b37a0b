"""Supervision: each host takes up levels that have no host. All hosts do the same, so there is no leader to lose."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress

from hitpoint_protocol.errors import Unavailable
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.lease import RENEW_SECONDS, Lease
from hitpoint_server.cluster.registry import HostRegistry

_log = logging.getLogger("hitpoint.cluster")

_MOVES_AT_ONCE = 4


class Supervisor:
    def __init__(self, registry: HostRegistry, lease: Lease) -> None:
        self._registry, self._lease, self._run_sql = registry, lease, registry.store.transactions.run
        self._has_claims = False
        self._shares = 1

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            with suppress(Unavailable):
                await self._tend()
            await asyncio.sleep(RENEW_SECONDS)

    async def _tend(self) -> None:
        self._lease.check()
        await self._registry.tidy()
        state = await self._run_sql(directory.read_cluster_state)
        if state.expired and self._lease.is_steady:
            for url in await self._run_sql(directory.end_expired_leases):
                _log.warning("a host's lease has been ended", extra={"host": url})
            state = await self._run_sql(directory.read_cluster_state)
        if self._lease.draining and state.takers:
            # A level that left sooner would only stand still in a queue, or for good if the others are full.
            berths = _MOVES_AT_ONCE * state.takers - await self._run_sql(directory.count_travellers)
            await self._for_each((await self._owned())[: max(berths, 0)], self._hand_over)
            return
        room = self._registry.limits.max_levels - self._registry.count
        if state.homeless and room > 0:
            # A fair share first, so that the host that looks first doesn't take them all. Then more, round by round.
            share, self._has_claims = math.ceil(self._shares * state.homeless / max(state.takers, 1)), True
            await self._run_sql(directory.pending_edit, self._lease.key, min(share, room))
        self._shares = self._shares + 1 if state.homeless else 1
        if self._has_claims:
            await self._for_each(await self._owned(), self._registry.take_in)
            self._has_claims = False

    async def _hand_over(self, level_id: str) -> None:
        if self._lease.draining:
            await self._registry.hand_over(level_id)

    async def _owned(self) -> Sequence[str]:
        return await self._run_sql(directory.levels_of, self._lease.key)

    async def _for_each(self, level_ids: Iterable[str], move: Callable[[str], Awaitable[None]]) -> None:
        """A failure is raised only when every move has ended, since one that was cut off could lose its level."""
        waiting = iter(level_ids)

        async def work() -> None:
            for level_id in waiting:
                await move(level_id)

        for failure in await asyncio.gather(*(work() for _ in range(_MOVES_AT_ONCE)), return_exceptions=True):
            if failure is not None:
                raise failure
