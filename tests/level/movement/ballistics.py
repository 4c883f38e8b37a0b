"""When a ball that flies straight first touches a set of segments or triangles: school algebra, in NumPy.

Each answer is in multiples of the ball's motion, and infinite for a miss. The first index is the ball.
"""

import numpy as np

from tests.geometry.exactness.solids import across, dot, norm, unit


def _time_to_round(offsets, motions, radii):
    """To a ball or, with the part along its axis taken out, a cylinder. It works back from the closest approach."""
    speed = norm(motions)
    nearest = -dot(offsets, motions) / speed**2
    miss = norm(offsets + motions * nearest[..., None])
    times = nearest - np.sqrt(radii**2 - miss**2) / speed
    return np.where(times >= 0, times, np.inf)


def time_to_segments(starts, motions, radii, segments):
    first, second = segments.transpose(1, 0, 2)
    offsets, motions, radii, axis = starts[:, None] - first, motions[:, None], radii[:, None], unit(second - first)
    with np.errstate(invalid="ignore", divide="ignore"):
        side = _time_to_round(across(offsets, axis), across(motions, axis), radii)
        height = dot(offsets, axis) + dot(motions, axis) * side
        side[~((height > 0) & (height < norm(second - first)))] = np.inf
        ends = [_time_to_round(starts[:, None] - end, motions, radii) for end in (first, second)]
    return np.min([side, *ends], axis=(0, 2))


def time_to_triangles(starts, motions, radii, triangles):
    edges = np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=2)
    normal = unit(np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]))
    height = dot(starts[:, None] - triangles[:, 0], normal)
    with np.errstate(invalid="ignore", divide="ignore"):
        times = (np.sign(height) * radii[:, None] - height) / (motions @ normal.T)
        centres = starts[:, None] + motions[:, None] * times[..., None]
        inward = np.cross(normal[:, None], edges[:, :, 1] - edges[:, :, 0])
        over = (dot(centres[:, :, None] - triangles, inward) >= 0).all(axis=2) & (times >= 0)
    faces = np.where(over, times, np.inf).min(axis=1)
    return np.minimum(faces, time_to_segments(starts, motions, radii, edges.reshape(-1, 2, 3)))
