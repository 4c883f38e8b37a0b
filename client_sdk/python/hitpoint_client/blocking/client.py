# Written by write_blocking.py from asynchronous/client.py. Edit that file and run `make format`.
"""One server's levels."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Self

from hitpoint_client.arguments import Fields, Named, built, id_of
from hitpoint_client.blocking.level import Level
from hitpoint_client.blocking.routes import Routes
from hitpoint_protocol.actors import Actor
from hitpoint_protocol.levels import LevelInfo, LevelSpec
from hitpoint_protocol.profiles import Profile


class Client:
    def __init__(self, url: str = "http://127.0.0.1:8700", token: str | None = None, *, timeout: float = 30.0) -> None:
        """`token` is the API key, or a player's or a viewer's token. `timeout` is in seconds, for each request."""
        self._routes = Routes(url, token, timeout)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._routes.close()

    def create_level(
        self,
        id: str | int | None = None,
        *,
        dimensions: Literal[2, 3] | None = None,
        profiles: Mapping[str, Profile | Fields] | None = None,
        actors: Iterable[Actor | Fields] | None = None,
        copy_of: Named | None = None,
        **settings: Any,
    ) -> Level:
        """`settings` are the rest of what creates a level: `tick_rate`, `clock`, `exit_margin` and so on."""
        original = None if copy_of is None else id_of(copy_of)
        spec = built(
            LevelSpec, id=id, dimensions=dimensions, profiles=profiles, actors=actors, copy_of=original, **settings
        )
        # A default that was sent would override the original's setting.
        body = spec.model_dump(mode="json", include=spec.model_fields_set, exclude_none=True)
        return self.level((self._routes.call("POST", "/levels", body))["id"])

    def level(self, id: Named) -> Level:
        """A level that is already there. This makes no request."""
        return Level(self._routes, id_of(id))

    def levels(self) -> Iterator[LevelInfo]:
        return self._routes.pages(LevelInfo, "/levels")
