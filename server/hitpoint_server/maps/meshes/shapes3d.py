"""Converts a node's geometry to collision shapes: meshes, convex hulls and primitives."""

import math
from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from hitpoint_protocol.shapes import Box, Capsule, Cylinder, Hull, Mesh, Shape, Sphere
from hitpoint_server.maps.affine import Points
from hitpoint_server.maps.builder import LevelBuilder
from hitpoint_server.maps.meshes.nodes import NO_MATERIAL, Fit, ImplicitShape, TriangleMesh

_TOLERANCE = 1e-4
"""Relative. Files hold 32-bit numbers, so right angles and equal scales are only nearly so."""
_ROUNDNESS = 0.05
"""How much a vertex may be off the sphere or capsule that is fitted to its mesh, as a share of the radius."""
_CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))
_MOST_DIRECTIONS = 1024


class PlacedSolid(NamedTuple):
    """A 3D collision shape, with its offset from its node and its rotation."""

    shape: Shape
    offset: tuple[float, ...] = (0.0, 0.0, 0.0)
    rotation: tuple[float, ...] | None = None


def mesh_shapes(mesh: TriangleMesh, fit: Fit, builder: LevelBuilder) -> Iterator[PlacedSolid]:
    """The triangles themselves, or a convex shape for each instance of them."""
    if fit == "mesh":
        yield from _surfaces(mesh, builder)
        return
    builder.expect_colliders(mesh.instances)
    for vertices in np.split(mesh.vertices, mesh.instances):
        sound = np.isfinite(vertices).all(axis=1)
        builder.report.left_out["point(s) with a coordinate that isn't a number"] += int((~sound).sum())
        if sound.any():
            yield _convex(np.unique(vertices[sound] + 0.0, axis=0), fit, builder)


def implicit_shapes(implicit: ImplicitShape, builder: LevelBuilder) -> Iterator[PlacedSolid]:
    """The same primitive, or a hull where it is tapered or its node stretches it out of shape."""
    if not implicit.basis.any():
        builder.report.left_out["shape(s) switched off by a scale of zero"] += 1
        return
    outline = _outline(implicit) @ implicit.basis.T
    builder.check_size(outline)
    if placed := _exact(implicit):
        builder.report.taken[f"{implicit.kind} shape(s)"] += 1
        yield placed
    else:
        builder.report.changed[f"tapered or stretched {implicit.kind} shape(s) became a hull"] += 1
        yield _convex(np.unique(outline + 0.0, axis=0), "hull", builder)


def _surfaces(mesh: TriangleMesh, builder: LevelBuilder) -> Iterator[PlacedSolid]:
    report, most = builder.report, builder.limits.max_shape_parts
    sound = np.isfinite(mesh.vertices)[mesh.triangles].all(axis=(1, 2))
    report.left_out["triangle(s) with a corner that isn't a number"] += int((~sound).sum())
    triangles, materials = mesh.triangles[sound], mesh.each_material()[sound]
    report.changed["surface(s) split, past max_shape_parts"] += len(triangles) > most
    for start in range(0, len(triangles), most):
        piece = TriangleMesh(mesh.vertices, triangles[start : start + most]).compact()
        builder.check_coordinates(piece.vertices)
        builder.check_size(piece.vertices)
        a, b, c = (piece.vertices[corners] for corners in piece.triangles.T)
        if np.cross(b - a, c - a).any():
            report.taken["triangle(s)"] += len(piece.triangles)
            own = materials[start : start + most]
            values = own if (own != NO_MATERIAL).any() else None
            yield PlacedSolid(Mesh(vertices=piece.vertices, triangles=piece.triangles, values=values))
        else:
            report.left_out["triangle(s) without area"] += len(piece.triangles)


def _convex(points: Points, fit: Fit, builder: LevelBuilder) -> PlacedSolid:
    builder.check_coordinates(points)
    builder.check_size(points)
    if fit != "hull":
        if placed := {"box": _fit_box, "sphere": _fit_sphere, "capsule": _fit_capsule}[fit](points):
            builder.report.taken[f"{fit} shape(s)"] += 1
            return placed
        builder.report.changed[f"shape(s) named as a {fit} but modelled otherwise became a hull"] += 1
    if len(points) > builder.limits.max_shape_points:
        builder.report.changed["hull(s) simplified, past max_shape_points"] += 1
        directions = _directions(min(builder.limits.max_shape_points, _MOST_DIRECTIONS))
        points = points[np.unique([(points @ direction).argmax() for direction in directions])]
    builder.report.taken["convex hull(s)"] += 1
    return PlacedSolid(Hull(points=points))


def _fit_box(points: Points) -> PlacedSolid | None:
    """The box whose eight corners these are, at any rotation."""
    if len(points) != len(_CORNERS):
        return None
    centre, slack = points.mean(axis=0), _TOLERANCE * np.ptp(points, axis=0).max()
    for edges in map(np.array, combinations(points[1:] - points[0], 3)):
        misses = np.linalg.norm((centre + _CORNERS @ edges)[:, None] - points, axis=2).min(axis=0)
        in_axis_order = edges[np.argsort(np.abs(edges).argmax(axis=1))]
        basis = in_axis_order.T * np.where(np.diag(in_axis_order) < 0, -1, 1)
        if misses.max() <= slack and (box := _exact(ImplicitShape("box", basis, size=(1, 1, 1)))):
            return box._replace(offset=tuple(centre.tolist()))
    return None


