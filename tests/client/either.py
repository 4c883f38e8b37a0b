"""Lets one async test drive the async client and the blocking one alike."""

import inspect
from contextlib import AsyncExitStack, asynccontextmanager


async def done(value):
    return await value if inspect.isawaitable(value) else value


@asynccontextmanager
async def opened(thing):
    async with AsyncExitStack() as stack:
        if hasattr(thing, "__aenter__"):
            yield await stack.enter_async_context(thing)
        else:
            yield stack.enter_context(thing)


async def listed(items):
    return [item async for item in items] if hasattr(items, "__aiter__") else list(items)
