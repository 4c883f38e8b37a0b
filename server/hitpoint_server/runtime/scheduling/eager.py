"""Starts a coroutine at once, as Python 3.12's eager tasks do.

Most ticks and batches never have to wait. As tasks they would cost more than their work, and run only after every
socket had been read.
"""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any

Work = Coroutine[Any, Any, None]


def start_eagerly(work: Work) -> asyncio.Task[None] | None:
    """None if it has ended already. Otherwise the task that goes on with it."""
    try:
        return _as_task(work, work.send(None))
    except StopIteration:
        return None


@types.coroutine
def next_stage() -> Generator[None, None, None]:
    """Await it to let the others that run abreast catch up. In a task, it is `asyncio.sleep(0)`."""
    yield


def start_abreast(works: list[Work]) -> list[asyncio.Task[None]]:
    """Runs each up to a `next_stage`, then each up to its next, and so on. Gives tasks for those that wait.

    All but the first then find each stage's code in the processor's cache.
    """
    tasks = []
    for work in works:
        try:
            awaited = work.send(None)
        except StopIteration:
            continue
        if awaited is None:
            works.append(work)
        else:
            tasks.append(_as_task(work, awaited))
    return tasks


def _as_task(work: Work, awaited: Any) -> asyncio.Task[None]:
    async def go_on() -> None:
        await _resume(work, awaited)

    task = asyncio.create_task(go_on())
    task.add_done_callback(lambda _: work.close())  # A task that is cancelled before it starts never tells `work`.
    return task


@types.coroutine
def _resume(work: Work, awaited: Any) -> Generator[Any, None, None]:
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
