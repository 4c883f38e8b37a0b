"""Measures a socket's round trip with websocket pings, which browsers and client libraries answer by themselves."""

import asyncio
import secrets
from collections.abc import Callable
from time import perf_counter

from hitpoint_server.api.websocket.connection import Connection

_PROBE_SECONDS = 2.0


class RoundTripProbe:
    """It pings at once, and then every few seconds until it is stopped."""

    __slots__ = ("_note", "_payload", "_sent_at", "_socket", "_timer")

    def __init__(self, socket: Connection, note: Callable[[float], None]) -> None:
        self._socket, self._note = socket, note
        socket.on_pong = self._take_pong
        self._ping()

    def stop(self) -> None:
        self._timer.cancel()
        self._socket.on_pong = None

    def _ping(self) -> None:
        # A payload that can't be guessed can't be answered early.
        self._payload: bytes | None = secrets.token_bytes(8)
        self._sent_at = perf_counter()
        self._socket.ping(self._payload)
        self._timer = asyncio.get_running_loop().call_later(_PROBE_SECONDS, self._ping)

    def _take_pong(self, payload: bytes) -> None:
        if payload == self._payload:
            self._payload = None
            self._note(perf_counter() - self._sent_at)
