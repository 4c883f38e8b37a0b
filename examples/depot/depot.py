"""Starts a Hitpoint server, loads the map into it, serves the page, and runs one battle until Ctrl-C."""

import asyncio
import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
import uvicorn
from fastapi import FastAPI, Query
from fastapi.staticfiles import StaticFiles

from battle import PROFILES, Battle
from hitpoint_client import AsyncClient, AsyncLevel
from hitpoint_server.maps import import_map
from relay import start_relay

PUBLIC = Path(__file__).with_name("public")
LAGS = (100, 200)
"""Round trips that a player can choose to add, in milliseconds."""


def main(host: str = "127.0.0.1", port: int = 8801, bots: int = 3) -> None:
    """To play across a network, give this machine's address there as --host."""
    key = os.environ.get("HITPOINT_API_KEY") or secrets.token_urlsafe()  # Without one, every player is a backend.
    try:
        listener = socket.create_server((host, port))
    except OSError as error:
        sys.exit(f"Can't listen on {host}, port {port}: {error.strerror}. Try another --host or --port.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Either way, the server is stopped too.
    command = [sys.executable, "-m", "hitpoint_server", "serve", "--host", host, "--port", "0", "--store", "memory"]
    settings = os.environ | {"HITPOINT_API_KEY": key, "HITPOINT_LOG_LEVEL": "warning", "HITPOINT_RESUME_SECONDS": "3"}
    with (
        suppress(KeyboardInterrupt),
        subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            if not (server.stdout and (ready := re.search(r"http://\S+:(\d+)", server.stdout.readline()))):
                raise typer.Exit(1)  # The server has said why.
            asyncio.run(run_battle(ready[0], int(ready[1]), key, listener, bots))
        finally:
            server.terminate()


async def run_battle(url: str, server_port: int, key: str, listener: socket.socket, bots: int) -> None:
    actors = {actor.id: actor for actor in import_map(PUBLIC / "depot.gltf").spec.actors}
    for actor in actors.values():
        actor.static = actor.id not in ("Lift", "Door")
        actor.colliders[0].channel = "World" if actor.static else "Machine"
    host, port = listener.getsockname()
    ports = {lag: await start_relay(host, server_port, lag / 1000) for lag in LAGS}
    async with AsyncClient(url, key) as client:
        level = await client.create_level("depot", dimensions=3, profiles=PROFILES, actors=list(actors.values()))
        async with level.stream(stay_every=0, poses=True) as stream:
            battle = Battle(stream, actors["Door"].position, bots)
            site = uvicorn.Server(uvicorn.Config(lobby(level, battle, ports), log_level="warning"))
            serving = asyncio.create_task(site.serve([listener]))
            viewer = await level.token("viewer", expires_in=86400)
            print(f"Play at http://{host}:{port}\nWatch at {url}/viewer#token={viewer.token}", flush=True)
            async for tick in stream:
                if serving.done():
                    break
                await battle.play(tick)


def lobby(level: AsyncLevel, battle: Battle, lagged_ports: dict[int, int]) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.post("/play")
    async def play(name: Annotated[str, Query(min_length=1, max_length=16)], lag: int = 0) -> dict[str, str]:
        player = battle.admit(name)
        await battle.stream.flush()  # The page can predict its actor only once that is there.
        ticket = await level.token("player", player.id, expires_in=86400, predict=True)
        url = re.sub(r":\d+/", f":{lagged_ports[lag]}/", ticket.stream_url) if lag in LAGS else ticket.stream_url
        return {"id": player.id, "token": ticket.token, "stream_url": url}

    app.mount("/", StaticFiles(directory=PUBLIC, html=True))
    return app


if __name__ == "__main__":
    typer.run(main)
