"""Subscriptions over REST. A subscription is a backend's stream with a name, which outlives its socket."""

from typing import Annotated, Literal

from pydantic import Field

from hitpoint_protocol.commands import Watch
from hitpoint_protocol.events import Contact
from hitpoint_protocol.messages import TickMessage
from hitpoint_protocol.values import Answer, Id, Model, Positive


class SubscriptionRequest(Model):
    """A subscription that exists keeps what is left out."""

    watch: Watch | None = None
    expires_after: Annotated[Positive, Field(le=86400)] | None = None
    """Seconds with no reader after which it ends. It starts as 300."""
    holder: Id | None = None
    """A random id for the reader that makes this request. It replaces the holder before it."""


class SubscriptionInfo(Answer):
    name: str
    epoch: str
    tick: int
    """The last tick that was acknowledged, or the level's when the subscription was made. Read on from there."""
    expires_after: float
    watch: Watch
    attached: bool
    """A socket holds it, or a request is waiting for its ticks."""
    backlog_bytes: int
    """What it keeps of the ticks that haven't been acknowledged."""
    acknowledged: bool
    """Whether anything has been acknowledged yet. Until then, the contacts are news to its reader."""
    lapsed: bool
    """It takes the place of one that lapsed, so ticks are missing. True until the first acknowledgement."""


class SubscriptionState(SubscriptionInfo):
    tick_rate: float
    dimensions: Literal[2, 3]
    contacts: list[Contact]
    """The watched pairs that touched at `tick`. They count as entered."""


class SubscriptionTicks(Answer):
    epoch: str
    ticks: list[TickMessage]
    """Those with news, oldest first, with no stays or poses."""
    more: bool = False
    """The answer has reached its size, and more ticks are waiting."""
