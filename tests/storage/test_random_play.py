"""Whatever is done to a level, the store has the same level, to the last digit and in the same order."""

import asyncio

import pytest

from hitpoint_protocol.levels import LevelPatch
from hitpoint_server.level.edits import Configure
from tests.random_game import Game
from tests.storage.running import after_a_crash, running

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 40))]


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_store_follows_random_play(store, seed):
    game, promised = Game(seed, 2 + seed % 2), None
    for _ in range(3):
        async with running(store) as registry:
            await game.join(registry.find("game") or await registry.create(game.spec(id="game")))
            assert promised in (None, await game.what_is_promised())
            for _ in range(8):
                await asyncio.gather(game.play(4), game.play(4))
                await game.runner.commit(Configure(set=LevelPatch()), lambda *_: None)
                assert await after_a_crash(registry, "game") == await game.what_is_promised()
            await game.play(8)
            promised = await game.what_is_promised()


@pytest.mark.parametrize("seed", SEEDS)
async def test_every_kind_of_edit_is_in_the_store_when_it_is_answered(sqlite_store, seed):
    game = Game(seed, 2 + seed % 2)
    async with running(sqlite_store) as registry:
        await game.join(await registry.create(game.spec(id="game")))
        for _ in range(60):
            await game.edit()
            assert await after_a_crash(registry, "game") == await game.what_is_promised()
