"""Runs the application on a socket."""

import gc
import socket
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI
from pydantic.warnings import UnsupportedFieldAttributeWarning

from hitpoint_server.api.app import Preparation, create_app
from hitpoint_server.api.settings import Settings
from hitpoint_server.api.sockets import GuardedSocket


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
        config = uvicorn.Config(
            self._create_app(settings, prepare),
            ws=GuardedSocket,
            ws_max_size=sys.maxsize,  # The socket has a limit for each role.
            ws_per_message_deflate=False,  # It takes 60 times as long as sending a large tick does.
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    def _bind(self, settings: Settings) -> socket.socket:
        return bind(settings)

    def _create_app(self, settings: Settings, prepare: Preparation | None) -> FastAPI:
        return create_app(settings, prepare)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([self._listener])
        if not self.should_exit:
            self._on_ready(self.url)


def tune_process() -> None:
    """For a process that does nothing but serve. Call it when all is imported and loaded."""
    # A full collection of all that has been imported would take three ticks.
    gc.freeze()
    gc.enable()
    # Few objects outlive a tick. Collecting less often lets them go by themselves, before they count as old.
    gc.set_threshold(10_000)
    # The loop gives up the interpreter at each system call, and would wait 5 ms each time to get it from a busy thread.
    sys.setswitchinterval(0.0002)
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
