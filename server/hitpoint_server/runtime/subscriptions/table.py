"""A level's subscriptions, by name. They are made, read and ended here and nowhere else."""

import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Any

from hitpoint_protocol.commands import Watch
from hitpoint_protocol.errors import HitpointError, InvalidInput, NotFound, TooMany, quoted
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.level import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.replication.encoding import WHOLE, Json
from hitpoint_server.runtime.replication.replies import watched_contacts
from hitpoint_server.runtime.replication.subscribers import Subscribers
from hitpoint_server.runtime.replication.view import Options
from hitpoint_server.runtime.replication.watches import WatchSpec
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import perform
from hitpoint_server.runtime.streams.spawned import Spawned
from hitpoint_server.runtime.streams.stream import Stream
from hitpoint_server.runtime.subscriptions.log import SECONDS_A_BYTE, Log, LoggedTick
from hitpoint_server.runtime.subscriptions.subscription import OVERFLOWED, Subscription, lapsed, replaced

_MOST_LAPSES = 1000
"""The names of so many that have lapsed are remembered."""


class Subscriptions:
    """Unless a method says otherwise, its caller has the level's lock."""

    def __init__(
        self,
        level: Level,
        lock: LevelLock,
        limits: Limits,
        subscribers: Subscribers[Stream | Subscription],
        persistence: Persistence,
        start: Callable[[Coroutine[Any, Any, None]], None],
        remove_spawned: Callable[[str, Spawned], Awaitable[None]],
    ) -> None:
        self._level, self._lock, self._limits, self.subscribers = level, lock, limits, subscribers
        self._persistence, self._start, self._remove_spawned = persistence, start, remove_spawned
        self.by_name: dict[str, Subscription] = {}
        self.lapses: dict[str, str] = {}
        """Why each lapsed, for those that are gone."""
        self._may_wait = True

    @property
    def has_any(self) -> bool:
        return any(not it.has_overflowed for it in self.by_name.values())

    def find(self, name: str, holder: str | None = None) -> Subscription:
        subscription = self.by_name.get(name)
        if subscription is None:
            raise lapsed(self.lapses[name]) if name in self.lapses else _not_found(name)
        if holder is not None and holder not in subscription.holder_ids:
            raise replaced()
        if subscription.has_overflowed:
            raise lapsed(OVERFLOWED)
        return subscription

    def watch_of(self, subscription: Subscription) -> WatchSpec:
        return self.subscribers.view_of(subscription).options.watch_spec

    async def open(self, name: str, watch: Watch | None) -> tuple[Subscription, bool]:
        """Makes it if need be, and says whether it did."""
        try:
            watch_spec = None if watch is None else WatchSpec.of(watch, self._level)
        except HitpointError as error:
            raise error.within("watch") from None
        old = self.by_name.get(name)
        if old is not None and not old.has_overflowed:
            if watch_spec is not None:
                self.watch(old, watch_spec)
            old.count_reader(0)
            return old, False
        if old is None and len(self.by_name) >= (most := self._limits.max_subscriptions):
            raise TooMany("limit_exceeded", f"max_subscriptions is {most}; delete a subscription first")
        spec = watch_spec or (self.watch_of(old) if old else WatchSpec(everything=True))
        level, seconds = self._level, 5e-6 * self._level.counts()["contacts"]
        log = await perform(
            lambda: self.new_log(LoggedTick.of(*watched_contacts(level, spec.resolved(level)))), seconds
        )
        follows_lapse = old is not None or name in self.lapses
        if old is not None:
            self._remove(old)
        subscription = self.add(name, log, spec)
        subscription.follows_lapse = follows_lapse
        if old is not None:
            subscription.spawned, subscription.expires_after = old.spawned, old.expires_after
        subscription.count_reader(0)
        return subscription, True

    def new_log(self, contacts: LoggedTick) -> Log:
        return Log(contacts, self._level.dimensions, self._limits.max_backlog_bytes)

    def add(self, name: str, log: Log, watch_spec: WatchSpec) -> Subscription:
        subscription = self.by_name[name] = Subscription(name, log, lambda it: self._start(self._expire(it)))
        self.subscribers.add(subscription, Options(watch_spec, binary=True, stay_every=0, every_tick=False))
        self.lapses.pop(name, None)
        self._note_names()
        return subscription

    def watch(self, subscription: Subscription, watch_spec: WatchSpec) -> None:
        self.subscribers.watch(subscription, watch_spec)
        if subscription.stream is not None and not subscription.stream.ended:
            self.subscribers.watch(subscription.stream, watch_spec)

    async def delete(self, name: str) -> None:
        if (subscription := self.by_name.get(name)) is not None:
            if subscription.stream is not None:
                subscription.stream.end((CloseCode.NO_LEVEL, _not_found(name)))
            self._remove(subscription)
            await self._remove_spawned(name, subscription.spawned)
        elif self.lapses.pop(name, None) is None:
            raise _not_found(name)
        self._note_names()

    def note_lapses(self, names: Iterable[str], cause: str) -> None:
        self.lapses = dict(list((self.lapses | dict.fromkeys(names, cause)).items())[-_MOST_LAPSES:])

    async def read(self, name: str, holder: str | None, after: int | None, wait: float) -> tuple[bytes, bool]:
        """A JSON list of ticks, and whether more are waiting. It takes the lock itself, and waits without it."""
        if wait > (most := self._limits.max_wait_seconds):
            raise InvalidInput.at("wait", f"it is more than max_wait_seconds, which is {most:g}", "limit_exceeded")
        deadline = time.monotonic() + wait
        while True:
            async with self._lock as level:
                self._persistence.check_ownership()
                subscription = self.find(name, holder)
                subscription.count_reader(0)
                if after is not None:
                    await self._acknowledge(subscription, after)
                ticks, size = subscription.log.ticks(self._limits.max_message_bytes)
                more, after = size < subscription.log.backlog.waiting_bytes, None
            if size or not self._may_wait or (left := deadline - time.monotonic()) <= 0:
                break
            await subscription.wait(left)
        texts = (tick.encode(False, level.dimensions, WHOLE).parts[0] for tick in ticks)
        return await perform(lambda: b"[%b]" % b",".join(texts), SECONDS_A_BYTE * size), more

    def describe(self, subscription: Subscription) -> Json:
        spec = self.watch_of(subscription)
        return {
            "name": subscription.name,
            "tick": subscription.log.tick,
            "expires_after": subscription.expires_after,
            "watch": {} if spec.everything else {"actors": sorted(spec.actors), "groups": sorted(spec.groups)},
            "attached": subscription.is_attached,
            "backlog_bytes": subscription.log.backlog.waiting_bytes,
            "acknowledged": subscription.is_acknowledged,
            "lapsed": subscription.follows_lapse or subscription.has_overflowed,
        }

    def stop_waiting(self) -> None:
        """The server is stopping, so requests are answered at once. It needs no lock."""
        self._may_wait = False
        for subscription in self.by_name.values():
            subscription.wake()

    def close(self) -> None:
        for subscription in self.by_name.values():
            subscription.end()

    async def _acknowledge(self, subscription: Subscription, after: int) -> None:
        log = subscription.log
        if after < log.tick:
            raise InvalidInput.at(
                "after", f"the ticks up to {log.tick} have been dropped; go on from there", "tick_dropped"
            )
        seconds = log.seconds_to_read / 10 if after > log.tick else 0.0
        await perform(lambda: subscription.acknowledge(after, self._level.tick, "after"), seconds)

    async def _expire(self, subscription: Subscription) -> None:
        async with self._lock:
            if subscription.is_due:
                cause = f"it had no reader for its `expires_after`, {subscription.expires_after:g} s"
                if subscription.stream is not None:
                    subscription.stream.end()
                self._remove(subscription)
                self.note_lapses([subscription.name], cause)
                await self._remove_spawned(subscription.name, subscription.spawned)

    def _remove(self, subscription: Subscription) -> None:
        del self.by_name[subscription.name]
        self.subscribers.remove(subscription)
        subscription.end()

    def _note_names(self) -> None:
        self._persistence.note_subscriptions([*self.lapses, *self.by_name])


def _not_found(name: str) -> NotFound:
    return NotFound("subscription_not_found", f"there is no subscription {quoted(name)}")
