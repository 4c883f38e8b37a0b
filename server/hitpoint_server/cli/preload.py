"""The maps and level files that `hitpoint serve` starts with."""

import logging
from pathlib import Path

from hitpoint_protocol.errors import HitpointError, quoted
from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.level import Level
from hitpoint_server.maps import MapError, import_map
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.metadata import as_id, is_id
from hitpoint_server.runtime.registry import Registry

_log = logging.getLogger("hitpoint.maps")
_FLAGS_ARE_IMPORTS = ". For flags, run `hitpoint import --output` and serve the level file"


class Preload:
    def __init__(self, files: list[Path], limits: LevelLimits, *, replace: bool) -> None:
        """Reads every file, so that a bad one is reported before anything has changed."""
        self._replace = replace
        self._waiting: dict[str, tuple[Path, LevelSpec]] = {}
        for file in files:
            try:
                spec, summary = import_map(file, limits=limits)
            except MapError as error:
                advice = _FLAGS_ARE_IMPORTS if error.code in ("nothing_to_collide_with", "outside_root") else ""
                raise map_error(f"Can't load {file}: {error}{advice}") from None
            spec.id = spec.id or (file.stem if is_id(file.stem) else as_id(file.stem))
            if spec.id in self._waiting:
                raise map_error(f"{self._waiting[spec.id][0]} and {file} would both be the level {quoted(spec.id)}")
            self._waiting[spec.id] = file, spec
            _log.info("file read", extra={"file": str(file), "level_id": spec.id, "summary": str(summary)})

    async def create_levels(self, registry: Registry) -> None:
        for level_id in list(self._waiting):
            file, spec = self._waiting.pop(level_id)  # A spec is larger than its level, so it isn't kept.
            try:
                await self._create(level_id, file, spec, registry)
            except HitpointError as error:
                raise map_error(f"Can't load {file}: {error}") from None

    async def _create(self, level_id: str, file: Path, spec: LevelSpec, registry: Registry) -> None:
        if (stored := registry.find(level_id)) is not None:
            about = {"file": str(file), "level_id": level_id}
            if not self._replace:
                _log.warning("the stored level is kept and the file isn't loaded; --replace loads it", extra=about)
                return
            await _try_out(spec, registry)
            _log.warning("the stored level is replaced by the file", extra=about)
            await registry.delete(stored, "replaced")
        await registry.create(spec)


async def _try_out(spec: LevelSpec, registry: Registry) -> None:
    """A file that can't become a level mustn't cost the stored one."""
    if spec.copy_of is None:
        Level.from_spec(spec, registry.limits)
    elif spec.copy_of == spec.id or (original := registry.find(spec.copy_of)) is None:
        raise map_error(f"copy_of: there is no other level {quoted(spec.copy_of)}")
    else:
        await original.read(lambda level: Level.from_spec(spec, registry.limits, level), 0)
