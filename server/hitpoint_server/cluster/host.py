"""A host: the server that a lone process runs, with a lease, and levels that come and go."""

import asyncio
import errno
import itertools
import logging
import secrets
import socket
import time
from collections.abc import Coroutine
from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import FastAPI
from starlette.middleware import Middleware

from hitpoint_protocol.errors import Problem, error_from
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.api.app import Preparation, create_app
from hitpoint_server.api.parsing import burden, read_json
from hitpoint_server.api.server import Server, bind, url_of
from hitpoint_server.api.service import Service
from hitpoint_server.api.settings import Settings
from hitpoint_server.cluster.forwarding import DOOR_HEADER, Forwarder, ProxiedRequest
from hitpoint_server.cluster.lease import Lease
from hitpoint_server.cluster.registry import HostRegistry
from hitpoint_server.cluster.rerouting import Rerouting
from hitpoint_server.cluster.store import HostStore
from hitpoint_server.cluster.supervisor import Supervisor
from hitpoint_server.storage.databases import open_database

_log = logging.getLogger("hitpoint.cluster")

_LOAD_SECONDS = 3.0
"""About how far back a host's load looks."""


class HostServer(Server):
    """It stops when its lease has been ended. Nothing that it held is of use then, so a new process takes its place."""

    def __init__(self, settings: Settings) -> None:
        """Listens on `settings.host`."""
        self._listener, key = _take_a_port(settings), f"hitpoint-host-{secrets.token_hex(8)}"
        self._public_url = _public_url(url_of(self._listener), settings.host_url)
        self._settings = settings.model_copy(update={"public_url": self._public_url})
        database = open_database(settings.store, key)
        self._lease = Lease(database, key, settings.lease_seconds)
        store = HostStore(database, self._lease)
        self._forwarder = Forwarder(store.transactions, settings.lease_seconds)
        self._registry = HostRegistry(self._settings, store, self._lease, self._fetch)
        self._load, self._measured = 0.0, (time.monotonic(), time.process_time())
        self._duties: list[asyncio.Task[None]] = []
        super().__init__(self._settings, lambda url: _log.info("host ready", extra={"host": url}))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._lease.take(self.url, self._public_url)
        self._measured = time.monotonic(), time.process_time()
        self._start(self._lease.keep(self._report))
        await super().startup()
        self._start(Supervisor(self._registry, self._lease).run())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for duty in self._duties:
            duty.cancel()
        await super().shutdown(sockets)
        await self._forwarder.close()

    def _bind(self, settings: Settings) -> socket.socket:
        return self._listener

    def _create_app(self, settings: Settings, prepare: Preparation | None) -> FastAPI:
        app = create_app(settings, prepare, self._registry, [Middleware(Rerouting, self._registry, self._forwarder)])
        self._service: Service = app.state.service
        return app

    def _start(self, duty: Coroutine[Any, Any, None]) -> None:
        self._duties.append(task := asyncio.create_task(duty))
        task.add_done_callback(self._on_duty_end)

    def _on_duty_end(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled():
            _log.error("the host stops, and its levels go to others", exc_info=task.exception())
            self.should_exit = True

    def _report(self) -> dict[str, float]:
        (then, used_then), self._measured = self._measured, (time.monotonic(), time.process_time())
        passed, used = self._measured[0] - then, self._measured[1] - used_then
        self._load = (self._load * _LOAD_SECONDS + used) / (_LOAD_SECONDS + passed)
        return {"levels": self._registry.count, "streams": self._service.sockets, "load": self._load}

    async def _fetch(self, level_id: str) -> LevelSpec:
        key = self._settings.api_key
        headers = {DOOR_HEADER: b""} | ({"authorization": f"Bearer {key.get_secret_value()}".encode()} if key else {})
        proxied = ProxiedRequest("GET", f"/v1/levels/{quote(level_id, safe='')}/export".encode(), headers)
        answer = await self._forwarder.send(proxied, partial(self._forwarder.owner_of, level_id), whole=True)
        if not answer.is_success:
            raise error_from(Problem.model_validate_json(answer.content))
        text, depth = answer.content, self._settings.max_json_depth
        file: LevelSpec = await self._service.parser.parse(burden(text), read_json, text, LevelSpec, depth)
        return file


def _take_a_port(settings: Settings) -> socket.socket:
    ports = itertools.count(settings.host_port)
    while True:
        listener = None
        try:
            listener = bind(settings.model_copy(update={"port": next(ports)}))
            listener.listen()  # Until then, another host of this node could bind the same port.
        except OSError as error:
            if listener is not None:
                listener.close()
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            return listener


def _public_url(url: str, pattern: str | None) -> str:
    node, _, port = url.removeprefix("http://").rpartition(":")
    return (pattern or url).replace("{node}", node).replace("{port}", port).rstrip("/")
