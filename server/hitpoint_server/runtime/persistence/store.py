"""The store as running levels use it. These classes keep nothing; `hitpoint_server.storage` extends them."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from hitpoint_protocol.commands import Spawn
from hitpoint_protocol.errors import Unavailable
from hitpoint_server.level import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.scheduling.level_lock import LevelLock, level_not_found

if TYPE_CHECKING:
    from hitpoint_server.runtime.runner import Runner


class StoreRefused(Exception):
    """A server can't start on this store, and has left it as it was. The message says why."""


def _always_owned() -> None:
    pass


class Persistence:
    """Saves one level. `holds`, `covers`, `collect_changes` and the `note` methods run under the level's lock."""

    stored = False

    def __init__(self) -> None:
        self.order = asyncio.Lock()
        """Held around each write, so that they are made in order. It is taken before the level's lock."""
        self.check_ownership: Callable[[], None] = _always_owned
        """Raises `Unavailable` while another server may have the level. Until that passes, it stands still."""
        self.last_tick: float = math.inf
        """The highest number that a tick may have. After a crash, the store has the level go on from there."""

    def is_owned(self) -> bool:
        try:
            self.check_ownership()
        except Unavailable:
            return False
        return True

    def start(self, lock: LevelLock) -> None:
        """From now on, it saves what batches and ticks change."""

    def holds(self, handle: int) -> bool:
        return False

    def covers(self, edit: Any) -> bool:
        """Whether a resource route's edit has to be written before it is applied."""
        return False

    async def collect_changes(self) -> None:
        """Reads what has changed, for the next `write`."""

    async def write(self, edit: Any = None) -> None:
        """Writes all that is drafted, and an edit that is about to be applied. A failure is `Unavailable`."""

    def note_edit(self, edit: Any, result: dict[str, Any]) -> None:
        pass

    def note_batch(self, commands: Sequence[Any]) -> None:
        pass

    def note_kept(self, spawns: Sequence[tuple[int, Spawn]]) -> None:
        """Actors that a batch has spawned and that outlive its stream, each with its handle."""

    def note_subscriptions(self, names: list[str]) -> None:
        """After a restart, the readers of these are told that they have lapsed."""

    async def save(self) -> None:
        """Writes what has changed, if the store takes it. It takes the level's lock itself."""

    def note_tick(self) -> None:
        pass

    async def erase(self) -> None:
        """Deletes the level from the store. A failure is `Unavailable`."""

    async def close(self) -> None:
        """Saves what it can, once nothing else touches the level."""


class OpenedLevel(NamedTuple):
    level: Level
    secret: bytes
    persistence: Persistence
    resume: "Callable[[Runner, Level], None] | None" = None
    """For a level that has run before: gives its new runner what is known of that."""


class Store:
    def check(self) -> None:
        """Raises `Unavailable` while stored changes are being refused."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        yield

    async def level_ids(self) -> list[str]:
        return []

    def unstored(self) -> Persistence:
        """For a level that lives in memory alone."""
        return Persistence()

    async def add(self, level_id: str, level: Level, secret: bytes) -> Persistence:
        """Stores a new level, with all of its actors."""
        return Persistence()

    async def open(self, level_id: str, limits: Limits) -> OpenedLevel:
        """Loads a stored level. Whoever had it open before can no longer write to it."""
        raise level_not_found(level_id)

    async def remove(self, level_id: str) -> None:
        """Deletes a level that couldn't be opened."""
