"""The C# type for a schema, with the expressions that read it from JSON and write it back."""

from dataclasses import dataclass, replace

from generator import Json, pascal

STRUCTS = ("Side", "Event", "Pose")
"""A tick may have thousands of each."""
_ENUM_NAMES = {"Clock": "Clock", "Role": "Role", "Encoding": "WireEncoding", "EventReason": "ExitReason"}
"""By a field's name, or its model's and its own. Any other enumeration is called by the latter."""
_CELL_ITEMS = ("Column", "Row", "Value")


@dataclass(frozen=True)
class Kind:
    """In `read` and `write`, `$` stands for the value."""

    name: str
    read: str
    write: str = "$"
    is_nullable: bool = False
    empty: str | None = None
    """What an answer has when it leaves the field out."""

    def reading(self, value: str) -> str:
        return self.read.replace("$", value)

    def writing(self, value: str) -> str:
        return self.write.replace("$", value)


_TEXT, _JSON = Kind("string", "$.AsText()"), Kind("Json", "$")
_SIMPLE = {"string": _TEXT, "number": Kind("double", "$.AsDouble()"), "boolean": Kind("bool", "$.AsBoolean()")}


def _model(name: str) -> Kind:
    return Kind(name, f"Hitpoint.{name}.FromJson($)", "$.ToJson()")


def _collection(name: str, shape: str, item: Kind, empty: str) -> Kind:
    read = f"Fields.Read{shape}($, static it => {item.reading('it')})"
    return Kind(name, read, f"Fields.Write{shape}($, static it => {item.writing('it')})", empty=empty)


def _tuple(items: list[Kind], field: str) -> Kind:
    labels = _CELL_ITEMS if field in ("cell", "cells") else ("",) * len(items)
    names = (f"{it.name} {label}".strip() for it, label in zip(items, labels, strict=False))
    reads = (it.reading(f"$[{at}]") for at, it in enumerate(items))
    writes = (it.writing(f"$.Item{at}") for at, it in enumerate(items, 1))
    return Kind(f"({', '.join(names)})", f"({', '.join(reads)})", f"Json.Array({', '.join(writes)})")


class Kinds:
    def __init__(self, definitions: Json) -> None:
        self._definitions = definitions
        self.enums: dict[str, list[str]] = {}

    def of(self, schema: Json, model: str, field: str) -> Kind:
        choices = schema.get("anyOf") or schema.get("oneOf") or []
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            return _JSON if name == "JsonValue" else _model(name)
        if named := {"id": _TEXT, "group": _model("Group"), "vector": _model("Vec")}.get(schema.get("format", "")):
            return named
        if choices:
            rest = [self.of(choice, model, field) for choice in choices if choice.get("type") != "null"]
            return replace(self._either(rest), is_nullable=len(rest) < len(choices))
        if schema["type"] == "array":
            return self._array(schema, model, field)
        if schema["type"] == "object":
            item = self.of(schema["additionalProperties"], model, field)
            pair = f"<string, {item.name}>"
            return _collection(f"IReadOnlyDictionary{pair}", "Map", item, f"new Dictionary{pair}()")
        if schema["type"] == "integer":
            most = max(schema.get("enum") or [schema.get("exclusiveMaximum", schema.get("const", 2**63))])
            return Kind("int", "$.AsInt32()") if most <= 2**31 else Kind("long", "$.AsInt64()")
        return self._enum(schema["enum"], model, field) if "enum" in schema else _SIMPLE[schema["type"]]

    def _either(self, kinds: list[Kind]) -> Kind:
        names = {kind.name for kind in kinds}
        if len(names) == 1:
            return kinds[0]
        if all(self._definitions.get(name, {}).get("x-role") == "patch" for name in names):
            return _model("Patch")
        if [kind.name for kind in kinds[1:]] == [f"IReadOnlyList<{kinds[0].name}>"]:  # One list, or the same in rows.
            return replace(kinds[0], read=kinds[0].reading("Fields.Flattened($)"))
        known = {frozenset(("double", "Vec")): _model("Rotation"), frozenset(("double", "long")): _SIMPLE["number"]}
        return known[frozenset(names)]

    def _array(self, schema: Json, model: str, field: str) -> Kind:
        items, length = schema["items"], schema.get("maxItems")
        if length and length == schema.get("minItems"):
            each = items if isinstance(items, list) else [items] * length
            return _tuple([self.of(it, model, field) for it in each], field)
        item = self.of(items, model, field)
        if item.name == "Group":
            return _model("GroupList")
        return _collection(f"IReadOnlyList<{item.name}>", "List", item, f"Array.Empty<{item.name}>()")

    def _enum(self, values: list[str], model: str, field: str) -> Kind:
        name = _ENUM_NAMES.get(pascal(field)) or _ENUM_NAMES.get(model + pascal(field), model + pascal(field))
        if self.enums.setdefault(name, values) != values:
            raise ValueError(f"two enumerations are called {name}")
        return Kind(name, f"Names.Read{name}($)", "Names.Write($)")
