"""One batch on its way through a level: its permissions, its budget of work, and its results."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from hitpoint_protocol.commands import (
    Acknowledge,
    Ask,
    Move,
    RaycastMany,
    ReadScenery,
    Resolve,
    SetWatch,
    Signal,
    Step,
    Survey,
)
from hitpoint_protocol.errors import HitpointError, InvalidInput
from hitpoint_server.level import Level, Origin
from hitpoint_server.level.movement.plain_moves import Instruction
from hitpoint_server.level.queries.survey import Surveyed
from hitpoint_server.runtime.inputs.moves import MOVES, Change, MoveApplier, MoveBatch
from hitpoint_server.runtime.limits import TESTS_A_COMMAND, Limits
from hitpoint_server.runtime.permissions import BACKEND, Grant, Permissions
from hitpoint_server.runtime.replication.replies import Result, survey_result
from hitpoint_server.runtime.subscriptions.subscription import Subscription

_ONE_AT_A_TIME = frozenset((Acknowledge, Ask, ReadScenery, Resolve, SetWatch, Signal, Survey))


def check_budget(commands: Sequence[Instruction], limits: Limits, grant: Grant) -> None:
    """Refuses a whole batch for the work that can be counted before it starts."""
    if len(commands) == 1 and type(commands[0]) is not RaycastMany:
        return
    if grant.role == "viewer" and len(commands) > (most := limits.max_viewer_tests // TESTS_A_COMMAND):
        message = f"the batch has {len(commands)} commands, and max_viewer_tests allows {most}; send it as several"
        raise InvalidInput.at("commands", message, "limit_exceeded")
    kinds = list(map(type, commands))
    steps, rays = kinds.count(Step), kinds.count(Ask)
    if RaycastMany in kinds:
        rays += sum(len(command.origins) for command in commands if type(command) is RaycastMany)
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
    for is_step, run in groupby(commands, lambda command: type(command) is Step):
        some: list[Any] = list(run)
        yield from some if is_step else [some]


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
        subscription: Subscription | None = None,
    ) -> None:
        self.results: list[Result] = []
        self.hits = self._tests_spent = 0
        self._level, self._permissions, self._limits, self._change = level, permissions, limits, change
        self._grant, self._origin, self._set_watch = grant, origin, set_watch
        self._surveyed, self._subscription = surveyed, subscription
        self._scenery_read: set[str] = set()

    def apply(self, commands: Sequence[Instruction]) -> None:
        """None of them is a step."""
        if self._grant.role != "viewer":
            return self._apply(commands)
        most = self._limits.max_viewer_tests
        with self._level.query_budget.limited(most, self._tests_spent + TESTS_A_COMMAND * (len(commands) - 1)):
            self._apply(commands)
            self._tests_spent = most - self._level.query_budget.left
        return None

    def _apply(self, commands: Sequence[Instruction]) -> None:
        """Changes that follow each other go to the level together, which is far quicker."""
        for kind, run in groupby(commands, lambda command: Move if type(command) in MOVES else type(command)):
            if kind is Move:
                moves = MoveBatch(list(run), self._grant, self._origin, None)
                MoveApplier(self._level, self._permissions, self._change).apply([moves])
                self.results += moves.results()
            elif self._grant is BACKEND and kind not in _ONE_AT_A_TIME:
                self.results += self._change(list(run), self._origin)
            else:
                self.results += map(self._attempt, run)

    def permit(self, command: Instruction) -> None:
        self._permissions.permit(self._grant, command)
        if self.hits >= self._limits.max_batch_hits and isinstance(command, Ask | Step):
            detail = f"the batch has had its max_batch_hits, {self._limits.max_batch_hits}; send the rest in another"
            raise InvalidInput("limit_exceeded", detail)

    def _attempt(self, command: Instruction) -> Result:
        try:
            self.permit(command)
            return self._apply_one(command)
        except HitpointError as error:
            return error.with_traceback(None)

    def _apply_one(self, command: Instruction) -> Result:
        match command:
            case Resolve():
                return {"handles": [self._level.handle_of(actor, command.collider) for actor in command.actors]}
            case SetWatch():
                if self._set_watch is None:
                    raise InvalidInput.at("op", "only a stream or a subscription has a watch")
                self._set_watch(command)
                return {}
            case ReadScenery():
                if self._origin.stream is None or self._origin.seq is None or command.actor in self._scenery_read:
                    raise InvalidInput.at("op", "scenery is read over a stream, once an actor in a batch with a `seq`")
                self._scenery_read.add(command.actor)
                return self._level.scenery.read(self._origin.stream, self._origin.player, command)
            case Acknowledge():
                if self._subscription is None:
                    raise InvalidInput.at("op", "an `ack` is for a subscription; name one in the hello or the batch")
                self._subscription.acknowledge(command.tick, self._level.tick, "tick")
                return {}
            case Survey():
                surveyed, self._surveyed = self._surveyed, None
                if surveyed is None:
                    raise InvalidInput.at(
                        "op", "a survey goes over a stream, in a batch that has a `seq` and no other survey"
                    )
                return survey_result(self._level, surveyed)
            case Signal() if command.view_tick is not None and self._grant.player is not None:
                allowed = self._permissions.cut_view_tick(command.view_tick, self._origin.stream)
                command = command.model_copy(update={"view_tick": allowed})
        (result,) = self._change([command], self._origin)
        if type(command) is Ask and not isinstance(result, HitpointError):
            self.hits += len(result["hits"]) + len(result.get("pairs", ()))
        return result
