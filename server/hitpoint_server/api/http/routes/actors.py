"""Actors and their colliders."""

from typing import Annotated, Any

from fastapi import Path, Query, Response
from pydantic import Field

from hitpoint_protocol.actors import ActorInfo, ActorPatch, Collider, ColliderInfo, ColliderPatch
from hitpoint_protocol.commands import Despawn, Update
from hitpoint_protocol.errors import InvalidInput, quoted
from hitpoint_protocol.messages_rest import Page
from hitpoint_protocol.values import Id
from hitpoint_server.api.http.routes.examples import BODY, HERO, ORC, example
from hitpoint_server.api.http.routes.paging import Paging, page
from hitpoint_server.api.http.routing import OpenLevel, answer, commit, open_to, router
from hitpoint_server.api.large_documents import deferring_gc
from hitpoint_server.api.parsing import Actors
from hitpoint_server.level import Level
from hitpoint_server.level.edits import AddActors, PutCollider, RemoveCollider
from hitpoint_server.runtime.permissions import Right
from hitpoint_server.runtime.replication.documents import to_json_in_steps
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import LONG, cost_of, perform

routes = router("/v1/levels/{level}/actors", "actors")

ActorId = Annotated[Id, Path(examples=["hero"])]
ColliderName = Annotated[Id, Path(examples=["body"])]


_DESCRIBED_AT_ONCE = 500
_LARGE_ACTOR = 5000
_ACTOR_DEFAULTS, _COLLIDER_DEFAULTS = (
    {
        name: default
        for name, field in kind.model_fields.items()
        if not field.is_required() and (default := field.get_default(call_default_factory=True)) is not None
    }
    for kind in (ActorInfo, ColliderInfo)
)


class ActorPaging(Paging):
    group: str | None = Field(default=None, description="Only actors with a collider in this group: a name or an order")


async def _described(description: Any, status: int = 200) -> Response:
    """Any actor may hold a mesh of millions of triangles, so it is encoded off the loop, outside the level's lock."""
    return answer(await perform(lambda: to_json_in_steps(description), LONG), status)


def _with_storage(runner: Runner, actor: ActorInfo) -> ActorInfo:
    """Under the level's lock."""
    actor.stored = runner.persistence.holds(actor.handle)
    return actor


def _described_in_runs(level: Level, added: Json) -> list[list[Json]]:
    """Under the level's lock, so all that can wait is left to `_listed`."""
    handles = added["handles"]
    runs = (handles[start : start + _DESCRIBED_AT_ONCE] for start in range(0, len(handles), _DESCRIBED_AT_ONCE))
    return [level.describe_actors(run, arrays=True, in_full=True) for run in runs]


def _listed(runs: list[list[Json]], stored: bool) -> bytes:
    """As a list of `ActorInfo`s would be, in a fifth of the time."""
    texts, defaults = [], _ACTOR_DEFAULTS | {"stored": stored}
    for actors in runs:
        for actor in actors:
            actor["colliders"] = [_COLLIDER_DEFAULTS | collider for collider in actor["colliders"]]
        texts.append(to_json_in_steps([defaults | actor for actor in actors])[1:-1])
        actors.clear()  # Freeing them all at once would hold up every level.
    return b"[%b]" % b",".join(texts)


def _read_actor(runner: Runner, level: Level, actor: str) -> tuple[list[list[Json]], bool]:
    """Under the level's lock: what `_listed` takes."""
    handle = level.handle_of(actor)
    return _described_in_runs(level, {"handles": [handle]}), runner.persistence.holds(handle)


async def _one_actor(read: tuple[list[list[Json]], bool], status: int = 200) -> Response:
    return answer(await perform(lambda: _listed(*read)[1:-1], LONG), status)


