"""A level's ticks as they happen, and commands in batches."""

from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, Self, Unpack

from hitpoint_client.arguments import segment
from hitpoint_client.asynchronous.http_link import AsyncHttpLink
from hitpoint_client.asynchronous.link import AsyncLink
from hitpoint_client.asynchronous.routes import AsyncRoutes
from hitpoint_client.asynchronous.transport import run_calls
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


class AsyncStream(StreamControls):
    """Use it in a `with` block, and iterate over it for ticks. It reconnects by itself."""

    def __init__(
        self,
        routes: AsyncRoutes,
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
        self._link: AsyncLink | AsyncHttpLink = (
            AsyncHttpLink(self._conversation, routes, path, patience)
            if options.get("transport") == "http"
            else AsyncLink(self._conversation, self._find_url, patience)
        )
        self._closed = ConnectionFailed("stream_closed", "the stream has been closed")

    @classmethod
    def join(cls, stream_url: str, token: str | None = None, **options: Unpack[StreamOptions]) -> Self:
        """A stream for a player or a viewer, who has only what the backend's `token()` gave."""
        url, path = split_stream_url(stream_url)
        return cls(AsyncRoutes(url, token), path, KnownProfiles(), stream_url=stream_url, **options)

    async def __aenter__(self) -> Self:
        try:
            await self._link.until(lambda: self._conversation.ready)
            if not self._owns_routes:
                await self._learn_profiles()
        except BaseException:
            await self._end()
            raise
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is not None and not issubclass(kind, Exception):
            # Whoever presses Ctrl-C needn't be told of each command that this cuts off.
            self._conversation.end(self._closed)
            self._conversation.outbox.failed.clear()
        await (self.close() if kind is None else self._end())

    async def __aiter__(self) -> AsyncIterator[Tick]:
        while True:
            try:
                tick = await self.next_tick()
            except ConnectionFailed as error:
                if error is self._closed:
                    return
                raise
            yield tick

    async def next_tick(self, timeout: float | None = None) -> Tick:
        """Sends the commands made so far, waits for a tick and calls its handlers. It may raise `TimeoutError`."""
        await self._catch_up()
        if not await self._link.until(lambda: bool(self._conversation.inbox.waiting), timeout):
            raise TimeoutError(f"no tick came in {timeout} s")
        return await self._take()

    async def poll(self) -> list[Tick]:
        """For a loop with a clock of its own: sends the commands, and takes the ticks that are there already."""
        await self._catch_up()
        waiting = self._conversation.inbox.waiting
        await self._link.until(lambda: len(waiting) >= MOST_WAITING or self._has_last_ticks(), 0)
        return [await self._take() for _ in range(len(waiting))]

    async def advance(self) -> Tick:
        """Steps a manual clock, and takes that tick. Any before it that weren't taken reach only the handlers."""
        await self._check_handlers()
        await run_calls(self._due_calls())
        self.ack()
        stepped = self.step()
        stepped.claimed = True
        await self._wait(stepped, None)
        stepped.result()
        # A step's tick comes before its reply, and nothing was read after that.
        for _ in range(len(self._conversation.inbox.waiting) - 1):
            await self._take()
        return await self._take()

    async def send(self) -> None:
        """Sends the commands made so far, and doesn't wait for their replies."""
        await self._link.send()
        # A program that only ever sends has to read too, or it would never notice a refusal or a lost connection.
        await self._link.until(self._has_last_ticks, 0)
        await run_calls(self._failure_calls())

    async def flush(self, timeout: float | None = None) -> None:
        """Sends the commands made so far, and waits until all are answered."""
        if (last := self._conversation.outbox.last()) is not None:
            await self._wait(last, timeout)
        await run_calls(self._failure_calls())

    async def close(self) -> None:
        """Flushes, and ends the stream. The server then removes what it spawned without `keep`.

        A subscription stays, with what it spawned, and is told of the ticks that were taken.
        """
        try:
            self.ack()
            await self.flush()
        finally:
            await self._end()

    def _add(self, command: Outgoing, read: Callable[[Json], Value]) -> Reply[Value]:
        if not isinstance(command, dict) and isinstance(self._link, AsyncHttpLink):
            raise InvalidInput.at("transport", "packed moves and rays need a websocket")
        return super()._add(command, read)

    async def _wait(self, reply: Reply[Any], timeout: float | None) -> None:
        if self._conversation.welcome is None:
            raise RuntimeError("the stream isn't open; use it in a `with` block")
        self._conversation.outbox.is_awaited |= bool(self._conversation.outbox.made)
        await self._link.send()
        if not await self._link.until(lambda: reply.done, timeout):
            raise TimeoutError(f"no reply came in {timeout} s")

    async def _catch_up(self) -> None:
        await self._check_handlers()
        await run_calls(self._due_calls())
        self.ack()
        await self._link.send()

    async def _take(self) -> Tick:
        tick = self._conversation.inbox.begin()
        await run_calls(self._due_calls())
        self._conversation.inbox.finish(tick)
        return tick

    def _has_last_ticks(self) -> bool:
        return self._conversation.ended is not None and bool(self._conversation.inbox.waiting)

    async def _end(self) -> None:
        self._conversation.end(self._closed)
        self._conversation.inbox.waiting.clear()
        await self._link.close()
        if self._owns_routes:
            await self._routes.close()
        await run_calls(self._failure_calls())

    async def _find_url(self) -> str:
        given, self._given_url = self._given_url, None
        return given or str((await self._routes.call("GET", self._path))["stream_url"])

    async def _learn_profiles(self) -> None:
        with suppress(Forbidden):
            listed = [profile async for profile in self._routes.pages(ProfileInfo, f"{self._path}/profiles")]
            self._profiles.by_channel.clear()
            self._profiles.learn(listed)

    async def _check_handlers(self) -> None:
        unchecked, self._unchecked = self._unchecked, None
        for selection in unchecked[:_MOST_LOOKUPS] if unchecked and self._profiles.by_channel else ():
            colliders = None
            with suppress(HitpointError):  # It may be spawned later.
                found = await self._routes.call("GET", f"{self._path}/actors/{segment(str(selection.actor))}")
                colliders = ActorInfo.model_validate(found).colliders
            self._warn_if_dead(selection, colliders)
