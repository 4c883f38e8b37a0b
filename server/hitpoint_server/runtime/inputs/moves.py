"""Authorises moves, from any number of batches and in any encoding, and applies them as one array."""

from collections.abc import Callable, Sequence
from typing import Any

from hitpoint_protocol.commands import InvalidCommand, Move, MoveMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.movement.plain_moves import PlainMove
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.runtime.permissions import BACKEND, Grant, Permissions
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.replication.replies import MOST_FAILURES, RefusedMove, Result

Change = Callable[[Sequence[Any], Origin], list[Json | HitpointError]]
"""Records, applies and saves commands."""

MOVES = frozenset((PlainMove, Move, MoveMany, InvalidCommand))
"""The commands that a `MoveRun` takes. An invalid one may have been meant as a move."""

_Place = tuple[list[Result], int, int | None]
"""Where a move's result goes: its batch's results, its index there, and its row if it is one of a `MoveMany`."""

_DONE: Json = {}


class MoveRun:
    """Call `add` for each batch, and then `apply`."""

    def __init__(self, level: Level, permissions: Permissions, change: Change) -> None:
        self._level, self._permissions, self._change = level, permissions, change
        self._packed: list[bytes] = []
        self._origins: list[Origin] = []
        self._places: list[_Place] = []
        self._refusals: list[tuple[_Place, int | None, Origin, HitpointError]] = []

    def add(self, moves: Sequence[Any], grant: Grant, origin: Origin) -> list[Result]:
        """Gives their results, which are complete once `apply` has run."""
        if self._origins and (origin.player is None) != (self._origins[0].player is None):
            self.apply()
        level, permissions, results = self._level, self._permissions, list[Result]((_DONE,)) * len(moves)
        for index, move in enumerate(moves):
            try:
                if type(move) is InvalidCommand:
                    raise move.error
                if grant is not BACKEND:
                    permissions.permit(grant, move)
                if type(move) is MoveMany:
                    self._add_rows(move, grant, origin, results, index)
                    continue
                if origin.player is not None:
                    permissions.permit_move(grant, level.find(move.actor))
                self._packed.append(level.move_packer.by_id(move))
            except HitpointError as error:
                self._refusals += [((results, index, None), it, origin, error) for it in self._actors_of(move)]
            else:
                self._origins.append(origin)
                self._places.append((results, index, None))
        if self._refusals:  # A correction has to say where the actor was before any later batch.
            self.apply()
        return results

    def apply(self) -> None:
        if self._packed:
            moves, places = PackedMoves.of(self._packed, self._origins), self._places
            self._packed, self._origins, self._places = [], [], []
            made: Any = self._change([moves], Origin())[0]
            for at, result in made["rows"].items():
                results, index, row = places[at]
                if isinstance(result, HitpointError):
                    self._refusals.append((places[at], int(moves.records["handle"][at]), moves.origins[at], result))
                elif row is None:
                    results[index] = result
        if self._refusals:
            self._report_refusals()

    def _add_rows(self, moves: MoveMany, grant: Grant, origin: Origin, results: list[Result], index: int) -> None:
        if origin.player is None:  # A backend's are an array already, and need no permission row by row.
            self.apply()
            (results[index],) = self._change([moves], origin)
            return
        for row, (handle, record) in enumerate(self._level.move_packer.rows_of(moves)):
            try:
                self._permissions.permit_move(grant, handle)
            except HitpointError as error:
                self._refusals.append(((results, index, row), handle, origin, error))
            else:
                self._packed.append(record)
                self._origins.append(origin)
                self._places.append((results, index, row))

    def _actors_of(self, move: Any) -> list[int | None]:
        if type(move) is MoveMany:
            return [*set(move.handles.tolist()), None]
        return [self._level.find(move.moved or "" if type(move) is InvalidCommand else move.actor)]

    def _report_refusals(self) -> None:
        """A player that predicted a move is told where its actor really is, once for each actor and batch."""
        refusals, self._refusals, corrections = self._refusals, [], dict[tuple[int, Origin], Json]()
        for (results, index, row), handle, origin, error in sorted(refusals, key=lambda it: it[0][2] or 0):
            error = error.with_traceback(None)
            if origin.player is not None and handle is not None and self._level.owner_of(handle) == origin.player:
                if (handle, origin) not in corrections:
                    corrections[handle, origin] = self._level.correct(handle, origin, error)
                error = RefusedMove(error, corrections[handle, origin])
            if row is None:
                results[index] = error
                continue
            rows: Any = results[index] or {"refused": [], "refused_count": 0}
            results[index], rows["refused_count"] = rows, rows["refused_count"] + 1
            if len(rows["refused"]) < MOST_FAILURES:
                rows["refused"].append((row, error))
