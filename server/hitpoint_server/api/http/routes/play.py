"""What a game asks and does while it runs: contacts, queries, batches and steps."""

from typing import Annotated

import numpy as np
from fastapi import Query as InUrl
from fastapi import Request, Response
from numpy.typing import NDArray
from pydantic import Field

from hitpoint_protocol.commands import AnyCommand, Ask, Step
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_protocol.events import Contact
from hitpoint_protocol.messages import TickMessage
from hitpoint_protocol.messages_rest import BatchAnswer, BatchRequest, Page
from hitpoint_protocol.queries import Query, QueryResult
from hitpoint_server.api.http.idempotency import Age, Key, once
from hitpoint_server.api.http.routes.examples import FRAME, OVERLAP, RAYCAST, example
from hitpoint_server.api.http.routes.paging import Paging, page
from hitpoint_server.api.http.routing import Caller, OpenLevel, answer, open_to, router, seen_from
from hitpoint_server.level import Level, Tick
from hitpoint_server.runtime.inputs.batches import check_budget
from hitpoint_server.runtime.permissions import Grant, Right
from hitpoint_server.runtime.replication.documents import has_long_list, result_in_steps
from hitpoint_server.runtime.replication.replies import describe_contacts, with_results
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import LONG, cost_of, perform

routes = router("/v1/levels/{level}", "play")


class ContactPaging(Paging):
    actor: str | None = Field(default=None, description="Only the pairs that this actor is in")


async def _run_one(runner: Runner, caller: Grant, command: AnyCommand, body: str = "") -> Response:
    async with runner.lock.to_run([command]):
        (result,) = await runner.run([command], caller)
    if isinstance(result, HitpointError):
        raise seen_from(body, result)
    if isinstance(result, dict) and has_long_list(result):
        return answer(await perform(lambda: result_in_steps(result), LONG))
    return answer(result)


def _involving(level: Level, standing: Tick, actor: str) -> NDArray[np.bool_]:
    """Goes by the id, since an actor that touched at the last tick may have been removed since, or made again."""
    pairs, handles = standing.events, {level.find(actor)}
    for side in "ab":
        gone = pairs[~level.poses(pairs[f"actor_{side}"])["alive"]][[f"actor_{side}", f"label_{side}"]]
        handles |= {handle for handle, label in gone.tolist() if standing.label(label).actor == actor}
    known = list(filter(None, handles)) or [level.handle_of(actor)]
    return np.isin(pairs["actor_a"], known) | np.isin(pairs["actor_b"], known)


@routes.get("/contacts", response_model=Page[Contact])
@open_to(Right.READ)
async def list_contacts(runner: OpenLevel, paging: Annotated[ContactPaging, InUrl()]) -> Response:
    """The pairs that touched at the last tick."""
    after_a, after_b = paging.after(2)

    def listed(level: Level) -> bytes:
        standing = level.contacts()
        pairs, a, b = standing.events, standing.events["collider_a"], standing.events["collider_b"]
        wanted = (a > after_a) | (a == after_a) & (b > after_b)
        if paging.actor is not None:
            wanted &= _involving(level, standing, paging.actor)
        rows = np.flatnonzero(wanted)
        shown = rows[np.lexsort((b[rows], a[rows]))[: paging.limit]]
        cursor = f"{a[shown[-1]]}.{b[shown[-1]]}" if len(rows) > len(shown) else None
        return page(describe_contacts(standing, pairs.take(shown)), cursor)

    return answer(await runner.read(listed, 5e-6 * runner.counts["contacts"]))


@routes.post("/query", response_model=QueryResult)
@open_to(Right.READ)
async def query(runner: OpenLevel, caller: Caller, body: Annotated[Query, example(OVERLAP, RAYCAST)]) -> Response:
    return await _run_one(runner, caller, Ask(query=body), "query")


@routes.post("/batch", response_model=BatchAnswer)
@open_to(Right.READ)
async def batch(
    request: Request,
    runner: OpenLevel,
    caller: Caller,
    body: Annotated[BatchRequest, example(FRAME)],
    key: Key = None,
    age: Age = None,
) -> Response:
    """Commands apply in order, with no tick between them, and each succeeds or fails alone."""
    check_budget(body.commands, runner.limits, caller)
    if body.subscription is not None:
        caller.require(Right.MANAGE, None)
    elif body.holder is not None:
        raise InvalidInput.at("holder", "it goes with `subscription`")

    async def apply() -> bytes:
        async with runner.lock.to_run(body.commands):
            subscription = None
            if body.subscription is not None:
                subscription = runner.subscriptions.find(body.subscription, body.holder)
                subscription.count_reader(0)
            results = await runner.run(body.commands, caller, subscription=subscription)
            fields = {"tick": runner.tick}
        return await perform(lambda: with_results(fields, results), cost_of(body.commands))

    return answer(await once(request, key, age, apply))


@routes.post("/step", response_model=TickMessage)
async def step(
    request: Request,
    runner: OpenLevel,
    caller: Caller,
    body: Annotated[Step | None, example({})] = None,
    key: Key = None,
    age: Age = None,
) -> Response:
    """Runs one tick of a level that is paused, or whose clock is manual."""

    async def apply() -> bytes:
        return bytes((await _run_one(runner, caller, Step())).body)

    return answer(await once(request, key, age, apply))
