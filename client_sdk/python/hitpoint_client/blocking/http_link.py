# Written by write_blocking.py from asynchronous/http_link.py. Edit that file and run `make format`.
"""Carries a subscription's conversation over plain HTTP: batches by POST, and ticks by long polling."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from pydantic_core import from_json

from hitpoint_client.arguments import segment
from hitpoint_client.blocking.routes import Routes
from hitpoint_client.blocking.transport import Lock, sleep
from hitpoint_client.errors import OutcomeUnknown
from hitpoint_client.replies import Json
from hitpoint_client.session.backoff import Backoff
from hitpoint_client.session.conversation import Conversation, is_final
from hitpoint_client.ticks import Tick
from hitpoint_protocol.errors import HitpointError

_log = logging.getLogger("hitpoint_client")

_LONGEST_WAIT_SECONDS = 10.0
_ENDS_THE_STREAM = (401, 403, 404, 409)


class HttpLink:
    """As with a socket, whoever waits for something makes the requests meanwhile."""

    def __init__(self, conversation: Conversation, routes: Routes, level_path: str, patience: float) -> None:
        self._conversation, self._routes, self._batch_path = conversation, routes, f"{level_path}/batch"
        self._name, self._holder = conversation.options.subscription or "", secrets.token_urlsafe(12)
        self._path = f"{level_path}/subscriptions/{segment(self._name)}"
        self._backoff, self._is_failing, self._sending = Backoff(patience), True, Lock()
        self._after: int | None = None
        """A tick for the next poll to acknowledge."""
        self._answer: tuple[int, list[Json], list[int]] | None = None
        """A batch's `seq` and results, and the numbers of its steps. Their ticks have to be read first."""

    def send(self) -> None:
        """Sends the commands made so far, and takes their answers. While the server is away, they wait."""
        with self._sending:
            try:
                while self._conversation.ready and monotonic() >= self._backoff.next_try and self._exchange():
                    self._succeed()
            except HitpointError as error:
                self._conversation.outbox.resend_unanswered()
                self._fail(error)

    def until(self, happened: Callable[[], bool], timeout: float | None = None) -> bool:
        """Reads until it has happened, or says that the time ran out. It raises what ended the stream, if that has."""
        deadline = monotonic() + (float("inf") if timeout is None else timeout)
        while not happened():
            if self._conversation.ended is not None:
                raise self._conversation.ended.with_traceback(None)
            sleep(max(min(self._backoff.next_try, deadline) - monotonic(), 0.0))
            self.send()
            if not happened() and self._conversation.ended is None and monotonic() >= self._backoff.next_try:
                self._read(max(deadline - monotonic(), 0.0))
            if monotonic() >= deadline:
                return happened()
        return True

    def close(self) -> None:
        if self._after is not None:
            with suppress(HitpointError):
                self._poll(0)

    def _read(self, seconds: float) -> None:
        try:
            if not self._conversation.ready:
                self._subscribe()
            elif self._conversation.outbox.last() is None:
                self._take(self._poll(min(seconds, _LONGEST_WAIT_SECONDS, self._routes.timeout / 2)))
            self._succeed()
        except HitpointError as error:
            self._fail(error)

    def _subscribe(self) -> None:
        watch = self._conversation.options.watch
        state = self._routes.call("PUT", self._path, {"holder": self._holder, "watch": watch and watch.to_json()})
        self._after = self._answer = None
        if self._conversation.ended is None:
            self._conversation.take({**state, "type": "welcome", "stream": self._holder, "resumed": False})

    def _poll(self, wait: float) -> Json:
        after, self._after = self._after, None
        try:
            return dict(self._routes.call("GET", f"{self._path}/ticks", holder=self._holder, after=after, wait=wait))
        except HitpointError as error:
            if error.code == "tick_dropped":  # A batch has overtaken it with a later `ack`.
                return self._poll(0)
            self._after = self._after or after
            raise

    def _take(self, answer: Json, stepped: list[int] | None = None) -> None:
        """A step with no news isn't among a subscription's ticks, but whoever made it expects its tick."""
        conversation = self._conversation
        if conversation.welcome is None or not conversation.ready:
            return
        conversation.welcome.epoch = answer["epoch"]
        ticks = {number: {"tick": number, "events": []} for number in stepped or () if not answer.get("more")}
        ticks |= {tick["tick"]: tick for tick in answer["ticks"]}
        for number in sorted(ticks):
            if number > conversation.last_tick:
                conversation.take(Tick(ticks[number]))

    def _exchange(self) -> bool:
        """One request of a batch's. False if none is due."""
        outbox = self._conversation.outbox
        if self._answer is not None:
            seq, results, stepped = self._answer
            if stepped:
                self._take(self._poll(0), stepped)
            self._answer = None
            outbox.answer(seq, results)
            return True
        if (tick := outbox.take_lone_acks()) is not None:
            self._after = tick
        if (message := self._conversation.next_message()) is None:
            return False
        batch = from_json(message)
        body = {"commands": batch["commands"], "subscription": self._name, "holder": self._holder}
        try:
            results = (self._routes.call_once(self._batch_path, body))["results"]
        except HitpointError as error:
            if error.status >= 500 and not isinstance(error, OutcomeUnknown) and error.code != "internal_error":
                raise
            outbox.refuse(batch["seq"], error)
            if error.status in _ENDS_THE_STREAM or error.code == "subscription_lapsed":
                raise
            self._after = max((it["tick"] for it in body["commands"] if it["op"] == "ack"), default=self._after)
            return True
        steps = (result for it, result in zip(batch["commands"], results, strict=True) if it["op"] == "step")
        self._answer = batch["seq"], results, [step["tick"] for step in steps if "tick" in step]
        return True

    def _succeed(self) -> None:
        if self._is_failing:
            self._is_failing = False
            self._backoff.connected(monotonic())

    def _fail(self, cause: HitpointError) -> None:
        self._is_failing = True
        if cause.code == "subscription_lapsed":
            self._conversation.ready = False
        elif is_final(cause) or not self._backoff.failed(monotonic()):
            self._conversation.end(cause)
        elif self._conversation.ended is None:
            _log.info("trying again: %s", cause)
