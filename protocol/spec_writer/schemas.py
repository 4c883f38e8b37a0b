"""The JSON Schema of every model, in draft 7, which is the one that AsyncAPI builds on."""

import importlib
import json
import pkgutil
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

import hitpoint_protocol
from hitpoint_protocol import actors, commands, levels, queries, results, shapes, values

Json = dict[str, Any]

_NOT_ON_THE_WIRE = ("frames", "limits", "values")
_UNIONS = {"Shape": shapes.Shape, "Query": queries.Query, "Command": commands.Command}
_ANSWERED_IN_FULL = (actors.ActorInfo, actors.ColliderInfo, levels.LevelInfo)
"""Other answers leave out a field that has its default."""
_FORMATS = {values._as_id: "id", values._as_group: "group"}
_ABOUT = (
    "Every model of Hitpoint's REST API and stream. A `format` is `id`, `group` (a channel's name or its order) or "
    "`vector`. `x-role` is `request`, `answer` or `patch`: in a patch, null clears a field. A command's `x-result` "
    "names the model of its result."
)


class _Draft7(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        function: Any = schema["function"]["function"]
        return super().function_plain_schema(schema) | ({"format": _FORMATS[function]} if function in _FORMATS else {})

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        described = super().tuple_schema(schema)
        items = described.pop("prefixItems", None) or [described["items"]]
        described["items"] = items[0] if all(item == items[0] for item in items) else items
        return described | ({"format": "vector"} if all(item.get("type") == "number" for item in items) else {})

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        described = super().tagged_union_schema(schema)
        if "discriminator" in described:
            described["discriminator"] = described["discriminator"]["propertyName"]
        return described


def _models() -> list[type[BaseModel]]:
    found = pkgutil.iter_modules(hitpoint_protocol.__path__)
    modules = [
        importlib.import_module(f"hitpoint_protocol.{it.name}") for it in found if it.name not in _NOT_ON_THE_WIRE
    ]
    return [
        value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, BaseModel) and value.__module__ == module.__name__
        if not name.startswith("_")
    ]


def _required(model: type[BaseModel]) -> list[str]:
    return [
        name
        for name, field in model.model_fields.items()
        if field.is_required() or name in ("type", "op") or (model in _ANSWERED_IN_FULL and field.default is not None)
    ]


def _role(model: type[BaseModel]) -> str:
    return "patch" if issubclass(model, values.Patch) else "answer" if issubclass(model, values.Answer) else "request"


def _with_ids_as_text(definition: Json) -> Any:
    """An id can be given as an integer, and is always answered as text."""
    either = '"anyOf": [{"type": "string"}, {"type": "integer"}]'
    return json.loads(json.dumps(definition).replace(either, '"type": "string"'))


def _with_unions_named(node: Any, unions: Json) -> Any:
    """Pydantic writes a union out wherever it is used."""
    if isinstance(node, list):
        return [_with_unions_named(item, unions) for item in node]
    if not isinstance(node, dict):
        return node
    for name, union in unions.items():
        if node.get("oneOf") == union["oneOf"]:
            return {"$ref": f"#/definitions/{name}"} | {key: node[key] for key in node if key not in union}
    return {key: _with_unions_named(value, unions) for key, value in node.items()}


def document() -> Json:
    named: Json = {model.__name__: model for model in _models()} | _UNIONS
    roots, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(kind)) for name, kind in named.items()],
        ref_template="#/definitions/{model}",
        schema_generator=_Draft7,
    )
    unions = {name: roots[name, "validation"] for name in _UNIONS}
    definitions = _with_unions_named(shared["$defs"], unions) | unions
    for model in _models():
        definition = definitions[model.__name__]
        # Pydantic sorts them, and a client's constructors take them in the model's order.
        definition["properties"] = {
            name: definition["properties"][name] for name in model.model_fields if name in definition["properties"]
        }
        definition |= {"required": _required(model), "x-role": _role(model)}
        if op := model.model_fields.get("op"):
            definition["x-result"] = results.RESULT_OF.get(op.default, results.Done).__name__
        if model in _ANSWERED_IN_FULL:
            definitions[model.__name__] = _with_ids_as_text(definition)
    return {"$schema": "http://json-schema.org/draft-07/schema#", "description": _ABOUT, "definitions": definitions}
