"""A 3D scene as its readers give it: nodes, each with triangles or a primitive shape."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.cells import Integers
from hitpoint_server.maps.errors import map_error
from hitpoint_server.maps.summary import LayerReport

MOST_TRIANGLES = 20_000_000
"""In one scene. Instancing lets a small file claim any number."""

NO_MATERIAL = -1
Fit = Literal["mesh", "hull", "box", "sphere", "capsule"]
"""The kind of shape that is made from a node's triangles."""


class TriangleMesh(NamedTuple):
    vertices: Points
    triangles: Integers
    instances: int = 1
    """The vertices are this many copies of one mesh, one after another."""
    materials: Integers | None = None
    """For each triangle, an index into its scene's `materials`, or `NO_MATERIAL`."""

    @classmethod
    def joined(cls, meshes: list["TriangleMesh"]) -> "TriangleMesh":
        firsts = np.cumsum([0] + [len(mesh.vertices) for mesh in meshes])
        triangles = [mesh.triangles + first for mesh, first in zip(meshes, firsts, strict=False)]
        return cls(
            np.concatenate([np.zeros((0, 3)), *(mesh.vertices for mesh in meshes)]),
            np.concatenate([np.zeros((0, 3), np.int64), *triangles]),
            materials=np.concatenate([np.zeros(0, np.int64), *(mesh.each_material() for mesh in meshes)]),
        )

    def each_material(self) -> Integers:
        return np.full(len(self.triangles), NO_MATERIAL) if self.materials is None else self.materials

    def compact(self) -> "TriangleMesh":
        """Welds equal vertices, so that neighbouring triangles share their edges, and drops unused ones."""
        used, corners = np.unique(self.triangles.ravel(), return_inverse=True)
        vertices = np.ascontiguousarray(self.vertices[used] + 0.0)  # Adding zero turns -0.0 into 0.0.
        _, firsts, welded = np.unique(vertices.view("V24").ravel(), return_index=True, return_inverse=True)
        return TriangleMesh(vertices[firsts], welded[corners].reshape(-1, 3), materials=self.materials)


class ImplicitShape(NamedTuple):
    """A shape that is given by its measures. It is centred on its node, with its axis along y."""

    kind: Literal["box", "sphere", "capsule", "cylinder"]
    basis: Points
    """The node's rotation and scale, as a 3 x 3 matrix."""
    size: tuple[float, float, float] = (0, 0, 0)
    """Of a box."""
    radii: tuple[float, float] = (0, 0)
    """At the bottom and at the top."""
    height: float = 0
    """Between the centres of the two ends."""


Geometry = TriangleMesh | ImplicitShape | None
Reader = Callable[[LayerReport], Geometry]


@dataclass(eq=False)
class Node:
    names: list[str]
    """Its own, then those of what it is part of."""
    read: Reader | None
    """Gives its geometry, from `position`, and counts what it left out. An empty node has none."""
    position: tuple[float, ...] = (0.0, 0.0, 0.0)
    fields: dict[str, Any] = field(default_factory=dict)
    properties: dict[str, Any] = field(default_factory=dict)
    """Its own."""
    inherited: dict[str, Any] = field(default_factory=dict)
    parent: "Node | None" = None
    own_names: list[str] | None = None
    """The names that can mark it as collision, if not just the first of `names`. A file's name marks nothing."""
    markup: Literal["physics", "suffix", "prefix"] | None = None
    """What marks it as collision: a glTF extension, Godot's suffix or Unreal's prefix. A render mesh has none."""
    fit: Fit = "mesh"
    is_trigger: bool = False
    body: "Node | None" = None
    """The node whose actor gets its colliders, if not itself."""
    plain_name: str | None = None
    """Its name without Godot's suffix."""
    excluded: str | None = None
    """Why it doesn't collide, whatever else the scene has."""

    @property
    def aliases(self) -> list[str]:
        """All the names that select it, the nearest first."""
        of_body = self.body.names if self.body else []
        return [self.names[0], *filter(None, [self.plain_name]), *of_body[:1], *self.names[1:], *of_body[1:]]


class Scene(NamedTuple):
    nodes: list[Node]
    notes: list[str]
    """For the summary: what the file has outside these nodes."""
    materials: Sequence[str] = ()
    """Their names."""


def ready(mesh: TriangleMesh) -> Reader:
    return lambda _: mesh


def check_triangle_count(count: int) -> None:
    if count > MOST_TRIANGLES:
        raise map_error(f"the scene has more than {MOST_TRIANGLES:,} triangles; name fewer nodes", "limit_exceeded")
