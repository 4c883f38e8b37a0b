from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.registry import Registry
from tests.api.wire import STEP, ball
from tests.level.parts.scenes import PROFILES, map_of, part, plain
from tests.random_game import Game
from tests.recording.replaying import printed, replay


async def test_a_level_with_values_and_dug_cells_is_replayed(tmp_path):
    registry, game = Registry(Limits(), recordings=tmp_path), Game(0, 3)
    actors = [map_of(plain(80, 80)), ball("rock", (20.5, 0, 30.5), 0.1)]
    async with registry.running():
        spec = LevelSpec(dimensions=3, profiles=PROFILES, actors=actors, clock="manual", record=True)
        await game.join(await registry.create(spec))
        await game.batch(STEP, {"op": "set_cells", "actor": "map", "cells": [[20, 30, -9], [21, 31, -9]]}, STEP)
        await registry.delete(game.runner)
    code, output = replay(tmp_path / game.runner.recorder.name, "--tick", 2, "--around", 2)
    assert (code, output.splitlines()[-1]) == (0, "2 ticks replayed, and all match.")
    events = [(event["type"], *part(event["a"])) for _, event in printed(output, "event")]
    assert events == [("enter", (20, 30), 30020), ("exit", (20, 30), 30020)]
