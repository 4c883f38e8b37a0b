import json
import os
import shlex
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from hitpoint_server.cli import app, import_map
from tests.maps.helpers import EXAMPLES, object_layer, saved, tmx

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
