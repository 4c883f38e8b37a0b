"""The fixed clock. Its deadlines are counted from one start, so the time that a tick takes never adds up."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from hitpoint_server.runtime import metrics

MOST_CATCH_UP = 4
"""Overdue ticks that are run back to back. A clock that tried to make up for more might never catch up."""


async def keep_time(
    rate: float,
    tick: Callable[[], Awaitable[None]],
    now: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> None:
    """Calls `tick` `rate` times a second, until it is cancelled."""
    start, due = now(), 1
    while True:
        # Even an overdue tick lets the sockets have their turn first.
        await sleep(max(start + due / rate - now(), 0.0))
        await tick()
        overdue = int((now() - start) * rate) - due
        if overdue > 0:
            metrics.LATE_TICKS.inc()
        if (dropped := overdue - MOST_CATCH_UP) > 0:
            metrics.DROPPED_TICKS.inc(dropped)
            due += dropped
        due += 1
