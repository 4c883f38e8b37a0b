"""Decides which nodes of a 3D scene collide, and makes actors of them."""

from collections.abc import Sequence

import numpy as np

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Shape
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.errors import listed
from hitpoint_server.maps.meshes.naming import apply_naming_conventions
from hitpoint_server.maps.meshes.nodes import NO_MATERIAL, ImplicitShape, Node, Scene, check_triangle_count
from hitpoint_server.maps.meshes.shapes3d import PlacedSolid, implicit_shapes, mesh_shapes
from hitpoint_server.maps.metadata import UniqueIds
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.selection import Selected, Selection, normalized_name
from hitpoint_server.maps.summary import LayerReport

_EXCLUSIVE_MARKUP = {"physics": "physics shapes", "suffix": "Godot's collision suffixes"}
"""Where a scene has these, other meshes are for show. An Unreal prefix replaces only the mesh that it names."""


def add_scene(scene: Scene, options: ImportOptions, builder: LevelBuilder) -> None:
    if not options.all_meshes:
        apply_naming_conventions(scene.nodes, scene.notes)
    nodes = [node for node in scene.nodes if node.read]
    names = [name for node in nodes for name in reversed(node.aliases)]
    builder.channel_rules.declare(names)
    builder.summary.notes += scene.notes
    selection = Selection(options, names, "node")
    selections = [selection.either(node.aliases) for node in nodes]
    # Each name that the user gave is judged apart, so that naming a render mesh takes it.
    markup_under = {
        selected.by: _EXCLUSIVE_MARKUP[node.markup]
        for node, selected in zip(nodes, selections, strict=True)
        if selected and node.markup in _EXCLUSIVE_MARKUP and not node.is_trigger and not node.excluded
    }
    actors, any_excluded = _Actors(nodes, scene.materials, builder), False
    for number, (node, selected) in enumerate(zip(nodes, selections, strict=True), 1):
        builder.begin(node.names[0], f"Node {number} of {len(nodes)}", wanted=bool(selected))
        if selected is None:
            continue
        if options.all_meshes:
            reason = "physics shape(s), because of --all-meshes" if node.markup else None
        else:
            reason = _reason_to_leave_out(node, selected, markup_under.get(selected.by))
        if reason:
            builder.report.left_out[reason] += 1
            any_excluded = True
        else:
            actors.add_node(node, selected)
    actors.finish()
    if any_excluded and not options.all_meshes:
        advice = "--all-meshes takes every mesh instead"
        builder.summary.notes.append(f"the scene marks its own collision, so some meshes were left out; {advice}")


def _reason_to_leave_out(node: Node, selected: Selected, markup: str | None) -> str | None:
    if node.excluded:
        is_only_way = node.excluded.startswith("marked") and selected.by == normalized_name(node.names[0])
        return None if is_only_way else f"node(s) {node.excluded}"
    return f"render mesh node(s), as the scene has {markup}" if markup and not node.markup else None


class _Actors:
    """Collects the colliders of each body, since several nodes may give shapes to one."""

    def __init__(self, nodes: list[Node], materials: Sequence[str], builder: LevelBuilder) -> None:
        self._builder, self._triangles = builder, 0
        self._materials, self._used_materials = materials, dict[int, str]()
        self._colliders: dict[Node, list[Collider]] = {}
        self._collider_names: dict[Node, UniqueIds] = {}
        self._reports: dict[Node, LayerReport] = {}
        # Ids go to all nodes first, so that none depends on which were named. `Wall-colonly` gets "Wall" before `Wall`.
        bodies = dict.fromkeys(node.body or node for node in sorted(nodes, key=lambda node: node.markup is None))
        self._ids = {body: builder.ids.new(body.plain_name or body.names[0]) for body in bodies}

    def add_node(self, node: Node, selected: Selected) -> None:
        builder, body = self._builder, node.body or node
        inherited = body.inherited | body.properties | node.inherited
        channel = builder.layer_channel(selected, inherited, node.aliases)
        channel = builder.channel(body.properties | node.properties, channel, node.aliases)
        one_way = builder.one_way(inherited | node.properties, 3)
        names, name = self._collider_names.setdefault(body, UniqueIds()), node.names[0] if node.body else "body"
        self._reports.setdefault(body, builder.report)
        builder.check_coordinates(node.position)
        for number, (shape, offset, rotation) in enumerate(self._shapes(node), 1):
            collider = Collider(
                name=names.new(f"{name}-{number}" if number > 1 else name), channel=channel, shape=shape
            )
            from_body = np.subtract(node.position, body.position) + offset
            builder.check_coordinates(from_body)
            collider.offset = tuple(from_body.tolist()) if from_body.any() else None
            collider.rotation, collider.one_way = rotation, one_way
            collider.data = builder.data(
                {"materials": self._materials_of(shape) or None}, node.properties if node.body else {}
            )
            self._colliders.setdefault(body, []).append(collider)
            if node.is_trigger:
                builder.mark_trigger(collider)

    def finish(self) -> None:
        builder, used = self._builder, sorted(self._used_materials.items())
        if used:
            builder.summary.notes.append(f"materials are these values: {listed(f'{it} = {name}' for it, name in used)}")
        for body, colliders in self._colliders.items():
            builder.report = self._reports[body]
            data = builder.data({"name": body.names[0], **body.fields}, body.inherited | body.properties)
            builder.add(self._ids[body], body.position, colliders, data)

    def _materials_of(self, shape: Shape) -> dict[str, str]:
        """Their names, by the numbers that its `values` have."""
        values = np.unique(shape.values).tolist() if shape.type == "mesh" and shape.values is not None else []
        names = {value: self._materials[value] for value in values if value != NO_MATERIAL}
        self._used_materials |= names
        return {str(value): name for value, name in names.items()}

    def _shapes(self, node: Node) -> list[PlacedSolid]:
        builder, fit = self._builder, node.fit
        geometry = node.read(builder.report) if node.read else None
        if geometry is None:
            return []
        if isinstance(geometry, ImplicitShape):
            return list(implicit_shapes(geometry, builder))
        self._triangles += len(geometry.triangles)
        check_triangle_count(self._triangles)
        if node.is_trigger and fit == "mesh":
            builder.report.changed["trigger(s) of triangles became a convex hull, to have an inside"] += 1
            fit = "hull"
        return list(mesh_shapes(geometry, fit, builder))
