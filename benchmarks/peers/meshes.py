"""Rays over a mesh of a million triangles, beside Embree, and characters that walk on meshes."""

from statistics import median

import numpy as np
from embreex import mesh_construction, rtcore_scene

from benchmarks.terrain import height_at, hills, milliseconds
from hitpoint_protocol.commands import MoveMany
from hitpoint_server import Level

PROFILES = {"Wall": {}, "Player": {"blocked_by": ["Wall"]}}
RAYS, REACH, ROUNDS, CASTS_A_ROUND = 10_000, 100.0, 10, 4
WALKERS, CRATES, SIDE = 200, 600, 256
WARM_UP_TICKS, TIMED_TICKS = 60, 240

_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5
_FACES = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]])


def boxes(centres, sizes):
    triangles = _FACES[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3) + 8 * np.arange(len(centres))[:, None, None]
    return (centres[:, None] + sizes[:, None] * _CORNERS).reshape(-1, 3), triangles.reshape(-1, 3)


def level_of(vertices, triangles):
    level = Level(3, PROFILES)
    collider = {"channel": "Wall", "shape": {"type": "mesh", "vertices": vertices, "triangles": triangles}}
    level.spawn([{"id": "map", "position": [0, 0, 0], "static": True, "colliders": [collider]}])
    level.step()
    return level


def rays(rng):
    """Nearly level shots from eye height. Gives each engine's milliseconds, and how many rays they disagree on."""
    vertices, triangles = hills(708)
    x, z = rng.uniform(REACH, 708 - REACH, (2, RAYS))
    origins, directions = np.column_stack([x, height_at(x, z) + 1.7, z]), rng.normal(size=(RAYS, 3)) * (1, 0.1, 1)
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    level, scene = level_of(vertices, triangles), rtcore_scene.EmbreeScene()
    mesh_construction.TriangleMesh(scene, vertices.astype(np.float32), triangles.astype(np.int32))
    narrow = origins.astype(np.float32), directions.astype(np.float32)

    def ours():
        return level.raycast_many(origins, directions, REACH)["distance"]

    def theirs():
        return scene.run(*narrow, np.full(RAYS, REACH, np.float32), query="DISTANCE")

    times = {ours: [], theirs: []}
    for cast in (ours, theirs) * ROUNDS:
        times[cast] += [milliseconds(cast) for _ in range(CASTS_A_ROUND)]
    differing = np.count_nonzero(np.abs(np.minimum(ours(), REACH) - theirs()) > 0.05)
    return median(times[ours]), median(times[theirs]), differing


def walk(rng, is_flat):
    """Capsules at 6 m/s among crates, half of which are low enough to step on. Gives the milliseconds of a tick."""
    ground = (lambda x, z: 0 * x) if is_flat else height_at
    x, z = rng.uniform(10, SIDE - 10, (2, CRATES))
    sizes = np.column_stack([rng.uniform(1, 6, CRATES), rng.choice([0.5, 6.0], CRATES), rng.uniform(1, 6, CRATES)])
    centres = np.column_stack([x, ground(x, z), z])
    crates = boxes(centres, sizes)
    land = boxes(np.array([[SIDE / 2, -0.5, SIDE / 2]]), np.array([[SIDE, 1, SIDE]])) if is_flat else hills(SIDE)
    level = level_of(np.vstack([crates[0], land[0]]), np.vstack([crates[1], land[1] + len(crates[0])]))
    spots = rng.uniform(40, SIDE - 40, (5 * WALKERS, 2))
    x, z = spots[~(np.abs(spots[:, None] - centres[:, ::2]) < sizes[:, ::2] / 2 + 0.6).all(2).any(1)][:WALKERS].T
    body = {"channel": "Player", "shape": {"type": "capsule", "radius": 0.4, "height": 1.8}}
    handles = level.spawn(
        {"id": n, "position": place, "character": {"step_height": 0.3}, "colliders": [body]}
        for n, place in enumerate(np.column_stack([x, ground(x, z) + 1.0, z]).tolist())
    )
    headings = rng.uniform(0, 2 * np.pi, WALKERS)
    strides = np.column_stack([0.1 * np.cos(headings), np.full(WALKERS, -0.05), 0.1 * np.sin(headings)])

    def tick():
        level.apply(MoveMany(handles, strides, relative=True))
        level.step()

    return median([milliseconds(tick) for _ in range(WARM_UP_TICKS + TIMED_TICKS)][WARM_UP_TICKS:])


def main():
    print("| scene | hitpoint, ms | embree, ms | times as fast | rays that differ |\n|---|--:|--:|--:|--:|")
    ours, theirs, differing = rays(np.random.default_rng(1))
    print(f"| mesh rays | {ours:.2f} | {theirs:.2f} | {theirs / ours:.2f} | {differing} |", flush=True)
    for name, is_flat in (("yard", True), ("hills", False)):
        print(f"| walk {name} | {walk(np.random.default_rng(1), is_flat):.2f} | | | |", flush=True)
    if differing:
        raise SystemExit("the two engines disagree")


if __name__ == "__main__":
    main()
