"""Random models of every shape type, about one unit in size, drawn toward the forms on which engines fail."""

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes

CONVEX_TYPES = {
    2: ("point", "segment", "circle", "box", "capsule"),
    3: ("point", "segment", "sphere", "box", "capsule", "cylinder", "hull"),
}
SCENERY_TYPES = {2: ("polyline", "tiles"), 3: ("mesh", "heightfield")}
TYPES = {2: (*CONVEX_TYPES[2], "polygon", *SCENERY_TYPES[2]), 3: (*CONVEX_TYPES[3], *SCENERY_TYPES[3])}

# Whole sizes make exact ties. A sliver is up to a million times longer than it is thin, and "flat" has a size of zero.
FORMS = ("plain", "whole", "sliver", "flat")


def _sizes(rng, count, form):
    sizes = rng.integers(1, 4, count).astype(float) if form == "whole" else rng.uniform(0.2, 2, count)
    thin = rng.permutation(count)[: rng.integers(1, max(count, 2) + (form == "flat"))]
    sizes[thin] *= {"sliver": 10 ** -rng.uniform(2, 6), "flat": 0}.get(form, 1)
    return sizes


def _cloud(rng, count, dimensions, form):
    if form == "whole":
        return rng.integers(-2, 3, (count, dimensions)).astype(float)
    points = rng.uniform(-1, 1, (count, dimensions)) * _sizes(rng, dimensions, form)
    if dimensions == 3 and rng.random() < 0.5:
        points = Rotation.random(rng=rng).apply(points)
    return points + rng.choice([0, 2]) * rng.normal(size=dimensions)


def _polygon(rng, form):
    if form == "whole":
        outlines = (
            [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]],
            [[0, 0], [3, 0], [3, 2], [2, 2], [2, 1], [1, 1], [1, 2], [0, 2]],
            [[-1, -1], [0, -1], [1, -1], [1, 1], [1, 1], [-1, 1], [-1, -1]],
            [[0, 0], [2, 0], [0, 2]],
        )
        points = np.array(outlines[rng.integers(len(outlines))], float)
    else:
        count = rng.integers(3, 9)
        angles = (np.arange(count) + rng.uniform(0, 0.45, count)) * 2 * np.pi / count
        radii = rng.uniform(0.3, 1, (count, 1)) if rng.random() < 0.5 else 1
        points = np.column_stack([np.cos(angles), np.sin(angles)]) * radii
        points = (points + rng.choice([0, 2]) * rng.normal(size=2)) * _sizes(rng, 2, form.replace("flat", "plain"))
    return shapes.Polygon(points=points[:: rng.choice([1, -1])].copy())


def _mesh(rng, form):
    """A closed tetrahedron, a loose triangle and a degenerate one."""
    form = form.replace("flat", "plain")
    vertices = np.vstack([np.eye(3) * _sizes(rng, 3, form), np.zeros((1, 3)), _cloud(rng, 3, 3, form)])
    triangles = [[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0], [4, 5, 6], [4, 4, 0]]
    return shapes.Mesh(vertices=vertices, triangles=triangles)


def random_model(rng, kind, dimensions, form):
    cell_size = tuple(_sizes(rng, 2, form.replace("flat", "plain")).tolist())
    radius, length = _sizes(rng, 2, form).tolist()
    match kind:
        case "point":
            return shapes.Point()
        case "segment":
            start, end = _cloud(rng, 2, dimensions, form).tolist()
            return shapes.Segment(start=start, end=end)
        case "circle":
            return shapes.Circle(radius=radius / 2)
        case "sphere":
            return shapes.Sphere(radius=radius / 2)
        case "box":
            return shapes.Box(size=tuple(_sizes(rng, dimensions, form).tolist()))
        case "capsule":
            return shapes.Capsule(radius=radius / 2, height=radius + length)
        case "cylinder":
            return shapes.Cylinder(radius=radius / 2, height=length)
        case "hull":
            return shapes.Hull(points=_cloud(rng, rng.choice([1, 2, 3, 3, 3, 4, 6, 8]), 3, form))
        case "polygon":
            return _polygon(rng, form)
        case "polyline":
            points = _cloud(rng, 5, 2, form)
            points[0, 0] += 5
            return shapes.Polyline(points=points)
        case "tiles":
            rows = rng.random((3, 3)) < 0.5
            rows[tuple(rng.integers(3, size=2))] = True
            return shapes.Tiles(cell_size=cell_size, rows=rows.astype(int))
        case "mesh":
            return _mesh(rng, form)
    heights = rng.integers(0, 2, (2, 3)) if form == "whole" else rng.normal(size=(2, 3)) * (form != "flat")
    return shapes.Heightfield(cell_size=cell_size, heights=heights.astype(float))
