"""The commands behind the resource routes. They take the same way into a level as a batch's do."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from hitpoint_protocol.actors import Actor, Collider
from hitpoint_protocol.commands import Command
from hitpoint_protocol.levels import LevelPatch
from hitpoint_protocol.profiles import Profile, ProfilePatch
from hitpoint_protocol.values import GroupName, Id, Model


class AddActors(Model):
    """All or nothing."""

    op: Literal["add_actors"] = "add_actors"
    actors: list[Actor]
    listed: bool = True
    """They came as a list, so a refusal says which."""


class PutCollider(Model):
    op: Literal["put_collider"] = "put_collider"
    actor: Id
    collider: Collider


class RemoveCollider(Model):
    op: Literal["remove_collider"] = "remove_collider"
    actor: Id
    collider: Id


class SetProfiles(Model):
    """A Profile replaces what was there, and a ProfilePatch changes it. Either creates a channel that is missing."""

    op: Literal["set_profiles"] = "set_profiles"
    profiles: dict[Id, ProfilePatch | Profile]


class RemoveProfile(Model):
    op: Literal["remove_profile"] = "remove_profile"
    channel: GroupName


class Configure(Model):
    op: Literal["configure"] = "configure"
    set: LevelPatch


class Revoke(Model):
    """Ends every token that has been minted for a subject so far."""

    op: Literal["revoke"] = "revoke"
    subject: Id


Edit = AddActors | PutCollider | RemoveCollider | SetProfiles | RemoveProfile | Configure | Revoke


def read_command(document: Any) -> Any:
    """An edit, or a batch's command, as a store or a recording has it."""
    return _commands().validate_python(document)


@cache
def _commands() -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[Edit | Command, Field(discriminator="op")])
