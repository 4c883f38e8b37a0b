"""The few things that threads and asyncio do differently."""

import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from socket import SHUT_RDWR
from threading import Condition, Lock, Thread
from time import sleep

from httpx import Client as Http
from websockets.exceptions import ConcurrencyError, ConnectionClosed
from websockets.sync.client import ClientConnection as Socket
from websockets.sync.client import connect

from hitpoint_client.sockets import socket_options

__all__ = [
    "Http",
    "Lock",
    "ReaderLock",
    "Socket",
    "abort",
    "close_socket",
    "open_socket",
    "ping",
    "receive",
    "run_calls",
    "sleep",
]


def open_socket(url: str) -> Socket:
    socket: Socket = connect(url, **socket_options(url)).__enter__()
    return socket


def receive(socket: Socket, timeout: float | None) -> str | bytes | None:
    with suppress(TimeoutError):
        return socket.recv(timeout)
    return None


def ping(socket: Socket) -> Callable[[], bool]:
    """Gives a test of whether the pong has come."""
    return socket.ping(ack_on_close=True).is_set


def abort(socket: Socket) -> None:
    with suppress(OSError):
        socket.socket.shutdown(SHUT_RDWR)


def close_socket(socket: Socket, code: int) -> None:
    """Reads on meanwhile, since the server's answer may lie behind more ticks than the socket's queue holds."""
    closing = Thread(target=socket.close, args=(code,))
    closing.start()
    with suppress(ConnectionClosed, ConcurrencyError):
        for _ in socket:
            pass
    closing.join()


def run_calls(results: Iterable[object]) -> None:
    for result in results:
        if inspect.iscoroutine(result):
            result.close()
            raise TypeError("a blocking stream can't run an async handler; use AsyncClient")


class ReaderLock:
    """Lets one thread at a time read the socket, and wakes the others after each message."""

    def __init__(self) -> None:
        self._over = Condition()
        self._taken = False

    def take(self, needless: Callable[[], bool], timeout: float | None) -> bool:
        """True if it is the caller's turn. Otherwise it waits for the end of someone else's."""
        with self._over:
            if needless():
                return False
            if self._taken:
                self._over.wait(timeout)
                return False
            self._taken = True
            return True

    def release(self) -> None:
        with self._over:
            self._taken = False
            self._over.notify_all()
