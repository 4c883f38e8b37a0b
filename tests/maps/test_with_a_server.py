import subprocess
import sys

import pytest
from typer.testing import CliRunner

from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.cli import app
from hitpoint_server.cli.preload import Preload
from hitpoint_server.maps import MapError
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.registry import Registry
from tests.maps.helpers import EXAMPLES, saved, tile_layer, tmx
from tests.serving import ServerProcess, environment

KEY = "a-key-for-the-map-tests"
WRONG_CHANNEL = {"id": "a", "position": [0, 0], "colliders": [{"channel": "Nope", "shape": {"type": "point"}}]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    level_file = saved(tmp_path_factory.mktemp("levels") / "file.json", {"id": "lobby", "dimensions": 3})
    with ServerProcess(EXAMPLES / "caves.ldtk", EXAMPLES / "yard.gltf", level_file, api_key=KEY) as server:
        yield server


def import_dungeon(server, *flags, key=KEY):
    arguments = ["import", EXAMPLES / "dungeon.tmx", "--solid", "Walls=Wall", "--url", server.url, *flags]
    return CliRunner().invoke(app, list(map(str, arguments)), env={"HITPOINT_API_KEY": key})


def first_hit(server, level, origin, direction):
    ray = {"type": "raycast", "origin": origin, "direction": direction, "max_distance": 500}
    [hit] = server.http.post(f"/v1/levels/{level}/query", json=ray).json()["hits"]
    return hit["actor"], hit["channel"], pytest.approx(hit["distance"])


def test_the_server_starts_with_its_files_loaded(server):
    assert first_hit(server, "caves", [88, 0], [0, 1]) == ("Depths.Ground", "Default", 16)
    assert first_hit(server, "yard", [4, 2, 0.5], [0, -1, 0]) == ("Pond", "Water", 1.75)
    assert server.http.get("/v1/levels/lobby").json()["dimensions"] == 3


def test_a_level_file_is_accepted_as_it_is_and_its_walls_give_events(server, tmp_path):
    import_dungeon(server, "--output", tmp_path / "level.json")
    content, headers = (tmp_path / "level.json").read_bytes(), {"Content-Type": "application/json"}
    original = server.http.post("/v1/levels", content=content, headers=headers).json()["id"]
    hero = {
        "id": "hero",
        "position": [18, 40],
        "colliders": [{"channel": "Player", "shape": {"type": "circle", "radius": 4}}],
    }
    server.http.post("/v1/levels", json={"id": "match", "copy_of": original, "clock": "manual", "actors": [hero]})
    [event] = server.http.post("/v1/levels/match/step").json()["events"]
    assert ({event["a"]["actor"], event["b"]["actor"]}, event["depth"]) == ({"hero", "Walls"}, pytest.approx(2))


def test_a_level_is_created_on_a_server_once(server, tmp_path):
    assert import_dungeon(server, "--level", "donjon é").exit_code == 0
    assert first_hit(server, "donjon é", [40, 24], [1, 0]) == ("Walls", "Wall", 72)
    again = import_dungeon(server, "--level", "donjon é", "--output", tmp_path / "level.json")
    assert (again.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "give --level another id" in again.stderr


def test_no_level_is_created_when_the_file_cant_be_written(server, tmp_path):
    assert import_dungeon(server, "--level", "half", "--output", tmp_path / "gone" / "level.json").exit_code == 1
    assert server.http.get("/v1/levels/half").status_code == 404


def test_a_missing_key_is_asked_for(server):
    assert "set HITPOINT_API_KEY" in import_dungeon(server, "--level", "locked", key=None).stderr


def test_a_server_whose_file_cant_become_a_level_says_why_and_stops(tmp_path):
    path = saved(tmp_path / "bad.json", {"dimensions": 2, "actors": [WRONG_CHANNEL]})
    command, settings = [sys.executable, "-m", "hitpoint_server", "serve", path], environment(port=0, store="memory")
    ran = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=200)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.splitlines()[-1].startswith(f"Can't load {path}: actors[0].colliders[0].channel")
    assert "Traceback" not in ran.stderr


def test_a_map_that_needs_flags_points_to_the_import_command(tmp_path):
    with pytest.raises(MapError, match="run `hitpoint import --output`"):
        Preload([saved(tmp_path / "map.tmx", tmx(tile_layer([[1]])))], Limits(), replace=False)


def test_two_files_cant_share_an_id(tmp_path):
    with pytest.raises(MapError, match='would both be the level "yard"'):
        Preload([EXAMPLES / "yard.gltf", saved(tmp_path / "yard.json", {"dimensions": 2})], Limits(), replace=False)


@pytest.fixture
async def registry():
    registry = Registry(Limits())
    async with registry.running():
        await registry.create(LevelSpec(id="yard", dimensions=2))
        yield registry


@pytest.mark.parametrize(("replace", "actors", "warning"), [(False, 0, "is kept"), (True, 3, "is replaced")])
async def test_a_level_that_is_there_is_replaced_only_when_asked(registry, caplog, replace, actors, warning):
    await Preload([EXAMPLES / "yard.gltf"], Limits(), replace=replace).create_levels(registry)
    assert registry.find("yard").counts["actors"] == actors
    assert warning in caplog.text


@pytest.mark.parametrize("fault", [{"dimensions": 2, "actors": [WRONG_CHANNEL]}, {"copy_of": "yard"}])
async def test_a_faulty_file_doesnt_cost_the_level_that_it_would_replace(registry, tmp_path, fault):
    with pytest.raises(MapError):
        await Preload([saved(tmp_path / "yard.json", fault)], Limits(), replace=True).create_levels(registry)
    assert registry.find("yard") is not None


def test_a_restart_keeps_changes_to_a_stored_level_until_it_is_told_to_replace(tmp_path):
    with ServerProcess(EXAMPLES / "yard.gltf", store=f"sqlite:///{tmp_path / 'levels.db'}") as server:
        assert server.http.delete("/v1/levels/yard/actors/Awning").status_code == 204
        server.restart()
        assert first_hit(server, "yard", [0.5, 5, 0], [0, -1, 0]) == ("Floor", "Default", 5)
        assert "the stored level is kept" in server.log
        server.arguments += ("--replace",)
        server.restart()
        assert first_hit(server, "yard", [0.5, 5, 0], [0, -1, 0]) == ("Awning", "Default", 2)
