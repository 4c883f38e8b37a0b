"""With no API key, anything that reaches the port is a backend. So a web page must not be able to reach it."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from hitpoint_protocol.errors import Forbidden
from hitpoint_server.api.http.problems import refusal
from hitpoint_server.api.settings import is_loopback

_ADDED_BY_PROXIES = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip", "true-client-ip")


class LoopbackOnly:
    """Refuses what came from elsewhere.

    A page gives itself away by `Origin`, or by `Host` if its name was pointed at loopback. A proxy adds headers.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        error = None if scope["type"] == "lifespan" else _why_refused(Headers(scope=scope))
        await (self._app if error is None else refusal(error))(scope, receive, send)


def _why_refused(headers: Headers) -> Forbidden | None:
    if (header := _foreign_header(headers)) is not None:
        detail = f"the {header} header isn't a loopback address; set HITPOINT_API_KEY to serve other hosts and pages"
        return Forbidden(f"foreign_{header.lower()}", detail)
    if any(name.startswith(_ADDED_BY_PROXIES) for name in headers):
        return Forbidden("forwarded", "this request came through a proxy; set HITPOINT_API_KEY to serve behind one")
    return None


def _foreign_header(headers: Headers) -> str | None:
    if not all(_is_local(f"//{host}") for host in headers.getlist("host")):
        return "Host"
    return None if all(map(_is_local, headers.getlist("origin"))) else "Origin"


def _is_local(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname)
    except ValueError:
        return False
