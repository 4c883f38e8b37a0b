"""The maps and level files that `hitpoint serve` starts with."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hitpoint_protocol.errors import HitpointError, quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.api.settings import data_folder
from hitpoint_server.level import Level
from hitpoint_server.maps import MapError, import_map
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.fingerprints import Fingerprint, FingerprintFolder, files_hash, level_hash, spec_hash
from hitpoint_server.maps.metadata import as_id, is_id
from hitpoint_server.runtime.registry import Registry

_log = logging.getLogger("hitpoint.maps")
_FLAGS_ARE_IMPORTS = ". For flags, run `hitpoint import --output` and serve the level file"


class _ServedFile(NamedTuple):
    path: Path
    spec: LevelSpec
    files_hash: str


def fingerprint_folder(store: str) -> Path | None:
    """Beside a SQLite store, so that the two travel together. For PostgreSQL, in the user's data folder."""
    if store == "memory":
        return None
    if store.startswith("sqlite"):
        return Path(f"{store.partition(':///')[2].partition('?')[0]}.maps").expanduser()
    return data_folder() / "maps"


class Preload:
    """Loads each file as a level. Where the store has that level already, the one that has changed wins."""

    def __init__(
        self, files: list[Path], limits: LevelLimits, *, replace: bool, keep: bool = False, folder: Path | None = None
    ) -> None:
        """Reads every file, so that a bad one is reported before anything has changed. `folder` holds fingerprints."""
        if replace and keep:
            raise map_error("Give --replace or --keep, not both")
        self._replace, self._keep, self._has_store = replace, keep, folder is not None
        self._fingerprints = FingerprintFolder(folder)
        self._waiting: dict[str, _ServedFile] = {}
        for file in files:
            try:
                spec, summary = import_map(file, limits=limits)
            except MapError as error:
                advice = _FLAGS_ARE_IMPORTS if error.code in ("nothing_to_collide_with", "outside_root") else ""
                raise map_error(f"Can't load {file}: {error}{advice}") from None
            spec.id = spec.id or (file.stem if is_id(file.stem) else as_id(file.stem))
            if spec.id in self._waiting:
                raise map_error(f"{self._waiting[spec.id].path} and {file} would both be the level {quoted(spec.id)}")
            self._waiting[spec.id] = _ServedFile(file, spec, files_hash(summary.files))
            _log.info("file read", extra={"file": str(file), "level_id": spec.id, "summary": str(summary)})

    async def create_levels(self, registry: Registry) -> None:
        """Every file is compared with the store first, so that a conflict stops the start with nothing changed."""
        for level_id in list(self._waiting):
            with _loading(self._waiting[level_id]) as served:
                if not await self._should_load(level_id, served, registry):
                    del self._waiting[level_id]
        for level_id in list(self._waiting):
            with _loading(self._waiting.pop(level_id)) as served:  # A spec is larger than its level, so it isn't kept.
                await self._load(level_id, served, registry)

    async def _should_load(self, level_id: str, served: _ServedFile, registry: Registry) -> bool:
        stored, about = registry.find(level_id), {"file": str(served.path), "level_id": level_id}
        if stored is None or self._replace:
            return True
        then = self._fingerprints.read(stored.secret)
        if then and (then.files == served.files_hash or then.imported == spec_hash(served.spec)):
            _log.info("the stored level is kept, as its file hasn't changed", extra=about)
            return False
        if self._keep:
            _log.warning("the stored level is kept and the file isn't loaded, because of --keep", extra=about)
            return False
        now = await stored.read(level_hash)
        if then and then.level != now:
            raise map_error(
                f"the file has been edited, and the stored level {quoted(level_id)} has changed too. Start with "
                "--replace to load the file and lose the level's changes, or with --keep to serve the stored level"
            )
        if then:
            return True
        # The level was made some other way, so there is no telling which of the two is newer.
        if served.spec.copy_of is None and now == level_hash(Level.from_spec(served.spec, registry.limits)):
            self._fingerprints.write(stored.secret, Fingerprint(served.files_hash, spec_hash(served.spec), now))
            _log.info("the stored level is kept, as it is the same as its file", extra=about)
        else:
            _log.warning("the stored level is kept and the file isn't loaded; --replace loads it", extra=about)
        return False

    async def _load(self, level_id: str, served: _ServedFile, registry: Registry) -> None:
        if (stored := registry.find(level_id)) is not None:
            await _try_out(served.spec, registry)
            about = {"file": str(served.path), "level_id": level_id}
            _log.warning("the stored level is replaced by the file", extra=about)
            await registry.delete(stored, "replaced")
            self._fingerprints.remove(stored.secret)
        created = await registry.create(served.spec)
        if self._has_store and served.spec.stored:
            fingerprint = Fingerprint(served.files_hash, spec_hash(served.spec), await created.read(level_hash))
            self._fingerprints.write(created.secret, fingerprint)


@contextmanager
def _loading(served: _ServedFile) -> Iterator[_ServedFile]:
    """Puts the file's name in any error."""
    try:
        yield served
    except HitpointError as error:
        raise map_error(f"Can't load {served.path}: {error}") from None


async def _try_out(spec: LevelSpec, registry: Registry) -> None:
    """A file that can't become a level mustn't cost the stored one."""
    if spec.copy_of is None:
        Level.from_spec(spec, registry.limits)
    elif spec.copy_of == spec.id or (original := registry.find(spec.copy_of)) is None:
        raise map_error(f"copy_of: there is no other level {quoted(spec.copy_of)}")
    else:
        await original.read(lambda level: Level.from_spec(spec, registry.limits, level), 0)
