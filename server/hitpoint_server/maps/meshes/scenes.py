"""Makes an actor of each node of a 3D scene that has triangles."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from hitpoint_protocol.actors import Collider
from hitpoint_protocol.shapes import Mesh
from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.assembly import Assembly
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.choice import Choice, Request
from hitpoint_server.maps.refusals import refusal

MOST_TRIANGLES = 20_000_000
"""In one scene. Instancing lets a small file claim any number."""


class Surface(NamedTuple):
    vertices: Points
    triangles: Integers

    @classmethod
    def joined(cls, surfaces: list["Surface"]) -> "Surface":
        firsts = np.cumsum([0] + [len(surface.vertices) for surface in surfaces])
        triangles = [surface.triangles + first for surface, first in zip(surfaces, firsts, strict=False)]
        return cls(
            np.concatenate([np.zeros((0, 3)), *(surface.vertices for surface in surfaces)]),
            np.concatenate([np.zeros((0, 3), np.int64), *triangles]),
        )

    def compact(self) -> "Surface":
        """With each vertex once, so that triangles which share an edge are seen to, and none that is unused."""
        used, corners = np.unique(self.triangles.ravel(), return_inverse=True)
        vertices = np.ascontiguousarray(self.vertices[used] + 0.0)  # Adding zero turns -0.0 into 0.0.
        _, firsts, welded = np.unique(vertices.view("V24").ravel(), return_index=True, return_inverse=True)
        return Surface(vertices[firsts], welded[corners].reshape(-1, 3))


@dataclass
class Node:
    names: list[str]
    """Its own, then those of what it is part of."""
    read: Callable[[Counter[str]], Surface]
    """Gives its triangles, from `position`, and counts what it left out. A node that isn't wanted isn't read."""
    position: tuple[float, ...] = (0.0, 0.0, 0.0)
    fields: dict[str, Any] = field(default_factory=dict)
    properties: dict[str, Any] = field(default_factory=dict)
    """Its own."""
    inherited: dict[str, Any] = field(default_factory=dict)


def ready(surface: Surface) -> Callable[[Counter[str]], Surface]:
    return lambda _: surface


def add_scene(nodes: list[Node], request: Request, assembly: Assembly) -> None:
    choice = Choice(request, (name for node in nodes for name in reversed(node.names)), "node")
    total = 0
    for number, node in enumerate(nodes, 1):
        name, pick = node.names[0], choice.either(node.names)
        actor_id = assembly.ids.new(name)
        assembly.begin(name, f"Node {number} of {len(nodes)}", wanted=bool(pick))
        if pick is None:
            continue
        surface = node.read(assembly.report.left_out)
        total += len(surface.triangles)
        check_triangle_count(total)
        channel = assembly.channel(node.properties, assembly.layer_channel(pick, node.inherited))
        colliders = [
            Collider(name=f"body-{part}" if part > 1 else "body", channel=channel, shape=shape)
            for part, shape in enumerate(_shapes(surface, assembly), 1)
        ]
        data = assembly.data({"name": name, **node.fields}, node.inherited | node.properties)
        assembly.add(actor_id, node.position, colliders, data)


def check_triangle_count(count: int) -> None:
    if count > MOST_TRIANGLES:
        raise refusal(f"the scene has more than {MOST_TRIANGLES:,} triangles; name fewer nodes", "limit_exceeded")


def _shapes(surface: Surface, assembly: Assembly) -> Iterator[Mesh]:
    report, most = assembly.report, assembly.limits.max_shape_parts
    sound = np.isfinite(surface.vertices)[surface.triangles].all(axis=(1, 2))
    report.left_out["triangle(s) with a corner that isn't a number"] += int((~sound).sum())
    triangles = surface.triangles[sound]
    report.changed["surface(s) split, past max_shape_parts"] += len(triangles) > most
    for start in range(0, len(triangles), most):
        piece = Surface(surface.vertices, triangles[start : start + most]).compact()
        assembly.check_reach(piece.vertices)
        assembly.check_size(piece.vertices)
        a, b, c = (piece.vertices[corners] for corners in piece.triangles.T)
        if np.cross(b - a, c - a).any():
            report.taken["triangle(s)"] += len(piece.triangles)
            yield Mesh(vertices=piece.vertices, triangles=piece.triangles)
        else:
            report.left_out["triangle(s) without area"] += len(piece.triangles)
