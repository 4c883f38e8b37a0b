"""Runs the application on a socket."""

import asyncio
import ctypes
import gc
import socket
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from pydantic.warnings import UnsupportedFieldAttributeWarning

from hitpoint_protocol.values import Model
from hitpoint_server.api.app import Preparation, create_app
from hitpoint_server.api.http.listener import Listener
from hitpoint_server.api.http.timeouts import STATE_KEY, Client, RequestTimeouts
from hitpoint_server.api.service import Service
from hitpoint_server.api.settings import Settings
from hitpoint_server.api.websocket.handshake import Handshake

_IDLE_SECONDS = 5


def bind(settings: Settings) -> socket.socket:
    """Takes the port without listening yet, so that a taken one is reported before the wait for a compile."""
    family, kind, protocol, _, address = socket.getaddrinfo(settings.host, settings.port, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(family, kind, protocol)
    try:
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError:
        listener.close()
        raise
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    """`run()` it, or await `serve()`, once the kernels are compiled. Setting `should_exit` stops it."""

    def __init__(self, settings: Settings, on_ready: Callable[[str], None], prepare: Preparation | None = None) -> None:
        self._listener, self._on_ready = self._bind(settings), on_ready
        self.url = url_of(self._listener)
        # FastAPI hides this warning of its own making while it builds a route, but the models are built at first use.
        warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
        self._application = self._create_app(settings, prepare)
        self._timeouts = RequestTimeouts(self._application, settings.request_seconds)
        self._accepting = Listener(self._listener, self._timeouts, self._protocol_for)
        config = uvicorn.Config(
            self._timeouts,
            interface="asgi3",
            ws=Handshake,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            # Untold, .NET keeps an idle connection for a minute. A request that crosses its close has no known outcome.
            headers=[("keep-alive", f"timeout={int(min(_IDLE_SECONDS, settings.request_seconds))}")],
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    def _bind(self, settings: Settings) -> socket.socket:
        return bind(settings)

    def _create_app(self, settings: Settings, prepare: Preparation | None) -> FastAPI:
        return create_app(settings, prepare)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        if not self.should_exit:
            self._accepting.start()
            self._on_ready(self.url)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._accepting.close()
        # Uvicorn waits for the requests that are open. A front door has no levels of its own.
        if isinstance(service := getattr(self._application.state, "service", None), Service):
            for runner in service.registry:
                runner.subscriptions.stop_waiting()
        await super().shutdown()

    def _protocol_for(self, client: Client) -> asyncio.Protocol:
        make: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        state = {**self.lifespan.state, STATE_KEY: client}
        return make(config=self.config, server_state=self.server_state, app_state=state)


def _build_models(model: type[Model]) -> None:
    """It and all below it. Left to its first use, a route's body would cost every level up to a tenth of a second."""
    model.model_rebuild()
    for subclass in model.__subclasses__():
        _build_models(subclass)


def tune_process() -> None:
    """For a process that does nothing but serve. Call it when all is imported and loaded."""
    _build_models(Model)
    # A full collection of all that has been imported would take three ticks.
    gc.freeze()
    gc.enable()
    # Few objects outlive a tick. Collecting less often lets them go by themselves, before they count as old.
    gc.set_threshold(10_000)
    # The loop gives up the interpreter at each system call, and would wait 5 ms each time to get it from a busy thread.
    sys.setswitchinterval(0.0002)
    if sys.platform == "win32":
        ctypes.WinDLL("winmm").timeBeginPeriod(1)  # Otherwise its timers go by 15.6 ms, which is most of a tick.
    else:
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
