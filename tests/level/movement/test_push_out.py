"""An actor that is placed in a blocker comes out of it, and one that turns or grows beside a blocker shifts clear."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol.errors import Conflict
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server import Level
from hitpoint_server.level.edits import PutCollider
from tests.geometry.slides.figures import sheet
from tests.level.movement.platformer import WIDTH, Game, Variant, in_every_variant
from tests.level.movement.stage import SKIN, actor, ask, ball, box, hero, messages, move, place_of, stage, update, wall

CROWD = {"Wall": {}, "Hero": {"blocked_by": ["Wall", "Hero"]}}


def _on_a_heightfield(variant, slope=0.0):
    game = Game(variant._replace(dimensions=3), floor=False)
    heights = [[slope * x * game.scale for x in range(-10, 11)]] * 21
    field = {"type": "heightfield", "cell_size": [game.scale] * 2, "heights": heights}
    # Where y is down, the field is turned over so that its solid side is still the lower one.
    is_over = game.vector(0, 1)[1] < 0
    game.add("terrain", field, (-10, 0, 10 if is_over else -10), rotation=(1, 0, 0, 0) if is_over else None)
    return game


def _path(level, ticks):
    places = [place_of(level, "hero")]
    for _ in range(ticks):
        level.step()
        places.append(place_of(level, "hero"))
    return np.array(places)


@in_every_variant
def test_a_character_that_is_knee_deep_in_a_heightfield_comes_up_and_walks(variant):
    game = _on_a_heightfield(variant)
    game.spawn(feet=-0.31)
    assert min(game.feet for _ in game.play(2, 3, sideways=1.2)) >= -0.31
    assert (game.feet, game.hero.grounded) == (approx(0, abs=game.near), True)
    assert game.x == approx(6, abs=3 / variant.rate + game.near)


@in_every_variant
def test_a_heightfield_is_solid_below(variant):
    for feet in (-0.9, -1.5, -5):
        game = _on_a_heightfield(variant)
        game.spawn(x=0.4, feet=feet)
        heights = [feet, *(game.feet for _ in game.play(0.6))]
        assert -game.near <= np.diff(heights).min() <= np.diff(heights).max() <= WIDTH + game.near, feet
        assert (game.feet, game.x, game.hero.grounded) == (approx(0, abs=game.near), approx(0.4, abs=game.near), True)


@in_every_variant
def test_a_character_that_spawns_in_a_floor_and_a_wall_comes_out_of_both(variant):
    game = Game(variant)
    game.block("wall", (0.2, 3), (0, 5))
    game.spawn(feet=-0.2)
    game.run(0.1)
    assert (game.x, game.feet) == approx((-0.1, 0), abs=0.01)
    assert "pushed" in game.reasons()


def test_the_way_out_of_a_sloping_heightfield_is_along_its_normal():
    game = _on_a_heightfield(Variant(3, "box", "mesh"), slope=0.75)
    game.add("hero", {"type": "sphere", "radius": 0.5}, (0, -2.5, 0), "Hero")
    assert _path(game.level, 4)[-1] == approx([-0.6 * 2.501, -2.5 + 0.8 * 2.501, 0])


def test_it_comes_out_by_the_shortest_way_at_its_own_width_a_tick():
    level = stage(wall("rock", (-9, 2.7), (-9, 9)))
    level.spawn([box("hero", (-0.5, 0.5), (-1, 1), channel="Hero")])
    assert _path(level, 5) == approx(np.array([(x, 0) for x in (0, 1, 2, 3, 3.2 + SKIN, 3.2 + SKIN)]))


def test_the_way_out_crosses_no_other_blocker():
    level = stage(wall("crate", (-2, 0.6), (-9, 9)), wall("pane", (0.7, 0.71), (-9, 9)))
    level.spawn([hero((0, 0))])
    assert _path(level, 4)[-1] == approx([-2.5 - SKIN, 0])


def test_it_comes_out_of_tiles_past_their_seams():
    rows = [[1, 1, 1, 1, 1, 0], [0, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0], [1, 1, 1, 1, 1, 1]]
    level = stage(actor("tiles", {"type": "tiles", "cell_size": [1, 1], "rows": rows}, (0, 0), "Wall"))
    level.spawn([hero((3, 2.6), 0.3)])
    assert _path(level, 4)[-1] == approx([3, 4.3 + SKIN])


@pytest.mark.parametrize(
    "disturb",
    [
        lambda level: move(level, "hero", position=(4.2, 0), teleport=True),
        lambda level: update(level, "hero", position=(4.2, 0)),
        lambda level: move(level, "rock", by=(-4.2, 0), teleport=True),
        lambda level: level.spawn([wall("new", (-0.2, 9), (-9, 9))]),
        lambda level: level.apply(
            {"op": "update", "actor": "rock", "collider": "body", "set": {"shape": {"type": "box", "size": [13.4, 18]}}}
        ),
    ],
)
def test_any_teleport_spawn_or_edit_that_makes_an_overlap_ends_it_in_the_next_tick(disturb):
    level = stage(wall("rock", (4, 9), (-9, 9)), hero((0, 0)))
    disturb(level)
    x = place_of(level, "hero")[0]
    [correction] = messages(level.step().corrections)
    assert (correction["reason"], correction["position"]) == ("pushed", approx([x - 0.7 - SKIN, 0]))


def test_one_that_is_waist_deep_in_a_fine_mesh_falls_no_deeper():
    grid = np.array([[(x, 0, z) for z in np.arange(-2, 2, 0.25)] for x in np.arange(-2, 2, 0.25)])
    level = stage(actor("floor", sheet(grid), (0, 0, 0), "Wall"), dimensions=3)
    level.spawn([box("hero", (-0.3, 0.3), (-0.8, 1), (-0.3, 0.3), channel="Hero")])
    assert move(level, "hero", by=(0, -5, 0))["position"] == approx([0, 0.1, 0])
    assert _path(level, 2)[-1] == approx([0, 0.9 + SKIN, 0])


def test_a_copy_goes_on_pushing_out():
    level = stage(wall("rock", (-9, 2.7), (-9, 9)), hero((0, 0)))
    assert _path(Level.from_spec({}, original=level), 3)[-1] == approx([3.2 + SKIN, 0])


def test_one_with_no_way_out_stays_and_is_crushed_until_there_is_one():
    ranges = [((-1, 1), (0.4, 1)), ((-1, 1), (-1, -0.55)), ((0.6, 1), (-1, 1)), ((-1, -0.6), (-1, 1))]
    level = stage(*(wall(str(number), *each) for number, each in enumerate(ranges)), hero((0, 0)))
    assert messages(level.step().crushed) == [{"actor": "hero", "by": "0"}]
    assert place_of(level, "hero") == (0, 0)
    level.despawn("1")
    assert not level.step().crushed
    assert place_of(level, "hero") == approx((0, -0.1 - SKIN))


@in_every_variant
def test_monsters_that_spawn_on_one_point_part(variant):
    game, names = Game(variant, profiles=CROWD), [f"monster-{number}" for number in range(10)]
    for name in names:
        game.spawn(name=name)
    for _ in range(30):
        for name in names:
            move(game.level, name, by=game.vector(1 / variant.rate, -0.01 * (variant.gravity == "moves")))
        game.level.step()
    for name in names:
        assert game.metres(place_of(game.level, name))[1] == approx(0.9, abs=game.near)
    places = [game.metres(place_of(game.level, name)) for name in names]
    assert min(math.dist(a, b) for a, b in combinations(places, 2)) >= WIDTH


def test_a_pile_that_is_over_the_budget_parts_over_several_ticks():
    level = stage(profiles=CROWD, limits=LevelLimits(max_part_tests=20_000))
    handles = level.spawn([ball(str(number), (0, 0), channel="Hero") for number in range(60)])
    for _ in range(200):
        level.step()
    assert min(math.dist(a, b) for a, b in combinations(level.poses(handles)["position"], 2)) >= 1


def _crouching(variant):
    game = Game(variant)
    game.block("roof", (-2, 2), (0.85, 0.95))
    game.spawn(height=0.8)
    game.run(0.1)
    return game


def _reshape(game, **fields):
    game.level.apply({"op": "update", "actor": "hero", "collider": "body", "set": fields})


@in_every_variant
def test_there_is_no_room_to_stand_up_in_a_duct(variant):
    game = _crouching(variant)
    before = game.hero
    tall = {"shape": game.body(), "channel": "Hero"}
    for change in (
        lambda: _reshape(game, shape=game.body()),
        lambda: _reshape(game, shape=game.body(), offset=game.vector(0, 0.5)),
        lambda: game.level.apply(PutCollider(actor="hero", collider=tall)),
        lambda: game.level.apply(PutCollider(actor="hero", collider=tall | {"name": "head"})),
        lambda: update(game.level, "hero", scale=2),
        lambda: move(game.level, "hero", scale=2),
    ):
        with pytest.raises(Conflict) as refusal:
            change()
        assert (refusal.value.code, game.hero) == ("no_room", before)
    game.jump(10)
    assert max(game.feet for _ in game.play(0.3)) <= 0.05


@in_every_variant
def test_past_the_end_of_a_duct_it_stands_up_on_the_floor(variant):
    game = _crouching(variant)
    game.run(0.5, 5)
    _reshape(game, shape=game.body())
    game.height = 1.8
    assert (game.x, game.feet) == approx((2.5, 0), abs=game.near)


def test_a_collider_is_not_moved_to_where_its_actor_has_no_room():
    mover = hero((0, 0))
    mover["colliders"].append(mover["colliders"][0] | {"name": "shield"})
    level = stage(wall("left", (-9, -1), (-9, 9)), wall("right", (1, 9), (-9, 9)), mover)
    correction = move(level, "hero", collider="shield", offset=(0.8, 0))
    assert (correction["reason"], correction["position"]) == ("pushed", approx([-0.3 - SKIN, 0]))
    with pytest.raises(Conflict, match="no way out"):
        move(level, "hero", collider="shield", offset=(1.2, 0))


def test_an_edit_that_was_accepted_before_a_restart_is_not_refused_after_it():
    game = _crouching(Variant(2, "box", "box"))
    game.level.redo({"op": "update", "actor": "hero", "set": {"scale": 2}})
    assert game.hero.scale == 2


@in_every_variant
def test_a_car_that_steers_away_from_a_wall_leaves_it(variant):
    game, flat = Game(variant), variant.dimensions == 2
    game.add("hero", {"type": "box", "size": np.abs(game.vector(4, 2, 2)).tolist()}, (0, 1), "Hero")
    heights, sign = [1.0], np.sign(game.vector(0, 1)[1])
    for angle in 0.02 * np.arange(1, 31):
        rotation = sign * angle if flat else (0, 0, sign * math.sin(angle / 2), math.cos(angle / 2))
        correction = move(
            game.level, "hero", by=game.vector(0.2 * math.cos(angle), 0.2 * math.sin(angle)), rotation=rotation
        )
        assert "rotation" not in (correction or {})
        heights.append(game.position[1])
        assert heights[-1] >= 2 * math.sin(angle) + math.cos(angle) - 1e-9
    assert max(b - a for a, b in pairwise(heights)) < 0.2
    assert not ask(game.level, "sweep", actor="hero", motion=game.vector(0, -0.3))["hit"]
