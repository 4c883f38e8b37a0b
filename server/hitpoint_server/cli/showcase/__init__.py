"""The scenes that `hitpoint demo --watch` keeps running. Between them they have every type of shape."""

import asyncio

from hitpoint_client import AsyncClient
from hitpoint_server.cli.showcase import courtyard, valley


async def keep_playing(url: str) -> None:
    async with AsyncClient(url) as client, asyncio.TaskGroup() as scenes:
        for scene in (courtyard, valley):
            scenes.create_task(scene.play(client))
