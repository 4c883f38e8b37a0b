"""The importer's entry point: identifies a file's format, and calls its reader."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.errors import MapError, map_error
from hitpoint_server.maps.exporting import EXPORT_ADVICE
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.heightmaps import HEIGHTMAP_SUFFIXES, add_heightmap
from hitpoint_server.maps.ldtk.levels import add_ldtk_project
from hitpoint_server.maps.meshes.gltf import read_gltf
from hitpoint_server.maps.meshes.obj import read_obj
from hitpoint_server.maps.meshes.scenes import add_scene
from hitpoint_server.maps.meshes.stl import read_stl
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.summary import Summary
from hitpoint_server.maps.tiled.layers import add_tiled_map
from hitpoint_server.maps.tiled.xml_form import parse_either_form

_SCENE_READERS = {".gltf": read_gltf, ".glb": read_gltf, ".obj": read_obj, ".stl": read_stl}
_SUFFIXES = (".tmx", ".tmj", ".xml", ".json", ".ldtk", ".ldtkl", *_SCENE_READERS, *HEIGHTMAP_SUFFIXES)


class Imported(NamedTuple):
    spec: LevelSpec
    summary: Summary


def import_map(
    file: str | os.PathLike[str],
    *,
    layers: Sequence[str] = (),
    solid: Sequence[str] = (),
    solid_if: Sequence[str] = (),
    channels: Sequence[str] = (),
    blocks: Sequence[str] = (),
    scale: float = 1.0,
    values: Sequence[int] | None = None,
    map_level: str | None = None,
    project: str | os.PathLike[str] | None = None,
    all_meshes: bool = False,
    cell_size: float | None = None,
    height: float | None = None,
    root: str | os.PathLike[str] | None = None,
    limits: LevelLimits | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Imported:
    """Makes a level of static actors from a Tiled, LDtk, glTF, OBJ, STL or heightmap file, or reads a level file.

    The keywords up to `root` are the flags of `hitpoint import`, and a flag that can be repeated is a list of its
    texts. The level keeps within `limits`. `progress` is told of each step as it starts. Raises `MapError`.
    """
    path = Path(file)
    options = ImportOptions(
        layers=_as_list(layers),
        solid=_as_list(solid),
        solid_if=_as_list(solid_if),
        channels=_as_list(channels),
        blocks=_as_list(blocks),
        scale=float(scale),
        values=values,
        map_level=map_level,
        project=None if project is None else Path(project),
        all_meshes=all_meshes,
        cell_size=cell_size,
        height=height,
    )
    try:
        progress(f"Reading {path.name}")
        # What overflows is refused by the check of its size or place, which says more than NumPy's warning.
        with _gc_paused(), np.errstate(over="ignore", invalid="ignore"):
            folder = Root(path, None if root is None else Path(root))
            builder = LevelBuilder(options, limits or LevelLimits(), progress)
            spec = _import(path, folder, options, builder)
            builder.summary.files = folder.files_read
            return Imported(spec, builder.summary)
    except MapError:
        raise
    except OSError as error:
        raise map_error(f"can't read {error.filename or path}: {error.strerror}", "file_not_found") from error
    except RecursionError:
        raise map_error(f"{path.name} is nested too deeply") from None
    except (ValueError, OverflowError) as error:
        raise map_error(f"{path.name} has a value that can't be used: {' '.join(str(error).split()):.200}") from error


def _import(path: Path, root: Root, options: ImportOptions, builder: LevelBuilder) -> LevelSpec:
    suffix = path.suffix.lower()
    if suffix in EXPORT_ADVICE:
        raise map_error(f"{path.name} is {EXPORT_ADVICE[suffix]}")
    if suffix not in _SUFFIXES:
        raise map_error(f"{path.name} isn't a kind of file that can be imported; those end in {', '.join(_SUFFIXES)}")
    content = root.read(path)
    if not content:
        raise map_error(f"{path.name} is empty")
    if suffix in _SCENE_READERS:
        options.check_format("3D scenes", path)
        add_scene(_SCENE_READERS[suffix](content, path, root), options, builder)
        return builder.level(3)
    if suffix in HEIGHTMAP_SUFFIXES:
        options.check_format("heightmaps", path)
        add_heightmap(content, path, options, builder)
        return builder.level(3)

    is_ldtk = suffix in (".ldtk", ".ldtkl")
    document = parse_json(content, path) if is_ldtk else parse_either_form(content, path)
    del content
    if is_ldtk or document.keys() & {"jsonVersion", "layerInstances"}:
        options.check_format("LDtk projects", path)
        add_ldtk_project(document, path, root, options, builder)
    elif suffix != ".json" or document.keys() & {"layers", "tilewidth", "tilesets"}:
        options.check_format("Tiled maps", path)
        add_tiled_map(document, path, root, options, builder)
    else:
        return _level_file(document, path, options, builder.summary)
    return builder.level(2)


def _level_file(document: dict[str, object], path: Path, options: ImportOptions, summary: Summary) -> LevelSpec:
    if not document.keys() & {"dimensions", "copy_of"}:
        raise map_error(f'{path.name} is not a Tiled map, an LDtk project or a level file, which has "dimensions"')
    options.check_format("level files", path)
    spec = validated(LevelSpec, document, path)
    summary.actors, summary.colliders = len(spec.actors), sum(len(actor.colliders) for actor in spec.actors)
    return spec


def _as_list(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Pauses the garbage collector, which would walk all the colliders made so far again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
