"""With no API key, anything that reaches the port is a backend. So a web page must not be able to reach it."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from hitpoint_protocol.errors import Forbidden
from hitpoint_server.api.problems import refusal
from hitpoint_server.api.settings import is_loopback


class LoopbackOnly:
    """A page elsewhere gives itself away by `Origin`, and one whose name was pointed at loopback by `Host`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (header := _foreign_header(Headers(scope=scope))) is None:
            await self._app(scope, receive, send)
            return
        detail = f"the {header} header isn't a loopback address; set HITPOINT_API_KEY to serve other hosts and pages"
        await refusal(Forbidden(f"foreign_{header.lower()}", detail))(scope, receive, send)


def _foreign_header(headers: Headers) -> str | None:
    if not all(_is_local(f"//{host}") for host in headers.getlist("host")):
        return "Host"
    return None if all(map(_is_local, headers.getlist("origin"))) else "Origin"


def _is_local(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname)
    except ValueError:
        return False
