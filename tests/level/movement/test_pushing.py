"""Blockers that move push what is in their way, carry what stands on them, and crush what has nowhere to go."""

import math

import numpy as np
import pytest
from pytest import approx

from hitpoint_protocol.commands import Move
from hitpoint_server import Level
from hitpoint_server.level import Origin
from tests.level.movement.platformer import Game, in_every_variant
from tests.level.movement.stage import SKIN, actor, ball, box, hero, messages, move, news, place_of, stage, update, wall

LIFT = box("lift", (-2, 2), (-1, 0), channel="Wall")
RIDER = box("hero", (-0.3, 0.3), (0, 2), channel="Hero", character={})
GATE = box("gate", (1, 1.1), (-9, 9), channel="Wall")


def _reasons(tick):
    return [(correction["actor"], correction["reason"]) for correction in messages(tick.corrections)]


@in_every_variant
def test_a_lift_keeps_its_rider_on_the_way_up_down_and_across(variant):
    game = Game(variant, floor=False)
    game.block("lift", (-1, 1), (-0.2, 0))
    game.spawn()
    for seconds, velocity, end in ((2, (0, 1), (0, 2)), (0.5, (0, -2), (0, 1)), (0.2, (30, -40), (6, -7))):
        assert game.stays_grounded(seconds, lift=velocity)
        assert (game.x, game.feet) == approx(end, abs=game.near)
    assert "carried" in game.reasons()
    assert not game.crushes()


@in_every_variant
def test_a_lift_that_flies_catches_a_jumper_and_sets_it_down_on_the_floor(variant):
    game = Game(variant)
    game.block("lift", (-1, 1), (0.3, 0.5), velocity=game.vector(0, 2))
    game.spawn(feet=0.5)
    game.jump(5)
    game.run(0.5)
    assert (game.feet, game.hero.ground.actor) == (approx(1.5, abs=game.near), "lift")
    update(game.level, "lift", velocity=game.vector(0, -4))
    assert game.stays_grounded(0.5)
    assert (game.feet, game.hero.ground.actor) == (approx(0, abs=game.near), "floor")


@in_every_variant
def test_a_gate_pushes_one_that_leans_on_it(variant):
    game = Game(variant)
    game.block("gate", (0.4, 0.5), (0, 3))
    game.spawn()
    assert game.stays_grounded(2, 3, gate=(-0.3, 0))
    assert (game.x, game.feet) == approx((-0.5, 0), abs=game.near)
    assert "pushed" in game.reasons()
    assert not game.crushes()


@in_every_variant
def test_a_gate_crushes_against_a_wall_on_each_tick_and_never_through_it(variant):
    game = Game(variant)
    game.block("gate", (0.4, 0.5), (0, 3))
    game.block("wall", (-1.05, -1), (0, 3))
    game.spawn()
    for number, tick in enumerate(game.play(1, gate=(-2, 0)), 1):
        face = 0.4 - 2 * number / variant.rate
        assert game.x >= -0.7
        if -1.09 < face < -0.41:
            assert messages(tick.crushed) == [{"actor": "hero", "by": "gate"}], face
        elif face > -0.39:
            assert not tick.crushed
    assert not game.ticks[-1].crushed
    assert game.feet == approx(0, abs=game.near)


@in_every_variant
def test_a_crusher_that_stops_holds_its_victim_until_it_rises(variant):
    game = Game(variant)
    game.block("press", (-1, 1), (2, 3))
    game.spawn()
    game.run(0.5, press=(0, -1))
    assert all(tick.crushed for tick in game.play(0.2))
    game.run(0.5, press=(0, 1))
    assert not game.ticks[-1].crushed
    assert (game.x, game.feet) == approx((0, 0), abs=game.near)


@in_every_variant
def test_a_turntable_takes_its_rider_round_and_does_not_turn_it(variant):
    for moves in (1, variant.rate):
        game = Game(variant._replace(dimensions=3, make=variant.make.replace("polyline", "mesh")), floor=False)
        game.block("table", (-3, 3), (-0.2, 0))
        game.spawn(x=2)
        for angle in np.linspace(0, math.pi / 2, moves + 1)[1:]:
            move(game.level, "table", rotation=(0, math.sin(angle / 2), 0, math.cos(angle / 2)))
            assert game.stays_grounded(1 / variant.rate)
        assert game.position == approx((0, 0.9, -2), abs=game.near)
        assert game.hero.rotation == (0, 0, 0, 1)


