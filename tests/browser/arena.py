"""The arena example, started as its page in the docs says."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from hitpoint_client import Client
from tests.serving import environment

KEY = "the-arena-tests-own-key"


@contextmanager
def arena(bots):
    """Gives the game's address, and its level as a backend has it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, Path(__file__).parents[2] / "examples/arena/main.py", f"--port={port}", f"--bots={bots}"]
    with subprocess.Popen(command, env=environment(api_key=KEY), stdout=subprocess.PIPE, text=True) as game:
        try:
            page, server = (re.search(r"http://[\d.:]+", game.stdout.readline())[0] for _ in range(2))
            with Client(server, KEY) as client:
                yield page, client.level("arena")
        finally:
            game.send_signal(signal.SIGINT)
    assert game.returncode == 0
