"""A migration snapshot: what a level has only in memory, packed for its move to another host."""

import io
from typing import Any

import numpy as np
from pydantic_core import from_json, to_json

from hitpoint_server.level import Level, Origin
from hitpoint_server.runtime.persistence.packing import Packed, pack, unpack
from hitpoint_server.runtime.runner import Runner
from hitpoint_server.runtime.scheduling.offloading import LONG, perform
from hitpoint_server.runtime.streams.spawned import Spawned
from hitpoint_server.runtime.subscriptions.migration import pack_subscriptions, unpack_subscriptions


async def pack_snapshot(runner: Runner, level: Level) -> bytes:
    """Of a runner that has stopped."""
    keys = await runner.idempotency_keys.pack()
    return await perform(lambda: _pack(runner, level, keys), LONG)


def _pack(runner: Runner, level: Level, keys: dict[str, Any]) -> bytes:
    persistence = runner.persistence
    unstored = [handle for handle in level.handles().tolist() if not persistence.holds(handle)]
    spawned = runner.orphaned_spawns | {stream.id: stream.spawned for stream in runner.streams.values()}
    document = {
        "head": None if persistence.stored else level.head(),
        "secret": runner.secret.hex(),
        "tick": level.tick,
        "revocations": None if persistence.stored else level.players.revocations,
        "actors": level.describe_actors(unstored, arrays=True),
        "spawned": {stream: [gone.actor for gone in actors.removals(level)] for stream, actors in spawned.items()},
    }
    # Apart from the document, so that nothing in a user's `data` is taken for a shape's table.
    running = {
        "subscriptions": pack_subscriptions(runner.subscriptions, level),
        "signals": level.waiting_signals(),
        "keys": keys,
    }
    packed, file = pack(document), io.BytesIO()
    parts = {**packed.arrays, "text": packed.text, "running": to_json(running)}
    arrays: dict[str, Any] = {name: np.frombuffer(content, np.uint8) for name, content in parts.items()}
    np.savez(file, **arrays)
    return file.getvalue()


class MigrationSnapshot:
    def __init__(self, packed: bytes) -> None:
        with np.load(io.BytesIO(packed)) as file:
            parts = {name: file[name].tobytes() for name in file}
        # A host of 0.1.0 packs neither this nor the tick.
        self._running = from_json(parts.pop("running", b"null"))
        self._document = unpack(Packed(parts.pop("text"), parts))
        self.secret, self.tick = bytes.fromhex(self._document["secret"]), self._document.get("tick", 0)
        self.head: dict[str, Any] | None = self._document["head"]
        """A level file with no actors, or None for a level that the store has."""

    def add_actors(self, level: Level) -> None:
        level.spawn(self._document["actors"])

    def resume(self, runner: Runner, level: Level) -> None:
        """After `add_actors`, and before the runner's first tick."""
        level.players.revocations |= self._document.get("revocations") or {}
        spawned = self._document["spawned"]
        if orphaned := {stream: Spawned(map(level.handle_of, ids)) for stream, ids in spawned.items() if ids}:
            runner.adopt(orphaned)
        if self._running is None:
            runner.note_restart([])
            return
        unpack_subscriptions(self._running["subscriptions"], runner.subscriptions, level)
        runner.idempotency_keys.unpack(self._running["keys"])
        for origin, message in self._running["signals"]:
            level.restore_signal(Origin(*origin), message)
