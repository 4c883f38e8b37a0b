"""What running levels ask of a store. These classes keep nothing, and `hitpoint_server.storage` extends them."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from hitpoint_server.level import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.turns import Turn, level_not_found


class StoreRefused(Exception):
    """A server can't start on this store, and has left it as it was. The message says why."""


def _always_owned() -> None:
    pass


class Keeper:
    """Keeps one level. `holds`, `covers`, `draft` and the `note` methods are called during the level's turn."""

    stored = False

    def __init__(self) -> None:
        self.order = asyncio.Lock()
        """Held around each write, so that they are made in order. It is taken before the level's turn."""
        self.check_ownership: Callable[[], None] = _always_owned
        """Raises `Unavailable` while another server may have the level. Until that passes, it stands still."""

    def start(self, turn: Turn) -> None:
        """From now on, it saves what batches and ticks change."""

    def holds(self, handle: int) -> bool:
        return False

    def covers(self, edit: Any) -> bool:
        """Whether a resource route's edit has to be written before it is applied."""
        return False

    async def draft(self) -> None:
        """Reads what has changed, for the next `write`."""

    async def write(self, edit: Any = None) -> None:
        """Writes all that is drafted, and an edit that is about to be applied. A failure is `Unavailable`."""

    def note_edit(self, edit: Any, result: dict[str, Any]) -> None:
        pass

    def note_batch(self, commands: Sequence[Any]) -> None:
        pass

    def note_tick(self) -> None:
        pass

    async def erase(self) -> None:
        """Deletes the level from the store. A failure is `Unavailable`."""

    async def close(self) -> None:
        """Saves what it can, once nothing else touches the level."""


class Kept(NamedTuple):
    level: Level
    secret: bytes
    keeper: Keeper


class Store:
    def check(self) -> None:
        """Raises `Unavailable` while stored changes are being refused."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        yield

    async def level_ids(self) -> list[str]:
        return []

    def unstored(self) -> Keeper:
        """For a level that lives in memory alone."""
        return Keeper()

    async def add(self, level_id: str, level: Level, secret: bytes) -> Keeper:
        """Stores a new level, with all of its actors."""
        return Keeper()

    async def open(self, level_id: str, limits: Limits) -> Kept:
        """Loads a stored level. Whoever had it open before can no longer write to it."""
        raise level_not_found(level_id)

    async def remove(self, level_id: str) -> None:
        """Deletes a level that couldn't be opened."""
