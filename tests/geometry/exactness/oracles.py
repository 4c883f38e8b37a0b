"""Other people's answers: Shapely's in 2D and FCL's in 3D."""

import fcl
import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from tests.geometry.exactness.solids import UP, is_convex, triangles_of, unit


def _in_plane(body, origin):
    """For each convex part, its core's corners in each pose."""
    return [solid.placed(body.poses, origin).corners[..., :2] for solid in body.solids]


def _hulls(corners):
    # A line through the corners is much quicker to make than a set of points, and has the same hull.
    return shapely.convex_hull(shapely.linestrings(np.concatenate([corners, corners[:, :1]], axis=1)))


def _core(body, origin):
    if isinstance(body.model, shapes.Polygon | shapes.Polyline):
        turns = body.poses.matrices()[:, :2, :2].transpose(0, 2, 1)
        points = np.multiply(body.model.points, body.poses.scale) @ turns + (body.poses.position - origin)[:, None, :2]
        return (shapely.linestrings if body.model.scenery else shapely.polygons)(points)[:, None]
    return np.column_stack([_hulls(corners) for corners in _in_plane(body, origin)])


def shapely_gaps(trial):
    """The least and the most that the signed distance can be. They differ only where a shape of many parts overlaps."""
    a, b = trial.a, trial.b
    radii = a.solids[0].radius * a.poses.scale + b.solids[0].radius * b.poses.scale
    cores = _core(a, trial.origin)[:, :, None], _core(b, trial.origin)[:, None]
    # Its distance can miss a crossing by rounding, which its predicate never does.
    apart = np.where(shapely.intersects(*cores), 0.0, shapely.distance(*cores)).min(axis=(1, 2))
    if not (is_convex(a.model) and is_convex(b.model)):
        return np.where(apart > trial.tolerance, apart - radii, -np.inf), apart - radii
    # Overlapping cores are as deep as the origin is inside their Minkowski difference.
    (of_a,), (of_b,) = _in_plane(a, trial.origin), _in_plane(b, trial.origin)
    difference = _hulls((of_a[:, :, None] - of_b[:, None]).reshape(len(trial), -1, 2))
    inside = np.where(
        shapely.area(difference) > 0, shapely.distance(shapely.Point(0, 0), shapely.boundary(difference)), 0
    )
    gaps = np.where(apart > 0, apart, -inside) - radii
    return gaps, gaps


def _surface(vertices, triangles):
    surface = fcl.BVHModel()
    surface.beginModel(len(vertices), len(triangles))
    surface.addSubModel(vertices, triangles)
    surface.endModel()
    return surface


def _fcl_geometry(body):
    """The geometry, and where it stands in the shape's frame: FCL's capsules and cylinders lie along z."""
    model, scale, solid = body.model, body.poses.scale, body.solids[0]
    unmoved = np.zeros(3), np.eye(3)
    if model.scenery:
        vertices = triangles_of(model).reshape(-1, 3) * scale
        return _surface(vertices, np.arange(len(vertices)).reshape(-1, 3)), *unmoved
    if isinstance(model, shapes.Box):
        return fcl.Box(*np.multiply(model.size, scale)), *unmoved
    corners = solid.corners * scale
    if len(corners) > 2:
        # FCL walks over the faces only if they make a sound polytope of more than 32 corners. Otherwise it scans.
        faces = np.insert(solid.faces, 0, 3, axis=1).ravel()
        return fcl.Convex(corners, len(solid.faces), faces), *unmoved
    if len(corners) == 1 and not solid.disc:
        return fcl.Sphere(solid.radius * scale), corners[0], np.eye(3)
    core = corners[-1] - corners[0]
    length = np.linalg.norm(core)
    geometry = fcl.Cylinder(solid.disc * scale, length) if solid.disc else fcl.Capsule(solid.radius * scale, length)
    return (
        geometry,
        corners.mean(axis=0),
        Rotation.align_vectors(unit(core) if length else UP, [0, 0, 1])[0].as_matrix(),
    )


def _fcl_objects(body, origin):
    geometry, centre, frame = _fcl_geometry(body)
    turns = body.poses.matrices()
    moving = fcl.CollisionObject(geometry)
    for turn, position in zip(turns @ frame, turns @ centre + (body.poses.position - origin), strict=True):
        moving.setTransform(fcl.Transform(turn, position))
        yield moving


def fcl_gaps(trial):
    """The distance, or zero for shapes that meet. FCL's own depth is only an estimate, and asking for it can abort."""
    pairs = zip(_fcl_objects(trial.a, trial.origin), _fcl_objects(trial.b, trial.origin), strict=True)
    return np.array([max(fcl.distance(a, b), 0.0) for a, b in pairs])
