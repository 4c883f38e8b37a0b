"""`set_cells`: an edited level is the level that would have been built from the result."""

import tracemalloc

import numpy as np
import pytest

from hitpoint_protocol.errors import HitpointError
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from tests.level.making import ball, box
from tests.level.parts.scenes import FLOOR, SQUARE, heightfield, level_with, map_of, part, parts_met, ray, tiles


class Dig:
    """A seeded map with balls lying on it, a copy of its table, and questions to ask."""

    def __init__(self, dimensions, seed):
        self.random = random = np.random.default_rng(seed)
        self.dimensions, (rows, columns) = dimensions, [(49, 33), (17, 70), (64, 32)][seed % 3]
        self.table = self.values(rows * columns).reshape(rows, columns)
        spread = [columns, rows] if dimensions == 2 else [columns, 2, rows]
        self.balls = [ball(f"ball {it}", (random.random(dimensions) * spread).tolist(), 0.8) for it in range(25)]
        self.queries = []
        for _ in range(8):
            at, way = (random.random(dimensions) * spread).tolist(), random.normal(0, 6, dimensions).tolist()
            subject = {"shape": {"type": "box", "size": random.uniform(0.2, 4, dimensions).tolist()}, "position": at}
            self.queries += [
                {"type": "raycast", "origin": at, "direction": way},
                {"type": "overlap", **subject},
                {"type": "overlap", "parts": True, **subject},
                {"type": "nearest", **subject},
                {"type": "sweep", "motion": way, **subject},
                {"type": "slide", "motion": way, "character": {}, **subject},
            ]

    def values(self, count):
        if self.dimensions == 3:
            return self.random.uniform(-1, 3, count)
        return self.random.integers(1, 300, count) * (self.random.random(count) < self.random.choice([0, 0.4, 1]))

    def afresh(self):
        return level_with(map_of((tiles if self.dimensions == 2 else heightfield)(self.table.copy())), *self.balls)

    def edit(self):
        """A rectangle, which is often at the edge of the map or of a chunk."""
        ends = [np.sort(self.random.choice([0, 15, 16, 17, 31, 32, *self.random.integers(0, 70, 4)], 2)) for _ in "yx"]
        places = np.argwhere(np.ones_like(self.table))
        places = places[((places >= np.transpose(ends)[0]) & (places <= np.transpose(ends)[1])).all(axis=1)]
        self.table[tuple(places.T)] = values = self.values(len(places))
        return np.column_stack([places[:, ::-1], values])

    def answers(self, level, **when):
        return [level.query(query | {"groups": ["Wall"]} | when).to_json() | {"tick": 0} for query in self.queries]


def contacts_of(level):
    return [event | {"type": None} for event in sorted(level.contacts().describe(), key=lambda it: it["b"]["actor"])]


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(it, marks=pytest.mark.long) for it in range(3, 90))])
@pytest.mark.parametrize("dimensions", [2, 3])
def test_an_edited_level_equals_one_built_afresh_and_rewinds_to_what_it_was(dimensions, seed):
    dig = Dig(dimensions, seed)
    level, answers = dig.afresh(), {}
    for _ in range(8):
        for _ in range(dig.random.integers(1, 4)):
            level.set_cells("map", dig.edit())
        fresh = dig.afresh()
        expected = dig.answers(fresh)
        assert dig.answers(level) == expected
        answers[level.step().number] = expected
        fresh.step()
        assert contacts_of(level) == contacts_of(fresh)
        assert level.export() == fresh.export()
    assert any(answer["hits"] for answer in expected) or not dig.table.any()
    for tick, expected in answers.items():
        assert dig.answers(level, at_tick=tick) == expected


