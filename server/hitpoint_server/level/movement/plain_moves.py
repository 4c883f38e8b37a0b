"""A shortcut for what streams send all day in JSON: batches that only move whole actors, and perhaps then step.

It takes only what is plainly sound. All else is left to the models, which have the rules and the words for a refusal.
"""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from hitpoint_protocol.commands import AnyCommand, Move, Step
from hitpoint_server.collision.movement.moves import POSITION, RELATIVE, ROTATION
from hitpoint_server.level.engine import Engine
from hitpoint_server.level.movement.moves import Result
from hitpoint_server.level.movement.requests import PACK_SHIFT, REQUESTS
from hitpoint_server.level.tick import Origin

_LONGEST_TEXT = 128 * 1024
"""It is read on the event loop."""
_STEP = Step()


class PlainMove(msgspec.Struct, tag_field="op", tag="move", forbid_unknown_fields=True, gc=False):
    actor: str | int
    position: tuple[float, ...] | None = None
    by: tuple[float, ...] | None = None
    rotation: float | tuple[float, float, float, float] | None = None
    teleport: bool = False

    @property
    def vector_field(self) -> str:
        return "position" if self.by is None else "by"


class PlainStep(msgspec.Struct, tag_field="op", tag="step", forbid_unknown_fields=True):
    pass


class PlainBatch(msgspec.Struct, forbid_unknown_fields=True):
    commands: Annotated[list[PlainMove | PlainStep], msgspec.Meta(min_length=1)]
    type: Literal["batch"] = "batch"
    seq: Annotated[int, msgspec.Meta(ge=0, lt=2**53)] | None = None


class PackedMoves(NamedTuple):
    """It stands for a run of `move` commands, and gives a result for each."""

    moves: Sequence[PlainMove]
    handles: tuple[int, ...]
    requests: tuple[bytes, ...]


Instruction = AnyCommand | PackedMoves

_decode = msgspec.json.Decoder(PlainBatch).decode


def read_plain_batch(text: bytes) -> PlainBatch | None:
    """In a seventh of the time that the models take."""
    try:
        return _decode(text) if len(text) <= _LONGEST_TEXT else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


class PlainMoves:
    __slots__ = ("_dimensions", "_directory", "_moves")

    def __init__(self, engine: Engine) -> None:
        self._dimensions, self._directory, self._moves = engine.space.dimensions, engine.directory, engine.moves

    def pack(self, move: PlainMove) -> tuple[int, bytes] | None:
        """Its actor's handle and its request, unless it is in any doubt."""
        handle, rotation = self._directory.handles.get(str(move.actor)), move.rotation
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

    def pack_all(self, batch: PlainBatch) -> list[Instruction] | None:
        """Its commands, unless any is in doubt. This may be called without the lock."""
        steps = [_STEP] if type(batch.commands[-1]) is PlainStep else []
        moves: list[Any] = batch.commands[: len(batch.commands) - len(steps)]
        if not moves or PlainStep in map(type, moves):
            return None
        packed: list[Any] = list(takewhile(bool, map(self.pack, moves)))
        return [PackedMoves(moves, *zip(*packed, strict=True)), *steps] if len(packed) == len(moves) else None

    def make(self, move: PlainMove, request: bytes, origin: Origin) -> Result:
        return self._moves.make_one(request, move.vector_field, origin)

    def make_all(self, packed: PackedMoves, origin: Origin) -> list[Result]:
        moves, find = packed.moves, self._directory.handles.get
        # While the batch waited for the lock, an id may have gone, or passed to a new actor.
        if tuple([find(str(move.actor)) for move in moves]) != packed.handles:
            return self._moves.by_id([Move(**msgspec.structs.asdict(move)) for move in moves], origin)
        return self._moves.make_many(packed.requests, lambda place: moves[place].vector_field, origin)
