"""A migration snapshot: what a level has only in memory, packed for its move to another host."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np

from hitpoint_server.level import Level
from hitpoint_server.runtime.persistence.packing import Packed, pack, unpack
from hitpoint_server.runtime.persistence.store import Persistence
from hitpoint_server.runtime.streams.spawned import Spawned


def pack_snapshot(level: Level, secret: bytes, persistence: Persistence, spawned: Mapping[str, Spawned]) -> bytes:
    """`spawned` is by the id of the stream that did it."""
    unstored = [handle for handle in level.handles().tolist() if not persistence.holds(handle)]
    document = {
        "head": None if persistence.stored else level.head(),
        "secret": secret.hex(),
        "revocations": None if persistence.stored else level.players.revocations,
        "actors": level.describe_actors(unstored, arrays=True),
        "spawned": {stream: [gone.actor for gone in actors.removals(level)] for stream, actors in spawned.items()},
    }
    packed, file = pack(document), io.BytesIO()
    arrays: dict[str, Any] = {name: np.frombuffer(content, np.uint8) for name, content in packed.arrays.items()}
    np.savez(file, text=np.frombuffer(packed.text, np.uint8), **arrays)
    return file.getvalue()


class MigrationSnapshot:
    def __init__(self, packed: bytes) -> None:
        with np.load(io.BytesIO(packed)) as file:
            parts = {name: file[name].tobytes() for name in file}
        self._document = unpack(Packed(parts.pop("text"), parts))
        self.secret = bytes.fromhex(self._document["secret"])
        self.head: dict[str, Any] | None = self._document["head"]
        """A level file with no actors, or None for a level that the store has."""

    def unpack_into(self, level: Level) -> dict[str, Spawned]:
        level.spawn(self._document["actors"])
        level.players.revocations |= self._document.get("revocations") or {}
        return {stream: Spawned(map(level.handle_of, ids)) for stream, ids in self._document["spawned"].items() if ids}
