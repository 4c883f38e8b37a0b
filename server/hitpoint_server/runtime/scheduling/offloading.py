"""Offloading: long work goes to a thread. Short work stays on the event loop, where it costs half as much."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from greenlet import getcurrent

from hitpoint_protocol.actors import Actor, Collider
from hitpoint_protocol.commands import (
    Ask,
    MoveMany,
    RaycastMany,
    ReadScenery,
    Resolve,
    SetCells,
    SetWatch,
    Spawn,
    Survey,
    Update,
)
from hitpoint_server.collision.long_work import LoopTask
from hitpoint_server.level.edits import AddActors, PutCollider
from hitpoint_server.level.movement.plain_moves import MOVES_BY_ID

Value = TypeVar("Value")

SHORT_SECONDS = 0.006
LONG = 0.05
"""The estimate for work that may take any time."""
BRIEF_SECONDS = 0.001
"""Work expected to take less is timed by the wall. The CPU's clock leaves out waits, but it is a system call."""
SECONDS_A_MOVE = 3e-6
_UNTIMED_SECONDS = 1e-5
"""Work as short as a player's single move always starts on the loop."""
_MOST_CHARGED_FOR_A_STALL, _SECONDS_BETWEEN_STALLS = 0.5, 10.0

# More than there are cores, so that a few levels that are loading don't hold up another's pass.
_THREADS = ThreadPoolExecutor(32, "hitpoint-work")


class _Spare(threading.local):
    """Making a greenlet takes ten times as long as switching to one."""

    def __init__(self) -> None:
        self.tasks: list[LoopTask] = []


_SPARE, _MOST_SPARE = _Spare(), 4


async def perform(work: Callable[[], Value], seconds: float) -> Value:
    """`seconds` is an estimate of how long it takes. If it is too low, the work can still leave the loop partway."""
    if seconds >= SHORT_SECONDS:
        running = asyncio.get_running_loop().run_in_executor(_THREADS, work)
        try:
            return await asyncio.shield(running)
        except asyncio.CancelledError:
            await asyncio.wait([running])  # The caller's lock has to be held until the thread is done.
            raise
    spare = _SPARE.tasks
    task = spare.pop() if spare else LoopTask(_serve)
    task.gives_way_at = time.perf_counter() + SHORT_SECONDS
    if type(outcome := task.switch([work])) is not list:
        outcome = await _see_through(task, outcome)
    if len(spare) < _MOST_SPARE:
        spare.append(task)
    value: Value = outcome.pop()
    return value


def _serve(box: list[Any]) -> None:
    """A `LoopTask`'s life. Work and its value travel in a list, so that a spare task keeps neither alive."""
    loop = getcurrent().parent
    assert loop is not None
    while True:
        box.append(box.pop()())
        box = loop.switch(box)


async def _see_through(task: LoopTask, asked: Any) -> list[Any]:
    """Does what a suspended task asks for until it ends, even if this is cancelled: a level can't stop halfway."""
    loop, cancellation = asyncio.get_running_loop(), None
    while type(asked) is not list:
        running = (
            loop.run_in_executor(_THREADS, _do_for, task, asked)
            if asked
            else asyncio.ensure_future(asyncio.sleep(1e-6))
        )
        while not running.done():
            try:
                await asyncio.wait([running])
            except asyncio.CancelledError as error:
                cancellation = error
        task.gives_way_at = time.perf_counter() + SHORT_SECONDS
        failure = running.exception()
        asked = task.switch(running.result()) if failure is None else task.throw(failure)
    task.thread_seconds = 0.0
    if cancellation is not None:
        raise cancellation
    return asked


def _do_for(task: LoopTask, work: Callable[[], Value]) -> Value:
    started = time.thread_time()
    try:
        return work()
    finally:
        task.thread_seconds += time.thread_time() - started


def timed(work: Callable[..., Value], seconds: float, *arguments: Any) -> tuple[Value, float]:
    """Does work that should take that long. Gives its value, and the seconds to expect next time."""
    clock = time.perf_counter if seconds < BRIEF_SECONDS else time.thread_time
    started = clock()
    value = work(*arguments)
    if (took := clock() - started) < BRIEF_SECONDS and seconds < BRIEF_SECONDS:
        return value, took
    in_threads = getattr(getcurrent(), "thread_seconds", 0.0)
    took = estimate_from_wall_time(took) if clock is time.perf_counter else took
    # The loop's CPU clock misses what left the loop, and a pass that is taken for short is allowed as much again there.
    return value, (took if took > in_threads else in_threads)


