"""Seeded scenes that every engine is given in the same form. Arrays are 3D; a 2D scene lies at z = 0."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

BALL, BOX, CAPSULE = range(3)

# The room that each collider of a swarm gets, so that there is about one contact for every two of them.
AREA, VOLUME = 3.75, 9.2

NOBODY = np.empty(0, int)


class Frame(NamedTuple):
    """What happens before one tick."""

    moved: np.ndarray
    positions: np.ndarray
    rotations: np.ndarray | None
    renewed: np.ndarray
    """Each of these is removed, and a new one like it is made."""


@dataclass
class Scene:
    dimensions: int
    kinds: np.ndarray
    halves: np.ndarray
    """A box's half size. For a ball or a capsule: the radius, and half the length of the core."""
    positions: np.ndarray
    velocities: np.ndarray
    rotations: np.ndarray
    channels: np.ndarray
    meets: np.ndarray
    static: np.ndarray
    rng: np.random.Generator
    movers: np.ndarray = field(default_factory=lambda: NOBODY)
    spins: bool = False
    moving_share: float = 1.0
    renewed_share: float = 0.0
    jumps: bool = False
    rays: tuple[np.ndarray, np.ndarray] | None = None
    """Origins and directions of rays, 100 long, that are cast in place of a tick."""
    queries: int = 0
    """How many times a tick's moves are broken off for one ray."""

    def next_frame(self) -> Frame:
        rng, moved, rotations = self.rng, self.movers, None
        if self.moving_share < 1:
            moved = np.sort(rng.choice(moved, int(len(moved) * self.moving_share), replace=False))
        if self.jumps:
            self.positions[moved] = rng.permutation(self.positions[moved])
        self.positions[moved] += self.velocities[moved]
        if self.spins:
            self.rotations[moved] = rotations = unit(self.rotations[moved] + rng.normal(0, 0.005, (len(moved), 4)))
        renewed = rng.choice(len(self.kinds), int(len(self.kinds) * self.renewed_share), replace=False)
        return Frame(moved, np.ascontiguousarray(self.positions[moved, : self.dimensions]), rotations, renewed)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def swarm(rng, count=10_000, dimensions=2):
    axes, side = np.arange(3) < dimensions, (count * (AREA if dimensions == 2 else VOLUME)) ** (1 / dimensions)
    turns = unit(rng.normal(size=(count, 4))) if dimensions == 3 else np.tile([0.0, 0.0, 0.0, 1.0], (count, 1))
    return Scene(
        dimensions,
        kinds=rng.integers(0, dimensions, count),
        halves=rng.uniform(0.25, 0.75, (count, 3)),
        positions=rng.uniform(0, side, (count, 3)) * axes,
        velocities=unit(rng.normal(size=(count, 3)) * axes) * rng.uniform(0, 0.1, (count, 1)),
        rotations=turns,
        channels=np.zeros(count, int),
        meets=np.ones((1, 1), bool),
        static=np.zeros(count, bool),
        rng=rng,
        movers=np.arange(count),
        spins=dimensions == 3,
    )


def bullets(rng):
    """200 players and 800 monsters, and 10,000 bullets of each side's."""
    scene, channels = swarm(rng, 21_000), np.repeat(np.arange(4), [200, 800, 10_000, 10_000])
    scene.positions *= 200 / scene.positions.max()
    scene.halves[channels > 1], scene.velocities[channels > 1] = 0.1, scene.velocities[channels > 1] * 5
    meets = np.array([[0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]], bool)
    return replace(scene, kinds=np.where(channels > 1, BALL, BOX), channels=channels, meets=meets)


def world(rng):
    """2,000 upright capsules among 100,000 static boxes, from 0.5 to 50 wide."""
    scene, static = swarm(rng, 102_000, 3), np.arange(102_000) >= 2000
    scene.halves[static] = 0.25 * 100 ** rng.random((100_000, 3))
    scene.rotations[~static] = (0, 0, 0, 1)
    positions, kinds = rng.random((102_000, 3)) * (4000, 50, 4000), np.where(static, BOX, CAPSULE)
    return replace(scene, positions=positions, kinds=kinds, static=static, movers=np.arange(2000), spins=False)


def rays(rng):
    """10,000 nearly level rays through that world."""
    origins, directions = rng.random((10_000, 3)) * (4000, 50, 4000), rng.normal(size=(10_000, 3)) * (1, 0.1, 1)
    return replace(world(rng), rays=(origins, unit(directions)))


def mixed_sizes(rng, dimensions=2):
    """From 0.05 to 500 wide, with fewer of each size as it grows."""
    scene = swarm(rng, dimensions=dimensions)
    scales = np.minimum(0.05 / rng.random(10_000) ** (1 / dimensions), 500)
    scales[:4] = (500, 150, 50, 15)
    scene.halves *= scales[:, None]
    return scene


def clusters(rng):
    scene = swarm(rng)
    scene.positions *= 0.07
    scene.positions[:, :2] += rng.uniform(0, 1e5, (100, 2))[rng.integers(0, 100, 10_000)]
    return scene


def ring(rng):
    scene, angles = swarm(rng), rng.uniform(0, 2 * np.pi, 10_000)
    scene.positions[:, 0], scene.positions[:, 1] = 3000 * np.cos(angles), 3000 * np.sin(angles)
    return scene


def outlier(rng):
    scene = swarm(rng)
    scene.positions[0, :2] = 5e8
    return scene


def beams(rng):
    """Every tenth collider is a thin box, 100 long."""
    scene = swarm(rng)
    scene.positions *= 4
    scene.kinds[::10], scene.halves[::20], scene.halves[10::20] = BOX, (50, 0.1, 1), (0.1, 50, 1)
    return scene


def many_channels(rng):
    """The peers have room for 32, and are given each channel's number modulo that."""
    listed = np.tile(rng.random((32, 32)) < 0.5, (2, 2))
    return replace(swarm(rng), channels=rng.integers(0, 64, 10_000), meets=listed & listed.T)


def door(rng):
    """One of the world's static boxes moves too."""
    return replace(world(rng), movers=np.arange(2001))


def furnished(rng):
    """One in a hundred moves, and the rest are static."""
    return replace(swarm(rng), static=np.arange(10_000) >= 100, movers=np.arange(100))


SCENES = {
    "swarm2d": swarm,
    "bullets2d": bullets,
    "swarm3d": lambda rng: swarm(rng, dimensions=3),
    "world3d": world,
    "rays": rays,
    "sizes2d": mixed_sizes,
    "sizes3d": lambda rng: mixed_sizes(rng, 3),
    "clusters": clusters,
    "ring": ring,
    "outlier": outlier,
    "beams": beams,
    "jumping": lambda rng: replace(swarm(rng), jumps=True),
    "resting": lambda rng: replace(swarm(rng), moving_share=0.01),
    "furnished": furnished,
    "channels": many_channels,
    "churn": lambda rng: replace(swarm(rng), renewed_share=0.1),
    "door": door,
    "queries": lambda rng: replace(swarm(rng), queries=50),
}
