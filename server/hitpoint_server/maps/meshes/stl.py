"""STL, binary or text. trimesh reads the triangles, but passes over a solid that is cut off, which is refused here."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from hitpoint_server.maps.errors import import_extra, map_error
from hitpoint_server.maps.files import Root, decoded
from hitpoint_server.maps.meshes.nodes import Node, Scene, TriangleMesh, ready

_HEADER_BYTES, _TRIANGLE_BYTES = 84, 50
_FACET = re.compile(rb"outer\s+loop\s+vertex", re.IGNORECASE)
_SOLID_LINE = re.compile(r"^[ \t]*(end[ \t]*)?solid(.*)", re.IGNORECASE | re.MULTILINE)


def read_stl(content: bytes, path: Path, _: Root) -> Scene:
    reader = import_extra("trimesh.exchange.stl", "STL files")
    # A binary file may start with "solid" too. It has a zero byte: at the latest, the top one of its count.
    # So has text in UTF-16, but that goes on to a facet.
    if b"\0" in content[:_HEADER_BYTES] and not _FACET.search(content[:2048].replace(b"\0", b"")):
        mesh = _surface(reader.load_stl_binary(io.BytesIO(_counted(content, path))))
        return Scene([Node([path.stem], ready(mesh), own_names=[])], [])

    nodes = []
    for name, facets in _solids(decoded(content), path):
        try:
            surface = _surface(reader.load_stl_ascii(io.StringIO(f"solid\n{facets}\nendsolid")))
        except ValueError:
            surface = None
        if surface is None or len(surface.vertices) != 3 * facets.lower().count("endloop"):
            raise map_error(f"{path.name} is cut off or damaged: each facet needs three vertices of three numbers")
        nodes.append(Node([name or path.stem], ready(surface), own_names=[name]))
    return Scene(nodes, [])


def _counted(content: bytes, path: Path) -> bytes:
    """A binary file without its padding. A program that streams its triangles may leave their count at 0."""
    count = int.from_bytes(content[_HEADER_BYTES - 4 : _HEADER_BYTES], "little")
    count = count or max(len(content) - _HEADER_BYTES, 0) // _TRIANGLE_BYTES
    size = _HEADER_BYTES + count * _TRIANGLE_BYTES
    if len(content) < size:
        cause = f"as a binary file it needs {size:,} bytes, and has {len(content):,}"
        raise map_error(f"{path.name} is cut off or isn't STL: {cause}")
    return content[: _HEADER_BYTES - 4] + count.to_bytes(4, "little") + content[_HEADER_BYTES:size]


def _solids(text: str, path: Path) -> Iterator[tuple[str, str]]:
    """The name and the facets of each."""
    lines = list(_SOLID_LINE.finditer(text))
    if not lines:
        raise map_error(f'{path.name} is cut off or isn\'t STL: no line starts with "solid"')
    if [bool(line[1]) for line in lines] != [False, True] * (len(lines) // 2):
        raise map_error(f'{path.name} is cut off or damaged: each "solid" needs its "endsolid"')
    for first, last in zip(lines[::2], lines[1::2], strict=True):
        yield first[2].strip(), text[first.end() : last.start()]


def _surface(loaded: dict[str, Any]) -> TriangleMesh:
    vertices = np.asarray(loaded.get("vertices", ()), np.float64).reshape(-1, 3)
    return TriangleMesh(vertices, np.arange(len(vertices) // 3 * 3).reshape(-1, 3))
