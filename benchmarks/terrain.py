"""A mesh of a million triangles: the time to index it, to tick capsules that walk on it, and to copy its level."""

import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.levels import LevelSpec
from hitpoint_server import Level

TRIANGLES = 1_000_000
CAPSULES = 1_000
RADIUS, HEIGHT, SUNK = 0.4, 1.8, 0.05
STRIDE = 0.1
"""How far a capsule goes in a tick. A cell of two triangles is 1 wide."""
ROUNDS, TICKS_A_ROUND = 10, 30
EXIT = 2
PROFILES = {"Ground": {"collides_with": ["Walker"]}, "Walker": {"collides_with": ["Ground"]}}

Floats = NDArray[np.float64]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1e3


def height_at(x: Floats, z: Floats) -> Floats:
    return 4 * np.sin(x / 23) * np.cos(z / 31) + 0.5 * np.sin(x / 5 + z / 7)


def hills(cells: int) -> tuple[Floats, NDArray[np.int64]]:
    """Their vertices and triangles."""
    x, z = np.indices((cells + 1, cells + 1), float).reshape(2, -1)
    first = np.arange(len(x)).reshape(cells + 1, -1)[:-1, :-1].reshape(-1, 1)
    triangles = np.add(first, [0, 1, cells + 2, 0, cells + 2, cells + 1]).reshape(-1, 3)
    return np.column_stack([x, height_at(x, z), z]), triangles


def ground(cells: int) -> dict[str, object]:
    vertices, triangles = hills(cells)
    mesh = {"type": "mesh", "vertices": vertices, "triangles": triangles}
    return {"id": "ground", "position": [0, 0, 0], "static": True, "colliders": [{"channel": "Ground", "shape": mesh}]}


class Terrain:
    """A level of hills, over all of which capsules walk in straight lines."""

    def __init__(self, triangles: int) -> None:
        self.cells = int(np.ceil(np.sqrt(triangles / 2)))
        self.level = Level(dimensions=3, profiles=PROFILES)
        self.indexing = milliseconds(partial(self.level.spawn, [ground(self.cells)])) + milliseconds(self.level.step)
        rng = np.random.default_rng(1)
        self.starts, headings = rng.uniform(0, self.cells, (2, CAPSULES)), rng.uniform(0, 2 * np.pi, CAPSULES)
        self.strides = STRIDE * np.stack([np.cos(headings), np.sin(headings)])
        colliders = [{"channel": "Walker", "shape": {"type": "capsule", "radius": RADIUS, "height": HEIGHT}}]
        places = enumerate(self.positions().tolist())
        self.walkers = self.level.spawn([{"id": n, "position": place, "colliders": colliders} for n, place in places])
        self.ticks: list[float] = []

    def positions(self) -> Floats:
        # Folded, so that a capsule turns back at the edge.
        x, z = np.abs((self.starts + self.strides * self.level.tick + self.cells) % (2 * self.cells) - self.cells)
        return np.column_stack([x, height_at(x, z) + HEIGHT / 2 - SUNK, z])

    def tick(self) -> None:
        positions, start = self.positions(), time.process_time()
        self.level.move_many(self.walkers, positions, None)
        events = self.level.step().events
        self.ticks.append((time.process_time() - start) * 1e3)
        if np.count_nonzero(events["type"] != EXIT) != CAPSULES:
            raise SystemExit("a capsule is not touching the ground")

    def copy(self) -> Level:
        return Level.from_spec(LevelSpec(copy_of="terrain"), self.level.limits, self.level)

    def running_copy(self) -> Level:
        """Shows that a copy puts off no large work until its first tick."""
        level = self.copy()
        level.step()
        return level


def megabytes_kept(make: Callable[[], object]) -> float:
    tracemalloc.start()
    made = make()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del made
    return size / 1e6


def main() -> None:
    Terrain(1_000).tick()  # Loads the kernels.
    whole, tenth = Terrain(TRIANGLES), Terrain(TRIANGLES // 10)
    for terrain in (whole, tenth) * ROUNDS:
        for _ in range(TICKS_A_ROUND):
            terrain.tick()
    on_whole, on_tenth = median(whole.ticks), median(tenth.ticks)
    print(f"indexing {2 * whole.cells**2:,} triangles: {whole.indexing / 1e3:.2f} s")
    print(f"a tick of {CAPSULES:,} capsules on them: {on_whole:.2f} ms")
    print(
        f"the same on a tenth of the mesh: {on_tenth:.2f} ms, so the whole takes {on_whole / on_tenth:.2f} times that"
    )
    for name, copy in (("a copy of the level", whole.copy), ("a copy and its first tick", whole.running_copy)):
        print(f"{name}: {median(milliseconds(copy) for _ in range(ROUNDS)):.1f} ms, {megabytes_kept(copy):.2f} MB")


if __name__ == "__main__":
    main()
