"""What `hitpoint bench` runs: a crowd that grows, at one density, until its ticks no longer fit."""

from collections.abc import Iterator
from time import perf_counter
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from hitpoint_client import Client, Level, Stream
from hitpoint_server.level.gc_pause import gc_paused

_FIRST_CROWD, _ADDED_AT_ONCE = 1000, 2000
_TIMED_TICKS = 60
_SWING = [*range(10), *range(10, 0, -1)]
"""Each actor goes to and fro: these are its steps from home."""
_ROOM = {2: 4.5, 3: 7.5}
"""The area or volume for each actor, which gives about two contacts for every five."""


class Trial(NamedTuple):
    actors: int
    contacts: int
    median: float
    slow: float
    """The seconds within which 95% of the round trips ended."""
    fits: bool


class _Crowd:
    """Balls and boxes one unit wide. It grows outward from the origin."""

    def __init__(self, level: Level, stream: Stream, dimensions: int, most: int) -> None:
        self._level, self._stream, self._dimensions, self._count = level, stream, dimensions, 0
        chance = np.random.default_rng(0)
        directions = chance.normal(size=(2, most, dimensions))
        outward, headings = directions / np.linalg.norm(directions, axis=2, keepdims=True)
        unit_ball = np.pi if dimensions == 2 else 4 / 3 * np.pi
        self._homes = outward * (np.arange(most)[:, None] * _ROOM[dimensions] / unit_ball) ** (1 / dimensions)
        self._steps = headings * chance.uniform(0, 0.1, (most, 1))

    def grow(self, count: int) -> None:
        with gc_paused(count):
            for start in range(self._count, count, _ADDED_AT_ONCE):
                self._level.add_many(map(self._actor, range(start, min(start + _ADDED_AT_ONCE, count))))
        self._count, self._handles = count, self._stream.handles(map(str, range(count))).result()
        for steps in _SWING:  # The stream learns each name once.
            self._round_trip(steps)

    def trial(self, budget: float) -> Trial:
        seconds = [self._round_trip(_SWING[tick % len(_SWING)]) for tick in range(_TIMED_TICKS)]
        median, slow = np.quantile(seconds, [0.5, 0.95]).tolist()
        return Trial(self._count, self._level.info().contacts, median, slow, slow <= budget)

    def _round_trip(self, steps: int) -> float:
        positions = self._homes[: self._count] + steps * self._steps[: self._count]
        started = perf_counter()
        self._stream.move_many(self._handles, positions)
        return np.inf if self._stream.advance().overloaded else perf_counter() - started

    def _actor(self, index: int) -> dict[str, Any]:
        ball = {"type": "circle" if self._dimensions == 2 else "sphere", "radius": 0.5}
        shape = {"type": "box", "size": [1] * self._dimensions} if index % 2 else ball
        return {"id": str(index), "position": self._homes[index].tolist(), "colliders": [{"shape": shape}]}


def trials(url: str, dimensions: int, budget: float, most: int) -> Iterator[Trial]:
    """The last is of `most` actors, or is the first that took more than `budget` seconds a tick."""
    with Client(url) as client:
        level = client.create_level(dimensions=cast(Literal[2, 3], dimensions), clock="manual")
        with level.stream(stay_every=0) as stream:
            crowd, count = _Crowd(level, stream, dimensions, most), min(_FIRST_CROWD, most)
            while True:
                crowd.grow(count)
                if not (trial := crowd.trial(budget)).fits:  # Another program may have had the cores for a moment.
                    trial = crowd.trial(budget)
                yield trial
                if not trial.fits or count == most:
                    return
                growth = min(max(0.8 * budget / trial.slow, 1.1), 4)
                count = min(int(round(count * growth, -2)), most)
