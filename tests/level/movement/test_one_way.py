"""A one-way collider blocks only a mover that comes from its side and started clear of it."""

import math

import pytest
from pytest import approx

from hitpoint_protocol.errors import InvalidInput
from hitpoint_server import Level
from tests.level.movement.platformer import Game, Variant, in_every_variant
from tests.level.movement.stage import SKIN, ask, hero, move, news, place_of, stage, wall

UP = (0, 1)


def _ledge(one_way=UP, **fields):
    ledge = wall("ledge", (-2, 2), (1.9, 2)) | fields
    ledge["colliders"][0]["one_way"] = one_way
    return ledge


def _set(level, **fields):
    level.apply({"op": "update", "actor": "ledge", "collider": "body", "set": fields})


@in_every_variant
def test_a_character_jumps_up_through_a_ledge_and_drops_down_through_it(variant):
    game = Game(variant)
    game.block("ledge", (-2, 2), (1.99, 2), one_way=UP)
    game.spawn()
    game.jump(10)
    assert max(game.feet for _ in game.play(1)) == approx(2.5, abs=0.01)
    assert (game.feet, game.hero.ground.actor) == (approx(2, abs=game.near), "ledge")
    assert game.stays_grounded(0.2, 3)
    game.run(0.6, drop=True)
    assert (game.x, game.feet, game.hero.ground.actor) == (approx(0.6), approx(0, abs=game.near), "floor")
    game.run(0.1, drop=True)
    assert game.feet == approx(0, abs=game.near)


@in_every_variant
def test_a_jump_that_falls_short_falls_back_and_a_ledge_is_walked_through(variant):
    game = Game(variant)
    game.block("ledge", (-2, 2), (0.99, 1), one_way=UP)
    game.block("low", (3, 4), (0.19, 0.2), one_way=UP)
    game.spawn(step_height=0)
    game.jump(6)
    game.run(0.7)
    assert max(game.feet for _ in game.play(0.5, 10)) <= game.near
    assert game.x == approx(5)


@in_every_variant
def test_a_one_way_lift_picks_up_only_those_above_it(variant):
    for start, feet in ((-0.1, 1.9), (0.5, 0)):
        game = Game(variant)
        game.block("lift", (-1, 1), (start - 0.01, start), one_way=UP)
        game.spawn()
        game.run(0.5, lift=(0, 4))
        assert (game.feet, game.crushes()) == (approx(feet, abs=game.near), [])


@pytest.mark.parametrize("body", ["box", "capsule"])
def test_each_row_of_tiles_is_a_ledge_of_its_own(body):
    game = Game(Variant(2, body, "box"))
    rows = [[number % 4 == 3] * 20 for number in range(12)]
    game.add(
        "tiles",
        {"type": "tiles", "cell_size": [0.5, 0.25], "rows": [list(map(int, row)) for row in rows]},
        (-5, 0),
        one_way=UP,
    )
    game.spawn()
    game.jump(9.5)
    game.run(1)
    for feet in (2, 1, 0):
        assert game.stays_grounded(0.2, 3)
        assert game.feet == approx(feet, abs=game.near)
        game.run(0.5, drop=True)


def test_the_direction_turns_with_the_collider():
    level = stage(_ledge(rotation=math.pi / 2), hero((5, 2)))
    assert move(level, "hero", by=(-10, 0)) is None
    assert move(level, "hero", by=(10, 0))["position"] == approx([-0.55 - SKIN, 2])


def test_a_drop_that_asks_to_go_down_goes_exactly_where_it_asks():
    level = stage(_ledge(), hero((0, 2.5)))
    assert move(level, "hero", by=(0, -0.25))["reason"] == "blocked"
    assert move(level, "hero", by=(0, -0.25), drop=True) is None
    assert place_of(level, "hero") == (0, 2.25)


def test_events_and_queries_see_it_from_both_sides_and_nothing_is_pushed_out_of_it():
    level = stage(_ledge())
    level.spawn([hero((0, 1.6))])
    assert news(level.step()) == [("enter", "hero", "ledge")]
    assert place_of(level, "hero") == (0, 1.6)
    assert ask(level, "raycast", origin=(1, 0), direction=UP)["hits"][0]["distance"] == approx(1.9)


def test_it_is_edited_copied_exported_and_rewound():
    level = stage(_ledge((0, 3)), hero((0, 0)))
    _set(level, data="kept")
    for twin in (level, Level.from_spec({}, original=level), Level.from_spec(level.export())):
        assert twin.collider("ledge", "body").one_way == (0, 3)
        assert not ask(twin, "slide", actor="hero", motion=(0, 5))["hit"]
    _set(level, one_way=None)
    level.step()
    assert level.collider("ledge", "body").one_way is None
    assert [ask(level, "slide", actor="hero", motion=(0, 5), at_tick=tick)["hit"] for tick in (1, 2)] == [False, True]


@pytest.mark.parametrize("direction", [(0, 0), (0, 1, 0)])
def test_a_direction_that_is_zero_or_of_the_wrong_size_is_refused_by_name(direction):
    with pytest.raises(InvalidInput, match=r"colliders\[0\]\.one_way"):
        stage(_ledge(direction))
