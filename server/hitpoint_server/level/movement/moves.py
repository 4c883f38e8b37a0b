"""Takes moves by id or by the arrayful."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import COLLIDERS, RELATIVE, Move, MoveMany
from hitpoint_protocol.errors import HitpointError, InvalidInput, NotFound, TooMany
from hitpoint_server.collision.movement import moves as kernels
from hitpoint_server.collision.movement.columns import Columns, begin_all_or_none, move_columns
from hitpoint_server.collision.scene import Scene
from hitpoint_server.compiled import Span, UInt8
from hitpoint_server.geometry.build.checks import too_far
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.actors.slots import COLLIDER_BIT
from hitpoint_server.level.movement.corrections import Corrections
from hitpoint_server.level.movement.requests import MovePacker, PackedMoves
from hitpoint_server.level.movement.room import no_room
from hitpoint_server.level.movement.rule_table import RuleTable
from hitpoint_server.level.space import Space
from hitpoint_server.level.tick import NOBODY, Notice, Origin

Result = dict[str, Any] | HitpointError

_MOST_REFUSALS_NAMED = 100
_NO_COLUMN: Span[float] = Span.empty(float, 0)

# A level that isn't ticking would otherwise gather corrections without end.
_MOST_CORRECTED_CALLS = 100_000


class Moves:
    def __init__(
        self, scene: Scene, space: Space, labels: Labels, directory: ActorDirectory, rule_table: RuleTable
    ) -> None:
        self._scene, self._space, self._labels, self.packer = scene, space, labels, MovePacker(space, directory)
        self._world, self._scratch, self._rule_entries = scene.world, scene.scratch, rule_table.entries
        self._faults: Span[UInt8] = Span.empty(UInt8, 0)
        self._corrections: list[Iterable[Notice]] = []
        self._owners = directory.owners
        self.owed: Counter[str] = Counter()
        """The tests that each player's long moves have taken. Whoever charges for them clears it."""

    def by_id(self, moves: Sequence[Move], origin: Origin) -> list[Result]:
        """Each succeeds or fails alone."""
        results, packed, places = list[Result](), [], []
        for place, move in enumerate(moves):
            try:
                packed.append(self.packer.by_id(move))
            except HitpointError as error:
                results.append(error)
            else:
                results.append({})
                places.append(place)
        for row, result in self.apply(PackedMoves.of(packed, [origin] * len(packed)))["rows"].items():
            results[places[row]] = result
        return results

    def apply(self, moves: PackedMoves) -> dict[str, Any]:
        """Its result's `rows` has the refusal or the correction of each row that has one."""
        rows: dict[int, Result] = {}
        if not (count := len(moves.records)):
            return {"rows": rows}
        self._faults = faults = self._faults.scratch(count)
        self._run(kernels.make_moves, moves.origins[0], count, Span(moves.records), faults)
        for row in faults.array[:count].nonzero()[0].tolist():
            flags = moves.records["parts"][row]
            vector = "by" if flags & RELATIVE else "offset" if flags & COLLIDERS else "position"
            rows[row] = self._refusal(faults[row], ("actor", vector, "rotation", "scale"))
        if self._scratch.correction_count:
            corrections, notices = self._take_from_scratch(NOBODY), []
            for row, notice in zip(corrections.places, corrections, strict=True):
                if row < 0:  # It was pushed or carried.
                    notices.append(notice)
                    continue
                notice.message["seq"] = moves.origins[row].seq
                notices.append(notice._replace(origin=moves.origins[row]))
                rows[row] = {"correction": notice.message}
            self.add_corrections(notices)
        return {"rows": rows}

    def by_handle(self, moves: MoveMany, origin: Origin, *, all_or_nothing: bool = False) -> dict[str, Any]:
        world, scratch, columns = self._world, self._scratch, self._columns_of(moves)
        count = len(moves.handles)
        self._faults = faults = self._faults.scratch(count)
        if (start := begin_all_or_none(world, columns, faults) if all_or_nothing else 0) < 0:
            raise self._refusals(columns, 1)[0][1]
        self._run(move_columns, origin, count, columns, faults, start)
        if scratch.correction_count:
            self.add_corrections(self._take_from_scratch(origin))
        if refused := scratch.refusals:
            scratch.refusals = 0
            return {"refused": self._refusals(columns, _MOST_REFUSALS_NAMED), "refused_count": refused}
        return {}

    def take_corrections(self) -> list[Iterable[Notice]]:
        taken, self._corrections = self._corrections, []
        return taken

    def _run(
        self, kernel: Callable[..., int], origin: Origin, count: int, moves: object, faults: Span[UInt8], start: int = 0
    ) -> None:
        if start == count:
            return
        scratch = self._scratch
        scratch.by_player = by_player = origin.player is not None
        if by_player:
            scratch.array += 1
            if scratch.tallies.length < self._world.actors.length:
                scratch.tallies = scratch.tallies.grown(self._world.actors.length)
        if self._rule_entries:
            self._scene.expect_moves(count)
        self._scene.run_moves(kernel, start, count, moves, faults)
        if by_player and scratch.is_owed:
            self._collect_tallies()

    def _collect_tallies(self) -> None:
        owed, self._scratch.is_owed = self._scratch.tallies.array["owed"], False
        for slot in np.flatnonzero(owed).tolist():
            if (owner := self._owners.get(self._scene.actor_handle[slot])) is not None:
                self.owed[owner] += int(owed[slot])
            owed[slot] = 0

    def _take_from_scratch(self, origin: Origin) -> Corrections:
        return Corrections(self._scene, self._labels, self._space, origin)

    def add_corrections(self, corrections: Iterable[Notice]) -> None:
        self._corrections.append(corrections)
        if len(self._corrections) > _MOST_CORRECTED_CALLS:
            del self._corrections[: _MOST_CORRECTED_CALLS // 2]

    def _columns_of(self, moves: MoveMany) -> Columns:
        count, dimensions = len(moves.handles), self._space.dimensions
        positions = rotations = scales = _NO_COLUMN
        if moves.positions is not None:
            positions = column("positions", moves.positions, (count, dimensions))
        if moves.rotations is not None:
            rotations = column("rotations", moves.rotations, (count,) if dimensions == 2 else (count, 4))
        if moves.scales is not None:
            scales = column("scales", moves.scales, (count,))
        return Columns(
            moves.flags, Span(_aligned(np.asarray(moves.handles, np.int64, "C"))), positions, rotations, scales
        )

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
        if fault == kernels.TOO_COSTLY:
            most = self._space.limits.max_player_tests
            return TooMany(
                "limit_exceeded", f"this actor's long moves have taken max_player_tests, {most:,}, this tick"
            )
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
