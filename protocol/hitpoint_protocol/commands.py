"""What a batch is made of. Commands apply in order, between passes, and each succeeds or fails alone."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter, ValidationError, ValidationInfo, field_validator

from hitpoint_protocol.actors import Actor, ActorPatch, ColliderPatch
from hitpoint_protocol.errors import InvalidInput, invalid_input
from hitpoint_protocol.profiles import GroupNames
from hitpoint_protocol.queries import Filter, Query
from hitpoint_protocol.values import Count, Data, Flag, Id, Length, Model, Number, Positive, Rotation, Vector, whole

POSITIONS, ROTATIONS, SCALES, RELATIVE, TELEPORT, COLLIDERS = (1 << bit for bit in range(6))
"""The flags of packed moves: what they give, and how it is meant."""


class Spawn(Model):
    op: Literal["spawn"] = "spawn"
    actor: Actor
    keep: Flag = False
    """The actor outlives the stream or subscription that spawns it. In a stored level, it is stored."""


class Move(Model):
    op: Literal["move"] = "move"
    actor: Id
    collider: Id | None = None
    """Moves that collider within its actor instead: `position` and `by` are then about its offset."""
    position: Vector | None = None
    by: Vector | None = None
    offset: Vector | None = None
    """With `collider`, another name for `position`."""
    rotation: Rotation | None = None
    scale: Positive | None = None
    teleport: Flag = False
    """No sweep, no blocking, no speed limit and no blending."""
    drop: Flag | None = None
    """Passes down through the one-way colliders that the actor stands on."""

    # Checks of fields, since one of the model would run for every plain move too. Each sees the fields above its own.

    @field_validator("by", "offset")
    @classmethod
    def _is_the_only_vector(cls, vector: Any, info: ValidationInfo) -> Any:
        if vector is not None and (info.data.get("position") or info.data.get("by")):
            raise ValueError("give only one of `position`, `by` and `offset`")
        return vector

    @field_validator("offset")
    @classmethod
    def _has_its_collider(cls, offset: Any, info: ValidationInfo) -> Any:
        # A `collider` that was itself refused is missing from the data.
        if offset is not None and "collider" in info.data and info.data["collider"] is None:
            raise ValueError("`offset` goes with `collider`; to move the actor, give `position` or `by`")
        return offset

    @field_validator("scale")
    @classmethod
    def _scales_an_actor(cls, scale: Any, info: ValidationInfo) -> Any:
        if scale is not None and info.data.get("collider") is not None:
            raise ValueError("`scale` belongs to the actor; move it without `collider`")
        return scale


class Update(Model):
    op: Literal["update"] = "update"
    actor: Id
    collider: Id | None = None
    set: ActorPatch | ColliderPatch

    @field_validator("set", mode="wrap")
    @classmethod
    def _patches_its_target(cls, value: Any, _: Any, info: ValidationInfo) -> ActorPatch | ColliderPatch:
        return (ActorPatch if info.data.get("collider") is None else ColliderPatch).model_validate(value)


_GridIndex = Annotated[int, whole(-(2**53), 2**53)]


class SetCells(Model):
    """Changes some tiles, or some of a heightfield's heights. It changes all of them or none."""

    op: Literal["set_cells"] = "set_cells"
    actor: Id
    collider: Id | None = None
    """It can be left out for an actor's only collider, its only tiles or heightfield, or the one named `body`."""
    cells: Annotated[list[tuple[_GridIndex, _GridIndex, Number]], Field(fail_fast=True)]
    """Each is a column, a row, and the new `rows[row][column]` or `heights[row][column]`. The last for a cell wins."""


class Despawn(Model):
    op: Literal["despawn"] = "despawn"
    actor: Id


class Ask(Model):
    op: Literal["query"] = "query"
    query: Query


class Step(Model):
    op: Literal["step"] = "step"


class Signal(Model):
    """Passes `data`, such as "I fire", to the backends in the next tick."""

    op: Literal["signal"] = "signal"
    actor: Id
    data: Data = None
    view_tick: Length | None = None
    """The tick that the player was drawing. It may have a fraction."""


class Send(Model):
    """Passes `data` to players, in the `messages` of their next tick."""

    op: Literal["send"] = "send"
    to: Annotated[list[Id], Field(max_length=10_000)] | None = None
    """Subjects. All players, unless given."""
    data: Data = None


class Input(Model):
    """What a player presses for one tick. The actor needs a `controller`."""

    op: Literal["input"] = "input"
    actor: Id
    n: Count | None = None
    """It has to rise from one of the actor's inputs to the next. Unless given, it is the next number."""
    direction: Vector | None = None
    """In the level's axes. It is cut to length 1, and under gravity its part along `up` is ignored."""
    yaw: Number | None = None
    """The rotation about `up` in radians, or a 2D actor's rotation. Unless given, the actor doesn't turn."""
    jump: Flag = False
    drop: Flag = False
    """Passes down through the one-way colliders that it stands on."""
    stance: Id | None = None
    """Like the rest, it is held for one tick: an input without it asks for no stance."""
    data: Data = None
    """Reaches the backends as a signal, in the tick that runs the input."""
    view_tick: Length | None = None
    """With `data`: the tick that the player was drawing, as in a signal."""


