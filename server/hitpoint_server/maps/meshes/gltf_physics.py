"""The colliders and triggers of glTF's physics extensions, OMI's and Khronos's, in their drafts old and new."""

from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import ConfigDict, Field

from hitpoint_protocol.errors import quoted
from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.meshes import gltf_documents as documents
from hitpoint_server.maps.meshes.gltf_buffers import GltfFile
from hitpoint_server.maps.meshes.gltf_documents import GltfObject
from hitpoint_server.maps.meshes.gltf_meshes import placed_mesh, subtree_mesh
from hitpoint_server.maps.meshes.nodes import Geometry, ImplicitShape, TriangleMesh
from hitpoint_server.maps.summary import LayerReport

_SHAPE_LISTS = {
    "OMI_physics_body": ("OMI_physics_shape", "KHR_implicit_shapes"),
    "KHR_physics_rigid_bodies": ("KHR_implicit_shapes", "KHR_collision_shapes"),
    "KHR_rigid_bodies": ("KHR_collision_shapes",),
}
"""For each extension of a node, the extensions of the document that may hold its shapes."""
_ON_SHAPE_NODES = ("OMI_physics_shape", "OMI_collider")
"""Godot wrote these on the shape's own node up to version 4.2."""
PHYSICS_EXTENSIONS = {*_SHAPE_LISTS, *_ON_SHAPE_NODES, *(name for names in _SHAPE_LISTS.values() for name in names)}

_ENDLESS_PLANE = 10_000.0
_Length = Annotated[float, Field(ge=0)]
_Index = Annotated[int, Field(ge=-1)]
"""-1 stands for none."""


class _Measures(GltfObject):
    size: tuple[_Length, _Length, _Length] = (1, 1, 1)
    extents: tuple[_Length, _Length, _Length] | None = None
    """Half of a box's size, in the first drafts of OMI_collider."""
    radius: _Length | None = None
    radius_bottom: _Length | None = None
    radius_top: _Length | None = None
    height: _Length | None = None
    size_x: _Length | None = None
    size_z: _Length | None = None
    mesh: _Index = -1


class _Shape(_Measures):
    """Its measures are under the name of its type. The oldest drafts have them beside the type."""

    model_config = ConfigDict(extra="allow")

    type: str = ""
    is_trigger: bool = False
    extensions: dict[str, dict[str, Any]] = Field(default_factory=dict)


class _ShapeList(GltfObject):
    shapes: list[_Shape] = Field(default_factory=list)
    colliders: list[_Shape] = Field(default_factory=list)


class _Reference(GltfObject):
    """Says where a collider's geometry is."""

    shape: _Index = -1
    collider: _Index = -1
    node: _Index = -1
    mesh: _Index = -1
    convex_hull: bool = False


class _Use(_Reference):
    """A node's `collider` or `trigger`."""

    geometry: _Reference | None = None
    collision_filter: _Index = -1


class _Motion(GltfObject):
    type: str = "dynamic"


class _Body(GltfObject):
    type: str | None = None
    """Before `motion` and `trigger` were added to OMI_physics_body."""
    motion: _Motion | None = None
    collider: _Use | None = None
    trigger: _Use | None = None


class PhysicsShape(NamedTuple):
    """One collider or trigger of a node."""

    is_trigger: bool
    reference: _Reference
    shape: _Shape | None
    is_omi: bool
    is_filtered: bool = False

    @property
    def is_convex(self) -> bool:
        if self.shape is None:
            return self.reference.convex_hull
        flagged = any(each.get("convexHull") for each in self.shape.extensions.values())
        return flagged or self.reference.convex_hull or self.shape.type in ("convex", "hull")


class NodePhysics(NamedTuple):
    shapes: list[PhysicsShape]
    motion: str | None
    """The type of the rigid body that the node is, if it is one. The shapes under it are part of that body."""
    is_compound_trigger: bool
    """The triggers under it are one trigger."""


