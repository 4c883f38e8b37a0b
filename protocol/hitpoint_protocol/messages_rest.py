"""The envelopes of REST requests and answers."""

from typing import Annotated, Generic, Literal, TypeVar

from pydantic import ConfigDict, Field

from hitpoint_protocol.commands import Command
from hitpoint_protocol.messages import TickMessage
from hitpoint_protocol.profiles import ProfileInfo
from hitpoint_protocol.results import SharedResult
from hitpoint_protocol.values import Answer, Flag, Id, Model, Positive

Item = TypeVar("Item")


class Page(Answer, Generic[Item]):
    # Pydantic would search every module for the source of each `Page[...]`, at every start.
    model_config = ConfigDict(use_attribute_docstrings=False)

    items: list[Item]
    next: str | None = Field(description="Pass it as `cursor` to get the next page. The last page has null.")


class BatchRequest(Model):
    commands: Annotated[list[Command], Field(fail_fast=True)]
    subscription: Id | None = None
    """Runs the commands as that subscription's own: it has what they spawn, and takes their `ack` and `watch`."""
    holder: Id | None = None
    """As the subscription's PUT was given. The batch is refused once that holder has been replaced."""


class BatchAnswer(Answer):
    tick: int
    results: list[SharedResult | TickMessage]
    """One for each command. A step's result is its tick message."""


class ProfileChanged(ProfileInfo):
    warnings: list[str]
    """Pairs in which only one side lists the other, and which therefore never meet."""


class ProfilesChanged(Answer):
    items: list[ProfileInfo]
    """The profiles that were named, as they are now."""
    warnings: list[str]
    """Pairs in which only one side lists the other, and which therefore never meet."""


class TokenRequest(Model):
    role: Literal["player", "viewer"]
    subject: Id | None = None
    """Who it is for. A player needs one: it controls the actors whose `owner` this is."""
    expires_in: Annotated[Positive, Field(le=366 * 86400)] = 3600.0
    """Seconds."""
    predict: Flag = False
    """For a player: it may read the colliders that stop or hold its actors, which it needs in order to predict them."""


class PlayerInfo(Answer):
    subject: str
    rtt: float | None
    """Its round trip in seconds, or null until one has been measured."""
    actors: list[str]
    """The ids of those that it owns."""


class StreamAddress(Answer):
    """All that a player is told of its level."""

    id: str
    stream_url: str


class TokenAnswer(Answer):
    token: str = Field(repr=False)
    stream_url: str
    expires_at: float
    """Seconds since 1970."""
