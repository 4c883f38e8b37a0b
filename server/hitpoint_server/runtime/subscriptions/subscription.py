"""One subscription: its log, what it has spawned, who holds it, and when it expires."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from hitpoint_protocol.errors import Conflict, Gone, InvalidInput
from hitpoint_protocol.messages import CloseCode
from hitpoint_server.runtime.streams.backlog import Backlog
from hitpoint_server.runtime.streams.message import Message
from hitpoint_server.runtime.streams.spawned import Spawned
from hitpoint_server.runtime.streams.stream import Stream
from hitpoint_server.runtime.subscriptions.log import Log

_log = logging.getLogger("hitpoint.stream")

OVERFLOWED = "more than max_backlog_bytes of its ticks were waiting to be acknowledged"


def lapsed(cause: str) -> Gone:
    return Gone(
        "subscription_lapsed", f"the subscription has lapsed: {cause}; make it again, and start from `contacts`"
    )


def replaced() -> Conflict:
    return Conflict("stream_replaced", "another reader holds this subscription now")


class Subscription:
    """It is one of the level's subscribers, as a stream is. A socket holds it through a stream of its own."""

    def __init__(self, name: str, log: Log, on_expiry: Callable[["Subscription"], None]) -> None:
        self.name, self.log, self._on_expiry = name, log, on_expiry
        self.expires_after = 300.0
        self.spawned = Spawned()
        self.stream: Stream | None = None
        self.holder_ids: tuple[str, ...] = ()
        """What its holder goes by. One that has reconnected has two ids, since it may not have heard of the second."""
        self.is_acknowledged = self.follows_lapse = False
        self.has_overflowed = False
        """It has lapsed, and is there only to keep what it spawned until it expires or is made again."""
        self._readers, self._has_ended = 0, False
        self._expiry: asyncio.TimerHandle | None = None
        self._news = asyncio.Event()

    @property
    def is_attached(self) -> bool:
        return self._readers > 0

    @property
    def is_due(self) -> bool:
        """Whether it has still had no reader since its timer ran out."""
        return self._expiry is None and not self._readers and not self._has_ended

    def send(self, message: Message) -> None:
        if self.has_overflowed:
            return
        self.log.backlog.put(message)
        self.wake()
        if self.log.backlog.is_overflowing:
            _log.warning("a subscription fell behind", extra={"subscription": self.name})
            self.has_overflowed, self.log.backlog = True, Backlog(0)
            if self.stream is not None:
                self.stream.end((CloseCode.FELL_BEHIND, lapsed(OVERFLOWED)))

    def acknowledge(self, tick: int, latest: int, field: str) -> None:
        if tick > latest:
            raise InvalidInput.at(field, f"it is in the future: the level's last tick is {latest}", "tick_in_future")
        if tick >= self.log.tick:
            self.log.acknowledge(tick)
            self.is_acknowledged, self.follows_lapse = True, False

    def change_holder(self, *ids: str) -> None:
        if self.stream is not None:
            self.stream.end((CloseCode.REPLACED, replaced()))
        self.stream, self.holder_ids = None, ids
        self.wake()

    def count_reader(self, change: int) -> None:
        """A reader comes (1), goes (-1) or has only called (0). It expires once it has had none for long enough."""
        self._readers += change
        if self._expiry is not None:
            self._expiry.cancel()
        is_unread = not self._readers and not self._has_ended
        self._expiry = asyncio.get_running_loop().call_later(self.expires_after, self._expire) if is_unread else None

    async def wait(self, seconds: float) -> None:
        """Until there is a tick to read, or something else has changed."""
        self.count_reader(1)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._news.wait()
        finally:
            self.count_reader(-1)

    def wake(self) -> None:
        self._news.set()
        self._news.clear()

    def end(self) -> None:
        self._has_ended, self.stream = True, None
        self.count_reader(0)
        self.wake()

    def _expire(self) -> None:
        self._expiry = None
        self._on_expiry(self)
