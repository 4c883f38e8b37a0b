"""The few things that asyncio and threads do differently."""

import asyncio
import inspect
from asyncio import Lock, sleep
from collections.abc import Callable, Iterable
from contextlib import suppress

from httpx import AsyncClient as Http
from websockets.asyncio.client import ClientConnection as Socket
from websockets.asyncio.client import connect
from websockets.exceptions import ConcurrencyError, ConnectionClosed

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


async def open_socket(url: str) -> Socket:
    return await connect(url, **socket_options(url))


async def receive(socket: Socket, timeout: float | None) -> str | bytes | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(timeout):
            return await socket.recv()
    return None


async def ping(socket: Socket) -> Callable[[], bool]:
    """Gives a test of whether the pong has come."""
    return asyncio.ensure_future(await socket.ping()).done


def abort(socket: Socket) -> None:
    socket.transport.abort()


async def close_socket(socket: Socket, code: int) -> None:
    """Reads on meanwhile, since the server's answer may lie behind more ticks than the socket's queue holds."""
    closing = asyncio.create_task(socket.close(code))
    with suppress(ConnectionClosed, ConcurrencyError):
        async for _ in socket:
            pass
    await closing


async def run_calls(results: Iterable[object]) -> None:
    for result in results:
        if inspect.iscoroutine(result):
            await result


class ReaderLock:
    """Lets one task at a time read the socket, and wakes the others after each message."""

    def __init__(self) -> None:
        self._over: asyncio.Event | None = None

    async def take(self, needless: Callable[[], bool], timeout: float | None) -> bool:
        """True if it is the caller's turn. Otherwise it waits for the end of someone else's."""
        if needless():
            return False
        if self._over is None:
            self._over = asyncio.Event()
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await self._over.wait()
        return False

    def release(self) -> None:
        over, self._over = self._over, None
        if over is not None:
            over.set()
