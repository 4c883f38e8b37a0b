"""The websocket: reads a hello, opens a session, and says why whenever it closes."""

import asyncio
import time
from contextlib import ExitStack
from typing import Literal

from fastapi import APIRouter, WebSocket
from pydantic import Field

from hitpoint_protocol.errors import HitpointError, InvalidInput, TooMany, internal_error
from hitpoint_protocol.messages import CloseCode, Hello
from hitpoint_protocol.values import Answer
from hitpoint_server.api.auth.credentials import expired
from hitpoint_server.api.parsing import read_json
from hitpoint_server.api.service import Service, bearer
from hitpoint_server.api.websocket.reading import EXTENSION, Closed, GuardedSocket
from hitpoint_server.api.websocket.receiver import Receiver
from hitpoint_server.api.websocket.round_trips import RoundTripProbe
from hitpoint_server.runtime.permissions import Right
from hitpoint_server.runtime.streams.sessions import Session

routes = APIRouter()

_CLOSE_CODES = {
    401: CloseCode.UNAUTHORIZED,
    403: CloseCode.FORBIDDEN,
    404: CloseCode.NO_LEVEL,
    409: CloseCode.REPLACED,
    429: CloseCode.TOO_MANY,
    503: CloseCode.UNAVAILABLE,
}


class _Credential(Answer):
    """All that is made of a hello until its sender is known. The rest may list thousands of actors to watch."""

    type: Literal["hello"] = "hello"
    token: str | None = Field(default=None, repr=False)


@routes.websocket("/v1/levels/{level}/stream")
async def stream(websocket: WebSocket, level: str) -> None:
    service = Service.of(websocket)
    socket: GuardedSocket = websocket.scope["extensions"][EXTENSION]["socket"]
    socket.expect_hello(service.settings.max_hello_bytes)
    await websocket.accept()
    service.sockets += 1
    try:
        if service.sockets > service.settings.max_connections:
            raise TooMany("limit_exceeded", f"the server has its max_connections, {service.settings.max_connections}")
        await _converse(service, websocket, socket, level)
    except HitpointError as error:
        socket.refuse(_CLOSE_CODES.get(error.status, CloseCode.BAD_HELLO), error)
    except TimeoutError:
        detail = f"no hello came within hello_seconds, {service.settings.hello_seconds:g}"
        socket.refuse(CloseCode.NO_HELLO, InvalidInput("no_hello", detail))
    except Closed:
        pass
    except Exception:
        socket.refuse(CloseCode.FAILED, internal_error())
        raise
    finally:
        service.sockets -= 1
        socket.abort_in(2)


async def _converse(service: Service, websocket: WebSocket, socket: GuardedSocket, level: str) -> None:
    settings = service.settings
    async with asyncio.timeout(settings.hello_seconds):
        text, binary = await socket.hello()
    if binary:
        raise InvalidInput.at("", 'the first message is text: {"type": "hello"}')
    parse, depth = service.parser.parse, settings.max_json_depth
    credential: _Credential = await parse(len(text), read_json, text, _Credential, depth)
    grant = service.credentials.grant(credential.token or bearer(websocket))
    grant.require(Right.LOCATE, level)
    with service.registry.using(level) as runner, ExitStack() as held:
        hello: Hello = await parse(len(text), read_json, text, Hello, depth)
        session = await Session.open(runner, socket, grant, hello)
        socket.charge = session.charge
        held.callback(session.lose_socket)
        if grant.player is not None:
            held.callback(RoundTripProbe(socket, session.note_round_trip).stop)
        if grant.expires_at is not None:
            farewell, left = (CloseCode.UNAUTHORIZED, expired()), grant.expires_at - time.time()
            held.callback(asyncio.get_running_loop().call_later(left, session.end, farewell).cancel)
        receiver, rate = Receiver(service, session, socket, runner.dimensions), settings.max_player_messages
        size_limit = "max_message_bytes" if grant.player is None else "max_player_message_bytes"
        try:
            await socket.serve(
                receiver.take, size_limit, getattr(settings, size_limit), 0 if grant.player is None else rate
            )
        except Closed as closed:
            await receiver.finish()
            if closed.code == CloseCode.DONE:
                session.end()
