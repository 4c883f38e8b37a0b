"""Hits, events and ground say which cell or triangle they are on."""

import math

import numpy as np
import pytest
import shapely

from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from tests.level.making import ball, box, update
from tests.level.parts.scenes import FLOOR, SQUARE, heightfield, level_with, map_of, part, parts_met, plain, ray, tiles

MAPS = {
    "tiles": (tiles(FLOOR), [20.5, 1], ((20, 0), 120)),
    "heightfield": (plain(40, 20), [20.25, 0, 17.5], ((20, 17), 17020)),
    "mesh": (SQUARE, [3, 0, 1], (1, 6)),
}


@pytest.fixture(params=MAPS)
def case(request):
    """A shape, a function that gives points above one place on it, and the part there."""
    shape, (x, y, *z), expected = MAPS[request.param]
    return shape, lambda height: [x, y + height, *z], expected


def test_every_kind_of_query_names_the_part(case):
    shape, above, expected = case
    level, down = level_with(map_of(shape)), [0, -3, 0][: len(above(0))]
    subject = {"shape": ball("", above(0), 0.1)["colliders"][0]["shape"]}
    for query in (
        {"type": "raycast", "origin": above(2), "direction": down},
        {"type": "sweep", "position": above(2), "motion": down, **subject},
        {"type": "slide", "position": above(2), "motion": down, **subject},
        {"type": "nearest", "position": above(2), **subject},
        {"type": "overlap", "position": above(0.05), **subject},
    ):
        assert [part(hit) for hit in level.query(query).hits] == [expected], query
    slid = level.query({"type": "slide", "position": above(2), "motion": down, "character": {}, **subject})
    assert part(slid.ground) == expected


def test_a_blocked_move_and_the_ground_name_the_part(case):
    shape, above, expected = case
    level = level_with(map_of(shape), ball("ann", above(2), 0.1, "Player", character={}))
    correction = level.move("ann", above(-0.5))["correction"]
    assert (part(correction["hits"][0]), part(correction["ground"])) == (expected, expected)
    assert part(level.actor("ann").ground) == expected


def test_a_correction_names_the_part_as_it_was_even_if_it_is_read_later():
    level = level_with(map_of(tiles(FLOOR)), ball("ann", [20.5, 3], 0.1, "Player", character={}), history_seconds=0)
    level.move_many([level.handle_of("ann")], [[20.5, 0]])
    tick = level.step()
    level.despawn("map")
    for _ in range(9):
        level.step()
    assert [part(it.message["ground"]) for it in tick.corrections] == [((20, 0), 120)]


def test_a_state_follows_the_ground_from_cell_to_cell():
    walker = box("ann", (2.1, 2.9), (1.001, 3), channel="Player", controller={"speed": 6, "gravity": 20})
    level = level_with(map_of(tiles(FLOOR)), walker)
    for _ in range(200):
        level.input("ann", [1, 0.0])
        [state] = level.step().states
        if state["position"][0] % 1 > 0.01 and state["position"][0] % 1 < 0.99:
            column = math.floor(state["position"][0])
            assert part(state["ground"]) == ((column, 0), 100 + column)
    assert state["position"][0] > 20


def test_a_character_whose_middle_is_past_a_ledge_stands_on_the_ledge():
    """The floor below and the wall ahead are both nearer to the middle of its sole than the ledge is."""
    rows = [[1, 1, 1, 1, 1, 1, 1], [7, 0, 0, 0, 0, 0, 9], [0, 0, 0, 0, 0, 0, 9]]
    level = level_with(map_of(tiles(rows)), box("ann", (0.8, 5.999), (3, 4), channel="Player", character={}))
    assert part(level.move("ann", by=[0, -2])["correction"]["ground"]) == ((0, 1), 7)


def test_a_capsule_on_the_edge_of_a_step_stands_on_its_tread():
    corners = [[x, y, z] for x, y in ((-3, 0), (0, 0), (0, 0.3), (3, 0.3)) for z in (-3, 3)]
    triangles = [[first + at, first + at + 1, first + at + 2] for first in (0, 2, 4) for at in (0, 1)]
    stairs = {"type": "mesh", "vertices": corners, "triangles": triangles, "values": [1, 1, 2, 2, 3, 3]}
    capsule = {"channel": "Player", "shape": {"type": "capsule", "radius": 0.4, "height": 2}}
    level = level_with(map_of(stairs), {"id": "ann", "position": [-0.1, 3, 0], "colliders": [capsule], "character": {}})
    assert level.move("ann", by=[0, -1.73, 0])["correction"]["ground"]["value"] == 3


def test_the_ground_is_under_the_lowest_collider():
    shape = {"type": "circle", "radius": 0.2}
    colliders = [
        {"name": name, "channel": "Player", "shape": shape, "offset": at}
        for name, at in (("head", [3, 1]), ("foot", [0, 0]))
    ]
    level = level_with(
        map_of(tiles(FLOOR)), {"id": "ann", "position": [5.5, 3], "colliders": colliders, "character": {}}
    )
    level.move("ann", by=[0, -5])
    assert part(level.actor("ann").ground) == ((5, 0), 105)


