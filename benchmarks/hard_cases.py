"""Scenes that could cost far more than their like, each beside that like: `python -m benchmarks.hard_cases`."""

from functools import partial
from statistics import median

import numpy as np

from benchmarks.peers.ours import Hitpoint
from benchmarks.peers.race import play
from benchmarks.peers.scenes import bullets
from benchmarks.terrain import height_at, hills, milliseconds
from hitpoint_server import Level

RUNS = 3


def _actor(name, shape, position, channel="Default", **fields):
    return {"id": name, "position": position, "colliders": [{"shape": shape, "channel": channel}], **fields}


def _shaking(level, handles, places):
    """Gives a function that times one tick, in which all of them move a little."""

    def tick():
        level.move_many(handles, places + 0.01 * (level.tick % 8))
        if level.step().overloaded:
            raise SystemExit("the level is overloaded")

    return partial(milliseconds, tick)


def _upright(is_round, radius, height):
    box = {"type": "box", "size": [2 * radius, height, 2 * radius]}
    return {"type": "cylinder", "radius": radius, "height": height} if is_round else box


def zones(is_round, height):
    """300 zones, 60 wide, on a heightfield whose cells are 1 wide."""
    level = Level(3, {"Ground": {"collides_with": ["Zone"]}, "Zone": {"collides_with": ["Ground"]}})
    field = {"type": "heightfield", "cell_size": [1, 1], "heights": height_at(*np.indices((257, 257), float)).T}
    level.spawn([_actor("ground", field, [0, 0, 0], "Ground", static=True)])
    x, z = np.random.default_rng(1).uniform(35, 220, (2, 300))
    places, shape = np.column_stack([x, height_at(x, z), z]), _upright(is_round, 30, height)
    return _shaking(level, level.spawn(_actor(n, shape, at, "Zone") for n, at in enumerate(places.tolist())), places)


def two_clusters(apart):
    """10,000 movers and 20,000 statics."""
    level, places = Level(2), np.random.default_rng(1).uniform(0, 350, (30_000, 2))
    places[::2, 0] += apart
    crate = {"type": "box", "size": [1, 1]}
    handles = level.spawn(_actor(n, crate, at, static=n >= 10_000) for n, at in enumerate(places.tolist()))
    return _shaking(level, handles[:10_000], places[:10_000])


def push_out(is_round):
    """A character is teleported so that its centre is on a vertex of a mesh."""
    level, (vertices, triangles) = Level(3, {"Ground": {}, "Player": {"blocked_by": ["Ground"]}}), hills(64)
    mesh = {"type": "mesh", "vertices": vertices, "triangles": triangles}
    level.spawn([_actor("ground", mesh, [0, 0, 0], "Ground", static=True)])
    handles = level.spawn([_actor("ann", _upright(is_round, 0.4, 1.8), [0, 50, 0], "Player")])

    def tick():
        level.move_many(handles, vertices[None, 660 + 66 * (level.tick % 40)], teleport=True)
        return milliseconds(level.step)

    return tick


def by_turns(hard, like, ticks):
    return np.median([(hard(), like()) for _ in range(ticks)], axis=0)


def first_ticks():
    """The worst and the median of a new level's first 100 ticks."""
    scene = bullets(np.random.default_rng(1))
    engine, frames = Hitpoint(scene), [scene.next_frame() for _ in range(100)]
    times = [milliseconds(partial(play, engine, scene, frame, engine.prepare(frame))) for frame in frames]
    return max(times), median(times)


CASES = {
    "The worst of a new level's first 100 ticks, and their median": first_ticks,
    "Cylinders 10 tall on a heightfield, and boxes": lambda: by_turns(zones(True, 10), zones(False, 10), 5),
    "The same, 60 tall": lambda: by_turns(zones(True, 60), zones(False, 60), 5),
    "Two clusters 1e8 apart, and 1e3 apart": lambda: by_turns(two_clusters(1e8), two_clusters(1e3), 60),
    "Push-out of a cylinder from a vertex, and of a box": lambda: by_turns(push_out(True), push_out(False), 40),
}


def main():
    print("| case | its tick, ms | the other, ms | ratio |\n|---|--:|--:|--:|")
    for name, case in CASES.items():
        hard, like = sorted((case() for _ in range(RUNS)), key=lambda times: times[0] / times[1])[RUNS // 2]
        print(f"| {name} | {hard:.2f} | {like:.2f} | {hard / like:.1f} |", flush=True)


if __name__ == "__main__":
    main()
