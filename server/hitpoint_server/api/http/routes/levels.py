"""Levels, their files and their tokens."""

from typing import Annotated

from fastapi import Query, Request, Response

from hitpoint_protocol.levels import LevelInfo, LevelPatch, LevelSpec
from hitpoint_protocol.messages_rest import Page, StreamAddress, TokenAnswer, TokenRequest
from hitpoint_server.api.http.routes.examples import LEVEL, example
from hitpoint_server.api.http.routes.paging import Paging, first_page, page
from hitpoint_server.api.http.routing import Caller, OpenLevel, answer, commit, open_to, router
from hitpoint_server.api.large_documents import deferring_gc
from hitpoint_server.api.service import Service
from hitpoint_server.level.edits import Configure
from hitpoint_server.runtime.permissions import Right
from hitpoint_server.runtime.replication.documents import to_json_in_steps
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import LONG, perform

routes = router("/v1/levels", "levels")


def _address(request: Request, runner: Runner) -> Json:
    return {"id": runner.id, "stream_url": Service.of(request).stream_url(request, runner.id)}


def _info(request: Request, runner: Runner) -> Json:
    runner.inputs.drain()
    state = {
        "dimensions": runner.dimensions,
        "stored": runner.persistence.stored,
        "recording": runner.recorder.name if runner.recorder and runner.recorder.is_on else None,
        "tick": runner.tick,
        "tick_seconds": runner.mean_tick_seconds,
        **({"overloaded_by": runner.overloaded_by} if runner.overloaded_by else {}),
        **runner.counts,
    }
    unset = {"y_down"} if runner.settings.y_down is None else None
    return {**_address(request, runner), **state, **runner.settings.model_dump(exclude=unset)}


@routes.post("", status_code=201, response_model=LevelInfo)
async def create_level(request: Request, body: Annotated[LevelSpec, example(LEVEL)]) -> Response:
    """Takes a level file too."""
    return answer(_info(request, await Service.of(request).registry.create(body)), 201)


@routes.get("", response_model=Page[LevelInfo])
async def list_levels(request: Request, paging: Annotated[Paging, Query()]) -> Response:
    remaining = (runner for runner in Service.of(request).registry if runner.id > (paging.cursor or ""))
    runners, cursor = first_page(remaining, lambda runner: runner.id, paging.limit)
    return answer(page([_info(request, runner) for runner in runners], cursor))


@routes.get("/{level}", response_model=LevelInfo | StreamAddress)
@open_to(Right.LOCATE)
async def get_level(request: Request, runner: OpenLevel, caller: Caller) -> Response:
    """A player is told only `id` and `stream_url`."""
    return answer(_info(request, runner) if caller.has(Right.READ) else _address(request, runner))


@routes.patch("/{level}", response_model=LevelInfo)
async def update_level(
    request: Request, runner: OpenLevel, body: Annotated[LevelPatch, example({"tick_rate": 30})]
) -> Response:
    await commit(runner, Configure(set=body))
    return answer(_info(request, runner))


@routes.delete("/{level}", status_code=204)
async def delete_level(request: Request, runner: OpenLevel) -> None:
    """Its streams are closed, and its tokens end."""
    await Service.of(request).registry.delete(runner)


@routes.get("/{level}/export", response_model=LevelSpec)
@open_to(Right.READ)
async def export_level(runner: OpenLevel) -> Response:
    """A level file, which `POST /v1/levels` accepts as it is."""
    async with deferring_gc(runner.counts["colliders"] > 5000) as documents:
        documents.append(await runner.read(lambda level: level.export(arrays=True), LONG))
        return answer(await perform(lambda: to_json_in_steps(documents[0]), LONG))


@routes.post("/{level}/tokens", status_code=201, response_model=TokenAnswer)
async def create_token(
    request: Request, runner: OpenLevel, body: Annotated[TokenRequest, example({"role": "player", "subject": "ann"})]
) -> Response:
    service = Service.of(request)
    token, expires_at = service.credentials.mint(runner, body)
    return answer(
        TokenAnswer(token=token, stream_url=service.stream_url(request, runner.id), expires_at=expires_at), 201
    )
