"""A short cut for spawning a crowd of lone balls and boxes. It makes no models, and takes a quarter of the time."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, StrictBool, StrictStr, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from hitpoint_protocol.values import Length, Number
from hitpoint_server.collision.tables import DISCRETE, IN_PLAY, STATIC
from hitpoint_server.geometry.shape import BALL, BOX
from hitpoint_server.level.channels import Channels
from hitpoint_server.level.intake import ACTORS, COLLIDERS, Intake
from hitpoint_server.level.labels import Label
from hitpoint_server.level.space import NO_TURN, Space

_PLAIN_ID = r"^[0-9A-Za-z_][ -.0-~]{0,127}$"
_EXACTLY = with_config(ConfigDict(extra="forbid"))


@_EXACTLY
class _Ball(TypedDict):
    type: Literal["circle", "sphere"]
    radius: Length


@_EXACTLY
class _Box(TypedDict):
    type: Literal["box"]
    size: tuple[Length, ...]


@_EXACTLY
class _Collider(TypedDict):
    shape: Annotated[_Ball | _Box, Field(discriminator="type")]
    channel: NotRequired[StrictStr]


@_EXACTLY
class _Simple(TypedDict):
    id: Annotated[StrictStr, Field(pattern=_PLAIN_ID)]
    position: tuple[Number, ...]
    rotation: NotRequired[Number | tuple[Number, Number, Number, Number]]
    static: NotRequired[StrictBool]
    colliders: tuple[_Collider]


_SIMPLE = TypeAdapter(Annotated[list[_Simple], Field(fail_fast=True)], config=ConfigDict(defer_build=True))
_UNMOUNTED = (0.0, 0.0, 0.0, *NO_TURN[0], 0.0, True)


def _suits(rotation: float | tuple[float, ...], dimensions: int) -> bool:
    return dimensions == 3 and any(rotation) if isinstance(rotation, tuple) else dimensions == 2


def take_in_simple(given: list[Any], space: Space, channels: Channels) -> Intake | None:
    """None if any actor is otherwise, or is wrong. The long way then takes them all, and says what is wrong."""
    try:
        actors: list[Any] = _SIMPLE.validate_python(given)
    except ValidationError:
        return None
    intake, dimensions, limits, table = Intake(), space.dimensions, space.limits, channels.by_name
    ball, rest = ("circle", (0.0,)) if dimensions == 2 else ("sphere", ())
    far, most = limits.max_coordinate, limits.max_size
    for actor in actors:
        position, [collider], turn = actor["position"], actor["colliders"], actor.get("rotation")
        shape, channel = collider["shape"], table.get(collider.get("channel", "Default"))
        if len(position) != dimensions or channel is None or (turn is not None and not _suits(turn, dimensions)):
            return None
        x, y, z = position + rest
        if shape["type"] == ball:
            kind, radius, width, height, depth = BALL, shape["radius"], 0.0, 0.0, 0.0
        elif len(shape.get("size", ())) == dimensions:
            kind, radius, (width, height, depth) = BOX, 0.0, shape["size"] + rest
        else:
            return None
        if (
            not (-far <= x <= far and -far <= y <= far and -far <= z <= far)
            or max(width, height, depth, 2 * radius) > most
        ):
            return None
        rotation, angle = space.turn(turn) if turn else NO_TURN
        flags = DISCRETE | IN_PLAY | STATIC * actor.get("static", False)
        intake.ids.append(actor["id"])
        intake.actors.append(ACTORS.pack(x, y, z, *rotation, 1.0, angle, 0, 1, True))
        intake.colliders.append(
            COLLIDERS.pack(
                kind, 0, 0, 0, width / 2, height / 2, depth / 2, radius, 0, flags, channel.order, *_UNMOUNTED
            )
        )
        intake.labels.append(Label(actor["id"], "body", channel.name, None, None, None))
    intake.shapes = [None] * len(actors)
    return intake
