"""The triangles of a glTF node: decoded, skinned, instanced and transformed."""

import numpy as np
from numpy.typing import ArrayLike

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.errors import import_extra
from hitpoint_server.maps.meshes import gltf_documents as documents
from hitpoint_server.maps.meshes.gltf_buffers import GltfFile, dequantised
from hitpoint_server.maps.meshes.nodes import TriangleMesh, check_triangle_count
from hitpoint_server.maps.summary import LayerReport

_TRIANGLES, _STRIP = 4, 5


def local_transform(node: documents.Node) -> Points:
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


def placed_mesh(file: GltfFile, node: documents.Node, basis: Points, report: LayerReport) -> TriangleMesh:
    """A node's triangles, turned and scaled by `basis`: an actor's scale is uniform, and a node's needn't be."""
    mesh = file.item(file.gltf.meshes, node.mesh or 0, "mesh")
    report.left_out["morph weight(s), so the mesh is in its rest shape"] += sum(map(bool, node.weights or mesh.weights))
    pieces, count = [], 0
    for primitive in mesh.primitives:
        if primitive.mode < _TRIANGLES or "POSITION" not in primitive.attributes:
            report.left_out["primitive(s) of points or lines"] += 1
            continue
        piece = _primitive(file, primitive)
        if node.skin is not None:
            piece = piece._replace(vertices=_skinned(file, node.skin, primitive, piece.vertices, report))
        if primitive.material is not None and primitive.material < len(file.gltf.materials):
            piece = piece._replace(materials=np.full(len(piece.triangles), primitive.material))
        pieces.append(piece.compact())
        count += len(piece.triangles)
        check_triangle_count(count)
    whole = TriangleMesh.joined(pieces)
    vertices, triangles = whole[:2]
    placements = basis @ _instances(file, node, len(triangles))[:, :3]
    copies = np.einsum("nij,vj->nvi", placements[:, :, :3], vertices) + placements[:, None, :, 3]
    firsts = np.arange(len(placements))[:, None, None] * len(vertices)
    materials = np.tile(whole.each_material(), len(placements))
    return TriangleMesh(copies.reshape(-1, 3), (triangles + firsts).reshape(-1, 3), max(len(placements), 1), materials)


def subtree_mesh(file: GltfFile, top: int, basis: Points, report: LayerReport) -> TriangleMesh:
    """The triangles of a node and of all under it, in that node's frame, which is then transformed by `basis`."""
    pieces, pending, seen, count = [], [(top, basis, np.zeros(3))], set(), 0
    while pending:
        index, axes, origin = pending.pop()
        if index in seen:
            raise file.damaged(f"node {index} has two parents, or is inside itself")
        seen.add(index)
        node = file.item(file.gltf.nodes, index, "node")
        if node.mesh is not None:
            report.left_out["skin(s), so the mesh is in its rest pose"] += node.skin is not None
            piece = placed_mesh(file, node.model_copy(update={"skin": None}), axes, report)
            pieces.append(piece._replace(vertices=piece.vertices + origin))
            count += len(piece.triangles)
            check_triangle_count(count)
        for child in node.children:
            local = local_transform(file.item(file.gltf.nodes, child, "node"))
            pending.append((child, axes @ local[:3, :3], origin + axes @ local[:3, 3]))
    report.left_out["collider(s) whose node has no mesh"] += not pieces
    return TriangleMesh.joined(pieces)


def _skinned(file: GltfFile, index: int, primitive: documents.Primitive, rest: Points, report: LayerReport) -> Points:
    """The vertices in the scene's frame, where the joints of the skin put them."""
    attributes, sets = primitive.attributes, 0
    while {f"JOINTS_{sets}", f"WEIGHTS_{sets}"} <= attributes.keys():
        sets += 1
    if not sets or primitive.extensions.draco:
        report.left_out["skin(s), so the mesh is in its rest pose"] += 1
        return rest
    skin = file.item(file.gltf.skins, index, "skin")
    matrices = np.array([_world_transform(file, joint) for joint in skin.joints]).reshape(-1, 4, 4)
    if skin.inverse_bind_matrices is not None:
        inverses = file.numbers(skin.inverse_bind_matrices, 16).reshape(-1, 4, 4).transpose(0, 2, 1)
        matrices = matrices[: len(inverses)] @ inverses[: len(matrices)]
    joints = np.hstack([file.array(attributes[f"JOINTS_{number}"], 4) for number in range(sets)]).astype(np.int64)
    weights = np.hstack([file.numbers(attributes[f"WEIGHTS_{number}"], 4) for number in range(sets)])
    if not len(joints) == len(weights) == len(rest) or ((joints < 0) | (joints >= len(matrices))).any():
        raise file.damaged(f"a mesh's joints and weights don't fit its vertices, or skin {index}")
    posed, totals = np.zeros_like(rest), weights.sum(axis=1, keepdims=True)
    for joint, weight in zip(joints.T, weights.T, strict=True):
        posed += weight[:, None] * (np.einsum("vij,vj->vi", matrices[joint, :3, :3], rest) + matrices[joint, :3, 3])
    return np.where(totals > 0, posed / totals, rest)


def _world_transform(file: GltfFile, index: int) -> Points:
    transform = local_transform(file.item(file.gltf.nodes, index, "node"))
    for _ in file.gltf.nodes:
        if index not in file.parents:
            return transform
        index = file.parents[index]
        transform = local_transform(file.gltf.nodes[index]) @ transform
    raise file.damaged(f"node {index} is inside itself")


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
        vertices, triangles = _decompressed(file, primitive.extensions.draco)[:2]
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
