"""Closes HTTP connections whose requests never come or never end. Uvicorn times only the silence after an answer."""

import asyncio
import logging
from dataclasses import dataclass

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_log = logging.getLogger("hitpoint.http")

STATE_KEY = "hitpoint.client"
"""Where a request's ASGI state has its `Client`."""
_SWEEP_SECONDS = 0.25
_UNREAD_ANSWER_SECONDS = 60
"""How long a client may go without reading any of an answer."""


@dataclass(eq=False, slots=True)
class Client:
    """One connection."""

    transport: asyncio.Transport | None = None
    open_requests: int = 0
    unsent_bytes: int = 0


class RequestTimeouts:
    """ASGI middleware that knows which clients the server is waiting for: for headers, or for more of a body."""

    def __init__(self, app: ASGIApp, seconds: float) -> None:
        self._app, self._seconds = app, seconds
        self._now = 0.0
        """It goes by sweeps, so that time in which the loop stood still isn't held against a client."""
        self._waiting: dict[Client, float] = {}

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def wait_for(self, client: Client) -> None:
        self._waiting[client] = self._now

    def forget(self, client: Client) -> None:
        self._waiting.pop(client, None)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        client: Client = scope["state"][STATE_KEY]
        has_more_body = scope["type"] == "http"

        async def receive_in_time() -> Message:
            nonlocal has_more_body
            if not has_more_body:
                return await receive()
            self.wait_for(client)
            try:
                message = await receive()
            finally:
                self.forget(client)
            has_more_body = message.get("more_body", False)
            return message

        self.forget(client)
        client.open_requests += 1
        try:
            return await self._app(scope, receive_in_time, send)
        finally:
            client.open_requests -= 1
            if scope["type"] == "http" and not client.open_requests:
                self.wait_for(client)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self._now += _SWEEP_SECONDS
            if closed := self.close_older_than(self._seconds):
                message = "HTTP connections timed out: a request didn't come, or stalled, for request_seconds"
                _log.warning(message, extra={"connections": closed, "request_seconds": self._seconds})

    def close_older_than(self, seconds: float) -> int:
        """Gives how many it closed. It also forgets those that have been closed otherwise."""
        closed = 0
        for client, since in list(self._waiting.items()):
            if (transport := client.transport) is None:
                continue
            unsent = transport.get_write_buffer_size()
            if transport.is_closing() and not unsent:
                self.forget(client)
            elif self._now - since <= seconds:
                continue
            elif unsent and unsent != client.unsent_bytes:
                client.unsent_bytes, self._waiting[client] = unsent, self._now + _UNREAD_ANSWER_SECONDS
            else:
                self.forget(client)
                transport.abort()
                closed += 1
        return closed
