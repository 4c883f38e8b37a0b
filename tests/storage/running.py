"""Levels on a real store, in this process."""

from contextlib import asynccontextmanager

from sqlalchemy import func, select

from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.registry import Registry
from hitpoint_server.storage import open_store, rows
from hitpoint_server.storage.restoring import restore


@asynccontextmanager
async def running(store, **limits):
    registry = Registry(Limits(**limits), open_store(store))
    async with registry.running():
        yield registry


async def after_a_crash(registry, level_id):
    """The level file that a server would have if it started now. The store is left as it is."""

    def peek(connection):
        stored = rows.open_level(connection, level_id)
        connection.rollback()
        return stored

    return restore(await registry.store.transactions.run(peek), registry.limits)[0].export()


async def count(registry, table):
    return await registry.store.transactions.run(
        lambda connection: connection.scalar(select(func.count()).select_from(table))
    )
