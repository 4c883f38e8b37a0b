"""Profiles and groups: two views of a level's channels."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Path, Query, Response

from hitpoint_protocol.messages_rest import Page, ProfileChanged, ProfilesChanged
from hitpoint_protocol.profiles import GroupInfo, Profile, ProfileInfo, ProfilePatch
from hitpoint_protocol.values import Id
from hitpoint_server.api.http.routes.examples import example
from hitpoint_server.api.http.routes.paging import Paging, first_page, page
from hitpoint_server.api.http.routing import OpenLevel, answer, commit, open_to, router
from hitpoint_server.level import Level
from hitpoint_server.level.edits import RemoveProfile, SetProfiles
from hitpoint_server.runtime.permissions import Right
from hitpoint_server.runtime.replication.encoding import Json

routes = router("/v1/levels/{level}", "profiles")

Channel = Annotated[Id, Path(description="A channel's name, or its order", examples=["Wall"])]


def _by_order(channels: Sequence[ProfileInfo | GroupInfo], paging: Paging) -> Response:
    (after,) = paging.after()
    remaining = (channel for channel in channels if channel.order > after)
    return answer(page(*first_page(remaining, lambda channel: channel.order, paging.limit)))


@routes.get("/profiles", response_model=Page[ProfileInfo])
@open_to(Right.READ)
async def list_profiles(runner: OpenLevel, paging: Annotated[Paging, Query()]) -> Response:
    return _by_order(await runner.read(Level.profiles), paging)


@routes.patch("/profiles", response_model=ProfilesChanged)
async def update_profiles(
    runner: OpenLevel, body: Annotated[dict[Id, ProfilePatch], example({"Wall": {"collides_with": ["Player"]}})]
) -> Response:
    """Sets the given fields of the named profiles together, and creates those that are new."""

    def changed(level: Level, result: Json) -> Response:
        return answer({"items": [level.profile(name) for name in result["channels"]], "warnings": result["warnings"]})

    return await commit(runner, SetProfiles(profiles=dict(body)), reply=changed)


@routes.get("/profiles/{channel}", response_model=ProfileInfo)
@open_to(Right.READ)
async def get_profile(runner: OpenLevel, channel: Channel) -> Response:
    return answer(await runner.read(lambda level: level.profile(channel)))


@routes.put("/profiles/{channel}", response_model=ProfileChanged, responses={201: {"model": ProfileChanged}})
async def set_profile(
    runner: OpenLevel, channel: Channel, body: Annotated[Profile, example({"collides_with": ["Default"]})]
) -> Response:
    """Creates the profile, or replaces it."""

    def changed(level: Level, result: Json) -> Response:
        return answer(
            {**level.profile(channel).to_json(), "warnings": result["warnings"]}, 201 if result["created"] else 200
        )

    return await commit(runner, SetProfiles(profiles={channel: body}), channel, changed)


@routes.delete("/profiles/{channel}", status_code=204)
async def remove_profile(runner: OpenLevel, channel: Channel) -> None:
    """A channel that a collider is on can't be deleted."""
    await commit(runner, RemoveProfile(channel=channel))


@routes.get("/groups", response_model=Page[GroupInfo])
@open_to(Right.READ)
async def list_groups(runner: OpenLevel, paging: Annotated[Paging, Query()]) -> Response:
    return _by_order(await runner.read(Level.groups), paging)
