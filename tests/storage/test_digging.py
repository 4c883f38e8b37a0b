"""Edits of cells are saved as patches, and not as the whole map."""

import numpy as np
import pytest

from hitpoint_protocol.commands import Despawn, SetCells, Spawn, Update
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.level import Level
from hitpoint_server.runtime.permissions import BACKEND
from hitpoint_server.storage import tables
from tests.level.parts.scenes import PROFILES, heightfield, map_of, tiles
from tests.storage.running import after_a_crash, count, running


def dig(*cells):
    return SetCells(actor="map", cells=cells)


async def saved(runner, *commands):
    async with runner.lock.to_run(commands):
        await runner.run(commands, BACKEND)
    await runner.persistence.save()


@pytest.mark.parametrize(("dimensions", "make", "field"), [(2, tiles, "rows"), (3, heightfield, "heights")])
async def test_dug_cells_outlast_a_crash_without_the_map_being_written_again(store, dimensions, make, field):
    table = np.ones((65, 81), np.uint8)
    spec = LevelSpec(id="mine", dimensions=dimensions, clock="manual", profiles=PROFILES, actors=[map_of(make(table))])

    async def check(patches):
        level_file = await after_a_crash(registry, "mine")
        assert level_file["actors"][0]["colliders"][0]["shape"][field] == expected.tolist()
        assert await count(registry, tables.patches) == patches

    async with running(store) as registry:
        runner, expected = await registry.create(spec), table.astype(int)
        await saved(runner, dig([80, 64, 1000], [16, 3, 0]), dig([999, 0, 0]))
        await saved(runner, dig([17, 3, -4]))
        expected[64, 80], expected[3, 16], expected[3, 17] = 1000, 0, -4
        await check(patches=2)
        assert await count(registry, tables.arrays) == 1

        await saved(runner, dig([16, 3, 6]), Update(actor="map", set={"data": "rewritten"}))
        expected[3, 16] = 6
        await check(patches=0)

        again = Spawn(actor=map_of(make(table)), keep=True)
        await saved(runner, dig([40, 40, 0]))
        await saved(runner, dig([1, 1, 0]), Despawn(actor="map"), again, dig([2, 2, 0]))
        await saved(runner, dig([50, 50, 3]))
        expected = table.astype(int)
        expected[2, 2], expected[50, 50] = 0, 3
        await check(patches=1)
    async with running(store) as registry:
        [runner] = registry
        assert (await runner.read(Level.export))["actors"][0]["colliders"][0]["shape"][field] == expected.tolist()
