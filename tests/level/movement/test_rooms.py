"""Random moves in closed rooms: nobody gets out, ends inside a blocker, is flung, or jitters."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from tests.geometry.exactness.engine import contacts
from tests.geometry.exactness.solids import Poses, dot, in_space, norm, unit
from tests.geometry.exactness.trials import Body, random_turns, random_vectors
from tests.geometry.slides.figures import FIGURES, dimensions_of
from tests.geometry.slides.scene import SKIN, Placed, carried
from tests.level.movement.rooms import KINDS, random_room
from tests.level.movement.stage import actor, ask, move, news, stage

CASES = [(name, kind) for name in FIGURES for kind in KINDS[dimensions_of(name)]]
STEP = 0.3


def _motions(rng, count, dimensions, walks):
    """Each is repeated for a while, as a held key is, and so presses the mover into corners."""
    motions = []
    while len(motions) < count:
        way = unit(random_vectors(rng, 1, dimensions))[0]
        motion = (np.round(way) if rng.random() < 0.2 else way) * rng.choice([0.002, 0.1, 0.1, 0.5, 3, 100])
        if walks and rng.random() < 0.8:
            motion = motion * [1, 0, 1] * (rng.random() < 0.8) - [0, rng.choice([0.01, 0.2, 2]), 0]
        motions += [motion] * rng.choice([1, 3, 12])
    return np.array(motions[:count])


def _actor(name, placed, channel, **fields):
    rotation = Rotation.from_quat(placed.rotation).as_rotvec()[2] if len(placed.position) == 2 else placed.rotation
    return actor(name, placed.model, placed.position, channel, rotation=rotation, **fields)


def _make_moves(level, motions):
    for number, motion in enumerate(motions):
        move(level, "hero", by=motion)
        if number % 3 == 0:
            assert news(level.step()) == []
        now = level.actor("hero")
        yield now.position, now.grounded


def _gaps(mover, positions, blockers):
    def body(placed, at):
        poses = Poses(np.broadcast_to(in_space(at), (len(positions), 3)), np.array([placed.rotation]), 1.0)
        return Body(placed.model, poses, len(placed.position))

    path = body(mover, positions)
    return np.min([-contacts(path, body(each, each.position), 1.0).depth for each in blockers], axis=0)


def _has_a_way_on(rng, mover, positions, motions, blockers):
    """Whether a nudge that gains along the motion would take a mover farther from everything."""
    if len(positions) == 0:
        return []
    dimensions = positions.shape[1]
    ways = unit(random_vectors(rng, 24, dimensions))
    nudged = (positions[:, None] + ways[:, :dimensions] * SKIN / 4).reshape(-1, dimensions)
    return ((_gaps(mover, nudged, blockers).reshape(-1, 24) > 1.02 * SKIN) & (unit(motions) @ ways.T > 0.1)).any(axis=1)


def _roam(name, kind, seed, count):
    rng, dimensions, walks = np.random.default_rng([seed, CASES.index((name, kind))]), dimensions_of(name), seed % 2
    room = random_room(rng, dimensions, kind)
    turn = random_turns(rng, 1, dimensions, angle=rng.choice([0, 0, 2]))[0]
    shift = random_vectors(rng, 1, dimensions)[0] * rng.choice([0, 0, 10, 1e6])
    tilt = Rotation.identity() if walks else random_turns(rng, 1, dimensions, angle=rng.choice([0, 2]))[0]
    start = Placed(FIGURES[name][0], (0.0,) * dimensions, tuple(tilt.as_quat()))
    mover, *blockers = (carried(each, turn, shift) for each in (start, *room.blockers))
    rules = {"character": {"up": turn.apply([0, 1, 0])[:dimensions].tolist(), "step_height": STEP}} if walks else {}
    walls = [_actor(str(number), each, "Wall", static=True) for number, each in enumerate(blockers)]
    level = stage(_actor("hero", mover, "Hero", continuous=True, **rules), *walls, dimensions=dimensions)
    motions = _motions(rng, count, dimensions, walks)
    ends, grounded = zip(*_make_moves(level, turn.apply(motions)[:, :dimensions].tolist()), strict=True)
    path = turn.apply(in_space(np.array(ends)) - shift, inverse=True)
    steps = np.diff(path, axis=0, prepend=np.zeros((1, 3)))

    def require(holds, promise):
        row = np.argmin(holds)
        assert holds[row], f"{promise}: seed {seed}, move {row} by {motions[row]} went {steps[row]} to {path[row]}"

    require(room.holds(path[:, :dimensions]), "it stays in the room")
    require(_gaps(mover, np.array(ends), blockers) > 0.9 * SKIN, "it keeps its skin")
    error = 1e-7
    # A move that always gains along its motion can't go back and forth while that motion is repeated.
    gain = dot(steps, unit(motions))
    if not walks:
        require(norm(steps) <= norm(motions) + error, "it goes no farther than it asked")
        require(gain >= norm(steps) ** 2 / np.maximum(norm(motions), error) - error, "it never gives ground")
        halted = (norm(steps) < error) & (norm(motions) > 0)
        halted[halted] = _has_a_way_on(rng, mover, np.array(ends)[halted], turn.apply(motions)[halted], blockers)
        require(~halted, "it stops only where every way on is barred")
        return
    across, stood = motions * [1, 0, 1], np.array([False, *grounded[:-1]])
    require(norm(steps) <= 2 * (norm(motions) + STEP), "it is not flung")
    again = np.append(False, (motions[1:] == motions[:-1]).all(axis=1))
    idle = stood & again & (norm(across) == 0) & (motions[:, 1] < 0) & np.append(False, stood[:-1])
    require(~idle | (norm(steps) == 0), "it rests on ground")
    require(~idle | np.array(grounded), "it stays grounded at rest")
    if kind in ("heightfield", "cave"):
        return  # On rough ground, one that keeps walking may climb, step on to a steep face and slip back.
    undone = (norm(steps) > error) & (norm(steps + np.roll(steps, 1, axis=0)) < 0.1 * norm(steps))
    require(~(again & np.roll(again, 1) & undone & np.roll(undone, 1)), "it doesn't go back and forth")


@pytest.mark.parametrize(("name", "kind"), CASES)
def test_a_closed_room_holds_its_mover(name, kind):
    for seed in range(2):
        _roam(name, kind, seed, 60)


@pytest.mark.long
@pytest.mark.parametrize(("name", "kind"), CASES)
def test_closed_rooms_hold_their_movers_for_100_000_moves(name, kind):
    seeds, moves = range(100, 116), 200
    assert len(CASES) * len(seeds) * moves >= 100_000
    for seed in seeds:
        _roam(name, kind, seed, moves)


@pytest.mark.parametrize(("name", "kind"), CASES)
@pytest.mark.parametrize("count", [30, pytest.param(1500, marks=pytest.mark.long)])
def test_turning_as_it_goes_gets_no_mover_into_a_wall_or_through_one(name, kind, count):
    rng, dimensions = np.random.default_rng(CASES.index((name, kind))), dimensions_of(name)
    room, arm = random_room(rng, dimensions, kind), np.array([rng.choice([0, 1.5]), 0, 0])
    mover = _actor("hero", Placed(FIGURES[name][0], tuple(-arm[:dimensions])), "Hero")
    mover["colliders"][0]["offset"] = arm[:dimensions].tolist()
    walls = [_actor(str(number), each, "Wall", static=True) for number, each in enumerate(room.blockers)]
    level, centres, turn = stage(mover, *walls, dimensions=dimensions), [], Rotation.identity()
    for motion in _motions(rng, count, dimensions, False):
        wish = random_turns(rng, 1, dimensions, angle=rng.choice([1e-3, 0.05, 2]))[0] * turn
        rotation = wish.as_rotvec()[2] if dimensions == 2 else wish.as_quat().tolist()
        correction = move(level, "hero", by=motion[:dimensions].tolist(), rotation=rotation)
        turn = turn if correction and "rotation" in correction else wish
        centres.append(level.actor("hero").position + turn.apply(arm)[:dimensions])
        assert all(hit["depth"] < 1e-9 for hit in ask(level, "overlap", actor="hero")["hits"])
    assert room.holds(np.array(centres)).all()


def test_feeling_for_the_ground_at_the_end_of_its_reach_costs_a_character_no_skin():
    _roam("2d-polygon", "boxes", 105, 200)
