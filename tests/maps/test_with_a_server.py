import shutil
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.cli import app
from hitpoint_server.cli.preload import Preload, fingerprint_folder
from hitpoint_server.maps import MapError
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.registry import Registry
from hitpoint_server.storage import open_store
from tests.maps.helpers import EXAMPLES, ray, saved, tile_layer, tileset, tmx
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


def wall_at(path, column):
    """A map whose wall is drawn on its tile, in a file of its own."""
    saved(path.with_suffix(".tsx"), tileset('<object width="16" height="16"/>'))
    source = f'<tileset firstgid="1" source="{path.stem}.tsx"/>'
    return saved(path, tmx(source + tile_layer([[0] * column + [1]])))


def test_an_edited_map_is_served_at_the_next_start_unless_the_level_changed_too(tmp_path):
    path, store = wall_at(tmp_path / "map.tmx", 1), f"sqlite:///{tmp_path / 'levels.db'}"
    with ServerProcess(path, store=store) as server:
        wall_at(path, 2)
        server.restart()
        assert first_hit(server, "map", [0, 8], [1, 0]) == ("Ground", "Default", 32)
        assert server.http.patch("/v1/levels/map/actors/Ground", json={"position": [5, 0]}).status_code == 200
        server.stop()

        wall_at(path, 3)
        command, settings = [sys.executable, "-m", "hitpoint_server", "serve", path], environment(port=0, store=store)
        ran = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=200)
        assert (ran.returncode, ran.stdout) == (2, "")
        assert all(flag in ran.stderr.splitlines()[-1] for flag in ("--replace", "--keep"))

        for flag, distance in (("--keep", 37), ("--replace", 48)):
            server.arguments = (path, flag)
            server.restart()
            assert first_hit(server, "map", [0, 8], [1, 0]) == ("Ground", "Default", distance)


@pytest.fixture
def start(tmp_path):
    """Starts on one SQLite store with these files, makes a change if one is given, and gives the levels."""
    store = f"sqlite:///{tmp_path / 'levels.db'}"

    async def start(*files, change=None):
        registry = Registry(Limits(), open_store(store))
        async with registry.running():
            await Preload(files, Limits(), replace=False, folder=fingerprint_folder(store)).create_levels(registry)
            if change is not None:
                await registry.delete(registry.find(change.id))
                await registry.create(change)
            return {runner.id: await runner.read(lambda level: level) for runner in registry}

    return start


async def test_an_edit_of_a_tileset_counts_as_an_edit_of_the_map(tmp_path, start):
    await start(path := wall_at(tmp_path / "map.tmx", 1))
    saved(tmp_path / "map.tsx", tileset('<object x="4" width="8" height="16"/>'))
    assert ray((await start(path))["map"], [0, 8], [1, 0]) == 20


async def test_turned_shapes_dont_count_as_changed_by_being_stored(tmp_path, start):
    turns = np.random.default_rng(3).normal(size=(300, 4)).tolist()
    shape = {"type": "box", "size": [1, 2, 3]}
    actors = [
        {"id": f"a{n}", "position": [9 * n, 0, 0], "rotation": turn, "colliders": [{"shape": shape, "rotation": turn}]}
        for n, turn in enumerate(turns)
    ]
    await start(path := saved(tmp_path / "yard.json", {"dimensions": 3, "actors": actors}))
    await start(path)
    saved(path, {"dimensions": 3, "actors": actors[:7]})
    assert (await start(path))["yard"].counts()["actors"] == 7


async def test_a_level_that_was_made_another_way_is_never_replaced_unasked(tmp_path, start, caplog):
    await start(path := wall_at(tmp_path / "map.tmx", 1), change=LevelSpec(id="map", dimensions=3))
    assert (await start(wall_at(path, 2)))["map"].dimensions == 3
    assert "--replace loads it" in caplog.text


async def test_a_stored_level_that_equals_its_file_follows_later_edits(tmp_path, start):
    await start(path := wall_at(tmp_path / "map.tmx", 1))
    shutil.rmtree(tmp_path / "levels.db.maps")
    await start(path)
    assert ray((await start(wall_at(path, 2)))["map"], [0, 8], [1, 0]) == 32
