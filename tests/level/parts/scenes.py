"""Small maps whose cells and triangles can be told by eye."""

import numpy as np

from hitpoint_server import Level

PROFILES = {"Wall": {"collides_with": ["*"]}, "Player": {"collides_with": ["Wall"], "blocked_by": ["Wall"]}}
PROFILES |= {"Default": {"collides_with": ["Wall"]}}

FLOOR = [[100 + column for column in range(40)]]
"""Tiles from x = 0 to 40 and y = 0 to 1, across three chunks."""

SQUARE = {
    "type": "mesh",
    "vertices": [[0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4]],
    "triangles": [[0, 0, 1], [0, 1, 2], [0, 2, 3]],
    "values": [5, 6, 7],
}
"""Triangle 0 is degenerate. Triangle 1 has x > z."""


def tiles(rows, cell_size=(1, 1)):
    return {"type": "tiles", "cell_size": cell_size, "rows": rows}


def heightfield(heights, cell_size=(1, 1), **fields):
    return {"type": "heightfield", "cell_size": cell_size, "heights": heights, **fields}


def plain(columns, rows):
    """A flat heightfield in which a cell's value is 1000 times its row, plus its column."""
    return heightfield(np.zeros((rows + 1, columns + 1)), values=np.add.outer(1000 * np.arange(rows), range(columns)))


def map_of(shape, position=None, **fields):
    position = position or [0] * (2 if shape["type"] == "tiles" else 3)
    return {
        "id": "map",
        "position": position,
        "static": True,
        "colliders": [{"channel": "Wall", "shape": shape}],
        **fields,
    }


def level_with(*actors, **settings):
    level = Level(len(actors[0]["position"]), PROFILES, **settings)
    level.spawn(actors)
    return level


def part(side):
    """Of a hit, a ground or an event's side: its cell or its triangle, and its value."""
    fields = side if isinstance(side, dict) else side.to_json()
    return tuple(fields["cell"]) if "cell" in fields else fields.get("triangle"), fields.get("value")


def parts_met(tick):
    """Each event's type, and the part on the map's side."""
    sides = [(event["type"], event["a" if event["a"]["actor"] == "map" else "b"]) for event in tick.describe()]
    return [(kind, *part(side)) for kind, side in sides]


def ray(level, origin, direction, **fields):
    return level.query({"type": "raycast", "origin": origin, "direction": direction, **fields}).hits
