"""What the movement rules cost: a tick of projectiles and blocked characters, and a rewound ray beside a live one."""

import time
from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import Ask
from hitpoint_protocol.events import ENTER
from hitpoint_server import Level

Rows = NDArray[np.float64]

PROJECTILES, CHARACTERS, CRATES, RAYS = 10_000, 200, 300, 10_000
WARM_UP_TICKS, TIMED_TICKS = 120, 300
HALF_WIDTH, HEIGHT = 200.0, 20.0
BULLET_SPEED, WALKING_SPEED, TICK_RATE = 60.0, 6.0, 60

PROFILES = {
    "Wall": {"collides_with": ["Bullet"]},
    "Player": {"collides_with": ["Bullet"], "blocked_by": ["Wall"]},
    "Bullet": {"collides_with": ["Wall", "Player"]},
}


class Arena:
    """A walled yard of crates. In 3D it has a floor and low steps, which the characters walk on under gravity."""

    def __init__(self, dimensions: int, make: str) -> None:
        self.rng, self.dimensions, self.fired = np.random.default_rng(1), dimensions, 0
        self.level = Level(dimensions, PROFILES, tick_rate=TICK_RATE)
        boxes = self._boxes()
        self.level.spawn({"boxes": _as_boxes, "tiles": _as_tiles, "one mesh": _as_mesh}[make](*boxes))
        self.standing = self.level.counts()["actors"] + CHARACTERS
        body = {"type": "capsule", "radius": 0.4, "height": 1.8}
        rules = {"max_speed": 1.5 * WALKING_SPEED, "character": {"step_height": 0.3 * (dimensions == 3)}}
        places = self._scattered(CHARACTERS, 1.0)
        self.players = self.level.spawn(
            [_actor(f"player-{n}", body, at, "Player", **rules) for n, at in enumerate(places)]
        )
        self.headings = self._headings(CHARACTERS)

    def _in_level(self, x: Any, height: Any, z: Any) -> Rows:
        return np.column_stack(np.broadcast_arrays(*((x, z) if self.dimensions == 2 else (x, height, z))))

    def _scattered(self, count: int, height: Any) -> Rows:
        x, z = self.rng.uniform(2 - HALF_WIDTH, HALF_WIDTH - 2, (2, count))
        return self._in_level(x, height, z)

    def _headings(self, count: int) -> Rows:
        angles = self.rng.uniform(0, 2 * np.pi, count)
        return self._in_level(np.cos(angles), 0.0, np.sin(angles))

    def _boxes(self) -> tuple[Rows, Rows]:
        edge, side = HALF_WIDTH * np.array([1, -1, 0, 0]), 2 * HALF_WIDTH * np.array([0, 0, 1, 1]) + 0.1
        centres, sizes = [self._in_level(edge, HEIGHT / 2, edge[::-1])], [self._in_level(side, HEIGHT, side[::-1])]
        heights, (widths, depths) = self.rng.choice([0.25, 3.0], CRATES), self.rng.uniform(1, 6, (2, CRATES))
        centres.append(self._scattered(CRATES, heights / 2))
        sizes.append(self._in_level(widths, heights, depths))
        if self.dimensions == 3:
            centres.append(np.array([[0, -0.5, 0]]))
            sizes.append(np.array([[2 * HALF_WIDTH, 1, 2 * HALF_WIDTH]]))
        return np.vstack(centres), np.vstack(sizes)

    def reload(self) -> None:
        """Replaces the projectiles that hit."""
        count = PROJECTILES + self.standing - self.level.counts()["actors"]
        shape = {"type": "circle" if self.dimensions == 2 else "sphere", "radius": 0.05}
        places, velocities = self._scattered(count, 1.2), (self._headings(count) * BULLET_SPEED).tolist()
        rules = {"despawn_on_enter": True, "lifetime": 30.0}
        shots = [
            _actor(f"shot-{self.fired + n}", shape, at, "Bullet", velocity=velocity, **rules)
            for n, (at, velocity) in enumerate(zip(places, velocities, strict=True))
        ]
        self.fired += count
        self.level.spawn(shots)

    def goals(self) -> Rows:
        """Each character keeps its heading, through walls if it could, and presses on the floor."""
        stride = self.headings * WALKING_SPEED / TICK_RATE + self._in_level(0.0, -0.05, 0.0)
        return self.level.poses(self.players)["position"] + stride

    def rays(self) -> tuple[Rows, Rows]:
        return self._scattered(RAYS, 1.2), self._headings(RAYS)


def _actor(name: str, shape: dict[str, Any], at: Any, channel: str, **fields: Any) -> dict[str, Any]:
    return {"id": name, "position": at.tolist(), "colliders": [{"shape": shape, "channel": channel}], **fields}


