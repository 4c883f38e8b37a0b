"""Wavefront OBJ: vertices, faces, and the objects and groups that they belong to."""

import io
import re
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

import numpy as np
import shapely

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.files import Root, decoded
from hitpoint_server.maps.meshes.nodes import NO_MATERIAL, Node, Scene, TriangleMesh
from hitpoint_server.maps.summary import LayerReport

_COMMENT = re.compile(r"(?<!1\.)#.*|#(?![A-Z]).*")
"""Not the "#" of "-1.#IND00" or "1.#INF", which is how Windows programs write what isn't a number."""
_CONTINUATION = re.compile(r"\\[ \t]*\n(?=[ \t]*[-+.\d])")
_NOT_SURFACES = {"l": "line(s)", "p": "point(s)", "curv": "free-form curve(s)", "surf": "free-form surface(s)"}
_OTHER_KEYWORDS = {"", "v", "f", "vt", "vn", "vp", "vc", "s", "mg", "mtllib", "maplib", "usemap"}


_NO_MATERIAL_NAMES = ("", "(null)", "None")
"""The last two are Blender's."""


class _Group:
    def __init__(self) -> None:
        self.corners: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        """Of the faces with each count of corners and each material."""
        self.left_out: Counter[str] = Counter()


def read_obj(content: bytes, path: Path, _: Root) -> Scene:
    text = _CONTINUATION.sub(" ", decoded(content))
    coordinates: list[float] = []
    groups: defaultdict[tuple[str, str], _Group] = defaultdict(_Group)
    object_name = group_name = ""
    unknown: dict[str, None] = {}
    materials, material = dict[str, int](), NO_MATERIAL
    for number, line in enumerate(io.StringIO(text), 1):
        keyword, *words = (_COMMENT.sub("", line) if "#" in line else line).split() or [""]
        try:
            if keyword == "v":
                x, y, z = words[:3]
                coordinates += float(x), float(y), float(z)
            elif keyword == "f" and len(words) < 3 and line.endswith("\n"):
                groups[object_name, group_name].left_out["face(s) of fewer than three corners"] += 1
            elif keyword == "f":
                groups[object_name, group_name].corners[len(words), material] += _corners(words, len(coordinates) // 3)
        except ValueError:
            raise map_error(f"{path.name} is cut off or damaged at line {number}: {line.strip():.60}") from None
        if keyword == "o":
            object_name, group_name = line.strip()[1:].strip(), ""
        elif keyword == "g":
            group_name = line.strip()[1:].strip()
        elif keyword == "usemtl":
            name = line.strip().removeprefix(keyword).strip()
            material = NO_MATERIAL if name in _NO_MATERIAL_NAMES else materials.setdefault(name, len(materials))
        elif keyword in _NOT_SURFACES:
            groups[object_name, group_name].left_out[_NOT_SURFACES[keyword]] += 1
        elif keyword not in _OTHER_KEYWORDS:
            unknown[keyword[:20]] = None
    if not coordinates:
        raise map_error(f"{path.name} has no vertices, so there is nothing to collide with; is it OBJ?")
    if not groups:
        raise map_error(f"{path.name} has vertices but no faces, so there is nothing to collide with; is it cut off?")
    vertices = np.reshape(coordinates, (-1, 3))
    nodes = [
        Node(_names(*names, path), partial(_surface, group, vertices, path), own_names=[*filter(None, names[::-1])])
        for names, group in groups.items()
    ]
    return Scene(nodes, [f"left out the lines that start with {listed(unknown)}"] if unknown else [], list(materials))


def _corners(words: list[str], vertices_so_far: int) -> list[int]:
    """Indexes count from 1, or backward from the latest vertex."""
    indexes = [int(word.partition("/")[0]) for word in words]
    if len(indexes) < 3:
        raise ValueError
    return [index + vertices_so_far if index < 0 else index - 1 for index in indexes]


def _names(object_name: str, group_name: str, path: Path) -> list[str]:
    """A `g` line is one name with spaces to some programs, and several names to others."""
    return [name for name in (group_name, *group_name.split(), object_name) if name] or [path.stem]


def _surface(group: _Group, vertices: Points, path: Path, report: LayerReport) -> TriangleMesh:
    report.left_out.update(group.left_out)
    triangles: list[Integers] = [np.zeros((0, 3), np.int64)]
    materials: list[Integers] = [np.zeros(0, np.int64)]
    for (count, material), corners in group.corners.items():
        faces = np.array(corners, np.int64).reshape(-1, count)
        if faces.min() < 0 or faces.max() >= len(vertices):
            raise map_error(
                f"{path.name} is cut off or damaged: a face uses a vertex that isn't among its {len(vertices):,}"
            )
        triangles.append(np.concatenate(_triangulated(faces, vertices)))
        materials.append(np.full(len(triangles[-1]), material))
    used, renumbered = np.unique(np.concatenate(triangles).ravel(), return_inverse=True)
    return TriangleMesh(vertices[used], renumbered.reshape(-1, 3), materials=np.concatenate(materials))


def _triangulated(faces: Integers, vertices: Points) -> list[Integers]:
    """A fan from the first corner, unless it would fold over and cover a concave face's notch."""
    if faces.shape[1] == 3:
        return [faces]
    fans = np.stack(np.broadcast_arrays(faces[:, :1], faces[:, 1:-1], faces[:, 2:]), axis=2)
    spokes = vertices[faces[:, 1:]] - vertices[faces[:, :1]]
    blades = np.cross(spokes[:, :-1], spokes[:, 1:])
    normals = blades.sum(axis=1)
    folded = (np.einsum("fbi,fi->fb", blades, normals) < 0).any(axis=1)
    concave = (_concave(faces[face], fans[face], normals[face], vertices) for face in np.flatnonzero(folded))
    return [fans[~folded].reshape(-1, 3), *concave]


def _concave(face: Integers, fan: Integers, normal: Points, vertices: Points) -> Integers:
    flat = np.delete(vertices[face], np.abs(normal).argmax(), axis=1)
    # A face with a hole runs in to it and back along one edge, which isn't valid as it stands.
    area = shapely.make_valid(shapely.Polygon(flat), method="structure", keep_collapsed=False)
    corners = shapely.get_coordinates(shapely.constrained_delaunay_triangles(area)).reshape(-1, 4, 2)[:, :3]
    index_at = dict(zip(map(tuple, flat.tolist()), face.tolist(), strict=True))
    indexes = [index_at.get(tuple(corner)) for corner in corners.reshape(-1, 2).tolist()]
    crosses_itself = not indexes or None in indexes
    return fan if crosses_itself else np.array(indexes, np.int64).reshape(-1, 3)
