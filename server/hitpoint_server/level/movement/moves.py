"""Takes moves by id or by the arrayful."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Move, MoveMany
from hitpoint_protocol.errors import HitpointError, InvalidInput, NotFound
from hitpoint_server.collision.movement import moves as kernels
from hitpoint_server.collision.movement.columns import Columns, begin_all_or_none, move_columns
from hitpoint_server.collision.scene import Scene
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.geometry.build.checks import too_far
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.slots import COLLIDER_BIT
from hitpoint_server.level.movement.corrections import Corrections
from hitpoint_server.level.movement.requests import REQUESTS, Requests, vector_field
from hitpoint_server.level.movement.room import no_room
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import Notice, Origin

Result = dict[str, Any] | HitpointError

_MOST_REFUSALS_NAMED = 100
_NO_COLUMN: Span[float] = Span.empty(float, 0)

# A level that isn't ticking would otherwise gather corrections without end.
_MOST_CORRECTED_CALLS = 100_000


class Moves:
    __slots__ = (
        "_corrections",
        "_faults",
        "_labels",
        "_lone_bytes",
        "_lone_fault",
        "_lone_faults",
        "_lone_request",
        "_requests",
        "_ruled",
        "_scene",
        "_scratch",
        "_space",
        "_world",
    )

    def __init__(
        self, scene: Scene, space: Space, labels: Labels, directory: ActorDirectory, rule_table: RuleTable
    ) -> None:
        self._scene, self._space, self._labels, self._requests = scene, space, labels, Requests(space, directory)
        self._world, self._scratch, self._ruled = scene.world, scene.scratch, rule_table.pages
        self._faults: Span[UInt8] = Span.empty(UInt8, 0)
        self._corrections: list[Iterable[Notice]] = []
        self._lone_request = REQUESTS.span([bytes(REQUESTS.dtype.itemsize)])
        self._lone_bytes = self._lone_request.array.view(np.uint8).data
        self._lone_faults = bytearray(1)
        self._lone_fault: Span[UInt8] = Span(np.frombuffer(self._lone_faults, np.uint8))

    def by_id(self, moves: Sequence[Move], origin: Origin) -> list[Result]:
        """Each succeeds or fails alone."""
        if len(moves) == 1:
            try:
                request = self._requests.one(moves[0])
            except HitpointError as error:
                return [error]
            return [self.make_one(request, vector_field(moves[0]), origin)]
        requests, refused = self._requests.many(moves)
        sound = [move for place, move in enumerate(moves) if place not in refused] if refused else moves
        results = self.make_many(requests, lambda place: vector_field(sound[place]), origin)
        if not refused:
            return results
        made = iter(results)
        return [refused[place] if place in refused else next(made) for place in range(len(moves))]

    def by_handle(self, moves: MoveMany, origin: Origin, *, all_or_nothing: bool = False) -> dict[str, Any]:
        world, scratch, columns = self._world, self._scratch, self._columns_of(moves)
        count = len(moves.handles)
        self._faults = faults = self._faults.scratch(count)
        if (start := begin_all_or_none(world, columns, faults) if all_or_nothing else 0) < 0:
            raise self._refusals(columns, 1)[0][1]
        self._run(move_columns, origin, count, columns, faults, start)
        if scratch.correction_count:
            self.note(self._take_from_scratch(origin))
        if refused := scratch.refusals:
            scratch.refusals = 0
            return {"refused": self._refusals(columns, _MOST_REFUSALS_NAMED), "refused_count": refused}
        return {}

    def attempt_by_handle(self, moves: MoveMany, origin: Origin) -> Result:
        try:
            return self.by_handle(moves, origin)
        except HitpointError as error:
            return error

    def take_corrections(self) -> list[Iterable[Notice]]:
        taken, self._corrections = self._corrections, []
        return taken

    def make_one(self, request: bytes, field: str, origin: Origin) -> Result:
        """It needs no arrays of its own. `field` is the one that gave its vector."""
        self._lone_bytes[:] = request
        self._run(kernels.make_moves, origin, 1, self._lone_request, self._lone_fault)
        if self._scratch.correction_count:
            self.note(corrections := self._take_from_scratch(origin))
            if answers := corrections.answers():
                return {"correction": answers[0][1]}
        fault = self._lone_faults[0]
        return self._refusal_by_id(fault, field) if fault else {}

    def make_many(self, requests: Sequence[bytes], field_at: Callable[[int], str], origin: Origin) -> list[Result]:
        results: list[Result] = [{} for _ in requests]
        self._faults = faults = self._faults.scratch(len(requests))
        self._run(kernels.make_moves, origin, len(requests), REQUESTS.span(requests), faults)
        for place in np.flatnonzero(faults.array[: len(requests)]).tolist():
            results[place] = self._refusal_by_id(faults[place], field_at(place))
        if self._scratch.correction_count:
            self.note(corrections := self._take_from_scratch(origin))
            for place, message in corrections.answers():
                results[place] = {"correction": message}
        return results

    def _run(
        self, kernel: Callable[..., int], origin: Origin, count: int, moves: object, faults: Span[UInt8], start: int = 0
    ) -> None:
        if self._ruled:
            self._scratch.by_player = origin.player is not None
            self._scene.expect_moves(count)
        while start < count and (start := kernel(self._world, self._scratch, moves, faults, start)) < count:
            self._scene.unblock()

    def _take_from_scratch(self, origin: Origin) -> Corrections:
        return Corrections(self._scratch, self._labels, self._space, origin)

    def note(self, corrections: Iterable[Notice]) -> None:
        self._corrections.append(corrections)
        if len(self._corrections) > _MOST_CORRECTED_CALLS:
            del self._corrections[: _MOST_CORRECTED_CALLS // 2]

    def _columns_of(self, moves: MoveMany) -> Columns:
        count, dimensions = len(moves.handles), self._space.dimensions
        parts = (
            kernels.RELATIVE * moves.relative | kernels.TELEPORT * moves.teleport | kernels.COLLIDER * moves.colliders
        )
        positions = rotations = scales = _NO_COLUMN
        if moves.positions is not None:
            positions, parts = column("positions", moves.positions, (count, dimensions)), parts | kernels.POSITION
        if moves.rotations is not None:
            shape = (count,) if dimensions == 2 else (count, 4)
            rotations, parts = column("rotations", moves.rotations, shape), parts | kernels.ROTATION
        if moves.scales is not None:
            scales, parts = column("scales", moves.scales, (count,)), parts | kernels.SCALE
        return Columns(parts, Span(_aligned(np.asarray(moves.handles, np.int64, "C"))), positions, rotations, scales)

    def _refusals(self, columns: Columns, most: int) -> list[tuple[int, HitpointError]]:
        rows = np.flatnonzero(self._faults.array[: len(columns.handles)])[:most].tolist()
        return [(row, self._refusal_of_row(columns, row)) for row in rows]

    def _refusal_of_row(self, columns: Columns, row: int) -> HitpointError:
        fields = [f"{name}[{row}]" for name in ("handles", "positions", "rotations", "scales")]
        handle, moves_colliders = columns.handles[row], bool(columns.parts & kernels.COLLIDER)
        if handle > 0 and bool(handle & COLLIDER_BIT) != moves_colliders:
            given, wanted = ("an actor", "colliders") if moves_colliders else ("a collider", "actors")
            return NotFound.at(
                fields[0], f"this is the handle of {given}, and these moves are of {wanted}", "stale_handle"
            )
        return self._refusal(self._faults[row], fields)

    def _refusal_by_id(self, fault: int, field: str) -> HitpointError:
        return self._refusal(fault, ("actor", field, "rotation", "scale"))

    def _refusal(self, fault: int, fields: Sequence[str]) -> HitpointError:
        handle, position, rotation, scale = fields
        if fault == kernels.STALE:
            return NotFound.at(handle, "nothing has this handle now; what had it may have been removed", "stale_handle")
        if fault == kernels.NOT_FINITE:
            return InvalidInput.at(position, "it holds NaN or infinity; give finite numbers")
        if fault == kernels.TOO_FAR:
            return too_far(position, self._space.limits)
        if fault == kernels.BAD_ROTATION:
            return InvalidInput.at(rotation, "a rotation is made of finite numbers, and a quaternion can't be zero")
        if fault == kernels.NO_ROOM:
            return no_room()
        if fault == kernels.BAD_SCALE:
            return InvalidInput.at(scale, "a scale is a finite number above zero, and only an actor has one")
        return self._space.too_large(scale)


def column(field: str, values: NDArray[Any], shape: tuple[int, ...]) -> Span[float]:
    try:
        array = np.asarray(values, np.float64, "C")
    except (TypeError, ValueError):
        raise InvalidInput.at(field, f"give an array of numbers of shape {shape}") from None
    if array.shape != shape and (array.size or shape[0]):
        raise InvalidInput.at(field, f"its shape is {array.shape}; give an array of shape {shape}")
    return Span(_aligned(array).ravel())


def _aligned(array: NDArray[Any]) -> NDArray[Any]:
    return array if array.flags.aligned else array.copy()
