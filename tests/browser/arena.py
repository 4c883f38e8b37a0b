"""The example games, started as their pages in the docs say."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from hitpoint_client import Client, ConnectionFailed
from tests.serving import environment

KEY = "the-arena-tests-own-key"


def arena(bots, stop=signal.SIGINT):
    return example("arena/main.py", "arena", bots, stop)


@contextmanager
def example(script, level, bots, stop=signal.SIGINT):
    """Gives the game's address, and its level as a backend has it."""
    command = [sys.executable, Path(__file__).parents[2] / "examples" / script, "--port=0", f"--bots={bots}"]
    with subprocess.Popen(command, env=environment(api_key=KEY), stdout=subprocess.PIPE, text=True) as game:
        try:
            page, server = (re.search(r"http://[\d.:]+", game.stdout.readline())[0] for _ in range(2))
            with Client(server, KEY) as client:
                yield page, client.level(level)
        finally:
            game.send_signal(stop)
    assert game.returncode == 0
    with pytest.raises(ConnectionFailed), Client(server, KEY) as client:
        client.level(level).info()
