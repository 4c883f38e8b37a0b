import asyncio

import pytest

from hitpoint_server import Level
from hitpoint_server.runtime.scheduling.level_lock import LevelLock


@pytest.fixture
async def held():
    lock = LevelLock("arena", Level(2))
    await lock.take()
    return lock


async def queue_up(lock, names, log):
    """A name in lower case is a brief caller's."""

    async def call(name):
        async with lock.to_run([], brief=name.islower()):
            log.append(name)
            if name.isupper():
                await asyncio.sleep(0)
                log.append(name)

    tasks = [asyncio.create_task(call(name)) for name in names]
    await asyncio.sleep(0)
    return tasks


async def test_callers_go_in_order_and_a_long_one_has_the_level_to_itself(held):
    tasks = await queue_up(held, "abCdEFgh", log := [])
    held.release()
    assert not held.is_free
    await asyncio.gather(*tasks)
    assert ("".join(log), held.is_free) == ("abCCdEEFFgh", True)


async def test_a_queue_of_brief_callers_clears_in_one_round_of_the_loop(held):
    await queue_up(held, "a" * 200, log := [])
    held.release()
    await asyncio.sleep(0)
    assert (len(log), held.is_free) == (200, True)


@pytest.mark.parametrize("let_in", [False, True])
@pytest.mark.parametrize(("names", "expected"), [("ABc", "BBc"), ("abC", "bCC"), ("aB", "BB"), ("A", "")])
async def test_a_cancelled_caller_passes_its_turn_on(held, names, expected, let_in):
    tasks = await queue_up(held, names, log := [])
    for act in (held.release, tasks[0].cancel) if let_in else (tasks[0].cancel, held.release):
        act()
    await asyncio.wait(tasks, timeout=5)
    assert ("".join(log), held.is_free) == (expected, True)
