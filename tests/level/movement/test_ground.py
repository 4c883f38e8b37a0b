"""What a character can climb, and whether it stays on the ground, depend on neither its speed nor its headroom."""

import math
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from hitpoint_server import Level
from hitpoint_server.maps import import_map
from tests.level.movement.platformer import Game, Variant, in_every_variant
from tests.level.movement.stage import SKIN, ask, hero, move, stage, update, wall

ARENA = Path(__file__).parents[4] / "shared/maps/mesh/godot-demo-projects/3d/global_illumination/zdm2.glb"


def _tangent(degrees):
    return math.tan(math.radians(degrees))


@in_every_variant
def test_a_sill_under_a_lintel_is_walked_over(variant):
    for sill, lintel in ((0.02, 2.0), (0.25, 2.06)):
        game = Game(variant)
        game.block("sill", (1, 1.2), (0, sill))
        game.block("lintel", (1, 1.2), (lintel, 4))
        game.spawn()
        game.run(1, 3)
        assert (game.x, game.feet) == approx((3, 0), abs=game.near), sill


@in_every_variant
def test_a_kerb_whose_face_leans_is_climbed_at_any_speed(variant):
    for lean, height, speed in ((10, 0.15, 1.5), (10, 0.15, 0.5), (40, 0.3, 1), (1, 0.15, 10), (-10, 0.15, 1.5)):
        game = Game(variant)
        game.prism("kerb", [(0.5, 0), (20, 0), (20, height), (0.5 + height * _tangent(lean), height)])
        game.spawn()
        seconds = max(1.5 / speed, 0.2)
        assert game.stays_grounded(seconds, speed), (lean, speed)
        assert (game.x, game.feet) == approx((seconds * speed, height), abs=game.near), (lean, speed)


@in_every_variant
def test_a_leaning_face_that_is_higher_than_a_step_is_a_wall(variant):
    for lean, speed in ((10, 1), (40, 1), (40, 10)):
        game = Game(variant)
        game.prism("kerb", [(0.5, 0), (20, 0), (20, 0.32), (0.5 + 0.32 * _tangent(lean), 0.32)])
        game.spawn()
        assert max(game.feet for _ in game.play(0.6, speed)) <= game.near, (lean, speed)


@in_every_variant
def test_what_it_can_walk_up_it_can_run_up(variant):
    for speed in (5, 10, 20):
        game = Game(variant)
        game.prism("ramp", [(1, 0), (11, 0), (11, 8.2), (1, 0.2)])
        game.spawn()
        assert game.stays_grounded(5 / speed, speed), speed
        assert game.x == approx(5, abs=game.near), speed
        assert game.feet >= 0.2 + 0.8 * 4


@in_every_variant
def test_with_no_step_height_it_stays_on_a_hill(variant):
    for degrees, speed, rate in ((20, 6, 30), (44, 3, variant.rate), (30, 30, variant.rate)):
        game = Game(variant._replace(rate=rate))
        game.prism("hill", [(1, 0), (5, 0), (3, 2 * _tangent(degrees))])
        game.spawn(step_height=0)
        assert game.stays_grounded(6 / speed, speed), degrees
        assert (game.x, game.feet) == approx((6, 0), abs=game.near), degrees


@in_every_variant
def test_snap_distance_says_how_far_it_follows_the_ground_down(variant):
    for snap_distance, height, follows in ((None, 0.3, True), (None, 0.5, False), (0.6, 0.5, True), (0, 0.3, False)):
        game = Game(variant)
        game.block("ledge", (-1, 0.5), (0, height))
        game.spawn(feet=height, snap_distance=snap_distance)
        assert game.stays_grounded(0.5, 4) == follows, (snap_distance, height)


@in_every_variant
def test_a_character_at_rest_between_steep_slopes_is_grounded(variant):
    game = Game(variant, floor=False)
    game.prism("left", [(-3, 0), (0, 0), (-3, 3 * _tangent(60))])
    game.prism("right", [(0, 0), (3, 0), (3, 3 * _tangent(60))])
    game.spawn(x=0.2, feet=1.5)
    game.run(1)
    rest = game.hero.position
    assert game.stays_grounded(0.2)
    assert game.hero.position == rest
    assert game.hero.ground.normal == approx(np.sign(game.vector(0, 1)), abs=1e-6)


def test_ground_names_what_it_stands_on_wherever_grounded_is():
    game = Game(Variant(2, "box", "polygon"))
    game.prism("ramp", [(1, 0), (5, 0), (5, 3)])
    game.spawn()
    on_ramp = {"actor": "ramp", "collider": "body", "normal": approx([-0.6, 0.8])}
    assert ask(game.level, "slide", actor="hero", motion=(2, 0))["ground"] == on_ramp
    assert move(game.level, "hero", by=(2, 0))["ground"] == on_ramp
    assert game.hero.ground.to_json() == on_ramp
    move(game.level, "hero", by=(0, 1))
    assert (game.hero.grounded, game.hero.ground) == (False, None)


@pytest.mark.parametrize("change", [None, {"enabled": False}, {"position": (0, -9)}])
def test_ground_that_is_taken_away_is_no_longer_stood_on(change):
    level = stage(wall("floor", (-9, 9), (-1, 0)), hero((0, 0.5), character={}))
    assert level.actor("hero").ground.actor == "floor"
    level.despawn("floor") if change is None else update(level, "floor", **change)
    level.step()
    assert (level.actor("hero").grounded, level.actor("hero").ground) == (False, None)


@pytest.mark.skipif(not ARENA.exists(), reason="the public map zdm2.glb is not under ../shared/maps")
def test_one_move_rises_by_at_most_a_step_and_a_slope():
    level = Level.from_spec(import_map(ARENA).spec)
    start = np.array([-6.115965916501021, -2.6331012865686505, 14.310716606140142])
    motion = (-0.047066996351629364, -0.005555555555555555, -0.08823093479293818)
    body = {"shape": {"type": "cylinder", "radius": 0.4, "height": 1.8}, "character": {"step_height": 0.4}}
    end = ask(level, "slide", position=start.tolist(), motion=motion, **body)["position"]
    assert end[1] - start[1] <= 0.4 + 0.1 + 2 * SKIN
