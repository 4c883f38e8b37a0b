"""Lets a level's work leave a server's event loop partway through, once it has proved to be long.

On the loop, a level's code runs in a `LoopTask`, which is a greenlet and so can be suspended at any depth. A kernel is
first given `brief_tests()` of work. If it runs out, its caller finishes the job with `offload`, and the loop goes on
with other levels meanwhile. Anywhere else, as in a thread or with no server, these functions change nothing.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

Value = TypeVar("Value")

ANY_TESTS = 2**62
BRIEF_TESTS = 10_000
"""A test between two convex shapes takes 0.1 to 1 microseconds."""


class LoopTask(greenlet):  # type: ignore[misc]
    """It switches to its parent with work for a thread, or with None to let others run."""

    gives_way_at = 0.0
    thread_seconds = 0.0
    """The CPU time of what its present work has had done in threads."""


def is_on_loop() -> bool:
    return type(getcurrent()) is LoopTask


def brief_tests() -> int:
    return BRIEF_TESTS if type(getcurrent()) is LoopTask else ANY_TESTS


def has_time() -> bool:
    """Whether work that is getting on, one short piece after another, may have another allowance where it is."""
    return type(task := getcurrent()) is not LoopTask or perf_counter() <= task.gives_way_at


def offload(work: Callable[[], Value], is_long: bool = True) -> Value:
    if not is_long or type(task := getcurrent()) is not LoopTask:
        return work()
    value: Value = _suspend(task, work)
    return value


def give_way() -> None:
    """Call it between short pieces of work. If they have had the loop for long, other levels run first."""
    if type(task := getcurrent()) is LoopTask and perf_counter() > task.gives_way_at:
        _suspend(task, None)


def _suspend(task: LoopTask, work: Callable[[], Any] | None) -> Any:
    assert task.parent is not None
    return task.parent.switch(work)
