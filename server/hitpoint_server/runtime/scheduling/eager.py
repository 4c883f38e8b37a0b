"""Starts a coroutine at once, as Python 3.12's eager tasks do.

Most ticks and batches never have to wait. As tasks they would cost more than their work, and run only after every
socket had been read.
"""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any


def start_eagerly(work: Coroutine[Any, Any, None]) -> asyncio.Future[None] | None:
    """None if it has ended already. Otherwise the task that goes on with it, or a future that holds its failure."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None
    except Exception as error:
        failed = asyncio.get_running_loop().create_future()
        failed.set_exception(error)
        return failed

    async def go_on() -> None:
        await _resume(work, awaited)

    task = asyncio.create_task(go_on())
    task.add_done_callback(lambda _: work.close())  # A task that is cancelled before it starts never tells `work`.
    return task


@types.coroutine
def _resume(work: Coroutine[Any, Any, None], awaited: Any) -> Generator[Any, None, None]:
    try:
        while True:
            try:
                yield awaited
            except BaseException as error:
                awaited = work.throw(error)
            else:
                awaited = work.send(None)
    except StopIteration:
        return
