"""The headers that make a batch or a step safe to repeat."""

from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import Annotated

from fastapi import Header, Request

from hitpoint_server.runtime.permissions import Right
from hitpoint_server.runtime.scheduling.offloading import perform

Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="A repeat with the same key within a minute gets the first answer, and applies nothing",
    ),
]
Age = Annotated[
    float | None,
    Header(
        alias="Idempotency-Age",
        ge=0,
        allow_inf_nan=False,
        description="On a repeat, the seconds since the first try. If its key may have been forgotten, it is refused",
    ),
]


async def once(request: Request, key: str | None, age: float | None, apply: Callable[[], Awaitable[bytes]]) -> bytes:
    # A viewer's batch changes nothing, and its keys mustn't crowd out a backend's.
    if key is None or not request.state.grant.has(Right.MANAGE):
        return await apply()
    route, body = request.scope["path"].rpartition("/")[2], await request.body()
    digest = await perform(lambda: blake2b(body, digest_size=16, person=route.encode()).hexdigest(), 2e-9 * len(body))
    answer: bytes = await request.state.runner.idempotency_keys.once(key, digest, age, apply)
    return answer
