"""Hashes of a served file and of the level made from it, which tell at the next start which of the two has changed."""

import hashlib
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.levels import LevelSpec
from hitpoint_server.level import Level
from hitpoint_server.maps.errors import MapError
from hitpoint_server.maps.output import atomic_write, level_file

_log = logging.getLogger("hitpoint.maps")


class Fingerprint(NamedTuple):
    """As they were when the level was loaded from its file."""

    files: str
    """The bytes of the map and of all that it refers to. An upgrade of Hitpoint leaves these the same."""
    imported: str
    """What the import made of them. Painting a layer that doesn't collide leaves this the same."""
    level: str


class FingerprintFolder:
    """A small file for each stored level that came from a served file.

    The file is named for a hash of the level's secret, so it never applies to another level of the same id.
    """

    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self._folder = folder

    def read(self, secret: bytes) -> Fingerprint | None:
        try:
            return Fingerprint(**json.loads(path.read_bytes())) if (path := self._path(secret)) else None
        except (OSError, ValueError, TypeError):
            return None

    def write(self, secret: bytes, fingerprint: Fingerprint) -> None:
        if path := self._path(secret):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with atomic_write(path, json.dumps(fingerprint._asdict()).encode()):
                    pass
            except (OSError, MapError) as error:
                _log.warning("an edit of the file won't be noticed at the next start", extra={"cause": str(error)})

    def remove(self, secret: bytes) -> None:
        if path := self._path(secret):
            with suppress(OSError):
                path.unlink()

    def _path(self, secret: bytes) -> Path | None:
        return (
            self._folder / f"{hashlib.sha256(b'fingerprint' + secret).hexdigest()[:32]}.json" if self._folder else None
        )


def files_hash(files: Iterable[Path]) -> str:
    return _hash(b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files))


def spec_hash(spec: LevelSpec) -> str:
    return _hash(level_file(spec))


def level_hash(level: Level) -> str:
    """Of its settings, profiles and actors. It is the same after the level has been stored and loaded."""
    actors = level.export(arrays=True)["actors"]
    for actor in actors:
        for posed in (actor, *actor["colliders"]):
            if "rotation" in posed:  # Each load normalises a quaternion again, which can move its last bits.
                posed["rotation"] = (np.round(posed["rotation"], 9) + 0.0).tolist()
    settings = level.settings.model_dump(exclude_defaults=True)
    profiles = [profile.model_dump() for profile in level.profiles()]
    return _hash(json.dumps([settings, profiles, actors], sort_keys=True, default=_array_hash).encode())


def _array_hash(array: Any) -> list[Any]:
    return [array.shape, _hash(np.asarray(array, np.float64).tobytes())]


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
