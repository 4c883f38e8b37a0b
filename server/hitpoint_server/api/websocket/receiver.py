"""Decodes a socket's messages into batches, and submits them to its session."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.frames import seq_of
from hitpoint_server.api.large_documents import deferring_gc
from hitpoint_server.api.parsing import MOST_INLINE_BYTES, burden, is_large, json_bytes_in, read_batch, seq_in_json
from hitpoint_server.api.service import Service
from hitpoint_server.api.websocket.reading import GuardedSocket
from hitpoint_server.level.movement.plain_moves import read_plain_batch
from hitpoint_server.runtime.streams.sessions import Session

_FREE_BYTES = 128
"""Decoding a message this short takes less than timing it would be worth."""


class Receiver:
    __slots__ = ("_depth", "_dimensions", "_parser", "_parsing", "_session", "_socket")

    def __init__(self, service: Service, session: Session, socket: GuardedSocket, dimensions: int) -> None:
        self._parser, self._depth = service.parser, service.settings.max_json_depth
        self._session, self._socket, self._dimensions = session, socket, dimensions
        self._parsing: asyncio.Task[None] | None = None

    def take(self, data: bytes, binary: bool) -> None:
        session, size = self._session, len(data)
        if not binary and (plain := read_plain_batch(data)) is not None:
            session.submit(*plain, size)
        elif size > MOST_INLINE_BYTES and (work := json_bytes_in(data) if binary else burden(data)) > MOST_INLINE_BYTES:
            self._parsing = asyncio.create_task(self._take_large(data, binary, work, self._socket.hold()))
        else:
            started = perf_counter()
            try:
                batch = read_batch(data, binary, self._dimensions, self._depth)
            except HitpointError as error:
                session.charge(perf_counter() - started)
                return session.refuse(seq_of(data) if binary else seq_in_json(data), error, size)
            if size > _FREE_BYTES:
                session.charge(perf_counter() - started)
            session.submit(*batch, size)
        return None

    async def finish(self) -> None:
        """Waits until all that it took has been applied."""
        if self._parsing is not None:
            await self._parsing
        await self._session.flush()

    async def _take_large(self, data: bytes, binary: bool, work: int, release: Callable[[], None]) -> None:
        """It is parsed off the loop, and the socket goes unread meanwhile."""
        parse = self._parser.parse
        try:
            async with deferring_gc(is_large(work)) as documents:
                started = perf_counter()
                try:
                    batch = await parse(work, read_batch, data, binary, self._dimensions, self._depth)
                except HitpointError as error:
                    self._session.charge(perf_counter() - started)
                    self._session.refuse(
                        seq_of(data) if binary else await parse(work, seq_in_json, data), error, len(data)
                    )
                else:
                    self._session.charge(perf_counter() - started)
                    self._session.submit(*batch, len(data))
                    await self._session.flush()
                    documents.append(batch[1])
        except Exception as error:
            self._socket.fail(error)
        release()
