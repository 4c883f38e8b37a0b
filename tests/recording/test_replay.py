import numpy as np
import pytest

from hitpoint_protocol.commands import Move, MoveMany, RaycastMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.levels import LevelSpec
from hitpoint_server import Level
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.persistence.recording import layout
from hitpoint_server.runtime.registry import Registry
from tests.api.wire import STEP, ZONE_AND_BALL, Site, ball, eventually, move, spawn
from tests.random_game import Game
from tests.recording.replaying import printed, replay
from tests.storage.forking import ForkedServer


@pytest.fixture
async def registry(tmp_path):
    registry = Registry(Limits(max_recording_bytes=2**21), recordings=tmp_path)
    async with registry.running():
        yield registry


async def finished(registry, game, folder):
    await registry.delete(game.runner)
    return folder / game.runner.recorder.name


@pytest.fixture
async def pond(registry, tmp_path):
    """P stands in Z for two ticks, and is away for two."""
    game = Game(0, 2)
    await game.join(await registry.create(LevelSpec(dimensions=2, clock="manual", record=True, actors=ZONE_AND_BALL)))
    await game.batch(STEP, STEP, move("P", 20, 5), STEP, STEP)
    return await finished(registry, game, tmp_path)


@pytest.mark.parametrize("seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(4, 100))])
async def test_random_play_gives_the_same_ticks_again_in_a_level_and_in_its_copy(registry, tmp_path, seed):
    game = Game(seed, 2 + seed % 2)
    original = await registry.create(game.spec(record=True))
    await game.join(original)
    await game.play(120)
    copy = await registry.create(LevelSpec(copy_of=original.id))
    first, events = await finished(registry, game, tmp_path), []
    await game.join(copy)
    await game.play(60)
    for ticks, file in [(original.tick, first), (copy.tick, await finished(registry, game, tmp_path))]:
        code, output = replay(file, "--tick", 10, "--around", 10)
        assert (code, output.splitlines()[-1]) == (0, f"{ticks} ticks replayed, and all match.")
        events += printed(output, "event")
    assert events


def test_a_killed_server_leaves_a_recording_that_shows_a_disputed_hit(tmp_path):
    with ForkedServer(recordings=tmp_path, store=f"sqlite:///{tmp_path}/levels.db") as server:
        site = Site(server, [ball("hero", (0, 0), owner="ann"), ball("orc", (9, 0))], id="..\\ é", record=True)
        file = tmp_path / site.get()["recording"]
        player, backend = site.stream(token=site.token("player", "ann")), site.stream(encoding="binary")
        orc = np.array([site.get("/actors/orc")["handle"]])
        backend.tick(spawn(ball("far", (50, 50))))
        backend.tick()
        player.run(move("hero", 4, 0))
        backend.run(
            MoveMany(orc, np.array([[5.5, 0.0]])), RaycastMany(np.eye(2)[:1] * 9, -np.eye(2)[:1], np.ones(1) * 9)
        )
        sent = backend.tick()["events"]
        site.call("DELETE", "/actors/far")
        site.step()
        eventually(lambda: "4 ticks" in replay(file)[1])
        site.call("DELETE", "/actors/hero")
        server.restart()
        site.step()
        second = tmp_path / site.get()["recording"]

    code, output = replay(file, "--tick", 3, "--around", 0, "--actor", "hero", "--actor", "orc")
    assert code == 0
    assert "4 ticks replayed, and all match. The recording is cut off" in output
    moved, packed, ray = (command for _, command in printed(output, "command"))
    assert (moved["position"], moved["player"], packed["actor"], packed["position"]) == ([4, 0], "ann", "orc", [5.5, 0])
    assert ray["result"] == {"actor": "orc", "distance": 2.5}
    assert printed(output, "event") == [(3, sent[0])]
    assert sent[0]["depth"] == 0.5
    assert [pose["position"] for _, pose in printed(output, "pose")] == [[4, 0], [5.5, 0]]
    assert replay(second)[1].endswith("1 tick replayed, and it matches.\n")


def test_an_actor_alone_gives_its_enters_and_exits(pond):
    events = printed(replay(pond, "--actor", "P")[1], "event")
    assert [(tick, event["type"]) for tick, event in events] == [(1, "enter"), (3, "exit")]
    output = replay(pond, "--actor", "Q")[1]
    assert not printed(output, "event")
    assert "Nothing in it fits" in output
    assert "Nothing in it fits" not in replay(pond, "--actor", "P")[1] + replay(pond)[1]


def test_a_changed_command_is_found_at_its_tick(pond):
    def moved_to(x):
        level = Level(2, actors=ZONE_AND_BALL)
        packed = np.frombuffer(level.move_packer.by_id(Move(actor="P", position=(x, 5))), np.uint8)
        command = {"op": "moves", "records": packed, "origins": [[None] * 3]}
        return layout.record(layout.Kind.COMMANDS, layout.payload_of({"origin": [None] * 3, "commands": [command]}))

    pond.write_bytes(pond.read_bytes().replace(moved_to(20.0), moved_to(6.0)))
    code, output = replay(pond)
    assert (code, output.splitlines()[-1]) == (1, "Tick 3 differs from the recording; those before it match.")


def test_a_damaged_file_says_where_and_what_matched_before(pond):
    pond.write_bytes(pond.read_bytes().replace(np.float64(20).tobytes(), np.float64(21).tobytes()))
    code, output = replay(pond)
    assert (code, "damaged at byte" in output, "The 2 ticks before that match" in output) == (2, True, True)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda _: b"", "it is empty"),
        (lambda _: b'{"dimensions": 2}', "isn't a Hitpoint recording"),
        (lambda good: good.replace(b"\r\n", b"\n"), "as text"),
        (lambda good: good[:10] + b"\11" + good[11:], "its format is 9"),
        (lambda good: good[:100], "nothing to replay"),
    ],
)
def test_a_file_that_cant_be_replayed_is_told_why(pond, change, said):
    pond.write_bytes(change(pond.read_bytes()))
    code, output = replay(pond)
    assert (code, said in output) == (2, True)


