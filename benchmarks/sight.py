"""What line of sight adds to a tick: for ten against ten on a mesh, and for 200 players among tiles.

Each scene is run with and without `occluded_by`, in turns. The mesh is zdm2.glb, of Godot's global illumination demo.
"""

import argparse
import time
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_server import Level
from hitpoint_server.maps import import_map

RADIUS, HEIGHT, EYE_HEIGHT = 0.4, 1.8, 0.7
SPEED, PEEK = 6.0, 1.0
ROUNDS, TICKS = 3, 600

Floats = NDArray[np.float64]
Json = dict[str, Any]


def triangles_in(file: Path) -> Floats:
    spec = import_map(file).spec
    meshes: list[Any] = [(actor.position, collider.shape) for actor in spec.actors for collider in actor.colliders]
    return np.concatenate([np.asarray(mesh.vertices, float)[mesh.triangles] + position for position, mesh in meshes])


def mesh_of(triangles: Floats) -> Json:
    corners = np.arange(triangles.size // 3).reshape(-1, 3)
    return {"type": "mesh", "vertices": triangles.reshape(-1, 3), "triangles": corners}


def rooms(side: int, rng: np.random.Generator) -> NDArray[np.int64]:
    """Tiles: rooms of 8 by 8 with a door in each wall, and a pillar here and there."""
    cells = (rng.random((side, side)) < 0.03).astype(np.int64)
    cells[::8], cells[:, ::8] = 1, 1
    for row, column in np.ndindex(side // 8, side // 8):
        across, down = rng.integers(1, 6, 2)
        cells[8 * row, 8 * column + across : 8 * column + across + 2] = row == 0
        cells[8 * row + down : 8 * row + down + 2, 8 * column] = column == 0
    return cells


def walls(shape: Json, dimensions: int) -> Json:
    collider = {"channel": "Wall", "shape": shape}
    return {"id": "walls", "position": [0] * dimensions, "static": True, "colliders": [collider]}


def body(dimensions: int) -> Json:
    flat, upright = {"type": "circle", "radius": RADIUS}, {"type": "capsule", "radius": RADIUS, "height": HEIGHT}
    return flat if dimensions == 2 else upright


def places_on(triangles: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Where a capsule stands clear on a floor."""
    normals = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    areas = np.where(normals[:, 1] > 0.9 * np.linalg.norm(normals, axis=1), normals[:, 1], 0)
    floors = triangles[rng.choice(len(triangles), 8 * count, p=areas / areas.sum())]
    places = np.einsum("nk,nkd->nd", rng.dirichlet([1, 1, 1], len(floors)), floors) + np.array(
        [0, HEIGHT / 2 + 0.05, 0]
    )
    return _clear(mesh_of(triangles), places, count)


def places_among(cells: NDArray[np.int64], count: int, rng: np.random.Generator) -> Floats:
    return _clear(tiles_of(cells), rng.uniform(1, len(cells) - 1, (8 * count, 2)), count)


def tiles_of(cells: NDArray[np.int64]) -> Json:
    return {"type": "tiles", "cell_size": [1, 1], "rows": cells.tolist()}


def _clear(scenery: Json, places: Floats, count: int) -> Floats:
    dimensions = places.shape[1]
    level = Level(dimensions, {"Wall": {}}, actors=[walls(scenery, dimensions)])
    asked = {"type": "overlap", "shape": body(dimensions)}
    return np.array([place for place in places.tolist() if not level.query(asked | {"position": place})][:count])


class Match:
    """Players run about, stopped by the walls. With two teams, each one's view looks for the other team."""

    def __init__(self, scenery: Json, places: Floats, view: float, teams: int, sight: Json) -> None:
        dimensions = places.shape[1]
        profiles: Json = {"Wall": {}}
        for team in range(teams):
            rivals = (team + 1) % teams
            profiles[f"Body{team}"] = {"collides_with": [f"View{rivals}"], "blocked_by": ["Wall"]}
            profiles[f"View{team}"] = {"collides_with": [f"Body{rivals}"], "sensor": True, **sight}
        self.level = Level(dimensions, profiles, actors=[walls(scenery, dimensions)])
        eyes = {"name": "eyes", "shape": {"type": "circle" if dimensions == 2 else "sphere", "radius": view}}
        eyes |= {"offset": [0, EYE_HEIGHT, 0]} if dimensions == 3 else {}
        self.players = self.level.spawn(
            {
                "id": number,
                "position": place,
                "colliders": [
                    {"channel": f"Body{number % teams}", "shape": body(dimensions)},
                    {"channel": f"View{number % teams}", **eyes},
                ],
            }
            for number, place in enumerate(places.tolist())
        )
        self._rng = np.random.default_rng(2)

    def play(self) -> tuple[float, float]:
        """The mean milliseconds of a tick, and its mean count of contacts."""
        level, seconds, contacts = self.level, 0.0, 0
        strides = np.zeros((len(self.players), level.dimensions))
        for tick in range(TICKS):
            if tick % 60 == 0:
                headings = self._rng.uniform(0, 2 * np.pi, len(strides))
                strides[:, 0], strides[:, -1] = SPEED / 60 * np.cos(headings), SPEED / 60 * np.sin(headings)
            level.move_many(self.players, level.poses(self.players)["position"] + strides)
            start = time.process_time()
            level.step()
            seconds += time.process_time() - start
            contacts += level.counts()["contacts"]
        return 1e3 * seconds / TICKS, contacts / TICKS


def report(name: str, scenery: Json, places: Floats, view: float, teams: int) -> None:
    sights: list[Json] = [{}, {"occluded_by": ["Wall"]}, {"occluded_by": ["Wall"], "peek": PEEK}]
    matches = [Match(scenery, places, view, teams, sight) for sight in sights]
    rounds = [[match.play() for match in matches] for _ in range(ROUNDS)]
    plain = median(each[0][0] for each in rounds)
    print(f"{name}: {plain:.3f} ms a tick with no occluders, and {rounds[-1][0][1]:,.0f} pairs in range")
    for place, sight in enumerate(sights[1:], 1):
        added = median(each[place][0] - each[0][0] for each in rounds)
        print(f"  peek {sight.get('peek', 0):g}: sight adds {added:.3f} ms, and shows {rounds[-1][place][1]:,.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("mesh", nargs="?", type=Path, help="a 3D map in metres; without one, only the tiles are run")
    file, rng = parser.parse_args().mesh, np.random.default_rng(1)
    if file is not None:
        triangles = triangles_in(file)
        name = f"Ten against ten among {len(triangles):,} triangles"
        report(name, mesh_of(triangles), places_on(triangles, 20, rng), 1000, 2)
    cells = rooms(129, rng)
    report("200 players among 129 by 129 tiles, who see 20 far", tiles_of(cells), places_among(cells, 200, rng), 20, 1)


if __name__ == "__main__":
    main()
