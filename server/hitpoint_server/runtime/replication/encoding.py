"""Messages made of long lists, as JSON or as frames, split into parts where one message would be too large."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import to_json

from hitpoint_protocol.frames import EVENT, POSE
from hitpoint_protocol.frames.layout import HEADER, MAGIC, MORE, PADDING, SECTION, VERSION, Kind, Tag

Json = dict[str, Any]
Piece = tuple[bytes | int, bytes]
"""Some items of a list, encoded, after the name of their JSON field or the tag of their section."""

# Every message needs these, and an enumeration is slow to look in.
EVENTS, POSES, _FIELDS, _TICK = int(Tag.EVENTS), int(Tag.POSES), int(Tag.FIELDS), int(Kind.TICK)

_RECORD_BYTES: dict[int, dict[bytes | int, int]] = {
    dimensions: {EVENTS: EVENT[dimensions].itemsize, POSES: POSE[dimensions].itemsize, Tag.FORGET: 8}
    for dimensions in (2, 3)
}
_JSON_RUN = 1000
"""Items encoded by one call, which holds the interpreter's lock throughout."""
_ENVELOPE_BYTES, _ACK_BYTES = 1024, 24
_SECTION_BYTES = 16
"""For a section's header and padding."""


def json_items(items: Any) -> bytes:
    return to_json(items)[1:-1]


class Splitter:
    """Cuts lists into pieces, and joins pieces into parts of at most `most_bytes`.

    A piece of packed records may have any length. It is cut only if its message turns out too large.
    """

    __slots__ = ("_most_bytes", "_room")

    def __init__(self, most_bytes: float) -> None:
        self._most_bytes, self._room = most_bytes - _ACK_BYTES, most_bytes - _ENVELOPE_BYTES

    def cut(
        self, key: bytes | int, items: Any, encode: Callable[[Any], bytes] = json_items, run: int = _JSON_RUN
    ) -> list[Piece]:
        if len(items) <= run:
            if not len(items):
                return []
            encoded = encode(items)
            if len(encoded) <= self._room or len(items) == 1:
                return [(key, encoded)]
            run = max(int(len(items) * self._room / len(encoded)), 1)
        return [piece for at in range(0, len(items), run) for piece in self.cut(key, items[at : at + run], encode, run)]

    def table(self, tag: Tag, entries: list[tuple[int, Any]]) -> list[Piece]:
        return self.cut(tag, entries, _as_table)

    def runs(self, key: bytes, texts: list[bytes], ends: list[int]) -> list[list[Piece]]:
        """Cuts many lists of items that are already encoded. They follow each other in `texts`."""
        room, spans = self._room, list(zip([0, *ends], ends, strict=False))
        joined = [b",".join(texts[start:end]) for start, end in spans]
        return [
            [(key, text)] if 0 < len(text) <= room else self.cut(key, texts[start:end], b",".join)
            for text, (start, end) in zip(joined, spans, strict=True)
        ]

    def json_parts(self, opening: bytes, always: bytes, pieces: list[Piece]) -> list[bytes]:
        """`opening` is an object's start, up to a comma. Every part has it, and the list `always` even if empty."""
        if len(whole := _object(opening, always, pieces, b"]}")) <= self._most_bytes:
            return [whole]
        parts = self._split(pieces)
        return [_object(opening, always, part, b"]}" if part is parts[-1] else b'],"more":true}') for part in parts]

    def tick_frames(self, number: int, dimensions: int, overload: bytes, pieces: list[Piece]) -> list[bytes]:
        """`overload` is empty, or the JSON fields that say so, each with its comma."""
        if len(whole := _tick_frame(number, dimensions, 0, overload, pieces)) <= self._most_bytes:
            return [whole]
        parts = self._split([run for piece in pieces for run in self._cut_records(piece, dimensions)])
        return [_tick_frame(number, dimensions, 0 if part is parts[-1] else MORE, overload, part) for part in parts]

    def pose_framer(self, number: int, dimensions: int) -> Callable[[bytes, bytes], list[bytes] | None]:
        """As `tick_frames`, for the many ticks that have only pose records and ready-made sections, if they fit."""
        header, room, opening = HEADER.pack(MAGIC, VERSION, _TICK, dimensions, 0, number), self._room, SECTION.pack

        def frames(poses: bytes, sections: bytes) -> list[bytes] | None:
            if len(poses) + len(sections) > room:
                return None
            return [b"".join((header, opening(POSES, 0, len(poses)), poses, sections))]

        return frames

    def _cut_records(self, piece: Piece, dimensions: int) -> list[Piece]:
        key, encoded = piece
        if (size := _RECORD_BYTES[dimensions].get(key)) is None:
            return [piece]
        run = int(self._room) // size * size
        return [(key, encoded[start : start + run]) for start in range(0, len(encoded), run)]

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


WHOLE = Splitter(math.inf)


def _tick_frame(number: int, dimensions: int, flags: int, overload: bytes, pieces: list[Piece]) -> bytes:
    frame, named = [HEADER.pack(MAGIC, VERSION, _TICK, dimensions, flags, number)], []
    for key, encoded in pieces:
        if type(key) is bytes:
            named.append((key, encoded))
        else:
            frame += SECTION.pack(key, 0, len(encoded)), encoded, PADDING[-len(encoded) % 8]
    if named or overload:
        fields = _object(b"{" + overload, named[0][0], named, b"]}") if named else b"{%b}" % overload[:-1]
        frame += SECTION.pack(_FIELDS, 0, len(fields)), fields, PADDING[-len(fields) % 8]
    return b"".join(frame)


def _object(opening: bytes, name: bytes, pieces: Sequence[tuple[Any, bytes]], closing: bytes) -> bytes:
    """Its first list is `name`, and `closing` ends its last. The pieces of one list are neighbours."""
    text, comma = [opening, b'"', name, b'":['], b""
    for key, encoded in pieces:
        text += (comma, encoded) if key == name else (b'],"', key, b'":[', encoded)
        name, comma = key, b","
    text.append(closing)
    return b"".join(text)


def _as_table(entries: list[tuple[int, Any]]) -> bytes:
    return to_json(dict(entries))
