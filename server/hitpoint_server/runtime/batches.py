"""One batch on its way through a level: its rights, its budget of work, and its results."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from hitpoint_protocol.commands import Ask, InvalidCommand, Move, MoveMany, RaycastMany, Resolve, SetWatch, Step, Survey
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.movement.plain_moves import Instruction
from hitpoint_server.level.queries.survey import Surveyed
from hitpoint_server.runtime.limits import Limits
from hitpoint_server.runtime.permissions import BACKEND, Grant, Permissions
from hitpoint_server.runtime.replication.encoding import Json
from hitpoint_server.runtime.replication.replies import MOST_FAILURES, RefusedMove, Result, survey_result

Change = Callable[[Sequence[Any], Origin], list[Json | HitpointError]]

_ONE_AT_A_TIME = frozenset((Ask, InvalidCommand, Resolve, SetWatch, Survey))


def check_budget(commands: Sequence[Instruction], limits: Limits) -> None:
    """Refuses a whole batch for the work that can be counted before it starts."""
    steps = rays = 0
    for command in commands:
        if type(command) is not Move:
            steps += type(command) is Step
            rays += len(command.origins) if type(command) is RaycastMany else type(command) is Ask
    if not steps and not rays and len(commands) <= limits.max_batch_commands:
        return
    for name, count, most in (
        ("commands", len(commands), limits.max_batch_commands),
        ("steps", steps, limits.max_batch_steps),
        ("rays", rays, limits.max_batch_rays),
    ):
        if count > most:
            message = f"the batch has {count} {name}, and max_batch_{name} is {most}; send it as several"
            raise InvalidInput.at("commands", message, "limit_exceeded")


def between_steps(commands: Sequence[Instruction]) -> Iterator[Step | Sequence[Instruction]]:
    """Each step alone, and the runs of commands between them."""
    start = 0
    for index, command in enumerate(commands):
        if type(command) is Step:
            if start < index:
                yield commands[start:index]
            yield command
            start = index + 1
    if start < len(commands):
        yield commands[start:]


class BatchRun:
    def __init__(
        self,
        level: Level,
        permissions: Permissions,
        limits: Limits,
        change: Change,
        grant: Grant,
        origin: Origin,
        set_watch: Callable[[SetWatch], None] | None = None,
        surveyed: Surveyed | None = None,
    ) -> None:
        self.results: list[Result] = []
        self.hits = 0
        self._level, self._permissions, self._limits, self._change = level, permissions, limits, change
        self._grant, self._origin, self._set_watch = grant, origin, set_watch
        self._surveyed = surveyed

    def apply(self, commands: Sequence[Instruction]) -> None:
        """None of them is a step. Changes that follow each other go to the level together, which is far quicker."""
        if self._grant is BACKEND and _ONE_AT_A_TIME.isdisjoint(map(type, commands)):
            self.results += self._change(commands, self._origin)
            return
        waiting: list[Instruction] = []
        first = len(self.results)
        for command in commands:
            try:
                refused_rows = {} if self._grant is BACKEND and type(command) is Move else self.permit(command)
                if not refused_rows and type(command) not in _ONE_AT_A_TIME:
                    waiting.append(command)
                    continue
                self._hand_over(waiting)
                self.results.append(self._apply_one(command, refused_rows))
            except HitpointError as error:
                self._hand_over(waiting)
                self.results.append(error.with_traceback(None))
        self._hand_over(waiting)
        if self._grant.player is not None and any(self.results):
            self._correct_refused_moves(commands, first)

    def _correct_refused_moves(self, commands: Sequence[Instruction], first: int) -> None:
        """A player that predicted a move has to be told where its actor really is. Once for each actor is enough."""
        corrections: dict[int, Json] = {}

        def corrected(handle: int | None, error: HitpointError) -> HitpointError:
            if handle is None or self._level.owner_of(handle) != self._grant.player:
                return error
            if handle not in corrections:
                corrections[handle] = self._level.correct(handle, self._origin, error)
            return RefusedMove(error, corrections[handle])

        for index, command in enumerate(commands, first):
            match command, self.results[index]:
                case Move(actor=actor) | InvalidCommand(moved=str(actor)), HitpointError() as error:
                    self.results[index] = corrected(self._level.find(actor), error)
                case MoveMany(handles=handles), HitpointError() as error:
                    for handle in set(handles.tolist()):
                        corrected(handle, error)
                case MoveMany(handles=handles), {"refused": list(rows)}:
                    rows[:] = [(row, corrected(int(handles[row]), error)) for row, error in rows]

    def permit(self, command: Instruction) -> dict[int, HitpointError]:
        if type(command) is InvalidCommand:
            raise command.error
        refused_rows = self._permissions.permit(self._grant, command)
        if self.hits >= self._limits.max_batch_hits and isinstance(command, Ask | Step):
            detail = f"the batch has had its max_batch_hits, {self._limits.max_batch_hits}; send the rest in another"
            raise InvalidInput("limit_exceeded", detail)
        return refused_rows

    def _hand_over(self, waiting: list[Instruction]) -> None:
        if waiting:
            self.results += self._change(waiting.copy(), self._origin)
            waiting.clear()

    def _apply_one(self, command: Instruction, refused_rows: dict[int, HitpointError]) -> Result:
        match command:
            case Resolve():
                return {"handles": [self._level.handle_of(actor, command.collider) for actor in command.actors]}
            case SetWatch():
                if self._set_watch is None:
                    raise InvalidInput.at("op", "only a stream has a watch")
                self._set_watch(command)
                return {}
            case Survey():
                surveyed, self._surveyed = self._surveyed, None
                if surveyed is None:
                    raise InvalidInput.at(
                        "op", "a survey goes over a stream, in a batch that has a `seq` and no other survey"
                    )
                return survey_result(self._level, surveyed)
            case Ask():
                (found,) = self._change([command], self._origin)
                if isinstance(found, HitpointError):
                    raise found
                self.hits += len(found["hits"]) + len(found.get("pairs", ()))
                return found
        assert isinstance(command, MoveMany)
        return self._move_the_rest(command, refused_rows)

    def _move_the_rest(self, moves: MoveMany, refused: dict[int, HitpointError]) -> Result:
        rows = np.delete(np.arange(len(moves.handles)), list(refused))
        positions, rotations = (
            None if column is None else column[rows] for column in (moves.positions, moves.rotations)
        )
        rest = replace(moves, handles=moves.handles[rows], positions=positions, rotations=rotations)
        (result,) = self._change([rest], self._origin)
        if isinstance(result, HitpointError):
            return result
        count = len(refused) + result.get("refused_count", 0)
        refused |= {int(rows[row]): error for row, error in result.get("refused", ())}
        return {"refused": sorted(refused.items())[:MOST_FAILURES], "refused_count": count}
