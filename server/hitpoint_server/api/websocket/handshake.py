"""The opening handshake. The ASGI application accepts or refuses it, and then uses the socket without ASGI."""

import asyncio
import logging
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.types import Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.datastructures import Headers
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from hitpoint_server.api.websocket.reading import EXTENSION, GuardedSocket

_log = logging.getLogger("hitpoint.websocket")


class Handshake(asyncio.Protocol):
    """For uvicorn's `ws` setting. Uvicorn makes one for each upgrade, and gives it the whole request and no more."""

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._app, self._server, self._app_state = config.loaded_app, server_state, app_state
        self._protocol, self._socket = ServerProtocol(), GuardedSocket(server_state.connections)
        self._has_connected = self._is_accepted = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._transport.pause_reading()
        if self._transport.get_write_buffer_size() > self._transport.get_write_buffer_limits()[0]:
            # An earlier request's answer is unread. The transport wouldn't tell the socket that it is full.
            self._transport.abort()
            return
        self._protocol.receive_data(data)
        request = next(iter(self._protocol.events_received()), None)
        if not isinstance(request, Request):
            unreadable = self._protocol.reject(HTTPStatus.BAD_REQUEST, "This isn't a valid websocket request.\n")
            self._refuse(b"".join(self._protocol.data_to_send()) or unreadable.serialize())
            return
        self._response = self._protocol.accept(request)
        if self._response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._refuse(self._response.serialize())
            return
        task = asyncio.create_task(self._run_app(self._scope(request)))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def _scope(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        server, client = (self._transport.get_extra_info(name) for name in ("sockname", "peername"))
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "scheme": "ws",
            "server": server and server[:2],
            "client": client and client[:2],
            "root_path": "",
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in headers],
            "subprotocols": [],
            "state": self._app_state.copy(),
            "extensions": {"websocket.http.response": {}, EXTENSION: {"socket": self._socket}},
        }

    async def _run_app(self, scope: Scope) -> None:
        try:
            await self._app(scope, self._receive, self._send)
        except Exception:
            _log.exception("a websocket's route failed")
        finally:
            if self._is_accepted:
                self._socket.close(CloseCode.INTERNAL_ERROR)
            else:
                self._refuse(self._protocol.reject(HTTPStatus.INTERNAL_SERVER_ERROR, "").serialize())

    async def _receive(self) -> Message:
        if self._has_connected:
            raise RuntimeError(f"messages are read from the socket in the scope's extension {EXTENSION}")
        self._has_connected = True
        return {"type": "websocket.connect"}

    async def _send(self, message: Message) -> None:
        match message["type"]:
            case kind if self._is_accepted:
                raise RuntimeError(f"{kind} came after the handshake; use the scope's extension {EXTENSION}")
            case "websocket.accept":
                self._accept()
            case "websocket.close":
                self._refuse(self._protocol.reject(HTTPStatus.FORBIDDEN, "").serialize())
            case "websocket.http.response.start":
                status = HTTPStatus(message["status"])
                headers = Headers((name.decode(), value.decode("latin-1")) for name, value in message["headers"])
                headers["Connection"] = "close"
                self._response = Response(status.value, status.phrase, headers, b"")
            case "websocket.http.response.body":
                self._response.body = bytes(self._response.body) + message["body"]
                if not message.get("more_body"):
                    self._refuse(self._response.serialize())

    def _accept(self) -> None:
        self._is_accepted = True
        self._socket.connection_made(self._transport)
        if self._transport.is_closing():
            self._socket.connection_lost(None)
            return
        self._transport.set_protocol(self._socket)
        self._transport.resume_reading()
        self._transport.write(self._response.serialize())

    def _refuse(self, response: bytes) -> None:
        """Does nothing if the request has been refused already."""
        if not self._transport.is_closing():
            self._transport.write(response)
            self._transport.close()
