"""What callers pass, and how it becomes the protocol's models and paths."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter, ValidationError

from hitpoint_protocol.errors import invalid_input
from hitpoint_protocol.values import Answer, Id, Model


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Named = str | int | np.integer[Any] | HasId
"""An actor or a level: its id, or anything that has one."""
Group = str | int
Coordinates = Sequence[float] | NDArray[Any]
Orientation = float | Coordinates
Fields = Mapping[str, Any]

_M = TypeVar("_M", bound=Model)
_ID: TypeAdapter[str] = TypeAdapter(Id)


def unchecked_id(named: Named) -> object:
    return named.item() if isinstance(named, np.generic) else getattr(named, "id", named)


def id_of(named: Named) -> str:
    """The id as the server has it. One that is no id, such as `..`, would name another route in a path."""
    try:
        return _ID.validate_python(unchecked_id(named))
    except ValidationError as error:
        raise invalid_input(error.errors()).within("id") from None


def ids_of(actors: Named | Iterable[Named]) -> list[str]:
    several = isinstance(actors, Iterable) and not isinstance(actors, str) and not hasattr(actors, "id")
    return [id_of(actor) for actor in (actors if several else [actors])]  # type: ignore[union-attr, arg-type]


def checked(model: type[_M], value: _M | Answer | Fields, within: str = "") -> _M:
    """Refuses bad input with the same exception, and the same words, as the server would."""
    if isinstance(value, Answer):  # What was read can be written back, without what only the server sets.
        value = {name: field for name, field in value if name in model.model_fields}
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise invalid_input(error.errors()).within(within) from None


def built(model: type[_M], /, **fields: Any) -> _M:
    """The model with the fields that have a value."""
    return checked(model, {name: value for name, value in fields.items() if value is not None})


def fields_given(value: Model | Fields) -> Answer | Fields:
    return value if isinstance(value, Answer) or not isinstance(value, Model) else value.model_dump(exclude_unset=True)


def segment(named: Named) -> str:
    return quote(id_of(named), safe="")
