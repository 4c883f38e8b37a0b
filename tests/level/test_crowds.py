"""Crowds that are large enough for tiers, shelves and passive families, each compared with a test of every pair."""

import numpy as np
import pytest

from hitpoint_server import Level

COUNT, TICKS = 700, 30


def spread(rng, dimensions):
    return rng.uniform(0, 1.8 * COUNT ** (1 / dimensions), (COUNT, dimensions))


def clustered(rng, dimensions):
    return rng.normal(0, 2, (COUNT, dimensions)) + 1e4 * rng.integers(0, 2, (COUNT, dimensions))


def far_out(rng, dimensions):
    positions = spread(rng, dimensions) + 9e8
    positions[::100] *= -1
    return positions


def in_a_line(rng, dimensions):
    return np.roll(np.eye(dimensions)[0], 1) * rng.uniform(0, COUNT, (COUNT, 1))


class Crowd:
    def __init__(self, rng, dimensions, layout, size_octaves, channels, static_share):
        self.rng, self.dimensions = rng, dimensions
        self.positions = layout(rng, dimensions)
        self.radii = 2.0 ** (rng.uniform(0, 1, COUNT) ** 6 * size_octaves - 1 - size_octaves / 3)
        self.channels, self.static = rng.integers(0, channels, COUNT), rng.random(COUNT) < static_share
        listed = rng.random((channels, channels)) < (0.75 if channels > 1 else 1)
        self.meets = listed & listed.T
        profiles = {f"c{own}": {"collides_with": np.flatnonzero(row).tolist()} for own, row in enumerate(listed)}
        self.level = Level(dimensions, profiles)
        self.handles = self.level.spawn([self.actor(index) for index in range(COUNT)])

    def actor(self, index):
        shape = {"type": "circle" if self.dimensions == 2 else "sphere", "radius": self.radii[index]}
        fields = {"position": self.positions[index].tolist(), "static": bool(self.static[index])}
        return {"id": index, **fields, "colliders": [{"shape": shape, "channel": f"c{self.channels[index]}"}]}

    def stir(self, share):
        moved = np.flatnonzero(self.rng.random(COUNT) < np.where(self.static, 0.02, share))
        self.positions[moved] += self.rng.normal(0, 0.5, (len(moved), self.dimensions))
        self.level.move_many(self.handles[moved], self.positions[moved])
        renewed = self.rng.choice(COUNT, 5, replace=False).tolist()
        for index in renewed:
            self.level.despawn(self.handles[index])
        self.handles[renewed] = self.level.spawn([self.actor(index) for index in renewed])

    def gaps(self):
        apart = np.sqrt(sum((axis[:, None] - axis) ** 2 for axis in self.positions.T))
        tested = self.meets[self.channels][:, self.channels] & ~np.outer(self.static, self.static)
        return np.where(np.triu(tested, 1), apart - self.radii - self.radii[:, None], np.inf)


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize(
    ("layout", "size_octaves", "channels", "static_share"),
    [(spread, 0, 1, 0), (spread, 14, 1, 0.5), (clustered, 6, 4, 0), (far_out, 3, 64, 0.5), (in_a_line, 9, 3, 0.9)],
)
def test_the_pass_finds_the_pairs_that_brute_force_does(dimensions, layout, size_octaves, channels, static_share):
    rng = np.random.default_rng(size_octaves)
    crowd, touching = Crowd(rng, dimensions, layout, size_octaves, channels, static_share), set()
    for number in range(TICKS):
        crowd.stir(1.0 if number % 15 == 0 else 0.03)
        for kind, a, b in crowd.level.step().events[["type", "actor_a", "actor_b"]].tolist():
            assert ((a, b) in touching) == (kind != 0)
            (touching.remove if kind == 2 else touching.add)((a, b))
        if number % 5 == 0 or number == TICKS - 1:
            gaps = crowd.gaps()
            surely, maybe = ({frozenset(crowd.handles[pair]) for pair in np.argwhere(gaps < gap)} for gap in (0, 1e-5))
            assert surely and surely <= set(map(frozenset, touching)) <= maybe