def _fit_sphere(points: Points) -> PlacedSolid | None:
    """By least squares, since an odd number of segments leaves the mesh's bounds off centre."""
    mean = points.mean(axis=0)
    local = points - mean
    centre = np.linalg.lstsq(2 * local, (local**2).sum(axis=1))[0]
    distances = np.linalg.norm(local - centre, axis=1)
    if np.ptp(distances) > _ROUNDNESS * distances.max():
        return None
    return PlacedSolid(Sphere(radius=distances.max()), tuple((mean + centre).tolist()))


def _fit_capsule(points: Points) -> PlacedSolid | None:
    """Its axis is the principal axis along which the points spread unlike they do along the other two.

    Where the mesh is a cylinder, the capsule has the cylinder's radius and length.
    """
    mean = points.mean(axis=0)
    spreads, axes = np.linalg.eigh((points - mean).T @ (points - mean))
    basis = axes[:, [0, 2, 1] if spreads[2] - spreads[1] >= spreads[1] - spreads[0] else [1, 0, 2]]
    x, y, z = ((points - mean) @ basis).T
    radius, length = np.hypot(x, z).max(), np.ptp(y)
    if length < 2 * radius * (1 - _ROUNDNESS):
        return None
    centre = mean + basis[:, 1] * (y.min() + y.max()) / 2
    capsule = Capsule(radius=radius, height=max(length, 2 * radius))
    return PlacedSolid(capsule, tuple(centre.tolist()), _quaternion(basis))


def _exact(implicit: ImplicitShape) -> PlacedSolid | None:
    scales = np.linalg.norm(implicit.basis, axis=0)
    if not scales.all():
        return None
    axes, (x, y, z), (radius, top_radius) = implicit.basis / scales, scales.tolist(), implicit.radii
    if not np.allclose(axes.T @ axes, np.eye(3), atol=_TOLERANCE):
        return None
    if implicit.kind == "box":
        return PlacedSolid(Box(size=(scales * implicit.size).tolist()), rotation=_quaternion(axes))
    if not math.isclose(radius, top_radius, rel_tol=_TOLERANCE) or not math.isclose(x, z, rel_tol=_TOLERANCE):
        return None
    if implicit.kind == "cylinder":
        return PlacedSolid(Cylinder(radius=radius * x, height=implicit.height * y), rotation=_quaternion(axes))
    if not math.isclose(x, y, rel_tol=_TOLERANCE):
        return None
    if implicit.kind == "sphere":
        return PlacedSolid(Sphere(radius=radius * x))
    capsule = Capsule(radius=radius * x, height=implicit.height * x + 2 * (radius * x))
    return PlacedSolid(capsule, rotation=_quaternion(axes))


def _outline(implicit: ImplicitShape) -> Points:
    """Points on a primitive's surface, in its own frame, whose hull is within 1% of its radius."""
    if implicit.kind == "box":
        corners: Points = _CORNERS * implicit.size
        return corners
    longitudes = np.linspace(0, 2 * math.pi, 32, endpoint=False)
    latitudes = [0.0] if implicit.kind == "cylinder" else np.linspace(-math.pi / 2, math.pi / 2, 17)
    around, up = (angles.ravel() for angles in np.meshgrid(longitudes, latitudes))
    unit = np.column_stack([np.cos(up) * np.cos(around), np.sin(up), np.cos(up) * np.sin(around)]).round(12)
    ends = zip(implicit.radii, (-implicit.height / 2, implicit.height / 2), strict=True)
    return np.concatenate([unit * radius + (0, y, 0) for radius, y in ends])


def _directions(count: int) -> Points:
    """Unit vectors spread evenly over the sphere, along a Fibonacci spiral."""
    y, around = 1 - (2 * np.arange(count) + 1) / count, np.arange(count) * math.pi * (3 - math.sqrt(5))
    return np.column_stack([np.sqrt(1 - y * y) * np.cos(around), y, np.sqrt(1 - y * y) * np.sin(around)])


def _quaternion(axes: Points) -> tuple[float, ...] | None:
    """The rotation with these columns, or None for no rotation. A mirror is dropped: each primitive is symmetric."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = axes * (math.copysign(1, np.linalg.det(axes)), 1, 1)
    # Each row is a multiple of the quaternion. The one with the largest diagonal entry is the most exact.
    rows = np.array(
        [
            [1 + xx - yy - zz, xy + yx, xz + zx, zy - yz],
            [xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx],
            [xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy],
            [zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz],
        ]
    )
    best = rows[np.diag(rows).argmax()]
    quaternion = (best / np.linalg.norm(best)).round(12) + 0.0
    return tuple(quaternion.tolist()) if quaternion[:3].any() else None
