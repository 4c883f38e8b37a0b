"""Shapes as the tables that a predicting client is sent, and which of those one client has."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.compiled import Struct
from hitpoint_server.compiled.images import arrays_of, memory_image
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.build.grids import HeldBlock
from hitpoint_server.geometry.parts import Parts

Json = dict[str, Any]
_Links = Sequence[tuple[int, HeldBlock]]

_ROOT_AT, _VALUES_AT = (cast(Any, Parts.dtype.fields)[name][1] for name in ("root", "values"))
_LEAST_PART = 8 * 1024
_BYTES_A_LINK = 24


class _Table(NamedTuple):
    key: str
    image: bytes
    links: _Links


_TABLES: WeakKeyDictionary[BuiltShape, _Table] = WeakKeyDictionary()


def _key_of(block: HeldBlock) -> str:
    return f"b{block.serial:x}"


def _without_values(struct: Struct) -> Struct:
    """A client needs only the geometry. What a cell is made of may be a secret."""
    if not isinstance(struct, Parts) or not len(struct.values):
        return struct
    twin = Parts(kind=struct.kind, vertices=struct.vertices, indexes=struct.indexes)
    twin.tree.nodes, twin.tree.origin = struct.tree.nodes, struct.tree.origin
    return twin


def _keyed(image: bytes, links: _Links) -> _Table:
    digest = sha256(image + b"".join(_key_of(block).encode() for _, block in links))
    return _Table(digest.hexdigest()[:24], image, links)


def _table_of(built: BuiltShape) -> _Table:
    if built not in _TABLES and built.grid is not None:
        parts, root = np.frombuffer(bytearray(built.grid.parts.data), Parts.dtype), built.grid.root
        parts["root"], parts["values"] = 0, (0, 0)
        _TABLES[built] = _keyed(parts.tobytes() + bytes(4), [(_ROOT_AT, root)])
    elif built not in _TABLES:
        assert built.struct is not None
        _TABLES[built] = _keyed(memory_image(_without_values(built.struct)), [])
    return _TABLES[built]


def arrays_for_image(built: BuiltShape) -> list[NDArray[Any]]:
    """All of a shape's memory, for a `memory_image` of something that points at it."""
    if built.grid is None:
        return arrays_of(built.struct) if built.struct else []
    arrays, blocks = [_with_pointers(built.grid.parts, [_ROOT_AT, _VALUES_AT])], [built.grid.root]
    for block in blocks:
        arrays.append(_with_pointers(block.memory, block.pointers()))
        blocks += filter(None, block.children)
    return arrays


def _with_pointers(memory: NDArray[Any], offsets: list[int]) -> NDArray[Any]:
    pointers = {"names": list(map(str, offsets)), "formats": [[("address", np.int64)]] * len(offsets)}
    return np.frombuffer(memory.data, np.dtype(cast(Any, pointers | {"offsets": offsets, "itemsize": memory.nbytes})))


class SentTables:
    """It counts the users of each table as the client does, so both drop the same ones."""

    def __init__(self) -> None:
        self._links: dict[str, list[str]] = {}
        """For each table that the client has."""
        self._users: Counter[str] = Counter()
        self._unused: set[str] = set()
        self._partly_sent = ("", 0)

    def send(self, built: BuiltShape, update: Json, room: int) -> tuple[str | None, int]:
        """Adds what the client lacks of a shape. Gives its key, or None until all has been sent, and the room left."""
        table = _table_of(built)
        if table.key not in self._links:
            room = self._send(table, update, room)
        return table.key if table.key in self._links else None, room

    def count_user(self, key: str, step: int) -> None:
        self._users[key] += step
        if not self._users[key]:
            self._unused.add(key)

    def drop_unused(self) -> None:
        while self._unused:
            if not self._users[key := self._unused.pop()]:
                del self._users[key]
                for below in self._links.pop(key):
                    self.count_user(below, -1)

    def _send(self, table: _Table, update: Json, room: int) -> int:
        """After the tables that it links to."""
        keys = [_key_of(block) for _, block in table.links]
        for key, (_, block) in zip(keys, table.links, strict=True):
            if key not in self._links and room > 0:
                room = self._send(_Table(key, block.image(), block.links()), update, room)
            if key not in self._links:
                return room
        start = self._partly_sent[1] if self._partly_sent[0] == table.key else 0
        content = table.image[start : start + max(room, _LEAST_PART)]
        part: Json = {
            "key": table.key,
            "size": len(table.image),
            "start": start,
            "content": b64encode(content).decode(),
        }
        update.setdefault("tables", []).append(part)
        self._partly_sent = table.key, start + len(content)
        if start + len(content) == len(table.image):
            part |= {"links": [{"at": at, "key": _key_of(block)} for at, block in table.links]} if keys else {}
            self._partly_sent, self._links[table.key] = ("", 0), keys
            self._unused.add(table.key)
            self._users.update(keys)
        return room - len(content) - _BYTES_A_LINK * len(keys)
