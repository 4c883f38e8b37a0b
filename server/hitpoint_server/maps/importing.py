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
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.ldtk.levels import add_ldtk_project
from hitpoint_server.maps.meshes.gltf import read_gltf
from hitpoint_server.maps.meshes.obj import read_obj
from hitpoint_server.maps.meshes.scenes import add_scene
from hitpoint_server.maps.meshes.stl import read_stl
from hitpoint_server.maps.selection import ImportOptions
from hitpoint_server.maps.summary import Summary
from hitpoint_server.maps.tiled.layers import add_tiled_map
from hitpoint_server.maps.tiled.xml_form import parse_either_form

_SCENE_READERS = {".gltf": read_gltf, ".glb": read_gltf, ".obj": read_obj, ".stl": read_stl}
_SUFFIXES = (".tmx", ".tmj", ".xml", ".json", ".ldtk", ".ldtkl", *_SCENE_READERS)


class Imported(NamedTuple):
    spec: LevelSpec
    summary: Summary


def import_map(
    file: str | os.PathLike[str],
    *,
    layers: Sequence[str] = (),
    solid: Sequence[str] = (),
    values: Sequence[int] | None = None,
    map_level: str | None = None,
    root: str | os.PathLike[str] | None = None,
    limits: LevelLimits | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> Imported:
    """Makes a level of static actors from a Tiled, LDtk, glTF, OBJ or STL file. A level file is read as it is.

    `layers` and `solid` hold "NAME" or "NAME=CHANNEL", and like the next three are the flags of `hitpoint import`.
    The level keeps within `limits`. `progress` is told of each step as it starts. Raises `MapError`.
    """
    path = Path(file)
    options = ImportOptions(_as_list(layers), _as_list(solid), values, map_level)
    try:
        progress(f"Reading {path.name}")
        # What overflows is refused by the check of its size or reach, which says more than NumPy's warning.
        with _gc_paused(), np.errstate(over="ignore", invalid="ignore"):
            folder = Root(path, None if root is None else Path(root))
            return _import(path, folder, options, LevelBuilder(limits or LevelLimits(), progress))
    except MapError:
        raise
    except OSError as error:
        raise map_error(f"can't read {error.filename or path}: {error.strerror}", "file_not_found") from error
    except RecursionError:
        raise map_error(f"{path.name} is nested too deeply") from None
    except (ValueError, OverflowError) as error:
        raise map_error(f"{path.name} has a value that can't be used: {' '.join(str(error).split()):.200}") from error


def _import(path: Path, root: Root, options: ImportOptions, builder: LevelBuilder) -> Imported:
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise map_error(f"{path.name} isn't a kind of file that can be imported; those end in {', '.join(_SUFFIXES)}")
    content = path.read_bytes()
    if not content:
        raise map_error(f"{path.name} is empty")
    if suffix in _SCENE_READERS:
        _refuse_ldtk_flags(options, path)
        add_scene(_SCENE_READERS[suffix](content, path, root), options, builder)
        return Imported(builder.level(3), builder.summary)

    is_ldtk = suffix in (".ldtk", ".ldtkl")
    document = parse_json(content, path) if is_ldtk else parse_either_form(content, path)
    del content
    if is_ldtk or document.keys() & {"jsonVersion", "layerInstances"}:
        add_ldtk_project(document, path, root, options, builder)
    elif suffix != ".json" or document.keys() & {"layers", "tilewidth", "tilesets"}:
        _refuse_ldtk_flags(options, path)
        add_tiled_map(document, path, root, options, builder)
    else:
        return _level_file(document, path, options)
    return Imported(builder.level(2), builder.summary)


def _level_file(document: dict[str, object], path: Path, options: ImportOptions) -> Imported:
    if not document.keys() & {"dimensions", "copy_of"}:
        raise map_error(f'{path.name} is not a Tiled map, an LDtk project or a level file, which has "dimensions"')
    _refuse_ldtk_flags(options, path)
    if options.layers or options.solid:
        raise map_error(f"{path.name} is a level file, which has no layers to name")
    spec = validated(LevelSpec, document, path)
    return Imported(spec, Summary(actors=len(spec.actors), colliders=sum(len(each.colliders) for each in spec.actors)))


def _refuse_ldtk_flags(options: ImportOptions, path: Path) -> None:
    for flag, value in (("--values", options.values), ("--map-level", options.map_level)):
        if value is not None:
            raise map_error(f"{flag} is for LDtk projects, and {path.name} isn't one")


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
