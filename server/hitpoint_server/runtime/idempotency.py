"""A level's idempotency keys: the answers to its recent batches, so that a repeat of one applies nothing."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from hitpoint_protocol.errors import Conflict, Gone, HitpointError, InvalidInput, TooMany
from hitpoint_server.runtime.limits import Limits

KEEP_SECONDS = 60.0
_TRANSIT_SECONDS = 1.0
"""A request may have been on its way for this long since its sender took its age."""


@dataclass(slots=True)
class _Entry:
    key: str
    digest: str
    expires_at: float
    answer: bytes | None


class IdempotencyKeys:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.complete_since = -float("inf")
        """Keys that were used before then went with the level's last server."""
        self._entries: dict[str, _Entry] = {}
        self._by_age: deque[_Entry] = deque()
        self._with_answers: deque[_Entry] = deque()
        self._bytes = 0
        self._running: dict[str, asyncio.Event] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def once(self, key: str, digest: str, age: float | None, apply: Callable[[], Awaitable[bytes]]) -> bytes:
        """`digest` stands for the request, and `age` is the seconds since its first try, if it is a repeat."""
        while key in self._running:
            await self._running[key].wait()
        self._forget_expired()
        if (entry := self._entries.get(key)) is not None:
            return _repeat(entry, digest)
        now = time.monotonic()
        if age is not None and now - age - _TRANSIT_SECONDS < max(self.complete_since, now - KEEP_SECONDS):
            raise Conflict("outcome_unknown", "keys that old are no longer known; it may or may not have been applied")
        if len(self._entries) + len(self._running) >= (most := self._limits.max_idempotency_keys):
            raise TooMany("limit_exceeded", f"the level has had its max_idempotency_keys, {most}, within a minute")
        self._running[key] = asyncio.Event()
        try:
            answer = await apply()
        except HitpointError:  # A refusal has changed nothing, so it may be tried again.
            raise
        except BaseException:
            self._keep(key, digest, KEEP_SECONDS, None)
            raise
        else:
            self._keep(key, digest, KEEP_SECONDS, answer)
            return answer
        finally:
            self._running.pop(key).set()

    async def pack(self) -> dict[str, Any]:
        """For a level that has stopped, to go on with on another host."""
        while self._running:
            await next(iter(self._running.values())).wait()
        now = time.monotonic()
        entries = [[it.key, it.digest, it.expires_at - now, it.answer and it.answer.decode()] for it in self._by_age]
        return {"complete_for": min(now - self.complete_since, KEEP_SECONDS), "entries": entries}

    def unpack(self, document: dict[str, Any]) -> None:
        # The time of the move isn't known here. Leaving it out errs on the side of `outcome_unknown`.
        self.complete_since = time.monotonic() - document["complete_for"]
        for key, digest, seconds, answer in document["entries"]:
            self._keep(key, digest, seconds, answer and answer.encode())

    def _keep(self, key: str, digest: str, seconds: float, answer: bytes | None) -> None:
        entry = self._entries[key] = _Entry(key, digest, time.monotonic() + seconds, answer)
        self._by_age.append(entry)
        self._with_answers.append(entry)
        self._bytes += len(answer or b"")
        while self._bytes > self._limits.max_idempotency_bytes:
            self._drop_oldest_answer()
        if self._timer is None:
            self._sweep()

    def _drop_oldest_answer(self) -> None:
        entry = self._with_answers.popleft()
        self._bytes, entry.answer = self._bytes - len(entry.answer or b""), None

    def _forget_expired(self) -> None:
        now = time.monotonic()
        while self._by_age and self._by_age[0].expires_at <= now:
            entry = self._by_age.popleft()
            del self._entries[entry.key]
            if self._with_answers and self._with_answers[0] is entry:
                self._drop_oldest_answer()

    def _sweep(self) -> None:
        """Frees the memory of a level that gets no more batches."""
        self._forget_expired()
        self._timer = asyncio.get_running_loop().call_later(KEEP_SECONDS, self._sweep) if self._entries else None


def _repeat(entry: _Entry, digest: str) -> bytes:
    if entry.digest != digest:
        message = "it was used for another request within the last minute; give each request a key of its own"
        raise InvalidInput.at("Idempotency-Key", message, "idempotency_key_reused")
    if entry.answer is None:
        detail = "the request has been run, and isn't run again; its answer is lost, or past max_idempotency_bytes"
        raise Gone("answer_dropped", detail)
    return entry.answer
