"""What happens before every route: who is asking, may they, which level, and only then the body."""

import re
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, nullcontext
from time import perf_counter
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.datastructures import MutableHeaders

from hitpoint_protocol.errors import FieldError, HitpointError, InvalidInput, TooLarge
from hitpoint_server.api.http.problems import RESPONSES
from hitpoint_server.api.large_documents import deferring_gc
from hitpoint_server.api.parsing import burden, is_large, read_json
from hitpoint_server.api.service import Service, bearer
from hitpoint_server.level import Level
from hitpoint_server.runtime.permissions import Grant, Right
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import perform
from hitpoint_server.runtime.scheduling.shares import Share

Value = TypeVar("Value")
Endpoint = TypeVar("Endpoint", bound=Callable[..., Awaitable[Any]])

_RIGHTS: dict[Callable[..., Any], Right] = {}


def open_to(right: Right) -> Callable[[Endpoint], Endpoint]:
    """A route without this is for backends alone."""

    def mark(endpoint: Endpoint) -> Endpoint:
        _RIGHTS[endpoint] = right
        return endpoint

    return mark


class _Parsed(Request):
    """A request whose body has been read, and parsed into its model, whatever content type it came with."""

    def __init__(self, request: Request, text: bytes, parsed: Any) -> None:
        MutableHeaders(scope=request.scope)["content-type"] = "application/json"
        super().__init__(request.scope, request.receive)
        self._text, self._parsed = text, parsed

    async def body(self) -> bytes:
        return self._text

    async def json(self) -> Any:
        return self._parsed


class GuardedRoute(APIRoute):
    """FastAPI would read a body before it checked the key, and parse it on the event loop."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle, right = super().get_route_handler(), _RIGHTS.get(self.endpoint, Right.MANAGE)
        kind = _body_type(self.endpoint)

        async def guarded(request: Request) -> Response:
            service, level_id = Service.of(request), request.path_params.get("level")
            request.state.grant = grant = service.credentials.grant(bearer(request))
            grant.require(right, level_id)
            # A level that couldn't be loaded has no runner to give the route.
            if self.name == "delete_level" and await service.registry.delete_unreadable(level_id or ""):
                return Response(status_code=204)
            with ExitStack() as held:
                runner = None
                if level_id is not None:
                    request.state.runner = runner = held.enter_context(service.registry.using(level_id))
                text = b"" if kind is None else await _read_body(request, service.settings.max_request_bytes)
                share = runner.shares.of(grant) if runner else None
                async with share.turn(runner.lock) if runner and share else nullcontext():
                    return await (handle(request) if kind is None else parse_and_handle(request, text, share))

        async def parse_and_handle(request: Request, text: bytes, share: Share | None) -> Response:
            if not text:
                if self.body_field is None or not self.body_field.field_info.is_required():
                    return await handle(_Parsed(request, text, None))
                raise InvalidInput.at("", "the request has no body; send JSON")
            service, size, started = Service.of(request), burden(text), perf_counter()
            async with deferring_gc(is_large(size)) as documents:
                try:
                    depth = service.settings.max_json_depth
                    documents.append(await service.parser.parse(size, read_json, text, kind, depth))
                finally:
                    if share is not None:
                        share.charge(perf_counter() - started)
                return await handle(_Parsed(request, text, documents[0]))

        return guarded


def _body_type(endpoint: Callable[..., Any]) -> Any:
    """The type of the parameter `body: Annotated[type, Body(...)]`, without its last annotation."""
    if (hint := get_type_hints(endpoint, include_extras=True).get("body")) is None:
        return None
    kind, *annotations, _ = get_args(hint)
    return Annotated[kind, *annotations] if annotations else kind


async def _read_body(request: Request, most_bytes: int) -> bytes:
    too_large = TooLarge("limit_exceeded", f"the body is larger than max_request_bytes, {most_bytes}")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    chunks, size = [], 0
    async for chunk in request.stream():
        if (size := size + len(chunk)) > most_bytes:
            raise too_large
        chunks.append(chunk)
    return await perform(lambda: b"".join(chunks), 1e-9 * size)


def router(prefix: str, tag: str) -> APIRouter:
    # The scheme is there for the OpenAPI document. `GuardedRoute` does the checking.
    scheme = Depends(HTTPBearer(auto_error=False, description="The API key, or a token"))
    return APIRouter(prefix=prefix, tags=[tag], route_class=GuardedRoute, responses=RESPONSES, dependencies=[scheme])


def answer(content: Any, status: int = 200) -> Response:
    """Bytes are JSON that is already encoded."""
    text = content if isinstance(content, bytes) else to_json(content, exclude_none=True)
    return Response(text, status, media_type="application/json")


async def _runner(request: Request, level: Annotated[str, Path(examples=["arena"])]) -> Runner:
    runner: Runner = request.state.runner
    return runner


async def _grant(request: Request) -> Grant:
    grant: Grant = request.state.grant
    return grant


OpenLevel = Annotated[Runner, Depends(_runner)]
Caller = Annotated[Grant, Depends(_grant)]


def _nothing(*_: object) -> Any:
    return None


async def commit(runner: Runner, edit: Any, body: str = "", reply: Callable[[Level, Json], Value] = _nothing) -> Value:
    """`body` is the field of the edit that the request's body became."""
    try:
        return await runner.commit(edit, reply)
    except HitpointError as error:
        raise seen_from(body, error) from None


def seen_from(body: str, error: HitpointError) -> HitpointError:
    """The same refusal, with its fields named as the request had them."""
    if not body or not error.errors:
        return error
    inside = re.compile(rf"^{re.escape(body)}(\.|(?=\[)|$)")
    errors = [FieldError(field=inside.sub("", fault.field), message=fault.message) for fault in error.errors]
    return error.of_fields(errors, error.code)
