"""The accept loop, which is the same on every platform and which no error ends.

The event loops' own won't do. On Windows, asyncio closes the listener for good when a client resets a connection that
is being accepted (CPython issue 93821). Out of file descriptors, uvloop resets every new connection in silence.
"""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from hitpoint_server.api.http.timeouts import Client, RequestTimeouts

_log = logging.getLogger("hitpoint.http")

_BACKLOG = 2048
_ACCEPTS_A_ROUND = 64
_RETRY_SECONDS = 0.1
_CROWDED_SECONDS = 1.0
"""How long a client has for its request while others can't be accepted."""
_SHORTAGES = frozenset((errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM))


class Listener:
    def __init__(
        self, bound: socket.socket, timeouts: RequestTimeouts, protocol_for: Callable[[Client], asyncio.Protocol]
    ) -> None:
        self._socket, self._timeouts, self._protocol_for = bound, timeouts, protocol_for
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_short = False

    def start(self) -> None:
        self._socket.setblocking(False)
        self._socket.listen(_BACKLOG)
        self._start_task(self._accept_for_ever())
        self._start_task(self._timeouts.run())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._socket.close()

    def _start_task(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _accept_for_ever(self) -> None:
        most_waiting = _most_open_files() // 2  # The rest are for streams, the store and recordings.
        while True:
            if self._timeouts.waiting >= most_waiting:
                await self._make_room()
                continue
            try:
                await self._accept_some()
            except OSError as error:
                if error.errno in _SHORTAGES:
                    self._report_shortage(error)
                    await self._make_room()
                else:  # It concerns that one connection. The pause keeps an error that lasts from filling the loop.
                    _log.debug("a connection was lost while it was being accepted", extra={"cause": str(error)})
                    await asyncio.sleep(0.001)

    async def _accept_some(self) -> None:
        """Waits for one, and takes those behind it too, so that a busy loop still lets a crowd in quickly."""
        self._admit((await asyncio.get_running_loop().sock_accept(self._socket))[0])
        try:
            for _ in range(_ACCEPTS_A_ROUND):
                self._admit(self._socket.accept()[0])
        except BlockingIOError:
            self._is_short = False
        await asyncio.sleep(0)

    def _admit(self, accepted: socket.socket) -> None:
        client = Client()
        self._timeouts.wait_for(client)
        self._start_task(self._connect(accepted, client))

    async def _connect(self, accepted: socket.socket, client: Client) -> None:
        loop = asyncio.get_running_loop()
        try:
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            client.transport, _ = await loop.connect_accepted_socket(lambda: self._protocol_for(client), accepted)
        except OSError:  # The client has reset it already.
            self._timeouts.forget(client)
            with suppress(OSError):
                accepted.close()

    async def _make_room(self) -> None:
        """New connections wait in the listener's backlog meanwhile."""
        if closed := self._timeouts.close_older_than(_CROWDED_SECONDS):
            message = "HTTP connections timed out early: they sent no whole request, and open files are running short"
            _log.warning(message, extra={"connections": closed})
        await asyncio.sleep(_RETRY_SECONDS)

    def _report_shortage(self, error: OSError) -> None:
        if not self._is_short:
            self._is_short = True
            _log.warning("new connections have to wait; raise `ulimit -n`", extra={"cause": error.strerror})


def _most_open_files() -> int:
    if sys.platform != "win32":
        import resource

        if (limit := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) != resource.RLIM_INFINITY:
            return limit
    return sys.maxsize
