"""Character controllers: how the server turns a player's inputs into movement."""

from typing import Annotated

from pydantic import Field

from hitpoint_protocol.shapes import Shape
from hitpoint_protocol.values import Flag, GroupName, Id, Length, Model, Positive, Rotation, Vector

Share = Annotated[Length, Field(le=1)]
CoyoteTime = Annotated[Length, Field(le=1)]
MOST_STANCES = 16


class StanceCollider(Model):
    """What a stance changes of one collider."""

    shape: Shape | None = None
    offset: Vector | None = None
    rotation: Rotation | None = None
    enabled: Flag | None = None


class Stance(Model):
    """A way of moving, such as crouching or climbing. What it leaves out is as in its controller."""

    speed: Length | None = None
    acceleration: Positive | None = None
    air_control: Share | None = None
    braking: Positive | None = None
    gravity: Length | None = None
    jump_speed: Length | None = None
    jump_cut: Share | None = None
    coyote_time: CoyoteTime | None = None
    max_fall_speed: Length | None = None
    colliders: dict[Id, StanceCollider] | None = None
    """By the names of the actor's colliders."""
    within: Annotated[list[GroupName], Field(min_length=1, max_length=64)] | None = None
    """It lasts only while the actor touches one of these channels."""


class Controller(Model):
    """An actor that has one is moved by inputs, one each tick."""

    speed: Length
    """Units a second, at a `direction` of length 1."""
    acceleration: Positive | None = None
    """Units a second squared, in speeding up, turning and stopping. Instant unless given."""
    air_control: Share = 1.0
    """How well it steers in the air, from 0 for not at all to 1 for as on the ground."""
    braking: Positive | None = None
    """How fast an impulse dies away on the ground. Unless given, `acceleration`, or else four times `speed`."""
    gravity: Length = 0.0
    """Units a second squared, against `character.up`."""
    jump_speed: Length = 0.0
    jump_cut: Share = 1.0
    """What is left of a jump's upward speed when `jump` is let go. Below 1, a tap is a short hop."""
    coyote_time: CoyoteTime = 0.0
    """For this many seconds after it has walked off a ledge, it can still jump."""
    max_fall_speed: Length | None = None
    stances: Annotated[dict[Id, Stance], Field(max_length=MOST_STANCES)] = Field(default_factory=dict)
