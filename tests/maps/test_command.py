import json
import os
import shlex
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from hitpoint_server import Level
from hitpoint_server.cli import app, import_map
from tests.maps.helpers import EXAMPLES, object_layer, ray, saved, tmx

DUNGEON = EXAMPLES / "dungeon.tmx"


def run(*arguments, **environment):
    return CliRunner().invoke(app, ["import", *map(str, arguments)], env=environment)


@pytest.mark.parametrize("page", ["tiled", "ldtk", "3d"])
def test_each_editors_page_shows_what_its_command_prints(tmp_path, monkeypatch, page):
    blocks = (EXAMPLES.parents[1] / "docs" / "maps" / f"{page}.md").read_text("utf-8").split("```")
    _, _, _, file, *flags = shlex.split(blocks[1])
    monkeypatch.chdir(tmp_path)
    assert run(EXAMPLES.parents[1] / file, *flags).stdout == blocks[3].removeprefix("text\n")
    assert [path.name for path in tmp_path.iterdir()] == flags[-1:]


def test_with_nowhere_to_put_the_level_it_says_that_nothing_was_saved():
    result = run(DUNGEON)
    assert result.exit_code == 0
    assert "Nothing was saved" in result.stdout


def test_a_failed_import_is_one_line_and_leaves_the_earlier_file(tmp_path):
    output = saved(tmp_path / "level.json", "earlier")
    result = run(DUNGEON, "--layer", "Roof", "--output", output)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_no_file_is_left_when_the_server_cant_be_reached(tmp_path):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        result = run(DUNGEON, "--level", "dungeon", "--url", url, "--output", tmp_path / "level.json")
    assert f"no answer from a server at {url}" in result.stderr
    assert not list(tmp_path.iterdir())


def test_the_map_itself_is_never_overwritten(tmp_path):
    document = {"tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [{}]}]}
    path = saved(tmp_path / "map.json", document)
    assert "is the map itself" in run(path, "--output", path).stderr
    assert json.loads(path.read_bytes()) == document


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--output", "no/such/folder.json"], "can't write"),
        (["--output", "."], "is a folder"),
        (["--values", "1"], "--values is for LDtk projects"),
        (["--values", "rock"], "whole numbers"),
        (["--solid", "Walls=a/b"], "can't name a channel"),
        (["--layer", "Roof*"], 'there is no layer "Roof*"'),
        (["--channel", "Ramp"], "needs a class or a value and a channel"),
        (["--channel", "Rmp=Wall"], 'no class or value "Rmp"; there are: "Ramp", "Shop", "Trap"'),
        (["--channel", "Ramp=A", "--channel", "Ramp=B"], "twice"),
        (["--solid-if", "colides"], 'nothing has the property "colides"'),
        (["--blocks", "Wal"], 'there is no channel "Wal"'),
        (["--scale", "0"], "give a number above 0"),
        (["--scale", "nan"], "give a number above 0"),
        (["--scale", "1/0"], "give a number or a fraction"),
        (["--scale", "1e7"], "wider than max_size"),
        (["--project", "gone.tiled-project"], "can't read gone.tiled-project"),
        (["--height", "5"], "--height is for heightmaps"),
        (["--all-meshes"], "--all-meshes is for 3D scenes"),
        (["--root", "nowhere"], "is not a folder"),
    ],
)
def test_a_wrong_flag_is_refused_by_name(tmp_path, monkeypatch, flags, cause):
    monkeypatch.chdir(tmp_path)
    result = run(DUNGEON, *flags)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_limits_are_read_from_the_servers_variables(tmp_path):
    assert "past max_colliders, 2" in run(DUNGEON, HITPOINT_MAX_COLLIDERS="2").stderr
    assert "HITPOINT_MAX_COLLIDERS: " in run(DUNGEON, HITPOINT_MAX_COLLIDERS="many").stderr
    written = run(DUNGEON, "--output", tmp_path / "level.json", HITPOINT_MAX_REQUEST_BYTES="1024")
    assert "past a server's max_request_bytes" in written.stdout


def test_a_slow_import_shows_its_progress(monkeypatch):
    monkeypatch.setattr(import_map, "_SECONDS_BETWEEN_LOG_LINES", 0)
    assert 'Layer 2 of 3: "Ramps"\n' in run(DUNGEON).stderr


def test_names_that_the_console_cant_show_are_escaped(tmp_path):
    path = saved(tmp_path / "map.tmx", tmx(object_layer("<object/>", "壁")))
    command = [sys.executable, "-m", "hitpoint_server", "import", path]
    assert rb'"\u58c1": took' in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})


def level_from(tmp_path, *arguments):
    result = run(*arguments, "--output", tmp_path / "level.json")
    assert result.exit_code == 0, result.stderr
    return Level.from_spec(json.loads((tmp_path / "level.json").read_bytes()))


@pytest.mark.parametrize(
    ("blocks", "stops"),
    [
        ([], {"Player": 200, "Monster": 200}),
        (["Wall"], {"Player": 110, "Monster": 110}),
        (["Player"], {"Player": 110, "Monster": 200}),
        (["Wall", "Monster"], {"Player": 200, "Monster": 110}),
    ],
)
def test_one_command_gives_walls_that_stop_moves(tmp_path, blocks, stops):
    """The far wall starts at x = 112."""
    flags = [word for channel in blocks for word in ("--blocks", channel)]
    level = level_from(tmp_path, DUNGEON, "--solid", "Walls=Wall", *flags)
    for channel, stop in stops.items():
        collider = {"channel": channel, "shape": {"type": "circle", "radius": 2}}
        level.spawn([{"id": channel, "position": [60, 24], "colliders": [collider]}])
        level.move(channel, [200, 24])
        assert level.actor(channel).position[0] == pytest.approx(stop, abs=0.01)


def test_only_the_named_channel_blocks(tmp_path):
    level = level_from(tmp_path, DUNGEON, "--solid", "Walls=Wall", "--layer", "Zones", "--blocks", "Wall")
    assert level.profile("Player").blocked_by == ["Wall"]


@pytest.mark.parametrize("factor", ["1/16", "0.0625"])
def test_scale_turns_pixels_into_the_games_units(tmp_path, factor):
    level = level_from(tmp_path, DUNGEON, "--solid", "Walls", "--layer", "*", "--scale", factor)
    assert ray(level, [3, 1.5], [1, 0]) == pytest.approx(112 / 16 - 3)
    assert ray(level, [3, 1.5], [-1, 0]) == pytest.approx(3 - 44 / 16)
    assert ray(level, [6.5, 1.5], [0, 1]) == pytest.approx(2)


def test_scale_applies_to_a_3d_scene(tmp_path):
    assert ray(level_from(tmp_path, EXAMPLES / "yard.gltf", "--scale", "100"), [400, 200, 50], [0, -1, 0]) == 175
