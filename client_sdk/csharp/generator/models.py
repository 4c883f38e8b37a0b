"""A class for each model. A request's optional fields are nullable, and only those that are set are sent."""

import json
from dataclasses import dataclass

from generator import Json, block, camel, pascal, summary
from generator.kinds import STRUCTS, Kind, Kinds

_BY_HAND = {
    "JsonValue",
    "Page",
    "Batch",
    "Reply",
    "BatchRequest",
    "BatchAnswer",
    "Done",
    "ShapeQuery",
    "LevelSettings",
    "SubscriptionTicks",
}
"""Envelopes that the client writes as bytes or reads item by item, and models that are only others' bases."""
_INTERNAL_PREFIXES = ("Scenery", "Table")
_INTERNAL = {
    *("Hello", "Resume", "Welcome", "StandingContact", "TickMessage", "ErrorMessage", "Failure", "StreamAddress"),
    *("MoveResult", "MovesResult", "RaysResult", "Refusal", "RefusedRow", "ResolveResult", "StepResult"),
    *("SubscriptionRequest", "TokenRequest", "Command"),
}
_TAGS = ("type", "op")


@dataclass
class _Field:
    key: str
    kind: Kind
    schema: Json
    is_required: bool
    fallback: str | None
    """What it is when JSON leaves it out. With none, and unless it is required, it is nullable."""

    @property
    def name(self) -> str:
        return pascal(self.key)

    @property
    def is_nullable(self) -> bool:
        return self.kind.is_nullable or not (self.is_required or self.fallback)

    @property
    def type(self) -> str:
        return self.kind.name + "?" * self.is_nullable

    def read(self) -> str:
        if self.kind.name == "Json":
            return f'json.Find("{self.key}")'
        reader = f'(json, "{self.key}", static it => {self.kind.reading("it")}'
        if self.is_nullable or self.fallback:
            return f"Fields.Optional<{self.type}>{reader}, {self.fallback or 'null'})"
        return f"Fields.Required{reader})"

    def write(self) -> str:
        if not self.is_nullable:
            return f'json["{self.key}"] = {self.kind.writing(self.name)};'
        given = f"given{self.name}"
        return f'if ({self.name} is {{ }} {given}) json["{self.key}"] = {self.kind.writing(given)};'

    def summary(self) -> list[str]:
        default = self.schema.get("default")
        told = [f"Unless set, `{json.dumps(default)}`."] if self.is_nullable and default not in (None, False) else []
        return summary(" ".join(filter(None, [self.schema.get("description"), *told])))


def _literal(kind: Kind, default: object) -> str | None:
    if default is None:
        return None if kind.is_nullable else kind.empty
    return f"{kind.name}.{pascal(str(default))}" if kind.read.startswith("Names.") else json.dumps(default)


def _access(name: str) -> str:
    return "internal" if name in _INTERNAL or name.startswith(_INTERNAL_PREFIXES) else "public"


