import asyncio

import pytest

from hitpoint_server import Level
from hitpoint_server.runtime.scheduling.eager import start_eagerly
from hitpoint_server.runtime.scheduling.level_lock import LevelLock


@pytest.fixture
async def held():
    lock = LevelLock("arena", Level(2))
    await lock.__aenter__()
    return lock


@pytest.fixture(params=[asyncio.create_task, start_eagerly])
def start(request):
    return request.param


async def call(lock, name, log):
    async with lock:
        log.append(name)
        await asyncio.sleep(0)
        log.append(name)


async def test_callers_go_in_order_and_each_has_the_level_to_itself(held, start):
    log = []
    tasks = [start(call(held, name, log)) for name in "abc"]
    await asyncio.sleep(0)
    held.release()
    await asyncio.gather(*tasks)
    assert "".join(log) == "aabbcc"


@pytest.mark.parametrize("has_started", [False, True])
@pytest.mark.parametrize("let_in", [False, True])
async def test_a_cancelled_caller_passes_the_lock_on(held, start, let_in, has_started):
    log = []
    tasks = [start(call(held, name, log)) for name in "ab"]
    if has_started:
        await asyncio.sleep(0)
    for act in (held.release, tasks[0].cancel) if let_in else (tasks[0].cancel, held.release):
        act()
    await asyncio.wait(tasks, timeout=5)
    await asyncio.wait_for(call(held, "c", log), 5)
    assert "".join(log) == "bbcc"


async def test_work_that_never_waits_is_done_at_once_with_no_task():
    lock, log = LevelLock("arena", Level(2)), []

    async def look():
        async with lock as level:
            log.append(level.tick)

    assert (start_eagerly(look()), log) == (None, [0])