@pytest.mark.parametrize("shape", [{"type": "box", "size": [0.8, 1]}, {"type": "circle", "radius": 0.5}])
def test_a_floor_and_a_wall_that_are_built_cell_by_cell_have_no_seams(shape):
    mover = {"id": "ann", "position": [2, 1.501], "colliders": [{"channel": "Player", "shape": shape}]}
    level = level_with(map_of(tiles(np.zeros((50, 50), int))), mover)
    for along in np.random.default_rng(0).permutation(50).tolist():
        level.set_cells("map", [[along, 0, 1 + along], [49, along, 1]])
    for _ in range(200):
        level.move("ann", by=[0.25, -0.1])
    x, y = level.actor("ann").position
    assert (x, y) == pytest.approx((49 - shape.get("radius", 0.4), 1.5), abs=0.002)
    for _ in range(160):
        level.move("ann", by=[0.1, 0.25])
    assert level.actor("ann").position == pytest.approx((x, y + 40), abs=0.002)


def test_contacts_go_on_and_only_those_at_the_edit_change():
    level = level_with(map_of(tiles(FLOOR)), ball("near", [3.5, 1], 0.1), ball("far", [30.5, 1], 0.1))
    first = level.step()
    level.set_cells("map", [[3, 0, 9]])
    second = level.step()
    assert sorted(parts_met(second)) == [("stay", (3, 0), 9), ("stay", (30, 0), 130)]
    assert len({*first.events["label_a"].tolist()} & {*second.events["label_a"].tolist()}) == 1
    level.set_cells("map", [[3, 0, 0]])
    assert parts_met(level.step()) == [("exit", (3, 0), 9), ("stay", (30, 0), 130)]
    level.set_cells("map", [[3, 0, 2]])
    assert parts_met(level.step()) == [("enter", (3, 0), 2), ("stay", (30, 0), 130)]


def test_a_character_falls_into_a_hole_and_is_pushed_out_when_it_is_filled():
    walker = box("ann", (2.1, 2.9), (2.001, 3), channel="Player", controller={"speed": 6, "gravity": 20})
    level = level_with(map_of(tiles(FLOOR * 2)), walker)
    for value, height, cell in ((0, 1.5, (2, 0)), (5, 2.5, (2, 1))):
        level.set_cells("map", [[2, 1, value]])
        for _ in range(60):
            level.step()
        assert level.actor("ann").position == pytest.approx((2.5, height), abs=0.01)
        assert level.actor("ann").ground.cell == cell


def test_a_height_is_a_corner_of_four_cells_and_values_stay():
    level = level_with(map_of(heightfield(np.zeros((40, 40)), values=np.arange(39 * 39))))
    level.set_cells("map", [[16, 32, 99], [16, 32, 4]])
    for x, z, distance in ((15.5, 32, 8), (16.5, 32, 8), (16, 31.5, 8), (16, 32.5, 8), (17, 32, 10)):
        assert ray(level, [x, 10, z], [0, -1, 0])[0].distance == pytest.approx(distance)
    assert part(ray(level, [15.9, 10, 31.9], [0, -1, 0])[0]) == ((15, 31), 31 * 39 + 15)


def test_a_copy_and_its_original_are_dug_apart():
    original = level_with(map_of(tiles(FLOOR)))
    original.set_cells("map", [[1, 0, 0]])
    copy = Level.from_spec({}, original=original)
    original.set_cells("map", [[2, 0, 0]])
    copy.set_cells("map", [[3, 0, 0]])
    found = [[len(ray(level, [x + 0.5, 5], [0, -1])) for x in range(4)] for level in (original, copy)]
    assert found == [[1, 0, 0, 1], [1, 0, 1, 0]]
    copy.spawn(ball("rock", [5.5, 1], 0.1))
    assert parts_met(copy.step()) == [("enter", (5, 0), 105)]


