# Written by write_blocking.py from asynchronous/stream.py. Edit that file and run `make format`.
"""A level's ticks as they happen, and commands in batches."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Self, Unpack

from hitpoint_client.arguments import segment
from hitpoint_client.blocking.http_link import HttpLink
from hitpoint_client.blocking.link import Link
from hitpoint_client.blocking.routes import Routes
from hitpoint_client.blocking.transport import run_calls
from hitpoint_client.errors import ConnectionFailed
from hitpoint_client.replies import Json, Outgoing, Reply, Value
from hitpoint_client.rest import split_stream_url
from hitpoint_client.session.controls import StreamControls
from hitpoint_client.session.inbox import MOST_WAITING
from hitpoint_client.session.options import StreamOptions, hello_of
from hitpoint_client.session.profiles import KnownProfiles
from hitpoint_client.ticks import Tick
from hitpoint_protocol.actors import ActorInfo
from hitpoint_protocol.errors import Forbidden, HitpointError, InvalidInput
from hitpoint_protocol.profiles import ProfileInfo

_MOST_LOOKUPS = 32


class Stream(StreamControls):
    """Use it in a `with` block, and iterate over it for ticks. It reconnects by itself."""

    def __init__(
        self,
        routes: Routes,
        path: str,
        profiles: KnownProfiles,
        *,
        stream_url: str | None = None,
        **options: Unpack[StreamOptions],
    ) -> None:
        """Get one from a level's `stream()`, or from `join`."""
        super().__init__(hello_of(routes.token, options), profiles)
        self._routes, self._path, self._given_url = routes, path, stream_url
        self._owns_routes = stream_url is not None
        patience = options.get("reconnect_for", 60.0)
        self._link: Link | HttpLink = (
            HttpLink(self._conversation, routes, path, patience)
            if options.get("transport") == "http"
            else Link(self._conversation, self._find_url, patience)
        )
        self._closed = ConnectionFailed("stream_closed", "the stream has been closed")

    @classmethod
    def join(cls, stream_url: str, token: str | None = None, **options: Unpack[StreamOptions]) -> Self:
        """A stream for a player or a viewer, who has only what the backend's `token()` gave."""
        url, path = split_stream_url(stream_url)
        return cls(Routes(url, token), path, KnownProfiles(), stream_url=stream_url, **options)

    def __enter__(self) -> Self:
        try:
            self._link.until(lambda: self._conversation.ready)
            if not self._owns_routes:
                self._learn_profiles()
        except BaseException:
            self._end()
            raise
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None and not issubclass(kind, Exception):
            # Whoever presses Ctrl-C needn't be told of each command that this cuts off.
            self._conversation.end(self._closed)
            self._conversation.outbox.failed.clear()
        (self.close() if kind is None else self._end())

    def __iter__(self) -> Iterator[Tick]:
        while True:
            try:
                tick = self.next_tick()
            except ConnectionFailed as error:
                if error is self._closed:
                    return
                raise
            yield tick

    def next_tick(self, timeout: float | None = None) -> Tick:
        """Sends the commands made so far, waits for a tick and calls its handlers. It may raise `TimeoutError`."""
        self._catch_up()
        if not self._link.until(lambda: bool(self._conversation.inbox.waiting), timeout):
            raise TimeoutError(f"no tick came in {timeout} s")
        return self._take()

    def poll(self) -> list[Tick]:
        """For a loop with a clock of its own: sends the commands, and takes the ticks that are there already."""
        self._catch_up()
        waiting = self._conversation.inbox.waiting
        self._link.until(lambda: len(waiting) >= MOST_WAITING or self._has_last_ticks(), 0)
        return [self._take() for _ in range(len(waiting))]

    def advance(self) -> Tick:
        """Steps a manual clock, and takes that tick. Any before it that weren't taken reach only the handlers."""
        self._check_handlers()
        run_calls(self._due_calls())
        self.ack()
        stepped = self.step()
        stepped.claimed = True
        self._wait(stepped, None)
        stepped.result()
        # A step's tick comes before its reply, and nothing was read after that.
        for _ in range(len(self._conversation.inbox.waiting) - 1):
            self._take()
        return self._take()

    def send(self) -> None:
        """Sends the commands made so far, and doesn't wait for their replies."""
        self._link.send()
        # A program that only ever sends has to read too, or it would never notice a refusal or a lost connection.
        self._link.until(self._has_last_ticks, 0)
        run_calls(self._failure_calls())

    def flush(self, timeout: float | None = None) -> None:
        """Sends the commands made so far, and waits until all are answered."""
        if (last := self._conversation.outbox.last()) is not None:
            self._wait(last, timeout)
        run_calls(self._failure_calls())

    def close(self) -> None:
        """Flushes, and ends the stream. The server then removes what it spawned without `keep`.

        A subscription stays, with what it spawned, and is told of the ticks that were taken.
        """
        try:
            self.ack()
            self.flush()
        finally:
            self._end()

    def _add(self, command: Outgoing, read: Callable[[Json], Value]) -> Reply[Value]:
        if not isinstance(command, dict) and isinstance(self._link, HttpLink):
            raise InvalidInput.at("transport", "packed moves and rays need a websocket")
        return super()._add(command, read)

    def _wait(self, reply: Reply[Any], timeout: float | None) -> None:
        if self._conversation.welcome is None:
            raise RuntimeError("the stream isn't open; use it in a `with` block")
        self._conversation.outbox.is_awaited |= bool(self._conversation.outbox.made)
        self._link.send()
        if not self._link.until(lambda: reply.done, timeout):
            raise TimeoutError(f"no reply came in {timeout} s")

    def _catch_up(self) -> None:
        self._check_handlers()
        run_calls(self._due_calls())
        self.ack()
        self._link.send()

    def _take(self) -> Tick:
        tick = self._conversation.inbox.begin()
        run_calls(self._due_calls())
        self._conversation.inbox.finish(tick)
        return tick

    def _has_last_ticks(self) -> bool:
        return self._conversation.ended is not None and bool(self._conversation.inbox.waiting)

    def _end(self) -> None:
        self._conversation.end(self._closed)
        self._conversation.inbox.waiting.clear()
        self._link.close()
        if self._owns_routes:
            self._routes.close()
        run_calls(self._failure_calls())

    def _find_url(self) -> str:
        given, self._given_url = self._given_url, None
        return given or str((self._routes.call("GET", self._path))["stream_url"])

    def _learn_profiles(self) -> None:
        with suppress(Forbidden):
            listed = list(self._routes.pages(ProfileInfo, f"{self._path}/profiles"))
            self._profiles.by_channel.clear()
            self._profiles.learn(listed)

    def _check_handlers(self) -> None:
        unchecked, self._unchecked = self._unchecked, None
        for selection in unchecked[:_MOST_LOOKUPS] if unchecked and self._profiles.by_channel else ():
            colliders = None
            with suppress(HitpointError):  # It may be spawned later.
                found = self._routes.call("GET", f"{self._path}/actors/{segment(str(selection.actor))}")
                colliders = ActorInfo.model_validate(found).colliders
            self._warn_if_dead(selection, colliders)