def _as_boxes(centres: Rows, sizes: Rows) -> list[dict[str, Any]]:
    shapes = ({"type": "box", "size": size} for size in sizes.tolist())
    return [_actor(f"wall-{n}", shape, centres[n], "Wall", static=True) for n, shape in enumerate(shapes)]


def _as_tiles(centres: Rows, sizes: Rows) -> list[dict[str, Any]]:
    corner = np.full(2, -HALF_WIDTH - 1)
    rows = np.zeros((2 * int(-corner[0]),) * 2, int)
    lows, highs = np.floor(centres - sizes / 2 - corner).astype(int), np.ceil(centres + sizes / 2 - corner).astype(int)
    for (left, bottom), (right, top) in zip(lows.clip(0), highs, strict=True):
        rows[bottom:top, left:right] = 1
    return [_actor("map", {"type": "tiles", "cell_size": [1, 1], "rows": rows}, corner, "Wall", static=True)]


def _as_mesh(centres: Rows, sizes: Rows) -> list[dict[str, Any]]:
    corners = np.array(list(product((-0.5, 0.5), repeat=3)))
    faces = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]])
    triangles = faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3) + 8 * np.arange(len(centres))[:, None, None]
    vertices = centres[:, None] + sizes[:, None] * corners
    shape = {"type": "mesh", "vertices": vertices.reshape(-1, 3), "triangles": triangles.reshape(-1, 3)}
    return [_actor("map", shape, np.zeros(3), "Wall", static=True)]


def _seconds(action: Callable[[], object]) -> float:
    started = time.thread_time()
    action()
    return time.thread_time() - started


def time_ticks(arena: Arena) -> None:
    level, rows = arena.level, []
    for _ in range(WARM_UP_TICKS + TIMED_TICKS):
        spawning, goals = _seconds(arena.reload), arena.goals()
        started = time.thread_time()
        level.move_many(arena.players, goals, None)
        moved = time.thread_time()
        tick = level.step()
        ended = time.thread_time()
        counts = len(tick.of_type(ENTER)), len(tick.corrections)
        rows.append((*(1e3 * part for part in (ended - started, moved - started, ended - moved, spawning)), *counts))
    timed = np.array(rows[WARM_UP_TICKS:])
    whole, moves, step, spawning, hits, corrections = np.median(timed, axis=0)
    worst = np.percentile(timed[:, 0], 99)
    print(f"  a tick: {whole:.2f} ms (moves {moves:.2f}, step {step:.2f}); 99th percentile {worst:.2f}")
    print(f"  with {hits:.0f} hits and {corrections:.0f} corrections; spawning new shots takes {spawning:.2f} ms more")


def time_rays(arena: Arena, groups: list[str]) -> None:
    level, (origins, directions) = arena.level, arena.rays()
    aims = list(zip(origins[:500].tolist(), directions[:500].tolist(), strict=True))

    def in_a_batch(**when: float) -> float:
        return _seconds(lambda: level.raycast_many(origins, directions, 100.0, groups=groups, **when)) / RAYS

    def singly(**when: float) -> float:
        rest = {"type": "raycast", "max_distance": 100.0, "groups": groups, **when}
        asks = [Ask.model_validate({"query": {"origin": at, "direction": way, **rest}}) for at, way in aims]
        return _seconds(lambda: [level.apply(ask) for ask in asks]) / len(asks)

    for name, cast in (("in a batch", in_a_batch), ("one a query", singly)):
        rounds = []
        for _ in range(9):
            # A new tick each round, so that whatever a rewind has to prepare is paid for again.
            arena.reload()
            level.move_many(arena.players, arena.goals(), None)
            level.step()
            rounds.append([cast(), cast(at_tick=level.tick - 6.5), cast(at_tick=level.tick - 50.5)])
        live, recent, old = np.median(rounds, axis=0)
        ratios = f"{recent / live:.2f} times that 6.5 ticks back, {old / live:.2f} times 50.5 back"
        print(f"  a ray at {' and '.join(groups)}, {name}: {live * 1e6:.2f} µs live; {ratios}")


def main() -> None:
    print(f"{PROJECTILES:,} projectiles, {CHARACTERS} characters and {CRATES} crates; medians of CPU time")
    for dimensions, make in ((2, "boxes"), (2, "tiles"), (3, "boxes"), (3, "one mesh")):
        print(f"{dimensions}D, {make}")
        arena = Arena(dimensions, make)
        time_ticks(arena)
        time_rays(arena, ["Wall", "Player"])
        time_rays(arena, ["Bullet"])


if __name__ == "__main__":
    main()