@in_every_variant
def test_a_plank_that_rocks_keeps_its_rider(variant):
    game = Game(variant, floor=False)
    game.block("plank", (-3, 3), (-0.1, 0.1))
    game.spawn(x=2, feet=0.1)
    for angle in 0.4 * np.sin(np.linspace(0, 2 * math.pi, variant.rate + 1)[1:]):
        move(
            game.level,
            "plank",
            rotation=angle if variant.dimensions == 2 else (0, 0, math.sin(angle / 2), math.cos(angle / 2)),
        )
        assert game.stays_grounded(1 / variant.rate)
    assert (game.x, game.feet) == (approx(2, abs=0.05), approx(0.1, abs=game.near))


def test_pushing_is_part_of_the_blockers_move_and_is_told_in_the_next_tick():
    level = stage(GATE, hero((0, 0), max_speed=1))
    assert level.apply(Move(actor="gate", by=(-50, 0)), Origin(seq=7)) == {}
    assert place_of(level, "hero") == approx((-49.5 - SKIN, 0))
    assert move(level, "hero", by=(0, 0.25)) is None
    tick = level.step()
    [correction] = messages(tick.corrections)
    assert (correction["reason"], correction["seq"], correction["hits"][0]["actor"]) == ("pushed", None, "gate")
    assert news(tick) == []


@pytest.mark.parametrize("turns", [False, True])
def test_moves_in_bulk_push_and_carry(turns):
    level = stage(LIFT, RIDER)
    for height in (1, 2, 3):
        level.move_many([level.handle_of("lift")], [(height, height - 0.5)], [0.0] if turns else None)
        assert _reasons(level.step()) == [("hero", "carried")]
        assert place_of(level, "hero") == approx((height, height + 1))


def test_each_move_of_a_batch_gets_its_own_correction_and_no_other():
    level = stage(GATE, hero((0, 0)))
    pushed, blocked = level.apply_all([Move(actor="gate", by=(-1, 0)), Move(actor="hero", by=(1, 0))])
    assert (pushed, blocked["correction"]["reason"]) == ({}, "blocked")


@pytest.mark.parametrize(
    ("fields", "by", "end"),
    [
        ({"pushes": False, "carries": False}, (1, 0.5), (0, 1)),
        ({"carries": False}, (1, 0.5), (0, 1.5)),
        ({"carries": False}, (1, -0.5), (0, 1)),
        ({"pushes": False}, (1, 0.5), (1, 1.5)),
    ],
)
def test_pushing_and_carrying_can_each_be_turned_off(fields, by, end):
    original = stage(LIFT | fields, RIDER)
    for level in (Level.from_spec({}, original=original), Level.from_spec(original.export()), original):
        level.step()
        move(level, "lift", by=by)
        level.step()
        assert place_of(level, "hero") == approx(end, abs=2 * SKIN)
        assert level.actor("hero").grounded == (by[1] > 0)


def test_a_teleport_neither_pushes_nor_carries():
    level = stage(LIFT, RIDER, GATE)
    move(level, "lift", by=(1, 0), teleport=True)
    move(level, "gate", by=(-5, 0), teleport=True)
    assert not level.step().corrections
    assert place_of(level, "hero") == (0, 1)


def test_only_a_character_is_carried():
    level = stage(LIFT, hero((0, 0.5)))
    move(level, "lift", by=(1, 0))
    assert place_of(level, "hero") == (0, 0.5)


def test_a_rider_is_stopped_by_a_wall_and_not_crushed():
    level = stage(LIFT, RIDER, wall("wall", (1, 2), (0.5, 9)))
    move(level, "lift", by=(1.5, 0))
    assert not level.step().crushed
    assert (place_of(level, "hero"), level.actor("hero").grounded) == (approx((0.7 - SKIN, 1)), True)


def test_one_that_is_pushed_into_a_slanted_wall_is_squeezed_along_it():
    slope = actor("slope", {"type": "segment", "start": [-9, 9], "end": [9, -9]}, (-1, 0), "Wall")
    level = stage(GATE, slope, hero((0, 0)))
    move(level, "gate", by=(-4, 0))
    assert not level.step().crushed
    assert place_of(level, "hero") == approx((-3.5, 2.5 + math.sqrt(0.5)), abs=5 * SKIN)


