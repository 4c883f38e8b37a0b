"""Serves the page, and lets players in. From then on they talk only to Hitpoint."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import FastAPI, Query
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


def lobby(level: AsyncLevel, match: Match, walls: list[Actor]) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.post("/play")
    async def play(name: Annotated[str, Query(min_length=1, max_length=16)]) -> dict[str, Any]:
        player = match.admit(name)
        await match.stream.flush()  # The page can predict its actor only once that is there.
        # The token lets its holder send inputs for the actors whose `owner` is this id, and predict them.
        ticket = await level.token("player", player.id, expires_in=86400, predict=True)
        return {"id": player.id, "rules": RULES, "walls": [wall.to_json() for wall in walls]} | ticket.to_json()

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("public"), html=True))
    return app
