"""At 60 ticks a second, the default grace is 30 ticks."""

import random
from itertools import pairwise

import pytest
from pytest import approx

from hitpoint_server.level.edits import Configure
from tests.level.movement.driving import Course, crouch


def test_an_actor_falls_before_its_first_input_and_waits_for_its_next():
    course = Course(2, floor=False)
    assert course.feet < 0
    course.press(1)
    height = course.feet
    assert {course.step()["position"][1] - 0.9 for _ in range(30)} == {height}
    assert course.step()["position"][1] - 0.9 < height


def test_it_catches_up_at_two_a_tick_and_then_keeps_no_more_than_it_needs():
    course = Course(2)
    course.press(5, 1)
    for _ in range(10):
        course.step()
    for _ in range(10):
        course.send(1)
    run = [course.state["n"]]
    for _ in range(300):
        course.press(1, 1)
        run.append(course.state["n"])
    assert run[:10] == list(range(5, 25, 2))
    assert (run[-1], course.state["queued"]) == (315, 0)


def test_a_queue_longer_than_the_grace_loses_its_oldest():
    course = Course(2)
    for n in range(1, 101):
        course.send(1, n=n, data=n)
    run = [(course.step()["n"], course.tick.signals[0].message["data"]) for _ in range(30)]
    assert run == [(n, n) for n in range(71, 101)]


def test_steady_jitter_is_hidden():
    course, chance, arrivals, run = Course(2), random.Random(1), [], []
    for tick in range(900):
        arrivals.append(max([tick + chance.randrange(4), *arrivals[-1:]]))
        for _ in range(arrivals.count(tick)):
            course.send()
        run.append(course.step()["n"])
    uneven = [after - before != 1 for before, after in pairwise(run[300:])]
    assert sum(uneven) <= 6
    assert 900 - run[-1] <= 4


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize("seed", range(3))
def test_a_state_follows_from_the_inputs_whatever_the_network_does(dimensions, seed):
    chance = random.Random(seed)
    inputs = [
        {"x": chance.uniform(-0.5, 1), "jump": chance.random() < 0.05, "stance": chance.choice([None, "crouch"])}
        for _ in range(300)
    ]

    def states(delay):
        blocks = ("step", (2, 9), (0, 0.5)), ("wall", (5, 6), (0, 9))
        course, arrivals = Course(dimensions, *blocks, controller={"stances": {"crouch": crouch(dimensions)}}), [0]
        for tick in range(1, len(inputs)):
            arrivals.append(max(arrivals[-1], tick + delay(tick)))
        found = {}
        while course.state["n"] < len(inputs):
            for given, arrival in zip(inputs, arrivals, strict=True):
                if arrival == course.level.tick - 1:
                    course.send(**given)
            state = course.step()
            found[state["n"]] = state | {"queued": None}
            assert course.state["n"] < course.level.tick
        return found

    steady, stalling = states(lambda _: 0), states(lambda tick: 18 if tick % 70 == 0 else chance.randrange(2))
    assert len(stalling) < len(steady)
    assert stalling == {n: steady[n] for n in stalling}


def test_the_grace_can_be_changed_while_inputs_wait():
    course = Course(2)
    for _ in range(20):
        course.send(1)
    course.level.apply(Configure.model_validate({"set": {"input_grace": 0.1}}))
    assert [course.step()["n"] for _ in range(7)] == [15, 16, 17, 18, 19, 20, 20]
    assert course.x == approx(0.6)
