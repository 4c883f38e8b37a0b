"""The numbers of the binary frames, and a view of each kind of record."""

from generator import Json, block, pascal

_NUMBERS = {"u8": "byte", "u16": "ushort", "u32": "uint", "i32": "int", "i64": "long", "f64": "double"}
_SENT = ("header", "section", "rays", "input")
"""The records that a client writes."""
_RUNS = {("f64", 2, 3): "Vec", ("f64", 1, 4): "Rotation"}
"""By a field's type, and its count in 2D and in 3D."""


def _by_dimensions(flat: int, solid: int) -> str:
    return str(flat) if flat == solid else f"Dimensions == 2 ? {flat} : {solid}"


def _property(name: str, flat: Json, solid: Json, is_sent: bool) -> str:
    at, shape = _by_dimensions(flat["offset"], solid["offset"]), (flat["type"], flat["count"], solid["count"])
    if kind := _RUNS.get(shape):
        read, write = f"Bytes.Read{kind}(_bytes, {at}, Dimensions)", f"Bytes.Write{kind}(_bytes, {at}, value)"
    else:
        kind = "ushort" if shape == ("u8", 2, 2) else {(key, 1, 1): it for key, it in _NUMBERS.items()}[shape]
        read, write = f"Bytes.Read<{kind}>(_bytes, {at})", f"Bytes.Write(_bytes, {at}, value)"
    return f"public {kind} {pascal(name)} " + (f"{{ get => {read}; set => {write}; }}" if is_sent else f"=> {read};")


def _record(name: str, flat: Json, solid: Json) -> list[str]:
    kind, size = f"{pascal(name)}Record", _by_dimensions(flat["size"], solid["size"])
    if flat == solid:
        opening = [f"public const int Size = {size};", f"public {kind}(Span<byte> bytes) => _bytes = bytes;"]
    else:
        opening = [
            f"public static int SizeIn(int dimensions) => {size.lower()};",
            f"public {kind}(Span<byte> bytes, int dimensions) {{ _bytes = bytes; Dimensions = dimensions; }}",
            "private int Dimensions { get; }",
        ]
    fields = [
        _property(field, flat["fields"][field], solid["fields"][field], name in _SENT) for field in flat["fields"]
    ]
    return block(f"internal readonly ref struct {kind}", ["private readonly Span<byte> _bytes;", *opening, *fields])


def _constants(name: str, kind: str, numbers: dict[str, int]) -> list[str]:
    return block(
        f"internal static class {name}", [f"public const {kind} {pascal(k)} = {v};" for k, v in numbers.items()]
    )


def _table(name: str, values: list[str | None]) -> str:
    kind = pascal(name).removesuffix("s")
    items = ", ".join(f"{kind}.{pascal(value)}" if value else "null" for value in values)
    return f"public static readonly {kind}{'?' * (None in values)}[] {pascal(name)} = {{ {items} }};"


def declare(layouts: Json) -> list[list[str]]:
    general = [
        f"public const ushort Magic = {int.from_bytes(layouts['magic'].encode(), 'little')};",
        *(f"public const int {pascal(name)} = {layouts[name]};" for name in ("version", "alignment", "most_sections")),
        *(_table(name, values) for name, values in layouts["enumerations"].items()),
    ]
    return [
        block("internal static class Layout", general),
        _constants("FrameKind", "byte", layouts["kinds"]),
        _constants("Tag", "ushort", {name: section["tag"] for name, section in layouts["sections"].items()}),
        *(_constants(f"{pascal(name)}Flags", "byte", bits) for name, bits in layouts["flags"].items()),
        *(_record(name, record["2"], record["3"]) for name, record in layouts["records"].items()),
    ]
