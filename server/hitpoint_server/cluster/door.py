"""The front door. It holds nothing: each request is looked up in the database, and passed to a host."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, TypeVar

from fastapi import FastAPI, Request, Response, WebSocket
from starlette.routing import Route, WebSocketRoute, request_response
from starlette.types import Receive, Scope, Send

from hitpoint_protocol.errors import HitpointError
from hitpoint_server.api.app import Preparation, admit_callers
from hitpoint_server.api.http.problems import refusal
from hitpoint_server.api.http.routing import answer
from hitpoint_server.api.server import Server
from hitpoint_server.api.settings import Settings
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.fan_out import gather_levels, gather_metrics
from hitpoint_server.cluster.forwarding import Forwarder, ProxiedRequest, no_host
from hitpoint_server.cluster.rerouting import level_in, redirect_socket
from hitpoint_server.storage.transactions import Transactions

Value = TypeVar("Value")


class _DoorTransactions(Transactions):
    async def run(self, work: Callable[..., Value], *arguments: Any) -> Value:
        result = await super().run(work, *arguments)
        self.clear_fault()
        return result


class FrontDoor:
    """An ASGI application for every path and method, so that a host's routes need no twins here."""

    def __init__(self, settings: Settings) -> None:
        self._public_url = settings.public_url
        self._transactions = _DoorTransactions(directory.open_directory(settings.store))
        self._forwarder = Forwarder(self._transactions, settings.lease_seconds)
        self._app = request_response(self._answer)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    @asynccontextmanager
    async def running(self, _: FastAPI) -> AsyncIterator[None]:
        await self._transactions.run(directory.place_stored_levels)
        watch = asyncio.create_task(self._transactions.watch())
        try:
            yield
        finally:
            watch.cancel()
            await self._forwarder.close()
            await self._transactions.close()

    async def turn_away(self, socket: WebSocket) -> None:
        level_id = socket.path_params["level"]
        try:
            response = redirect_socket(await self._forwarder.owner_of(level_id, set()), level_id)
        except HitpointError as error:
            response = refusal(error)
        await socket.send_denial_response(response)

    async def _answer(self, request: Request) -> Response:
        forwarder, path = self._forwarder, request.scope["path"]
        proxied = await ProxiedRequest.of(request, (self._public_url or str(request.base_url)).rstrip("/"))
        match request.method, path:
            case "GET", "/healthz":
                return answer({"status": "ok"})
            case "GET", "/readyz":
                if not await forwarder.look_up(directory.any_host, []):
                    raise no_host()
                return answer({"status": "ready"})
            case "GET", "/metrics":
                return await gather_metrics(forwarder, proxied)
            case "GET", "/v1/levels":
                return await gather_levels(forwarder, proxied, request.query_params.get("limit"))
            case "POST", "/v1/levels":
                return await forwarder.relay(proxied, forwarder.least_loaded)
        level_id = level_in(path)
        return await forwarder.relay(proxied, partial(forwarder.owner_of, level_id) if level_id else forwarder.anyone)


class DoorServer(Server):
    def _create_app(self, settings: Settings, prepare: Preparation | None) -> FastAPI:
        door = FrontDoor(settings)
        app = FastAPI(
            routes=[Route("/{path:path}", door), WebSocketRoute("/v1/levels/{level}/stream", door.turn_away)],
            lifespan=door.running,
            openapi_url=None,
            redirect_slashes=False,
            telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        )
        admit_callers(app, settings)
        return app
