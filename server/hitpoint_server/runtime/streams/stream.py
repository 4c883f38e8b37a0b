"""One client's conversation with a level. It outlives its socket for a while, so that the client can resume it."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from hitpoint_protocol.errors import Conflict, HitpointError, TooMany
from hitpoint_protocol.messages import CloseCode, Resume
from hitpoint_server.level.queries.survey import Surveyed
from hitpoint_server.runtime import metrics
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import Grant
from hitpoint_server.runtime.replication.replies import Replies, plain_reply, with_ack
from hitpoint_server.runtime.streams.backlog import Backlog
from hitpoint_server.runtime.streams.message import Message
from hitpoint_server.runtime.streams.presence import RoundTrip
from hitpoint_server.runtime.streams.resend_buffer import ResendBuffer
from hitpoint_server.runtime.streams.spawned import Spawned

if TYPE_CHECKING:
    from hitpoint_server.runtime.subscriptions.subscription import Subscription

_log = logging.getLogger("hitpoint.stream")


class Socket(Protocol):
    """None of these waits."""

    on_room: Callable[[], None] | None
    """Called when there is room again."""

    @property
    def is_open(self) -> bool: ...

    def write(self, message: Message) -> None:
        """Only while it is open."""

    def offer(self, message: Message) -> bool:
        """Writes it, if the socket is open and has room."""

    def hold(self) -> Callable[[], None]:
        """Stops reading, until the function that it gives is called."""

    def refuse(self, code: CloseCode, error: HitpointError) -> None:
        """Says why, and closes."""


class Stream:
    def __init__(
        self, grant: Grant, limits: Limits, backed_up: set["Stream"], on_end: Callable[["Stream"], None]
    ) -> None:
        """It is in `backed_up` for as long as it has messages waiting."""
        self.id = secrets.token_urlsafe(12)
        self.grant = grant
        self.socket: Socket | None = None
        self.ended = False
        self.spawned = Spawned()
        self.subscription: Subscription | None = None
        """The one that it holds, which then has what it spawns."""
        self.surveyed = Surveyed()
        self.replies = Replies()
        self.round_trip = RoundTrip()
        self._bound = "max_backlog_bytes" if grant.player is None else "max_player_backlog_bytes"
        self._limits, self._backed_up, self._on_end = limits, backed_up, on_end
        self._backlog = Backlog(getattr(limits, self._bound))
        # A client may take as long to notice that its link is dead as it then has to come back.
        self._sent = ResendBuffer(getattr(limits, self._bound), 2 * limits.resume_seconds)
        self.ack: int | None = None
        """The `seq` of the batch that its next tick confirms, in the field `ack`."""
        self._last_seq = self._resumed_at_seq = -1
        self._replayed: set[int] = set()
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def is_lagging(self) -> bool:
        return self._backlog.is_lagging

    def can_resume(self, grant: Grant, resume: Resume) -> bool:
        is_same = grant.is_same_holder(self.grant) and grant.predicts == self.grant.predicts
        return not self.ended and is_same and self._sent.has_all_after(resume.tick, resume.seq)

    def attach(self, socket: Socket, welcome: Message, resume: Resume | None = None) -> None:
        if (old := self._release()) is not None:
            old.refuse(CloseCode.REPLACED, Conflict("stream_replaced", "another socket has resumed this stream"))
        if resume is not None:
            self._backlog.put_first(self._sent.take_after(resume.tick, resume.seq))
            self._replayed, self._resumed_at_seq = self._backlog.waiting_replies(), self._last_seq
        self.socket, socket.on_room = socket, self._flush
        metrics.STREAMS.labels(self.grant.role).inc()
        if self.subscription is not None:
            self.subscription.count_reader(1)
        if socket.is_open:
            socket.write(welcome)
        self._flush()

    def replay(self, ticks: list[Message]) -> None:
        """Before it is first attached: the ticks that its subscription has kept."""
        self._backlog.put_first(ticks)
        self._backlog.make_room_for_all()

    def detach(self, socket: Socket) -> None:
        """The socket is lost. The stream ends unless it is resumed in time."""
        if socket is self.socket:
            self._release()
            self._expiry = asyncio.get_running_loop().call_later(self._limits.resume_seconds, self.end)

    def end(self, farewell: tuple[CloseCode, HitpointError] | None = None) -> None:
        if self.ended:
            return
        self.ended = True
        self._backed_up.discard(self)
        if (socket := self._release()) is not None and farewell is not None:
            socket.refuse(*farewell)
        self._on_end(self)

    def send(self, message: Message) -> None:
        if self.ack is not None and (message.tick or (message.seq or 0) > self.ack):  # A later answer covers it.
            message, self.ack = with_ack(message, self.ack) if message.tick else message, None
        if self.socket is not None and not self._backlog.waiting_bytes and self.socket.offer(message):
            self._sent.add(message)
            return
        if self.ended:
            return
        self._backlog.put(message)
        self._flush()
        if self._backlog.is_overflowing:
            _log.warning("a stream fell behind", extra={"role": self.grant.role, "subject": self.grant.subject})
            detail = f"more than {self._bound}, {getattr(self._limits, self._bound)}, was waiting to be read"
            self.end((CloseCode.FELL_BEHIND, TooMany("fell_behind", detail)))

    def acknowledge_now(self, tick: int) -> None:
        """For when no tick is coming."""
        if self.ack is not None:
            seq, self.ack = self.ack, None
            self.send(plain_reply(seq, tick, []))

    def is_answered(self, seq: int, wants_reply: bool) -> bool:
        """After a resume, a client sends again what it had no answer to, though that answer may be on its way."""
        if seq in self._replayed:
            self._replayed.remove(seq)
            return True
        return not wants_reply and seq <= self._resumed_at_seq

    def take_seq(self, seq: int) -> HitpointError | None:
        """Gives the refusal, if it can't be used."""
        if seq <= self._last_seq:
            return Conflict(
                "seq_repeated", f"`seq` has to rise, and {self._last_seq} has been used; nothing was applied"
            )
        self._last_seq = seq
        return None

    def _flush(self) -> None:
        backlog = self._backlog
        while backlog.waiting_bytes and self.socket is not None and self.socket.offer(backlog.first_waiting):
            self._sent.add(backlog.take())
        if backlog.waiting_bytes:
            self._backed_up.add(self)
        else:
            self._backed_up.discard(self)

    def _release(self) -> Socket | None:
        socket, self.socket = self.socket, None
        if socket is not None:
            socket.on_room = None
            metrics.STREAMS.labels(self.grant.role).dec()
            if self.subscription is not None:
                self.subscription.count_reader(-1)
        if self._expiry is not None:
            self._expiry.cancel()
        return socket
