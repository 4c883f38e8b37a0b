"""Makes models of the plain values that a caller in process gives, with the errors that REST would give."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hitpoint_protocol.errors import invalid_input


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def parse(kind: Any, given: Any, *, tagged: bool = False) -> Any:
    try:
        return _adapter(kind).validate_python(given)
    except ValidationError as error:
        raise invalid_input(error.errors(include_input=False), tagged=tagged) from None