class PhysicsReader:
    def __init__(self, file: GltfFile) -> None:
        self._file = file
        self._shape_lists: dict[str, list[_Shape]] = {}
        for name, extension in file.gltf.extensions.items():
            if name in PHYSICS_EXTENSIONS and name not in _SHAPE_LISTS:
                found = file.validated(_ShapeList, extension, name)
                self._shape_lists[name] = found.shapes or found.colliders

    def of_node(self, node: documents.Node, in_trigger: bool) -> NodePhysics:
        """`in_trigger` says that the nearest body above the node is a trigger."""
        extensions, shapes, motion, is_compound = node.extensions.model_extra or {}, [], None, False
        for name in (name for name in _SHAPE_LISTS if name in extensions):
            body = self._file.validated(_Body, extensions[name], name)
            is_compound |= body.type == "trigger"
            motion = body.motion.type if body.motion else body.type if body.type != "trigger" else None
            for is_trigger, use in ((False, body.collider), (True, body.trigger)):
                if use and (found := self._resolved(use, name, is_trigger)):
                    shapes.append(found)
                elif use and is_trigger:
                    is_compound = True
            if shapes:
                break  # A file that has two extensions says the same in both.
        for name in (name for name in _ON_SHAPE_NODES if name in extensions and not shapes):
            reference = self._file.validated(_Reference, extensions[name], name)
            index = max(reference.shape, reference.collider)
            shape = self._listed((name,), index) if index >= 0 else self._file.validated(_Shape, extensions[name], name)
            is_trigger = shape.is_trigger or is_compound or (in_trigger and motion is None)
            shapes.append(PhysicsShape(is_trigger, _Reference(), shape, is_omi=True))
        return NodePhysics(shapes, motion, is_compound)

    def geometry(self, physics: PhysicsShape, basis: Points, motion: str | None, report: LayerReport) -> Geometry:
        """In the frame of the shape's node, which has this rotation and scale."""
        file, reference, shape = self._file, physics.reference, physics.shape
        report.changed["shape(s) of a moving body became static"] += motion not in (None, "static")
        report.left_out["collision filter(s) (--channel sets channels)"] += physics.is_filtered
        if shape is None and reference.node >= 0:
            return subtree_mesh(file, reference.node, basis, report)
        if shape is None:
            return placed_mesh(file, documents.Node(mesh=reference.mesh), basis, report)
        nested = (shape.model_extra or {}).get(shape.type)
        measures = shape if nested is None else file.validated(_Measures, nested, f"a {shape.type} shape")
        if shape.type in ("convex", "hull", "trimesh", "mesh"):
            if measures.mesh >= 0:
                return placed_mesh(file, documents.Node(mesh=measures.mesh), basis, report)
            report.left_out[f"{shape.type} shape(s) without a mesh"] += 1
            return None
        if shape.type == "plane":
            return _plane(measures, basis, report)
        implicit = _implicit(shape.type, measures, basis, physics.is_omi)
        report.left_out[f"shape(s) of the unknown type {quoted(shape.type[:40])}"] += implicit is None
        return implicit

    def _resolved(self, use: _Use, extension: str, is_trigger: bool) -> PhysicsShape | None:
        reference = use.geometry or use
        if max(reference.shape, reference.node, reference.mesh) < 0:
            return None
        lists = _SHAPE_LISTS[extension]
        shape = self._listed(lists, reference.shape) if reference.shape >= 0 else None
        is_omi = "OMI_physics_shape" in lists and "OMI_physics_shape" in self._shape_lists
        return PhysicsShape(is_trigger, reference, shape, is_omi, use.collision_filter >= 0)

    def _listed(self, lists: tuple[str, ...], index: int) -> _Shape:
        shapes = next((self._shape_lists[name] for name in lists if name in self._shape_lists), [])
        return self._file.item(shapes, index, "physics shape")


def _implicit(kind: str, measures: _Measures, basis: Points, is_omi: bool) -> ImplicitShape | None:
    if kind == "box":
        x, y, z = np.multiply(measures.extents, 2) if measures.extents else measures.size
        return ImplicitShape("box", basis, size=(x, y, z))
    usual = measures.radius if measures.radius is not None else 0.5 if is_omi or kind == "sphere" else 0.25
    bottom, top = (usual if radius is None else radius for radius in (measures.radius_bottom, measures.radius_top))
    height = measures.height
    if kind == "sphere":
        return ImplicitShape("sphere", basis, radii=(usual, usual))
    if kind == "cylinder":
        height = height if height is not None else 2.0 if is_omi else 0.5
        return ImplicitShape("cylinder", basis, radii=(bottom, top), height=height)
    if kind != "capsule":
        return None
    if is_omi and measures.radius is not None and measures.radius_bottom is None and measures.radius_top is None:
        # Godot writes the earlier draft, which has one radius and measures the height from tip to tip.
        height = max((2.0 if height is None else height) - 2 * usual, 0)
    height = height if height is not None else 1.0 if is_omi else 0.5
    return ImplicitShape("capsule", basis, radii=(bottom, top), height=height)


def _plane(measures: _Measures, basis: Points, report: LayerReport) -> TriangleMesh:
    """A rectangle that faces +y. A side with no size is endless."""
    is_endless = measures.size_x is None or measures.size_z is None
    report.changed[f"endless plane(s) cut to {_ENDLESS_PLANE:,.0f} across"] += is_endless
    x, z = ((_ENDLESS_PLANE if size is None else size) / 2 for size in (measures.size_x, measures.size_z))
    corners = np.array([(-x, 0, -z), (-x, 0, z), (x, 0, z), (x, 0, -z)])
    return TriangleMesh(corners @ basis.T, np.array([(0, 1, 2), (0, 2, 3)]))
