"""Requests to one server."""

from collections.abc import AsyncIterator
from typing import Any, TypeVar

from hitpoint_client.asynchronous.transport import Http, sleep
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


class AsyncRoutes:
    def __init__(self, url: str, token: str | None, timeout: float = 30.0) -> None:
        self.url, self.token = checked_url(url), checked_token(token)
        self.timeout = timeout or float("inf")
        self._http = Http(**http_options(self.url, self.token, timeout))

    async def call(self, method: str, path: str, body: Any = None, **parameters: Any) -> Any:
        return await self._request(method, path, request_options(body, parameters, {}))

    async def call_once(self, path: str, body: Any = None) -> Any:
        """POSTs a batch or a step. If the answer is lost it is sent again, and its key keeps it from applying twice."""
        repeats = Repeats()
        while True:
            try:
                return await self._request("POST", path, request_options(body, {}, repeats.headers()))
            except HitpointError as error:
                await sleep(repeats.pause_after(error))

    async def pages(self, kind: type[Item], path: str, **parameters: Any) -> AsyncIterator[Item]:
        cursor = None
        while True:
            page = await self.call("GET", path, cursor=cursor, limit=_PAGE, **parameters)
            for item in page["items"]:
                yield kind.model_validate(item)
            if (cursor := page["next"]) is None:
                return

    async def close(self) -> None:
        await self._http.aclose()

    async def _request(self, method: str, path: str, options: dict[str, Any]) -> Any:
        with typed_failures(self.url):
            return read_answer(await self._http.request(method, path, **options))
