from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.registry import Registry
from tests.api.wire import STEP, move
from tests.level.sight.scenes import yard
from tests.random_game import Game
from tests.recording.replaying import printed, replay


async def test_a_game_with_occluders_messages_and_a_revocation_is_replayed(tmp_path):
    registry, game = Registry(Limits(), recordings=tmp_path), Game(0, 2)
    async with registry.running():
        await game.join(
            await registry.create(LevelSpec(**yard(2, linger=0).export() | {"clock": "manual", "record": True}))
        )
        await game.runner.revoke("ann")
        await game.batch(STEP, move("orc", 0, 10), {"op": "send", "data": "hello"}, STEP, move("orc", 10, 0), STEP)
        await registry.delete(game.runner)
    code, output = replay(tmp_path / game.runner.recorder.name, "--tick", 2, "--around", 2)
    assert (code, output.splitlines()[-1]) == (0, "3 ticks replayed, and all match.")
    assert [(tick, event.get("reason")) for tick, event in printed(output, "event")] == [(2, None), (3, "occluded")]
    assert "hello" in output
