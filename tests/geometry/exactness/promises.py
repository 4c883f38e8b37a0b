"""What every contact promises, checked against the slow twin."""

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from tests.geometry.exactness.axes import distance_to, gaps_along, widest_gap
from tests.geometry.exactness.engine import contacts
from tests.geometry.exactness.solids import Poses, is_convex, norm
from tests.geometry.exactness.trials import Body, random_turns, random_vectors


def allowed_error(trial, found):
    """A depth within the tolerance is reported as zero, and rounding may add as much again."""
    return 2 * trial.tolerance + 1e-12 * abs(found.depth)


def depth_difference(trial, depth, other_depth):
    """How deep a solid's deepest part is depends on how the solid was cut up, so then only gaps are compared."""
    models = (trial.a.model, trial.b.model)
    if any(isinstance(model, shapes.Polygon | shapes.Tiles) and not is_convex(model) for model in models):
        return abs(np.minimum(depth, 0) - np.minimum(other_depth, 0))
    return abs(depth - other_depth)


def normal_is_a_unit_vector(trial, found):
    trial.require(abs(norm(found.normal) - 1) - 1e-14, "the normal is a unit vector")
    if trial.dimensions == 2:
        trial.require(abs(found.normal[:, 2]) + abs(found.point[:, 2]), "a 2D contact stays in the plane")


def point_lies_in_both(trial, found):
    """Or midway across a gap."""
    for body in (trial.a, trial.b):
        placed = [solid.placed(body.poses, trial.origin) for solid in body.solids]
        outside = np.min([distance_to(part, found.point - trial.origin, trial.dimensions) for part in placed], axis=0)
        excess = outside - np.maximum(-found.depth / 2, 0) - allowed_error(trial, found)
        trial.require(excess, "the point lies in both shapes")


def swapping_only_flips_the_normal(trial, found):
    swapped = contacts(trial.b, trial.a)
    trial.require(
        (swapped.depth != found.depth) | (swapped.point != found.point).any(axis=1), "swapping changes no digit"
    )
    # Nothing tells one of two equal shapes in one place from the other.
    twins = (trial.a.poses.position == trial.b.poses.position).all(axis=1) & (swapped.normal == found.normal).all(
        axis=1
    )
    alike = len(trial.a.solids) == len(trial.b.solids) and trial.a.size == trial.b.size
    trial.require((swapped.normal != -found.normal).any(axis=1) & ~(twins & alike), "swapping flips the normal")


def margin_only_decides_what_is_reported(trial, found):
    gap, error = -found.depth, allowed_error(trial, found)
    for margin in (0.0, np.maximum(gap, 0) * np.resize([0.5, 0.999, 1, 1.5], len(trial))):
        within = contacts(trial.a, trial.b, margin)
        reported = within.depth > -np.inf
        trial.require(~reported & (gap <= margin), "a pair within the margin is reported")
        trial.require(reported & (gap > margin + error), "a pair beyond the margin is not reported")
        trial.require(np.where(reported, abs(within.depth - found.depth) - error, 0), "the margin changes no depth")


def touching_has_no_depth(trial, found):
    trial.require((found.depth != 0) & (abs(found.depth) < trial.tolerance / 2), "a depth within the tolerance is zero")


def moving_both_changes_nothing(trial, found):
    rng, count = np.random.default_rng(0), len(trial)
    turn, shift = random_turns(rng, count, trial.dimensions), random_vectors(rng, count, trial.dimensions) * 100

    def carried(body):
        rotation = (turn * Rotation.from_quat(body.poses.rotation)).as_quat()
        return body.at(Poses(turn.apply(body.poses.position - trial.origin) + shift, rotation, body.poses.scale))

    a, b = carried(trial.a), carried(trial.b)
    error = allowed_error(trial, found) + 2 * (a.tolerance + b.tolerance)
    trial.require(
        depth_difference(trial, contacts(a, b).depth, found.depth) - error, "moving both together changes nothing"
    )


def normal_times_depth_is_a_shortest_way_out(trial, found):
    """With `point_lies_in_both` this proves a gap: an axis bounds it from below, and the point from above."""
    a, b = (body.solids[0].placed(body.poses, trial.origin) for body in (trial.a, trial.b))
    error = allowed_error(trial, found)
    along_normal = gaps_along(a, b, found.normal[:, None])[:, 0]
    trial.require(abs(along_normal + found.depth) - error, "moving by normal * depth just parts them")
    trial.require(widest_gap(a, b, trial.dimensions, found.normal) + found.depth - error, "no shorter move parts them")


def depth_is_the_deepest_parts(trial, found):
    parts_a, parts_b = (
        [Body(part, body.poses, trial.dimensions) for part in body.parts] for body in (trial.a, trial.b)
    )
    deepest = np.max([contacts(a, b).depth for a in parts_a for b in parts_b], axis=0)
    trial.require(
        depth_difference(trial, found.depth, deepest) - 2 * allowed_error(trial, found),
        "the depth is that of the deepest part",
    )


def check_promises(trial):
    """Gives the contacts, once they are known to be right."""
    found = contacts(trial.a, trial.b)
    normal_is_a_unit_vector(trial, found)
    if is_convex(trial.a.model) and is_convex(trial.b.model):
        normal_times_depth_is_a_shortest_way_out(trial, found)
    else:
        depth_is_the_deepest_parts(trial, found)
    point_lies_in_both(trial, found)
    touching_has_no_depth(trial, found)
    swapping_only_flips_the_normal(trial, found)
    margin_only_decides_what_is_reported(trial, found)
    moving_both_changes_nothing(trial, found)
    return found
