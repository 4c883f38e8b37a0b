"""What a host does with a request or a socket for a level that it doesn't have."""

from functools import partial
from urllib.parse import quote

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from hitpoint_protocol.errors import HitpointError
from hitpoint_server.api.http.problems import refusal
from hitpoint_server.cluster.directory import Host, level_moving
from hitpoint_server.cluster.forwarding import DOOR_HEADER, Forwarder, ProxiedRequest
from hitpoint_server.cluster.registry import HostRegistry


def level_in(path: str) -> str | None:
    match path.split("/"):
        case ["", "v1", "levels", level_id, *_]:
            return level_id
    return None


def redirect_socket(host: Host, level_id: str) -> Response:
    """No stream is carried, since that would double its round trip."""
    return RedirectResponse(f"ws{host.public_url.removeprefix('http')}/v1/levels/{quote(level_id, safe='')}/stream")


class Rerouting:
    def __init__(self, app: ASGIApp, registry: HostRegistry, forwarder: Forwarder) -> None:
        self._app, self._registry, self._forwarder = app, registry, forwarder

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = None
        if scope["type"] != "lifespan":
            connection = HTTPConnection(scope)
            connection.state.front_door = connection.headers.get(DOOR_HEADER)
            if (level_id := level_in(scope["path"])) is not None and not self._registry.has(level_id):
                try:
                    answer = await self._reroute(level_id, connection, receive)
                except HitpointError as error:
                    answer = refusal(error)
                except ClientDisconnect:
                    return
        await (answer or self._app)(scope, receive, send)

    async def _reroute(self, level_id: str, connection: HTTPConnection, receive: Receive) -> Response | None:
        place = await self._forwarder.locate(level_id)
        if self._registry.has(level_id):
            return None
        if not place.exists:
            self._registry.forget_departure(level_id)
            return None
        if connection.scope["type"] == "websocket":
            if place.host is None or place.host.key == self._registry.key:
                raise level_moving()
            return redirect_socket(place.host, level_id)
        if DOOR_HEADER in connection.headers:
            raise level_moving()
        proxied = await ProxiedRequest.of(Request(connection.scope, receive), "")
        return await self._forwarder.relay(proxied, partial(self._forwarder.owner_of, level_id))
