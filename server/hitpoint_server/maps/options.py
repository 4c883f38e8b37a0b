"""The options of an import. They are the flags of `hitpoint import`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hitpoint_server.maps.errors import map_error

Format = Literal["Tiled maps", "LDtk projects", "3D scenes", "heightmaps", "level files"]

_LAYERED: tuple[Format, ...] = ("Tiled maps", "LDtk projects", "3D scenes")


@dataclass(frozen=True)
class ImportOptions:
    layers: Sequence[str]
    solid: Sequence[str]
    solid_if: Sequence[str]
    channels: Sequence[str]
    blocks: Sequence[str]
    scale: float
    values: Sequence[int] | None
    map_level: str | None
    project: Path | None
    all_meshes: bool
    cell_size: float | None
    height: float | None

    def __post_init__(self) -> None:
        for flag, number in (("--scale", self.scale), ("--cell-size", self.cell_size), ("--height", self.height)):
            if number is not None and not 0 < number < math.inf:
                raise map_error(f"{flag} is {number:g}; give a number above 0")

    def check_format(self, found: Format, path: Path) -> None:
        """Refuses a flag that means nothing for this format, since ignoring it would hide a mistake."""
        flags: list[tuple[str, bool, tuple[Format, ...]]] = [
            ("--layer", bool(self.layers), _LAYERED),
            ("--solid", bool(self.solid), _LAYERED),
            ("--solid-if", bool(self.solid_if), ("Tiled maps",)),
            ("--channel", bool(self.channels), (*_LAYERED, "heightmaps")),
            ("--blocks", bool(self.blocks), (*_LAYERED, "heightmaps")),
            ("--scale", self.scale != 1, (*_LAYERED, "heightmaps")),
            ("--values", self.values is not None, ("LDtk projects",)),
            ("--map-level", self.map_level is not None, ("LDtk projects",)),
            ("--project", self.project is not None, ("Tiled maps",)),
            ("--all-meshes", self.all_meshes, ("3D scenes",)),
            ("--cell-size", self.cell_size is not None, ("heightmaps",)),
            ("--height", self.height is not None, ("heightmaps",)),
        ]
        for flag, is_given, formats in flags:
            if is_given and found == "level files":
                raise map_error(f"{path.name} is a level file, which is read as it is; leave out {flag}")
            if is_given and found not in formats:
                raise map_error(f"{flag} is for {', '.join(formats)}, and {path.name} isn't one")
