"""Makes an actor of each node of a 3D scene that has triangles."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Mesh
from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.options import ImportOptions
from hitpoint_server.maps.selection import Selection

MOST_TRIANGLES = 20_000_000
"""In one scene. Instancing lets a small file claim any number."""


class TriangleMesh(NamedTuple):
    vertices: Points
    triangles: Integers

    @classmethod
    def joined(cls, surfaces: list["TriangleMesh"]) -> "TriangleMesh":
        firsts = np.cumsum([0] + [len(surface.vertices) for surface in surfaces])
        triangles = [surface.triangles + first for surface, first in zip(surfaces, firsts, strict=False)]
        return cls(
            np.concatenate([np.zeros((0, 3)), *(surface.vertices for surface in surfaces)]),
            np.concatenate([np.zeros((0, 3), np.int64), *triangles]),
        )

    def compact(self) -> "TriangleMesh":
        """Welds equal vertices, so that neighbouring triangles share their edges, and drops unused ones."""
        used, corners = np.unique(self.triangles.ravel(), return_inverse=True)
        vertices = np.ascontiguousarray(self.vertices[used] + 0.0)  # Adding zero turns -0.0 into 0.0.
        _, firsts, welded = np.unique(vertices.view("V24").ravel(), return_index=True, return_inverse=True)
        return TriangleMesh(vertices[firsts], welded[corners].reshape(-1, 3))


@dataclass
class Node:
    names: list[str]
    """Its own, then those of what it is part of."""
    read: Callable[[Counter[str]], TriangleMesh]
    """Gives its triangles, from `position`, and counts what it left out. A node that isn't wanted isn't read."""
    position: tuple[float, ...] = (0.0, 0.0, 0.0)
    fields: dict[str, Any] = field(default_factory=dict)
    properties: dict[str, Any] = field(default_factory=dict)
    """Its own."""
    inherited: dict[str, Any] = field(default_factory=dict)


def ready(surface: TriangleMesh) -> Callable[[Counter[str]], TriangleMesh]:
    return lambda _: surface


def add_scene(nodes: list[Node], options: ImportOptions, builder: LevelBuilder) -> None:
    selection = Selection(options, (name for node in nodes for name in reversed(node.names)), "node")
    total = 0
    for number, node in enumerate(nodes, 1):
        name, selected = node.names[0], selection.either(node.names)
        actor_id = builder.ids.new(name)
        builder.begin(name, f"Node {number} of {len(nodes)}", wanted=bool(selected))
        if selected is None:
            continue
        surface = node.read(builder.report.left_out)
        total += len(surface.triangles)
        check_triangle_count(total)
        channel = builder.channel(node.properties, builder.layer_channel(selected, node.inherited))
        colliders = [
            Collider(name=f"body-{part}" if part > 1 else "body", channel=channel, shape=shape)
            for part, shape in enumerate(_shapes(surface, builder), 1)
        ]
        data = builder.data({"name": name, **node.fields}, node.inherited | node.properties)
        builder.add(actor_id, node.position, colliders, data)


def check_triangle_count(count: int) -> None:
    if count > MOST_TRIANGLES:
        raise map_error(f"the scene has more than {MOST_TRIANGLES:,} triangles; name fewer nodes", "limit_exceeded")


def _shapes(surface: TriangleMesh, builder: LevelBuilder) -> Iterator[Mesh]:
    report, most = builder.report, builder.limits.max_shape_parts
    sound = np.isfinite(surface.vertices)[surface.triangles].all(axis=(1, 2))
    report.left_out["triangle(s) with a corner that isn't a number"] += int((~sound).sum())
    triangles = surface.triangles[sound]
    report.changed["surface(s) split, past max_shape_parts"] += len(triangles) > most
    for start in range(0, len(triangles), most):
        piece = TriangleMesh(surface.vertices, triangles[start : start + most]).compact()
        builder.check_coordinates(piece.vertices)
        builder.check_size(piece.vertices)
        a, b, c = (piece.vertices[corners] for corners in piece.triangles.T)
        if np.cross(b - a, c - a).any():
            report.taken["triangle(s)"] += len(piece.triangles)
            yield Mesh(vertices=piece.vertices, triangles=piece.triangles)
        else:
            report.left_out["triangle(s) without area"] += len(piece.triangles)
