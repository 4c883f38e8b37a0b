"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from functools import cache
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from pydantic_core import to_json
from starlette.middleware import Middleware
from starlette.routing import Route

from hitpoint_server import viewer
from hitpoint_server.api.auth.credentials import Credentials
from hitpoint_server.api.auth.origins import LoopbackOnly
from hitpoint_server.api.http.problems import answer_with_problems
from hitpoint_server.api.http.routes import (
    actors,
    levels,
    operations,
    play,
    players,
    prediction,
    profiles,
    subscriptions,
)
from hitpoint_server.api.service import Service
from hitpoint_server.api.settings import Settings
from hitpoint_server.api.websocket import route as stream
from hitpoint_server.runtime.registry import Registry
from hitpoint_server.storage import open_store

Preparation = Callable[[Registry], Awaitable[None]]
"""Runs once the registry is up, before the first request."""


def create_app(
    settings: Settings,
    prepare: Preparation | None = None,
    registry: Registry | None = None,
    middleware: Sequence[Middleware] = (),
) -> FastAPI:
    """A cluster's host brings a registry of its own, and middleware for the levels that are elsewhere."""
    registry = registry or Registry(settings, open_store(settings.store), settings.recordings.expanduser())
    service = Service(settings, registry, Credentials(settings, registry.find_signer))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with closing(service.parser):
            async with registry.running():
                if prepare is not None:
                    await prepare(registry)
                yield

    app = FastAPIOffline(
        title="Hitpoint",
        summary="An authoritative collision server for multiplayer games",
        description="Each level also has a websocket, at the `stream_url` that `GET /v1/levels/{level}` gives.",
        version=version("hitpoint"),
        lifespan=lifespan,
        middleware=list(middleware),
        redoc_url=None,
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
        swagger_ui_parameters={"validatorUrl": None},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.service = service
    app.router.routes.insert(0, _openapi_route(app))
    for module in (levels, profiles, actors, play, players, prediction, subscriptions, stream, operations):
        app.include_router(module.routes)
    app.include_router(operations.probes)
    app.include_router(viewer.routes)
    admit_callers(app, settings)
    return app


def admit_callers(app: FastAPI, settings: Settings) -> None:
    """Which pages may call the application, and how it refuses."""
    answer_with_problems(app)
    # A bearer token is no cookie: a page that has one was given it. With no key, `LoopbackOnly` comes first.
    app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["*"], allow_headers=["*"])
    if settings.api_key is None:
        app.add_middleware(LoopbackOnly)


def _openapi_route(app: FastAPI) -> Route:
    """In place of FastAPI's own, which would build the document on the loop and cost every level half a second."""
    document = cache(lambda: to_json(app.openapi()))

    async def openapi(_: Request) -> Response:
        return Response(await asyncio.to_thread(document), media_type="application/json")

    return Route("/openapi.json", openapi)