@routes.post("", status_code=201, response_model=ActorInfo | list[ActorInfo])
async def add_actors(runner: OpenLevel, body: Annotated[Actors, example(HERO, [ORC])]) -> Response:
    """One actor, or a list of which all are added or none."""
    if not isinstance(body, list):
        edit = AddActors(actors=[body], listed=False)
        return await _one_actor(
            await commit(runner, edit, reply=lambda level, _: _read_actor(runner, level, body.id)), 201
        )
    runs = await commit(runner, AddActors(actors=body), reply=_described_in_runs)
    return answer(await perform(lambda: _listed(runs, runner.persistence.stored), cost_of(body)), 201)


@routes.get("", response_model=Page[ActorInfo])
@open_to(Right.READ)
async def list_actors(runner: OpenLevel, paging: Annotated[ActorPaging, Query()]) -> Response:
    (after,), seconds = paging.after(), 5e-5 * min(paging.limit, runner.counts["actors"])

    def listed(level: Level) -> tuple[list[ActorInfo], int | None]:
        actors, last = level.actors(paging.group, after, paging.limit)
        return [_with_storage(runner, actor) for actor in actors], last

    actors, last = await runner.read(listed, seconds)
    items = await perform(lambda: to_json_in_steps(actors), LONG)
    return answer(page(items, None if last is None else str(last)))


@routes.get("/{actor}", response_model=ActorInfo)
@open_to(Right.READ)
async def get_actor(runner: OpenLevel, actor: ActorId) -> Response:
    async with deferring_gc(runner.size_of(actor) > _LARGE_ACTOR):
        return await _one_actor(await runner.read(lambda level: _read_actor(runner, level, actor)))


@routes.patch("/{actor}", response_model=ActorInfo)
async def update_actor(
    runner: OpenLevel, actor: ActorId, body: Annotated[ActorPatch, example({"data": {"health": 90}})]
) -> Response:
    edit = Update(actor=actor, set=body)
    async with deferring_gc(runner.size_of(actor) > _LARGE_ACTOR):
        return await _one_actor(await commit(runner, edit, "set", lambda level, _: _read_actor(runner, level, actor)))


@routes.delete("/{actor}", status_code=204)
async def remove_actor(runner: OpenLevel, actor: ActorId) -> None:
    await commit(runner, Despawn(actor=actor))


@routes.get("/{actor}/colliders/{name}", response_model=ColliderInfo)
@open_to(Right.READ)
async def get_collider(runner: OpenLevel, actor: ActorId, name: ColliderName) -> Response:
    return await _described(await runner.read(lambda level: level.collider(actor, name)))


@routes.put("/{actor}/colliders/{name}", response_model=ColliderInfo, responses={201: {"model": ColliderInfo}})
async def set_collider(
    runner: OpenLevel, actor: ActorId, name: ColliderName, body: Annotated[Collider, example(BODY)]
) -> Response:
    """Adds the collider, or replaces the one of that name."""
    if "name" in body.model_fields_set and body.name != name:
        raise InvalidInput.at("name", f"the URL names this collider {quoted(name)}; give the same, or leave it out")
    edit = PutCollider(actor=actor, collider=body.model_copy(update={"name": name}))
    put, result = await commit(runner, edit, reply=lambda level, result: (level.collider(actor, name), result))
    return await _described(put, 201 if result["created"] else 200)


@routes.patch("/{actor}/colliders/{name}", response_model=ColliderInfo)
async def update_collider(
    runner: OpenLevel, actor: ActorId, name: ColliderName, body: Annotated[ColliderPatch, example({"offset": [0, 8]})]
) -> Response:
    edit = Update(actor=actor, collider=name, set=body)
    return await _described(await commit(runner, edit, "set", lambda level, _: level.collider(actor, name)))


@routes.delete("/{actor}/colliders/{name}", status_code=204)
async def remove_collider(runner: OpenLevel, actor: ActorId, name: ColliderName) -> None:
    """An actor's last collider can't be removed."""
    await commit(runner, RemoveCollider(actor=actor, collider=name))
