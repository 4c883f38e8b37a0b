"""Carries a REST request to the host that can answer it, and waits out a level's move."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from hitpoint_protocol.errors import HitpointError, Unavailable
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.directory import Host, level_moving
from hitpoint_server.storage.transactions import Transactions

Value = TypeVar("Value")
Chooser = Callable[[set[str]], Awaitable[Host]]
"""Is given the keys of the hosts that have been tried in vain."""

DOOR_HEADER = "hitpoint-door"
"""Marks a request that has been forwarded once. It holds the front door's public address, if it came through one."""

_MOST_KEPT_BYTES = 2**20
"""A body up to this size can be sent again. A larger one is passed on as it comes, since its sender is unknown."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 0.8
"""In seconds. A drained level is back at once, but all of a dead host's clients wait for its lease to end."""
_WATCH_SECONDS = 0.5
_PASSING = ("level_moving", "lease_lapsed", "host_draining", "no_host", "host_unreachable", "stopping")
_ASKED = ("authorization", "content-type", "content-length", "idempotency-key", "idempotency-age")
_NOT_ANSWERED = ("date", "connection", "keep-alive", "transfer-encoding")


class Unanswered(HitpointError):
    """Unlike a refusal, this may have changed something."""

    status = 502


@dataclass
class ProxiedRequest:
    method: str
    target: bytes
    """The path and query, as they came."""
    headers: dict[str, bytes]
    body: bytes | AsyncIterator[bytes] = b""

    @classmethod
    async def of(cls, request: Request, door: str) -> "ProxiedRequest":
        path, query = request.scope["raw_path"], request.scope["query_string"]
        headers = {name: request.headers[name].encode("latin-1") for name in _ASKED if name in request.headers}
        target = path + b"?" + query if query else path
        return cls(request.method, target, headers | {DOOR_HEADER: door.encode()}, await _body_of(request))


async def _body_of(request: Request) -> bytes | AsyncIterator[bytes]:
    chunks, start = request.stream(), bytearray()

    async def whole() -> AsyncIterator[bytes]:
        yield bytes(start)
        async for chunk in chunks:
            yield chunk

    async for chunk in chunks:
        start += chunk
        if len(start) > _MOST_KEPT_BYTES:
            return whole()
    return bytes(start)


def no_host() -> Unavailable:
    return Unavailable("no_host", "the cluster has no host that can take this; `hitpoint cluster status` lists them")


class Forwarder:
    def __init__(self, transactions: Transactions, lease_seconds: float) -> None:
        self._transactions, self._patience = transactions, 2 * lease_seconds
        # A host closes an idle connection after 5 s, and one reused just then would leave an outcome unknown.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=100, keepalive_expiry=3)
        self._transport = httpx.AsyncHTTPTransport(limits=limits, trust_env=False)

    async def close(self) -> None:
        await self._transport.aclose()

    async def look_up(self, work: Callable[..., Value], *arguments: Any) -> Value:
        """The caller has shown no key yet, and the driver's own words can name the database's host and user."""
        try:
            return await self._transactions.run(work, *arguments)
        except Unavailable as error:
            if error.code != "store_unavailable":
                raise
            raise Unavailable(error.code, "the cluster's database is away; the server's log has the cause") from None

    async def owner_of(self, level_id: str, tried: set[str]) -> Host:
        """For a level that is nowhere, any host will do: it refuses as a lone server would."""
        place = await self.locate(level_id)
        if place.exists and place.host is None:
            raise level_moving()
        return place.host or await self.anyone(tried)

    async def locate(self, level_id: str) -> directory.Place:
        if "\0" in level_id:  # No level has such an id, and PostgreSQL can't be asked about it.
            return directory.Place(False, None)
        return await self.look_up(directory.locate, level_id)

    async def anyone(self, tried: set[str]) -> Host:
        return await self._choose(directory.any_host, tried)

    async def least_loaded(self, tried: set[str]) -> Host:
        return await self._choose(directory.choose_host, tried)

    async def relay(self, proxied: ProxiedRequest, choose: Chooser) -> Response:
        return as_response(await self.send(proxied, choose))

    async def send(self, proxied: ProxiedRequest, choose: Chooser, *, whole: bool = False) -> httpx.Response:
        """Unless `whole`, a large answer is left unread."""
        tried: set[str] = set()
        is_spent = False

        async def attempt() -> httpx.Response:
            nonlocal is_spent
            host = await choose(tried)
            tried.add(host.key)
            try:
                return await self.ask(host, proxied, whole=whole)
            except Unavailable as error:
                is_spent = error.code != "host_unreachable" and not isinstance(proxied.body, bytes)
                raise

        return await self.patiently(attempt, lambda: is_spent)

    async def patiently(self, attempt: Callable[[], Awaitable[Value]], is_hopeless: Callable[[], bool] = bool) -> Value:
        deadline, pause = time.monotonic() + self._patience, _FIRST_PAUSE
        while True:
            try:
                return await attempt()
            except Unavailable as error:
                if error.code not in _PASSING or is_hopeless() or time.monotonic() > deadline:
                    raise
            await asyncio.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def ask(self, host: Host, proxied: ProxiedRequest, *, whole: bool) -> httpx.Response:
        """A host may take any time, as a large level needs, for as long as it has its lease."""
        asking = asyncio.create_task(self._exchange(host, proxied, whole))
        try:
            while not (await asyncio.wait([asking], timeout=_WATCH_SECONDS))[0]:
                if not await self._is_enlisted(host):
                    raise httpx.ReadTimeout("its lease has been ended")
            answer = asking.result()
        except httpx.TransportError as error:
            if proxied.method == "GET" or isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
                raise Unavailable("host_unreachable", "the level's host doesn't answer; try again") from None
            raise Unanswered("outcome_unknown", "the host was lost; it may or may not have been applied") from None
        finally:
            asking.cancel()
        if answer.status_code == 503 and answer.content and (problem := answer.json())["code"] in _PASSING:
            raise Unavailable(problem["code"], problem["detail"])
        return answer

    async def _exchange(self, host: Host, proxied: ProxiedRequest, whole: bool) -> httpx.Response:
        # The target is passed as it came, where httpx would resolve a `..` in it.
        extensions = {"target": proxied.target, "timeout": {"connect": 1.0}}
        headers = [(name.encode(), value) for name, value in proxied.headers.items()]
        request = httpx.Request(proxied.method, host.url, headers=headers, content=proxied.body, extensions=extensions)
        answer = await self._transport.handle_async_request(request)
        if whole or int(answer.headers.get("content-length", 0)) <= _MOST_KEPT_BYTES:
            await answer.aread()
        return answer

    async def _is_enlisted(self, host: Host) -> bool:
        with suppress(Unavailable):  # While the database is away no lease is ended, and the host refuses for itself.
            return await self.look_up(directory.is_enlisted, host.key)
        return True

    async def _choose(self, pick: Callable[..., Host | None], tried: set[str]) -> Host:
        if (host := await self.look_up(pick, list(tried))) is None:
            tried.clear()
            raise no_host()
        return host


def as_response(answer: httpx.Response) -> Response:
    headers = {name: value for name, value in answer.headers.items() if name not in _NOT_ANSWERED}
    if answer.is_closed:
        return Response(answer.content, answer.status_code, headers)
    return StreamingResponse(_content_of(answer), answer.status_code, headers)


async def _content_of(answer: httpx.Response) -> AsyncIterator[bytes]:
    try:
        async for chunk in answer.aiter_raw():
            yield chunk
    finally:
        await answer.aclose()