@pytest.mark.parametrize("collider", [None, "body"])
def test_a_door_that_swings_in_one_move_sweeps_an_actor_ahead_of_it(collider):
    door = actor("door", {"type": "segment", "start": [0, 0], "end": [9, 0]}, (0, 0), "Wall")
    level = stage(door, hero((2, 1), 0.2))
    move(level, "door", collider=collider, rotation=math.pi / 2)
    x, y = place_of(level, "hero")
    assert (x, 2 < y < 2.5) == (approx(-0.2, abs=2 * SKIN), True)


@pytest.mark.parametrize("way", [1, -1])
def test_riders_that_block_each_other_all_go_with_their_platform(way):
    riders = [box(str(n), (0.61 * n - 1.5, 0.61 * n - 0.9), (0, 2), channel="Hero", character={}) for n in range(5)]
    level = stage(LIFT, *riders, profiles={"Wall": {}, "Hero": {"blocked_by": ["Wall", "Hero"]}})
    move(level, "lift", by=(3 * way, 1))
    assert [place_of(level, str(n)) for n in range(5)] == [approx((0.61 * n - 1.2 + 3 * way, 2)) for n in range(5)]


def test_a_platform_carries_a_platform_and_its_rider_once():
    profiles = {"Wall": {}, "Raft": {"blocked_by": ["Wall"]}, "Hero": {"blocked_by": ["Wall", "Raft"]}}
    raft = box("raft", (-1, 1), (0, 0.1), channel="Raft", character={})
    beside = box("beside", (-1.8, -1.2), (0, 2), channel="Hero", character={})
    level = stage(LIFT, RIDER | {"position": [0, 1.1]}, beside, raft, profiles=profiles)
    move(level, "lift", by=(2, 3))
    places = [place_of(level, name) for name in ("raft", "hero", "beside")]
    assert places == [approx((2, 3.05)), approx((2, 4.1)), approx((0.5, 4))]


def test_a_lift_raises_a_character_that_stands_on_its_rider():
    upper = RIDER | {"id": "upper", "position": [0, 3]}
    level = stage(LIFT, upper, RIDER, profiles={"Wall": {}, "Hero": {"blocked_by": ["Wall", "Hero"]}})
    move(level, "lift", by=(0, 5))
    assert not level.step().crushed
    assert (place_of(level, "hero"), place_of(level, "upper")) == (approx((0, 6)), approx((0, 8)))


@pytest.mark.parametrize("order", [1, -1])
def test_a_gate_pushes_a_crate_and_the_crate_an_actor_that_both_block(order):
    profiles = {"Wall": {}, "Crate": {"blocked_by": ["Wall"]}, "Hero": {"blocked_by": ["Wall", "Crate"]}}
    level = stage(GATE, *[box("crate", (-1, 0), (-1, 1), channel="Crate"), hero((-2, 0))][::order], profiles=profiles)
    move(level, "gate", by=(-11, 0))
    assert not level.step().crushed
    assert place_of(level, "hero") == approx((-11.5 - 2 * SKIN, 0))


def test_a_chain_of_pushers_passes_the_push_on():
    profiles = {f"C{n}": {"blocked_by": [f"C{n - 1}"] if n else []} for n in range(60)}
    level = stage(*(ball(str(n), (1.5 * n, 0), channel=f"C{n}") for n in range(60)), profiles=profiles)
    move(level, "0", by=(100, 0))
    assert place_of(level, "59") == approx((100 + 59 * (1 + SKIN), 0))


def test_a_ring_of_pushers_ends():
    profiles = {f"C{n}": {"blocked_by": [f"C{(n - 1) % 3}"]} for n in range(3)}
    places = [(x + 0.5 * (y % 2), 0.87 * y) for x in range(12) for y in range(12)]
    level = stage(*(ball(str(n), at, 0.49, f"C{n % 3}") for n, at in enumerate(places)), profiles=profiles)
    for number in range(0, len(places), 7):
        move(level, str(number), by=(2, 1))
    assert "pushed" in {reason for _, reason in _reasons(level.step())}


def test_a_continuous_actor_is_swept_along_the_way_that_it_is_pushed():
    level = stage(GATE, hero((0, 0), continuous=True), box("coin", (-5, -4.9), (-1, 1)))
    move(level, "gate", by=(-10, 0))
    assert news(level.step()) == [("enter", "coin", "hero")]
