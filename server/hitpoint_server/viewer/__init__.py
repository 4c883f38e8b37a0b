"""Serves the viewer. Its files hold no secret, so they need no key. `make viewer` builds them from `viewer/`."""

from pathlib import Path

from fastapi import APIRouter, HTTPException
from fastapi.responses import FileResponse, RedirectResponse

_STATIC = Path(__file__).with_name("static")
# Some systems' own tables call a script plain text, which a browser then refuses to run.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
_FILES = {path.name: path for path in _STATIC.glob("*") if path.suffix in _TYPES}
_HEADERS = {
    # In a cluster, a level may be on another host.
    "Content-Security-Policy": "default-src 'self'; connect-src *; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

routes = APIRouter(include_in_schema=False)


@routes.get("/viewer")
async def page() -> FileResponse:
    return _file("index.html")


@routes.get("/viewer/")
@routes.get("/viewer/index.html")
async def to_page() -> RedirectResponse:
    """The page's links are relative, so that it works under a proxy's prefix. So it has one address."""
    return RedirectResponse("../viewer")


@routes.get("/viewer/{name}")
async def asset(name: str) -> FileResponse:
    if name not in _FILES:
        raise HTTPException(404)
    return _file(name)


def _file(name: str) -> FileResponse:
    return FileResponse(_FILES[name], headers=_HEADERS, media_type=_TYPES[_FILES[name].suffix])
