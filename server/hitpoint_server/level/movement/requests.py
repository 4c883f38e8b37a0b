"""Packs moves of any kind as `Request` records, which is how the kernel takes them and how a recording keeps them."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import COLLIDERS, POSITIONS, RELATIVE, ROTATIONS, SCALES, TELEPORT, Move, MoveMany
from hitpoint_server.collision.movement.moves import DROP, Request
from hitpoint_server.compiled.packing import Packer
from hitpoint_server.geometry.vectors import ZERO
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.movement.plain_moves import PlainMove
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import Origin

_REQUESTS = Packer(Request)
_pack = _REQUESTS.pack
_UNTURNED = (0.0, 0.0, 0.0, 0.0)


class PackedMoves(NamedTuple):
    """A command: any number of moves, from players alone or from backends alone."""

    records: NDArray[np.void]
    origins: Sequence[Origin]
    """One for each record."""

    @classmethod
    def of(cls, packed: Sequence[bytes | memoryview], origins: Sequence[Origin]) -> "PackedMoves":
        return cls(np.frombuffer(bytearray().join(packed), Request.dtype), origins)


class MovePacker:
    __slots__ = ("_directory", "_pack_position", "_space")

    def __init__(self, space: Space, directory: ActorDirectory) -> None:
        self._space, self._directory = space, directory
        self._pack_position = _REQUESTS.first(2 + space.dimensions)

    def by_id(self, move: Move | PlainMove, handle: int | None = None) -> bytes:
        """`handle` is its actor's, if the caller has looked that up."""
        space, handle, rotation = self._space, handle or self._directory.handle_of(move.actor), move.rotation
        parts, vector = (
            (TELEPORT if move.teleport else 0) | (DROP if move.drop else 0),
            move.position or move.by or move.offset,
        )
        if move.collider is not None:
            handle = self._directory.collider_handle(self._directory.row_of(handle, move.collider))
            parts |= COLLIDERS
        if vector is not None:
            parts |= POSITIONS | RELATIVE if move.by else POSITIONS
            if rotation is None and move.scale is None and len(vector) == space.dimensions:
                return self._pack_position(handle, parts, *vector)
        if rotation is not None:
            space.check_rotation(rotation)
        parts |= ROTATIONS * (rotation is not None) | SCALES * (move.scale is not None)
        position = space.vector("by" if move.by else "offset" if move.offset else "position", vector)
        return _pack(handle, parts, *position, *_as_four(rotation), move.scale or 1.0)

    def rows_of(self, moves: MoveMany) -> Iterator[tuple[int, bytes]]:
        """Each row's handle and record."""
        parts, columns = moves.flags, (moves.positions, moves.rotations, moves.scales)
        lists = [repeat(None) if column is None else column.tolist() for column in columns]
        for handle, position, rotation, scale in zip(moves.handles.tolist(), *lists, strict=False):
            yield handle, _pack(handle, parts, *(*(position or ()), *ZERO)[:3], *_as_four(rotation), scale or 0.0)

    def unpack(self, record: Any) -> dict[str, Any]:
        """As the JSON of a `move` command, for people to read."""
        (handle, parts, position, rotation, scale), space = record.tolist(), self._space
        label = self._directory.label_of(handle)
        fields = {
            "actor": label and label.actor,
            "collider": label and parts & COLLIDERS and label.collider,
            "by" if parts & RELATIVE else "offset" if parts & COLLIDERS else "position": parts & POSITIONS
            and space.shown(position.tolist()),
            "teleport": bool(parts & TELEPORT),
            "drop": bool(parts & DROP),
        }
        move: dict[str, Any] = {"op": "move"} | {name: value for name, value in fields.items() if value}
        move |= {"rotation": space.shown_rotation(rotation.tolist(), float(rotation[0]))} if parts & ROTATIONS else {}
        return move | ({"scale": scale} if parts & SCALES else {})


def _as_four(rotation: Any) -> Sequence[float]:
    return _UNTURNED if rotation is None else (rotation, 0.0, 0.0, 0.0) if isinstance(rotation, float) else rotation
