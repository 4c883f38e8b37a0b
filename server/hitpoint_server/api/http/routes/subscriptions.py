"""Subscriptions, and their ticks for a backend with no socket."""

from typing import Annotated

from fastapi import Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from hitpoint_protocol.messages_rest import Page
from hitpoint_protocol.subscriptions import SubscriptionInfo, SubscriptionRequest, SubscriptionState, SubscriptionTicks
from hitpoint_protocol.values import Id
from hitpoint_server.api.http.routes.examples import example
from hitpoint_server.api.http.routes.paging import Paging, first_page, page
from hitpoint_server.api.http.routing import OpenLevel, answer, router
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.replication.replies import describe_contacts
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import perform
from hitpoint_server.runtime.subscriptions.subscription import Subscription

routes = router("/v1/levels/{level}/subscriptions", "subscriptions")

Name = Annotated[Id, Path(examples=["zone-1"])]


class Reading(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    after: int | None = Field(default=None, ge=0, description="Acknowledges the ticks up to this one")
    wait: float = Field(default=0, ge=0, description="Seconds to wait for the first tick")
    holder: str | None = Field(default=None, description="As PUT was given. It is refused once it has been replaced")


def _info(runner: Runner, subscription: Subscription) -> Json:
    return {"epoch": runner.epoch, **runner.subscriptions.describe(subscription)}


async def _state(runner: Runner, subscription: Subscription) -> bytes:
    fields = _info(runner, subscription) | {"tick_rate": runner.settings.tick_rate, "dimensions": runner.dimensions}
    log = subscription.log

    def encode() -> bytes:
        standing = log.contacts_at(log.tick).as_tick()
        return to_json(fields | {"contacts": describe_contacts(standing, standing.events)})

    return await perform(encode, log.seconds_to_read)


@routes.get("", response_model=Page[SubscriptionInfo])
async def list_subscriptions(runner: OpenLevel, paging: Annotated[Paging, Query()]) -> Response:
    async with runner.lock:
        remaining = (it for name, it in runner.subscriptions.by_name.items() if name > (paging.cursor or ""))
        listed, cursor = first_page(remaining, lambda it: it.name, paging.limit)
        return answer(page([_info(runner, it) for it in listed], cursor))


@routes.put("/{name}", response_model=SubscriptionState, responses={201: {"model": SubscriptionState}})
async def put_subscription(
    runner: OpenLevel, name: Name, body: Annotated[SubscriptionRequest | None, example({"expires_after": 300})] = None
) -> Response:
    """Makes it, or answers 200 if it exists. From then on it keeps each tick with news until that is acknowledged."""
    asked = body or SubscriptionRequest()
    async with runner.lock:
        runner.persistence.check_ownership()
        subscription, is_new = await runner.subscriptions.open(name, asked.watch)
        subscription.expires_after = asked.expires_after or subscription.expires_after
        if asked.holder is not None:
            subscription.change_holder(asked.holder)
        subscription.count_reader(0)
        state = await _state(runner, subscription)
    if is_new:
        await runner.persistence.save()
    return answer(state, 201 if is_new else 200)


@routes.get("/{name}", response_model=SubscriptionState)
async def get_subscription(runner: OpenLevel, name: Name) -> Response:
    async with runner.lock:
        return answer(await _state(runner, runner.subscriptions.find(name)))


@routes.delete("/{name}", status_code=204)
async def delete_subscription(runner: OpenLevel, name: Name) -> None:
    """What it spawned is removed."""
    async with runner.lock:
        runner.persistence.check_ownership()
        await runner.subscriptions.delete(name)


@routes.get("/{name}/ticks", response_model=SubscriptionTicks)
async def read_subscription(runner: OpenLevel, name: Name, reading: Annotated[Reading, Query()]) -> Response:
    """The ticks with news that haven't been acknowledged."""
    ticks, more = await runner.subscriptions.read(name, reading.holder, reading.after, reading.wait)
    return answer(b'{"epoch":%b,"ticks":%b%b}' % (to_json(runner.epoch), ticks, b',"more":true' * more))
