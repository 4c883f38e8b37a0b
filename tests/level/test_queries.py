import math

import numpy as np
import pytest

from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level.edits import SetProfiles
from tests.level.making import ball, box, hits, update

CIRCLE = {"type": "circle", "radius": 1}


def level_of(*actors, **options):
    level = Level(len(actors[0]["position"]), **options)
    level.spawn(actors)
    return level


def test_the_four_questions_about_a_group():
    level = level_of(ball("hero", (0, 0)), ball("orc", (1.5, 0), channel="Monster"), ball("troll", (11, 0), channel=2))
    asked = {"type": "overlap", "actor": "hero", "groups": ["Monster"]}
    assert [level.query(asked | {"limit": 0, "offset": [x, 0]}).hit for x in (0, 5, 10)] == [True, False, True]
    [hit] = level.query(asked).hits
    assert (hit.actor, hit.depth, hit.normal, hit.point) == ("orc", 0.5, (1, 0), (0.75, 0))
    assert hits(level, **asked, offset=[10, 0]) == ["troll"]


def test_an_empty_group_has_no_hit_and_an_unknown_one_is_named():
    level = level_of(ball("hero", (0, 0)), ball("rock", (0, 0)))
    assert not level.query({"type": "overlap", "actor": "hero", "groups": ["Monster"]}).hit
    with pytest.raises(HitpointError, match=r'groups\[0\].*"monster".*did you mean "Monster"'):
        level.query({"type": "overlap", "actor": "hero", "groups": ["monster"]})


def test_a_query_sees_a_move_with_no_tick_between():
    level = level_of(ball("rock", (5, 0)))
    level.step()
    level.move("rock", (50, 0))
    assert [hits(level, type="overlap", shape=CIRCLE, position=[x, 0]) for x in (5, 50)] == [[], ["rock"]]


@pytest.mark.parametrize(
    "shape", [{"type": "box", "size": [4, 4]}, {"type": "polygon", "points": [[-2, -2], [2, -2], [2, 2], [-2, 2]]}]
)
def test_a_ray_that_starts_inside_hits_at_zero(shape):
    level = level_of({"id": "room", "position": [2, 2], "colliders": [{"shape": shape}]})
    [hit] = level.query({"type": "raycast", "origin": [1, 1], "direction": [1, 0], "max_distance": 0.5}).hits
    assert (hit.distance, hit.started_inside) == (0, True)


@pytest.mark.parametrize(("x", "z"), [(1, 1), (1, 0.3), (0.3, 0.3)])
def test_a_ray_on_a_shared_edge_hits_a_mesh_once(x, z):
    vertices = [[column, 0, row] for row in range(3) for column in range(3)]
    triangles = [corners for at in (0, 1, 3, 4) for corners in ([at, at + 1, at + 4], [at, at + 4, at + 3])]
    shape = {"type": "mesh", "vertices": vertices, "triangles": triangles}
    level = level_of({"id": "floor", "position": [0, 0, 0], "colliders": [{"shape": shape}]})
    answer = level.query({"type": "raycast", "origin": [x, 3, z], "direction": [0, -1, 0], "limit": 9})
    assert [hit.distance for hit in answer.hits] == [3]


def test_hits_are_sorted_and_then_truncated():
    level = level_of(*[ball(f"at-{x}", (x, 0)) for x in (9, 3, 6)])
    answers = [level.query({"type": "raycast", "origin": [0, 0], "direction": [7, 0], "limit": n}) for n in (3, 1)]
    assert [([hit.distance for hit in it.hits], it.truncated) for it in answers] == [([2, 5, 8], False), ([2], True)]


def test_a_tie_goes_to_the_older_actor():
    level = level_of(ball("first", (0, 0)), ball("second", (0, 0)))
    level.despawn("first")
    level.spawn([ball("third", (0, 0))])
    assert hits(level, type="raycast", origin=[-5, 0], direction=[1, 0]) == ["second"]
    assert level.raycast_many([[-5, 0]], [[1, 0]])["actor"].tolist() == [level.handle_of("second")]


@pytest.mark.parametrize(("groups", "expected"), [(None, []), (["*"], []), (["Zone"], ["zone"])])
def test_every_query_skips_a_sensor_unless_it_is_named(groups, expected):
    level = level_of(ball("zone", (1, 0), channel="Zone"), profiles={"Zone": {"sensor": True}})
    subject = {"shape": CIRCLE, "position": [0, 0], "groups": groups}
    assert hits(level, type="overlap", **subject) == hits(level, type="nearest", **subject) == expected
    assert hits(level, type="sweep", motion=[3, 0], **subject) == expected
    assert hits(level, type="raycast", origin=[-5, 0], direction=[1, 0], groups=groups) == expected


def test_a_subjects_sensor_counts_only_when_it_is_named():
    colliders = [
        {"shape": CIRCLE, "channel": "Solid"},
        {"name": "ears", "shape": CIRCLE | {"radius": 9}, "channel": "Zone"},
    ]
    guard = {"id": "guard", "position": [0, 0], "colliders": colliders}
    level = level_of(guard, ball("thief", (5, 0), channel="Solid"), profiles={"Solid": {}, "Zone": {"sensor": True}})
    assert [hits(level, type="overlap", actor="guard", collider=name) for name in (None, "ears")] == [[], ["thief"]]


def test_a_sweep_that_goes_nowhere_hits_only_what_it_overlaps():
    level = level_of(box("wall", (2, 3), (-1, 1)))
    answers = [level.query({"type": "sweep", "shape": CIRCLE, "position": [x, 0], "motion": [0, 0]}) for x in (0, 1.5)]
    assert [[hit.distance for hit in answer.hits] for answer in answers] == [[], [0]]


