"""A continuous actor meets whatever it turns through: the short way round, in step with its move."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.transform import Slerp

from tests.geometry.exactness.engine import contacts
from tests.geometry.exactness.solids import Poses, in_space
from tests.geometry.exactness.trials import Body, random_turns
from tests.geometry.slides.figures import FIGURES, dimensions_of, ground
from tests.level.movement.platformer import Game, in_every_variant
from tests.level.movement.stage import actor, ball, box, events, move, news, stage, wall

SUB_STEPS = 2000


def _blade(rotation=0.0, **fields):
    return (
        actor(
            "blade", {"type": "segment", "start": [0.2, 0], "end": [1.4, 0]}, (0, 0), rotation=rotation, continuous=True
        )
        | fields
    )


def _foe(angle):
    return ball("foe", (1.2 * math.cos(angle), 1.2 * math.sin(angle)), 0.25)


@in_every_variant
def test_a_blade_meets_a_foe_in_the_middle_of_its_swing(variant):
    game, flat = Game(variant, floor=False), variant.dimensions == 2
    start, end = (angle if flat else (0, 0, math.sin(angle / 2), math.cos(angle / 2)) for angle in (-0.5, 0.5))
    blade = {
        "shape": {"type": "box", "size": np.abs(game.vector(1.2, 0.02, 0.02)).tolist()},
        "offset": game.vector(0.8, 0),
    }
    game.level.spawn(
        [{"id": "blade", "position": game.point(0, 0), "rotation": start, "colliders": [blade], "continuous": True}]
    )
    game.add("foe", {"type": "circle" if flat else "sphere", "radius": 0.25 * game.scale}, (1.2, 0), "Default")
    assert news(game.level.step()) == []
    move(game.level, "blade", rotation=end)
    [enter] = events(game.level.step())
    assert (enter["type"], enter["fraction"]) == ("enter", approx(0.5 - math.asin(0.26 / 1.2), abs=1e-5))
    assert news(game.level.step()) == [("exit", "blade", "foe")]


@pytest.mark.parametrize("collider", [None, "body"])
@pytest.mark.parametrize(("foe", "met"), [(math.pi, True), (0, False)])
def test_it_turns_the_short_way_round(collider, foe, met):
    level = stage(_blade())
    move(level, "blade", collider=collider, rotation=2, teleport=True)
    level.spawn([_foe(foe)])
    assert news(level.step()) == []
    move(level, "blade", collider=collider, rotation=-2)
    assert bool(news(level.step())) == met


def test_each_turn_of_a_tick_is_swept():
    level = stage(_blade(), _foe(3))
    for angle in (2, 4, 6):
        move(level, "blade", rotation=angle)
    assert [event["fraction"] for event in events(level.step())] == [approx((3 - math.asin(0.25 / 1.2)) / 6, abs=1e-5)]


@pytest.mark.parametrize(("fields", "teleport"), [({"continuous": False}, False), ({}, True)])
def test_a_turn_is_not_swept_for_a_teleport_or_an_actor_that_is_not_continuous(fields, teleport):
    level = stage(_blade(-0.5, **fields), _foe(0))
    move(level, "blade", rotation=0.5, teleport=teleport)
    assert news(level.step()) == []


def test_a_character_that_turns_on_a_floor_does_not_enter_it():
    mover = box("hero", (-0.3, 0.3), (0.001, 1.801), (-0.3, 0.3), channel="Hero", continuous=True, character={})
    level = stage(wall("floor", (-9, 9), (-1, 0), (-9, 9)), mover, dimensions=3)
    for angle in range(1, 9):
        move(level, "hero", by=(0.1, -0.1, 0), rotation=(0, math.sin(angle), 0, math.cos(angle)))
        assert news(level.step()) == []


def _random_swing(rng, name, model, continuous):
    """The actor, its move, and its collider's pose at each sub-step."""
    dimensions, times = dimensions_of(name), np.linspace(0, 1, SUB_STEPS + 1)
    start, travel, offset, shift = (
        in_space(rng.normal(size=dimensions)) * rng.choice(sizes)
        for sizes in ([3 / dimensions], [0, 1], [0, 1], [0, 0, 0.5])
    )
    shift *= offset.any()
    travel = -rng.uniform(0.5, 1.5) * start if rng.random() < 0.5 else travel
    turns, mounts = (random_turns(rng, 2, dimensions, angle=2.0) for _ in range(2))
    mounts = mounts if rng.random() < 0.3 else mounts[[0, 0]]
    if not continuous:
        turns, mounts = turns[[0, 0]], mounts[[0, 0]]

    def given(turn):
        return turn.as_rotvec()[2] if dimensions == 2 else turn.as_quat().tolist()

    def cut(vector):
        return vector[:dimensions].tolist()

    turned = Slerp([0, 1], turns)(times)
    positions = start + times[:, None] * travel + turned.apply(offset + times[:, None] * shift)
    poses = Poses(positions, (turned * Slerp([0, 1], mounts)(times)).as_quat(), 1.0)
    collider = {"shape": model, "offset": cut(offset), "rotation": given(mounts[0])}
    fields = {"position": cut(start), "rotation": given(turns[0]), "colliders": [collider], "continuous": continuous}
    moves = [
        {"by": cut(travel), "rotation": given(turns[1])},
        {"collider": "body", "by": cut(shift), "rotation": given(mounts[1])},
    ]
    return fields, moves, Body(model, poses, dimensions)


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("trials", [30, pytest.param(1500, marks=pytest.mark.long)])
def test_swept_turns_agree_with_fine_sub_steps(name, trials):
    rng, dimensions, met = np.random.default_rng(list(FIGURES).index(name)), dimensions_of(name), 0
    others = [model for other, (model, _) in FIGURES.items() if dimensions_of(other) == dimensions]
    others.append(
        ground([(-1, 0), (-0.3, 0.4), (0.2, -0.3), (1, 0.2)], dimensions, "mesh" if dimensions == 3 else "polyline", 2)[
            0
        ].model
    )
    for trial in range(trials):
        models = FIGURES[name][0], others[trial % len(others)]
        swings = [
            _random_swing(rng, name, model, is_swept)
            for model, is_swept in zip(models, (True, rng.random() < 0.4), strict=True)
        ]
        gaps = -contacts(swings[0][2], swings[1][2], 1.0).depth
        if gaps[0] <= 0:
            continue
        level = stage(
            *({"id": str(number)} | fields for number, (fields, _, _) in enumerate(swings)), dimensions=dimensions
        )
        for number, (_, moves, _) in enumerate(swings):
            for fields in moves:
                move(level, str(number), **fields)
        fractions, touching = [event["fraction"] for event in events(level.step())], np.flatnonzero(gaps <= 0)
        if len(touching):
            assert fractions, f"trial {trial} was missed"
            assert fractions[0] <= touching[0] / SUB_STEPS + 1e-9, f"trial {trial} was met late"
        if fractions:
            # No point here goes as far as 20 in the tick, so none goes farther than this in half a sub-step.
            assert gaps[round(fractions[0] * SUB_STEPS)] <= 10 / SUB_STEPS, f"trial {trial} was a false hit"
            met += 1
    assert trials / 20 < met < trials * 0.8
