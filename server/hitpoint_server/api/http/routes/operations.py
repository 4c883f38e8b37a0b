"""The probes, which need no key, and the metrics, which do."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hitpoint_protocol.errors import Problem
from hitpoint_server.api.http.problems import RESPONSES
from hitpoint_server.api.http.routing import router
from hitpoint_server.api.service import Service
from hitpoint_server.runtime import metrics

probes = APIRouter(tags=["operations"])
routes = router("", "operations")


@probes.get("/healthz")
async def health() -> dict[str, str]:
    """The process is alive, and its event loop answers."""
    return {"status": "ok"}


@probes.get("/readyz", responses={503: {"model": Problem, **RESPONSES[503]}})
async def readiness(request: Request) -> dict[str, str]:
    """The server can take requests, and its store can take changes. It doesn't listen before its levels are loaded."""
    Service.of(request).registry.store.check()
    return {"status": "ready"}


@routes.get("/metrics", response_class=PlainTextResponse)
async def read_metrics() -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(metrics.REGISTRY), media_type=CONTENT_TYPE_LATEST)
