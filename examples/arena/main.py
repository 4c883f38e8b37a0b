"""Starts a Hitpoint server, loads the map into it, and runs one match until Ctrl-C."""

import asyncio
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import typer
import uvicorn

from bots import Bot
from hitpoint_client import Actor, AsyncClient
from hitpoint_server.maps import import_map
from lobby import lobby
from rules import PROFILES, TICK_RATE, Match

MAP = Path(__file__).with_name("arena.tmx")


def main(host: str = "127.0.0.1", port: int = 8800, bots: int = 3) -> None:
    """To play across a network, give this machine's address there as --host."""
    # Without a key, every player would be a backend.
    key = os.environ.get("HITPOINT_API_KEY") or secrets.token_urlsafe()
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        sys.exit(f"Can't listen on {host}, port {port}: {error.strerror}. Try another --host or --port.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Either way, the server is stopped too.
    with suppress(KeyboardInterrupt), listener, hitpoint_server(host, key) as url:
        asyncio.run(run_match(url, key, listener, bots))


@contextmanager
def hitpoint_server(host: str, key: str) -> Iterator[str]:
    command = [sys.executable, "-m", "hitpoint_server", "serve", "--host", host, "--port", "0", "--store", "memory"]
    settings = os.environ | {"HITPOINT_API_KEY": key, "HITPOINT_LOG_LEVEL": "warning", "HITPOINT_RESUME_SECONDS": "3"}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not (server.stdout and (ready := re.search(r"http://\S+", server.stdout.readline()))):
                raise typer.Exit(1)  # The server has said why.
            yield ready[0]
        finally:
            server.terminate()


async def run_match(url: str, key: str, listener: socket.socket, bot_count: int) -> None:
    drawn = import_map(MAP, solid=["Walls=Wall"], layers=["Cover=Wall", "Markers=Marker"]).spec.actors
    walls = [actor for actor in drawn if actor.colliders[0].channel == "Wall"]
    markers = [(class_of(actor), actor.position) for actor in drawn if actor.colliders[0].channel == "Marker"]

    async with AsyncClient(url, key) as client:
        level = await client.create_level("arena", dimensions=2, tick_rate=TICK_RATE, profiles=PROFILES, actors=walls)
        async with level.stream(subscription="rules", stay_every=0, poses=True) as stream:
            match = Match(stream, markers)
            bots = [Bot(match, number) for number in range(bot_count)]
            site = uvicorn.Server(uvicorn.Config(lobby(level, match, walls), log_level="warning"))
            serving = asyncio.create_task(site.serve([listener]))
            viewer = await level.token("viewer", expires_in=86400)
            host, port = listener.getsockname()
            print(f"Play at http://{host}:{port}\nWatch at {url}/viewer#token={viewer.token}", flush=True)
            async for tick in stream:
                if serving.done():
                    break
                await match.play(tick)
                for bot in bots:
                    await bot.play(tick)


def class_of(actor: Actor) -> str:
    """What Tiled shows as an object's class."""
    assert isinstance(actor.data, dict)
    return str(actor.data["class"])


if __name__ == "__main__":
    typer.run(main)
