"""`occluded_by` on `overlap` and `nearest`."""

import pytest

from hitpoint_protocol.errors import InvalidInput
from tests.level.sight.scenes import actor, at, ball, yard


@pytest.fixture
def level(dimensions):
    level = yard(dimensions)
    level.spawn([actor("elf", at(dimensions, 0, 20), "Body", ball(dimensions, 0.5))])
    return level


def blast(level, x=0, y=0, **fields):
    subject = {"shape": ball(level.dimensions, 30), "position": at(level.dimensions, x, y)}
    asked = {"type": "overlap", "groups": ["Body"], "occluded_by": ["Wall"], **subject, **fields}
    return sorted(hit.actor for hit in level.query(asked))


def test_a_wall_shields_from_a_blast(level, dimensions):
    assert blast(level, occluded_by=None) == blast(level, ignore=["wall"]) == ["elf", "orc"]
    assert blast(level) == blast(level, limit=1) == ["elf"]
    assert blast(level, groups=None) == ["elf", "wall"]
    assert blast(level, offset=at(dimensions, 10, 10)) == ["elf", "orc"]


def test_a_blast_on_a_walls_face_reaches_only_that_side(level):
    assert (blast(level, 4, 0), blast(level, 6, 0), blast(level, 5, 0)) == (["elf"], ["orc"], [])


def test_nearest_passes_over_what_is_hidden(level, dimensions):
    asked = {"type": "nearest", "groups": ["Body"], "occluded_by": ["Wall"]}
    assert level.query(asked | {"shape": {"type": "point"}, "position": at(dimensions, 0, 0)})[0].actor == "elf"
    level.move("elf", at(dimensions, 0, 5))
    assert not level.query(asked | {"actor": "orc"})
    level.move("orc", collider="body", offset=at(dimensions, 0, 10))
    assert not level.query(asked | {"actor": "orc"})
    assert level.query(asked | {"actor": "orc", "collider": "body"})[0].actor == "elf"


def test_a_rewound_query_has_the_occluders_of_its_tick(level, dimensions):
    level.step()
    level.move("wall", at(dimensions, 0, 10))
    level.step()
    for _ in range(300):  # Enough for the past to get a BVH.
        assert (blast(level, at_tick=1), blast(level, at_tick=2)) == (["elf"], ["orc"])


def test_an_unknown_occluder_is_refused_by_name(level):
    with pytest.raises(InvalidInput) as refused:
        blast(level, occluded_by=["Wal"])
    assert (refused.value.errors[0].field, refused.value.code) == ("occluded_by[0]", "unknown_channel")
