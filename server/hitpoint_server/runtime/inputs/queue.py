"""A level's input queue. Sockets append their batches to it, and it applies them in that order.

It is drained by whoever takes the level's lock, such as a tick or a request, and promptly when a reply is due.
So nobody can tell that a batch waited, and the moves of all players between two ticks are applied as one array.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter, process_time
from typing import Protocol

from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level
from hitpoint_server.runtime.inputs.audit import Audit
from hitpoint_server.runtime.inputs.moves import MoveBatch
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.replication.replies import Result
from hitpoint_server.runtime.scheduling.eager import Work
from hitpoint_server.runtime.scheduling.level_lock import LevelLock
from hitpoint_server.runtime.scheduling.offloading import SHORT_SECONDS
from hitpoint_server.runtime.scheduling.ticker import Ticker

_log = logging.getLogger("hitpoint.level")

_MOST_BYTES = 2**18
"""Past this the queue is drained. While the level is too busy for that, a socket that adds more goes unread."""

_MOST_CHARGED_AT_ONCE = 8
"""Of one sender's batches. Between such runs, its share is checked."""

_LONGEST_WAIT_TO_FLUSH = 1.0


class Sender(Protocol):
    """A stream's session."""

    def hold(self) -> Callable[[], None]:
        """Stops reading the socket, until the function that it gives is called."""

    def accepts(self, batch: "QueuedBatch") -> bool:
        """Whether it is due an answer. This takes its `seq`, or sets its `refusal`."""

    async def run(self, batch: "QueuedBatch", level: Level) -> None:
        """Applies a batch of any kind, and answers it."""

    def answer(self, batch: "QueuedBatch", results: Sequence[Result]) -> None: ...

    def charge(self, seconds: float) -> None: ...

    @property
    def wait(self) -> float:
        """The seconds until its token's share is no longer overdrawn."""

    def fail(self) -> None: ...


@dataclass(slots=True)
class QueuedBatch(MoveBatch):
    sender: Sender
    seconds_to_move: float | None
    """An estimate, if its commands are all moves."""
    reply: bool
    """Whether it wants a reply even if all of its results are empty."""
    refusal: HitpointError | None
    """It is refused whole. It still waits in line, since answers go out in order."""


RunMoves = Callable[[list[QueuedBatch]], Awaitable[None]]


