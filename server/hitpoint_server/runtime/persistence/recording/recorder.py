"""Writes a level's recording. A level never waits for the disk, and goes on if its recording can't."""

import asyncio
import logging
import re
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np

from hitpoint_protocol.commands import MoveMany, RaycastMany
from hitpoint_protocol.errors import InvalidInput, Unavailable
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.level import Level, Origin, Tick
from hitpoint_server.level.movement.inputs import PackedInputs
from hitpoint_server.level.movement.requests import PackedMoves
from hitpoint_server.runtime.persistence.packing import as_document
from hitpoint_server.runtime.persistence.recording import layout
from hitpoint_server.runtime.persistence.recording.layout import Kind, payload_of, record

_log = logging.getLogger("hitpoint.recording")

_DISK = ThreadPoolExecutor(1, "hitpoint-recording")
_MOST_HELD_BYTES = 1 << 16
"""Commands go to the disk with their tick, or once there is this much of them."""
_ROOM_FOR_THE_END = 128


class Recorder:
    def __init__(self, folder: Path, level_id: str, level: Level, most_bytes: int) -> None:
        """`level` has to be as a level file would make it: no command has touched it, and it is no copy."""
        started = datetime.now(UTC)
        self.name = (
            f"{started:%Y%m%dT%H%M%SZ}-{re.sub(r'[^A-Za-z0-9_]+', '-', level_id)[:48]}-{secrets.token_hex(4)}.hpr"
        )
        self.is_on = True
        self._about = {"level_id": level_id, "file": self.name}
        self._held, self._room = bytearray(), most_bytes - _ROOM_FOR_THE_END
        start = {
            "level": level_id,
            "time": started.isoformat(timespec="seconds"),
            "build": layout.this_build(),
            "tick": level.tick,
        }
        limits = {name: getattr(level.limits, name) for name in LevelLimits.model_fields}
        opening = layout.SIGNATURE.pack(layout.MAGIC, layout.FORMAT)
        opening += record(Kind.START, payload_of(start | {"limits": limits, "spec": level.export(arrays=True)}))
        if len(opening) > self._room:
            message = f"the level alone takes {len(opening):,} bytes, and max_recording_bytes is {most_bytes:,}"
            raise InvalidInput.at("record", message, "limit_exceeded")
        self._room -= len(opening)
        self._path = folder / self.name
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._append(opening)
        except OSError as error:
            self.discard()
            detail = f"a recording can't be started in the folder that `recordings` names: {error.strerror}"
            raise Unavailable("recording_failed", detail) from None
        self._has_failed = False

    def note_commands(self, commands: Sequence[Any], origin: Origin) -> None:
        """Refused commands and queries too: a query can build an index, and so change what a pass costs."""
        if self.is_on:
            document = {"origin": origin, "commands": [_as_document(command) for command in commands]}
            self._add(record(Kind.COMMANDS, payload_of(document)))
            if len(self._held) > _MOST_HELD_BYTES:
                self._flush()

    def note_tick(self, tick: Tick) -> None:
        if self.is_on:
            self._add(record(Kind.TICK, layout.TICK.pack(tick.number, layout.digest_of(tick))))
            self._flush()

    def note_skip(self, last_tick: int, ticks: int) -> None:
        if self.is_on:
            self._add(record(Kind.SKIP, layout.SKIP.pack(last_tick, ticks)))

    async def close(self) -> None:
        self._end("closed")
        await asyncio.wrap_future(_DISK.submit(lambda: None))

    def discard(self) -> None:
        """For a level that didn't come to be."""
        with suppress(OSError):
            self._path.unlink()

    def _add(self, entry: bytes) -> None:
        self._room -= len(entry)
        if self._room >= 0:
            self._held += entry
        else:
            _log.warning("a recording has reached max_recording_bytes, and ends", extra=self._about)
            self._end("full")

    def _end(self, reason: str) -> None:
        if self.is_on:
            self.is_on = False
            self._held += record(Kind.END, payload_of({"reason": reason}))
            self._flush()

    def _flush(self) -> None:
        held, self._held = self._held, bytearray()
        _DISK.submit(self._write, held)

    def _write(self, entries: bytearray) -> None:
        try:
            if not self._has_failed:  # What came after a gap would be of no use.
                self._append(entries)
        except OSError as error:
            self.is_on, self._has_failed = False, True
            _log.error("a recording can't be written, and ends", extra=self._about | {"cause": error.strerror})

    def _append(self, entries: bytes | bytearray) -> None:
        with self._path.open("ab") as file:
            file.write(entries)


def _as_document(command: Any) -> dict[str, Any]:
    match command:
        case PackedMoves():
            return {"op": "moves", "records": command.records.view(np.uint8), "origins": command.origins}
        case PackedInputs():
            records, data = command.records.view(np.uint8), list(command.data.items())
            return {"op": "inputs", "records": records, "origins": command.origins, "data": data}
        case MoveMany():
            return {"op": "move_many", **vars(command)}
        case RaycastMany():
            return {"op": "raycast_many", **vars(command), "filter": as_document(command.filter)}
    return as_document(command)