class Impulse(Model):
    """Adds to an actor's velocity, for knock-back and jump pads."""

    op: Literal["impulse"] = "impulse"
    actor: Id
    velocity: Vector


class ReadScenery(Model):
    """For a client that predicts an actor: the next installment of the colliders that stop it or hold it."""

    op: Literal["scenery"] = "scenery"
    actor: Id
    restart: Flag = False
    """Starts again from nothing."""


class Watch(Model):
    """Keeps the events in which either side is a listed actor or group. With neither list, it keeps all."""

    actors: list[Id] | None = None
    groups: GroupNames | None = None


class SetWatch(Watch):
    op: Literal["watch"] = "watch"


class Resolve(Model):
    """Asks for the handles that binary frames go by. The result is `{"handles": [...]}`, in the order asked."""

    op: Literal["resolve"] = "resolve"
    actors: list[Id]
    collider: Id | None = None
    """Asks for the handle of each actor's collider of this name instead."""


class Survey(Model):
    """For tools that draw a level: what has changed among its colliders since this stream last asked."""

    op: Literal["survey"] = "survey"


class Acknowledge(Model):
    """Tells a subscription that its ticks up to this one have been handled, so that they don't come again."""

    op: Literal["ack"] = "ack"
    tick: Count


Command = Annotated[
    Spawn
    | Move
    | Update
    | SetCells
    | Despawn
    | Ask
    | Step
    | Signal
    | Send
    | SetWatch
    | Resolve
    | Survey
    | Acknowledge
    | Input
    | Impulse
    | ReadScenery,
    Field(discriminator="op"),
]


@dataclass
class MoveMany:
    """Moves by handle, as binary frames carry them. Each row succeeds or fails alone."""

    handles: NDArray[np.int64]
    positions: NDArray[np.float64] | None = None
    """A row of 2 or 3 for each handle."""
    rotations: NDArray[np.float64] | None = None
    """An angle, or a row of 4, for each handle."""
    scales: NDArray[np.float64] | None = None
    relative: bool = False
    teleport: bool = False
    colliders: bool = False
    """The handles are colliders', and the positions their offsets."""

    @property
    def flags(self) -> int:
        given = POSITIONS * (self.positions is not None) | ROTATIONS * (self.rotations is not None)
        meant = RELATIVE * self.relative | TELEPORT * self.teleport | COLLIDERS * self.colliders
        return given | SCALES * (self.scales is not None) | meant


@dataclass(frozen=True)
class RaycastMany:
    """The nearest hit of each of many rays, as binary frames carry them."""

    origins: NDArray[np.float64]
    directions: NDArray[np.float64]
    max_distances: NDArray[np.float64]
    """One for each ray, or one for all."""
    filter: Filter = field(default_factory=Filter)


@dataclass(slots=True)
class PackedInput:
    """An input as binary frames carry it. It reads as an `Input` does, and its numbers are checked by the level."""

    actor: str
    n: int | None
    direction: tuple[float, ...] | None
    yaw: float | None
    jump: bool
    drop: bool
    stance: str | None
    data: ClassVar[None] = None


@dataclass(frozen=True)
class InvalidCommand:
    """Stands for a command that failed the schema, so that it fails alone and the others keep their places."""

    error: InvalidInput
    moved: str | None = None
    """If it was meant as a move, its `actor` as it was given."""


AnyCommand = Command | MoveMany | RaycastMany | PackedInput | InvalidCommand

_MOST_EXPLAINED = 100
"""Putting a fault into words takes many times as long as finding it."""
_UNEXPLAINED = InvalidCommand(
    InvalidInput("invalid_input", f"this command is invalid too; only a batch's first {_MOST_EXPLAINED} are explained")
)


def read_documents(text: bytes) -> Any:
    """None if it isn't JSON. Pydantic's parser would refuse a whole batch for half an emoji in one command."""
    try:
        return json.loads(text.decode())
    except ValueError:
        return None


def validate_each(documents: list[Any]) -> list[AnyCommand]:
    """From the JSON values of a batch in which some command is invalid."""
    one, each = _validators()
    commands: list[Any] = each.validate_python(documents)
    invalid = [index for index, command in enumerate(commands) if not isinstance(command, Model)]
    for count, index in enumerate(invalid):
        try:
            commands[index] = one.validate_python(documents[index]) if count < _MOST_EXPLAINED else _UNEXPLAINED
        except ValidationError as error:
            is_move = isinstance(documents[index], dict) and documents[index].get("op") == "move"
            refusal = invalid_input(error.errors(include_input=False), tagged=True)
            commands[index] = InvalidCommand(refusal, str(documents[index].get("actor")) if is_move else None)
    return commands


@cache
def _validators() -> tuple[TypeAdapter[Any], TypeAdapter[list[Any]]]:
    """For one command, and for a list in which those that are invalid are left as they came."""
    return TypeAdapter(Command), TypeAdapter(list[Annotated[Command | Any, Field(union_mode="left_to_right")]])
