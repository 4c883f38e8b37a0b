"""The controller as a WebAssembly module, for clients that predict."""

import gzip
from functools import cache
from hashlib import sha256

from fastapi import Request, Response

from hitpoint_server.api.http.routing import OpenLevel, open_to, router
from hitpoint_server.geometry.controller.module import module_code
from hitpoint_server.runtime.permissions import Right

routes = router("/v1/levels/{level}", "play")

_TYPE = "application/wasm"


@cache
def _module() -> tuple[bytes, bytes, str]:
    """Its code, the same compressed, and its entity tag."""
    code = module_code()
    return code, gzip.compress(code, 6, mtime=0), f'W/"{sha256(code).hexdigest()[:32]}"'


@routes.get(
    "/controller.wasm",
    response_class=Response,
    responses={200: {"content": {_TYPE: {}}}, 304: {"description": "`If-None-Match` named this module"}},
)
@open_to(Right.LOCATE)
async def get_controller_module(request: Request, runner: OpenLevel) -> Response:
    """The kernels with which this level's server runs inputs, as WebAssembly."""
    code, compressed, tag = _module()
    headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=_TYPE)
    return Response(code, headers=headers, media_type=_TYPE)
