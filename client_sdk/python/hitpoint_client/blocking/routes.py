# Written by write_blocking.py from asynchronous/routes.py. Edit that file and run `make format`.
"""Requests to one server."""

from collections.abc import Iterator
from typing import Any, TypeVar

from hitpoint_client.blocking.transport import Http, sleep
from hitpoint_client.rest import (
    Repeats,
    checked_token,
    checked_url,
    http_options,
    read_answer,
    request_options,
    typed_failures,
)
from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.values import Answer

Item = TypeVar("Item", bound=Answer)

_PAGE = 1000


class Routes:
    def __init__(self, url: str, token: str | None, timeout: float = 30.0) -> None:
        self.url, self.token = checked_url(url), checked_token(token)
        self.timeout = timeout or float("inf")
        self._http = Http(**http_options(self.url, self.token, timeout))

    def call(self, method: str, path: str, body: Any = None, **parameters: Any) -> Any:
        return self._request(method, path, request_options(body, parameters, {}))

    def call_once(self, path: str, body: Any = None) -> Any:
        """POSTs a batch or a step. If the answer is lost it is sent again, and its key keeps it from applying twice."""
        repeats = Repeats()
        while True:
            try:
                return self._request("POST", path, request_options(body, {}, repeats.headers()))
            except HitpointError as error:
                sleep(repeats.pause_after(error))

    def pages(self, kind: type[Item], path: str, **parameters: Any) -> Iterator[Item]:
        cursor = None
        while True:
            page = self.call("GET", path, cursor=cursor, limit=_PAGE, **parameters)
            for item in page["items"]:
                yield kind.model_validate(item)
            if (cursor := page["next"]) is None:
                return

    def close(self) -> None:
        self._http.close()

    def _request(self, method: str, path: str, options: dict[str, Any]) -> Any:
        with typed_failures(self.url):
            return read_answer(self._http.request(method, path, **options))
