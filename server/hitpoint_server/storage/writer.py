"""All of one level's writes, in order.

An edit is written as it came, beside whatever had changed before it, and is then applied. The next write holds its
outcome and takes its place. So if a commit goes unanswered and the edit is refused, the next write takes it back.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hitpoint_protocol.commands import Spawn
from hitpoint_protocol.errors import HitpointError, Unavailable
from hitpoint_server.level import Level
from hitpoint_server.runtime.persistence.heads import stored_head
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import perform
from hitpoint_server.storage import rows
from hitpoint_server.storage.change_tracker import ChangeTracker
from hitpoint_server.storage.rows import Changes, Stamp
from hitpoint_server.storage.transactions import Transactions

_log = logging.getLogger("hitpoint.store")


class Writer(Persistence):
    stored = True

    def __init__(
        self,
        transactions: Transactions,
        level_id: str,
        level: Level,
        tracker: ChangeTracker,
        stamp: Stamp,
        on_end: Callable[["Writer"], None],
    ) -> None:
        super().__init__()
        self.stamp, self.is_erased = stamp, False
        self.behind_since: float | None = None
        """When the store was first seen to differ from the level."""
        self._transactions, self._id, self._level, self._tracker, self._on_end = (
            transactions,
            level_id,
            level,
            tracker,
            on_end,
        )
        self.last_tick = level.tick + rows.RESERVED_TICKS
        self._subscriptions: list[str] | None = None
        """Their names, if those have changed since the last `collect_changes`."""
        self._unsent = Changes(stored_head(level))
        self._is_settled = False
        """The last write went through, and held no edit. So the next has nothing to take the place of."""
        self._lock: LevelLock | None = None
        self._saving: asyncio.Task[None] | None = None

    def start(self, lock: LevelLock) -> None:
        self._lock = lock

    def holds(self, handle: int) -> bool:
        return self._tracker.holds(handle)

    def covers(self, edit: Any) -> bool:
        return not hasattr(edit, "actor") or self.holds(self._level.handle_of(edit.actor))

    def note_edit(self, edit: Any, result: dict[str, Any]) -> None:
        self._tracker.note_edit(edit, result)
        if not hasattr(edit, "actor"):
            self._unsent.head = stored_head(self._level)

    def note_batch(self, commands: Sequence[Any]) -> None:
        self._tracker.note_batch(commands)

    def note_kept(self, spawns: Sequence[tuple[int, Spawn]]) -> None:
        if spawns:
            self._tracker.add_spawned(spawns)

    def note_subscriptions(self, names: list[str]) -> None:
        self._subscriptions = names
        self.catch_up()

    def note_tick(self) -> None:
        if not self._tracker.is_dirty:
            self._tracker.is_dirty = self._level.motions.has_rules

    async def collect_changes(self, *, in_full: bool = True) -> None:
        if in_full:
            self._tracker.include_short_lived()
        if self._tracker.is_dirty:
            await perform(lambda: self._tracker.collect(self._unsent), self._tracker.seconds_to_collect)
        if self._subscriptions is not None:
            self._unsent.subscriptions, self._subscriptions = self._subscriptions, None
            self._fall_behind()
        if self._unsent.actors or self._unsent.patches or self._unsent.motions is not None:
            self._fall_behind()

    async def write(self, edit: Any = None) -> None:
        # A copy, since a thread that is given up on may still be reading it.
        changes = replace(self._unsent, actors=self._unsent.actors.copy(), patches=self._unsent.patches.copy())
        has_more = edit is not None or changes.actors or changes.patches or changes.subscriptions is not None
        only_motions = changes.motions if self._is_settled and not has_more else None
        stamp = self._next_stamp()
        if only_motions is None:
            await self._transactions.run(rows.write_level, stamp, changes, edit)
        elif stamp not in await self._transactions.run_jointly(rows.write_motions, (stamp, only_motions)):
            raise rows.taken_over()
        self._unsent, self._is_settled = Changes(changes.head), edit is None
        self.behind_since = None if edit is None else time.monotonic()

    async def erase(self) -> None:
        if not self.is_erased:
            await self._transactions.run(rows.erase_level, self._next_stamp())
            self.is_erased = True

    async def close(self) -> None:
        try:
            if not self.is_erased:
                await self.collect_changes()
                if self.behind_since is not None:
                    await self.write()
                await self.release_ticks()
        except Unavailable as error:
            _log.error("what batches last changed couldn't be saved", extra={"level_id": self._id, "cause": str(error)})
        finally:
            self._on_end(self)

    async def release_ticks(self) -> None:
        """The level has stopped, so the next to open it can go on from its very last tick."""
        await self._transactions.run_jointly(rows.release_ticks, (self.stamp, self._level.tick))

    def catch_up(self) -> None:
        """Starts a save, if one may be needed and none is under way."""
        is_needed = self._tracker.is_dirty or self.behind_since is not None or self._subscriptions is not None
        if (is_needed or self._is_short_of_ticks) and (self._saving is None or self._saving.done()):
            self._saving = asyncio.create_task(self.save())

    async def save(self) -> None:
        if self._lock is None:
            return
        with suppress(HitpointError):  # Either the level has ended, or the next call tries again.
            async with self.order:
                async with self._lock as level:
                    await self.collect_changes(in_full=level.settings.clock != "fixed" or level.settings.paused)
                if self.behind_since is not None:
                    await self.write()
                if self._is_short_of_ticks:
                    last_tick = level.tick + rows.RESERVED_TICKS
                    await self._transactions.run(rows.reserve_ticks, self.stamp, last_tick)
                    self.last_tick = last_tick

    @property
    def _is_short_of_ticks(self) -> bool:
        """Most of the reserve is for the time that the store may be away."""
        return self.last_tick - self._level.tick < 0.9 * rows.RESERVED_TICKS

    def _next_stamp(self) -> Stamp:
        # Until this write is known to have been made, another has to follow it.
        self._fall_behind()
        self._is_settled = False
        self.stamp = self.stamp._replace(revision=self.stamp.revision + 1)
        return self.stamp

    def _fall_behind(self) -> None:
        self.behind_since = self.behind_since or time.monotonic()
