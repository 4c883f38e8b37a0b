"""Each token's share of the server's time. All of its sockets and requests draw on it, and it outlives them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from time import monotonic

from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import Grant
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import CpuBudget
from hitpoint_server.runtime.streams.stream import Socket

_SECONDS_A_TEST = 1e-6
"""The price of a counted test. It includes encoding the events that a swept path gives."""
_SECONDS_A_REQUEST = 1e-3
"""What a request or a new socket takes outside the level's lock."""
_HARMLESS_SECONDS, _VIEWERS_SURCHARGE = 0.05, 7
"""A clock makes up for a short wait, but loses ticks in a long one, such as for an export. So that costs more."""


class Share:
    __slots__ = ("_budget", "_free_at", "_surcharge", "_turn", "sockets")

    def __init__(self, share: float, surcharge: float = 0.0) -> None:
        self._budget, self._surcharge, self._free_at, self._turn = CpuBudget(share), surcharge, 0.0, asyncio.Lock()
        self.sockets: set[Socket] = set()
        """They go unread while it is overdrawn."""

    @property
    def wait(self) -> float:
        """The seconds until it is no longer overdrawn."""
        return max(self._free_at - monotonic(), 0.0)

    @property
    def is_unused(self) -> bool:
        return not self.sockets and not self._turn.locked() and self._budget.is_full

    def charge(self, seconds: float) -> None:
        if pause := self._budget.spend(seconds + self._surcharge * max(seconds - _HARMLESS_SECONDS, 0.0)):
            self._free_at = monotonic() + pause
            for socket in self.sockets:
                asyncio.get_running_loop().call_later(pause, socket.hold())

    @asynccontextmanager
    async def turn(self, lock: LevelLock) -> AsyncIterator[None]:
        """For a request or a hello. They go one at a time, and pay for as long as they have the level's lock."""
        task = asyncio.current_task()
        async with self._turn:
            while wait := self.wait:
                await asyncio.sleep(wait)
            lock.payers[task] = self.charge
            try:
                yield
            finally:
                del lock.payers[task]
                self.charge(_SECONDS_A_REQUEST)


class Shares:
    """Of one level. Tokens with the same role and subject have one between them, so minting another gains nothing."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._shares, self._tidy_at = limits, dict[Hashable, Share](), 64

    def of(self, grant: Grant) -> Share | None:
        """A backend has none."""
        if grant.role == "backend":
            return None
        # Tokens with no subject differ only in when they expire.
        key = grant.role, grant.expires_at if grant.subject is None else grant.subject
        if key not in self._shares:
            self._tidy()
            limits, is_player = self._limits, grant.role == "player"
            self._shares[key] = (
                Share(limits.max_player_share) if is_player else Share(limits.max_viewer_share, _VIEWERS_SURCHARGE)
            )
        return self._shares[key]

    def charge_tests(self, owed: Counter[str]) -> None:
        """Takes the tests of players' long moves, by subject, and clears them."""
        for subject, tests in owed.items():
            if (share := self._shares.get(("player", subject))) is not None:
                share.charge(_SECONDS_A_TEST * tests)
        owed.clear()

    def _tidy(self) -> None:
        if len(self._shares) >= self._tidy_at:
            self._shares = {key: share for key, share in self._shares.items() if not share.is_unused}
            self._tidy_at = 2 * len(self._shares) + 64
