"""Messages made of long lists, as JSON or as frames, split into parts where one message would be too large."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import to_json

from hitpoint_protocol.frames.layout import MORE, Kind, Tag, header, section_parts

Json = dict[str, Any]
Piece = tuple[bytes | Tag, bytes]
"""Some items of a list, encoded, after the name of their JSON field or the tag of their section."""

_TICK = Kind.TICK
_JSON_RUN = 1000
"""Items encoded by one call, which holds the interpreter's lock throughout."""
_ENVELOPE_BYTES = 1024
_SECTION_BYTES = 16
"""For a section's header and padding."""


def json_items(items: Any) -> bytes:
    return to_json(items)[1:-1]


class Cutter:
    """Cuts lists into pieces, and joins pieces into parts of at most `most_bytes`."""

    def __init__(self, most_bytes: float) -> None:
        self._room = most_bytes - _ENVELOPE_BYTES

    def cut(
        self, key: bytes | Tag, items: Any, encode: Callable[[Any], bytes] = json_items, run: int = _JSON_RUN
    ) -> list[Piece]:
        if len(items) <= run:
            if not len(items):
                return []
            encoded = encode(items)
            if len(encoded) <= self._room or len(items) == 1:
                return [(key, encoded)]
            run = max(int(len(items) * self._room / len(encoded)), 1)
        return [piece for at in range(0, len(items), run) for piece in self.cut(key, items[at : at + run], encode, run)]

    def records(self, tag: Tag, records: Any) -> list[Piece]:
        if 0 < records.nbytes <= self._room:
            return [(tag, records.tobytes())]
        return self.cut(tag, records, _as_bytes, len(records))

    def table(self, tag: Tag, entries: list[tuple[int, Any]]) -> list[Piece]:
        return self.cut(tag, entries, _as_table)

    def json_parts(self, opening: bytes, always: bytes, pieces: list[Piece]) -> list[bytes]:
        """`opening` is the start of an object. Every part has it, and the list `always` even if that is empty."""
        parts = self._split(pieces)
        if len(parts) == 1:
            return [b"%b,%b}" % (opening, _lists(always, pieces))]
        return [
            b"%b,%b%b" % (opening, _lists(always, part), b"}" if part is parts[-1] else b',"more":true}')
            for part in parts
        ]

    def tick_frames(self, number: int, dimensions: int, overloaded: bool, pieces: list[Piece]) -> list[bytes]:
        size = 0
        for _, encoded in pieces:
            size += len(encoded) + _SECTION_BYTES
        if size <= self._room:
            return [_tick_frame(number, dimensions, 0, overloaded, pieces)]
        parts = self._split(pieces)
        return [_tick_frame(number, dimensions, 0 if part is parts[-1] else MORE, overloaded, part) for part in parts]

    def _split(self, pieces: list[Piece]) -> list[list[Piece]]:
        parts: list[list[Piece]] = [[]]
        left = self._room
        for piece in pieces:
            size = len(piece[1]) + _SECTION_BYTES
            if size > left and parts[-1]:
                parts.append([])
                left = self._room
            parts[-1].append(piece)
            left -= size
        return parts


WHOLE = Cutter(math.inf)


def _tick_frame(number: int, dimensions: int, flags: int, overloaded: bool, pieces: list[Piece]) -> bytes:
    frame, named = [header(_TICK, dimensions, number, flags)], []
    for key, encoded in pieces:
        if isinstance(key, bytes):
            named.append((key, encoded))
        else:
            frame += section_parts(key, encoded)
    if named or overloaded:
        fields = [b'"overloaded":true'] * overloaded + ([_lists(named[0][0], named)] if named else [])
        frame += section_parts(Tag.FIELDS, b"{%b}" % b",".join(fields))
    return b"".join(frame)


def _lists(name: bytes, pieces: Sequence[tuple[Any, bytes]]) -> bytes:
    """The members of an object, starting with `name`. The pieces of one list are neighbours."""
    text, comma = [b'"%b":[' % name], b""
    for key, encoded in pieces:
        text += (comma if key == name else b'],"%b":[' % key, encoded)
        name, comma = key, b","
    text.append(b"]")
    return b"".join(text)


def _as_bytes(records: Any) -> bytes:
    encoded: bytes = records.tobytes()
    return encoded


def _as_table(entries: list[tuple[int, Any]]) -> bytes:
    return to_json(dict(entries))
