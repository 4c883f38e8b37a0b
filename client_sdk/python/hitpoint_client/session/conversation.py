"""The stream's protocol: hello, welcome, batches and replies, and what becomes of them when a socket is lost."""

import logging

from hitpoint_client.errors import ConnectionFailed, OutcomeUnknown, refusal_from
from hitpoint_client.replies import Json
from hitpoint_client.session.decoder import Decoder
from hitpoint_client.session.inbox import MOST_WAITING, MOST_WAITING_SUBSCRIBED, Gap, Inbox
from hitpoint_client.session.outbox import Outbox
from hitpoint_client.session.pacer import Pacer
from hitpoint_client.ticks import Tick
from hitpoint_protocol.errors import Conflict, Forbidden, HitpointError, InvalidInput, NotFound, TooLarge, Unauthorized
from hitpoint_protocol.messages import CloseCode, Hello, Resume, Welcome

_log = logging.getLogger("hitpoint_client")

_FINAL: dict[int, tuple[type[HitpointError], str]] = {
    CloseCode.BAD_HELLO: (InvalidInput, "invalid_input"),
    CloseCode.UNAUTHORIZED: (Unauthorized, "unauthorized"),
    CloseCode.FORBIDDEN: (Forbidden, "forbidden"),
    CloseCode.NO_LEVEL: (NotFound, "level_not_found"),
    CloseCode.REPLACED: (Conflict, "stream_replaced"),
}
"""Closes that another try wouldn't mend."""


def stale_handles() -> HitpointError:
    return NotFound("stale_handle", "these handles are from before the level's restart; ask for them again")


def is_final(error: HitpointError) -> bool:
    return error.status < 500 and error.status not in (408, 410, 413, 429)


class Conversation:
    """For each socket: send `hello()`, pass all that arrives to `receive`, send all that `next_message` gives."""

    def __init__(self, options: Hello) -> None:
        self.options = options
        most_waiting = MOST_WAITING if options.subscription is None else MOST_WAITING_SUBSCRIBED
        self.inbox, self.outbox, self.decoder = Inbox(most_waiting), Outbox(), Decoder()
        self.pacer = Pacer()
        self.welcome: Welcome | None = None
        """The latest, without its contacts."""
        self.ready = False
        """This socket has had its welcome."""
        self.ended: HitpointError | None = None
        self.last_tick = 0
        self._acknowledged: int | None = None
        self._last_word: HitpointError | None = None

    def hello(self) -> str:
        resume = self.welcome and Resume(stream=self.welcome.stream, tick=self.last_tick, seq=self.outbox.last_answered)
        return self.options.model_copy(update={"resume": resume}).model_dump_json(exclude_none=True)

    def next_message(self) -> str | bytes | None:
        if not (self.ready and self.welcome):
            return None
        return self.outbox.next_message(self.welcome.dimensions, self.welcome.max_message_bytes)

    def receive(self, data: str | bytes) -> None:
        if (message := self.decoder.read(data)) is not None:
            self.take(message)

    def due_acknowledgement(self) -> int | None:
        """The tick for the subscription's next `ack`, once."""
        finished = self.inbox.finished
        if self.options.subscription is None or self.ended is not None or finished in (None, self._acknowledged):
            return None
        self._acknowledged = finished
        return finished

    def take(self, message: Tick | Json) -> None:
        self._last_word = None
        if isinstance(message, Tick):
            self.last_tick = message.number
            self.inbox.put(message)
            if (ack := message.message.get("ack")) is not None:
                self.outbox.answer(ack, [])
        elif message["type"] == "reply":
            self.outbox.answer(message["seq"], message["results"])
        elif message["type"] == "welcome":
            self._be_welcomed(message)
        elif message["type"] == "error" and message.get("seq") is not None:
            self.outbox.refuse(message["seq"], refusal_from(message))
        elif message["type"] == "error":  # Every batch has a `seq`, so this says why the socket is about to close.
            self._last_word = refusal_from(message)

    def lose_socket(self, code: int | None = None, reason: str = "") -> HitpointError:
        """Gives the cause. Unless that `is_final`, the conversation can go on over a new socket."""
        self.ready = False
        self.decoder.drop_parts()
        said, self._last_word = self._last_word, None
        if code == CloseCode.TOO_LARGE:
            said = said or TooLarge("limit_exceeded", f"the batch is too large for one message: {reason}")
            self.outbox.refuse_largest(said)
        if code is not None and code in _FINAL:
            kind, stable_code = _FINAL[code]
            return said or kind(stable_code, f"the server closed the stream: {reason}")
        return said or ConnectionFailed("connection_failed", f"the stream's connection was lost: {reason}")

    def end(self, cause: HitpointError) -> None:
        if self.ended is None:
            self.ended, self.ready = cause, False
            self.outbox.fail_unanswered(OutcomeUnknown.because(f"the stream ended before the reply came ({cause})"))
            self.outbox.fail_made(cause)

    def _be_welcomed(self, message: Json) -> None:
        before, self.welcome = self.welcome, Welcome.model_validate({**message, "contacts": []})
        self.pacer = Pacer(self.welcome.max_messages)
        if self.welcome.lapsed:
            _log.warning("the subscription %s had lapsed, and some of its ticks are lost", self.options.subscription)
        if self.welcome.resumed:
            self.outbox.resend_unanswered()
        elif before is None:
            self.last_tick = self.welcome.tick
            self.inbox.start(message)
        else:
            self.last_tick = self.welcome.tick
            self.inbox.put(Gap(message, list(self.decoder.in_view)))
            self.decoder, self._acknowledged = Decoder(), None
            self.outbox.fail_unanswered(OutcomeUnknown.because("the stream couldn't be resumed"))
            if self.welcome.epoch != before.epoch:
                self.outbox.fail_made(stale_handles(), only_of_epoch=True)
        self.ready = True
