"""Every refusal as an RFC 9457 problem document."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from hitpoint_protocol.errors import HitpointError, Problem, internal_error, invalid_input, quoted
from hitpoint_server.runtime.replication.replies import problem

MEDIA_TYPE = "application/problem+json"

_MEANINGS = {
    401: "No key or token, or one that isn't valid",
    403: "Not granted to this role or level, or a foreign `Host` or `Origin`",
    404: "Something that the request names isn't there",
    409: "An id is taken, or the change conflicts with the level's state",
    410: "A subscription has lapsed, or the answer to a repeated request is no longer kept",
    413: "The body is over `max_request_bytes`",
    422: "Invalid input, or over a limit",
    429: "Too many of something",
    503: "It can't be done just now",
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}

RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}}
    for status, meaning in _MEANINGS.items()
}


def refusal(error: HitpointError) -> Response:
    return Response(to_json(problem(error)), error.status, _HEADERS.get(error.status), MEDIA_TYPE)


def answer_with_problems(app: FastAPI) -> None:
    @app.exception_handler(HitpointError)
    async def refused(_: Request, error: HitpointError) -> Response:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(_: Request, error: RequestValidationError) -> Response:
        return refusal(invalid_input([{**fault, "loc": fault["loc"][1:]} for fault in error.errors()]))

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, __: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        title = HTTPStatus(error.status_code).phrase
        cause = error.detail
        if error.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            cause = f"there is no route for {request.method} {quoted(request.scope['path'])}"
        code, detail = title.lower().replace(" ", "_"), f"{cause}; /docs lists the routes, and /viewer shows the levels"
        document = Problem(title=title, status=error.status_code, code=code, detail=detail)
        return Response(to_json(document.to_json()), error.status_code, error.headers, MEDIA_TYPE)

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> Response:
        return refusal(internal_error())
