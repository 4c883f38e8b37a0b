"""The result of a command, which comes later than the command."""

import inspect
from collections.abc import Awaitable, Callable, Generator
from typing import Any, Generic, TypeVar

from hitpoint_client.errors import refusal_from
from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.errors import HitpointError

Value = TypeVar("Value")
Json = dict[str, Any]
Outgoing = Json | MoveMany | RaycastMany
Wait = Callable[["Reply[Any]", float | None], Awaitable[None] | None]


class Reply(Generic[Value]):
    """Await it on an `AsyncStream`, and call `result()` on a `Stream`. Either sends the commands made so far.

    It is fine to drop one: if its command is refused, the stream reports that.
    """

    __slots__ = ("_read", "_value", "_wait", "claimed", "command", "done", "error")

    def __init__(self, command: Outgoing, read: Callable[[Json], Value], wait: Wait) -> None:
        self.command = command
        self.done = False
        self.error: HitpointError | None = None
        self.claimed = False
        """Someone is waiting for it or has had its outcome, so a refusal needn't be reported."""
        self._read, self._wait = read, wait
        self._value: Value

    def result(self, timeout: float | None = None) -> Value:
        """The result, or else its refusal is raised. On a blocking stream it waits, up to `timeout` seconds."""
        self.claimed = True
        try:
            if not self.done and inspect.iscoroutine(waiting := self._wait(self, timeout)):
                waiting.close()
                raise RuntimeError("the reply hasn't come yet; await it")
        finally:
            self.claimed = self.done
        if self.error is not None:
            raise self.error
        return self._value

    def __await__(self) -> Generator[Any, None, Value]:
        self.claimed = True
        try:
            if not self.done and (waiting := self._wait(self, None)) is not None:
                yield from waiting.__await__()
        finally:
            self.claimed = self.done
        return self.result()

    def __bool__(self) -> bool:
        raise TypeError("a reply is neither true nor false; await it, or call its result()")

    def settle(self, result: Json) -> None:
        try:
            if "error" in result:
                raise refusal_from(result["error"])
            self._value = self._read(result)
        except HitpointError as error:
            self.error = error
        self.done = True

    def fail(self, error: HitpointError) -> None:
        self.error, self.done = error, True
