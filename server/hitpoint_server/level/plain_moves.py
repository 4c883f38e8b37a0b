"""A shortcut for what players send all day: a batch of one move, of a whole actor.

It takes only what is plainly sound. All else is left to the models, which have the rules and the words for a refusal.
"""

from typing import Annotated, Literal

import msgspec

from hitpoint_server.collision.movement.moves import POSITION, RELATIVE, ROTATION
from hitpoint_server.level.engine import Engine
from hitpoint_server.level.moves import Result
from hitpoint_server.level.requests import PACK_SHIFT, REQUESTS
from hitpoint_server.level.tick import Origin

_LONGEST_TEXT = 1024


class PlainMove(msgspec.Struct, forbid_unknown_fields=True):
    op: Literal["move"]
    actor: str | int
    position: tuple[float, ...] | None = None
    by: tuple[float, ...] | None = None
    rotation: float | tuple[float, float, float, float] | None = None
    teleport: bool = False


class PlainBatch(msgspec.Struct, forbid_unknown_fields=True):
    commands: tuple[PlainMove]
    type: Literal["batch"] = "batch"
    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] | None = None


_decode = msgspec.json.Decoder(PlainBatch).decode


def read_plain_batch(text: bytes) -> PlainBatch | None:
    """In a seventh of the time that the models take."""
    try:
        return _decode(text) if len(text) <= _LONGEST_TEXT else None
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


class PlainMoves:
    __slots__ = ("_dimensions", "_moves", "_roster")

    def __init__(self, engine: Engine) -> None:
        self._dimensions, self._roster, self._moves = engine.space.dimensions, engine.roster, engine.moves

    def pack(self, move: PlainMove) -> tuple[int, bytes] | None:
        """Its actor's handle and its request, unless it is in any doubt."""
        handle, rotation = self._roster.handles.get(str(move.actor)), move.rotation
        vector, parts = (move.position, POSITION) if move.by is None else (move.by, POSITION | RELATIVE)
        if handle is None or vector is None or len(vector) != self._dimensions or move.teleport:
            return None
        if parts & RELATIVE and move.position is not None:
            return None
        if rotation is None:
            return handle, PACK_SHIFT[len(vector)](handle, parts, *vector)
        if len(vector) == 2 and isinstance(rotation, float):
            return handle, REQUESTS.pack(handle, parts | ROTATION, *vector, 0.0, rotation, 0.0, 0.0, 0.0, 1.0)
        if len(vector) == 3 and isinstance(rotation, tuple) and any(rotation):
            return handle, REQUESTS.pack(handle, parts | ROTATION, *vector, *rotation, 1.0)
        return None

    def make(self, move: PlainMove, request: bytes, origin: Origin) -> Result:
        return self._moves.make_one(request, "position" if move.by is None else "by", origin)
