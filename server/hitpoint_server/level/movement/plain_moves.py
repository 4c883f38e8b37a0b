"""A fast decoder for what streams send all day: JSON batches of plain moves and inputs.

It takes a seventh of the models' time.
It only decodes, and only what is plainly valid. All else is left to the models, which have the words for a refusal.
"""

from typing import Annotated, Any, ClassVar, Literal

import msgspec

from hitpoint_protocol.commands import AnyCommand, Input, Move, PackedInput, Step
from hitpoint_protocol.values import is_id

_LONGEST_TEXT = 128 * 1024
"""It is read on the event loop."""

_Vector = Annotated[tuple[float, ...], msgspec.Meta(min_length=2, max_length=3)]


class PlainMove(msgspec.Struct, tag_field="op", tag="move", forbid_unknown_fields=True, gc=False):
    """It reads as a `Move` does."""

    actor: str
    position: _Vector | None = None
    by: _Vector | None = None
    rotation: float | tuple[float, float, float, float] | None = None
    teleport: bool = False
    drop: bool = False
    collider: ClassVar[None] = None
    offset: ClassVar[None] = None
    scale: ClassVar[None] = None


class PlainInput(msgspec.Struct, tag_field="op", tag="input", forbid_unknown_fields=True, gc=False):
    """It reads as an `Input` does."""

    actor: str
    n: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] | None = None
    direction: _Vector | None = None
    yaw: float | None = None
    jump: bool = False
    drop: bool = False
    stance: str | None = None

    data: ClassVar[None] = None


class _PlainStep(msgspec.Struct, tag_field="op", tag="step", forbid_unknown_fields=True):
    pass


class PlainBatch(msgspec.Struct, forbid_unknown_fields=True):
    commands: list[PlainMove | PlainInput | _PlainStep]
    type: Literal["batch"] = "batch"
    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] | None = None
    reply: bool = True


Instruction = AnyCommand | PlainMove | PlainInput
INPUTS = frozenset((Input, PlainInput, PackedInput))
MOVES_BY_ID = frozenset((Move, PlainMove, *INPUTS))

_decode = msgspec.json.Decoder(PlainBatch).decode


def read_plain_batch(text: bytes) -> tuple[int | None, list[Instruction], bool] | None:
    """Its `seq`, commands and `reply`, unless it is in any doubt."""
    if len(text) > _LONGEST_TEXT:
        return None
    try:
        batch = _decode(text)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None
    commands: list[Any] = batch.commands
    for index, command in enumerate(commands):
        if type(command) is _PlainStep:
            commands[index] = Step()
        elif type(command) is PlainInput:
            if not is_id(command.actor):
                return None
        elif (command.position and command.by) or command.rotation == (0, 0, 0, 0) or not is_id(command.actor):
            return None
    return batch.seq, commands, batch.reply
