"""What a batch is made of. Commands apply in order, between passes, and each succeeds or fails alone."""

from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, TypeAdapter, ValidationError, ValidationInfo, field_validator

from hitpoint_protocol.actors import Actor, ActorPatch, ColliderPatch
from hitpoint_protocol.errors import InvalidInput, invalid_input
from hitpoint_protocol.profiles import GroupNames
from hitpoint_protocol.queries import Filter, Query
from hitpoint_protocol.values import Data, Flag, Id, Model, Positive, Rotation, Vector


class Spawn(Model):
    op: Literal["spawn"] = "spawn"
    actor: Actor
    keep: Flag = False
    """Over a stream: the actor outlives the stream."""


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


Command = Annotated[
    Spawn | Move | Update | Despawn | Ask | Step | Signal | SetWatch | Resolve | Survey, Field(discriminator="op")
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


@dataclass(frozen=True)
class RaycastMany:
    """The nearest hit of each of many rays, as binary frames carry them."""

    origins: NDArray[np.float64]
    directions: NDArray[np.float64]
    max_distances: NDArray[np.float64]
    """One for each ray, or one for all."""
    filter: Filter = field(default_factory=Filter)


@dataclass(frozen=True)
class InvalidCommand:
    """Stands for a command that failed the schema, so that it fails alone and the others keep their places."""

    error: InvalidInput
    moved: str | None = None
    """If it was meant as a move, its `actor` as it was given."""


AnyCommand = Command | MoveMany | RaycastMany | InvalidCommand

_MOST_EXPLAINED = 100
"""Putting a fault into words takes many times as long as finding it."""
_UNEXPLAINED = InvalidCommand(
    InvalidInput("invalid_input", f"this command is invalid too; only a batch's first {_MOST_EXPLAINED} are explained")
)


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
