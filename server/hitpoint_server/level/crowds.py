"""A short cut for spawning a crowd of lone balls, boxes and capsules. It makes no models, and works by the column."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import Annotated, Any, Literal, NotRequired, TypeVar

import numpy as np
from pydantic import ConfigDict, Field, StrictBool, StrictStr, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from hitpoint_protocol.values import Length, Number
from hitpoint_server.collision.drafting import Crowd, draft_crowd
from hitpoint_server.collision.edits import ActorDraft, ColliderDraft
from hitpoint_server.collision.world import World
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.geometry.pose import IDENTITY
from hitpoint_server.geometry.shape import BALL, BOX, CAPSULE
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.intake import Intake
from hitpoint_server.level.labels import Label

T = TypeVar("T")

# Checked copies of this many actors stay in the processor's cache, and leave no heap behind them.
_AT_ONCE = 512

_PLAIN_ID = r"^[0-9A-Za-z_][ -.0-~]{0,127}$"
_EXACTLY = with_config(ConfigDict(extra="forbid"))
_KINDS = {
    2: {"circle": BALL, "box": BOX, "capsule": CAPSULE},
    3: {"sphere": BALL, "box": BOX, "capsule": CAPSULE},
}


@_EXACTLY
class _Ball(TypedDict):
    type: Literal["circle", "sphere"]
    radius: Length


@_EXACTLY
class _Box(TypedDict):
    type: Literal["box"]
    size: tuple[Length, ...]


@_EXACTLY
class _Capsule(TypedDict):
    type: Literal["capsule"]
    radius: Length
    height: Length


@_EXACTLY
class _Collider(TypedDict):
    shape: Annotated[_Ball | _Box | _Capsule, Field(discriminator="type")]
    channel: NotRequired[StrictStr]


@_EXACTLY
class _Simple(TypedDict):
    id: Annotated[StrictStr, Field(pattern=_PLAIN_ID)]
    position: tuple[Number, ...]
    rotation: NotRequired[Number | tuple[Number, Number, Number, Number]]
    static: NotRequired[StrictBool]
    colliders: tuple[_Collider]


_SIMPLE = TypeAdapter(Annotated[list[_Simple], Field(fail_fast=True)], config=ConfigDict(defer_build=True))


class _NotSimpleError(Exception):
    pass


def take_in_simple(given: Sequence[Any], world: World, channels: Channels) -> Intake | None:
    """None if any actor is otherwise, or is wrong. The long way then takes them all, and says what is wrong."""
    intake = Intake()
    try:
        for start in range(0, len(given), _AT_ONCE):
            _take_in(intake, _SIMPLE.validate_python(given[start : start + _AT_ONCE]), world, channels)
    except (ValidationError, _NotSimpleError):
        return None
    return intake


def _take_in(intake: Intake, actors: list[Any], world: World, channels: Channels) -> None:
    dimensions, ids = world.dimensions, [actor["id"] for actor in actors]
    colliders = [actor["colliders"][0] for actor in actors]
    shapes = [collider["shape"] for collider in colliders]
    joined = _looked_up(channels.by_name, [collider.get("channel", "Default") for collider in colliders])
    no_size, no_turn = (0.0,) * dimensions, 0.0 if dimensions == 2 else IDENTITY
    crowd = Crowd(
        kinds=_integers(_looked_up(_KINDS[dimensions], [shape["type"] for shape in shapes])),
        channels=_integers([channel.order for channel in joined]),
        static=_integers([actor.get("static", False) for actor in actors]),
        positions=_flattened([actor["position"] for actor in actors], dimensions),
        rotations=_rotations([actor.get("rotation", no_turn) for actor in actors], dimensions),
        sizes=_flattened([shape.get("size", no_size) for shape in shapes], dimensions),
        radii=_numbers([shape.get("radius", 0.0) for shape in shapes]),
        heights=_numbers([shape.get("height", 0.0) for shape in shapes]),
    )
    actor_drafts, collider_drafts = Span.empty(ActorDraft, len(ids)), Span.empty(ColliderDraft, len(ids))
    if not draft_crowd(world, crowd, actor_drafts, collider_drafts):
        raise _NotSimpleError
    intake.ids += ids
    intake.actors.append(actor_drafts.array.tobytes())
    intake.colliders.append(collider_drafts.array.tobytes())
    names, nothing = [channel.name for channel in joined], repeat(None)
    # `Label(...)` would run a line of Python for each.
    intake.labels += map(tuple.__new__, repeat(Label), zip(ids, repeat("body"), names, nothing, nothing, nothing))
    intake.shapes += [tuple(shape.values()) if "height" in shape else None for shape in shapes]


def _looked_up(table: Mapping[str, T], names: list[str]) -> list[T]:
    if not table.keys() >= set(names):
        raise _NotSimpleError
    return [table[name] for name in names]


def _integers(values: list[int]) -> Span[UInt8]:
    return Span(np.frombuffer(bytes(values), np.uint8))


def _numbers(values: list[float]) -> Span[float]:
    return Span(np.frombuffer(array("d", values)))


def _flattened(rows: list[Any], width: int) -> Span[float]:
    if set(map(len, rows)) != {width}:
        raise _NotSimpleError
    return _numbers(list(chain.from_iterable(rows)))


def _rotations(given: list[Any], dimensions: int) -> Span[float]:
    if set(map(type, given)) != {float if dimensions == 2 else tuple}:
        raise _NotSimpleError
    return _numbers(given) if dimensions == 2 else _flattened(given, 4)
