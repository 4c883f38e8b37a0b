"""Commands, from when they are made until their batch is answered."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, repeat, takewhile
from typing import Any, cast

from pydantic_core import to_json

from hitpoint_client.replies import Json, Reply
from hitpoint_protocol.commands import MoveMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.frames import encode_batch
from hitpoint_protocol.frames.controllers import packed_input


@dataclass(slots=True)
class _Batch:
    message: str | bytes
    replies: list[Reply[Any]]


class Outbox:
    def __init__(self) -> None:
        self.made: deque[Reply[Any]] = deque()
        """Commands that are in no batch yet."""
        self.failed: deque[Reply[Any]] = deque()
        """Commands whose failure may still have to be reported."""
        self.is_awaited = False
        """Someone waits for what has been made so far, so its batch asks for a reply."""
        self.last_answered = 0
        self._last_seq = 0
        self._unanswered: dict[int, _Batch] = {}
        self._to_resend: deque[int] = deque()

    def last(self) -> Reply[Any] | None:
        """The newest command that has no answer. Batches are answered in order."""
        if self.made:
            return self.made[-1]
        return self._unanswered[max(self._unanswered)].replies[-1] if self._unanswered else None

    def next_message(self, dimensions: int, most_bytes: int | None = None) -> str | bytes | None:
        """A batch that the last socket may have lost, or else a new one of the commands made so far, as many as fit."""
        while self._to_resend:
            if batch := self._unanswered.get(self._to_resend.popleft()):
                return batch.message
        if not self.made:
            return None
        replies = self._take_made()
        self._last_seq += 1
        while True:
            message = _encoded([reply.command for reply in replies], self._last_seq, dimensions, self.is_awaited)
            if most_bytes is None or len(replies) == 1 or (size := _size(message)) <= most_bytes:
                self._unanswered[self._last_seq] = _Batch(message, replies)
                self.is_awaited &= bool(self.made)
                return message
            fitting = max(len(replies) * most_bytes // size - 1, 1)
            self.made.extendleft(reversed(replies[fitting:]))
            del replies[fitting:]

    def take_lone_acks(self) -> int | None:
        """If nothing but a subscription's acks is waiting, takes them, and gives the last one's tick."""
        made = list(self.made)
        if not made or self.is_awaited or self._unanswered or not all(_is_ack(reply.command) for reply in made):
            return None
        for _ in made:
            self.made.popleft().settle({})
        return int(cast(Json, made[-1].command)["tick"])

    def resend_unanswered(self) -> None:
        self._to_resend = deque(self._unanswered)

    def answer(self, seq: int, results: list[Json]) -> None:
        """A tick's `ack` is an answer with no results: each was empty."""
        for reply, result in zip(self._answered(seq), chain(results, repeat({})), strict=False):
            reply.settle(result)
            if reply.error is not None:
                self.failed.append(reply)

    def refuse(self, seq: int, error: HitpointError) -> None:
        self._fail(self._answered(seq), error)

    def refuse_largest(self, error: HitpointError) -> None:
        """The server closed the socket on a message too large to read. Sent again, it would do so for ever."""
        if self._unanswered:
            sizes = {seq: _size(batch.message) for seq, batch in self._unanswered.items()}
            self._fail(self._unanswered.pop(max(sizes, key=sizes.__getitem__)).replies, error)

    def fail_unanswered(self, error: HitpointError) -> None:
        batches, self._unanswered, self.last_answered = self._unanswered, {}, 0
        for batch in batches.values():
            self._fail(batch.replies, error)

    def fail_made(self, error: HitpointError, *, only_of_epoch: bool = False) -> None:
        for reply in self._take_made():
            if only_of_epoch and not (isinstance(reply.command, MoveMany) or _is_ack(reply.command)):
                self.made.append(reply)
            else:
                self._fail([reply], error)

    def _take_made(self) -> list[Reply[Any]]:
        # One at a time, so that a command which another thread adds meanwhile is kept for the next batch.
        return [self.made.popleft() for _ in range(len(self.made))]

    def _answered(self, seq: int) -> list[Reply[Any]]:
        """Batches are answered in order. So any before this one that had no reply succeeded."""
        for earlier in list(takewhile(lambda it: it < seq, self._unanswered)):
            for reply in self._unanswered.pop(earlier).replies:
                reply.settle({})
        self.last_answered = max(seq, self.last_answered)
        batch = self._unanswered.pop(seq, None)
        return batch.replies if batch else []

    def _fail(self, replies: Iterable[Reply[Any]], error: HitpointError) -> None:
        for reply in replies:
            reply.fail(error)
            self.failed.append(reply)


def _encoded(commands: list[Any], seq: int, dimensions: int, is_awaited: bool) -> str | bytes:
    """Moves and inputs that nobody waits for need no reply. The next tick acknowledges them, which costs far less."""
    reply = is_awaited or not all(
        it["op"] in ("move", "input", "ack") if isinstance(it, dict) else type(it) is MoveMany for it in commands
    )
    commands = [(isinstance(it, dict) and packed_input(it, dimensions)) or it for it in commands]
    if all(isinstance(command, dict) for command in commands):
        return to_json(
            {"type": "batch", "seq": seq, **({} if reply else {"reply": False}), "commands": commands}
        ).decode()
    return encode_batch(commands, seq, dimensions, reply)


def _is_ack(command: object) -> bool:
    return isinstance(command, dict) and command["op"] == "ack"


def _size(message: str | bytes) -> int:
    return len(message.encode() if isinstance(message, str) else message)
