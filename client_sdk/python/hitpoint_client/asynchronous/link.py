"""Carries a conversation over one socket after another."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from hitpoint_client.asynchronous.transport import (
    Lock,
    ReaderLock,
    Socket,
    abort,
    close_socket,
    open_socket,
    ping,
    receive,
    sleep,
)
from hitpoint_client.session.backoff import Backoff
from hitpoint_client.session.conversation import Conversation, is_final
from hitpoint_client.sockets import FAILURES, close_of
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.messages import CloseCode

_log = logging.getLogger("hitpoint_client")
# Together they notice a dead link while its stream can still be resumed.
_SILENCE_SECONDS, _PONG_SECONDS = 2.0, 4.0
_LONGEST_READ_SECONDS = 1.0


class AsyncLink:
    """It has no task or thread of its own: whoever waits for something reads the socket meanwhile."""

    def __init__(self, conversation: Conversation, find_url: Callable[[], Awaitable[str]], patience: float) -> None:
        self._conversation, self._find_url = conversation, find_url
        self._backoff = Backoff(patience)
        self._socket: Socket | None = None
        self._sending, self._reading = Lock(), ReaderLock()
        self._heard_at = 0.0
        self._probe: tuple[float, Callable[[], bool]] | None = None
        """When a silent server was pinged, and whether it has answered."""

    async def send(self) -> None:
        """Sends the commands made so far. With no socket, they wait for the next."""
        # A failure is left to the reader, which first gets all that the server said before it.
        async with self._sending:
            with suppress(*FAILURES):
                while (socket := self._socket) and (message := self._conversation.next_message()):
                    if pause := self._conversation.pacer.spend(monotonic()):
                        await sleep(pause)
                    await socket.send(message)

    async def until(self, happened: Callable[[], bool], timeout: float | None = None) -> bool:
        """Reads until it has happened, or says that the time ran out. It raises what ended the stream, if that has."""
        deadline = None if timeout is None else monotonic() + timeout
        while not happened():
            if self._conversation.ended is not None:
                raise self._conversation.ended.with_traceback(None)
            left = None if deadline is None else max(deadline - monotonic(), 0.0)
            if not await self.read(left, unless=happened) and deadline is not None and monotonic() >= deadline:
                return happened()
        return True

    async def read(self, timeout: float | None, unless: Callable[[], bool] = bool) -> bool:
        """Takes one message, or makes one try at connecting. Says whether a message came."""
        if not await self._reading.take(lambda: unless() or self._conversation.ended is not None, timeout):
            return False
        try:
            if self._socket is None:
                await self._connect(timeout)
                return False
            socket, longest = self._socket, _LONGEST_READ_SECONDS
            if (data := await receive(socket, longest if timeout is None else min(timeout, longest))) is not None:
                await self._hear(data)
                return True
            await self._check_silence(socket)
        except FAILURES as failure:
            self._lose(self._conversation.lose_socket(*close_of(failure)))
        finally:
            self._reading.release()
        return False

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket is not None:
            await close_socket(socket, CloseCode.DONE)

    async def _connect(self, timeout: float | None) -> None:
        pause = max(self._backoff.next_try - monotonic(), 0.0)
        await sleep(pause if timeout is None else min(pause, timeout))
        if timeout is not None and pause > timeout:
            return
        try:
            url = await self._find_url()
        except HitpointError as error:
            self._lose(error)
            return
        self._socket = await open_socket(url)
        self._heard_at, self._probe = monotonic(), None
        if self._conversation.ended is not None:  # It was closed meanwhile.
            await self.close()
            return
        await self._socket.send(self._conversation.hello())

    async def _check_silence(self, socket: Socket) -> None:
        """Only when the queue is empty, so that nothing can be in the way of a pong."""
        now = monotonic()
        if self._probe is None:
            if now > self._heard_at + _SILENCE_SECONDS:
                self._probe = now, await ping(socket)
        elif self._probe[1]():
            self._heard_at, self._probe = now, None
        elif now > self._probe[0] + _PONG_SECONDS:
            abort(socket)
            raise ConnectionError("the server has gone silent")

    async def _hear(self, data: str | bytes) -> None:
        self._heard_at, self._probe = monotonic(), None
        was_ready = self._conversation.ready
        self._conversation.receive(data)
        if self._conversation.ready and not was_ready:
            self._backoff.connected(monotonic())
            await self.send()

    def _lose(self, cause: HitpointError) -> None:
        self._socket = None
        if is_final(cause) or not self._backoff.failed(monotonic()):
            self._conversation.end(cause)
        elif self._conversation.ended is None:
            _log.info("reconnecting: %s", cause)
