"""The one way in: tells what a file is, and hands it to its reader."""

import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hitpoint_protocol.levels import LevelSpec
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.choice import Request
from hitpoint_server.maps.files import Root, parse_json, validated
from hitpoint_server.maps.ldtk.levels import add_ldtk_project
from hitpoint_server.maps.meshes.gltf import read_gltf
from hitpoint_server.maps.meshes.obj import read_obj
from hitpoint_server.maps.meshes.scenes import add_scene
from hitpoint_server.maps.meshes.stl import read_stl
from hitpoint_server.maps.refusals import MapError, refusal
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
    request = Request(_as_list(layers), _as_list(solid), values, map_level)
    try:
        progress(f"Reading {path.name}")
        # What overflows is refused by the check of its size or reach, which says more than NumPy's warning.
        with _collector_paused(), np.errstate(over="ignore", invalid="ignore"):
            folder = Root(path, None if root is None else Path(root))
            return _import(path, folder, request, Assembly(limits or LevelLimits(), progress))
    except MapError:
        raise
    except OSError as error:
        raise refusal(f"can't read {error.filename or path}: {error.strerror}", "file_not_found") from error
    except RecursionError:
        raise refusal(f"{path.name} is nested too deeply") from None
    except (ValueError, OverflowError) as error:
        raise refusal(f"{path.name} has a value that can't be used: {' '.join(str(error).split()):.200}") from error


def _import(path: Path, root: Root, request: Request, assembly: Assembly) -> Imported:
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        raise refusal(f"{path.name} isn't a kind of file that can be imported; those end in {', '.join(_SUFFIXES)}")
    content = path.read_bytes()
    if not content:
        raise refusal(f"{path.name} is empty")
    if suffix in _SCENE_READERS:
        _refuse_ldtk_flags(request, path)
        add_scene(_SCENE_READERS[suffix](content, path, root), request, assembly)
        return Imported(assembly.level(3), assembly.summary)

    is_ldtk = suffix in (".ldtk", ".ldtkl")
    document = parse_json(content, path) if is_ldtk else parse_either_form(content, path)
    del content
    if is_ldtk or document.keys() & {"jsonVersion", "layerInstances"}:
        add_ldtk_project(document, path, root, request, assembly)
    elif suffix != ".json" or document.keys() & {"layers", "tilewidth", "tilesets"}:
        _refuse_ldtk_flags(request, path)
        add_tiled_map(document, path, root, request, assembly)
    else:
        return _level_file(document, path, request)
    return Imported(assembly.level(2), assembly.summary)


def _level_file(document: dict[str, object], path: Path, request: Request) -> Imported:
    if not document.keys() & {"dimensions", "copy_of"}:
        raise refusal(f'{path.name} is not a Tiled map, an LDtk project or a level file, which has "dimensions"')
    _refuse_ldtk_flags(request, path)
    if request.layers or request.solid:
        raise refusal(f"{path.name} is a level file, which has no layers to name")
    spec = validated(LevelSpec, document, path)
    return Imported(spec, Summary(actors=len(spec.actors), colliders=sum(len(each.colliders) for each in spec.actors)))


def _refuse_ldtk_flags(request: Request, path: Path) -> None:
    for flag, value in (("--values", request.values), ("--map-level", request.map_level)):
        if value is not None:
            raise refusal(f"{flag} is for LDtk projects, and {path.name} isn't one")


def _as_list(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """The collector would walk all the colliders made so far again and again, and none of them is garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
