"""What travels over a level's websocket as JSON."""

from enum import IntEnum
from typing import Annotated, Literal

from pydantic import Field

from hitpoint_protocol.commands import Command, Watch
from hitpoint_protocol.errors import FieldError, Problem
from hitpoint_protocol.events import (
    Contact,
    Correction,
    Crushed,
    Despawned,
    Event,
    PlayerMessage,
    Pose,
    Presence,
    Signalled,
    State,
)
from hitpoint_protocol.results import StreamResult
from hitpoint_protocol.scenery import SceneryUpdate
from hitpoint_protocol.values import Answer, Count, Flag, Id, Model, whole

Encoding = Literal["json", "binary"]


class CloseCode(IntEnum):
    """Why a socket was closed. Where it can, the server sends an `error` message first."""

    TOO_LARGE = 1009
    FAILED = 1011
    RESTARTING = 1012
    DONE = 4000
    """From the client: it won't resume, so the stream ends at once. After any other close it can be resumed."""
    BAD_HELLO = 4400
    UNAUTHORIZED = 4401
    FORBIDDEN = 4403
    NO_LEVEL = 4404
    NO_HELLO = 4408
    REPLACED = 4409
    """Another socket has resumed this stream, or another reader holds its subscription."""
    TOO_MANY = 4429
    FELL_BEHIND = 4430
    UNAVAILABLE = 4503


class Resume(Model):
    stream: Annotated[str, Field(max_length=128)]
    tick: Count
    """The last tick received in full, or the first welcome's."""
    seq: Count = 0
    """The `seq` of the last reply received, or 0."""


class Hello(Model):
    type: Literal["hello"] = "hello"
    token: str | None = Field(default=None, repr=False)
    """The API key, or a player's or a viewer's token."""
    encoding: Encoding = "json"
    stay_every: Count = 1
    """Stays are sent on the ticks whose number this divides. 0 means never."""
    every_tick: Flag = False
    """Sends a message for a tick with no news too."""
    watch: Watch | None = None
    as_player: Id | None = None
    """For a backend or a viewer, in place of `watch`: it gets this player's events, poses and corrections."""
    poses: Flag = False
    pose_every: Annotated[int, whole(1, 2**53)] = 1
    """Poses are brought up to date on the ticks whose number this divides."""
    resume: Resume | None = None
    """A resumed stream keeps its watch and its other options."""
    subscription: Id | None = None
    """For a backend: the name of the subscription to hold. It is made if need be."""


class Batch(Model):
    type: Literal["batch"] = "batch"
    seq: Count | None = None
    """Asks for a reply. It has to rise within a stream."""
    reply: Flag = True
    """With false, a batch whose results are all empty gets no reply: a tick's `ack` covers its `seq` instead."""
    commands: Annotated[list[Command], Field(fail_fast=True)]


class StandingContact(Contact):
    handles: tuple[int, int] | None = None
    """On a binary stream: the two colliders' handles, as its packed events will have them."""


class Welcome(Answer):
    type: Literal["welcome"] = "welcome"
    stream: str
    epoch: str
    """Changes when the level is started again, and its handles with it."""
    tick: int
    """The tick messages that follow have higher numbers."""
    tick_rate: float
    dimensions: Literal[2, 3]
    resumed: bool
    contacts: list[StandingContact]
    """The watched pairs that already touch. They count as entered. Empty when `resumed`."""
    max_messages: int | None = None
    """For a player: how many messages it may send in a second."""
    max_message_bytes: int | None = None
    """For a player: how large each may be."""
    acknowledged: bool = False
    """Its subscription has acknowledged ticks before, so the enters of `contacts` have been handled."""
    lapsed: bool = False
    """Its subscription had lapsed and starts again here, so ticks are missing."""
    more: bool = False
    """Another welcome follows, with more of the contacts."""


class TickMessage(Answer):
    type: Literal["tick"] = "tick"
    tick: int
    events: list[Event]
    """Exits, then enters, then stays."""
    poses: list[Pose] = Field(default_factory=list)
    gone: list[str] = Field(default_factory=list)
    corrections: list[Correction] = Field(default_factory=list)
    crushed: list[Crushed] = Field(default_factory=list)
    despawned: list[Despawned] = Field(default_factory=list)
    signals: list[Signalled] = Field(default_factory=list)
    states: list[State] = Field(default_factory=list)
    """Of the controlled actors that a player owns, or that a watch lists by id."""
    scenery: list[SceneryUpdate] = Field(default_factory=list)
    messages: list[PlayerMessage] = Field(default_factory=list)
    """For a player: what backends have sent it, in order."""
    players: list[Presence] = Field(default_factory=list)
    """For a backend: the players who have come and gone, in order."""
    ack: int | None = None
    """The batches up to this `seq` have been applied. Those that got no reply had only empty results."""
    overloaded: bool = False
    overloaded_by: str | None = None
    """The limit that the pass went over. Pairs in the pile-up get no enters meanwhile."""
    more: bool = False
    """Another part of this tick follows. Join the parts' lists in order."""


class Reply(Answer):
    type: Literal["reply"] = "reply"
    seq: int
    tick: int
    results: list[StreamResult]
    """One for each command."""


class Failure(Answer):
    index: int
    """The command's place in its batch."""
    row: int | None = None
    """For packed moves: the row that was refused."""
    error: Problem
    correction: Correction | None = None
    """For a player's move of its own actor: where that really is."""


class ErrorMessage(Answer):
    """A message was refused whole, or commands failed in a batch that has no `seq`."""

    type: Literal["error"] = "error"
    seq: int | None = None
    """That of the refused batch, which gets no other reply."""
    status: int
    title: str
    code: str
    detail: str
    errors: list[FieldError] | None = None
    failures: list[Failure] | None = None
    """The commands that failed, up to 100; the rest of the batch was applied. `code` is then the first one's."""

    def problem(self) -> Problem:
        return Problem(title=self.title, status=self.status, detail=self.detail, code=self.code, errors=self.errors)


ServerMessage = Annotated[Welcome | TickMessage | Reply | ErrorMessage, Field(discriminator="type")]
