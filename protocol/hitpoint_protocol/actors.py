"""Actors and their colliders."""

import math
from typing import Annotated

from pydantic import AfterValidator, Field

from hitpoint_protocol.controllers import Controller
from hitpoint_protocol.events import Ground
from hitpoint_protocol.shapes import Shape
from hitpoint_protocol.values import (
    Answer,
    Data,
    Direction,
    Flag,
    GroupName,
    Id,
    Length,
    Model,
    Patch,
    Positive,
    ReadOnly,
    Rotation,
    Vector,
)

IgnoredActors = Annotated[list[Id], Field(max_length=1000)]


def _in_radians(slope: float) -> float:
    if slope > math.pi / 2:
        raise ValueError("a slope is in radians, from 0 to pi / 2; 45 degrees is 0.7854")
    return slope


Slope = Annotated[Length, AfterValidator(_in_radians), Field(json_schema_extra={"maximum": math.pi / 2})]


class Collider(Model):
    name: Id = "body"
    """Unique in its actor."""
    channel: GroupName = "Default"
    shape: Shape
    offset: Vector | None = None
    """From the actor's position, in the actor's frame: it turns and scales with the actor."""
    rotation: Rotation | None = None
    one_way: Direction | None = None
    """In the collider's frame. It blocks only a mover that comes from that side, and started clear of it."""
    enabled: Flag = True
    data: Data = None
    """Any small JSON value. Events and hits carry it as `collider_data`, but never to a player."""
    handle: ReadOnly[int] = None


class Character(Model):
    """How a blocked actor walks."""

    up: Vector | None = None
    """+y unless given. A y-down game gives `[0, -1]`."""
    step_height: Length = 0.0
    """The highest step that it climbs."""
    snap_distance: Length | None = None
    """How far one move follows the ground down. Unless given, down any slope that it can walk, and `step_height`."""
    max_slope: Slope = math.pi / 4
    """The steepest ground that it stands on, in radians."""
    max_fall_speed: Length | None = None
    """Moves are cut to this many units a second downward. Ten times the actor's `max_speed` unless given."""
    can_tilt: Flag | None = None
    """A player's moves may turn it any way. Otherwise they only turn it about `up`."""


class Bounce(Model):
    """What a blocker does to a flying actor's `velocity`."""

    restitution: Annotated[Length, Field(le=1)] = 0.5
    """The part of the velocity that points into the surface is reversed, and scaled by this."""
    friction: Length = 0.0
    """The part along the surface loses this times that change, and never turns back."""


class Actor(Model):
    id: Id
    position: Vector
    rotation: Rotation | None = None
    scale: Positive = 1.0
    colliders: Annotated[list[Collider], Field(min_length=1)]
    static: Flag = False
    """Two static actors never meet. A static actor can still be moved."""
    enabled: Flag = True
    data: Data = None
    """Any small JSON value. Events and hits carry it, but never to a player."""
    public: Data = None
    """A small JSON value for players, such as health or a skin. It comes with poses and events."""
    owner: Id | None = None
    """The subject of the player token that controls it."""
    continuous: Flag | None = None
    """Sweeps its path between ticks. Unless given, it follows `despawn_on_enter`."""
    velocity: Vector | None = None
    """The server moves it, in units a second."""
    acceleration: Vector | None = None
    lifetime: Length | None = None
    """Seconds of level time until the server removes it."""
    despawn_on_enter: Flag = False
    """A bullet or a pickup: its earliest contact, sensors aside, removes it."""
    ignore: IgnoredActors = Field(default_factory=list)
    """Ids of actors that it never meets, such as its shooter's."""
    max_speed: Length | None = None
    """Moves are cut to this many units a second."""
    character: Character | None = None
    controller: Controller | None = None
    """It is moved by inputs. `velocity` is then what it starts with."""
    stance: Id | None = None
    """The one of its controller's that it starts in."""
    pushes: Flag = True
    """It pushes the actors that it blocks, and that don't block it, when it moves or turns into them."""
    carries: Flag = True
    """A character that stands on it goes with it."""
    bounce: Bounce | None = None
    handle: ReadOnly[int] = None
    stored: ReadOnly[bool] = None
    n: ReadOnly[int] = None
    grounded: ReadOnly[bool] = None
    ground: ReadOnly[Ground] = None


class ColliderPatch(Patch):
    channel: GroupName | None = None
    shape: Shape | None = None
    offset: Vector | None = None
    rotation: Rotation | None = None
    one_way: Direction | None = None
    enabled: Flag | None = None
    data: Data = None


class ActorPatch(Patch):
    position: Vector | None = None
    """An edit places the actor as a teleport does."""
    rotation: Rotation | None = None
    scale: Positive | None = None
    static: Flag | None = None
    enabled: Flag | None = None
    data: Data = None
    public: Data = None
    owner: Id | None = None
    continuous: Flag | None = None
    velocity: Vector | None = None
    acceleration: Vector | None = None
    lifetime: Length | None = None
    despawn_on_enter: Flag | None = None
    ignore: IgnoredActors | None = None
    max_speed: Length | None = None
    character: Character | None = None
    controller: Controller | None = None
    pushes: Flag | None = None
    carries: Flag | None = None
    bounce: Bounce | None = None


class ColliderInfo(Answer, Collider):
    model_config = Answer.model_config

    channel: str
    offset: Vector
    rotation: Rotation
    handle: int
    """Addresses it in binary frames."""


class ActorInfo(Answer, Actor):
    """An actor as it is now: `velocity` has changed with its flight, and `lifetime` is what is left."""

    model_config = Answer.model_config

    rotation: Rotation
    colliders: list[ColliderInfo]  # type: ignore[assignment]
    handle: int
    """Addresses it in binary frames."""
    stored: bool = False
    """It outlasts a restart: its level is stored, and no batch spawned it."""
    n: int | None = None
    """For an actor with a controller: the last input that was run."""
    grounded: bool | None = None
    """For a character: whether it stands on ground."""
    ground: Ground | None = None
