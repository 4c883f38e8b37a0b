import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from hitpoint_server.cli import app


def test_the_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    ran = CliRunner().invoke(app, ["--version"])
    assert (ran.exit_code, ran.output) == (0, f"Hitpoint {project['version']}\n")


@pytest.mark.parametrize("command", ["", "serve", "demo", "import", "replay", "bench", "cluster drain"])
def test_the_short_flag_gives_help(command):
    ran = CliRunner().invoke(app, [*command.split(), "-h"])
    assert (ran.exit_code, "Usage" in ran.output) == (0, True)