def test_the_collider_can_be_left_out_unless_several_have_cells():
    actor = map_of(tiles([[1]]))
    actor["colliders"] = [{"name": "lamp", "shape": {"type": "point"}}, {"name": "rock", "shape": tiles([[1]])}]
    level = level_with(actor)
    level.set_cells("map", [[0, 0, 2]])
    assert level.collider("map", "rock").shape.rows == [[2]]
    level.spawn(actor | {"id": "two", "colliders": [{"name": name, "shape": tiles([[1]])} for name in "ab"]})
    with pytest.raises(HitpointError, match="collider: the actor has 2 colliders with cells"):
        level.set_cells("two", [[0, 0, 2]])


@pytest.mark.parametrize(
    ("shape", "fields", "words"),
    [
        (tiles(FLOOR), {"cells": [[0, 0, 0], [40, 0, 1]]}, r"cells\[1\]: \[40, 0\] is outside the grid"),
        (tiles(FLOOR), {"cells": [[0, 0, 0], [0, -1, 1]]}, r"cells\[1\]: \[0, -1\] is outside the grid"),
        (tiles(FLOOR), {"cells": [[0, 0, 0], [1, 0, 0.5]]}, r"cells\[1\]\[2\]: a tile is a whole number"),
        (tiles(FLOOR), {"cells": [[0, 0, 0], [1, 0, 1e30]]}, r"cells\[1\]\[2\]: a tile is a whole number"),
        (tiles(FLOOR), {"cells": [[0.5, 0, 0]]}, r"cells\[0\]\[0\]"),
        (tiles(FLOOR), {"cells": [[0, 0]]}, r"cells\[0\]"),
        (tiles(FLOOR), {"cells": [[0, 0, 0]], "collider": "hat"}, 'no collider "hat"'),
        (heightfield([[0, 0]] * 2), {"cells": [[0, 0, 1], [2, 0, 1]]}, r"cells\[1\]: \[2, 0\] is outside the grid"),
        (heightfield([[0, 0]] * 2), {"cells": [[0, 0, 1], [1, 1, 1e10]]}, r"cells\[1\]\[2\]: .*max_coordinate"),
        (heightfield([[0, 0]] * 2), {"cells": [[0, 0, 1], [1, 1, 1e8]]}, "cells: .*max_size"),
        (heightfield([[0, 0]] * 2), {"cells": [[1, 1, float("nan")]]}, r"cells\[0\]\[2\]"),
        (SQUARE, {"cells": [[0, 0, 1]]}, 'collider: .* is a "mesh"'),
        ({"type": "sphere", "radius": 1}, {"cells": [[0, 0, 1]]}, 'collider: .* is a "sphere"'),
    ],
)
def test_a_bad_edit_is_refused_by_name_and_changes_nothing(shape, fields, words):
    level = level_with(map_of(shape))
    before = level.export()
    with pytest.raises(HitpointError, match=words):
        level.set_cells("map", **fields)
    assert level.export() == before


@pytest.mark.parametrize("size", [(1, 40_000), (40_000, 1), (700, 300)])
def test_a_map_of_any_outline_is_dug_at_its_far_corner(size):
    level = level_with(map_of(tiles(np.ones(size, np.uint8))), limits=LevelLimits(max_shape_parts=300_000))
    level.set_cells("map", [[size[1] - 1, size[0] - 1, 7]])
    assert part(ray(level, [size[1] - 0.5, size[0] + 5], [0, -1])[0]) == ((size[1] - 1, size[0] - 1), 7)


@pytest.mark.parametrize("make", [lambda noise: tiles(noise < 0.5), heightfield], ids=["tiles", "heightfield"])
def test_history_keeps_what_an_edit_replaced_and_then_lets_it_go(make):
    level = level_with(map_of(make(np.random.default_rng(0).random((200, 200)))), history_seconds=0.5)

    def memory_after(edits):
        for _ in range(edits):
            level.set_cells("map", [[16, 16, level.step().number % 2]])
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        start, kept, full, later = memory_after(2), memory_after(20), memory_after(20), memory_after(40)
    finally:
        tracemalloc.stop()
    assert (kept - start) / 20 < 64 * 1024
    assert later - full < 64 * 1024
