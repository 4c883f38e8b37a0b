"""Serves the page, lets players in, and tells them the score. Their inputs go straight to Hitpoint."""

import asyncio
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, Query, WebSocket, WebSocketDisconnect
from fastapi.staticfiles import StaticFiles

from hitpoint_client import Actor, AsyncLevel
from rules import FULL_CHARGE, FULL_HEALTH, RADIUS, RELOAD, SIGHT, Match

RULES = {
    "radius": RADIUS,
    "sight": SIGHT,
    "reload": RELOAD,
    "health": FULL_HEALTH,
    "charge": FULL_CHARGE,
}
SECONDS_BETWEEN_SCORES = 0.05


def lobby(level: AsyncLevel, match: Match, walls: list[Actor]) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.websocket("/play")
    async def play(socket: WebSocket, name: Annotated[str, Query(min_length=1, max_length=16)]) -> None:
        """A player is in the match for as long as this socket is open."""
        await socket.accept()
        player = match.join(name)
        try:
            await match.stream.flush()  # The page can predict its actor only once that is there.
            # The token lets its holder send inputs for the actors whose `owner` is this id, and predict them.
            ticket = await level.token("player", player.id, expires_in=86400, predict=True)
            welcome = {"id": player.id, "rules": RULES, "walls": [wall.to_json() for wall in walls]}
            with suppress(WebSocketDisconnect):
                await socket.send_json(welcome | ticket.to_json())
                while True:
                    await socket.send_json([asdict(each) for each in match.players.values()])
                    await asyncio.sleep(SECONDS_BETWEEN_SCORES)
        finally:
            match.leave(player)

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("public"), html=True))
    return app
