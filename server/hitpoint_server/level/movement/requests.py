"""Packs `move` commands as the kernels take them."""

from collections.abc import Sequence
from itertools import repeat
from operator import itemgetter

from hitpoint_protocol.commands import Move
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.collision.movement import moves as kernels
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.space import Space

REQUESTS = Packer(kernels.Request)

# Most moves give only a position. Their requests are zeros after it.
_actor, _position = itemgetter("actor"), itemgetter("position")
_all_but_position = itemgetter("collider", "rotation", "scale", "teleport", "drop")
_NOTHING_ELSE = (None, None, None, False, None)
PACK_SHIFT = {dimensions: REQUESTS.first(2 + dimensions) for dimensions in (2, 3)}


class Requests:
    __slots__ = ("_directory", "_space")

    def __init__(self, space: Space, directory: ActorDirectory) -> None:
        self._space, self._directory = space, directory

    def one(self, move: Move) -> bytes:
        handle, parts = self._directory.handle_of(move.actor), kernels.TELEPORT * move.teleport
        if move.collider is not None:
            handle = self._directory.collider_handle(self._directory.row_of(handle, move.collider))
            parts |= kernels.COLLIDER
        vector, rotation = move.position or move.by or move.offset, move.rotation
        if vector is not None:
            parts |= kernels.POSITION if move.by is None else kernels.POSITION | kernels.RELATIVE
        if rotation is not None:
            self._space.check_rotation(rotation)
            parts |= kernels.ROTATION
        if move.drop:
            parts |= kernels.DROP
        if move.scale is not None:
            parts |= kernels.SCALE
        orientation = rotation if isinstance(rotation, tuple) else (rotation or 0.0, 0.0, 0.0, 0.0)
        return REQUESTS.pack(
            handle, parts, *self._space.vector(vector_field(move), vector), *orientation, move.scale or 1.0
        )

    def many(self, moves: Sequence[Move]) -> tuple[list[bytes], dict[int, HitpointError]]:
        """The requests of those that are sound, and the others' refusals by their places."""
        if (shifts := self._shifts(moves)) is not None:
            return shifts, {}
        packed, refused = [], {}
        for place, move in enumerate(moves):
            try:
                packed.append(self.one(move))
            except HitpointError as error:
                refused[place] = error
        return packed, refused

    def _shifts(self, moves: Sequence[Move]) -> list[bytes] | None:
        """With no Python code run for each move, if all are sound and give only a position."""
        fields, dimensions = list(map(vars, moves)), self._space.dimensions
        handles, positions = list(map(self._directory.handles.get, map(_actor, fields))), list(map(_position, fields))
        if list(map(_all_but_position, fields)).count(_NOTHING_ELSE) < len(moves) or not all(handles):
            return None
        if not all(positions) or set(map(len, positions)) != {dimensions}:
            return None
        columns = handles, repeat(kernels.POSITION), *zip(*positions, strict=True)
        return list(map(PACK_SHIFT[dimensions], *columns))


def vector_field(move: Move) -> str:
    return "by" if move.by else "offset" if move.offset else "position"
