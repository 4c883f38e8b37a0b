"""Refusals. The server raises these, sends them as problem documents, and the clients raise them again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from http import HTTPStatus
from typing import Any, ClassVar, Self

from hitpoint_protocol.values import Answer

_MOST_FIELD_ERRORS = 20


class FieldError(Answer):
    field: str
    """A path into the input, such as `colliders[0].shape.radius`."""
    message: str


class Problem(Answer):
    """An RFC 9457 problem document."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    code: str
    """Stable, for programs. `detail` is for people."""
    errors: list[FieldError] | None = None


class HitpointError(Exception):
    """A refusal, which changed nothing."""

    status: ClassVar[int] = 500

    def __init__(self, code: str, detail: str, errors: Sequence[FieldError] = ()) -> None:
        super().__init__(code, detail, tuple(errors))
        self.code, self.detail, self.errors = code, detail, tuple(errors)

    def __str__(self) -> str:
        return self.detail

    @classmethod
    def at(cls, field: str, message: str, code: str = "invalid_input") -> Self:
        """A refusal of one field."""
        return cls.of_fields([FieldError(field=field, message=message)], code)

    @classmethod
    def of_fields(cls, errors: Sequence[FieldError], code: str = "invalid_input") -> Self:
        lines = (f"{error.field}: {error.message}" if error.field else error.message for error in errors)
        return cls(code, "; ".join(lines), errors)

    def within(self, parent: str) -> Self:
        """The same refusal, as seen from the object that holds the faulty one in its field `parent`."""
        if not self.errors or not parent:
            return self
        moved = [FieldError(field=_join(parent, error.field), message=error.message) for error in self.errors]
        return self.of_fields(moved, self.code)

    def problem(self) -> Problem:
        title, errors = HTTPStatus(self.status).phrase, list(self.errors) or None
        return Problem(title=title, status=self.status, detail=self.detail, code=self.code, errors=errors)


class Unauthorized(HitpointError):
    status = 401


class Forbidden(HitpointError):
    status = 403


class NotFound(HitpointError):
    status = 404


class Conflict(HitpointError):
    status = 409


class Gone(HitpointError):
    status = 410


class TooLarge(HitpointError):
    status = 413


class InvalidInput(HitpointError, ValueError):
    status = 422


class TooMany(HitpointError):
    status = 429


class Unavailable(HitpointError):
    status = 503


_BY_STATUS = {kind.status: kind for kind in HitpointError.__subclasses__()}


def error_from(problem: Problem) -> HitpointError:
    return _BY_STATUS.get(problem.status, HitpointError)(problem.code, problem.detail, problem.errors or ())


def internal_error() -> HitpointError:
    return HitpointError("internal_error", "the server failed; its log has the cause")


def quoted(text: str | int) -> str:
    """A user's id as it appears in a message."""
    return json.dumps(text, ensure_ascii=False)


def invalid_input(faults: Sequence[Mapping[str, Any]], *, tagged: bool = False) -> InvalidInput:
    """Restates pydantic's `errors()` without echoing the input. `tagged` says that the whole input was a union."""
    errors = [
        FieldError(field=_printable(_path(fault["loc"], tagged)), message=_printable(_advice(fault)))
        for fault in faults[:_MOST_FIELD_ERRORS]
        # A bad item also makes pydantic count its list as one short.
        if fault["type"] != "too_short" or not any(_is_inside(other, fault) for other in faults[:_MOST_FIELD_ERRORS])
    ]
    return InvalidInput.of_fields(errors)


def _is_inside(inner: Mapping[str, Any], outer: Mapping[str, Any]) -> bool:
    return bool(inner["loc"] and inner["loc"][:-1] == outer["loc"])


def _advice(fault: Mapping[str, Any]) -> str:
    if fault["type"] == "extra_forbidden":
        return "there is no such field; remove it, or check its spelling"
    return str(fault["msg"]).removeprefix("Value error, ")


def _printable(text: str) -> str:
    return text[:400].encode(errors="backslashreplace").decode()


def _join(parent: str, child: str) -> str:
    return parent + child if not parent or not child or child.startswith("[") else f"{parent}.{child}"


def _path(location: Iterable[str | int], tagged: bool) -> str:
    """Pydantic names the member of a union in its path. The sender never wrote that, so it is left out."""
    path, previous = "", None
    for step in location:
        if previous in ("data", "public") and step in ("float", "list", "dict"):  # The members of a JsonValue.
            break
        if tagged or step in ("<flat>", "<rows>"):
            tagged, previous = False, None
            continue
        path = _join(path, f"[{step}]" if isinstance(step, int) else step)
        tagged = step in ("shape", "query", "rotation") or previous == "commands"
        previous = step
    return path