def estimate_from_wall_time(wall_seconds: float) -> float:
    """By the wall, a small surprise may only be another process's time on the core.

    The CPU's clock then gets to check it, before any work is sent to a thread for it.
    """
    return BRIEF_SECONDS if BRIEF_SECONDS < wall_seconds < 4 * SHORT_SECONDS else wall_seconds


class CostEstimate:
    """What a query or a blocked move costs depends on the level. After a surprise, estimates rise to match."""

    __slots__ = ("_factor",)

    def __init__(self) -> None:
        self._factor = 1.0

    def perform(self, work: Callable[[], Value], seconds: float) -> Awaitable[Value]:
        if seconds <= _UNTIMED_SECONDS:
            return perform(work, seconds)
        return perform(lambda: self._run(work, seconds), seconds * self._factor)

    def _run(self, work: Callable[[], Value], seconds: float) -> Value:
        clock = time.perf_counter if seconds * self._factor < BRIEF_SECONDS else time.thread_time
        started = clock()
        value = work()
        if (took := clock() - started) > 2 * SHORT_SECONDS:
            self._factor = max(took / seconds, 1.0)
        elif (expected := seconds * self._factor) >= SHORT_SECONDS or expected >= max(BRIEF_SECONDS, 2 * took):
            self._factor = max(self._factor / 2, 1.0)
        return value


class CpuBudget:
    """A share of the loop's time. A second's worth can be saved up."""

    __slots__ = ("_excused_until", "_paid_until", "_share")

    def __init__(self, share: float) -> None:
        self._share, self._paid_until, self._excused_until = share, 0.0, 0.0

    @property
    def is_full(self) -> bool:
        return max(self._paid_until + 1.0, self._excused_until) < time.monotonic()

    def spend(self, seconds: float) -> float:
        """Gives the time to wait before spending more."""
        now, price = time.monotonic(), seconds / self._share
        # The whole process may have stood still, and then whoever was being served is not to blame.
        if price > _MOST_CHARGED_FOR_A_STALL and now > self._excused_until:
            price, self._excused_until = _MOST_CHARGED_FOR_A_STALL, now + max(price, _SECONDS_BETWEEN_STALLS)
        self._paid_until = max(self._paid_until, now - 1.0) + price
        return max(self._paid_until - now, 0.0)


def cost_of(commands: Iterable[object]) -> float:
    """Roughly the seconds that they take. It stops counting once they are long."""
    total = 0.0
    for command in commands:
        total += SECONDS_A_MOVE if type(command) in MOVES_BY_ID else _cost(command)
        if total > LONG:
            break
    return total


def _cost(command: object) -> float:
    match command:
        case MoveMany():
            return 5e-6 + 4e-8 * len(command.handles)
        case RaycastMany():
            return 2e-5 + 1e-6 * len(command.origins)
        case Spawn():
            return _cost(command.actor)
        case AddActors():
            return cost_of(command.actors)
        case Actor():
            return cost_of(command.colliders)
        case Collider():
            return 5e-5 + _shape_cost(command)
        case PutCollider():
            return _cost(command.collider)
        case Update():
            return 5e-5 + _shape_cost(command.set)
        case SetCells():
            return 2e-4 + 5e-5 * len(command.cells)
        case Ask():
            return 5e-5 + 5e-7 * command.query.limit + _shape_cost(command.query)
        case Survey() | ReadScenery():
            return SHORT_SECONDS
        case Resolve() | SetWatch():
            return 2e-5 + 2e-6 * len(command.actors or ())
    return 5e-5


def _shape_cost(holder: Any) -> float:
    if holder.__dict__.get("shape") is None:
        return 0.0
    fields = holder.shape.__dict__
    if (grid := fields.get("rows", fields.get("heights"))) is not None:
        return 2e-6 * len(grid) * len(grid[0])
    return 2e-5 * sum(len(fields.get(table, ())) for table in ("points", "vertices", "triangles"))
