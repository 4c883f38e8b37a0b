"""glTF 2.0: the nodes of the default scene, with their meshes placed and instanced."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.errors import import_extra
from hitpoint_server.maps.files import Root
from hitpoint_server.maps.meshes import gltf_documents as documents
from hitpoint_server.maps.meshes.gltf_buffers import GltfFile, dequantised
from hitpoint_server.maps.meshes.scenes import Node, TriangleMesh, check_triangle_count

_TRIANGLES, _STRIP = 4, 5


def read_gltf(content: bytes, path: Path, root: Root) -> list[Node]:
    file = GltfFile(content, path, root)
    gltf, nodes, seen = file.gltf, [], set()
    pending: list[tuple[int, Points, list[str], dict[str, Any]]]
    pending = [(index, np.eye(4), [], {}) for index in reversed(_roots(file))]
    while pending:
        index, parent, names, inherited = pending.pop()
        if index in seen:
            raise file.damaged(f"node {index} has two parents, or is inside itself")
        seen.add(index)
        node = file.item(gltf.nodes, index, "node")
        world = parent @ _local_transform(node)
        if node.mesh is not None:
            mesh = file.item(gltf.meshes, node.mesh, "mesh")
            name = node.name or mesh.name or f"node-{index}"
            fields = {"mesh": mesh.name, "parent": names[0] if names else None}
            read, position = partial(_placed, file, node, mesh, world), tuple(world[:3, 3].tolist())
            nodes.append(Node([name, *names], read, position, fields, mesh.properties | node.properties, inherited))
        handed_down = [node.name, *names] if node.name else names, inherited | node.properties
        pending += [(child, world, *handed_down) for child in reversed(node.children)]
    return nodes


def _roots(file: GltfFile) -> list[int]:
    gltf = file.gltf
    children = {child for node in gltf.nodes for child in node.children}
    if not gltf.scenes:
        return [index for index in range(len(gltf.nodes)) if index not in children]
    return list(dict.fromkeys(file.item(gltf.scenes, gltf.scene, "scene").nodes))


def _local_transform(node: documents.Node) -> Points:
    if node.matrix:
        return np.reshape(node.matrix, (4, 4)).T
    transform: Points = _transforms([node.translation], [node.rotation], [node.scale])[0]
    return transform


def _transforms(translations: ArrayLike, quaternions: ArrayLike, scales: ArrayLike) -> Points:
    x, y, z, w = np.asarray(quaternions, np.float64).T
    length_squared = x * x + y * y + z * z + w * w
    k = 2 / np.where(length_squared > 0, length_squared, 1)
    rotations = [
        [1 - k * (y * y + z * z), k * (x * y - z * w), k * (x * z + y * w)],
        [k * (x * y + z * w), 1 - k * (x * x + z * z), k * (y * z - x * w)],
        [k * (x * z - y * w), k * (y * z + x * w), 1 - k * (x * x + y * y)],
    ]
    transforms = np.tile(np.eye(4), (len(x), 1, 1))
    transforms[:, :3, :3] = np.moveaxis(np.array(rotations), 2, 0) * np.asarray(scales)[:, None, :]
    transforms[:, :3, 3] = translations
    return transforms


def _placed(
    file: GltfFile, node: documents.Node, mesh: documents.Mesh, world: Points, left_out: Counter[str]
) -> TriangleMesh:
    """Turn and scale go into the vertices, since an actor's scale is uniform and a node's needn't be."""
    left_out["skin(s), so the mesh is in its rest pose"] += node.skin is not None
    left_out["morph weight(s), so the mesh is in its rest shape"] += sum(map(bool, node.weights or mesh.weights))
    surfaces, count = [], 0
    for primitive in mesh.primitives:
        if primitive.mode < _TRIANGLES or "POSITION" not in primitive.attributes:
            left_out["primitive(s) of points or lines"] += 1
            continue
        surfaces.append(_primitive(file, primitive).compact())
        count += len(surfaces[-1].triangles)
        check_triangle_count(count)
    vertices, triangles = TriangleMesh.joined(surfaces)
    placements = world[:3, :3] @ _instances(file, node, len(triangles))[:, :3]
    copies = np.einsum("nij,vj->nvi", placements[:, :, :3], vertices) + placements[:, None, :, 3]
    firsts = np.arange(len(placements))[:, None, None] * len(vertices)
    return TriangleMesh(copies.reshape(-1, 3), (triangles + firsts).reshape(-1, 3))


def _instances(file: GltfFile, node: documents.Node, triangles: int) -> Points:
    attributes = node.extensions.instancing.attributes if node.extensions.instancing else {}
    if not attributes:
        return np.eye(4)[None]
    count = file.item(file.gltf.accessors, next(iter(attributes.values())), "accessor").count
    check_triangle_count(count * max(triangles, 1))
    columns = [
        file.numbers(attributes[name], len(usual)) if name in attributes else np.tile(usual, (count, 1))
        for name, usual in (("TRANSLATION", (0, 0, 0)), ("ROTATION", (0, 0, 0, 1)), ("SCALE", (1, 1, 1)))
    ]
    if any(len(column) != count for column in columns):
        raise file.damaged("a node's instances have attributes of different lengths")
    return _transforms(*columns)


def _primitive(file: GltfFile, primitive: documents.Primitive) -> TriangleMesh:
    positions = primitive.attributes["POSITION"]
    accessor = file.item(file.gltf.accessors, positions, "accessor")
    if primitive.extensions.draco:
        vertices, triangles = _decompressed(file, primitive.extensions.draco)
        vertices = dequantised(vertices, accessor)
    else:
        vertices = file.numbers(positions, 3)
        indexed = primitive.indices
        corners = np.arange(len(vertices)) if indexed is None else file.array(indexed, 1)[:, 0].astype(np.int64)
        triangles = _triangles(corners, primitive.mode)
    if triangles.size and not 0 <= triangles.min() <= triangles.max() < len(vertices):
        raise file.damaged(f"a triangle uses a vertex that isn't among the {len(vertices):,} of accessor {positions}")
    return TriangleMesh(vertices, triangles)


def _triangles(corners: Integers, mode: int) -> Integers:
    """A mesh is two-sided, so a strip's alternating winding can stay."""
    if mode == _TRIANGLES or len(corners) < 3:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    first = corners[:-2] if mode == _STRIP else np.full(len(corners) - 2, corners[0])
    return np.column_stack([first, corners[1:-1], corners[2:]])


def _decompressed(file: GltfFile, draco: documents.Draco) -> TriangleMesh:
    library = import_extra("DracoPy", "Draco-compressed meshes")
    content = bytes(file.view(draco.buffer_view))
    try:
        mesh = library.decode(content)
    except Exception as error:  # DracoPy's own errors have no narrower base.
        raise file.damaged(f"a Draco mesh can't be decoded: {error}") from None
    faces = np.asarray(getattr(mesh, "faces", ()), np.int64)
    return TriangleMesh(np.asarray(mesh.points).reshape(-1, 3), faces.reshape(-1, 3))
