# Written by write_blocking.py from asynchronous/batch.py. Edit that file and run `make format`.
"""Commands over REST, for a backend with no socket."""

from collections.abc import Callable
from typing import Any, Self

from hitpoint_client.blocking.routes import Routes
from hitpoint_client.commanding import Commands
from hitpoint_client.replies import Json, Outgoing, Reply, Value
from hitpoint_client.ticks import Tick
from hitpoint_protocol.commands import Step
from hitpoint_protocol.errors import HitpointError


class Batch(Commands):
    """The commands made in its `with` block leave as one request at the end of it."""

    def __init__(self, routes: Routes, path: str, check: bool) -> None:
        self._routes, self._path, self._check = routes, path, check
        self._made: list[Reply[Any]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None and self._made:
            self.send()

    def step(self) -> Reply[Tick]:
        """Runs one tick of a manual clock."""
        return self._add(Step().to_json(), Tick)

    def send(self) -> None:
        """Sends the commands made so far. With `check`, it then raises the first refusal that nobody waits for."""
        replies, self._made = self._made, []
        try:
            answer = self._routes.call_once(self._path, {"commands": [reply.command for reply in replies]})
        except HitpointError as error:
            for reply in replies:
                reply.fail(error)
            raise
        for reply, result in zip(replies, answer["results"], strict=True):
            reply.settle(result)
        for index, reply in enumerate(replies):
            if self._check and reply.error is not None and not reply.claimed:
                reply.error.add_note(f"It was command {index} of its batch. The others succeeded or failed alone.")
                raise reply.error

    def _add(self, command: Outgoing, read: Callable[[Json], Value]) -> Reply[Value]:
        self._made.append(reply := Reply(command, read, self._wait))
        return reply

    def _wait(self, reply: Reply[Any], timeout: float | None) -> None:
        if reply not in self._made:
            raise RuntimeError("its batch is on its way, or was cancelled; wait for the batch's send()")
        self.send()
