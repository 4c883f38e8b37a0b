"""Cylinders that are deep in meshes, where the shortest way out is through the curved side."""

import numpy as np
import pytest

from hitpoint_server import Level


def contact_of(scenery, radius, height, position):
    level = Level(3)
    cylinder = {"type": "cylinder", "radius": radius, "height": height}
    level.spawn([{"id": "ground", "position": [0, 0, 0], "static": True, "colliders": [{"shape": scenery}]}])
    level.spawn([{"id": "zone", "position": position, "colliders": [{"shape": cylinder}]}])
    (event,) = level.step().describe()
    return event["depth"], np.array(event["normal"])


@pytest.mark.parametrize("aside", [0.0, 1e-12, 1e-6, 1e-4, 1e-2, 0.2])
def test_a_corner_on_or_beside_the_axis_is_as_deep_as_it_is_from_the_side(aside):
    """A fan of triangles, all on one side of their common corner."""
    rim = [[-3, 0.1 * (n % 2), z] for n, z in enumerate(np.linspace(-2, 2, 6))]
    fan = {"type": "mesh", "vertices": [[0, 0, 0], *rim], "triangles": [[0, n, n + 1] for n in range(1, 6)]}
    depth, normal = contact_of(fan, 0.4, 1.8, [aside, 0, 0])
    assert depth == pytest.approx(0.4 - aside, abs=1e-10)
    assert normal[1] == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("seed", range(12))
def test_a_tall_zone_on_a_heightfield_is_as_deep_as_its_deepest_triangle(seed):
    """From above, that is the radius and the way out of the triangle under its axis, or less the way to the field."""
    rng = np.random.default_rng(seed)
    field = {"type": "heightfield", "cell_size": [1, 1], "heights": rng.uniform(-1, 1, (41, 41))}
    x, z = rng.uniform(-8, 20, 2)
    u, v = x % 1, z % 1
    inside = min(abs(u - v) / 2**0.5, min(u, v), 1 - max(u, v))
    expected = 15 + (inside if min(x, z) > 0 else -np.hypot(min(x, 0), min(z, 0)))
    assert contact_of(field, 15, 100, [x, 0, z])[0] == pytest.approx(expected, abs=1e-9)