@pytest.mark.parametrize("map_first", [True, False])
def test_an_event_has_the_part_on_the_maps_side_and_an_exit_has_the_last(case, map_first):
    shape, above, expected = case
    actors = [map_of(shape, data="cave"), ball("rock", above(0.05), 0.1)]
    level = level_with(*(actors if map_first else actors[::-1]))
    first = level.step()
    assert parts_met(first) == parts_met(level.contacts()) == [("enter", *expected)]
    [sides] = [{event[side]["actor"]: event[side] for side in "ab"} for event in first.describe()]
    assert (sides["map"]["data"], part(sides["rock"])) == ("cave", (None, None))
    assert parts_met(level.step()) == parts_met(level.step()) == [("stay", *expected)]
    level.despawn("map")
    assert parts_met(level.step()) == [("exit", *expected)]
    for _ in range(70):
        level.step()
    assert parts_met(first) == [("enter", *expected)]


def test_a_stay_follows_the_cell_whichever_side_moves():
    level = level_with(map_of(tiles(FLOOR)), ball("rock", [3.5, 1], 0.1))
    level.step()
    level.move("rock", [17.5, 1])
    assert parts_met(level.step()) == [("stay", (17, 0), 117)]
    level.move("map", by=[-2, 0])
    assert parts_met(level.step()) == [("stay", (19, 0), 119)]
    level.apply(update("map", "body", shape=tiles([[1]])))
    assert parts_met(level.step()) == [("exit", (19, 0), 119)]


def test_a_bullet_names_the_cell_that_it_met_on_a_moving_map():
    """It meets the floor halfway through the tick, when the map has gone 5 of its 10."""
    level = level_with(map_of(tiles(FLOOR)), ball("shot", [20.5, 6.1], 0.1, despawn_on_enter=True))
    level.step()
    level.move("shot", by=[0, -10])
    level.move("map", by=[10, 0])
    assert parts_met(level.step()) == [("enter", (15, 0), 115)]
    assert parts_met(level.step()) == [("exit", (15, 0), 115)]


def test_a_sensor_with_occluders_keeps_its_parts():
    profiles = {"Wall": {"collides_with": ["*"]}, "Screen": {}, "Eye": {"collides_with": ["Wall"], "sensor": True}}
    profiles["Eye"] |= {"occluded_by": ["Screen"], "linger": 0}
    level = Level(2, profiles)
    level.spawn([map_of(tiles([[0, 4]])), ball("eye", [1.5, 3], 2.2, "Eye")])
    assert parts_met(level.step()) + parts_met(level.step()) == [("enter", (1, 0), 4), ("stay", (1, 0), 4)]
    level.spawn(box("screen", (-9, 9), (1.5, 2), channel="Screen"))
    assert ("exit", (1, 0), 4) in [each for _ in range(12) for each in parts_met(level.step())]


def test_a_ray_into_a_corner_names_the_cell_behind_the_face_that_it_met():
    level = level_with(map_of(tiles([[1, 2], [0, 3]])))
    assert part(ray(level, [0.5, 5], [0, -1])[0]) == ((0, 0), 1)
    assert part(ray(level, [-5, 1.5], [1, 0])[0]) == ((1, 1), 3)
    assert part(ray(level, [1.5, 0.5], [1, 0])[0]) == ((1, 0), 2)


