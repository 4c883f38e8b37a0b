"""A groove of two 60 degree faces, whose bottom slopes gently down toward +z."""

import math

import pytest
from pytest import approx

from hitpoint_server import Level

SLOPE = math.tan(math.radians(20))
BALL, CAN = {"type": "sphere", "radius": 0.4}, {"type": "cylinder", "radius": 0.4, "height": 1}


def in_a_groove(shape):
    section = [(-3, 3 * math.sqrt(3)), (0, 0), (3, 3 * math.sqrt(3))]
    vertices = [[x, y - SLOPE * z, z] for z in (-20, 20) for x, y in section]
    groove = {"type": "mesh", "vertices": vertices, "triangles": [[0, 3, 1], [1, 3, 4], [1, 4, 2], [2, 4, 5]]}
    level = Level(3, {"Wall": {}, "Hero": {"blocked_by": ["Wall"]}})
    level.spawn([{"id": "groove", "position": [0, 0, 0], "colliders": [{"shape": groove, "channel": "Wall"}]}])
    body = {"colliders": [{"shape": shape, "channel": "Hero"}], "character": {"step_height": 0.3}}
    level.spawn([{"id": "hero", "position": [0.1, 3, 0], **body}])
    for _ in range(30):
        level.move("hero", by=(0, -0.2, 0))
    return level


@pytest.mark.parametrize("shape", [BALL, CAN], ids=["ball", "can"])
def test_a_character_rests_in_a_crevice_whose_bottom_it_could_walk(shape):
    level = in_a_groove(shape)
    resting = level.actor("hero").position
    for fall in (0.01, 0.2, 2):
        level.move("hero", by=(0, -fall, 0))
        assert (level.actor("hero").position, level.actor("hero").grounded) == (resting, True)


def test_it_walks_down_that_bottom_at_its_own_pace():
    level = in_a_groove(BALL)
    _, y, z = level.actor("hero").position
    for _ in range(20):
        level.move("hero", by=(0, -0.2, 0.1))
        assert level.actor("hero").grounded
    assert level.actor("hero").position == approx((0, y - 2 * SLOPE, z + 2), abs=0.01)
