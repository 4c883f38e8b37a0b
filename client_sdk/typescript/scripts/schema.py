"""Prints the JSON Schema of the models that the server validates and answers with."""

import json
from typing import Any

from pydantic import BaseModel, TypeAdapter

from hitpoint_protocol import (
    actors,
    commands,
    controllers,
    events,
    levels,
    messages,
    messages_rest,
    profiles,
    queries,
    scenery,
    shapes,
    subscriptions,
    surveys,
)

MODULES = (
    actors,
    commands,
    controllers,
    events,
    levels,
    messages,
    messages_rest,
    profiles,
    queries,
    scenery,
    shapes,
    subscriptions,
    surveys,
)
UNIONS = {"Shape": shapes.Shape, "Query": queries.Query, "Command": commands.Command}
ANSWERED_IN_FULL = (actors.ActorInfo, actors.ColliderInfo, levels.LevelInfo)
"""Other answers leave out a field that has its default."""


def models() -> list[type[BaseModel]]:
    return [
        value
        for module in MODULES
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, BaseModel) and value.__module__ == module.__name__
        if not name.startswith("_")
    ]


def required(model: type[BaseModel]) -> list[str]:
    return [
        name
        for name, field in model.model_fields.items()
        if field.is_required() or name in ("type", "op") or (model in ANSWERED_IN_FULL and field.default is not None)
    ]


def with_ids_as_text(definition: dict[str, Any]) -> Any:
    """An id can be given as an integer, and is always answered as text."""
    return json.loads(json.dumps(definition).replace('{"type": "string"}, {"type": "integer"}', '{"type": "string"}'))


def schema() -> dict[str, Any]:
    named: dict[str, Any] = {model.__name__: model for model in models()} | UNIONS
    roots, shared = TypeAdapter.json_schemas([(name, "validation", TypeAdapter(kind)) for name, kind in named.items()])
    definitions = shared["$defs"] | {name: roots[name, "validation"] for name in UNIONS}
    for model in models():
        definitions[model.__name__]["required"] = required(model)
    for model in ANSWERED_IN_FULL:
        definitions[model.__name__] = with_ids_as_text(definitions[model.__name__])
    return definitions


if __name__ == "__main__":
    print(json.dumps(schema()))
