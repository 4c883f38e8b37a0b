"""Messages made of long lists, as JSON or as frames, split into parts where one message would be too large."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from pydantic_core import to_json

from hitpoint_protocol.frames.layout import MORE, Kind, Tag, header, section

Json = dict[str, Any]

_JSON_RUN = 1000
"""Items encoded by one call, which holds the interpreter's lock throughout."""
_ENVELOPE_BYTES = 1024


class Column(NamedTuple):
    """A list in a message. The pieces that `encode` makes of its slices can be joined, or sent apart."""

    items: Any
    encode: Callable[[Any], bytes]
    run: int = _JSON_RUN


def listed(items: Any, describe: Callable[[Any], list[Any]] = list) -> Column:
    return Column(items, lambda some: to_json(describe(some))[1:-1])


def keyed(pairs: list[tuple[int, Any]]) -> Column:
    return Column(pairs, lambda some: to_json(dict(some))[1:-1])


def packed(records: Any) -> Column:
    return Column(records, lambda some: some.tobytes(), len(records))


def json_parts(fields: Json, columns: Mapping[str, Column], most_bytes: float) -> list[bytes]:
    """Every part has `fields`, and the first of the columns even if it is empty."""
    opening, always = to_json(fields)[:-1], next(iter(columns))
    *earlier, last = (opening + _members({always: [], **part}) for part in _split(columns, most_bytes))
    return [part + b',"more":true}' for part in earlier] + [last + b"}"]


def tick_frames(
    number: int, dimensions: int, fields: Json, columns: Mapping[Any, Column], most_bytes: int
) -> list[bytes]:
    """A column whose key is a `Tag` is a section. The others join `fields` in the section of JSON."""
    parts, frames = _split(columns, most_bytes), []
    for part in parts:
        frame = [header(Kind.TICK, dimensions, number, 0 if part is parts[-1] else MORE)]
        frame += [_section(tag, part.pop(tag)) for tag in list(part) if isinstance(tag, Tag)]
        if part or fields:
            members = to_json(fields)[1:-1] + _members(part)
            frame.append(section(Tag.FIELDS, b"{%b}" % members.removeprefix(b",")))
        frames.append(b"".join(frame))
    return frames


def _section(tag: Tag, pieces: list[bytes]) -> bytes:
    return section(tag, b"{%b}" % b",".join(pieces) if tag in (Tag.LABELS, Tag.NAMES) else b"".join(pieces))


def _members(part: Mapping[str, list[bytes]]) -> bytes:
    return b"".join([b',"%b":[%b]' % (name.encode(), b",".join(pieces)) for name, pieces in part.items()])


def _split(columns: Mapping[Any, Column], most_bytes: float) -> list[dict[Any, list[bytes]]]:
    parts: list[dict[Any, list[bytes]]] = [{}]
    room = left = most_bytes - _ENVELOPE_BYTES
    for name, (items, encode, run) in columns.items():
        for start in range(0, len(items), run or 1):
            for piece in _pieces(items[start : start + run], encode, room):
                if len(piece) > left and parts[-1]:
                    parts.append({})
                    left = room
                parts[-1].setdefault(name, []).append(piece)
                left -= len(piece) + 1
    return parts


def _pieces(items: Any, encode: Callable[[Any], bytes], room: float) -> Iterator[bytes]:
    piece = encode(items)
    if len(piece) <= room or len(items) == 1:
        yield piece
        return
    run = max(int(len(items) * room / len(piece)), 1)
    for start in range(0, len(items), run):
        yield from _pieces(items[start : start + run], encode, room)