class _Model:
    def __init__(self, name: str, definition: Json, union: str | None, kinds: Kinds) -> None:
        properties, self._role = definition["properties"], definition["x-role"]
        self._tags = {key: properties[key]["const"] for key in _TAGS if "const" in properties.get(key, ())}
        self.name = f"{pascal(self._tags['op'])}Command" if union == "Command" else name
        self._union, self._access, self._about = union, _access(union or name), definition.get("description")
        self._fields = []
        for key, schema in properties.items():
            if key not in self._tags:
                kind, is_answer = kinds.of(schema, name, key), self._role == "answer"
                fallback = _literal(kind, schema.get("default")) if is_answer else None
                self._fields.append(_Field(key, kind, schema, key in definition["required"], fallback))

    def declare(self) -> list[str]:
        kind = "struct" if self.name in STRUCTS else "sealed class"
        base = "" if kind == "struct" else f" : {self._union or ('Patch' if self._role == 'patch' else 'Model')}"
        members = [self._constructor(), *map(self._property, self._fields), self._reader(), self._writer()]
        lines = [line for member in members if member for line in (*member, "")][:-1]
        return [*summary(self._about), *block(f"{self._access} {kind} {self.name}{base}", lines)]

    @property
    def _parameters(self) -> list[_Field]:
        return [field for field in self._fields if field.is_required and self._role == "request"]

    @property
    def _ends_in_params(self) -> bool:
        return [field.type for field in self._parameters[-1:]] == ["IReadOnlyList<Collider>"]

    def _constructor(self) -> list[str]:
        if not (fields := self._parameters):
            return ["internal " + self.name + "() { }"] if self._role == "answer" and self.name not in STRUCTS else []
        listed = [f"{field.type} {camel(field.key)}" for field in fields]
        if self._ends_in_params:
            listed[-1] = f"params Collider[] {camel(fields[-1].key)}"
        return block(f"public {self.name}({', '.join(listed)})", [f"{it.name} = {camel(it.key)};" for it in fields])

    def _property(self, field: _Field) -> list[str]:
        opening = f"public {field.type} {field.name}"
        if self._role == "patch":
            written = f"value is {{ }} given ? {field.kind.writing('given')} : Json.Null"
            read = field.read().replace("json", "Given", 1)
            return [*field.summary(), *block(opening, [f"get => {read};", f'set => Given["{field.key}"] = {written};'])]
        if self._role == "request":
            return [*field.summary(), f"{opening} {{ get; set; }}"]
        start = "" if field.is_nullable or self.name in STRUCTS else f" = {field.fallback or 'default!'};"
        return [*field.summary(), f"{opening} {{ get; internal set; }}{start}"]

    def _reader(self) -> list[str]:
        opening = f"public static {'new ' * bool(self._union)}{self.name} FromJson(Json json) => new {self.name}"
        if self._union == "Command":
            return []
        if self._role == "patch":
            return [f"{opening} {{ Given = Fields.Rest(json) }};"]
        lines = [f"{field.name} = {field.read()}," for field in self._fields if field not in self._parameters]
        if self._role == "request":
            known = ", ".join(f'"{key}"' for key in (*self._tags, *(field.key for field in self._fields)))
            lines.append(f"Unknown = Fields.Rest(json, {known}),")
        arguments = ", ".join(field.read() for field in self._parameters) + ".ToArray()" * self._ends_in_params
        return block(f"{opening}({arguments})", lines, "};")

    def _writer(self) -> list[str]:
        if self._role == "patch":
            return []
        lines = [
            "var json = new Json();",
            *(f'json["{key}"] = "{value}";' for key, value in self._tags.items()),
            *(field.write() for field in self._fields),
            "return WithUnknown(json);" if self._role == "request" else "return json;",
        ]
        if self.name not in STRUCTS:
            return block("public override Json ToJson()", lines)
        return [*block("public Json ToJson()", lines), "", "public override string ToString() => ToJson().ToString();"]


def _members(union: Json) -> list[str]:
    return [member["$ref"].rpartition("/")[2] for member in union["oneOf"]]


def _union(name: str, definitions: Json) -> list[str]:
    tag = definitions[name]["discriminator"]
    arms = [
        f'"{definitions[it]["properties"][tag]["const"]}" => {it}.FromJson(json),' for it in _members(definitions[name])
    ]
    arms.append(f'var other => throw new FormatException($"{tag}: there is no {name.lower()} {{other}}"),')
    opening = (
        f'public static {name} FromJson(Json json) => Fields.Required(json, "{tag}", static it => it.AsText()) switch'
    )
    reader = [] if name == "Command" else ["", *block(opening, arms, "};")]
    return block(f"{_access(name)} abstract class {name} : Model", [f"private protected {name}() {{ }}", *reader])


def _enum(name: str, values: list[str]) -> list[str]:
    unknown = [*summary("A value that this version of the client doesn't know."), "Unknown = -1,"]
    return block(f"public enum {name}", [*(f"{pascal(value)}," for value in values), *unknown])


def _enum_names(name: str, values: list[str]) -> list[str]:
    reads = [*(f'"{value}" => {name}.{pascal(value)},' for value in values), f"_ => {name}.Unknown,"]
    writes = [*(f'{name}.{pascal(value)} => "{value}",' for value in values), '_ => "unknown",']
    return [
        *block(f"public static {name} Read{name}(Json json) => json.AsText() switch", reads, "};"),
        *block(f"public static string Write({name} value) => value switch", writes, "};"),
    ]


def declare(schemas: Json) -> list[list[str]]:
    definitions = schemas["definitions"]
    kinds, unions = Kinds(definitions), [name for name in definitions if "oneOf" in definitions[name]]
    union_of = {member: name for name in unions for member in _members(definitions[name])}
    names = [name for name in definitions if name not in (*_BY_HAND, *unions)]
    models = [_Model(name, definitions[name], union_of.get(name), kinds).declare() for name in names]
    return [
        *(_union(name, definitions) for name in unions),
        *models,
        *(_enum(*enum) for enum in kinds.enums.items()),
        block("internal static class Names", [line for enum in kinds.enums.items() for line in _enum_names(*enum)]),
    ]
