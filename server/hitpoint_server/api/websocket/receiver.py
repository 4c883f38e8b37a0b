"""A socket's messages after its hello: each is parsed into a batch, and handed to the session."""

import asyncio
import time
from collections.abc import Sequence

from hitpoint_protocol.commands import AnyCommand
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.frames import seq_of
from hitpoint_server.api.large_documents import deferring_gc
from hitpoint_server.api.parsing import MOST_INLINE_BYTES, burden, is_large, json_bytes_in, read_batch, seq_in_json
from hitpoint_server.api.service import Service
from hitpoint_server.api.websocket.reading import AT_ONCE_SECONDS, GuardedSocket
from hitpoint_server.level.movement.plain_moves import Instruction, PlainBatch, read_plain_batch
from hitpoint_server.runtime.scheduling.offloading import CpuBudget
from hitpoint_server.runtime.streams.sessions import Session

Parsed = tuple[int | None, Sequence[Instruction]]


class Receiver:
    __slots__ = (
        "_cpu_budget",
        "_declined",
        "_depth",
        "_dimensions",
        "_parser",
        "_rests_until",
        "_session",
        "_was_tried",
    )

    def __init__(self, service: Service, session: Session, dimensions: int, cpu_budget: CpuBudget | None) -> None:
        self._parser, self._depth = service.parser, service.settings.max_json_depth
        self._session, self._dimensions, self._cpu_budget = session, dimensions, cpu_budget
        self._was_tried = False
        """`_take_at_once` has declined the next message."""
        self._declined: Parsed | None = None
        """That message, if it got as far as parsing it."""
        self._rests_until = 0.0
        """When a player that has used up its share of the loop is next heard."""

    async def serve(self, socket: GuardedSocket) -> None:
        """Until the socket raises `Closed`."""
        while True:
            data, binary = await socket.next_message(self._take_at_once)
            gives_way_at = time.monotonic() + AT_ONCE_SECONDS
            await self._take_under_lock(data, binary)
            # With one message for each round of the loop, a client would never catch up while rounds are long.
            while socket.has_more_to_read and time.monotonic() < gives_way_at:
                socket.hold_writes()
                await self._take_under_lock(*await socket.next_message())
            socket.release_writes()
            # Nothing above has to wait, so a busy client would keep the loop to itself.
            if socket.has_more_to_read:
                await asyncio.sleep(0)

    async def _take_under_lock(self, data: bytes, binary: bool) -> None:
        if (pause := self._rests_until - time.monotonic()) > 0:
            await asyncio.sleep(pause)
        if not self._was_tried and self._take_at_once(data, binary):
            return
        self._was_tried = False
        started = time.monotonic() - self._session.waited
        await self._take(data, binary)
        self._charge(time.monotonic() - self._session.waited - started)

    def _take_at_once(self, data: bytes, binary: bool) -> bool:
        """False leaves the message to `serve`."""
        if (started := time.monotonic()) < self._rests_until:
            return False
        plain = None if binary else read_plain_batch(data)
        taken = (plain is not None and self._session.move_plainly(plain)) or self._run_at_once(data, binary, plain)
        self._was_tried = not taken
        self._charge(time.monotonic() - started)
        return taken

    def _run_at_once(self, data: bytes, binary: bool, plain: PlainBatch | None) -> bool:
        parsed: Parsed
        if plain is not None and (packed := self._session.pack(plain)):
            parsed = plain.seq, packed
        elif len(data) > MOST_INLINE_BYTES and (not binary or json_bytes_in(data) > MOST_INLINE_BYTES):
            return False
        else:
            try:
                parsed = read_batch(data, binary, self._dimensions, self._depth)
            except HitpointError as error:
                self._session.refuse(seq_of(data) if binary else seq_in_json(data), error)
                return True
        if not (taken := self._session.run_at_once(*parsed)):
            self._declined = parsed
        return taken

    async def _take(self, data: bytes, binary: bool) -> None:
        if (parsed := self._declined) is not None:
            self._declined = None
            await self._session.run(*parsed)
        elif is_large(size := json_bytes_in(data) if binary else burden(data)):
            async with deferring_gc() as documents:
                documents.append(await self._parse_and_run(data, binary, size))
        else:
            await self._parse_and_run(data, binary, size)

    async def _parse_and_run(self, data: bytes, binary: bool, size: int) -> list[AnyCommand]:
        parse = self._parser.parse
        try:
            seq, commands = await parse(size, read_batch, data, binary, self._dimensions, self._depth)
        except HitpointError as error:
            self._session.refuse(seq_of(data) if binary else await parse(size, seq_in_json, data), error)
            return []
        await self._session.run(seq, commands)
        return commands

    def _charge(self, seconds: float) -> None:
        if self._cpu_budget is not None and (pause := self._cpu_budget.spend(seconds)):
            self._rests_until = time.monotonic() + pause