def test_nearest_gives_the_gap_and_the_point_on_the_other_shape():
    level = level_of(ball("hero", (0, 0)), box("wall", (4, 5), (-1, 1)), ball("far", (0, 30)))
    [hit] = level.query({"type": "nearest", "actor": "hero"}).hits
    assert (hit.actor, hit.distance, hit.point, hit.normal) == ("wall", 3, (4, 0), (-1, 0))
    assert hits(level, type="nearest", actor="hero", max_distance=2.9) == []
    assert hits(level, type="nearest", actor="hero", ignore=["wall"]) == ["far"]


@pytest.mark.parametrize("static", [False, True])
def test_the_best_of_many_hits_are_those_of_brute_force(static):
    rng = np.random.default_rng(1)
    centres = rng.uniform(0, 40, (600, 2))
    level = level_of(*[ball(str(index), centre.tolist(), static=static) for index, centre in enumerate(centres)])
    for point in rng.uniform(-10, 50, (60, 2)):
        gaps, limit = np.maximum(np.hypot(*(centres - point).T) - 1, 0), int(rng.integers(1, 30))
        expected = np.argsort(gaps, kind="stable")[:limit].astype(str).tolist()
        assert hits(level, type="nearest", shape={"type": "point"}, position=point.tolist(), limit=limit) == expected


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        (update("orc", data=1), "touching", "overlap by 0.5"),
        (update("orc", position=[5, 0]), "separated", "3 apart"),
        (update("orc", enabled=False), "disabled", '"orc"'),
        (update("orc", static=True), "static", "static"),
        (update("orc", ignore=["hero"]), "ignored", '"orc" has "hero"'),
        (SetProfiles(profiles={"Monster": {"collides_with": []}}), "filtered", '"Monster" lacks "Player"'),
        (SetProfiles(profiles={"Player": {"enabled": False}}), "disabled", 'profile "Player"'),
    ],
)
def test_explain_says_why(command, code, words):
    level = level_of(ball("hero", (0, 0), channel="Player", static=True), ball("orc", (1.5, 0), channel="Monster"))
    level.apply(command)
    [pair] = level.query({"type": "explain", "a": "hero", "b": "orc"}).pairs
    assert (pair.code, pair.touching) == (code, len(level.step().events) == 1)
    assert words in pair.reason


def test_more_hits_than_the_limit_allows_are_refused():
    level = level_of(*[ball(str(number), (0, 0)) for number in range(5)], limits=LevelLimits(max_hits=3))
    assert len(hits(level, type="overlap", actor="0", limit=3)) == 3
    with pytest.raises(HitpointError, match="max_hits"):
        level.query({"type": "overlap", "actor": "0"})


@pytest.mark.parametrize(
    ("origin", "direction", "reach", "field"),
    [
        ([math.nan, 0], [1, 0], 1, "origins[1]"),
        ([1e10, 0], [1, 0], 1, "origins[1]"),
        ([0, 0], [0, 0], 1, "directions[1]"),
        ([0, 0], [math.inf, 0], 1, "directions[1]"),
        ([0, 0], [1, 0], -1, "max_distances[1]"),
        ([0, 0], [1, 0], math.nan, "max_distances[1]"),
    ],
)
def test_a_bad_ray_among_many_is_refused_by_its_row(origin, direction, reach, field):
    with pytest.raises(HitpointError) as refusal:
        Level(2).raycast_many([[0, 0], origin], [[1, 0], direction], [1, reach])
    assert refusal.value.errors[0].field == field


@pytest.mark.parametrize("size", [1e-300, 1e300])
def test_a_direction_may_have_any_length(size):
    assert level_of(ball("rock", (5, 0))).raycast_many([[0, 0]], [[size, 0]])["distance"].tolist() == [4]


@pytest.mark.parametrize(
    ("shape", "reach"), [({"type": "box", "size": [2, 2]}, 1), (CIRCLE, 1), ({"type": "point"}, 0)]
)
def test_a_sweep_along_a_floor_of_many_boxes_hits_only_the_wall_at_its_end(shape, reach):
    level = level_of(*(box(f"floor-{n}", (n, n + 1), (-1, 0)) for n in range(10)), box("wall", (9, 10), (-1, 5)))
    along = {"type": "sweep", "shape": shape, "position": [1.5, reach], "limit": 20}
    assert not level.query(along | {"motion": [6, 0]})
    [hit] = level.query(along | {"motion": [7.5 - reach, 0]})
    assert (hit.actor, hit.distance, hit.normal) == ("wall", pytest.approx(7.5 - reach), (-1, 0))


def test_explain_sorts_all_pairs_before_it_cuts_them():
    level, dot = Level(2), {"type": "circle", "radius": 1}
    colliders = [{"name": str(number), "shape": dot, "offset": [1228 - number, 0]} for number in range(1225)]
    level.spawn([ball("ball", (0, 0)), {"id": "snake", "position": [0, 0], "colliders": colliders}])
    result = level.query({"type": "explain", "a": "ball", "b": "snake"})
    assert (result.pairs[0].gap, len(result.pairs), result.truncated) == (2, 1000, True)


def test_explain_says_when_one_actor_blocks_the_other():
    level = Level(2, {"Hero": {"blocked_by": ["Wall"]}, "Wall": {}})
    level.spawn([ball("hero", (0, 0), channel="Hero"), ball("rock", (5, 0), channel="Wall")])
    assert '"rock" blocks "hero"' in level.query({"type": "explain", "a": "hero", "b": "rock"}).pairs[0].reason
