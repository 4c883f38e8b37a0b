"""One actor's routes."""

from collections.abc import AsyncIterator, Awaitable
from typing import Any

from hitpoint_client.arguments import Fields, checked, segment
from hitpoint_client.asynchronous.routes import AsyncRoutes
from hitpoint_client.querying import ActorQueries, query_json
from hitpoint_protocol.actors import ActorInfo, ActorPatch, Collider, ColliderInfo, ColliderPatch
from hitpoint_protocol.events import Contact
from hitpoint_protocol.queries import Filter, QueryResult


class AsyncLevelActor(ActorQueries[Awaitable[QueryResult]]):
    """Stands for an actor in a level, and is accepted wherever its id is."""

    def __init__(self, routes: AsyncRoutes, level_path: str, id: str, info: ActorInfo | None = None) -> None:
        self.id = id
        self.colliders = None if info is None else info.colliders
        """As they were last read or written through this object, if they have been."""
        self._routes, self._level_path = routes, level_path
        self._path = f"{level_path}/actors/{segment(id)}"

    def __repr__(self) -> str:
        return f"<actor {self.id!r}>"

    async def info(self) -> ActorInfo:
        return self._seen(await self._routes.call("GET", self._path))

    async def update(self, **changes: Any) -> ActorInfo:
        """Changes the given fields. A new `position` places it as a teleport does."""
        return self._seen(await self._routes.call("PATCH", self._path, checked(ActorPatch, changes).to_json()))

    async def remove(self) -> None:
        await self._routes.call("DELETE", self._path)

    async def collider(self, name: str = "body") -> ColliderInfo:
        return ColliderInfo.model_validate(await self._call_collider("GET", name))

    async def set_collider(self, collider: Collider | Fields) -> ColliderInfo:
        """Adds the collider, or replaces the one of its name."""
        whole = checked(Collider, collider)
        return ColliderInfo.model_validate(await self._call_collider("PUT", whole.name, whole.to_json()))

    async def update_collider(self, name: str = "body", **changes: Any) -> ColliderInfo:
        patch = checked(ColliderPatch, changes).to_json()
        return ColliderInfo.model_validate(await self._call_collider("PATCH", name, patch))

    async def remove_collider(self, name: str) -> None:
        await self._call_collider("DELETE", name)

    def contacts(self) -> AsyncIterator[Contact]:
        """The pairs that it was in at the last tick."""
        return self._routes.pages(Contact, f"{self._level_path}/contacts", actor=self.id)

    async def query(self, query: Filter | Fields) -> QueryResult:
        return QueryResult.model_validate(
            await self._routes.call("POST", f"{self._level_path}/query", query_json(query))
        )

    def _seen(self, answer: Any) -> ActorInfo:
        info = ActorInfo.model_validate(answer)
        self.colliders = info.colliders
        return info

    async def _call_collider(self, method: str, name: str, body: Any = None) -> Any:
        if method != "GET":
            self.colliders = None
        return await self._routes.call(method, f"{self._path}/colliders/{segment(name)}", body)