@pytest.mark.parametrize("seed", range(3))
def test_rays_at_turned_and_scaled_tiles_name_the_cell_that_they_enter(seed):
    random = np.random.default_rng(seed)
    rows = random.integers(1, 2**40, (37, 50)) * (random.random((37, 50)) < 0.2)
    position, angle, scale = random.uniform(-1e4, 1e4, 2), random.uniform(0, 6), random.uniform(0.1, 9)
    level = level_with(map_of(tiles(rows, (2, 3)), position.tolist(), rotation=angle, scale=scale))
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    origins, directions = random.uniform(0, 100, (500, 2)), random.normal(size=(500, 2))
    hits = level.raycast_many(position + scale * origins @ turn.T, directions @ turn.T, parts=True)
    met = np.isfinite(hits["distance"])
    ends = (
        origins
        + directions / np.hypot(*directions.T)[:, None] * (np.where(met, hits["distance"], 0) / scale + 1e-7)[:, None]
    )
    columns, cell_rows = (ends[met] // (2, 3)).astype(int).T
    assert met.sum() > 300 and (hits["column"][~met] == -1).all()
    assert hits[["column", "row", "value"]][met].tolist() == list(
        zip(columns, cell_rows, rows[cell_rows, columns], strict=True)
    )


def test_rays_at_a_heightfield_and_at_its_mesh_name_the_cell_and_the_triangle_below():
    random = np.random.default_rng(0)
    heights, values = random.uniform(0, 5, (21, 35)), random.integers(-9, 9, 20 * 34)
    vertices = [[2 * column, heights[row, column], 3 * row] for row in range(21) for column in range(35)]
    firsts = [35 * row + column for row in range(20) for column in range(34)]
    triangles = [each for at in firsts for each in ([at, at + 36, at + 1], [at, at + 36, at + 35])]
    places = random.uniform(0, 1, (400, 2)) * (34, 20)
    origins, down = np.insert(places * (2, 3), 1, 9, axis=1), np.tile([0.0, -1, 0], (400, 1))
    columns, rows = places.astype(int).T
    field = level_with(map_of(heightfield(heights, (2, 3), values=values))).raycast_many(origins, down, parts=True)
    assert field[["column", "row", "value"]].tolist() == list(
        zip(columns, rows, values[34 * rows + columns], strict=True)
    )
    mesh = level_with(map_of({"type": "mesh", "vertices": vertices, "triangles": triangles}))
    expected = 2 * (34 * rows + columns) + (places[:, 0] % 1 < places[:, 1] % 1)
    assert [part(ray(mesh, origin.tolist(), [0, -1, 0])[0]) for origin in origins] == [(it, None) for it in expected]


def test_a_rewound_hit_names_the_cell_that_was_there():
    level = level_with(map_of(tiles(FLOOR)))
    level.step()
    level.move("map", by=[10, 0])
    level.step()
    assert [part(ray(level, [20.5, 5], [0, -1], at_tick=tick)[0])[1] for tick in (1, 1.5, 2)] == [120, 115, 110]


@pytest.mark.parametrize("seed", range(3))
def test_an_overlap_with_parts_lists_the_cells_that_shapely_finds(seed):
    random = np.random.default_rng(seed)
    rows = random.integers(1, 9, (40, 40)) * (random.random((40, 40)) < 0.7)
    level, corners = level_with(map_of(tiles(rows)), ball("rock", [20, 20])), random.uniform(-12, 12, (3, 2))
    query = {"type": "overlap", "shape": {"type": "polygon", "points": corners}, "position": [20, 20], "parts": True}
    hits, outline = level.query(query).hits, shapely.Polygon(corners + 20)
    solid = [(column, row) for row, column in np.argwhere(rows).tolist()]
    expected = [(it, rows[it[::-1]]) for it in solid if outline.intersects(shapely.box(*it, it[0] + 1, it[1] + 1))]
    assert sorted(part(hit) for hit in hits if hit.actor == "map") == sorted(expected)
    assert [hit.actor for hit in hits].count("rock") == (outline.distance(shapely.Point(20, 20)) <= 1)
    assert [hit.depth for hit in hits] == sorted((hit.depth for hit in hits), reverse=True)
    limited = level.query(query | {"limit": 3})
    assert (limited.hits, limited.truncated) == (hits[:3], True)


def test_an_overlap_with_parts_has_each_cell_and_triangle_once():
    two = [{"name": name, "shape": {"type": "sphere", "radius": 0.3}} for name in "ab"]
    level = level_with(map_of(plain(40, 20)), {"id": "ann", "position": [16, 0.1, 16], "colliders": two})
    hits = level.query({"type": "overlap", "actor": "ann", "parts": True}).hits
    assert sorted(hit.value for hit in hits) == [15015, 15016, 16015, 16016]
    assert [hit.depth for hit in hits] == pytest.approx([0.2] * 4)
    level.apply(update("map", "body", shape=SQUARE))
    level.move("ann", [2, 0.1, 2])
    assert sorted(map(part, level.query({"type": "overlap", "actor": "ann", "parts": True}).hits)) == [(1, 6), (2, 7)]


@pytest.mark.parametrize("limit", ["max_hits", "max_part_tests"])
def test_an_overlap_with_too_many_parts_is_refused(limit):
    level = level_with(map_of(tiles(np.ones((30, 30), int))), limits=LevelLimits(**{limit: 500}))
    with pytest.raises(InvalidInput, match=limit):
        level.query({"type": "overlap", "shape": {"type": "circle", "radius": 99}, "position": [0, 0], "parts": True})


@pytest.mark.parametrize(
    "shape", [SQUARE, heightfield([[0, 1, 2]] * 2, values=[[3, 4]]), heightfield([[0, 1, 2]] * 2, values=[3, 4])]
)
def test_values_read_back_as_they_were_given(shape):
    assert level_with(map_of(shape)).export()["actors"][0]["colliders"][0]["shape"]["values"] == shape["values"]


@pytest.mark.parametrize(
    "shape",
    [
        SQUARE | {"values": [1, 2]},
        SQUARE | {"values": []},
        SQUARE | {"values": [[1], [2], [3]]},
        SQUARE | {"values": [1, 2, 0.5]},
        heightfield([[0, 1, 2]] * 2, values=[1] * 6),
        heightfield([[0, 1, 2]] * 2, values=[[1], [2]]),
    ],
)
def test_values_that_dont_fit_are_refused_by_name(shape):
    with pytest.raises(InvalidInput) as refusal:
        level_with(map_of(shape))
    assert refusal.value.errors[0].field.startswith("[0].colliders[0].shape.values")
