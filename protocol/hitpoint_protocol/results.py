"""What each command of a batch is answered with."""

from pydantic import ConfigDict

from hitpoint_protocol.errors import Problem
from hitpoint_protocol.events import Correction
from hitpoint_protocol.queries import QueryResult
from hitpoint_protocol.scenery import SceneryResult
from hitpoint_protocol.surveys import SurveyResult
from hitpoint_protocol.values import Answer


class Done(Answer):
    """The command was applied, and there is nothing to add."""

    # If it took any field, every result would pass for one.
    model_config = ConfigDict(extra="forbid")


class Refusal(Answer):
    """The command changed nothing."""

    error: Problem
    correction: Correction | None = None
    """For a player's move of its own actor: where that really is."""


class MoveResult(Answer):
    """The server changed the move."""

    correction: Correction


class StepResult(Answer):
    """On a stream, where the tick itself comes before the reply."""

    tick: int


class ResolveResult(Answer):
    handles: list[int]
    """In the order asked."""


class RefusedRow(Refusal):
    row: int


class MovesResult(Answer):
    """Some rows of packed moves were refused. The others were applied."""

    refused: list[RefusedRow]
    """The first 100."""
    refused_count: int


class RaysResult(Answer):
    """Of packed rays. Their hits are in a section of the reply's frame."""

    tick: int | float
    rays: int
    """How many there were."""
    parts: int | None = None
    """The same number, if any hit a cell or a triangle. The frame then has a section of their parts too."""
    clamped: bool | None = None
    """`at_tick` was outside the history, and `tick` was used."""


RESULT_OF: dict[str, type[Answer]] = {
    "move": MoveResult,
    "query": QueryResult,
    "step": StepResult,
    "resolve": ResolveResult,
    "survey": SurveyResult,
    "scenery": SceneryResult,
}
"""By `op`. Any other command that succeeds gives `Done`, and so does a move that was made as asked."""

SharedResult = Done | Refusal | MoveResult | QueryResult | ResolveResult
"""Those that are the same over REST and on a stream."""
StreamResult = SharedResult | StepResult | SurveyResult | SceneryResult | MovesResult | RaysResult