class InputQueue:
    def __init__(
        self,
        lock: LevelLock,
        ticker: Ticker,
        persistence: Persistence,
        run_moves: RunMoves,
        start: Callable[[Work], None],
    ) -> None:
        self._persistence = persistence
        self._lock, self._ticker, self._run_moves, self._start = lock, ticker, run_moves, start
        self._audit = Audit[Sender]()
        self._spent = 0.0
        """The seconds that a drain has had the loop for."""
        self._waiting: list[QueuedBatch] = []
        self._bytes, self._drain_is_scheduled, self._drains_soon = 0, False, False
        self._held: dict[Sender, Callable[[], None]] = {}
        self._retry: asyncio.TimerHandle | None = None

    def put(self, batch: QueuedBatch, size: int) -> None:
        self._waiting.append(batch)
        self._bytes, self._lock.drain_inputs = self._bytes + size, self._drain
        if self._bytes > _MOST_BYTES:
            self.drain()
            if self._bytes > _MOST_BYTES and batch.sender not in self._held:
                self._held[batch.sender] = batch.sender.hold()
        elif batch.reply or self._ticker.clock is None or self._lock.wake is not None:
            if batch.origin.player is None or batch.seconds_to_move is None:
                self.drain()
            elif not self._drains_soon:
                # Once the other sockets have been read, so that many players' moves still make one array.
                self._drains_soon = True
                asyncio.get_running_loop().call_soon(self._drain_after_reading)

    def drain(self) -> None:
        """At once if the level is free, and otherwise as soon as it is."""
        if self._waiting and not self._drain_is_scheduled:
            self._drain_is_scheduled = True
            self._start(self.flush(None))

    def _drain_after_reading(self) -> None:
        self._drains_soon = False
        self.drain()

    async def flush(self, sender: Sender | None) -> None:
        """Waits until all of that sender's batches have been applied, or the level has ended."""
        with suppress(HitpointError):
            while True:
                async with self._lock:
                    edit = self._lock.pending_edit
                    if sender is None or all(batch.sender is not sender for batch in self._waiting):
                        return
                await (asyncio.sleep(min(sender.wait, _LONGEST_WAIT_TO_FLUSH)) if edit is None else edit.settled.wait())

    async def _drain(self, level: Level) -> None:
        """Batches that conflict with an edit that is being stored are put back, with their senders' later ones.

        So are those that would be charged to a share that is overdrawn.
        """
        batches, held = self._waiting, self._held
        self._waiting, self._held, self._bytes = [], {}, 0
        self._drain_is_scheduled, self._lock.drain_inputs = False, None
        edit, put_back = self._lock.pending_edit, []
        stopped: set[Sender] = set()
        moves: list[QueuedBatch] = []
        is_auditing, costly = self._audit.start_drain(perf_counter())
        payer, self._spent = None, 0.0
        for batch in batches:
            sender, only_moves = batch.sender, batch.seconds_to_move is not None
            is_apart = is_auditing or not only_moves or sender in costly
            joins = only_moves and sender is payer and len(moves) < _MOST_CHARGED_AT_ONCE
            if (payer is not None or is_apart) and moves and not joins:
                await self._apply(moves, level, payer)
                moves = []
            if (
                (stopped and sender in stopped)
                or (edit is not None and edit.conflicts_with(batch.commands, level))
                or (is_apart and sender.wait)
            ):
                stopped.add(sender)
                put_back.append(batch)
            elif only_moves:
                payer = sender if is_apart else None
                moves.append(batch)
            else:
                await self._apply([batch], level, sender, only_moves=False)
        if moves:
            await self._apply(moves, level, payer)
        for release in held.values():
            release()
        if put_back:
            self._waiting[:0], self._lock.drain_inputs = put_back, self._drain
            self._held |= {sender: sender.hold() for sender in stopped if sender not in self._held}
            if edit is None:
                if self._retry is not None:
                    self._retry.cancel()
                self._retry = asyncio.get_running_loop().call_later(min(it.wait for it in stopped), self.drain)
            elif edit.settled.is_set():
                self.drain()

    async def _apply(
        self, batches: list[QueuedBatch], level: Level, payer: Sender | None, only_moves: bool = True
    ) -> None:
        """With a `payer`, they are all its own."""
        if self._spent > SHORT_SECONDS:  # Other levels have to tick.
            self._spent = 0.0
            await asyncio.sleep(1e-6)  # Not 0, which is only the next stage to a clock.
        # The CPU's clock is a system call, so it is kept for those whose cost is in question.
        started, cpu_started = perf_counter(), process_time() if payer is not None else 0.0
        # A host that has lost the level closes its sockets. The batches go unanswered, for a resume to send again.
        if not self._persistence.is_owned():
            return
        try:
            batches = [batch for batch in batches if batch.sender.accepts(batch)]
            accepted = [batch for batch in batches if batch.refusal is None]
            if only_moves:
                await self._run_moves(accepted)
            elif accepted:
                await batches[0].sender.run(batches[0], level)
            for batch in batches:
                if batch.refusal or (only_moves and (batch.outcomes or batch.origin.seq is not None)):
                    batch.sender.answer(batch, batch.results() if batch.outcomes else ())
        except Exception:
            _log.exception("a stream's batch failed")
            for batch in batches:
                batch.sender.fail()
        took = (now := perf_counter()) - started
        if cpu_started:  # By the wall alone, it would pay for whatever else had the core.
            took = min(took, process_time() - cpu_started)
        self._spent += took
        if (payer := batches[0].sender if len(batches) == 1 else payer) is None:
            self._audit.time_array(len(batches), took, now)
        else:
            payer.charge(took)
            if only_moves and batches and batches[0].origin.player is not None:
                self._audit.time_sender(payer, len(batches), took, now)
