"""The base models, and the small values that messages are made of."""

import math
import re
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    GetPydanticSchema,
    JsonValue,
    PlainValidator,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
)
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import core_schema


class Model(BaseModel):
    """Something that a client sends. A field that it doesn't have is refused."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True, defer_build=True)

    def to_json(self) -> dict[str, Any]:
        """The JSON object that travels, without the fields that have no value."""
        return self.model_dump(mode="json", exclude_none=True)


class Answer(Model):
    """Something that the server sends. New fields are passed over, so that a client outlives an upgrade."""

    model_config = ConfigDict(extra="ignore")


class Patch(Model):
    """Changes only the fields that are given. `null` clears a field that can be empty, and leaves any other alone."""

    @model_serializer(mode="wrap")
    def _as_given(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        values = serialize(self)
        return {name: values.get(name) for name in type(self).model_fields if name in self.model_fields_set}


_ID = re.compile(r"[^/\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,128}")
_NO_IDS = frozenset(("", ".", ".."))


def is_id(text: str) -> bool:
    """Every move has an id, and nearly all of them can do without the pattern."""
    return (text.isalnum() and len(text) <= 128) or (_ID.fullmatch(text) is not None and text not in _NO_IDS)


def _as_id(value: object) -> str:
    if type(value) is int and value.bit_length() <= 64:
        return str(value)
    text = value
    if type(value) is not str:
        # In Python, a NumPy integer will do, and so will an actor or a level itself.
        named = value.item() if isinstance(value, np.generic) else getattr(value, "id", value)
        text = str(named) if type(named) is int and named.bit_length() < 512 else named
    if not isinstance(text, str):
        raise ValueError("an id is text or an integer")
    if not is_id(text):
        raise ValueError('an id has 1 to 128 characters, none of them "/" or a control character, and isn\'t . or ..')
    return text


def _as_group(value: object) -> str | int:
    value = int(value) if type(value) is float and value.is_integer() else value
    return value if type(value) is int and value.bit_length() < 64 else _as_id(value)


def _turns(quaternion: tuple[float, ...]) -> tuple[float, ...]:
    if not any(quaternion):
        raise ValueError("a quaternion can't be zero; [0, 0, 0, 1] is no rotation")
    return quaternion


def _points_somewhere(direction: tuple[float, ...]) -> tuple[float, ...]:
    if not any(direction):
        raise ValueError("a direction can't be zero")
    return direction


def _finite(data: JsonValue) -> JsonValue:
    """Whether pydantic checks a JsonValue's numbers depends on its source, and on which model was built first."""
    if isinstance(data, float) and not math.isfinite(data):
        raise ValueError("it holds NaN or infinity, which JSON can't carry")
    if isinstance(data, list | dict):
        for inner in data.values() if isinstance(data, dict) else data:
            _finite(inner)
    return data


def whole(least: int, below: int) -> GetPydanticSchema:
    """Takes 3 and 3.0, as engines that have one kind of number write it, but not "3", 3.5 or true."""
    integer = core_schema.int_schema(ge=least, lt=below)
    return GetPydanticSchema(
        lambda *_: core_schema.chain_schema([core_schema.float_schema(strict=True), integer]),
        lambda _, describe: describe(integer),
    )


Id = Annotated[str, PlainValidator(_as_id, json_schema_input_type=str | int)]
GroupName = Annotated[str | int, PlainValidator(_as_group, json_schema_input_type=str | int)]
"""A channel's name, or its order."""

# Strict, so that "1" and true are not numbers.
Number = Annotated[float, Field(strict=True, allow_inf_nan=False)]
Length = Annotated[Number, Field(ge=0)]
Positive = Annotated[Number, Field(gt=0)]
Count = Annotated[int, whole(0, 2**53)]
Flag = Annotated[bool, Field(strict=True)]
Data = Annotated[JsonValue, AfterValidator(_finite)]

_Value = TypeVar("_Value")
ReadOnly = Annotated[_Value | None, SkipJsonSchema(), Field(exclude=True, repr=False)]
"""A field that only answers have. As input it is passed over, so that what GET gave can be sent back."""

Vector = Annotated[tuple[Number, ...], Field(min_length=2, max_length=3)]
Direction = Annotated[Vector, AfterValidator(_points_somewhere)]
"""Of any length but zero."""
Quaternion = Annotated[tuple[Number, ...], Field(min_length=4, max_length=4), AfterValidator(_turns)]
Rotation = Annotated[
    Annotated[Number, Tag("<angle>")] | Annotated[Quaternion, Tag("<quaternion>")],
    Discriminator(lambda value: "<quaternion>" if hasattr(value, "__len__") and type(value) is not str else "<angle>"),
]
"""Radians in 2D, turning +x toward +y. A quaternion `[x, y, z, w]` in 3D."""
