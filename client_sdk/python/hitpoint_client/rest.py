"""What the two clients share of HTTP: its options, and what its answers and failures mean."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic
from typing import Any
from urllib.parse import parse_qs, urlsplit

import httpx
from pydantic_core import from_json, to_json

from hitpoint_client.errors import ConnectionFailed, OutcomeUnknown, refusal_from
from hitpoint_protocol.errors import HitpointError, InvalidInput

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.UnsupportedProtocol)

_REPEAT_PAUSES = (0.02, 0.1, 0.5, 1.0)
_REPEAT_SECONDS = 50
"""The server keeps a key for a minute."""

# Loading the certificates takes longer than all the rest of opening a client, and a program may open hundreds.
_trusted_certificates = cache(httpx.create_ssl_context)


def is_local(url: str) -> bool:
    """Such a server is never reached through the proxy that the environment names."""
    return urlsplit(url).hostname in ("127.0.0.1", "::1", "localhost")


def checked_url(url: str) -> str:
    if not re.match(r"https?://[^/]", url := url.strip(), re.IGNORECASE):
        raise InvalidInput.at("url", "a server's address looks like http://127.0.0.1:8700, or starts with https://")
    return url


def checked_token(token: str | None) -> str | None:
    """One read from a file has a line end. httpx would refuse that with an error that shows the secret."""
    if token is None:
        return None
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]*", token := token.strip()):
        raise InvalidInput.at("token", "a key or a token is a string of printable ASCII, with no spaces")
    return token


def http_options(url: str, token: str | None, timeout: float) -> dict[str, Any]:
    return {
        "base_url": f"{url.rstrip('/')}/v1",
        "headers": {"Authorization": f"Bearer {token}"} if token else {},
        "timeout": timeout,
        "trust_env": not is_local(url),
        "verify": _trusted_certificates(),
        # Servers close an idle connection after 5 s. Reusing one just then would leave a request's outcome unknown.
        "limits": httpx.Limits(max_connections=100, keepalive_expiry=3),
    }


def request_options(body: Any, parameters: dict[str, Any], headers: dict[str, str]) -> dict[str, Any]:
    given = {"params": {name: value for name, value in parameters.items() if value is not None}}
    if body is None:
        return {**given, "headers": headers}
    return {**given, "content": to_json(body), "headers": {**headers, "Content-Type": "application/json"}}


class Repeats:
    """One request's idempotency key, and when to send the request again after its answer was lost."""

    def __init__(self) -> None:
        self._key, self._started, self._pauses = secrets.token_urlsafe(16), monotonic(), iter(_REPEAT_PAUSES)
        self._unknown: OutcomeUnknown | None = None

    def headers(self) -> dict[str, str]:
        age = {"Idempotency-Age": f"{monotonic() - self._started:.3f}"} if self._unknown else {}
        return {"Idempotency-Key": self._key, **age}

    def pause_after(self, error: HitpointError) -> float:
        """Raises, unless there is to be another try."""
        if self._unknown is None:
            if not isinstance(error, OutcomeUnknown):
                raise error
            self._unknown = error
        elif error.code == "answer_dropped" or error.status == 422:
            raise error
        # Any other refusal of a repeat says nothing of the first try.
        pause = next(self._pauses, None)
        if pause is None or error.status < 500 or monotonic() > self._started + _REPEAT_SECONDS:
            raise self._unknown
        return pause


def _only_reads(request: httpx.Request) -> bool:
    return request.method == "GET" or (request.method == "POST" and request.url.path.endswith("/query"))


@contextmanager
def typed_failures(url: str) -> Iterator[None]:
    try:
        yield
    except httpx.TransportError as error:
        cause = f"no answer from {url}: {str(error) or type(error).__name__}"
        if isinstance(error, _NEVER_SENT) or _only_reads(error.request):
            raise ConnectionFailed("connection_failed", cause) from error
        raise OutcomeUnknown.because(cause) from error


def read_answer(response: httpx.Response) -> Any:
    """The JSON of a success. Anything else is raised."""
    try:
        body = from_json(response.content) if response.content else None
        if response.is_success:
            return body
        refusal = refusal_from(body)
    except (ValueError, TypeError):
        cause = f"{response.url} answered {response.status_code}, and not as Hitpoint does"
        if response.is_server_error and not _only_reads(response.request):  # A proxy may have given up waiting.
            raise OutcomeUnknown.because(cause) from None
        raise ConnectionFailed("unexpected_answer", cause) from None
    raise refusal


def split_stream_url(stream_url: str) -> tuple[str, str]:
    """The address of the REST routes, which in a cluster is `via`, and the path of the level below `/v1`."""
    address, _, query = stream_url.partition("?")
    server, marker, level = address.removesuffix("/stream").rpartition("/v1/levels/")
    if not marker or not server.startswith(("ws://", "wss://")):
        raise ValueError("a stream_url looks like ws://host/v1/levels/LEVEL/stream")
    return parse_qs(query).get("via", ["http" + server.removeprefix("ws")])[0], f"/levels/{level}"
