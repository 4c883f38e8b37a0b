"""Runs `hitpoint replay`, and reads what it prints."""

import json

from typer.testing import CliRunner

from hitpoint_server.cli import app


def replay(*arguments):
    ran = CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)
    return ran.exit_code, ran.output


def printed(output, kind):
    lines = (line.split(" ", 2) for line in output.splitlines())
    return [(int(tick), json.loads(text)) for tick, what, text in lines if what == kind]
