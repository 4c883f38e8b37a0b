"""Authorises moves and inputs, from any number of batches and in any encoding, and applies each kind as one array."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from hitpoint_protocol.commands import InvalidCommand, Move, MoveMany
from hitpoint_protocol.errors import HitpointError
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.movement.inputs import PackedInputs, signal_fields
from hitpoint_server.level.movement.plain_moves import INPUTS, PlainMove
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.runtime.permissions import Grant, Permissions
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.replication.redaction import redacted_notice
from hitpoint_server.runtime.replication.replies import MOST_FAILURES, RefusedMove, Result

Change = Callable[[Sequence[Any], Origin], list[Json | HitpointError]]
"""Records, applies and saves commands."""

MOVES = frozenset((PlainMove, Move, MoveMany, InvalidCommand, *INPUTS))
"""The commands that a `MoveApplier` takes. An invalid one may have been meant as a move."""


@dataclass(slots=True)
class MoveBatch:
    commands: Sequence[Any]
    grant: Grant
    origin: Origin
    outcomes: dict[int, Any] | None
    """The results that aren't empty, by the index of their command. Most moves have none."""

    def set_result(self, index: int, result: Result) -> None:
        self.outcomes = self.outcomes or {}
        self.outcomes[index] = result

    def results(self) -> list[Result]:
        return [(self.outcomes or {}).get(index, {}) for index in range(len(self.commands))]


_Place = tuple[MoveBatch, int, int | None]
"""A move's batch, its index there, and its row if it is one of a `MoveMany`."""


class MoveApplier:
    def __init__(self, level: Level, permissions: Permissions, change: Change) -> None:
        self._level, self._permissions, self._change = level, permissions, change
        self._packed: list[bytes] = []
        self._places: list[_Place] = []
        self._inputs: list[bytes] = []
        self._input_places: list[tuple[MoveBatch, int]] = []
        self._input_data: dict[int, Any] = {}
        self._refusals: list[tuple[_Place, int | None, HitpointError]] = []
        self._corrections: dict[tuple[int, Origin], Json] = {}
        """Those made since the last move was, so that a flood of refusals costs one for each actor and batch."""

    def apply(self, batches: Iterable[MoveBatch]) -> None:
        """Their commands are all `MOVES`."""
        find, pack, permit = self._level.handles_by_id.get, self._level.move_packer.by_id, self._permissions.permit_move
        packed, places, refusals, by_players = self._packed, self._places, self._refusals, False
        for batch in batches:
            if (batch.origin.player is not None) is not by_players:
                self._apply_packed()
                by_players = not by_players
            for index, move in enumerate(batch.commands):
                if (kind := type(move)) in INPUTS:
                    self._add_input(batch, index, move)
                    continue
                try:
                    if kind is MoveMany:
                        self._add_rows(batch, index)
                    elif kind is InvalidCommand:
                        raise move.error
                    else:
                        permit(batch.grant, handle := find(move.actor), move.teleport or move.scale or move.collider)
                        packed.append(pack(move, handle))
                        places.append((batch, index, None))
                except HitpointError as error:
                    refusals += [((batch, index, None), handle, error) for handle in self._actors_of(move)]
                if refusals:  # A correction has to say where the actor was before any later move.
                    self._apply_packed()
        self._apply_packed()
        if self._inputs:
            self._queue_inputs()

    def _add_input(self, batch: MoveBatch, index: int, given: Any) -> None:
        """An input does nothing until the tick, so its order among moves doesn't matter."""
        try:
            self._permissions.permit_input(batch.grant, handle := self._level.handles_by_id.get(given.actor))
            if given.data is not None:
                self._permissions.require_backend()
            self._inputs.append(self._level.inputs.pack(given, handle))
        except HitpointError as error:
            batch.set_result(index, error.with_traceback(None))
            return
        if given.data is not None:
            view_tick = given.view_tick
            if view_tick is not None and batch.origin.player is not None:
                view_tick = self._permissions.cut_view_tick(view_tick, batch.origin.stream)
            self._input_data[len(self._input_places)] = signal_fields(given.data, view_tick)
        self._input_places.append((batch, index))

    def _queue_inputs(self) -> None:
        places = self._input_places
        inputs = PackedInputs.of(self._inputs, [batch.origin for batch, _ in places], self._input_data)
        queued: Any = self._change([inputs], Origin())[0]
        for at, refusal in queued["rows"].items():
            places[at][0].set_result(places[at][1], refusal)

    def _add_rows(self, batch: MoveBatch, index: int) -> None:
        moves = batch.commands[index]
        self._permissions.permit(batch.grant, moves)
        if batch.origin.player is None:  # A backend's are an array already, and need no permission row by row.
            self._apply_packed()
            if result := self._change([moves], batch.origin)[0]:
                batch.set_result(index, result)
            return
        for row, (handle, record) in enumerate(self._level.move_packer.rows_of(moves)):
            try:
                self._permissions.permit_move(batch.grant, handle, False)
            except HitpointError as error:
                self._refusals.append(((batch, index, row), handle, error))
            else:
                self._packed.append(record)
                self._places.append((batch, index, row))

    def _apply_packed(self) -> None:
        latest: dict[str | None, Origin] = {}
        if self._packed:
            self._corrections.clear()
            places = self._places.copy()
            moves = PackedMoves.of(self._packed, [place[0].origin for place in places])
            del self._packed[:], self._places[:]
            made: Any = self._change([moves], Origin())[0]
            for at, result in made["rows"].items():
                batch, index, row = places[at]
                if isinstance(result, HitpointError):
                    self._refusals.append((places[at], int(moves.records["handle"][at]), result))
                    latest = latest or {origin.stream: origin for origin in moves.origins}
                elif row is None:
                    is_backend = batch.origin.player is None
                    batch.set_result(
                        index, result if is_backend else {"correction": redacted_notice(result["correction"])}
                    )
        if self._refusals:
            self._report_refusals(latest)

    def _actors_of(self, move: Any) -> list[int | None]:
        if type(move) is MoveMany:
            return [*set(move.handles.tolist()), None]
        return [self._level.find(move.moved or "" if type(move) is InvalidCommand else move.actor)]

    def _report_refusals(self, latest: dict[str | None, Origin]) -> None:
        """A player that predicted a move is told where its actor really is.

        What the kernel refuses is known only after the whole array. The correction then has the stream's `latest` seq.
        """
        refusals, corrections = sorted(self._refusals, key=lambda it: it[0][2] or 0), self._corrections
        self._refusals.clear()
        for (batch, index, row), handle, error in refusals:
            error, origin = (
                error.with_traceback(None),
                max(batch.origin, latest.get(batch.origin.stream, batch.origin), key=lambda it: it.seq or 0),
            )
            if origin.player is not None and handle is not None and self._level.owners.get(handle) == origin.player:
                if (handle, origin) not in corrections:
                    corrections[handle, origin] = self._level.correct(handle, origin, error)
                error = RefusedMove(error, corrections[handle, origin])
            rows = (batch.outcomes or {}).get(index) or {"refused": [], "refused_count": 0}
            batch.set_result(index, error if row is None else rows)
            if row is not None:
                rows["refused"] += [(row, error)] * (rows["refused_count"] < MOST_FAILURES)
                rows["refused_count"] += 1
