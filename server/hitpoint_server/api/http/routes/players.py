"""The players who are connected to a level."""

from typing import Annotated

from fastapi import Path, Query, Response

from hitpoint_protocol.messages_rest import Page, PlayerInfo
from hitpoint_protocol.values import Id
from hitpoint_server.api.http.routes.paging import Paging, first_page, page
from hitpoint_server.api.http.routing import OpenLevel, answer, open_to, router
from hitpoint_server.level import Level
from hitpoint_server.runtime.permissions import Right

routes = router("/v1/levels/{level}/players", "players")


@routes.get("", response_model=Page[PlayerInfo])
@open_to(Right.READ)
async def list_players(runner: OpenLevel, paging: Annotated[Paging, Query()]) -> Response:
    """Those who have a stream, even one that waits to be resumed, in order of subject."""

    def listed(_: Level) -> bytes:
        remaining = (subject for subject in runner.presence.round_trips if subject > (paging.cursor or ""))
        subjects, cursor = first_page(remaining, str, paging.limit)
        return page(list(map(runner.presence.describe, subjects)), cursor)

    return answer(await runner.read(listed))


@routes.delete("/{subject}", status_code=204)
async def remove_player(runner: OpenLevel, subject: Annotated[Id, Path(examples=["ann"])]) -> None:
    """Closes its streams, and ends every token minted for it so far. It needn't be connected. Its actors stay."""
    await runner.revoke(subject)