def test_a_bare_name_is_looked_for_in_the_folder_of_recordings(pond, monkeypatch):
    monkeypatch.setenv("HITPOINT_RECORDINGS", str(pond.parent))
    assert replay(pond.name)[0] == 0
    assert replay("nowhere.hpr") == (2, f"Can't replay {pond.parent / 'nowhere.hpr'}: No such file or directory.\n")


async def test_a_recording_ends_at_its_cap_and_the_level_goes_on(tmp_path):
    game, registry = Game(0, 2), Registry(Limits(max_recording_bytes=2**14), recordings=tmp_path)
    async with registry.running():
        await game.join(await registry.create(LevelSpec(dimensions=2, clock="manual", record=True)))
        await game.batch(*[STEP] * 1000)
        assert (game.runner.tick, game.runner.recorder.is_on) == (1000, False)
        with pytest.raises(HitpointError, match="max_recording_bytes"):
            await registry.create(LevelSpec(dimensions=2, record=True, actors=[ball(n, (n, 0)) for n in range(300)]))
    (file,) = tmp_path.iterdir()
    assert 2**14 - 200 < file.stat().st_size <= 2**14
    assert "all match. The recording ends there, at max_recording_bytes" in replay(file)[1]


async def test_a_folder_that_cant_be_written_refuses_new_recordings_and_ends_old_ones(registry, tmp_path, caplog):
    game, spec = Game(0, 2), LevelSpec(dimensions=2, clock="manual", record=True)
    await game.join(await registry.create(spec))
    tmp_path.rename(tmp_path.with_suffix(".moved"))
    tmp_path.touch()
    await game.batch(STEP, STEP)
    assert game.runner.tick == 2
    with pytest.raises(HitpointError) as refusal:
        await registry.create(spec)
    assert (refusal.value.status, refusal.value.code, len(list(registry))) == (503, "recording_failed", 1)
    await registry.delete(game.runner)
    assert "can't be written" in caplog.text
