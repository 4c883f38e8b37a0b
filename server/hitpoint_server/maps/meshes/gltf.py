"""glTF 2.0: the nodes of the default scene, with their render meshes and physics shapes."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.errors import listed, map_error
from hitpoint_server.maps.files import Root
from hitpoint_server.maps.meshes.gltf_buffers import GltfFile
from hitpoint_server.maps.meshes.gltf_meshes import local_transform, placed_mesh
from hitpoint_server.maps.meshes.gltf_physics import PHYSICS_EXTENSIONS, PhysicsReader
from hitpoint_server.maps.meshes.nodes import Node, Scene

_READ_EXTENSIONS = {
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "KHR_draco_mesh_compression",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    *PHYSICS_EXTENSIONS,
}
_HARMLESS_EXTENSION = re.compile(
    r"(KHR|EXT|MSFT|ADOBE|NV|OMI)_(materials?|textures?|lights|packing|techniques|audio|xmp|environment|animation)(_|$)"
    r"|(KHR_node_(visibility|selectability|hoverability)|OMI_physics_(joint|gravity)|GODOT_single_root)$"
)
"""Those that change only looks, sound or motion, so a file may require them without changing its geometry."""
_COLLISION_EXTENSION = re.compile(r"physics|collid|collision|rigid_?bod|hubs_components", re.IGNORECASE)


class _Ancestry(NamedTuple):
    """What a node takes from the nodes above it."""

    transform: Points
    parent: Node | None
    names: list[str]
    rigid_body: Node | None = None
    motion: str | None = None
    compound_trigger: Node | None = None


def read_gltf(content: bytes, path: Path, root: Root) -> Scene:
    file = GltfFile(content, path, root)
    unknown = [
        name
        for name in (*file.gltf.extensions_required, *file.gltf.extensions_used)
        if name not in _READ_EXTENSIONS and not _HARMLESS_EXTENSION.match(name)
    ]
    if required := [name for name in unknown if name in file.gltf.extensions_required]:
        raise map_error(f"{path.name} requires {listed(required)}, which isn't read; export it without that extension")
    physics, nodes, seen = PhysicsReader(file), list[Node](), set[int]()
    pending = [(index, _Ancestry(np.eye(4), None, [])) for index in reversed(_roots(file))]
    while pending:
        index, above = pending.pop()
        if index in seen:
            raise file.damaged(f"node {index} has two parents, or is inside itself")
        seen.add(index)
        below = _add_node(file, physics, index, above, nodes)
        pending += [(child, below) for child in reversed(file.gltf.nodes[index].children)]
    notes = _outside_the_scene(file, seen)
    if unread := [name for name in unknown if _COLLISION_EXTENSION.search(name)]:
        notes.append(f"left out any collision in {listed(unread)}, which isn't read")
    return Scene(nodes, notes, [each.name or f"material-{index}" for index, each in enumerate(file.gltf.materials)])


def _add_node(file: GltfFile, physics: PhysicsReader, index: int, above: _Ancestry, nodes: list[Node]) -> _Ancestry:
    """Adds the node itself and one more for each of its physics shapes. Gives what its children take from it."""
    source, parent = file.item(file.gltf.nodes, index, "node"), above.parent
    world = above.transform @ local_transform(source)
    basis, position = world[:3, :3], tuple(world[:3, 3].tolist())
    mesh = None if source.mesh is None else file.item(file.gltf.meshes, source.mesh, "mesh")
    node = Node(
        [source.name or (mesh and mesh.name) or f"node-{index}", *above.names],
        partial(placed_mesh, file, source, basis) if mesh else None,
        position,
        {"mesh": mesh and mesh.name, "parent": above.names[0] if above.names else None},
        (mesh.properties if mesh else {}) | source.properties,
        parent.inherited | file.gltf.nodes[file.parents[index]].properties if parent else {},
        parent,
    )
    if mesh and source.skin is not None:  # Its joints place a skinned mesh, and its own transform doesn't count.
        node.read, node.position = partial(placed_mesh, file, source, np.eye(3)), (0.0, 0.0, 0.0)
    nodes.append(node)

    own = physics.of_node(source, in_trigger=above.compound_trigger is not None)
    below = above._replace(
        transform=world, parent=node, names=[source.name, *above.names] if source.name else above.names
    )
    if own.motion:
        below = below._replace(rigid_body=node, motion=own.motion, compound_trigger=None)
    if own.is_compound_trigger:
        below = below._replace(compound_trigger=node)
    if mesh and own.shapes:
        node.excluded = "drawn in the place of a physics shape"
    for shape in own.shapes:
        read = partial(physics.geometry, shape, basis, below.motion)
        collider = Node(node.names, read, position, properties=node.properties, inherited=node.inherited)
        collider.markup, collider.fit = "physics", "hull" if shape.is_convex else "mesh"
        collider.is_trigger = shape.is_trigger
        collider.body = (below.compound_trigger if shape.is_trigger else below.rigid_body) or node
        nodes.append(collider)
    return below


def _roots(file: GltfFile) -> list[int]:
    gltf = file.gltf
    if not gltf.scenes:
        return [index for index in range(len(gltf.nodes)) if index not in file.parents]
    return list(dict.fromkeys(file.item(gltf.scenes, gltf.scene, "scene").nodes))


def _outside_the_scene(file: GltfFile, seen: set[int]) -> list[str]:
    gltf, notes = file.gltf, []
    others = [scene.name or f"scene-{index}" for index, scene in enumerate(gltf.scenes) if index != gltf.scene]
    if others:
        notes.append(f"left out every scene but the default one: {listed(others)}")
    unplaced = [
        node.name or f"node-{index}"
        for index, node in enumerate(gltf.nodes)
        if index not in seen and (node.mesh is not None or PHYSICS_EXTENSIONS & set(node.extensions.model_extra or ()))
    ]
    if unplaced:
        notes.append(f"nodes that aren't in the default scene have no actors: {listed(unplaced)}")
    return notes
