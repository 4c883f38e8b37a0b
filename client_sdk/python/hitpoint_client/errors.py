"""What can go wrong on the client's side of the wire. The server's refusals are in `hitpoint_protocol.errors`."""

from typing import Any, Self

from hitpoint_protocol.errors import HitpointError, Problem, error_from


class ConnectionFailed(HitpointError):
    """The server can't be reached, or the stream has ended. What was asked for didn't happen."""

    status = 503


class OutcomeUnknown(ConnectionFailed):
    """It was sent and no answer will come, so it may or may not have been applied."""

    @classmethod
    def because(cls, cause: str) -> Self:
        return cls("outcome_unknown", f"{cause}; it may or may not have been applied")


class MovesRefused(HitpointError):
    """Some rows of a `move_many` were refused. The others were applied."""

    status = 422
    count: int
    rows: dict[int, HitpointError]
    """The first 100 refusals, by row."""

    @classmethod
    def of_result(cls, result: dict[str, Any]) -> Self:
        rows = {refused["row"]: refusal_from(refused["error"]) for refused in result["refused"]}
        row, first = next(iter(rows.items()))
        error = cls(first.code, f"{result['refused_count']} of the moves were refused, the first in row {row}: {first}")
        error.count, error.rows = result["refused_count"], rows
        return error


class HandlerWarning(UserWarning):
    """A handler was registered that can never be called."""


def refusal_from(problem: Any) -> HitpointError:
    error = error_from(Problem.model_validate({**problem, "type": "about:blank"}))
    return OutcomeUnknown(error.code, error.detail) if error.code == "outcome_unknown" else error
