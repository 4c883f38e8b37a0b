"""One server's levels."""

from collections.abc import AsyncIterator, Iterable, Mapping
from typing import Any, Literal, Self

from hitpoint_client.arguments import Fields, Named, built, id_of
from hitpoint_client.asynchronous.level import AsyncLevel
from hitpoint_client.asynchronous.routes import AsyncRoutes
from hitpoint_protocol.actors import Actor
from hitpoint_protocol.levels import LevelInfo, LevelSpec
from hitpoint_protocol.profiles import Profile


class AsyncClient:
    def __init__(self, url: str = "http://127.0.0.1:8700", token: str | None = None, *, timeout: float = 30.0) -> None:
        """`token` is the API key, or a player's or a viewer's token. `timeout` is in seconds, for each request."""
        self._routes = AsyncRoutes(url, token, timeout)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._routes.close()

    async def create_level(
        self,
        id: str | int | None = None,
        *,
        dimensions: Literal[2, 3] | None = None,
        profiles: Mapping[str, Profile | Fields] | None = None,
        actors: Iterable[Actor | Fields] | None = None,
        copy_of: Named | None = None,
        **settings: Any,
    ) -> AsyncLevel:
        """`settings` are the rest of what creates a level: `tick_rate`, `clock`, `exit_margin` and so on."""
        original = None if copy_of is None else id_of(copy_of)
        spec = built(
            LevelSpec, id=id, dimensions=dimensions, profiles=profiles, actors=actors, copy_of=original, **settings
        )
        # A default that was sent would override the original's setting.
        body = spec.model_dump(mode="json", include=spec.model_fields_set, exclude_none=True)
        return self.level((await self._routes.call("POST", "/levels", body))["id"])

    def level(self, id: Named) -> AsyncLevel:
        """A level that is already there. This makes no request."""
        return AsyncLevel(self._routes, id_of(id))

    def levels(self) -> AsyncIterator[LevelInfo]:
        return self._routes.pages(LevelInfo, "/levels")
